//! Compresses the definitions in small blocks, so that a look-up inflates only one, and gathers
//! the licences and blocklists.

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

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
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
