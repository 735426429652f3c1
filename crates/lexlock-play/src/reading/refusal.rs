//! Why a list was not read, and the answers that would settle it.

use lexlock_import::limits::{MAX_CELLS, MAX_LINE_BYTES};
use lexlock_import::{Doubt, Flaw, Format, Import, ImportError, Question};
use serde::Serialize;

use super::choices::Choices;
use super::summary::{column_label, example, reason};
use crate::message;
use crate::message::{Message, all_of};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Refusal {
    /// A clause that follows the list's name.
    pub cause: Message,
    /// If the list can be read in several ways, one for each, the likeliest first.
    pub answers: Vec<Answer>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Answer {
    pub label: Message,
    /// The same as an option of the program.
    pub flag: String,
    /// The earlier choices, with this one added.
    pub choices: Choices,
}

/// The list that was read with these choices, if it has a word.
pub fn checked(read: Result<Import, ImportError>, choices: &Choices) -> Result<Import, Refusal> {
    let import = read.map_err(|error| Refusal::of(&error, choices))?;
    match import.report.why_empty() {
        None => Ok(import),
        Some(most) => Err(Refusal::from(message!(
            "reading-all-skipped",
            reason = reason(most.reason()),
            example = example(&most.examples()[0])
        ))),
    }
}

impl From<Message> for Refusal {
    fn from(cause: Message) -> Self {
        let answers = Vec::new();
        Self { cause, answers }
    }
}

impl Refusal {
    pub fn of(error: &ImportError, choices: &Choices) -> Self {
        Self::from(match error {
            ImportError::Ambiguous { doubt, .. } => return Self::asking(doubt, choices),
            ImportError::Io(error) => message!("reading-failed", detail = error.to_string()),
            ImportError::TooLarge { limit, .. } => {
                message!("reading-too-large", megabytes = limit >> 20)
            }
            ImportError::LineTooLong(line) => message!(
                "reading-line-too-long",
                line = *line as usize,
                megabytes = MAX_LINE_BYTES >> 20
            ),
            ImportError::Binary { kind, .. } => message!("reading-binary", kind = *kind),
            ImportError::OtherText(kind) => message!("reading-other-text", kind = *kind),
            ImportError::UnknownEncoding(label) => {
                message!("reading-unknown-encoding", label = label.as_str())
            }
            ImportError::NoSuchColumn { wanted, names, .. } => no_such_column(wanted, names),
            ImportError::Xml { line, flaw, .. } => damaged("KVTML", *line, flaw),
            ImportError::Json(line, flaw) => damaged("JSON", *line, flaw),
            ImportError::Workbook(detail) => {
                message!("reading-damaged-workbook", detail = detail.as_str())
            }
            ImportError::NoWorkbookReader => message!("reading-no-workbook-reader"),
            ImportError::TooManyCells => message!("reading-too-many-cells", most = MAX_CELLS),
            ImportError::NoSuchSeparator(text) => {
                message!("reading-no-such-separator", text = text.as_str())
            }
            _ => message!("reading-empty"),
        })
    }

    fn asking(doubt: &Doubt, choices: &Choices) -> Self {
        let cause = match doubt.question {
            Question::PhraseOrWords => message!("reading-phrase-or-words"),
            Question::PhraseHintOrWords => message!("reading-phrase-hint-or-words"),
            Question::RowOrWords => message!("reading-row-or-words"),
            Question::CountOrPhrase => message!("reading-count-or-phrase"),
            Question::HeaderOrWord => message!("reading-header-or-word"),
            _ => message!("reading-which-column"),
        };
        let answers = doubt.answers.iter();
        Self {
            cause: cause.with("example", example(&doubt.example)),
            answers: answers.map(|&own| answer(own, choices.clone())).collect(),
        }
    }
}

fn answer(answer: lexlock_import::Answer, mut choices: Choices) -> Answer {
    let label = match answer {
        lexlock_import::Answer::Format(format) => {
            choices.format = Some(format.name().into());
            match format {
                Format::Lines => message!("reading-as-lines"),
                Format::Inline => message!("reading-as-inline"),
                Format::Counts => message!("reading-as-counts"),
                Format::Columns => message!("reading-as-columns"),
                _ => message!("reading-as-table"),
            }
        }
        lexlock_import::Answer::Column(number) => {
            choices.column = Some(number.to_string());
            message!("reading-as-column", number = number)
        }
        lexlock_import::Answer::Header(true) => {
            choices.header = Some("yes".into());
            message!("reading-as-header")
        }
        _ => {
            choices.header = Some("no".into());
            message!("reading-as-entry")
        }
    };
    let flag = answer.to_string();
    Answer {
        label,
        flag,
        choices,
    }
}

fn no_such_column(wanted: &str, names: &[String]) -> Message {
    let named = (1..).zip(names).filter(|(_, name)| !name.is_empty());
    let named = named.map(|(number, name)| column_label(number, Some(name)));
    let named: Vec<_> = named.take(8).collect();
    let message = if named.is_empty() {
        message!("reading-no-such-number", count = names.len())
    } else {
        message!("reading-no-such-column", others = all_of(named))
    };
    message.with("wanted", wanted)
}

fn damaged(format: &str, line: u64, flaw: &Flaw) -> Message {
    let message = match flaw {
        Flaw::TooDeep(most) => message!("reading-too-deep", most = *most),
        Flaw::Entities => message!("reading-entities"),
        Flaw::Syntax(detail) => message!("reading-bad-syntax", detail = detail.as_str()),
        _ => message!("reading-ends-early"),
    };
    message.with("format", format).with("line", line as usize)
}
