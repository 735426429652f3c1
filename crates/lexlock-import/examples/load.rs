//! Loads one file, to be run under `time`: `load read|sample|baseline FILE`.
//!
//! The baseline is the obvious way, with no checks: each line in lower case, in a `HashSet`.

use std::collections::HashSet;
use std::error::Error;
use std::fs;

use lexlock_import::{Options, read, sample};

fn main() -> Result<(), Box<dyn Error>> {
    let (way, path) = (
        std::env::args().nth(1).unwrap_or_default(),
        std::env::args().nth(2).unwrap_or_default(),
    );
    let options = Options::new().file_name(&path);
    let words = match way.as_str() {
        "read" => read(&fs::read(path)?, &options)?.lexicon.len(),
        "sample" => sample(fs::File::open(path)?, 10, None, 0, &options, |_| false)?
            .lexicon
            .len(),
        "baseline" => fs::read_to_string(path)?
            .lines()
            .map(str::to_lowercase)
            .collect::<HashSet<_>>()
            .len(),
        _ => return Err("give read, sample or baseline, and a file".into()),
    };
    println!("{words} words");
    Ok(())
}
