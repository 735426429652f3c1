//! Why a list could not be read, and what would settle one that can be read in several ways.

use crate::limits::{MAX_CELLS, MAX_LINE_BYTES};
use crate::{Example, Format};

pub(crate) type Result<T> = std::result::Result<T, ImportError>;

/// Why a list could not be read. Each message is one safe line, to follow the file's name.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ImportError {
    /// The reader failed.
    #[error(transparent)]
    Io(#[from] std::io::Error),
    /// It is past a limit on its size.
    #[error("{what} is larger than the limit of {} MiB", limit >> 20)]
    #[non_exhaustive]
    TooLarge {
        /// The list, or the file beside it.
        what: &'static str,
        /// In bytes.
        limit: usize,
    },
    /// The line of this number is past the limit on its length.
    #[error("line {0} is longer than the limit of {limit} MiB", limit = MAX_LINE_BYTES >> 20)]
    LineTooLong(u64),
    /// It is not text, but a file of the kind named.
    #[error("it is a binary file ({kind}), not a word list; {advice}")]
    #[non_exhaustive]
    Binary {
        /// A name such as `Word`, an extension such as `zip`, or else `unknown`.
        kind: &'static str,
        /// How to get text out of it.
        advice: &'static str,
    },
    /// It is text of the kind named, such as `HTML`, which is not a list.
    #[error("it is {0}, not a word list; save the words as CSV or plain text in UTF-8")]
    OtherText(&'static str),
    /// It has no entry.
    #[error("it holds no words")]
    Empty,
    /// Every entry was skipped, most of them for the reason given.
    #[error("it holds no words that can be played ({0})")]
    AllSkipped(String),
    /// No encoding has this label.
    #[error("'{0}' is not a known encoding; give --encoding one like utf-8, utf-16 or latin1")]
    UnknownEncoding(String),
    /// It can be read in more than one way.
    #[error("{cause}; {advice}")]
    #[non_exhaustive]
    Ambiguous {
        /// What is unclear.
        cause: String,
        /// The options that settle it.
        advice: String,
        /// Both, as data.
        doubt: Box<Doubt>,
    },
    /// It lacks a column that was asked for.
    #[error("it has no column {wanted} for {option}; {found}")]
    #[non_exhaustive]
    NoSuchColumn {
        /// Such as `--column` or `--hint-column`.
        option: &'static str,
        /// The name or number given.
        wanted: String,
        /// The columns that it has.
        found: String,
        /// Their names, which are empty where they have none.
        names: Vec<String>,
    },
    /// It is KVTML that is damaged or past a limit.
    #[error("it cannot be read as KVTML: {cause} on line {line}")]
    #[non_exhaustive]
    Xml {
        /// Counted from 1.
        line: u64,
        /// What is wrong there.
        cause: String,
        /// The same, as data.
        flaw: Flaw,
    },
    /// It is JSON with a flaw on the line of this number.
    #[error("it cannot be read as JSON: {1} on line {0}")]
    Json(u64, Flaw),
    /// It is a workbook that is damaged or has a password. The text is the parser's.
    #[error("it cannot be read as a workbook ({0}); save it as CSV")]
    Workbook(String),
    /// It is a workbook, and the crate was built without the feature `workbooks`.
    #[error("it is a workbook, which this build does not read; save it as CSV")]
    NoWorkbookReader,
    /// It is past [`MAX_CELLS`].
    #[error("it has more than the limit of {MAX_CELLS} cells, values or lines")]
    TooManyCells,
    /// No line holds the separator that was given.
    #[error("no line holds the separator '{0}'")]
    NoSuchSeparator(String),
}

/// What is wrong with a KVTML or JSON file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Flaw {
    /// It is cut short.
    #[error("it ends too early")]
    EndsEarly,
    /// It is nested past this limit.
    #[error("it nests deeper than the limit of {0}")]
    TooDeep(usize),
    /// It defines or uses entities of its own.
    #[error("it has entities of its own, which are never expanded,")]
    Entities,
    /// Its syntax is wrong. The text is the parser's.
    #[error("{0}")]
    Syntax(String),
}

impl From<Doubt> for ImportError {
    fn from(doubt: Doubt) -> Self {
        let options: Vec<_> = doubt.answers.iter().map(ToString::to_string).collect();
        Self::Ambiguous {
            cause: format!("{} may be {}", doubt.example, doubt.question),
            advice: format!("give {}", options.join(" or ")),
            doubt: doubt.into(),
        }
    }
}

pub(crate) fn check_size(what: &'static str, size: usize, limit: usize) -> Result<()> {
    let error = ImportError::TooLarge { what, limit };
    (size <= limit).then_some(()).ok_or(error)
}

pub(crate) fn check_cells(count: usize) -> Result<()> {
    let error = ImportError::TooManyCells;
    (count <= MAX_CELLS).then_some(()).ok_or(error)
}

/// A library's message, short and safe to print.
pub(crate) fn detail(error: impl ToString) -> String {
    let message = lexlock_core::text::printable(&error.to_string());
    message.chars().take(120).collect()
}

/// What a piece of a file may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Question {
    /// `ant bee cat dog eel`
    #[error("one phrase or several words")]
    PhraseOrWords,
    /// `easy come, easy go`
    #[error("one phrase, a word and its hint, or several words")]
    PhraseHintOrWords,
    /// `cat,Katze,chat`
    #[error("a row of a table or several words")]
    RowOrWords,
    /// `catch 22`
    #[error("a word and its count or one phrase")]
    CountOrPhrase,
    /// `word,noun`
    #[error("a header or the first word")]
    HeaderOrWord,
    /// `it purrs,cat`
    #[error("played from more than one column")]
    WhichColumn,
}

/// A choice that settles a [`Doubt`]. It is displayed as an option of the command line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Answer {
    /// The list has this layout.
    #[error("--format {0}")]
    Format(Format),
    /// Whether the first row is a header.
    #[error("--header {}", if *.0 { "yes" } else { "no" })]
    Header(bool),
    /// The words are in the column of this number, counted from 1.
    #[error("--column {0}")]
    Column(usize),
}

/// A piece of a file that has rival readings.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Doubt {
    /// What it may be.
    pub question: Question,
    /// The piece.
    pub example: Example,
    /// One for each reading, the likeliest first.
    pub answers: Vec<Answer>,
}
