//! The clue that a player can ask for.

use super::Game;
use crate::Status;
use crate::hangman::mask::{hide_secret, mask};

impl Game {
    /// The puzzle's hint as it was written, with a blank for the whole secret. Without a hint, it
    /// is a definition with the word and its stem masked. It marks the game as hinted.
    ///
    /// `define` gives a word's base form and definition. An adversary has no word to describe.
    pub fn describe(
        &mut self,
        define: impl FnOnce(&str) -> Option<(String, String)>,
    ) -> Option<String> {
        let clue = self.clue(define)?;
        self.hints += 1;
        Some(clue)
    }

    /// Whether [`Self::describe`] has a clue to give. Asking does not count as a hint.
    pub fn has_clue(&self, define: impl FnOnce(&str) -> Option<(String, String)>) -> bool {
        self.clue(define).is_some()
    }

    fn clue(&self, define: impl FnOnce(&str) -> Option<(String, String)>) -> Option<String> {
        if self.puzzle.has_adversary() || self.status() != Status::Playing {
            return None;
        }
        let word = self.held.word();
        let clue = match self.held.hint() {
            Some(hint) => hide_secret(hint, word, self.held.reading()),
            None => {
                let (base, text) = define(&word.lower())?;
                mask(&text, &format!("{word} {base}"), word.rules())
            }
        };
        let says_something = |c: char| c != '_' && !c.is_ascii_punctuation() && !c.is_whitespace();
        clue.contains(says_something).then_some(clue)
    }
}
