//! Hangman: find the word a letter at a time.

mod view;

pub use view::View;
