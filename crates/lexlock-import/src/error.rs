//! Why a list could not be read.

use lexlock_core::text::{counted, excerpt};

use crate::Column;
use crate::limits::MAX_LINE_BYTES;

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
        /// Such as `an Excel workbook`.
        kind: &'static str,
        /// How to get text out of it.
        advice: &'static str,
    },
    /// It is text of the kind named, which is not a list.
    #[error("it is {0}, not a word list; save the words as CSV or plain text in UTF-8")]
    OtherText(&'static str),
    /// It has no entry.
    #[error("it holds no words")]
    Empty,
    /// Every entry was skipped, most of them for the reason given.
    #[error("it holds no words that can be played ({0})")]
    AllSkipped(String),
    /// No encoding has this label.
    #[error(
        "'{0}' is not a known encoding; give --encoding one like utf-8, utf-16, latin1 or windows-1250"
    )]
    UnknownEncoding(String),
    /// It can be read in more than one way.
    #[error("{cause}; {advice}")]
    #[non_exhaustive]
    Ambiguous {
        /// What is unclear.
        cause: String,
        /// The options that settle it.
        advice: String,
    },
    /// It lacks a column that was asked for.
    #[error("it has no column {wanted} for {option}; {found}")]
    #[non_exhaustive]
    NoSuchColumn {
        /// `--column` or `--hint-column`.
        option: &'static str,
        /// The name or number given.
        wanted: String,
        /// The columns that it has.
        found: String,
    },
    /// It is KVTML that is damaged or past a limit.
    #[error("it cannot be read as KVTML: {cause} on line {line}")]
    #[non_exhaustive]
    Xml {
        /// Counted from 1.
        line: u64,
        /// What is wrong there.
        cause: String,
    },
}

impl ImportError {
    pub(crate) fn ambiguous(cause: impl Into<String>, advice: impl Into<String>) -> Self {
        Self::Ambiguous {
            cause: cause.into(),
            advice: advice.into(),
        }
    }

    /// `names` has an item for each column, empty where it has no name.
    pub(crate) fn no_such_column(option: &'static str, wanted: &Column, names: &[String]) -> Self {
        let named = (1..)
            .zip(names)
            .filter(|(_, name)| !name.is_empty())
            .take(8);
        let named: Vec<_> = named
            .map(|(number, name)| format!("{number} '{}'", excerpt(name)))
            .collect();
        let count = counted(names.len(), "column", "columns");
        let found = if named.is_empty() {
            format!("it has {count} and no header")
        } else {
            format!("it has {count}: {}", named.join(", "))
        };
        Self::NoSuchColumn {
            option,
            wanted: wanted.to_string(),
            found,
        }
    }
}
