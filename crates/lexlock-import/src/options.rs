//! What a user can say about a list, where the file does not say it itself.

use std::fmt;
use std::str::FromStr;

use lexlock_core::LetterRules;
use lexlock_core::text::excerpt;

/// A value that an option does not take.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("'{value}' is not {wanted}")]
pub struct OptionError {
    value: String,
    wanted: &'static str,
}

impl OptionError {
    fn new(value: &str, wanted: &'static str) -> Self {
        Self {
            value: excerpt(value),
            wanted,
        }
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
}

impl Format {
    /// Every format, for help and completions.
    pub const ALL: &[Self] = &[
        Self::Auto,
        Self::Lines,
        Self::Inline,
        Self::Table,
        Self::Counts,
        Self::Hunspell,
        Self::Kvtml,
    ];

    /// The name that [`FromStr`] reads.
    pub fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Lines => "lines",
            Self::Inline => "inline",
            Self::Table => "table",
            Self::Counts => "counts",
            Self::Hunspell => "hunspell",
            Self::Kvtml => "kvtml",
        }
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
        const WANTED: &str = "a format; use auto, lines, inline, table, counts, hunspell or kvtml";
        match text.trim().to_ascii_lowercase().as_str() {
            "csv" | "tsv" => Ok(Self::Table),
            name => {
                let known = Self::ALL.iter().find(|format| format.name() == name);
                known.copied().ok_or_else(|| OptionError::new(text, WANTED))
            }
        }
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

impl FromStr for Column {
    type Err = OptionError;

    fn from_str(text: &str) -> Result<Self, OptionError> {
        match (text.trim(), text.trim().parse::<usize>()) {
            ("", _) | (_, Ok(0)) => Err(OptionError::new(
                text,
                "a column; give its name, or its number from 1",
            )),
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

/// The choices for reading one list. By default everything is worked out from its bytes.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Options {
    pub(crate) rules: LetterRules,
    pub(crate) rules_chosen: bool,
    pub(crate) extension: String,
    pub(crate) affixes: Option<Vec<u8>>,
    pub(crate) encoding: Option<String>,
    pub(crate) format: Format,
    pub(crate) column: Option<Column>,
    pub(crate) hint_column: Option<Column>,
    pub(crate) header: Header,
    pub(crate) system_dictionary: bool,
}

impl Options {
    /// Nothing chosen.
    pub fn new() -> Self {
        Self::default()
    }

    /// The letter rules that the user chose. A language in them wins over one that the file names.
    pub fn rules(self, rules: LetterRules) -> Self {
        Self {
            rules,
            rules_chosen: !rules.language().is_empty(),
            ..self
        }
    }

    /// The letter rules to use unless the file names its language. Their way with accents is kept.
    pub fn fallback_rules(self, rules: LetterRules) -> Self {
        Self {
            rules,
            rules_chosen: false,
            ..self
        }
    }

    /// The file's name or path, whose extension hints at the format.
    pub fn file_name(self, name: &str) -> Self {
        let extension = name.rsplit_once('.').map_or("", |(_, extension)| extension);
        Self {
            extension: extension.to_ascii_lowercase(),
            ..self
        }
    }

    /// The bytes of the `.aff` file beside a Hunspell `.dic`, which name its encoding and language.
    pub fn affixes(self, bytes: impl Into<Vec<u8>>) -> Self {
        Self {
            affixes: Some(bytes.into()),
            ..self
        }
    }

    /// The encoding, by a label such as `utf-8`, `latin1` or `windows-1250`.
    pub fn encoding(self, label: &str) -> Self {
        Self {
            encoding: Some(label.into()),
            ..self
        }
    }

    /// The layout.
    pub fn format(self, format: Format) -> Self {
        Self { format, ..self }
    }

    /// The column that holds the words.
    pub fn column(self, column: Column) -> Self {
        Self {
            column: Some(column),
            ..self
        }
    }

    /// The column that holds the hints.
    pub fn hint_column(self, column: Column) -> Self {
        Self {
            hint_column: Some(column),
            ..self
        }
    }

    /// Whether the first row is a header.
    pub fn header(self, header: Header) -> Self {
        Self { header, ..self }
    }

    /// Whether the file is known to be a spelling dictionary, whose possessives are skipped.
    pub fn system_dictionary(self, system_dictionary: bool) -> Self {
        Self {
            system_dictionary,
            ..self
        }
    }
}
