//! What may have been misread in the text or picture that a solver's notes began with.

use std::fmt;

/// Something in pasted text or a picture that may have been misread. Displayed, it is a sentence.
///
/// While there is one, the advice may be for another board than the player's.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Doubt {
    /// The rows do not follow on after this address, as when a line was not copied.
    Gap(String),
    /// Runs of letters were left out, since they are not as long as the words.
    Strays {
        /// The runs.
        text: String,
        /// The length of the words.
        length: usize,
    },
    /// The dump has this many rows, which do not make two whole columns.
    PartOfDump(usize),
    /// The row at this address has lost or gained characters enough to hide a word.
    DamagedRow(String),
    /// A word of the dump was not written as one, and was mended.
    Misread {
        /// What the text has.
        seen: String,
        /// The word that it was taken for.
        word: String,
    },
    /// This word is in the dump twice, so one of the two is likely another word.
    Repeated(String),
    /// A guess in the log is not in the dump, but a word that is nearly the same is.
    MisreadGuess {
        /// What the log has.
        seen: String,
        /// The word that it was taken for.
        word: String,
    },
    /// This word is in the log and not in the dump. If it has a likeness, it was added.
    UnknownGuess(String),
    /// This word was tried, and its likeness could not be read.
    NoLikeness(String),
    /// This line of the log was not understood, or only in part.
    UnreadLine(String),
    /// The header's tries were not legible, and were taken to be this many.
    Tries(usize),
    /// These remarks beside typed words were left out.
    Remarks(String),
    /// A word in a picture is not clear.
    UnclearWord {
        /// The word as it was read.
        word: String,
        /// Its next best reading, or none if it may be no word at all.
        other: Option<String>,
    },
    /// A picture may hold a word like this, which was left out.
    MissedWord(String),
    /// The words in a picture may be longer or shorter than they were read.
    WordLength,
    /// Part of the dump is hidden, or outside the picture.
    CutOff,
    /// A guess in a picture's log, or its likeness, is not clear.
    UnclearClue {
        /// The word and likeness as they were read.
        clue: (String, usize),
        /// Their next best reading.
        other: (String, usize),
    },
    /// More tries are spent than a picture's log has clues.
    MissingClues,
}

impl Doubt {
    /// Whether it is about which words there are, so that a checked list of them settles it.
    pub(super) fn is_about_words(&self) -> bool {
        matches!(
            self,
            Self::Gap(_)
                | Self::Strays { .. }
                | Self::PartOfDump(_)
                | Self::DamagedRow(_)
                | Self::Misread { .. }
                | Self::Repeated(_)
                | Self::Remarks(_)
                | Self::UnclearWord { .. }
                | Self::MissedWord(_)
                | Self::WordLength
                | Self::CutOff
        )
    }

    /// The word that the player should check, if it is about one.
    pub fn word(&self) -> Option<&str> {
        match self {
            Self::Misread { word, .. }
            | Self::MisreadGuess { word, .. }
            | Self::Repeated(word)
            | Self::UnknownGuess(word)
            | Self::UnclearWord { word, .. }
            | Self::UnclearClue {
                clue: (word, _), ..
            }
            | Self::NoLikeness(word) => Some(word),
            _ => None,
        }
    }
}

impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Gap(row) => write!(
                f,
                "The addresses jump after {row}, so rows and their words may be missing."
            ),
            Self::Strays { text, length } => write!(
                f,
                "Left out {text}: the words have {length} letters, so it may be a typo."
            ),
            Self::PartOfDump(rows) => write!(
                f,
                "The rows ({rows}) do not make two whole columns, so words may be missing."
            ),
            Self::DamagedRow(row) => write!(
                f,
                "The row at {row} is not 12 characters long, so a word may be missing."
            ),
            Self::Misread { seen, word } => write!(f, "Took {seen} for {word}."),
            Self::Repeated(word) => write!(f, "{word} is there twice, so one may be misread."),
            Self::MisreadGuess { seen, word } => write!(f, "Took {seen} in the log for {word}."),
            Self::UnknownGuess(word) => write!(f, "{word} is in the log but not in the dump."),
            Self::NoLikeness(word) => write!(f, "The likeness of {word} could not be read."),
            Self::UnreadLine(line) => write!(f, "The line '{line}' was not understood."),
            Self::Tries(tries) => write!(f, "The tries left are not clear; took them for {tries}."),
            Self::Remarks(text) => write!(f, "Left out the remarks '{text}'."),
            Self::UnclearWord { word, other } => match other {
                Some(other) => write!(f, "{word} may be {other}."),
                None => write!(f, "{word} may not be a word."),
            },
            Self::MissedWord(word) => write!(f, "A word like {word} may be missing."),
            Self::WordLength => write!(f, "The length of the words is not clear."),
            Self::CutOff => write!(f, "Part of the screen is hidden or cut off."),
            Self::UnclearClue { clue, other } => write!(
                f,
                "The clue {}={} may be {}={}.",
                clue.0, clue.1, other.0, other.1
            ),
            Self::MissingClues => write!(f, "More tries are spent than the log shows."),
        }
    }
}
