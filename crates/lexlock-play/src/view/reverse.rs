//! The game in which the computer guesses, laid out for drawing.

use lexlock_core::hangman::{Guess, Reverse};
use serde::Serialize;

use super::{Slots, slots};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ReverseView {
    #[cfg_attr(feature = "typescript", tsify(type = "(string | undefined)[]"))]
    pub slots: Slots,
    pub wrong: Vec<String>,
    pub lives: usize,
    pub full_lives: usize,
    pub gallows: usize,
    /// How many answers there are to undo.
    pub answered: usize,
    pub question: Option<Question>,
    /// Once the computer has found a reading, the Chinese words that have it.
    pub characters: Vec<String>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Question {
    /// Where is this letter?
    Letter(String),
    /// Is this the word?
    Word(String),
}

impl ReverseView {
    pub(crate) fn of(game: &Reverse, question: Option<&Guess>, characters: &[String]) -> Self {
        let view = game.view();
        Self {
            slots: slots(view.slots()),
            wrong: view.wrong().iter().map(ToString::to_string).collect(),
            lives: view.lives(),
            full_lives: game.full_lives(),
            gallows: game.gallows(),
            answered: game.answered(),
            characters: characters.into(),
            question: question.map(|guess| match guess {
                Guess::Letter(letter) => Question::Letter(letter.to_string()),
                word => Question::Word(word.to_string()),
            }),
        }
    }

    pub fn blanks(&self) -> Vec<usize> {
        (0..self.slots.len())
            .filter(|&at| self.slots[at].is_none())
            .collect()
    }
}
