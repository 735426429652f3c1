//! The search for a board: simulated annealing that proposes the swaps most likely to help.
//!
//! Everything here is integer arithmetic, so a seed gives the same board on every platform.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use super::pool::Pool;
use crate::Rng;
use crate::hack::Puzzle;
use crate::hack::solve::{CERTAIN, Careless, Exact, Splits};

/// Energy is in ten-thousandths of `careless`.
const ENERGY_SCALE: u64 = 10_000;
const PER_LOST_WORD: u64 = 180;
const PER_MISSING_OVERLAP: u64 = 300;
/// A swap may raise the energy by a random amount up to this.
const HEAT: u64 = 200;

pub(super) struct Goal {
    pub(super) tries: usize,
    pub(super) careless: RangeInclusive<u64>,
    pub(super) min_overlap: usize,
    pub(super) unfair: bool,
}

#[derive(Clone)]
pub(super) struct Found<'a> {
    pub(super) words: Vec<&'a str>,
    pub(super) careless: u64,
    pub(super) overlap: usize,
    pub(super) is_fair: bool,
    energy: u64,
}

impl Found<'_> {
    pub(super) fn meets_goal(&self) -> bool {
        self.energy == 0
    }

    /// Orders boards by what they lack: overlap first, then fairness, then nearness to the band.
    pub(super) fn shortfall(&self, goal: &Goal) -> (usize, bool, u64) {
        (
            goal.min_overlap.saturating_sub(self.overlap),
            !self.is_fair && !goal.unfair,
            self.energy,
        )
    }
}

struct Search<'a, 'w> {
    pool: &'a Pool<'w>,
    goal: &'a Goal,
    words: Vec<usize>,
    /// For each mark, the slots of the board whose words have it.
    slots_with: Vec<u32>,
    likeness: [[u8; Puzzle::MAX_WORDS]; Puzzle::MAX_WORDS],
    splits: Splits,
    work: u64,
}

/// From a starting board, the first that meets the goal, or else the nearest that was seen.
pub(super) fn search<'w>(
    pool: &Pool<'w>,
    start: &[usize],
    goal: &Goal,
    budget: u64,
    rng: &mut Rng,
) -> Found<'w> {
    let count = start.len();
    let mut search = Search {
        pool,
        goal,
        words: start.to_vec(),
        slots_with: vec![0; pool.mark_count()],
        likeness: Default::default(),
        splits: Splits::default(),
        work: 0,
    };
    start
        .iter()
        .enumerate()
        .for_each(|(slot, &word)| search.put(slot, word));
    let mut current = search
        .measure(u64::MAX)
        .expect("every board is below the largest energy");
    let mut best = current.clone();
    let spare = (pool.len() - count) as u64;
    let budget = budget.min(spare * 30_000);
    let fixed = usize::from(pool.has_secret);
    while !best.meets_goal() && search.work < budget {
        let slot = fixed + rng.index(count - fixed);
        let Some(word) = search.propose(slot, &current, rng) else {
            continue;
        };
        let old = search.words[slot];
        search.put(slot, word);
        match search.measure(current.energy + rng.below(HEAT) * rng.below(HEAT) / HEAT) {
            Some(board) => current = board,
            None => search.put(slot, old),
        }
        if current.shortfall(goal) < best.shortfall(goal) {
            best = current.clone();
        }
    }
    best
}

impl<'w> Search<'_, 'w> {
    fn put(&mut self, slot: usize, word: usize) {
        for &mark in self.pool.marks(self.words[slot]) {
            self.slots_with[usize::from(mark)] &= !(1 << slot);
        }
        self.words[slot] = word;
        for &mark in self.pool.marks(word) {
            self.slots_with[usize::from(mark)] |= 1 << slot;
        }
        for other in 0..self.words.len() {
            let likeness = self
                .shared(word)
                .map(|slots| (slots >> other & 1) as u8)
                .sum();
            self.likeness[slot][other] = likeness;
            self.likeness[other][slot] = likeness;
        }
    }

    /// For each position of a word, the slots that have its letter there.
    fn shared(&self, word: usize) -> impl Iterator<Item = u32> {
        self.pool
            .marks(word)
            .iter()
            .map(|&mark| self.slots_with[usize::from(mark)])
    }

    /// The best of a few draws, judged by a measure far cheaper than solving the board.
    fn propose(&mut self, slot: usize, current: &Found, rng: &mut Rng) -> Option<usize> {
        let others = !(1 << slot) & ((1 << self.words.len()) - 1);
        let lacks_overlap = current.overlap < self.goal.min_overlap;
        let too_easy = self.goal.unfair || current.careless > *self.goal.careless.end();
        // Where few words share anything, as among idioms, even a hard board needs related ones.
        let needs_clues =
            !too_easy || (!self.goal.unfair && rng.below(if current.is_fair { 6 } else { 3 }) == 0);
        let draws = self
            .pool
            .len()
            .min((if self.goal.unfair { 128 } else { 16 }) << rng.index(5));
        self.work += 2 * draws as u64 + 20;
        let start = rng.index(self.pool.len());
        if lacks_overlap || needs_clues {
            let related =
                (0..1 << rng.index(6)).map(|_| self.pool.relative(rng.pick(&self.words), rng));
            let fresh = related
                .chain([start])
                .filter(|word| !self.words.contains(word));
            if lacks_overlap {
                fresh.max_by_key(|&word| {
                    self.shared(word)
                        .filter(|slots| slots & others != 0)
                        .count()
                })
            } else {
                fresh.min_by_key(|&word| self.crowding(word, others))
            }
        } else {
            let drawn = (start..self.pool.len()).chain(0..start).take(draws);
            let contacts =
                |word| (self.shared(word).fold(0, |all, slots| all | slots) & others).count_ones();
            drawn
                .filter(|word| !self.words.contains(word))
                .max_by_key(|&word| Reverse(contacts(word)))
        }
    }

    /// The sum of the squared sizes of the classes into which a word would divide some slots.
    fn crowding(&self, word: usize, slots: u32) -> u32 {
        let mut at_least = [slots, 0, 0, 0, 0, 0];
        for shared in self.shared(word) {
            for likeness in (1..at_least.len()).rev() {
                at_least[likeness] |= at_least[likeness - 1] & shared;
            }
        }
        let exactly = at_least
            .windows(2)
            .map(|pair| pair[0] & !pair[1])
            .chain([at_least[5]]);
        exactly.map(|class| class.count_ones().pow(2)).sum()
    }

    /// Measures the board, but gives up as soon as its energy is known to pass `limit`.
    fn measure(&mut self, limit: u64) -> Option<Found<'w>> {
        let goal = self.goal;
        let count = self.words.len();
        let repeats = |slot: usize| {
            self.shared(self.words[slot])
                .filter(|slots| slots & ((1 << slot) - 1) != 0)
                .count()
        };
        let overlap = if goal.min_overlap == 0 {
            0
        } else {
            (0..count).map(repeats).sum()
        };
        let mut energy = goal.min_overlap.saturating_sub(overlap) as u64 * PER_MISSING_OVERLAP;
        self.work += 100;
        if energy > limit {
            return None;
        }
        let likeness = &self.likeness;
        self.splits
            .fill(count, count, self.pool.length(), |a, b| likeness[a][b]);
        let (careless, work) = Careless::chance(&self.splits, goal.tries);
        self.work += work;
        // No board is harder than one where each guess rules out only itself.
        let hardest = goal.tries.min(count);
        let distance = match goal.unfair {
            true => careless.saturating_sub(CERTAIN * hardest as u64 / count as u64),
            false => {
                careless.abs_diff(careless.clamp(*goal.careless.start(), *goal.careless.end()))
            }
        };
        energy += (distance * ENERGY_SCALE).div_ceil(CERTAIN);
        if energy > limit {
            return None;
        }
        let (wins, work) = Exact::wins(&self.splits, goal.tries);
        self.work += work;
        energy += PER_LOST_WORD
            * (if goal.unfair {
                wins - hardest
            } else {
                count - wins
            }) as u64;
        let is_fair = wins == count;
        (energy <= limit).then(|| Found {
            words: self
                .words
                .iter()
                .map(|&word| self.pool.text(word))
                .collect(),
            careless,
            overlap,
            is_fair,
            energy,
        })
    }
}
