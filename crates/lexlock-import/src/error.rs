//! A [`Problem`] as one English line, for the functions that return [`ImportError`].

use lexlock_core::text::counted;

use crate::choices::{Format, Role};
use crate::limits::{Limit, MAX_LINE_BYTES};
use crate::problem::Problem;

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
    /// Any other problem.
    #[error("{0}{advice}", advice = .0.advice().map(|advice| format!("; {advice}")).unwrap_or_default())]
    Other(Problem),
}

impl From<Problem> for ImportError {
    fn from(problem: Problem) -> Self {
        let too_large = |what, limit: Limit| Self::TooLarge {
            what,
            limit: limit.most(),
        };
        match problem {
            Problem::Io(error) => Self::Io(error),
            Problem::PastLimit(Limit::File) => too_large("it", Limit::File),
            Problem::PastLimit(Limit::Affixes) => too_large("its .aff file", Limit::Affixes),
            Problem::PastLimit(Limit::Xml) => too_large("its XML", Limit::Xml),
            Problem::LineTooLong(line) => Self::LineTooLong(line),
            Problem::NotAList(kind) if kind.is_text() => Self::OtherText(kind.name),
            Problem::NotAList(kind) => Self::Binary {
                kind: kind.name,
                advice: kind.advice.text(),
            },
            Problem::Empty => Self::Empty,
            Problem::AllSkipped(reason, example) => {
                Self::AllSkipped(format!("{}, as in {example}", reason.phrase()))
            }
            Problem::UnknownEncoding(label) => Self::UnknownEncoding(label),
            Problem::Unclear(doubt) => Self::Ambiguous {
                cause: doubt.to_string(),
                advice: doubt.advice(),
            },
            Problem::NoSuchColumn(role, wanted, names) => Self::NoSuchColumn {
                option: if role == Role::Hint {
                    "--hint-column"
                } else {
                    "--column"
                },
                wanted,
                found: columns_found(&names),
            },
            Problem::Damaged(Format::Kvtml, line, flaw) => Self::Xml {
                line,
                cause: flaw.to_string(),
            },
            other => Self::Other(other),
        }
    }
}

fn columns_found(names: &[String]) -> String {
    let named = (1..).zip(names).filter(|(_, name)| !name.is_empty());
    let named: Vec<_> = named
        .map(|(at, name)| format!("{at} '{name}'"))
        .take(8)
        .collect();
    let count = counted(names.len(), "column", "columns");
    if named.is_empty() {
        format!("it has {count} and no header")
    } else {
        format!("it has {count}: {}", named.join(", "))
    }
}
