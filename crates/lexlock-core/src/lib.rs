//! Rules, dealers and solvers for Hack and Hangman.

pub mod hangman;
mod letter;
mod lexicon;
mod rng;
pub mod text;
mod word;

pub use letter::{LanguageError, Letter, LetterRules};
pub use lexicon::{Entry, Lexicon, LexiconBuilder, ListError};
pub use rng::Rng;
pub use word::{Cell, Word, WordError};
