//! Options that every command takes: which words, and how things look.

use std::path::PathBuf;

use clap::builder::BoolishValueParser;
use clap::{Args, ValueEnum};
use serde::{Deserialize, Serialize};

use crate::store::{Direction, Terminal, ThemeName};

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum VocabularyArg {
    Common,
    All,
}

/// A saved game keeps these, so that its hints and its adversary find their list again.
#[derive(Clone, Debug, Default, PartialEq, Args, Serialize, Deserialize)]
#[command(next_help_heading = "Words", about = None, long_about = None)]
#[serde(default)]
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
    pub theme: Option<ThemeName>,
    /// Which game's terminal Hack looks like (remembered)
    #[arg(long, global = true, value_enum, hide_short_help = true)]
    pub style: Option<Terminal>,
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
    pub rtl: Option<Direction>,
}
