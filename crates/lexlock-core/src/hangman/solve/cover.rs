//! Whether a few letters can touch enough of a small family.
//!
//! A word that has none of the letters tried while all miss is lost, so no plan wins more than its
//! letters cover. Order plays no part in covering, which makes this far quicker than the search.

use std::cmp::Reverse;

/// The members of a family that have one letter, as bits, and their weight.
#[derive(Clone, Copy)]
struct Holders {
    members: u64,
    weight: u64,
}

#[derive(Default)]
pub(super) struct Cover {
    weights: Vec<u64>,
    stack: Vec<Holders>,
    pub work: u64,
}

impl Cover {
    /// The largest family that fits.
    pub const MEMBERS: usize = 64;

    /// Whether `count` of the `sets` of members hold `needed` weight between them. It gives up and
    /// says yes when its [`Self::work`] passes `budget`.
    pub fn reaches(
        &mut self,
        weights: impl Iterator<Item = u64>,
        sets: impl Iterator<Item = u64>,
        (count, needed): (usize, u64),
        budget: u64,
    ) -> bool {
        self.work = 0;
        self.weights.clear();
        self.weights.extend(weights);
        self.stack.clear();
        for members in sets {
            self.stack.push(Holders {
                members,
                weight: self.weigh(members),
            });
        }
        self.reaches_from(0, count, needed, budget)
    }

    fn weigh(&self, mut members: u64) -> u64 {
        let mut weight = 0;
        while members != 0 {
            weight += self.weights[members.trailing_zeros() as usize];
            members &= members - 1;
        }
        weight
    }

    /// Chooses among the sets from `start` to the top of the stack.
    fn reaches_from(&mut self, start: usize, count: usize, needed: u64, budget: u64) -> bool {
        let end = self.stack.len();
        self.stack[start..].sort_by_key(|set| Reverse(set.weight));
        self.work += 4 * (end - start) as u64;
        for at in start..end {
            let taken = self.stack[at];
            if self.stack[at..]
                .iter()
                .take(count)
                .map(|set| set.weight)
                .sum::<u64>()
                < needed
            {
                return false;
            }
            if taken.weight >= needed || self.work > budget {
                return true;
            }
            if self.stack[start..at]
                .iter()
                .any(|passed| taken.members & !passed.members == 0)
            {
                continue;
            }
            let mut overlap = 0;
            for other in at + 1..end {
                let Holders { members, weight } = self.stack[other];
                let shared = members & taken.members;
                if shared != members {
                    overlap |= shared;
                    self.stack.push(Holders {
                        members: members ^ shared,
                        weight: weight - self.weigh(shared),
                    });
                }
            }
            if self.reaches_from(end, count - 1, needed - taken.weight, budget) {
                return true;
            }
            self.stack.truncate(end);
            // Nothing is gained by passing over the heaviest set if it takes nothing from the rest.
            if overlap == 0 {
                return false;
            }
        }
        false
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn it_reaches_just_what_the_best_choice_of_sets_does(
            weights in prop::collection::vec(1..5u64, 16),
            sets in prop::collection::vec((any::<u16>(), any::<u16>(), any::<u16>()), 1..10),
            count in 0..6usize,
        ) {
            let sets: Vec<u64> = sets.iter().map(|(a, b, c)| u64::from(a & b & c)).collect();
            let covered = |choice: u32| {
                let chosen = (0..sets.len()).filter(|at| choice >> at & 1 == 1);
                let members = chosen.fold(0, |members, at| members | sets[at]);
                (0..16).map(|bit| (members >> bit & 1) * weights[bit]).sum::<u64>()
            };
            let choices = (0..1u32 << sets.len()).filter(|choice| choice.count_ones() as usize <= count);
            let most = choices.map(covered).max().unwrap();
            let reaches = |needed| {
                Cover::default().reaches(weights.iter().copied(), sets.iter().copied(), (count, needed), u64::MAX)
            };
            prop_assert!((most == 0 || reaches(most)) && !reaches(most + 1));
        }
    }
}
