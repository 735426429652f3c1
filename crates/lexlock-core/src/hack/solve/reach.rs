//! A bound for sets that guesses hardly divide, where the search would try every order.
//!
//! If each answer is the guess's largest class, the guess peels off only the other words. A plan
//! finds no more than its earlier guesses peel off, and what its last two tries can find.

use super::Score;
use super::splits::{Splits, holds, members, size};

/// What one guess costs. It is shared among the words that the guess peels off.
const PRICE: u32 = 720_720;

/// The words that a guess sets apart from its largest class.
#[derive(Clone, Copy)]
pub(super) struct Peel {
    pub(super) guess: usize,
    pub(super) words: u64,
    pub(super) size: usize,
    /// The size of the guess's second largest class.
    pub(super) second: usize,
    /// The most words that two tries find, starting with this guess.
    pub(super) in_two: usize,
}

/// The guesses that are worth making in a set, those that peel off most first.
pub(super) fn peels(splits: &Splits, set: u64) -> Vec<Peel> {
    let whole = size(set);
    let mut peels: Vec<Peel> = Vec::with_capacity(splits.guesses());
    for guess in 0..splits.guesses() {
        let is_inside = holds(set, guess);
        let mut peel = Peel {
            guess,
            words: set,
            size: whole,
            second: 0,
            in_two: usize::from(is_inside),
        };
        for part in splits.classes(guess).iter().map(|class| class & set) {
            peel.in_two += usize::from(part != 0);
            peel.second = peel.second.max(size(part).min(whole - peel.size));
            if whole - size(part) < peel.size {
                peel.size = whole - size(part);
                peel.words = set & !part;
            }
        }
        // To peel off one word, it is better to guess that word.
        if is_inside || peel.size > 1 {
            peels.push(peel);
        }
    }
    peels.sort_unstable_by_key(|peel| {
        (64 - peel.size as u32) << 24 | (128 - peel.in_two as u32) << 16 | peel.guess as u32
    });
    peels
}

/// For each number of tries, the most words that a plan finds in a set or in any part of it.
pub(super) struct Reach([u8; Splits::MAX_CANDIDATES + 3]);

impl Reach {
    pub(super) fn of(peels: &[Peel]) -> Self {
        let in_two = peels.iter().map(|peel| peel.in_two).max().unwrap_or(0);
        let mut reach = [u8::MAX; Splits::MAX_CANDIDATES + 3];
        reach[0] = 0;
        reach[1] = 1;
        reach[2] = in_two as u8;
        // Some guesses peel off no more words than their price buys, the cheapest first.
        let mut cost = 0;
        let mut guesses = 1;
        for (bought, price) in (0..).zip(prices(peels)) {
            cost += price;
            if cost > PRICE * guesses as u32 {
                reach[guesses + 1] = reach[guesses + 1].min(bought + 1);
                reach[guesses + 2] = bought + in_two as u8;
                guesses += 1;
            }
        }
        Self(reach)
    }

    /// The highest score of a part with some number of words.
    pub(super) fn ceiling(
        &self,
        words: usize,
        tries: usize,
        found: impl Fn(usize) -> Score,
    ) -> Score {
        let mut total = 0;
        let mut reached = 0;
        for (left, &most) in (1..=tries).rev().zip(&self.0[1..]) {
            let more = usize::from(most).min(words).saturating_sub(reached);
            total += more as Score * found(left);
            reached += more;
            if reached == words {
                break;
            }
        }
        total
    }
}

/// A price for each word, in rising order, such that no guess peels off more than [`PRICE`] buys.
///
/// Peels overlap, so this bounds what several of them cover far better than their sizes do.
fn prices(peels: &[Peel]) -> Vec<u32> {
    // First each word gets its share of the largest peel that holds it.
    let mut prices = [0; Splits::MAX_CANDIDATES];
    let mut holders = [0u64; Splits::MAX_CANDIDATES];
    let mut unspent = [PRICE; 64];
    let mut order = Vec::with_capacity(Splits::MAX_CANDIDATES);
    for (at, peel) in peels.iter().enumerate() {
        let share = PRICE / peel.size as u32;
        for word in members(peel.words) {
            if prices[word] == 0 {
                prices[word] = share;
                order.push(word as u32);
            }
            // Further peels are counted with the last, which only keeps prices lower.
            holders[word] |= 1 << at.min(63);
            unspent[at.min(63)] = unspent[at.min(63)].saturating_sub(prices[word]);
        }
    }
    // Then it gets what all the peels that hold it have left over.
    for slot in &mut order {
        let word = *slot as usize;
        let spare = members(holders[word])
            .map(|at| unspent[at])
            .min()
            .unwrap_or(0);
        if spare > 0 {
            members(holders[word]).for_each(|at| unspent[at] -= spare);
        }
        *slot = prices[word] + spare;
    }
    order.sort_unstable();
    order
}
