//! Branch and bound over bit sets, for up to 64 candidates.

use rustc_hash::FxHashMap;

use super::reach::{Peel, Reach, peels};
use super::splits::{Splits, holds, members, size};
use super::{Score, WIN, found, obvious, wins_of};

/// With no more tries at the start, searching a set again is cheaper than remembering it.
const FEW_TRIES: usize = 4;

pub(crate) struct Exact<'a> {
    splits: &'a Splits,
    counts_guesses: bool,
    /// A score, and whether it is the true one rather than a ceiling.
    known: FxHashMap<(u64, usize), (Score, bool)>,
    budget: u64,
    work: u64,
    remembers: bool,
}

impl<'a> Exact<'a> {
    pub(super) fn new(splits: &'a Splits, counts_guesses: bool, budget: u64) -> Self {
        Self {
            splits,
            counts_guesses,
            known: FxHashMap::default(),
            budget,
            work: 0,
            remembers: false,
        }
    }

    /// How many candidates the best plan finds, and the work that it took to know.
    pub(crate) fn wins(splits: &'a Splits, tries: usize) -> (usize, u64) {
        let mut search = Self::new(splits, false, u64::MAX);
        search.remembers = tries > FEW_TRIES;
        let all = splits.all();
        (
            wins_of(search.best(all, tries.min(size(all)), 0)),
            search.work,
        )
    }

    /// The score of every guess, unless the budget runs out.
    pub(super) fn rate_all(mut self, tries: usize) -> Option<Vec<Score>> {
        self.remembers = tries > FEW_TRIES;
        let all = self.splits.all();
        let scores = (0..self.splits.guesses())
            .map(|guess| self.after(guess, all, tries, 0))
            .collect();
        (self.work <= self.budget).then_some(scores)
    }

    /// The score of every guess, whose wins are true whatever the budget.
    ///
    /// Wins alone are far quicker to prove. So once the budget has run out, the guesses that are
    /// left, which peel off least, get their wins and nothing for how soon those come.
    pub(super) fn rate_all_wins(mut self, tries: usize) -> Vec<Score> {
        // With so few tries the search is short, and not worth putting in order.
        if tries <= FEW_TRIES {
            self.budget = u64::MAX;
            return self.rate_all(tries).unwrap_or_default();
        }
        let all = self.splits.all();
        let mut wins_alone = Self::new(self.splits, false, u64::MAX);
        wins_alone.remembers = true;
        self.remembers = true;
        let mut scores = vec![None; self.splits.guesses()];
        let promising = peels(self.splits, all).into_iter().map(|peel| peel.guess);
        for guess in promising.chain(0..scores.len()) {
            scores[guess].get_or_insert_with(|| {
                let score = self.after(guess, all, tries, 0);
                if self.work <= self.budget {
                    score
                } else {
                    wins_alone.after(guess, all, tries, 0)
                }
            });
        }
        scores.into_iter().flatten().collect()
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
        if tries < FEW_TRIES && !self.remembers {
            return self.search(set, tries, floor);
        }
        self.best_in_many(set, tries, floor)
    }

    /// [`Self::best`] where there are tries enough for a set to come up again and again.
    fn best_in_many(&mut self, set: u64, tries: usize, floor: Score) -> Score {
        // No plan takes more tries than there are words, so the rest only add to each word's score.
        let words = size(set);
        if tries > words {
            let spare = words as Score * (self.found(tries) - self.found(words));
            return spare + self.best(set, words, floor.saturating_sub(spare));
        }
        let mut ceiling = match self.known.get(&(set, tries)) {
            Some(&(score, is_true)) if is_true || score <= floor => return score,
            Some(&(ceiling, _)) => ceiling,
            None => Score::MAX,
        };
        self.work += 12 * self.splits.guesses() as u64;
        let peels = peels(self.splits, set);
        let reach = Reach::of(&peels);
        ceiling = ceiling.min(reach.ceiling(words, tries, |tries| self.found(tries)));
        let mut best = 0;
        for (place, peel) in peels.iter().enumerate() {
            if best >= ceiling || ceiling <= floor {
                best = ceiling;
                break;
            }
            // A guess that divides nothing is put off, as in `search`.
            if (place == 0 || peel.size > 1) && !self.is_outdone(peel, &peels[..place], tries) {
                best = best.max(self.after_peel(peel, set, tries, floor.max(best), &reach));
            }
        }
        best = best.min(ceiling);
        self.known.insert((set, tries), (best, best > floor));
        best
    }

    /// Whether another guess wins no fewer, since it peels off these words and finds them all.
    fn is_outdone(&self, peel: &Peel, others: &[Peel], tries: usize) -> bool {
        let outdoes = |other: &Peel| peel.words & !other.words == 0 && other.second < tries;
        !self.counts_guesses && others.iter().any(outdoes)
    }

    /// [`Self::after`], leaving the largest class to the last, when most is known of the others.
    fn after_peel(
        &mut self,
        peel: &Peel,
        set: u64,
        tries: usize,
        floor: Score,
        reach: &Reach,
    ) -> Score {
        let largest = set & !peel.words;
        let at_most = reach.ceiling(size(largest), tries - 1, |tries| self.found(tries));
        let peeled = self.after(peel.guess, peel.words, tries, floor.saturating_sub(at_most));
        if peeled + at_most <= floor {
            return peeled + at_most;
        }
        peeled + self.best(largest, tries - 1, floor.saturating_sub(peeled))
    }

    fn search(&mut self, set: u64, tries: usize, floor: Score) -> Score {
        let ceiling = self.ideal(size(set), tries);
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
        for guess in members(set & !(1 << first)).filter(|&guess| parts[guess] >= 2) {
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
}

#[cfg(test)]
mod tests {
    use super::{Exact, Splits, wins_of};
    use crate::LetterRules;
    use crate::hack::Board;

    #[test]
    fn the_wins_do_not_depend_on_the_budget() {
        let words = "AB AC BD CE DD EF FG GA HB IH JI KJ LK MC NL OM PN QO RE SP";
        let splits = Splits::of_whole(&Board::parse(words, LetterRules::default()).unwrap());
        for tries in 5..=12 {
            let wins = |budget| {
                let scores = Exact::new(&splits, true, budget).rate_all_wins(tries);
                Vec::from_iter(scores.into_iter().map(wins_of))
            };
            assert_eq!([wins(0), wins(20_000)], [wins(u64::MAX), wins(u64::MAX)]);
        }
    }
}
