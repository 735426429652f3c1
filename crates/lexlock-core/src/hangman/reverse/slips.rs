//! Checking a person's answers against the word that they had in mind.

use std::fmt;

use super::Reverse;
use crate::hangman::Guess;
use crate::text::{counted, excerpt};
use crate::{Letter, Lexicon, Word, WordError};

/// An answer that does not fit the word. Displayed, it is a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Slip {
    /// The word has another length.
    Length {
        /// The word.
        word: Word,
        /// The positions that it was said to have.
        said: usize,
    },
    /// A whole word got the wrong answer.
    Word {
        /// The computer's guess.
        guess: Word,
        /// Whether it was said to be the word.
        said_yes: bool,
    },
    /// A letter was put in the wrong slots, which count from 0.
    Letter {
        /// The computer's guess.
        letter: Letter,
        /// Where it was said to be.
        said: Vec<usize>,
        /// Where it is.
        truth: Vec<usize>,
    },
}

impl Reverse {
    /// The answers that do not fit the word that the person had in mind.
    pub fn check(&self, text: &str) -> Result<Vec<Slip>, WordError> {
        let word = Word::new(text, self.rules)?;
        let length = self.start.slots.len();
        if word.cells().len() != length {
            return Ok(vec![Slip::Length { word, said: length }]);
        }
        let slip = |(guess, said): &(Guess, Vec<usize>)| match guess {
            Guess::Word(guess) => {
                let said_yes = !said.is_empty();
                (guess.is_spelled_like(&word) != said_yes).then(|| Slip::Word {
                    guess: guess.clone(),
                    said_yes,
                })
            }
            Guess::Letter(letter) => {
                let truth: Vec<_> = (0..length)
                    .filter(|&at| word.cells()[at].letter() == Some(letter))
                    .collect();
                (truth != *said).then(|| Slip::Letter {
                    letter: letter.clone(),
                    said: said.clone(),
                    truth,
                })
            }
        };
        Ok(self.answers.iter().filter_map(slip).collect())
    }

    /// Like [`Self::check`], but a word that has a reading in the list is checked by that reading.
    pub fn check_in(&self, text: &str, lexicon: &Lexicon) -> Result<Vec<Slip>, WordError> {
        let word = Word::new(text, self.rules)?;
        let entry = lexicon
            .entries()
            .find(|entry| entry.text() == word.as_str());
        self.check(entry.map_or(text, |entry| entry.spelling()))
    }

    /// [`Self::check`], as sentences.
    pub fn slips(&self, text: &str) -> Result<Vec<String>, WordError> {
        Ok(self.check(text)?.iter().map(Slip::to_string).collect())
    }
}

impl fmt::Display for Slip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Length { word, said } => {
                let has = counted(word.cells().len(), "position", "positions");
                write!(
                    f,
                    "'{}' has {has}, but you said {said}.",
                    excerpt(word.as_str())
                )
            }
            Self::Word { guess, said_yes } => {
                let said = if *said_yes { "yes" } else { "no" };
                write!(f, "You said {said} to '{}'.", guess.lower())
            }
            Self::Letter {
                letter,
                said,
                truth,
            } => write!(
                f,
                "You said '{letter}' is {}, but it is {}.",
                places(said),
                places(truth)
            ),
        }
    }
}

fn places(slots: &[usize]) -> String {
    let numbers: Vec<_> = slots.iter().map(|at| (at + 1).to_string()).collect();
    if slots.is_empty() {
        "not in the word".into()
    } else {
        format!("at {}", numbers.join(" and "))
    }
}
