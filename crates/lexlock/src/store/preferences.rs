//! How the player likes things to look.

use std::{fs, io};

use clap::ValueEnum;
use lexlock_core::hack::Style;
use serde::{Deserialize, Serialize};

use super::{Store, Unusable, VERSION, parse, replace};
use crate::args::LookArgs;
use crate::plan::random_seed;

const FILE: &str = "preferences.json";

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ThemeName {
    Green,
    Amber,
    HighContrast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Terminal {
    /// Fallout 3 and New Vegas
    Fallout3,
    /// Fallout 4
    Fallout4,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    /// As it is read, for terminals that put it in order
    Logical,
    /// Turned round, for terminals that do not
    Reversed,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    version: u32,
    pub theme: ThemeName,
    pub style: Terminal,
    pub motion: bool,
    pub notebook: bool,
    pub gallows: bool,
    pub rtl: Direction,
    /// The menu's choices. Commands go by their own options, so that scripts stay repeatable.
    pub hack_level: u8,
    pub hangman_level: u8,
    pub language: String,
    /// Whether the rules have been shown.
    pub knows_hack: bool,
    pub knows_hangman: bool,
    /// Whatever a later release added, which is written back as it was.
    #[serde(flatten)]
    others: serde_json::Map<String, serde_json::Value>,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            version: VERSION,
            theme: ThemeName::Green,
            style: Terminal::Fallout3,
            motion: true,
            notebook: false,
            gallows: true,
            rtl: Direction::Logical,
            hack_level: 2,
            hangman_level: 3,
            language: "en".into(),
            knows_hack: false,
            knows_hangman: false,
            others: serde_json::Map::new(),
        }
    }
}

impl Preferences {
    pub fn dump_style(&self) -> Style {
        if self.style == Terminal::Fallout4 {
            Style::Fallout4
        } else {
            Style::Fallout3
        }
    }
}

impl Store {
    /// The stored preferences, with any options given now applied and remembered.
    pub fn preferences(&self, look: &LookArgs) -> Preferences {
        let warn = |&why: &Unusable| self.warn_unusable(FILE, why);
        let stored = self
            .read_preferences()
            .and_then(|read| read.inspect_err(warn).ok())
            .unwrap_or_default();
        let chosen = Preferences {
            theme: look.theme.unwrap_or(stored.theme),
            style: look.style.unwrap_or(stored.style),
            motion: look.motion.unwrap_or(stored.motion),
            notebook: look.notebook.unwrap_or(stored.notebook),
            gallows: look.gallows.unwrap_or(stored.gallows),
            rtl: look.rtl.unwrap_or(stored.rtl),
            ..stored.clone()
        };
        if chosen != stored {
            self.remember(&chosen);
        }
        chosen
    }

    pub fn remember(&self, preferences: &Preferences) {
        let write = || -> io::Result<()> {
            let path = self.path(FILE)?;
            match self.read_preferences() {
                Some(Err(Unusable::Newer)) => return Ok(()),
                Some(Err(Unusable::Damaged)) => fs::rename(
                    &path,
                    path.with_extension(format!("damaged-{:x}", random_seed())),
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
