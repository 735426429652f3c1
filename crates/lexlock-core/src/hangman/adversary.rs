//! An opponent that changes its word to suit itself.

use super::solve::position::{Position, places};
use super::{Solver, View};
use crate::lexicon::Role;
use crate::{Letter, Word};

/// What the adversary has to answer.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Guess<'a> {
    Letter(&'a Letter),
    Word(&'a Word),
}

/// The entry to hold while answering `guess`, or `None` to keep `current`.
pub(crate) fn worst_word(solver: &Solver, view: &View, guess: &Guess, current: &Word) -> Option<u32> {
    let mut position = Position::new(solver.lexicon(), view);
    let mut rows = std::mem::take(&mut position.rows);
    rows.retain(|&row| !position.entry(row).is_withheld());
    match guess {
        Guess::Word(word) if !current.is_spelled_like(word) => return None,
        Guess::Word(word) => {
            let letters = position.letters_of(word).unwrap_or_default();
            rows.retain(|&row| !position.is_spelled(row, &letters));
        }
        Guess::Letter(letter) => {
            let symbol = position.number(letter);
            let answer = |&row: &u32| symbol.map_or(0, |symbol| places(position.spelling(row), symbol));
            rows.sort_by_key(answer);
            rows = rows
                .chunk_by(|a, b| answer(a) == answer(b))
                .rev()
                .max_by_key(|family| family.len())?
                .to_vec();
        }
    }
    rows.iter().map(|&row| position.entry(row)).min_by_key(|entry| entry.role() != Role::Base).map(|e| e.id())
}
