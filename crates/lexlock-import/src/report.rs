//! How a list was read and what was left out, as data and as English sentences.

use std::fmt;

use lexlock_core::text::counted;
use lexlock_core::text::excerpt;

use crate::{Format, Role};

/// A column of a table, and what it was used for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UsedColumn {
    pub(crate) index: usize,
    pub(crate) name: Option<String>,
    pub(crate) role: Role,
}

impl UsedColumn {
    /// Its number, counted from 1.
    pub fn number(&self) -> usize {
        self.index + 1
    }

    /// Its name in the header, safe to print.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// What it was used for.
    pub fn role(&self) -> Role {
        self.role
    }
}

impl std::fmt::Display for UsedColumn {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "column {}", self.number())?;
        self.name().map_or(Ok(()), |name| write!(f, " ({name})"))
    }
}

/// How a list was read. All its text is safe to print.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    pub(crate) encoding: &'static str,
    pub(crate) encoding_guessed: bool,
    pub(crate) format: Format,
    pub(crate) columns: Vec<UsedColumn>,
    pub(crate) first_rows: Vec<Vec<String>>,
    pub(crate) may_have_header: bool,
    pub(crate) header: Option<Example>,
    pub(crate) title: Option<Example>,
    pub(crate) taken: u64,
    pub(crate) hints: usize,
    pub(crate) dictionary: bool,
    pub(crate) skipped: Vec<Skipped>,
}

impl Report {
    /// The encoding's standard name, such as `UTF-8` or `windows-1252`.
    pub fn encoding(&self) -> &'static str {
        self.encoding
    }

    /// Whether the encoding is a legacy one that nothing but the words themselves pointed to.
    pub fn is_encoding_guessed(&self) -> bool {
        self.encoding_guessed
    }

    /// The layout, which is never [`Format::Auto`].
    pub fn format(&self) -> Format {
        self.format
    }

    /// The columns of the file's first table, from the left. A plain list has none.
    pub fn columns(&self) -> &[UsedColumn] {
        &self.columns
    }

    /// The first rows under the header, for a preview, with a shortened cell for each column.
    pub fn first_rows(&self) -> &[Vec<String>] {
        &self.first_rows
    }

    /// Whether the first row was taken for an entry, though it could be a header.
    pub fn may_have_header(&self) -> bool {
        self.may_have_header
    }

    /// In a table, where the words came from.
    pub fn word_column(&self) -> Option<&UsedColumn> {
        self.columns.iter().find(|used| used.role == Role::Word)
    }

    /// In a table, where the hints came from.
    pub fn hint_column(&self) -> Option<&UsedColumn> {
        self.columns.iter().find(|used| used.role == Role::Hint)
    }

    /// The header that was passed over.
    pub fn header(&self) -> Option<&Example> {
        self.header.as_ref()
    }

    /// The first line of the title that was passed over.
    pub fn title(&self) -> Option<&Example> {
        self.title.as_ref()
    }

    /// How many words have a hint.
    pub fn hints(&self) -> usize {
        self.hints
    }

    /// Whether the list is a dictionary or has thousands of words, so that nobody chose each one.
    pub fn is_dictionary(&self) -> bool {
        self.dictionary
    }

    /// What was left out, by reason. Blank lines and comments are not counted.
    pub fn skipped(&self) -> &[Skipped] {
        &self.skipped
    }

    /// If every entry was skipped, what most were skipped for.
    pub fn why_empty(&self) -> Option<&Skipped> {
        let most = self.skipped.iter().max_by_key(|one| one.count);
        most.filter(|_| self.taken == 0)
    }

    /// How the list was read and what was skipped, in English. The other methods give it as data.
    pub fn sentences(&self) -> Vec<String> {
        let guess = " (a guess)".repeat(self.encoding_guessed.into());
        let kind = format!("Format: {}. Encoding: {}", self.format, self.encoding);
        let mut lines = vec![format!("{kind}{guess}.")];
        for (column, what) in [(self.word_column(), "words"), (self.hint_column(), "hints")] {
            lines.extend(column.map(|column| format!("The {what} are from {column}.")));
        }
        for (row, what) in [(self.title(), "title"), (self.header(), "header")] {
            lines.extend(row.map(|row| format!("Passed over the {what} '{}'.", row.text())));
        }
        let words_have = counted(self.hints, "word has", "words have");
        lines.extend((self.hints > 0).then(|| format!("{words_have} a hint.")));
        if self.dictionary {
            lines.push("It is a dictionary, so offensive words are not dealt.".into());
        }
        for skipped in &self.skipped {
            let examples: Vec<_> = skipped.examples.iter().map(Example::to_string).collect();
            let what = format!("Skipped {} ({})", skipped.count, skipped.reason.phrase());
            lines.push(format!("{what}: {}.", examples.join(", ")));
        }
        lines
    }

    pub(crate) fn skip(&mut self, reason: Reason, line: u64, text: &str) {
        const EXAMPLES: usize = 3;
        let found = self.skipped.binary_search_by_key(&reason, |own| own.reason);
        if let Err(at) = found {
            let none = Skipped {
                reason,
                count: 0,
                examples: Vec::new(),
            };
            self.skipped.insert(at, none);
        }
        let skipped = &mut self.skipped[found.unwrap_or_else(|at| at)];
        skipped.count = skipped.count.saturating_add(1);
        if skipped.count <= EXAMPLES {
            skipped.examples.push(Example::new(line, text));
        }
    }
}

/// Why an entry of a list was left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Reason {
    /// The list already has the word, perhaps in another case.
    Duplicate,
    /// It is a form like `cat's` in a spelling dictionary.
    Possessive,
    /// It is all digits and signs.
    NoLetters,
    /// It holds a control character or an escape sequence.
    ControlCharacters,
    /// It holds bytes that are not text in the file's encoding.
    InvalidBytes,
    /// It is longer than a word or phrase can be.
    TooLong,
    /// Its row has other cells, but none in the column of words.
    MissingWord,
    /// Hunspell's flags say that it is forbidden, or only a part of other words.
    NotAWord,
    /// It names a section, repeats the header, or is a table's total.
    Heading,
    /// It is text around the lists of a Markdown file, or a sheet of instructions or marks.
    Prose,
}

impl Reason {
    /// A name in snake case that never changes, for scripts.
    pub fn key(self) -> &'static str {
        self.into()
    }

    /// A few words for people, which read well before a colon and a count.
    pub fn phrase(self) -> &'static str {
        match self {
            Self::Duplicate => "already in the list",
            Self::Possessive => "possessive in a dictionary",
            Self::NoLetters => "no letters",
            Self::ControlCharacters => "control characters",
            Self::InvalidBytes => "bytes not valid in this encoding",
            Self::TooLong => "too long for a word or phrase",
            Self::MissingWord => "row without a word",
            Self::NotAWord => "not a word by itself, says the .aff file",
            Self::Heading => "heading or total",
            Self::Prose => "text around the list",
        }
    }
}

/// A piece of the file, short and safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Example {
    line: u64,
    text: String,
}

impl Example {
    pub(crate) fn new(line: u64, text: &str) -> Self {
        let text = excerpt(text.trim());
        Self { line, text }
    }

    /// Its line, counted from 1. In a workbook it is the row, and in JSON the entry.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// Its start, with control characters spelled out.
    pub fn text(&self) -> &str {
        &self.text
    }
}

impl fmt::Display for Example {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "'{}' on line {}", self.text, self.line)
    }
}

/// The entries that were left out for one reason.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Skipped {
    pub(crate) reason: Reason,
    pub(crate) count: usize,
    pub(crate) examples: Vec<Example>,
}

impl Skipped {
    /// Why.
    pub fn reason(&self) -> Reason {
        self.reason
    }

    /// How many.
    pub fn count(&self) -> usize {
        self.count
    }

    /// The first few.
    pub fn examples(&self) -> &[Example] {
        &self.examples
    }
}
