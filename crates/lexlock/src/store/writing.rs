//! Writing a file so that a kill leaves the old one or the new one, never half.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use serde::Serialize;

/// How the name of a file begins while it is being written.
const TEMPORARY: &str = ".tmp";

pub fn replace(path: &Path, value: &impl Serialize) -> io::Result<()> {
    let text = serde_json::to_string(value)? + "\n";
    // Another process can sweep the temporary file away in the instant before it is locked.
    match write(path, &text) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => write(path, &text),
        result => result,
    }
}

fn write(path: &Path, text: &str) -> io::Result<()> {
    let folder = path.parent().ok_or(io::ErrorKind::NotFound)?;
    fs::create_dir_all(folder)?;
    let mut file = tempfile::NamedTempFile::with_prefix_in(TEMPORARY, folder)?;
    _ = file.as_file().lock();
    file.write_all(text.as_bytes())?;
    file.persist(path)?;
    Ok(())
}

/// Removes the temporary files that a kill left. Those of a live process are locked.
pub fn sweep(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name();
        let is_ours = name
            .to_str()
            .is_some_and(|name| name.starts_with(TEMPORARY))
            && entry.file_type().is_ok_and(|kind| kind.is_file());
        if is_ours && File::open(entry.path()).is_ok_and(|file| file.try_lock().is_ok()) {
            _ = fs::remove_file(entry.path());
        }
    }
}
