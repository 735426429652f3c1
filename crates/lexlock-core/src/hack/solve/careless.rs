//! The chance of a player who always guesses a random candidate.

use rustc_hash::FxHashMap;

use super::splits::{Splits, members, size};

/// A chance of one. Chances are fixed-point so that seeded deals agree on every platform.
pub(crate) const CERTAIN: u64 = 1 << 48;

pub(crate) struct Careless<'a> {
    splits: &'a Splits,
    known: FxHashMap<(u64, usize), u64>,
    tries: usize,
    work: u64,
}

impl<'a> Careless<'a> {
    /// The chance out of [`CERTAIN`], and the work that it took.
    pub(crate) fn chance(splits: &'a Splits, tries: usize) -> (u64, u64) {
        let mut search = Self {
            splits,
            known: FxHashMap::default(),
            tries,
            work: 0,
        };
        (
            search.expected_wins(splits.all(), tries) / size(splits.all()) as u64,
            search.work,
        )
    }

    fn expected_wins(&mut self, set: u64, tries: usize) -> u64 {
        let words = size(set);
        if words <= tries {
            return words as u64 * CERTAIN;
        } else if tries <= 1 {
            return tries as u64 * CERTAIN;
        }
        self.work += words as u64;
        if tries == 2 {
            let parts: usize = members(set)
                .map(|guess| self.splits.parts(guess, set))
                .sum();
            return CERTAIN + parts as u64 * CERTAIN / words as u64;
        }
        // A set can only come up twice once two guesses can be swapped.
        let can_recur = tries + 2 <= self.tries;
        if let Some(&wins) = self.known.get(&(set, tries)).filter(|_| can_recur) {
            return wins;
        }
        let splits = self.splits;
        let parts = members(set).flat_map(|guess| splits.classes(guess));
        let later: u64 = parts
            .map(|class| self.expected_wins(class & set, tries - 1))
            .sum();
        let wins = CERTAIN + later / words as u64;
        if can_recur {
            self.known.insert((set, tries), wins);
        }
        wins
    }
}
