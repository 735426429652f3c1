//! The puzzle of the day, and a result to share.

use std::fmt;
use std::str::FromStr;

use crate::text::{counted, excerpt};
use crate::{Game, Kind, Level, Lexicon, Puzzle, Rng, Status, hack, hangman};

/// A day of the calendar, written `2026-12-25`. The core has no clock, so callers supply it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date {
    year: u16,
    month: u8,
    day: u8,
}

/// Text that is not a day of the calendar.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("'{0}' is not a date like 2026-12-25")]
pub struct DateError(String);

impl Date {
    /// The date, if the calendar has it and the year has four digits at most.
    pub fn new(year: u16, month: u8, day: u8) -> Option<Self> {
        let is_leap =
            year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
        let days = match month {
            2 => 28 + u8::from(is_leap),
            4 | 6 | 9 | 11 => 30,
            1..=12 => 31,
            _ => 0,
        };
        (year <= 9999 && (1..=days).contains(&day)).then_some(Self { year, month, day })
    }

    /// The day's puzzle from a list: level 3, dealt with the seed `YYYYMMDD`.
    ///
    /// It is `None` if the list cannot give one.
    pub fn puzzle(self, kind: Kind, lexicon: &Lexicon) -> Option<Puzzle> {
        let rng = &mut Rng::new(
            u64::from(self.year) * 10_000 + u64::from(self.month) * 100 + u64::from(self.day),
        );
        Some(match kind {
            Kind::Hack => Puzzle::Hack(
                hack::Dealer::new(lexicon, hack::Request::default())
                    .ok()?
                    .deal(rng)
                    .ok()?
                    .puzzle,
            ),
            Kind::Hangman => {
                let request = hangman::Request {
                    level: Some(Level::default()),
                    ..Default::default()
                };
                Puzzle::Hangman(hangman::Dealer::new(lexicon, request).ok()?.deal(rng))
            }
        })
    }

    /// Two lines that say how the day's game went, and name no word, letter or likeness.
    pub fn share(self, game: &Game) -> String {
        let hits = game.hits();
        let hints = game.hints();
        let score = match game {
            Game::Hack(_) => format!("in {}", counted(hits.len(), "try", "tries")),
            Game::Hangman(game) => format!("with {}", counted(game.misses(), "miss", "misses")),
        };
        let result = if game.status() == Status::Won {
            format!("won {score}")
        } else {
            "lost".into()
        };
        let hints = if hints > 0 {
            format!(", {}", counted(hints, "hint", "hints"))
        } else {
            String::new()
        };
        let marks: String = hits
            .into_iter()
            .map(|hit| if hit { '■' } else { '□' })
            .collect();
        format!(
            "lexlock {} {self}: {result}{hints}\n{marks}",
            game.kind().name()
        )
    }
}

impl FromStr for Date {
    type Err = DateError;

    fn from_str(text: &str) -> Result<Self, DateError> {
        let read = || {
            let mut parts = text.trim().splitn(3, '-');
            Self::new(
                parts.next()?.parse().ok()?,
                parts.next()?.parse().ok()?,
                parts.next()?.parse().ok()?,
            )
        };
        read().ok_or_else(|| DateError(excerpt(text)))
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}
