//! What is kept between runs: history, saved games and preferences.
//!
//! Nothing here fails a game. Trouble becomes a warning, which the front end shows once.

mod history;
mod preferences;
mod saves;

use std::cell::RefCell;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{env, fs};

use etcetera::BaseStrategy;
use lexlock_core::Date;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::sitting::Sitting;
pub use preferences::{Direction, Preferences, Terminal, ThemeName};
pub use saves::Interrupted;

/// The `version` of everything that this release writes.
const VERSION: u32 = 1;

pub struct Store {
    folder: Option<PathBuf>,
    /// Every warning so far, and how many of them were shown.
    warnings: RefCell<(Vec<String>, usize)>,
}

/// Why a stored record cannot be used. Either way it is left as it is.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Unusable {
    Newer,
    Damaged,
}

impl Store {
    pub fn open() -> Self {
        let chosen = env::var_os("LEXLOCK_HOME")
            .filter(|folder| !folder.is_empty())
            .map(PathBuf::from);
        let usual = || {
            Some(
                etcetera::base_strategy::choose_native_strategy()
                    .ok()?
                    .data_dir()
                    .join("lexlock"),
            )
        };
        Self::at(chosen.or_else(usual))
    }

    pub fn at(folder: Option<PathBuf>) -> Self {
        Self {
            folder,
            warnings: RefCell::default(),
        }
    }

    /// Saves a game in progress, or records a finished one.
    pub fn keep(&self, sitting: &Sitting) {
        let kept = match sitting.game.outcome() {
            None => self.save(sitting),
            // The save goes only after the record is written, so a kill between the two loses nothing.
            Some(outcome) => self
                .record(sitting, outcome)
                .map(|()| self.discard(sitting.id)),
        };
        self.warn_if_unwritten(kept);
    }

    /// The warnings that have not been shown yet.
    pub fn take_warnings(&self) -> Vec<String> {
        let (all, shown) = &mut *self.warnings.borrow_mut();
        all[std::mem::replace(shown, all.len())..].to_vec()
    }

    fn warn(&self, warning: String) {
        let (all, _) = &mut *self.warnings.borrow_mut();
        let warning = format!("Warning: {warning}.");
        if !all.contains(&warning) {
            all.push(warning);
        }
    }

    fn warn_if_unwritten(&self, result: io::Result<()>) {
        if let Err(error) = result {
            let folder = self
                .folder
                .as_deref()
                .unwrap_or(Path::new("a data folder"))
                .display();
            self.warn(format!(
                "cannot save to {folder} ({}), so this will not be remembered",
                error.kind()
            ));
        }
    }

    fn warn_unusable(&self, what: &str, why: Unusable) {
        let why = if why == Unusable::Newer {
            "is from a newer lexlock"
        } else {
            "is damaged"
        };
        self.warn(format!("{what} {why}; it is kept, but not used"));
    }

    fn path(&self, name: &str) -> io::Result<PathBuf> {
        Ok(self
            .folder
            .as_ref()
            .ok_or(io::ErrorKind::NotFound)?
            .join(name))
    }

    /// Reads a file; `None` if there is none or, with a warning, if it cannot be read.
    fn read(&self, path: &Path) -> Option<Vec<u8>> {
        let is_absent = |error: &io::Error| {
            matches!(
                error.kind(),
                io::ErrorKind::NotFound | io::ErrorKind::NotADirectory
            )
        };
        let warn = |error: &io::Error| {
            self.warn(format!("cannot read {} ({})", path.display(), error.kind()))
        };
        fs::read(path)
            .inspect_err(|error| {
                if !is_absent(error) {
                    warn(error)
                }
            })
            .ok()
    }
}

pub fn today() -> Date {
    let date = jiff::Zoned::now().date();
    Date::new(date.year() as u16, date.month() as u8, date.day() as u8)
        .expect("the clock gives a real date")
}

/// Reads a record, looking at its version first because a newer one may have any other shape.
fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Unusable> {
    #[derive(Deserialize)]
    struct Header {
        version: u64,
    }
    let bytes = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes);
    match serde_json::from_slice::<Header>(bytes).map(|header| header.version) {
        Ok(version) if version > VERSION.into() => Err(Unusable::Newer),
        Ok(1) => serde_json::from_slice(bytes).map_err(|_| Unusable::Damaged),
        _ => Err(Unusable::Damaged),
    }
}

/// Replaces a file in one step, so that a kill leaves the old one or the new one, never half.
fn replace(path: &Path, value: &impl serde::Serialize) -> io::Result<()> {
    let folder = path.parent().ok_or(io::ErrorKind::NotFound)?;
    fs::create_dir_all(folder)?;
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.write_all((serde_json::to_string(value)? + "\n").as_bytes())?;
    file.persist(path)?;
    Ok(())
}
