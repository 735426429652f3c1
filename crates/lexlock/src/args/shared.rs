//! Options that every command takes: which words, and how things look.

use std::path::PathBuf;

use clap::builder::BoolishValueParser;
use clap::{Args, ValueEnum};
use lexlock_play::{List, Vocabulary};

use crate::files::{ListFile, Reading};
use crate::preferences::{Direction, Preferences, Terminal, ThemeName};

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum VocabularyArg {
    Common,
    All,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum ThemeArg {
    Green,
    Amber,
    HighContrast,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum StyleArg {
    /// Fallout 3 and New Vegas
    Fallout3,
    /// Fallout 4
    Fallout4,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum DirectionArg {
    /// As it is read, for terminals that put it in order
    Logical,
    /// Turned round, for terminals that do not
    Reversed,
}

#[derive(Clone, Debug, Args)]
#[command(next_help_heading = "Words")]
pub struct ListArgs {
    /// Use this word list: text, CSV, TSV, Hunspell or KVTML; - is standard input
    #[arg(long, global = true, value_name = "FILE")]
    pub dict: Option<PathBuf>,
    /// The built-in list (en, fa, zh) or, with your own words, their letter rules (de, tr, ...)
    #[arg(long, global = true, value_name = "TAG")]
    pub lang: Option<String>,
    /// How much of the built-in list [default: games deal common words; solvers know all]
    #[arg(long, global = true, value_enum)]
    pub vocabulary: Option<VocabularyArg>,
    /// Count e, é and è as different letters
    #[arg(long, global = true)]
    pub keep_accents: bool,
    /// The list's encoding, such as utf-16le, latin1 or windows-1250
    #[arg(long, global = true, value_name = "LABEL", hide_short_help = true)]
    pub encoding: Option<String>,
    /// The list's layout: auto, lines, inline, table, counts, hunspell or kvtml
    #[arg(long, global = true, value_name = "NAME", hide_short_help = true)]
    pub format: Option<String>,
    /// The column of a table that holds the words, by name or number
    #[arg(long, global = true, value_name = "COLUMN", hide_short_help = true)]
    pub column: Option<String>,
    /// The column of a table that holds the hints, by name or number
    #[arg(long, global = true, value_name = "COLUMN", hide_short_help = true)]
    pub hint_column: Option<String>,
    /// Whether the list's first row names its columns
    #[arg(long, global = true, value_name = "yes|no", hide_short_help = true)]
    pub header: Option<String>,
}

#[derive(Clone, Debug, Default, Args)]
#[command(next_help_heading = "Look")]
pub struct LookArgs {
    /// Print the review after a game in line mode, without asking
    #[arg(long, global = true, hide_short_help = true)]
    pub review: bool,
    /// The full-screen colours (remembered)
    #[arg(long, global = true, value_enum, hide_short_help = true)]
    pub theme: Option<ThemeArg>,
    /// Which game's terminal Hack looks like (remembered)
    #[arg(long, global = true, value_enum, hide_short_help = true)]
    pub style: Option<StyleArg>,
    /// Whether text types itself out (remembered)
    #[arg(long, global = true, value_name = "on|off", value_parser = BoolishValueParser::new())]
    #[arg(hide_short_help = true, hide_possible_values = true)]
    pub motion: Option<bool>,
    /// Whether Hack dims the words that the clues rule out (remembered)
    #[arg(long, global = true, value_name = "on|off", value_parser = BoolishValueParser::new())]
    #[arg(hide_short_help = true, hide_possible_values = true)]
    pub notebook: Option<bool>,
    /// Whether line mode draws the gallows; off suits a screen reader (remembered)
    #[arg(long, global = true, value_name = "on|off", value_parser = BoolishValueParser::new())]
    #[arg(hide_short_help = true, hide_possible_values = true)]
    pub gallows: Option<bool>,
    /// How right-to-left text such as Persian is written to the terminal (remembered)
    #[arg(long, global = true, value_enum, hide_short_help = true)]
    pub rtl: Option<DirectionArg>,
}

impl ListArgs {
    pub fn list(&self) -> List {
        List {
            language: self.lang.clone().unwrap_or_default(),
            keeps_accents: self.keep_accents,
            vocabulary: self.vocabulary.map(|vocabulary| match vocabulary {
                VocabularyArg::Common => Vocabulary::Common,
                VocabularyArg::All => Vocabulary::All,
            }),
            own: self
                .dict
                .clone()
                .map(|path| ListFile::new(path, self.reading()).into()),
        }
    }

    pub fn reading(&self) -> Reading {
        Reading {
            encoding: self.encoding.clone(),
            format: self.format.clone(),
            column: self.column.clone(),
            hint_column: self.hint_column.clone(),
            header: self.header.clone(),
        }
    }
}

impl LookArgs {
    pub fn applied_to(&self, mut preferences: Preferences) -> Preferences {
        preferences.theme = match self.theme {
            Some(ThemeArg::Green) => ThemeName::Green,
            Some(ThemeArg::Amber) => ThemeName::Amber,
            Some(ThemeArg::HighContrast) => ThemeName::HighContrast,
            None => preferences.theme,
        };
        preferences.style = match self.style {
            Some(StyleArg::Fallout3) => Terminal::Fallout3,
            Some(StyleArg::Fallout4) => Terminal::Fallout4,
            None => preferences.style,
        };
        preferences.rtl = match self.rtl {
            Some(DirectionArg::Logical) => Direction::Logical,
            Some(DirectionArg::Reversed) => Direction::Reversed,
            None => preferences.rtl,
        };
        preferences.motion = self.motion.unwrap_or(preferences.motion);
        preferences.notebook = self.notebook.unwrap_or(preferences.notebook);
        preferences.gallows = self.gallows.unwrap_or(preferences.gallows);
        preferences
    }
}
