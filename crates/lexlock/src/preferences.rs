//! How the player likes things to look.

use lexlock_core::hack::Style;
use lexlock_core::hangman::{Drawing, LIVES};
use lexlock_core::{Kind, Level};
use lexlock_play::series::RoundTerms;
use lexlock_play::view::View;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ThemeName {
    Green,
    Amber,
    HighContrast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Terminal {
    Fallout3,
    Fallout4,
}

/// How right-to-left text is written to the terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    Logical,
    Reversed,
}

/// The fields are a stored format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    version: u32,
    /// The language of the interface, or empty for the system's.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub ui: String,
    pub theme: ThemeName,
    pub style: Terminal,
    pub motion: bool,
    pub notebook: bool,
    /// Whether Hangman has a picture, of whatever kind.
    pub gallows: bool,
    pub drawing: Drawing,
    pub rtl: Direction,
    /// The menu's choices. Commands go by their own options, so that scripts stay repeatable.
    hack_level: u8,
    hangman_level: u8,
    pub language: String,
    /// The id of a category, or empty for all words.
    pub category: String,
    pub round: RoundTerms,
    pub round_lives: usize,
    /// Whether the rules have been shown.
    knows_hack: bool,
    knows_hangman: bool,
    /// Whatever a later release added, which is written back as it was.
    #[serde(flatten)]
    others: serde_json::Map<String, serde_json::Value>,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            version: 1,
            ui: String::new(),
            theme: ThemeName::Green,
            style: Terminal::Fallout3,
            motion: true,
            notebook: false,
            gallows: true,
            drawing: Drawing::Gallows,
            rtl: Direction::Logical,
            hack_level: 2,
            hangman_level: 3,
            language: "en".into(),
            category: String::new(),
            round: RoundTerms::default(),
            round_lives: LIVES,
            knows_hack: false,
            knows_hangman: false,
            others: serde_json::Map::new(),
        }
    }
}

impl Preferences {
    pub fn dump_style(&self) -> Style {
        match self.style {
            Terminal::Fallout3 => Style::Fallout3,
            Terminal::Fallout4 => Style::Fallout4,
        }
    }

    /// The picture for a game, if there is to be one. A round's setter chooses its kind.
    pub fn drawing_for(&self, view: &View) -> Option<Drawing> {
        let chosen = view.series.as_ref().and_then(|series| series.drawing);
        self.gallows.then(|| chosen.unwrap_or(self.drawing))
    }

    /// The drawing for a round whose setter names none.
    pub fn gentle_drawing(&self) -> Drawing {
        match self.drawing {
            Drawing::Gallows => RoundTerms::default().drawing,
            gentle => gentle,
        }
    }

    pub fn level(&self, kind: Kind) -> Level {
        let number = match kind {
            Kind::Hack => self.hack_level,
            Kind::Hangman => self.hangman_level,
        };
        Level::new(number).unwrap_or_default()
    }

    pub fn set_level(&mut self, kind: Kind, level: Level) {
        match kind {
            Kind::Hack => self.hack_level = level.number(),
            Kind::Hangman => self.hangman_level = level.number(),
        }
    }

    pub fn knows_rules(&self, kind: Kind) -> bool {
        match kind {
            Kind::Hack => self.knows_hack,
            Kind::Hangman => self.knows_hangman,
        }
    }

    pub fn learn_rules(&mut self, kind: Kind) {
        match kind {
            Kind::Hack => self.knows_hack = true,
            Kind::Hangman => self.knows_hangman = true,
        }
    }
}
