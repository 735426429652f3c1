//! Branch and bound for the plan that loses the least weight.

use std::cmp::Reverse;
use std::ops::Range;

use rustc_hash::FxHashMap;

use super::candidates::{Candidate, Families, Family, scramble};
use super::letter_set::LetterSet;

/// For each width: how many letters a family is tried with, and the share of the best letter's
/// hits, in hundredths, that they must have.
const WIDTHS: [(usize, u64); 7] = [
    (1, 0),
    (2, 72),
    (3, 61),
    (4, 52),
    (6, 38),
    (9, 23),
    (usize::MAX, 0),
];
/// The width at which no letter is left out.
pub(crate) const FULL_WIDTH: usize = WIDTHS.len() - 1;
/// Marks a bound that holds at any width.
const PROVED: usize = WIDTHS.len();

/// How many letters a family is tried with at a width.
pub(super) fn letters_at(width: usize) -> usize {
    WIDTHS[width].0
}

/// What to search for.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Query {
    /// The symbol to try first; `None` leaves it to the search.
    pub first: Option<u16>,
    pub lives: usize,
    /// Plans that lose this much are of no interest.
    pub limit: u64,
    /// From 0, which always takes the most frequent letter, to [`FULL_WIDTH`].
    pub width: usize,
    /// The [`Search::work`] at which to give up.
    pub deadline: u64,
}

/// What a search found.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bound {
    /// Below the limit, some plan loses just this. No plan of that width loses less.
    pub loss: u64,
    /// Whether no plan of any width loses less.
    pub is_proved: bool,
}

/// A search of one set of candidates, which remembers what earlier queries found.
pub(crate) trait Search {
    /// `None` if the deadline passed.
    fn ask(&mut self, query: Query) -> Option<Bound>;

    /// The symbols that no other is sure to match, with the most hits first, and whether the
    /// search had room for every symbol.
    fn contenders(&mut self) -> (Vec<u16>, bool);

    /// Steps taken so far, of a few nanoseconds each.
    fn work(&self) -> u64;
}

/// A search of candidates that are spelled differently. `symbols` are the untried letters that
/// they have, the most useful first.
pub(crate) fn search<'a>(
    candidates: &'a [Candidate<'a>],
    symbols: &'a [u16],
) -> Box<dyn Search + 'a> {
    /// Room for every letter of 32 words of the greatest length.
    const WIDEST: usize = 64;
    match symbols.len() {
        ..=64 => Box::new(Tree::<1>::new(candidates, symbols)),
        257.. if candidates.len() <= 32 => Box::new(Tree::<WIDEST>::new(candidates, symbols)),
        _ => Box::new(Tree::<4>::new(candidates, symbols)),
    }
}

/// What is known of one family with one number of lives.
#[derive(Clone, Copy)]
struct Known {
    /// Some plan loses just this.
    at_most: u64,
    /// No plan of `width` loses less.
    at_least: u64,
    width: usize,
}

struct Tree<'a, const N: usize> {
    families: Families<'a, N>,
    everyone: Family,
    known: FxHashMap<u64, Known>,
    width: usize,
    deadline: u64,
    /// Whether a letter that might have done better was left out.
    was_narrowed: bool,
    lacks_letters: bool,
}

impl<const N: usize> Search for Tree<'_, N> {
    fn ask(
        &mut self,
        Query {
            first,
            lives,
            limit,
            width,
            deadline,
        }: Query,
    ) -> Option<Bound> {
        self.width = width;
        self.deadline = deadline;
        self.was_narrowed = false;
        let mark = self.families.mark();
        let loss = match first
            .filter(|_| lives > 0)
            .map(|symbol| self.families.letter(symbol))
        {
            None => self.loss(self.everyone, lives, limit, LetterSet::EMPTY),
            Some(Some(letter)) => {
                self.loss_after(self.everyone, letter, lives, limit, LetterSet::EMPTY)
            }
            Some(None) => self.loss(self.everyone, lives - 1, limit, LetterSet::EMPTY),
        };
        self.families.rewind(mark);
        loss.map(|loss| Bound {
            loss,
            is_proved: loss == 0 || !(self.was_narrowed || self.lacks_letters),
        })
    }

    fn contenders(&mut self) -> (Vec<u16>, bool) {
        let mark = self.families.mark();
        let choices = self.families.rank(self.everyone, LetterSet::EMPTY);
        let choices = self.families.choices[choices]
            .iter()
            .filter(|choice| !choice.is_dominated);
        let symbols = choices
            .map(|choice| self.families.symbol(choice.letter))
            .collect();
        self.families.rewind(mark);
        (symbols, !self.lacks_letters)
    }

    fn work(&self) -> u64 {
        self.families.work
    }
}

/// In each method, a result of `limit` or more is only a lower bound, and `settled` holds letters
/// that every member has in the same places.
impl<'a, const N: usize> Tree<'a, N> {
    fn new(candidates: &'a [Candidate<'a>], symbols: &'a [u16]) -> Self {
        let families = Families::new(candidates, symbols);
        Self {
            everyone: families.everyone(),
            families,
            known: FxHashMap::default(),
            width: 0,
            deadline: u64::MAX,
            was_narrowed: false,
            lacks_letters: symbols.len() > LetterSet::<N>::CAPACITY,
        }
    }

    /// The weight that the best plan loses.
    fn loss(
        &mut self,
        family: Family,
        lives: usize,
        limit: u64,
        settled: LetterSet<N>,
    ) -> Option<u64> {
        // Each miss rules out a word.
        if family.len() <= lives {
            return Some(0);
        }
        if lives == 0 {
            return Some(family.weight);
        }
        self.families.work += 8;
        let key = family.key.wrapping_add(scramble(!(lives as u64)));
        let known = self.known.get(&key).copied().unwrap_or(Known {
            at_most: u64::MAX,
            at_least: 0,
            width: 0,
        });
        let limit = limit.min(known.at_most);
        if known.width >= self.width && known.at_least >= limit {
            self.was_narrowed |= known.width != PROVED;
            return Some(known.at_least);
        }
        if self.families.work > self.deadline {
            return None;
        }

        let was_narrowed = std::mem::replace(&mut self.was_narrowed, self.lacks_letters);
        let mark = self.families.mark();
        let loss = self
            .least_loss(family, lives, limit, settled)?
            .min(known.at_most);
        self.families.rewind(mark);
        self.was_narrowed &= loss > 0;
        let width = if self.was_narrowed {
            self.width
        } else {
            PROVED
        };
        let at_most = if loss < limit { loss } else { known.at_most };
        self.known.insert(
            key,
            Known {
                at_most,
                at_least: loss,
                width,
            },
        );
        self.families.work += 16;
        self.was_narrowed |= was_narrowed;
        Some(loss)
    }

    fn least_loss(
        &mut self,
        family: Family,
        lives: usize,
        limit: u64,
        mut settled: LetterSet<N>,
    ) -> Option<u64> {
        // A letter that every member has costs nothing, so it is played at once.
        let common = self.families.common(family);
        while let Some(letter) = common.minus(settled).first() {
            settled = settled.with(letter);
            let parts = self.families.hit(family, letter, lives);
            if parts.len() != 1 || self.families.families[parts.start].len() < family.len() {
                return self.total_loss(parts, lives, limit, settled);
            }
        }

        let choices = self.families.rank(family, common);
        if choices.is_empty() {
            // Only letters without room are left, and they can single out any `lives` words.
            return Some(family.weight - self.families.heaviest(family, lives));
        }
        // A word is lost unless it has one of the `lives` letters that are tried while all miss.
        let ranked = &self.families.choices[choices.clone()];
        let but_one: u64 = ranked
            .iter()
            .take(lives - 1)
            .map(|choice| choice.hits)
            .sum();
        let last = ranked.get(lives - 1).map_or(0, |choice| choice.hits);
        let (mut letters, share) = WIDTHS[self.width];
        let fewest_hits = ranked[0].hits * share / 100;

        let mut least = u64::MAX;
        let mut covered = u64::MAX;
        for at in choices.clone() {
            let choice = self.families.choices[at];
            if choice.is_dominated {
                continue;
            }
            let floor = family
                .weight
                .saturating_sub(but_one + choice.hits.min(last));
            let cutoff = limit.min(least);
            if floor >= cutoff {
                return Some(least.min(floor));
            }
            // The finer bound pays only where many orders of letters lie below.
            if self.width > 1 && lives >= 4 && cutoff < covered && cutoff <= family.weight {
                if !self.families.may_cover(
                    family,
                    choices.clone(),
                    lives,
                    family.weight - cutoff + 1,
                ) {
                    return Some(cutoff);
                }
                covered = cutoff;
            }
            if letters == 0 || choice.hits < fewest_hits {
                self.was_narrowed = true;
                break;
            }
            letters -= 1;
            least = least.min(self.loss_after(family, choice.letter, lives, cutoff, common)?);
        }
        Some(least)
    }

    fn loss_after(
        &mut self,
        family: Family,
        letter: usize,
        lives: usize,
        limit: u64,
        settled: LetterSet<N>,
    ) -> Option<u64> {
        let mark = self.families.mark();
        // Most of the loss comes after a miss, so that alone often reaches the limit.
        let missed = self.families.missed(family, letter);
        let mut loss = self.loss(missed, lives - 1, limit, settled)?;
        if loss < limit {
            let parts = self.families.hit(family, letter, lives);
            loss += self.total_loss(parts, lives, limit - loss, settled.with(letter))?;
        }
        self.families.rewind(mark);
        Some(loss)
    }

    fn total_loss(
        &mut self,
        parts: Range<usize>,
        lives: usize,
        limit: u64,
        settled: LetterSet<N>,
    ) -> Option<u64> {
        self.families.families[parts.clone()].sort_by_key(|family| Reverse(family.len()));
        let mut loss = 0;
        for at in parts {
            loss += self.loss(self.families.families[at], lives, limit - loss, settled)?;
            if loss >= limit {
                break;
            }
        }
        Some(loss)
    }
}
