//! Lists the Fluent files, so that a new language is one file and no code.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=locales");
    let folder = Path::new(&env::var("CARGO_MANIFEST_DIR").expect("Cargo sets it")).join("locales");
    let mut rows = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if let Some(tag) = name.strip_suffix(".ftl") {
            rows.push(format!("({tag:?}, include_str!({path:?})),"));
        }
    }
    rows.sort();
    let out = Path::new(&env::var("OUT_DIR").expect("Cargo sets it")).join("locales.rs");
    fs::write(out, format!("&[{}]", rows.concat()))
}
