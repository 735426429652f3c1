//! How each guess divides the candidates, as bit sets.

use crate::Word;
use crate::hack::Board;

/// For each guess, the sets of candidates that give it the same likeness.
///
/// Guess `i` is candidate `i`, and bit `i`, while `i` is below the number of candidates.
#[derive(Clone, Debug, Default)]
pub(crate) struct Splits {
    candidates: usize,
    classes: Vec<u64>,
    ends: Vec<usize>,
}

impl Splits {
    pub(crate) const MAX_CANDIDATES: usize = 64;

    /// The splits for some words of a board, of which the first `candidates` are possible.
    pub(crate) fn of(board: &Board, pool: &[usize], candidates: usize) -> Self {
        let mut splits = Self::default();
        splits.fill(pool.len(), candidates, board.length(), |guess, other| {
            board.row(pool[guess])[pool[other]]
        });
        splits
    }

    /// The splits at the start of a game, on a board of up to 64 words.
    pub(crate) fn of_whole(board: &Board) -> Self {
        let pool: Vec<_> = (0..board.words().len()).collect();
        Self::of(board, &pool, pool.len())
    }

    pub(crate) fn fill(
        &mut self,
        guesses: usize,
        candidates: usize,
        length: usize,
        likeness: impl Fn(usize, usize) -> u8,
    ) {
        self.candidates = candidates;
        self.classes.clear();
        self.classes.reserve(guesses * 6);
        self.ends.clear();
        self.ends.reserve(guesses + 1);
        self.ends.push(0);
        let mut by_likeness = [0; Word::MAX_LENGTH + 1];
        for guess in 0..guesses {
            for other in 0..candidates {
                by_likeness[usize::from(likeness(guess, other))] |= 1 << other;
            }
            // The class of full likeness is the guess itself, and is left out.
            self.classes.extend(
                by_likeness[..length]
                    .iter_mut()
                    .map(std::mem::take)
                    .filter(|&class| class != 0),
            );
            self.ends.push(self.classes.len());
        }
    }

    pub(super) fn guesses(&self) -> usize {
        self.ends.len() - 1
    }

    pub(super) fn all(&self) -> u64 {
        u64::MAX
            .checked_shr(64 - self.candidates as u32)
            .unwrap_or(0)
    }

    pub(super) fn classes(&self, guess: usize) -> &[u64] {
        &self.classes[self.ends[guess]..self.ends[guess + 1]]
    }

    /// Into how many parts a guess divides the other words of a set.
    pub(super) fn parts(&self, guess: usize, set: u64) -> usize {
        self.classes(guess)
            .iter()
            .filter(|&&class| class & set != 0)
            .count()
    }
}

pub(super) fn holds(set: u64, guess: usize) -> bool {
    guess < 64 && set >> guess & 1 == 1
}

pub(super) fn size(set: u64) -> usize {
    set.count_ones() as usize
}

pub(super) fn members(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let member = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(member)
    })
}
