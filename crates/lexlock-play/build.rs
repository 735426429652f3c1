//! Lists the Fluent files, so that a new language is one file and no code.

use std::path::Path;
use std::{env, fs, io};

/// The program parses its messages at every start, so it is spared the page's and the comments.
fn for_terminal(source: &str) -> String {
    let mut is_kept = true;
    let lines = source.split_inclusive('\n').filter(|line| {
        if !line.starts_with(char::is_whitespace) {
            is_kept = !line.starts_with('#') && !line.starts_with("page-");
        }
        is_kept
    });
    lines.collect()
}

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=locales");
    let folder = Path::new(&env::var("CARGO_MANIFEST_DIR").expect("Cargo sets it")).join("locales");
    let mut rows = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if let Some(tag) = name.strip_suffix(".ftl") {
            let messages = for_terminal(&fs::read_to_string(&path)?);
            rows.push(format!("({tag:?}, {messages:?}),"));
        }
    }
    rows.sort();
    let out = Path::new(&env::var("OUT_DIR").expect("Cargo sets it")).join("locales.rs");
    fs::write(out, format!("&[{}]", rows.concat()))
}
