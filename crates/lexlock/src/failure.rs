//! Every way that a command can fail gets its exit status here.

use std::fmt::{self, Display};
use std::io;

use lexlock_play::{Message, Problem, ProblemKind, message};

use crate::wording::worded;

pub type Result<T = ()> = std::result::Result<T, Failure>;

#[derive(Debug)]
pub enum Failure {
    Problem(Problem),
    /// Whoever was reading the output has gone, which is no fault.
    ClosedPipe,
}

impl Failure {
    /// Wrong usage or unreadable input.
    pub fn usage(message: Message) -> Self {
        Problem::invalid(message).into()
    }

    /// The request made sense, but has no answer.
    pub fn no_answer(message: Message) -> Self {
        Problem::no_answer(message).into()
    }

    pub fn exit_status(&self) -> u8 {
        match self {
            Self::ClosedPipe => 0,
            Self::Problem(problem) if problem.kind == ProblemKind::NoAnswer => 1,
            Self::Problem(_) => 2,
        }
    }
}

impl Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Problem(problem) => f.write_str(&worded(&problem.message)),
            Self::ClosedPipe => Ok(()),
        }
    }
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        Self::Problem(problem)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::usage(message!("io-failed", cause = error.to_string())),
        }
    }
}
