//! The five levels that both games share.

use std::fmt;
use std::str::FromStr;

use crate::text::{ascii_signs, excerpt};

const NAMES: [&str; 5] = ["very easy", "easy", "average", "hard", "very hard"];
/// What Fallout 4 calls its terminals, from level 2 up.
const FALLOUT_4_NAMES: [&str; 4] = ["novice", "advanced", "expert", "master"];

/// A difficulty from 1 (very easy) to 5 (very hard). The default is 3.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

/// Text that is neither the number nor the name of a level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("'{0}' is not a difficulty; use 1 to 5, or very easy, easy, average, hard or very hard")]
pub struct LevelError(String);

impl Level {
    /// Every level, easiest first.
    pub const ALL: [Self; 5] = [Self(1), Self(2), Self(3), Self(4), Self(5)];

    /// The level with this number, if it is 1 to 5.
    pub fn new(number: u8) -> Option<Self> {
        (1..=5).contains(&number).then_some(Self(number))
    }

    /// From 1 to 5.
    pub fn number(self) -> u8 {
        self.0
    }

    /// Such as `very easy`.
    pub fn name(self) -> &'static str {
        NAMES[self.index()]
    }

    pub(crate) fn index(self) -> usize {
        usize::from(self.0 - 1)
    }
}

impl Default for Level {
    fn default() -> Self {
        Self(3)
    }
}

impl FromStr for Level {
    type Err = LevelError;

    fn from_str(text: &str) -> Result<Self, LevelError> {
        let squeezed = |text: &str| text.replace([' ', '\t', '-', '_'], "").to_lowercase();
        let typed = squeezed(text);
        let by_name = NAMES.iter().position(|name| squeezed(name) == typed);
        let by_alias = FALLOUT_4_NAMES
            .iter()
            .position(|&name| name == typed)
            .map(|at| at + 1);
        let by_number = ascii_signs(text.trim()).parse().ok().and_then(Self::new);
        by_name
            .or(by_alias)
            .map(|at| Self::ALL[at])
            .or(by_number)
            .ok_or_else(|| LevelError(excerpt(text)))
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "level {} ({})", self.0, self.name())
    }
}

/// Where a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// It goes on.
    Playing,
    /// The guesser found the word.
    Won,
    /// The guesser ran out of tries or lives.
    Lost,
}
