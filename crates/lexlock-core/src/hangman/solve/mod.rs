//! Choosing the letter that wins most often.

mod advice;
pub(super) mod position;
mod trial;

use std::cmp::Reverse;
use std::sync::Arc;

use super::View;
use crate::{Letter, Lexicon};
pub use advice::{Advice, LetterOdds};
use position::{Position, places};
pub use trial::{Policy, Trial, TrialResult};

/// A Hangman player that knows one list.
#[derive(Debug)]
pub struct Solver {
    lexicon: Arc<Lexicon>,
    unknown: f64,
}

impl Solver {
    /// A solver that takes the word to be in the list.
    pub fn new(lexicon: Arc<Lexicon>) -> Self {
        Self { lexicon, unknown: 0.0 }
    }

    /// Sets the prior chance, from 0 to 1, that the word is outside the list.
    #[must_use]
    pub fn with_unknown(mut self, chance: f64) -> Self {
        self.unknown = if chance > 0.0 { chance.min(1.0) } else { 0.0 };
        self
    }

    /// The list that it knows.
    pub fn lexicon(&self) -> &Lexicon {
        &self.lexicon
    }

    /// The letter to try; `None` if the word is complete or no letter is left.
    pub fn best(&self, view: &View) -> Option<Letter> {
        self.choose(&Position::new(&self.lexicon, view))
    }

    /// The same letter as [`Self::best`], with figures.
    pub fn advise(&self, view: &View) -> Option<Advice> {
        let position = Position::new(&self.lexicon, view);
        let letter = self.choose(&position)?;
        let total = position.total_weight().max(1) as f64;
        let chance = self.chance_with(view, &letter);
        let in_word =
            position.tally(|row| position.weight(row))[usize::from(position.number(&letter)?)] as f64 / total;
        let mut words: Vec<_> =
            position.rows.iter().map(|&row| position.entry(row)).filter(|e| !e.is_withheld()).collect();
        words.sort_by_key(|entry| Reverse(entry.weight()));
        Some(Advice {
            chance,
            is_exact: position.rows.len() == 1 && self.unknown == 0.0,
            candidates: position.rows.len(),
            letters: vec![LetterOdds { letter, in_word, chance: Some(chance) }],
            words: words.iter().take(10).map(|e| (e.text().into(), f64::from(e.weight()) / total)).collect(),
        })
    }

    /// How many words of the list fit.
    pub fn candidates(&self, view: &View) -> usize {
        Position::new(&self.lexicon, view).rows.len()
    }

    /// The chance to win if `letter` is tried now.
    pub(crate) fn chance_with(&self, view: &View, letter: &Letter) -> f64 {
        let mut position = Position::new(&self.lexicon, view);
        let total = position.total_weight().max(1) as f64;
        greedy_wins(&mut position, view.lives, Some(letter)) as f64 / total
    }

    fn choose(&self, position: &Position) -> Option<Letter> {
        let symbol = position.most_frequent().filter(|_| !position.view.is_complete())?;
        Some(position.letter(symbol).clone())
    }
}

/// The weight that most-frequent letters find, after `first`.
fn greedy_wins(position: &mut Position, lives: usize, first: Option<&Letter>) -> u64 {
    if lives == 0 || position.rows.is_empty() {
        return 0;
    }
    let symbol = match first {
        Some(letter) => position.number(letter),
        None if position.rows.len() <= lives => return position.total_weight(),
        None => match position.most_frequent() {
            Some(symbol) if position.tally(|_| 1)[usize::from(symbol)] > 0 => Some(symbol),
            _ => return position.total_weight(),
        },
    };
    let Some(symbol) = symbol else { return greedy_wins(position, lives - 1, None) };
    let mut answers: Vec<_> =
        position.rows.iter().map(|&row| (places(position.spelling(row), symbol), row)).collect();
    answers.sort_unstable();
    let was_open = std::mem::replace(&mut position.is_open[usize::from(symbol)], false);
    let mut wins = 0;
    for family in answers.chunk_by(|a, b| a.0 == b.0) {
        position.rows = family.iter().map(|&(_, row)| row).collect();
        wins += greedy_wins(position, lives - usize::from(family[0].0 == 0), None);
    }
    position.is_open[usize::from(symbol)] = was_open;
    wins
}
