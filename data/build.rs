//! Compresses the definitions in small blocks, so that a look-up inflates only one, and gathers
//! the licences, blocklists and languages.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

const LINES_PER_BLOCK: usize = 400;

fn files_in(folder: &str) -> io::Result<Vec<PathBuf>> {
    println!("cargo::rerun-if-changed={folder}");
    let mut paths = fs::read_dir(folder)?
        .map(|entry| Ok(entry?.path()))
        .collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

fn stem(path: &Path) -> impl std::fmt::Display {
    path.file_stem().unwrap_or_default().display()
}

/// Writes the tags, names and tables of the languages as Rust, each apart so that the page links
/// no words.
fn write_languages(out: &Path) -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=menu");
    let menu = fs::read_to_string("menu/languages.txt")?;
    let (tags, names): (Vec<_>, Vec<_>) = menu.lines().filter_map(|l| l.split_once('\t')).unzip();
    let categories: Vec<_> = tags.iter().map(|tag| format!("{tag}-categories")).collect();
    fs::write(out.join("languages.rs"), format!("&{tags:?}"))?;
    fs::write(out.join("language_names.rs"), format!("&{names:?}"))?;
    fs::write(out.join("category_tables.rs"), format!("&{categories:?}"))?;

    let mut tables = String::new();
    for path in files_in("lists")? {
        let name = stem(&path);
        let text = format!("concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/lists/{name}.txt\")");
        writeln!(tables, "(\"{name}\", include_str!({text})),")?;
    }
    Ok(fs::write(out.join("tables.rs"), format!("&[{tables}]"))?)
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    write_languages(&out)?;
    let all = files_in("definitions")?
        .iter()
        .map(fs::read_to_string)
        .collect::<io::Result<String>>()?;
    let mut packed = Vec::new();
    let mut index = String::new();
    for block in all.lines().collect::<Vec<_>>().chunks(LINES_PER_BLOCK) {
        let first_word = block[0].split('\t').next().unwrap_or_default();
        let start = packed.len();
        packed.extend(miniz_oxide::deflate::compress_to_vec(
            block.join("\n").as_bytes(),
            7,
        ));
        writeln!(index, "({first_word:?}, {start}..{}),", packed.len())?;
    }
    fs::write(out.join("definitions.bin"), packed)?;
    fs::write(out.join("blocks.rs"), format!("&[{index}]"))?;

    let mut licences = String::new();
    for path in files_in("licenses")? {
        writeln!(
            licences,
            "== {} ==\n\n{}",
            stem(&path),
            fs::read_to_string(&path)?
        )?;
    }
    fs::write(out.join("licenses.txt"), licences)?;

    let mut blocked = String::new();
    let mut languages = String::new();
    for path in files_in("blocked")? {
        let language = stem(&path);
        writeln!(
            blocked,
            "(\"{language}\", {:?}),",
            fs::read_to_string(&path)?
        )?;
        write!(languages, "\"{language}\",")?;
    }
    fs::write(out.join("blocked_languages.rs"), format!("&[{languages}]"))?;
    Ok(fs::write(out.join("blocked.rs"), format!("&[{blocked}]"))?)
}
