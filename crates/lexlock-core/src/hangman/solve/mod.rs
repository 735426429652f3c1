//! Choosing the letter that wins most often.
//!
//! Words of the list are searched: [`planner`] widens a [`search`] over the [`candidates`].
//! Other words are sampled from a [`spelling`] model, and a [`belief`] weighs the two kinds.
//! A [`phrase`] is solved word by word, and [`book`] rules have a search of their own.

mod advice;
mod belief;
mod book;
pub(super) mod candidates;
mod cover;
mod letter_set;
mod phrase;
mod planner;
pub(super) mod position;
mod rollout;
pub(super) mod search;
mod spelling;
#[cfg(test)]
mod tests;
mod trial;

use std::fmt;
use std::sync::{Arc, OnceLock};

use super::View;
use crate::{Letter, Lexicon};
pub use advice::{Advice, LetterOdds};
use belief::Belief;
use phrase::Phrase;
use planner::{BUDGET, Planner};
use position::{Position, Slot};
use spelling::{Effort, Spelling};
pub use trial::{Policy, Trial, TrialResult};

/// A Hangman player that knows one list, and learns from it how other words are spelled.
///
/// Its answers depend on the list and the view alone. Making one costs nothing: the spelling
/// model is trained when it is first needed.
///
/// ```
/// use std::sync::Arc;
/// use lexlock_core::hangman::{Solver, View};
/// use lexlock_core::{LetterRules, Lexicon};
///
/// let words = ["bat", "cat", "hat", "cab", "cot"];
/// let solver = Solver::new(Arc::new(Lexicon::from_words(words, LetterRules::default())));
/// let advice = solver.advise(&View::parse("_a_", "", Some(2), solver.lexicon())?).unwrap();
/// assert_eq!((advice.candidates(), advice.chance(), advice.is_exact()), (4, 0.75, true));
/// # Ok::<(), lexlock_core::hangman::PatternError>(())
/// ```
pub struct Solver {
    lexicon: Arc<Lexicon>,
    unknown: f64,
    join: Join,
    spelling: OnceLock<Spelling>,
}

/// Runs two jobs, in any order or side by side, and returns when they are done. A job that it
/// leaves out is done afterwards.
pub type Join = fn(&mut (dyn FnMut() + Send), &mut (dyn FnMut() + Send));

fn in_turn(first: &mut (dyn FnMut() + Send), second: &mut (dyn FnMut() + Send)) {
    first();
    second();
}

impl Solver {
    /// A solver that takes the word to be in the list for as long as some word fits.
    pub fn new(lexicon: Arc<Lexicon>) -> Self {
        Self {
            lexicon,
            unknown: 0.0,
            join: in_turn,
            spelling: OnceLock::new(),
        }
    }

    /// Sets the prior chance, from 0 to 1, that the word is outside the list.
    #[must_use]
    pub fn with_unknown(mut self, chance: f64) -> Self {
        self.unknown = if chance > 0.0 { chance.min(1.0) } else { 0.0 };
        self
    }

    /// Lends a second thread, which nearly halves the time to train the spelling model.
    ///
    /// ```
    /// # let solver = lexlock_core::hangman::Solver::new(Default::default());
    /// let solver = solver.with_join(|first, second| {
    ///     std::thread::scope(|scope| {
    ///         scope.spawn(first);
    ///         second();
    ///     })
    /// });
    /// ```
    #[must_use]
    pub fn with_join(self, join: Join) -> Self {
        Self { join, ..self }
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
        if view.is_complete() {
            return None;
        }
        match Phrase::of(self, &position) {
            Some(phrase) => Some(Advice::for_phrase(&position, &phrase)),
            None => Advice::new(self, &self.belief(&position, Effort::Full)),
        }
    }

    /// How many words of the list fit. For a phrase that the list lacks, it is the sum over the
    /// unfinished words.
    pub fn candidates(&self, view: &View) -> usize {
        let fitting = |view: &View| Position::new(&self.lexicon, view).rows.len();
        let position = Position::new(&self.lexicon, view);
        match phrase::open_words(&position) {
            Some(words) => words.into_iter().map(|at| fitting(&view.part(at))).sum(),
            None => position.rows.len(),
        }
    }

    /// The chance to win if `letter`, which has not been tried, is tried now.
    pub(crate) fn chance_with(&self, view: &View, letter: &Letter) -> f64 {
        let position = Position::new(&self.lexicon, view);
        let symbol = position.number(letter).unwrap_or(Slot::FOREIGN);
        if let Some(phrase) = Phrase::of(self, &position) {
            return phrase.plan(Some(symbol)).chance;
        }
        let belief = self.belief(&position, Effort::Full);
        let planned = belief.is_mostly_listed().then(|| {
            let candidates = position.candidates();
            let symbols = [symbol]
                .into_iter()
                .chain(belief.symbols.iter().copied().filter(|&s| s != symbol));
            let symbols: Vec<u16> = symbols.filter(|&s| s != Slot::FOREIGN).collect();
            Planner::new(&candidates, &symbols, view.lives)
                .starting_with(symbol, BUDGET)
                .chance
        });
        self.chance(&belief, letter, planned)
    }

    fn choose(&self, position: &Position) -> Option<Letter> {
        if position.view.is_complete() {
            return None;
        }
        if let Some(phrase) = Phrase::of(self, position) {
            return Some(position.letter(phrase.best()).clone());
        }
        let belief = self.belief(position, Effort::Full);
        let Some(likeliest) = belief.likely_letter() else {
            return position.spare_letter();
        };
        // A search cannot better a sure win or a free letter.
        let is_plain = position.rows.len() <= position.view.lives
            || position
                .rows
                .iter()
                .all(|&row| position.spelling(row).contains(&likeliest));
        let symbol = if is_plain || !belief.is_mostly_listed() {
            likeliest
        } else {
            Planner::new(&position.candidates(), &belief.symbols, position.view.lives)
                .best(likeliest)
                .symbol
        };
        Some(position.letter(symbol).clone())
    }

    fn belief<'a>(&self, position: &'a Position<'a>, effort: Effort) -> Belief<'a> {
        if self.unknown == 0.0 && !position.rows.is_empty() {
            return Belief::new(position, 1.0, Vec::new());
        }
        let spelling = self
            .spelling
            .get_or_init(|| Spelling::new(&self.lexicon, self.join));
        let odds_of_listed = if self.unknown == 0.0 {
            0.0
        } else {
            (1.0 - self.unknown) / self.unknown.max(1e-99)
        };
        Belief::new(
            position,
            odds_of_listed * spelling.per_weight(),
            spelling.imagine(position, effort),
        )
    }

    /// The chance to win after `first`, given what a search of the list's candidates found.
    fn chance(&self, belief: &Belief, first: &Letter, planned: Option<f64>) -> f64 {
        match planned {
            Some(chance) if belief.imagined.is_empty() => chance,
            Some(chance) => {
                let unlisted = rollout::chance(self, belief, belief.unlisted_words(), first);
                belief.listed * chance + (1.0 - belief.listed) * unlisted
            }
            None => rollout::chance(self, belief, belief.words(), first),
        }
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("words", &self.lexicon.len())
            .field("unknown", &self.unknown)
            .finish()
    }
}
