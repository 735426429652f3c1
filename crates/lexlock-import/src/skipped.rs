//! The entries that were left out, and why.

use std::fmt;

use lexlock_core::text::excerpt;

/// Why an entry of a list was left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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
    /// It is a paragraph or a link among the lists of a Markdown file.
    Prose,
}

impl Reason {
    /// A name in snake case that never changes, for scripts.
    pub fn key(self) -> &'static str {
        self.names().0
    }

    /// A few words for people, which read well before a colon and a count.
    pub fn phrase(self) -> &'static str {
        self.names().1
    }

    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Duplicate => ("duplicate", "already in the list"),
            Self::Possessive => ("possessive", "possessive in a dictionary"),
            Self::NoLetters => ("no_letters", "no letters"),
            Self::ControlCharacters => ("control_characters", "control characters"),
            Self::InvalidBytes => ("invalid_bytes", "bytes not valid in this encoding"),
            Self::TooLong => ("too_long", "too long for a word or phrase"),
            Self::MissingWord => ("missing_word", "row without a word"),
            Self::NotAWord => ("not_a_word", "not a word by itself, says the .aff file"),
            Self::Heading => ("heading", "heading or total"),
            Self::Prose => ("prose", "text around the list"),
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
    pub(crate) fn none(reason: Reason) -> Self {
        Self {
            reason,
            count: 0,
            examples: Vec::new(),
        }
    }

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
