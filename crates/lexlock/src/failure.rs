//! Every way that a command can fail gets its wording and exit status here.

use std::fmt::{self, Display};
use std::io;
use std::process::ExitCode;

use lexlock_core::hack::{BoardError, Contradiction, DealError, HelperError};
use lexlock_core::hangman::{PatternError, PuzzleError};
use lexlock_core::{CodeError, LanguageError};

use crate::console::note;

pub type Result<T = ()> = std::result::Result<T, Failure>;

#[derive(Debug)]
pub enum Failure {
    /// Exit 1: the request made sense, but has no answer.
    NoAnswer(String),
    /// Exit 2: wrong usage or unreadable input.
    Usage(String),
    /// Exit 0: whoever was reading the output has gone.
    ClosedPipe,
}

impl Failure {
    pub fn usage(message: impl Display) -> Self {
        Self::Usage(message.to_string())
    }

    pub fn no_answer(message: impl Display) -> Self {
        Self::NoAnswer(message.to_string())
    }

    pub fn report(self) -> ExitCode {
        let status = match self {
            Self::ClosedPipe => return ExitCode::SUCCESS,
            Self::NoAnswer(_) => 1,
            Self::Usage(_) => 2,
        };
        note(format_args!("lexlock: {self}"));
        ExitCode::from(status)
    }
}

impl Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoAnswer(message) | Self::Usage(message) => f.write_str(message),
            Self::ClosedPipe => f.write_str("the output was closed"),
        }
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Usage(format!("input or output failed: {error}")),
        }
    }
}

impl From<BoardError> for Failure {
    fn from(error: BoardError) -> Self {
        match error {
            BoardError::SameLetters(..) => Self::Usage(format!("{error}; add --keep-accents")),
            _ => Self::usage(error),
        }
    }
}

impl From<HelperError> for Failure {
    fn from(error: HelperError) -> Self {
        match error {
            HelperError::Board(error) => error.into(),
            _ => Self::usage(error),
        }
    }
}

impl From<DealError> for Failure {
    fn from(error: DealError) -> Self {
        match error {
            DealError::NoFairBoard => {
                Self::NoAnswer(format!("{error}; --unfair deals one that may be lost"))
            }
            DealError::Overlap(..) | DealError::TooFewWords(_) => Self::no_answer(error),
            _ => Self::usage(error),
        }
    }
}

impl From<PuzzleError> for Failure {
    fn from(error: PuzzleError) -> Self {
        if matches!(error, PuzzleError::NoWords(_)) {
            Self::no_answer(error)
        } else {
            Self::usage(error)
        }
    }
}

impl From<PatternError> for Failure {
    fn from(error: PatternError) -> Self {
        match error {
            PatternError::Contradiction(_) | PatternError::Finished | PatternError::NoLives => {
                Self::no_answer(error)
            }
            _ => Self::usage(error),
        }
    }
}

impl From<Contradiction> for Failure {
    fn from(error: Contradiction) -> Self {
        Self::no_answer(error)
    }
}

impl From<CodeError> for Failure {
    fn from(error: CodeError) -> Self {
        Self::usage(error)
    }
}

impl From<LanguageError> for Failure {
    fn from(error: LanguageError) -> Self {
        Self::usage(error)
    }
}
