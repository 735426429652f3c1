//! What the player knows.

use std::fmt;

use super::Board;

use crate::sort;

/// A word that was tried, and the likeness that the terminal gave for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clue {
    /// The word's index on the board.
    pub word: usize,
    /// How many of its positions match the password.
    pub likeness: usize,
}

/// A Hack position as the player sees it. It holds no password, so the solver cannot cheat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub(super) board: Board,
    pub(super) clues: Vec<Clue>,
    pub(super) duds: Vec<usize>,
    pub(super) tries: usize,
}

impl View {
    pub(super) fn new(board: Board, tries: usize) -> Self {
        Self {
            board,
            clues: Vec::new(),
            duds: Vec::new(),
            tries,
        }
    }

    /// The words on the screen.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The guesses so far, in order.
    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    /// The words that bracket tricks have removed.
    pub fn duds(&self) -> &[usize] {
        &self.duds
    }

    /// The tries that are left.
    pub fn tries(&self) -> usize {
        self.tries
    }

    /// The words that fit every clue, in the board's order.
    pub fn candidates(&self) -> Vec<usize> {
        self.fitting(|_| true)
    }

    pub(super) fn was_guessed(&self, word: usize) -> bool {
        self.clues.iter().any(|clue| clue.word == word)
    }

    /// The words still worth choosing: not removed, and not already shown to be wrong.
    pub(super) fn guessable(&self) -> Vec<usize> {
        let was_wrong = |word| {
            self.clues
                .iter()
                .any(|c| c.word == word && c.likeness != self.board.length())
        };
        (0..self.board.words().len())
            .filter(|&word| !self.duds.contains(&word) && !was_wrong(word))
            .collect()
    }

    fn fits(&self, word: usize, clue: &Clue) -> bool {
        self.board.likeness(clue.word, word) == clue.likeness
    }

    fn fitting(&self, counts: impl Fn(&Clue) -> bool) -> Vec<usize> {
        let fits = |word| {
            self.clues
                .iter()
                .all(|clue| !counts(clue) || self.fits(word, clue))
        };
        (0..self.board.words().len())
            .filter(|&word| fits(word) && !self.duds.contains(&word))
            .collect()
    }

    /// The smallest sets of clues to drop are those that some word breaks, and breaks no others.
    pub(super) fn contradiction(&self) -> Contradiction {
        let broken_by = |&word: &usize| {
            let mut broken: Vec<Clue> = Vec::new();
            for clue in self.clues.iter().filter(|clue| !self.fits(word, clue)) {
                if !broken.contains(clue) {
                    broken.push(*clue);
                }
            }
            broken
        };
        // A word that was tried and denied is not the password, whatever its likeness was.
        let possible = self.guessable();
        let sets: Vec<_> = possible.iter().map(broken_by).collect();
        let fewest = sets.iter().map(Vec::len).min();
        let mut suspects: Vec<(Vec<Clue>, Vec<usize>)> = Vec::new();
        for (set, word) in sets
            .into_iter()
            .zip(possible)
            .filter(|(set, _)| Some(set.len()) == fewest)
        {
            match suspects.iter_mut().find(|(other, _)| *other == set) {
                Some((_, words)) => words.push(word),
                None => suspects.push((set, vec![word])),
            }
        }
        sort::by_key(&mut suspects, |(set, _)| {
            self.clues.iter().position(|clue| Some(clue) == set.first())
        });
        let fitting_duds = self
            .duds
            .iter()
            .copied()
            .filter(|dud| broken_by(dud).is_empty())
            .collect();
        Contradiction {
            board: self.board.clone(),
            suspects,
            fitting_duds,
        }
    }
}

/// No word fits every clue. Its message names the clues to check.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Contradiction {
    board: Board,
    suspects: Vec<(Vec<Clue>, Vec<usize>)>,
    fitting_duds: Vec<usize>,
}

impl Contradiction {
    /// Each smallest set of clues whose removal leaves a candidate.
    pub fn suspects(&self) -> impl Iterator<Item = &[Clue]> {
        self.suspects.iter().map(|(clues, _)| &clues[..])
    }

    /// Each of [`Self::suspects`], with the words that fit without it.
    pub fn alternatives(&self) -> impl Iterator<Item = (&[Clue], &[usize])> {
        self.suspects
            .iter()
            .map(|(clues, words)| (&clues[..], &words[..]))
    }

    /// The removed words that fit every clue.
    pub fn fitting_duds(&self) -> &[usize] {
        &self.fitting_duds
    }
}

impl fmt::Display for Contradiction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const NAMED: usize = 4;
        if self.suspects.is_empty() {
            return write!(
                f,
                "every word was tried or removed, so one may be missing from the list"
            );
        }
        write!(f, "no word fits every clue.")?;
        for (clues, words) in &self.suspects {
            let name = |clue: &Clue| format!("{}={}", self.board.words()[clue.word], clue.likeness);
            let clues: Vec<_> = clues.iter().map(name).collect();
            let more = if words.len() > NAMED { " and more" } else { "" };
            let words = self.board.list(&words[..words.len().min(NAMED)]);
            write!(
                f,
                " Without {} it could be {words}{more}.",
                clues.join(" and ")
            )?;
        }
        if !self.fitting_duds.is_empty() {
            write!(
                f,
                " If it was not a dud, it could be {}.",
                self.board.list(&self.fitting_duds)
            )?;
        }
        write!(
            f,
            " Likeness counts positions with the same letter, not shared letters."
        )?;
        write!(f, " A word may also be mistyped or missing.")
    }
}
