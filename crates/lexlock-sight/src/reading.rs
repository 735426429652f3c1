//! What a picture was found to say.

use std::fmt;

/// What a terminal shows.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "typescript",
    derive(tsify::Tsify),
    tsify(type_prefix = "Seen")
)]
pub struct Reading {
    /// The words, in the order of the dump. All have one length, and no two are the same.
    pub words: Vec<Word>,
    /// The guesses in the log, oldest first.
    pub clues: Vec<Clue>,
    /// The tries left. Where they cannot be seen, there is a [`Doubt::Tries`].
    pub tries: Option<usize>,
    /// The tries that the player began with, as far as the screen tells.
    pub full_tries: usize,
    /// Whether the log shows that a trick has restored the tries.
    pub was_restored: bool,
    /// Where the terminal's text lies.
    pub outline: Outline,
    /// The bracket tricks, in the order of the dump. A used one looks like any other.
    pub tricks: Vec<Trick>,
    /// Everything that the player should check.
    pub doubts: Vec<Doubt>,
}

/// A word in the dump.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "typescript",
    derive(tsify::Tsify),
    tsify(type_prefix = "Seen")
)]
pub struct Word {
    /// The word, in capitals.
    pub text: String,
    /// One outline for each row that the word lies on.
    pub outlines: Vec<Outline>,
}

/// A guess, and the game's answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "typescript",
    derive(tsify::Tsify),
    tsify(type_prefix = "Seen")
)]
pub struct Clue {
    /// The guess, in capitals. It is not among the words if a trick has since removed it.
    pub word: String,
    /// How many of its letters are in the right place.
    pub likeness: usize,
}

/// A pair of brackets on one row, with no letter between.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "typescript",
    derive(tsify::Tsify),
    tsify(type_prefix = "Seen")
)]
pub struct Trick {
    /// The address of its row, like `0xF5C0`.
    pub address: String,
    /// Its characters, from the opener to the closer.
    pub text: String,
    /// Where it lies.
    pub outline: Outline,
    /// Whether both brackets were clear. An unclear trick is no [`Doubt`]: it changes no advice.
    pub is_clear: bool,
}

/// A box around some text, slanted as the text is.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "typescript",
    derive(tsify::Tsify),
    tsify(type_prefix = "Seen")
)]
pub struct Outline {
    /// `[x, y]` in pixels from the picture's top left, clockwise from the text's own top left.
    pub corners: [[f32; 2]; 4],
}

/// Something that may have been read wrongly.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "typescript",
    derive(tsify::Tsify),
    tsify(type_prefix = "Seen")
)]
pub enum Doubt {
    /// One of the words may be something else.
    Word {
        /// The word as it was read.
        word: String,
        /// Its next best reading, or none if the doubt is whether it is a word at all.
        alternative: Option<String>,
    },
    /// A stretch of the dump may hold a word that is not among the words.
    MissedWord {
        /// The best guess at it.
        guess: String,
        /// Where it lies.
        outlines: Vec<Outline>,
    },
    /// The words may be longer or shorter than they were read.
    WordLength,
    /// Part of the dump is hidden or outside the picture.
    CutOff,
    /// One of the clues may be something else.
    Clue {
        /// The clue as it was read.
        clue: Clue,
        /// Its next best reading, or none if the doubt is that its word is not in the dump.
        alternative: Option<Clue>,
    },
    /// A line of the log was not understood, or belongs to a clue that is not all there.
    LogLine {
        /// The best guess at its characters.
        text: String,
    },
    /// More tries are spent than the log has clues.
    MissingClues,
    /// No word fits all the clues.
    Contradiction,
    /// The tries left are unclear, or not in the picture.
    Tries,
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.word, self.likeness)
    }
}

impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Word { word, alternative } => match alternative {
                Some(other) => write!(f, "{word} may be {other}"),
                None => write!(f, "{word} may not be a word"),
            },
            Self::MissedWord { guess, .. } => write!(f, "a word like {guess} may be missing"),
            Self::WordLength => write!(f, "the length of the words is unclear"),
            Self::CutOff => write!(f, "part of the screen is hidden or cut off"),
            Self::Clue { clue, alternative } => match alternative {
                Some(other) => write!(f, "the clue {clue} may be {other}"),
                None => write!(f, "the word of the clue {clue} is not on the screen"),
            },
            Self::LogLine { text } => write!(f, "the line \"{text}\" was not understood"),
            Self::MissingClues => write!(f, "more tries are spent than the log shows"),
            Self::Contradiction => write!(f, "no word fits all the clues"),
            Self::Tries => write!(f, "the number of tries left is unclear"),
        }
    }
}

/// The picture has no hacking screen in it, or none that can be made out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no terminal was found in the picture")]
pub struct NoTerminal;
