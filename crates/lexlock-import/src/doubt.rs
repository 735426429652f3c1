//! Files that can be read in more than one way.

use crate::choices::Format;
use crate::skipped::Example;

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
