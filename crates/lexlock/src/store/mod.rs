//! What is kept between runs: history, saved games and preferences.
//!
//! Nothing here fails a game. Trouble becomes a warning, which the front end shows once.

mod backup;
mod history;
mod lists;
mod preferences;
mod progress;
mod saves;
mod writing;

use std::cell::{Cell, RefCell};
use std::io;
use std::path::{Path, PathBuf};
use std::{env, fs};

use etcetera::BaseStrategy;
use lexlock_core::{Date, Outcome};
use lexlock_play::{Keeping, Message, Value, message};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::open_game::{OpenGame, random_number};
use crate::wording::worded;
use writing::replace;

/// The `version` of everything that this release writes.
const VERSION: u32 = 1;

pub struct Store {
    folder: Option<PathBuf>,
    /// Every warning so far.
    warnings: RefCell<Vec<Message>>,
    warnings_shown: Cell<usize>,
    /// Whether the last game in progress failed to save.
    is_unsaved: Cell<bool>,
    /// The highest `order` of any saved game, once that has been looked up.
    latest_order: Cell<Option<u64>>,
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
        let folder = chosen.or_else(usual);
        if let Some(folder) = &folder {
            for part in ["", saves::FOLDER, lists::FOLDER] {
                writing::sweep(&folder.join(part));
            }
        }
        Self::at(folder)
    }

    pub fn at(folder: Option<PathBuf>) -> Self {
        Self {
            folder,
            warnings: RefCell::default(),
            warnings_shown: Cell::default(),
            is_unsaved: Cell::default(),
            latest_order: Cell::default(),
        }
    }

    /// Saves a game in progress, or records a finished one.
    pub fn keep(&self, game: &OpenGame, keeping: &Keeping) {
        if let Some(result) = game.session.run_result() {
            self.remember_run(&result);
        }
        match keeping {
            Keeping::Resumable => {
                let saved = self.save(game);
                self.is_unsaved.set(saved.is_err());
                self.warn_if_unwritten(saved);
            }
            Keeping::Finished(outcome) => self.warn_if_unwritten(self.finish(game, outcome)),
            Keeping::Over => {
                self.discard(game.id);
                self.warn_if_unwritten(self.save_as_last(game));
            }
            Keeping::Nothing => self.discard(game.id),
        }
    }

    fn finish(&self, game: &OpenGame, outcome: &Outcome) -> io::Result<()> {
        if game.session.origin().counts() {
            self.record(game, outcome)?;
        }
        // The save goes only after the record is written, so a kill between the two loses nothing.
        self.discard(game.id);
        self.save_as_last(game)
    }

    /// What to tell a player who leaves a game unfinished.
    pub fn way_back(&self) -> Message {
        if self.is_unsaved.get() {
            message!("not-saved")
        } else {
            message!("to-resume")
        }
    }

    /// The warnings that have not been shown yet.
    pub fn take_warnings(&self) -> Vec<String> {
        let warnings = self.warnings.borrow();
        let shown = self.warnings_shown.replace(warnings.len());
        warnings[shown..].iter().map(worded).collect()
    }

    fn warn(&self, warning: Message) {
        let mut warnings = self.warnings.borrow_mut();
        if !warnings.contains(&warning) {
            warnings.push(warning);
        }
    }

    fn warn_if_unwritten(&self, result: io::Result<()>) {
        let Err(error) = result else { return };
        self.warn(match &self.folder {
            Some(folder) => message!(
                "store-unwritable",
                folder = folder.display().to_string(),
                cause = error.kind().to_string()
            ),
            None => message!("store-no-folder"),
        });
    }

    fn warn_unusable(&self, what: Value, why: Unusable) {
        self.warn(match why {
            Unusable::Newer => message!("store-newer", what = what),
            Unusable::Damaged => message!("store-damaged", what = what),
        });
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
        match fs::read(path) {
            Ok(bytes) => return Some(bytes),
            Err(error)
                if matches!(
                    error.kind(),
                    io::ErrorKind::NotFound | io::ErrorKind::NotADirectory
                ) => {}
            Err(error) => self.warn(message!(
                "store-unreadable",
                path = path.display().to_string(),
                cause = error.kind().to_string()
            )),
        }
        None
    }

    /// A file that holds one record. It gives the default, with a warning, if that cannot be used.
    fn load_record<T: DeserializeOwned + Default>(&self, name: &str) -> T {
        let warn = |&why: &Unusable| self.warn_unusable(name.into(), why);
        let read = self.read_record(name);
        read.and_then(|read| read.inspect_err(warn).ok())
            .unwrap_or_default()
    }

    /// A newer release's file is left alone, and a damaged one is moved aside.
    fn replace_record<T: DeserializeOwned + Serialize>(&self, name: &str, record: &T) {
        let write = || -> io::Result<()> {
            let path = self.path(name)?;
            match self.read_record::<T>(name) {
                Some(Err(Unusable::Newer)) => return Ok(()),
                Some(Err(Unusable::Damaged)) => {
                    let aside = path.with_extension(format!("damaged-{:x}", random_number()));
                    fs::rename(&path, aside)?;
                }
                _ => {}
            }
            replace(&path, record)
        };
        self.warn_if_unwritten(write());
    }

    fn read_record<T: DeserializeOwned>(&self, name: &str) -> Option<Result<T, Unusable>> {
        Some(parse(&self.read(&self.path(name).ok()?)?))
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

fn id_text(id: u64) -> String {
    format!("{id:016x}")
}
