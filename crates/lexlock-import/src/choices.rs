//! The values that options take.

use std::fmt;
use std::str::FromStr;

use lexlock_core::text::{excerpt, printable};

/// A value that an option does not take.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("'{value}' is not {wanted}")]
pub struct OptionError {
    value: String,
    wanted: &'static str,
}

impl OptionError {
    fn new(value: &str, wanted: &'static str) -> Self {
        let value = excerpt(value);
        Self { value, wanted }
    }
}

/// How a list is laid out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Whichever of the others the file turns out to be.
    #[default]
    Auto,
    /// One word or phrase a line, perhaps numbered or bulleted.
    Lines,
    /// Many words a line, between commas, semicolons or spaces.
    Inline,
    /// CSV or TSV, with the words in one column and perhaps hints in another.
    Table,
    /// A word and its frequency on each line, in either order.
    Counts,
    /// A Hunspell `.dic` file.
    Hunspell,
    /// A KHangMan, Kanagram or Parley `.kvtml` file.
    Kvtml,
    /// A table with a list in each column, under the name of its category.
    Columns,
    /// A JSON list, objects, or lists by category.
    Json,
    /// The lists and tables of a Markdown file.
    Markdown,
    /// Notes that Anki exported as text.
    Anki,
    /// An Excel or OpenDocument workbook.
    Workbook,
}

impl Format {
    /// Every format, for help and completions.
    pub const ALL: &[Self] = {
        use Format::*;
        &[
            Auto, Lines, Inline, Table, Counts, Hunspell, Kvtml, Columns, Json, Markdown, Anki,
            Workbook,
        ]
    };

    /// The name that [`FromStr`] reads.
    pub fn name(self) -> &'static str {
        const NAMES: [&str; Format::ALL.len()] = [
            "auto", "lines", "inline", "table", "counts", "hunspell", "kvtml", "columns", "json",
            "markdown", "anki", "workbook",
        ];
        NAMES[self as usize]
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Format {
    type Err = OptionError;

    fn from_str(text: &str) -> Result<Self, OptionError> {
        let name = text.trim().to_ascii_lowercase();
        let is_table = name == "csv" || name == "tsv";
        let known = Self::ALL.iter().copied().find(|own| own.name() == name);
        let wrong = OptionError::new(text, "a format, such as lines, inline, table or json");
        known.or(is_table.then_some(Self::Table)).ok_or(wrong)
    }
}

/// Whether the first row names the columns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Header {
    /// It does if it clearly looks like a header.
    #[default]
    Auto,
    /// It does, and is not played.
    Yes,
    /// It is a word like the rest.
    No,
}

impl FromStr for Header {
    type Err = OptionError;

    fn from_str(text: &str) -> Result<Self, OptionError> {
        match text.trim().to_ascii_lowercase().as_str() {
            "auto" => Ok(Self::Auto),
            "yes" => Ok(Self::Yes),
            "no" => Ok(Self::No),
            _ => Err(OptionError::new(text, "yes, no or auto")),
        }
    }
}

/// A column of a table, parsed from its name in the header or its number from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Column(pub(crate) Place);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    /// Counted from 0.
    Index(usize),
    Name(String),
}

impl Column {
    /// Its index among some columns, whose names are empty where they have none.
    pub(crate) fn find(&self, names: &[String]) -> Option<usize> {
        let plain = |text: &str| printable(text.trim_start_matches('#')).to_lowercase();
        let wanted = match &self.0 {
            Place::Index(index) => return (*index < names.len()).then_some(*index),
            Place::Name(name) => Some(plain(name)).filter(|name| !name.is_empty())?,
        };
        // `English (en)` answers to either half.
        let has_part = |name: &String| name.split(['(', ')']).any(|part| plain(part) == wanted);
        let whole = names.iter().position(|name| plain(name) == wanted);
        whole.or_else(|| names.iter().position(has_part))
    }
}

impl FromStr for Column {
    type Err = OptionError;

    fn from_str(text: &str) -> Result<Self, OptionError> {
        const WANTED: &str = "a column; give its name, or its number from 1";
        match (text.trim(), text.trim().parse::<usize>()) {
            ("", _) | (_, Ok(0)) => Err(OptionError::new(text, WANTED)),
            (_, Ok(number)) => Ok(Self(Place::Index(number - 1))),
            (name, Err(_)) => Ok(Self(Place::Name(name.into()))),
        }
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Place::Index(index) => write!(f, "{}", index + 1),
            Place::Name(name) => write!(f, "'{}'", excerpt(name)),
        }
    }
}

/// What a column of a table is used for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Role {
    /// What is played. Several such columns without hints are a list each.
    Word,
    /// The word's clue.
    Hint,
    /// The group that the word belongs to.
    Category,
    /// The pinyin of a Chinese word.
    Reading,
    /// Nothing.
    Ignored,
}
