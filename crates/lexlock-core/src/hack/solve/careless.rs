//! The chance of a player who always guesses a random candidate.

use rustc_hash::FxHashMap;

use super::splits::{Splits, members, size};

/// A chance of one. Chances are fixed-point so that seeded deals agree on every platform.
pub(crate) const CERTAIN: u64 = 1 << 48;

/// What one word has to do with a run of 64 classes, numbered across all guesses.
#[derive(Clone, Copy, Default)]
struct Classes {
    /// Those that hold it.
    lies_in: u64,
    /// Those that it makes as a guess.
    makes: u64,
}

pub(crate) struct Careless<'a> {
    splits: &'a Splits,
    /// A row for each run of classes, with an entry for each word.
    runs: Vec<[Classes; Splits::MAX_CANDIDATES]>,
    known: FxHashMap<(u64, usize), u64>,
    tries: usize,
    work: u64,
}

impl<'a> Careless<'a> {
    /// The chance out of [`CERTAIN`], and the work that it took.
    pub(crate) fn chance(splits: &'a Splits, tries: usize) -> (u64, u64) {
        let mut search = Self {
            splits,
            runs: runs(splits),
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
            return CERTAIN + self.parts(set) * CERTAIN / words as u64;
        }
        // A set can only come up twice once two guesses can be swapped.
        let can_recur = tries + 2 <= self.tries;
        if can_recur && let Some(&wins) = self.known.get(&(set, tries)) {
            return wins;
        }
        let mut later = 0;
        for guess in members(set) {
            for part in self.splits.classes(guess).iter().map(|class| class & set) {
                // Most parts have two words or fewer, and are not worth a call.
                let rest = part & part.wrapping_sub(1);
                later += if rest & rest.wrapping_sub(1) == 0 {
                    (u64::from(part != 0) + u64::from(rest != 0)) * CERTAIN
                } else {
                    self.expected_wins(part, tries - 1)
                };
            }
        }
        let wins = CERTAIN + later / words as u64;
        if can_recur {
            self.known.insert((set, tries), wins);
        }
        wins
    }

    /// The sum, over a set's words, of the parts into which each divides the others.
    ///
    /// A deal spends most of its time here, so all the guesses are counted at once.
    fn parts(&self, set: u64) -> u64 {
        let mut parts = 0;
        for run in &self.runs {
            let mut all = Classes::default();
            for word in members(set) {
                all.lies_in |= run[word].lies_in;
                all.makes |= run[word].makes;
            }
            parts += u64::from((all.lies_in & all.makes).count_ones());
        }
        parts
    }
}

fn runs(splits: &Splits) -> Vec<[Classes; Splits::MAX_CANDIDATES]> {
    let mut runs = Vec::new();
    let mut number = 0;
    for guess in members(splits.all()) {
        for &class in splits.classes(guess) {
            if number % 64 == 0 {
                runs.push([Classes::default(); Splits::MAX_CANDIDATES]);
            }
            let (run, bit) = (&mut runs[number / 64], 1 << (number % 64));
            run[guess].makes |= bit;
            members(class).for_each(|word| run[word].lies_in |= bit);
            number += 1;
        }
    }
    runs
}
