//! Branch and bound over bit sets, for up to 64 candidates.

use rustc_hash::FxHashMap;

use super::splits::{Splits, holds, members, size};
use super::{Score, WIN, found, obvious, wins_of};

/// With fewer tries, searching a set again is cheaper than looking it up or bounding it.
const DEEP: usize = 4;

pub(crate) struct Exact<'a> {
    splits: &'a Splits,
    counts_guesses: bool,
    /// A score, and whether it is the true one rather than a ceiling.
    known: FxHashMap<(u64, usize), (Score, bool)>,
    budget: u64,
    work: u64,
}

impl<'a> Exact<'a> {
    pub(super) fn new(splits: &'a Splits, counts_guesses: bool, budget: u64) -> Self {
        Self {
            splits,
            counts_guesses,
            known: FxHashMap::default(),
            budget,
            work: 0,
        }
    }

    /// How many candidates the best plan finds, and the work that it took to know.
    pub(crate) fn wins(splits: &'a Splits, tries: usize) -> (usize, u64) {
        let mut search = Self::new(splits, false, u64::MAX);
        let all = splits.all();
        (
            wins_of(search.best(all, tries.min(size(all)), 0)),
            search.work,
        )
    }

    /// The score of every guess, unless the budget runs out.
    pub(super) fn rate_all(mut self, tries: usize) -> Option<Vec<Score>> {
        let all = self.splits.all();
        let scores = (0..self.splits.guesses())
            .map(|guess| self.after(guess, all, tries, 0))
            .collect();
        (self.work <= self.budget).then_some(scores)
    }

    fn found(&self, tries: usize) -> Score {
        if self.counts_guesses {
            found(tries)
        } else {
            found(tries) & WIN
        }
    }

    /// The score of a set if its next guess told every word of it apart.
    fn ideal(&self, size: usize, tries: usize) -> Score {
        if size == 0 {
            0
        } else {
            self.found(tries) + (size as Score - 1) * self.found(tries - 1)
        }
    }

    /// The true score of a guess if that is above `floor`, and otherwise a ceiling up to `floor`.
    fn after(&mut self, guess: usize, set: u64, tries: usize, floor: Score) -> Score {
        let own = if holds(set, guess) {
            self.found(tries)
        } else {
            0
        };
        if tries == 1 {
            return own;
        }
        let classes = self.splits.classes(guess);
        let mut total = own
            + classes
                .iter()
                .map(|class| self.ideal(size(class & set), tries - 1))
                .sum::<Score>();
        for part in classes.iter().map(|class| class & set) {
            if total <= floor {
                break;
            }
            // One or two words always reach their ideal.
            if size(part) > 2 {
                total -= self.ideal(size(part), tries - 1);
                total += self.best(part, tries - 1, floor.saturating_sub(total));
            }
        }
        total
    }

    /// The true score of a set if that is above `floor`, and otherwise a ceiling up to `floor`.
    fn best(&mut self, set: u64, tries: usize, floor: Score) -> Score {
        if let Some(score) = obvious(size(set), tries, |tries| self.found(tries)) {
            return score;
        }
        self.work += self.splits.guesses() as u64;
        if self.work > self.budget {
            return 0;
        }
        if tries == 2 {
            return self.best_in_two(set);
        }
        if tries < DEEP {
            return self.search(set, tries, floor, self.ideal(size(set), tries));
        }
        let ceiling = match self.known.get(&(set, tries)) {
            Some(&(score, true)) => return score,
            Some(&(ceiling, false)) => ceiling,
            None => self.ceiling(set, tries),
        };
        if ceiling <= floor {
            return ceiling;
        }
        let score = self.search(set, tries, floor, ceiling);
        self.known.insert((set, tries), (score, score > floor));
        score
    }

    fn search(&mut self, set: u64, tries: usize, floor: Score, ceiling: Score) -> Score {
        // Every guess of the set is ranked by its parts, because a good start cuts most of the rest.
        let mut parts = [0; 64];
        let mut first = set.trailing_zeros() as usize;
        for guess in members(set) {
            parts[guess] = self.splits.parts(guess, set) as u8;
            if usize::from(parts[guess]) == size(set) - 1 {
                return self.ideal(size(set), tries);
            } else if parts[guess] > parts[first] {
                first = guess;
            }
        }
        let next = self.found(tries - 1);
        let later = self.found(tries - 2);
        let at_most =
            |parts: usize, others: usize| parts as Score * next + (others - parts) as Score * later;
        let mut best = floor.max(self.after(first, set, tries, floor));
        // A guess that divides nothing can wait: swapped with the first guess that does, it loses a
        // try, and another word gains one. If no guess ever does, `first` is as good as any.
        // The dealer still tries them, since its seeds depend on the work that it counts.
        let fewest_parts = if self.counts_guesses { 2 } else { 0 };
        for guess in members(set & !(1 << first)).filter(|&guess| parts[guess] >= fewest_parts) {
            if best < ceiling.min(self.found(tries) + at_most(parts[guess].into(), size(set) - 1)) {
                best = best.max(self.after(guess, set, tries, best));
            }
        }
        let outside_ceiling = ceiling.min(size(set) as Score * next);
        for guess in (0..self.splits.guesses()).filter(|&guess| !holds(set, guess)) {
            if best >= outside_ceiling {
                break;
            }
            let parts = self.splits.parts(guess, set);
            if parts > 1 && best < at_most(parts, size(set)) {
                best = best.max(self.after(guess, set, tries, best));
            }
        }
        best
    }

    /// With two tries, a guess wins itself and one word of each part.
    fn best_in_two(&self, set: u64) -> Score {
        let mut inside = 0;
        for guess in members(set) {
            inside = inside.max(self.splits.parts(guess, set));
            if inside == size(set) - 1 {
                return self.ideal(size(set), 2);
            }
        }
        let beats_inside = |guess: &usize| self.splits.classes(*guess).len() > inside + 1;
        let outside = (0..self.splits.guesses())
            .filter(beats_inside)
            .map(|guess| self.splits.parts(guess, set))
            .max();
        (self.found(2) + inside as Score * self.found(1))
            .max(outside.unwrap_or(0) as Score * self.found(1))
    }

    /// A bound for sets that guesses hardly divide, where the search would try every order.
    ///
    /// If each answer is the guess's largest class, the guess peels off only the other words. By
    /// any try, a plan has found at most the words peeled by its earlier guesses, and one more.
    fn ceiling(&self, set: u64, tries: usize) -> Score {
        let largest = |guess| {
            self.splits
                .classes(guess)
                .iter()
                .map(|class| size(class & set))
                .max()
        };
        let mut peeled: Vec<_> = (0..self.splits.guesses())
            .map(|guess| size(set) - largest(guess).unwrap_or(0))
            .collect();
        peeled.sort_unstable();
        let mut total = self.found(tries);
        let mut reached = 1;
        for (left, peeled) in (1..tries).rev().zip(peeled.into_iter().rev()) {
            let more = peeled.min(size(set) - reached);
            total += more as Score * self.found(left);
            reached += more;
        }
        total
    }
}
