//! What a user can say about a list, where the file does not say it itself.

use std::fmt;
use std::str::FromStr;

use lexlock_core::LetterRules;
use lexlock_core::text::{excerpt, printable};
use strum::{Display, IntoStaticStr, VariantArray};

/// The choices for reading one list. By default everything is worked out from its bytes.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Options {
    pub(crate) rules: LetterRules,
    pub(crate) rules_chosen: bool,
    pub(crate) stem: String,
    pub(crate) extension: String,
    pub(crate) affixes: Option<Vec<u8>>,
    pub(crate) encoding: Option<String>,
    pub(crate) format: Format,
    pub(crate) separator: Option<String>,
    pub(crate) columns: Vec<(Role, Column)>,
    pub(crate) header: Header,
    pub(crate) keeps_report: bool,
    pub(crate) system_dictionary: bool,
}

impl Options {
    /// Nothing chosen.
    pub fn new() -> Self {
        Self::default()
    }

    /// The letter rules that the user chose. A language in them wins over one that the file names.
    pub fn rules(mut self, rules: LetterRules) -> Self {
        self.rules = rules;
        self.rules_chosen = !rules.language().is_empty();
        self
    }

    /// The letter rules to use unless the file names its language. Their way with accents is kept.
    pub fn fallback_rules(mut self, rules: LetterRules) -> Self {
        self.rules = rules;
        self.rules_chosen = false;
        self
    }

    /// The file's name or path, which hints at the format and at a dictionary's language.
    pub fn file_name(mut self, name: &str) -> Self {
        let name = name.rsplit(['/', '\\']).next().unwrap_or(name);
        let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
        self.stem = stem.into();
        self.extension = extension.to_ascii_lowercase();
        self
    }

    /// The bytes of the `.aff` file beside a Hunspell `.dic`, which name its encoding and language.
    pub fn affixes(mut self, bytes: impl Into<Vec<u8>>) -> Self {
        self.affixes = Some(bytes.into());
        self
    }

    /// The encoding, by a label such as `utf-8`, `latin1` or `windows-1250`.
    pub fn encoding(mut self, label: &str) -> Self {
        self.encoding = Some(label.into());
        self
    }

    /// The layout.
    pub fn format(self, format: Format) -> Self {
        Self { format, ..self }
    }

    /// What parts a word from its hint. `tab` and `\t` stand for a tab.
    pub fn separator(mut self, text: &str) -> Self {
        self.separator = match text {
            "" => None,
            "tab" | "\\t" => Some("\t".into()),
            _ => Some(text.into()),
        };
        self
    }

    /// The column that holds the words.
    pub fn column(self, column: Column) -> Self {
        self.role(Role::Word, column)
    }

    /// The column that holds the hints.
    pub fn hint_column(self, column: Column) -> Self {
        self.role(Role::Hint, column)
    }

    /// Gives a column a role. In a file of several tables, it holds for all as wide as the first.
    pub fn role(mut self, role: Role, column: Column) -> Self {
        self.columns.push((role, column));
        self
    }

    /// Whether the first row is a header.
    pub fn header(self, header: Header) -> Self {
        Self { header, ..self }
    }

    /// Where every entry is skipped, gives an empty list with its report in place of an error.
    pub fn keep_report(mut self) -> Self {
        self.keeps_report = true;
        self
    }

    /// Whether the file is known to be a spelling dictionary, whose possessives are skipped.
    pub fn system_dictionary(mut self, system_dictionary: bool) -> Self {
        self.system_dictionary = system_dictionary;
        self
    }

    pub(crate) fn word_column(&self) -> Option<&Column> {
        Some(&self.columns.iter().find(|own| own.0 == Role::Word)?.1)
    }

    pub(crate) fn is_spreadsheet(&self) -> bool {
        matches!(self.format, Format::Table | Format::Columns)
            || matches!(self.extension.as_str(), "csv" | "tsv" | "tab")
    }
}

/// A value that an option does not take.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("'{value}' is not {wanted}")]
pub struct OptionError {
    value: String,
    wanted: &'static str,
}

fn wrong(value: &str, wanted: &'static str) -> OptionError {
    let value = excerpt(value);
    OptionError { value, wanted }
}

/// How a list is laid out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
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
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The name that [`FromStr`] reads.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl FromStr for Format {
    type Err = OptionError;

    fn from_str(text: &str) -> Result<Self, OptionError> {
        let name = text.trim().to_ascii_lowercase();
        let is_table = name == "csv" || name == "tsv";
        let known = Self::ALL.iter().copied().find(|own| own.name() == name);
        let error = wrong(text, "a format, such as lines, inline, table or json");
        known.or(is_table.then_some(Self::Table)).ok_or(error)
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
            _ => Err(wrong(text, "yes, no or auto")),
        }
    }
}

/// A column of a table, parsed from its name in the header or its number from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Column(String);

impl Column {
    pub(crate) fn number(&self) -> Option<usize> {
        self.0.parse().ok()
    }

    /// Its index among some columns, whose names are empty where they have none.
    pub(crate) fn find(&self, names: &[String]) -> Option<usize> {
        if let Some(number) = self.number() {
            return (number <= names.len()).then_some(number - 1);
        }
        let plain = |text: &str| printable(text.trim_start_matches('#')).to_lowercase();
        let wanted = Some(plain(&self.0)).filter(|name| !name.is_empty())?;
        // `English (en)` answers to either half.
        let has_part = |name: &String| name.split(['(', ')']).any(|part| plain(part) == wanted);
        let whole = names.iter().position(|name| plain(name) == wanted);
        whole.or_else(|| names.iter().position(has_part))
    }
}

impl FromStr for Column {
    type Err = OptionError;

    fn from_str(text: &str) -> Result<Self, OptionError> {
        let column = Self(text.trim().into());
        let is_valid = !column.0.is_empty() && column.number() != Some(0);
        let error = wrong(text, "a column; give its name, or its number from 1");
        is_valid.then_some(column).ok_or(error)
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let quote = if self.number().is_some() { "" } else { "'" };
        write!(f, "{quote}{}{quote}", excerpt(&self.0))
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
