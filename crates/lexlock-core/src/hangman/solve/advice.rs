//! What the solver says about a position.

use crate::Letter;

/// The best letter, with the figures behind it.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub(super) chance: f64,
    pub(super) is_exact: bool,
    pub(super) candidates: usize,
    /// Never empty.
    pub(super) letters: Vec<LetterOdds>,
    pub(super) words: Vec<(String, f64)>,
}

impl Advice {
    /// The letter to try.
    pub fn best(&self) -> &Letter {
        &self.letters[0].letter
    }

    /// The chance to win with the lives left, starting with [`Self::best`].
    pub fn chance(&self) -> f64 {
        self.chance
    }

    /// Whether it is proved that no way of choosing letters wins more often than [`Self::chance`].
    pub fn is_exact(&self) -> bool {
        self.is_exact
    }

    /// How many words of the list fit.
    pub fn candidates(&self) -> usize {
        self.candidates
    }

    /// The best few letters, best first.
    pub fn letters(&self) -> &[LetterOdds] {
        &self.letters
    }

    /// Up to ten of the likeliest words, each with its probability. Withheld words are left out.
    pub fn words(&self) -> &[(String, f64)] {
        &self.words
    }
}

/// How good one letter is.
#[derive(Clone, Debug, PartialEq)]
pub struct LetterOdds {
    pub(super) letter: Letter,
    pub(super) in_word: f64,
    pub(super) chance: Option<f64>,
}

impl LetterOdds {
    /// The letter.
    pub fn letter(&self) -> &Letter {
        &self.letter
    }

    /// The probability that the word has it.
    pub fn in_word(&self) -> f64 {
        self.in_word
    }

    /// The chance to win if it is tried now, where the solver worked that out.
    pub fn chance(&self) -> Option<f64> {
        self.chance
    }
}
