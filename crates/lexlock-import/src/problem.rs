//! Why a list could not be read, as data.

use crate::choices::{Format, Role};
use crate::doubt::Doubt;
use crate::kind::FileKind;
use crate::limits::{Limit, MAX_LINE_BYTES, MAX_XML_DEPTH};
use crate::skipped::{Example, Reason};

pub(crate) type Result<T, E = Problem> = std::result::Result<T, E>;

/// Why a list could not be read. It is displayed as the cause alone, and its text is safe to print.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Problem {
    /// The reader failed.
    #[error(transparent)]
    Io(#[from] std::io::Error),
    /// It is past a limit.
    #[error(transparent)]
    PastLimit(#[from] Limit),
    /// The line of this number is past the limit on its length.
    #[error("line {0} is longer than the limit of {limit} MiB", limit = MAX_LINE_BYTES >> 20)]
    LineTooLong(u64),
    /// It is another kind of file.
    #[error("it is {}, not a word list", .0.name)]
    NotAList(FileKind),
    /// It is a workbook, and the crate was built without the feature `workbooks`.
    #[error("it is a workbook, which this build does not read")]
    NoWorkbookReader,
    /// It is a workbook that is damaged or has a password. The text is the library's, in English.
    #[error("it cannot be read as a workbook ({0})")]
    DamagedWorkbook(String),
    /// It breaks the rules of its format, on the line of this number.
    #[error("it cannot be read as {name}: {2} on line {1}", name = .0.name().to_uppercase())]
    Damaged(Format, u64, Flaw),
    /// No encoding has this label.
    #[error("'{0}' is not a known encoding")]
    UnknownEncoding(String),
    /// It has no entry.
    #[error("it holds no words")]
    Empty,
    /// Every entry was skipped, most of them for this reason.
    #[error("it holds no words that can be played ({phrase}, as in {1})", phrase = .0.phrase())]
    AllSkipped(Reason, Example),
    /// It can be read in more than one way.
    #[error("{0}")]
    Unclear(Doubt),
    /// It lacks the column asked for in this role. Its own columns follow, empty where unnamed.
    #[error("it has no column {1}")]
    NoSuchColumn(Role, String, Vec<String>),
    /// The roles that were given have no [`Role::Word`] among the table's columns.
    #[error("no column is chosen for the words")]
    NoWordColumn,
    /// It lacks the category that was asked for. The first of its own categories follow.
    #[error("it has no category '{0}'")]
    NoSuchCategory(String, Vec<String>),
    /// No line holds the separator that was given.
    #[error("no line holds the separator '{0}'")]
    NoSuchSeparator(String),
}

impl Problem {
    /// What a user of the command line can do about it, in English, from the variant's own data.
    pub fn advice(&self) -> Option<String> {
        Some(match self {
            Self::NotAList(kind) => kind.advice.text().into(),
            Self::NoWorkbookReader | Self::DamagedWorkbook(_) => "save it as CSV".into(),
            Self::UnknownEncoding(_) => "give --encoding one like utf-8 or latin1".into(),
            Self::Unclear(doubt) => doubt.advice(),
            Self::NoSuchCategory(_, names) if names.is_empty() => "leave out --category".into(),
            Self::NoSuchCategory(_, names) => format!("choose from {}", names.join(", ")),
            _ => return None,
        })
    }
}

/// What is wrong with a KVTML or JSON file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Flaw {
    /// It is cut short.
    #[error("it ends too early")]
    EndsEarly,
    /// It is not KVTML at all.
    #[error("no <kvtml> element has begun")]
    NoRoot,
    /// It is past [`MAX_XML_DEPTH`].
    #[error("elements nest deeper than the limit of {MAX_XML_DEPTH}")]
    TooDeep,
    /// It uses the entity of this name, which XML does not define.
    #[error("the entity &{0}; is unknown")]
    UnknownEntity(String),
    /// It defines entities of its own.
    #[error("it defines entities, which are never expanded,")]
    DefinesEntities,
    /// Its syntax is wrong. The text is the parser's, in English.
    #[error("{0}")]
    Syntax(String),
}

/// A library's message, short and safe to print.
pub(crate) fn detail(error: impl ToString) -> String {
    let message = lexlock_core::text::printable(&error.to_string());
    message.chars().take(120).collect()
}
