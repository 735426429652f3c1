//! Loads one file, to be run under `time`: `load read|sample FILE`.

use std::fs::{self, File};

use lexlock_import::{Options, read, sample};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let options = Options::new();
    let list = match &Vec::from_iter(std::env::args())[1..] {
        [way, path] if way == "read" => read(&fs::read(path)?, &options)?,
        [way, path] if way == "sample" => {
            sample(File::open(path)?, 10, None, 0, &options, |_| false)?
        }
        _ => return Err("give read or sample, and a file".into()),
    };
    println!("{} words", list.lexicon.len());
    Ok(())
}
