//! The file of preferences.

use std::{fs, io};

use super::{Store, Unusable, parse, replace};
use crate::open_game::random_number;
use crate::preferences::Preferences;

const FILE: &str = "preferences.json";

impl Store {
    pub fn preferences(&self) -> Preferences {
        let warn = |&why: &Unusable| self.warn_unusable(FILE.into(), why);
        self.read_preferences()
            .and_then(|read| read.inspect_err(warn).ok())
            .unwrap_or_default()
    }

    pub fn remember(&self, preferences: &Preferences) {
        let write = || -> io::Result<()> {
            let path = self.path(FILE)?;
            match self.read_preferences() {
                Some(Err(Unusable::Newer)) => return Ok(()),
                Some(Err(Unusable::Damaged)) => fs::rename(
                    &path,
                    path.with_extension(format!("damaged-{:x}", random_number())),
                )?,
                _ => {}
            }
            replace(&path, preferences)
        };
        self.warn_if_unwritten(write());
    }

    fn read_preferences(&self) -> Option<Result<Preferences, Unusable>> {
        Some(parse(&self.read(&self.path(FILE).ok()?)?))
    }
}
