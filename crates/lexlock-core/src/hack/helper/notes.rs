//! Everything that one step of undo brings back, and the changes that put a slip right.

use crate::hack::board::is_one_slip_from;
use crate::hack::{Board, Clue, Doubt, TRIES, View};

#[derive(Clone, Debug)]
pub(super) struct Notes {
    pub(super) view: View,
    pub(super) full_tries: usize,
    pub(super) was_restored: bool,
    pub(super) doubts: Vec<Doubt>,
}

impl Notes {
    pub(super) fn new(board: Board) -> Self {
        Self {
            view: View::new(board, TRIES),
            full_tries: TRIES,
            was_restored: false,
            doubts: Vec::new(),
        }
    }

    /// Whether a word has a clue, or was tried on a screen whose likeness could not be read.
    pub(super) fn was_tried(&self, word: usize) -> bool {
        let lacks_likeness = |doubt: &Doubt| matches!(doubt, Doubt::NoLikeness(_));
        self.view.was_guessed(word)
            || self
                .doubts
                .iter()
                .any(|doubt| lacks_likeness(doubt) && is_about(doubt, word, &self.view.board))
    }

    /// Drops those doubts about a word that are of some kinds.
    pub(super) fn settle(&mut self, word: usize, is_settled: impl Fn(&Doubt) -> bool) {
        let board = &self.view.board;
        self.doubts
            .retain(|doubt| !(is_settled(doubt) && is_about(doubt, word, board)));
    }

    /// Gives a word that was tried another likeness, or its first.
    pub(super) fn correct(&mut self, clue: Clue) {
        if !self.view.was_guessed(clue.word) {
            self.view.clues.push(clue);
        }
        for known in &mut self.view.clues {
            if known.word == clue.word {
                known.likeness = clue.likeness;
            }
        }
        self.settle(clue.word, is_about_a_guess);
    }

    /// Moves to another board, where `places` has the new index of each word that lives on.
    pub(super) fn move_to(&mut self, board: Board, places: &[Option<usize>]) {
        let view = &mut self.view;
        let moved = |clue: &Clue| {
            let word = places[clue.word].filter(|_| clue.likeness <= board.length())?;
            Some(Clue { word, ..*clue })
        };
        view.clues = view.clues.iter().filter_map(moved).collect();
        let mut duds = Vec::new();
        for dud in view.duds.iter().filter_map(|&dud| places[dud]) {
            if !duds.contains(&dud) {
                duds.push(dud);
            }
        }
        view.duds = duds;
        self.doubts.retain(|doubt| !is_found(doubt, &board));
        self.doubts.retain_mut(|doubt| {
            let old = doubt.word().and_then(|word| view.board.find(word).ok());
            let Some(old) = old else {
                return true;
            };
            let Some(new) = places[old].map(|place| &board.words()[place]) else {
                return false;
            };
            // A likeness is still missing or unclear after its word is spelled right.
            if let Doubt::NoLikeness(word)
            | Doubt::UnclearClue {
                clue: (word, _), ..
            } = doubt
            {
                *word = new.to_string();
                return true;
            }
            *new == view.board.words()[old]
        });
        view.board = board;
    }

    /// Where each word is on another board: itself, or the one new word that it is a slip from.
    pub(super) fn places_on(&self, board: &Board) -> Vec<Option<usize>> {
        let old = &self.view.board;
        let kept: Vec<_> = old
            .words()
            .iter()
            .map(|word| board.find(word.as_str()).ok())
            .collect();
        let added: Vec<_> = (0..board.words().len())
            .filter(|&word| !kept.contains(&Some(word)))
            .collect();
        let mended = |word: usize| {
            let is_near =
                |&&new: &&usize| is_one_slip_from(&old.words()[word], &board.words()[new]);
            let mut near = added.iter().filter(is_near);
            near.next().filter(|_| near.next().is_none()).copied()
        };
        (0..kept.len())
            .map(|word| kept[word].or_else(|| mended(word)))
            .collect()
    }
}

/// Whether a word that may have been missed is on a board.
fn is_found(doubt: &Doubt, board: &Board) -> bool {
    matches!(doubt, Doubt::MissedWord(word) if board.find(word).is_ok())
}

fn is_about(doubt: &Doubt, word: usize, board: &Board) -> bool {
    doubt
        .word()
        .is_some_and(|text| board.find(text) == Ok(word))
}

pub(super) fn is_about_a_guess(doubt: &Doubt) -> bool {
    matches!(
        doubt,
        Doubt::MisreadGuess { .. }
            | Doubt::UnknownGuess(_)
            | Doubt::NoLikeness(_)
            | Doubt::UnclearClue { .. }
    )
}
