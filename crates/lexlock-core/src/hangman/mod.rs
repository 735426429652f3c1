//! Hangman: find the word a letter at a time.

mod adversary;
mod solve;
mod view;

pub use solve::{Advice, LetterOdds, Policy, Solver, Trial, TrialResult};
pub use view::View;
