//! The start of an unfair board: words of which as few pairs as possible share a letter in place.
//!
//! Counting pairs is far cheaper than solving a board, so this tabu search can weigh every swap.

use super::pool::Pool;
use crate::Rng;

/// Steps times the words of the pool.
const WORK: usize = 8_000_000;
/// Steps for one family of many that are tried, and for a whole pool.
pub(super) const FEW_STEPS: usize = 150;
pub(super) const MANY_STEPS: usize = 4_000;
/// A word that leaves the board stays off for this many steps, or up to twice as many.
const EXILE: usize = 8;

struct Contacts<'a> {
    pool: &'a Pool<'a>,
    board: Vec<usize>,
    /// For each word of the pool, the places whose words it shares a letter with.
    touched: Vec<u32>,
    /// For each word, how many places those are. Not every processor counts bits quickly.
    counts: Vec<u8>,
}

/// The board with the fewest such pairs that was seen. A secret keeps the first place.
pub(super) fn find(pool: &Pool, count: usize, steps: usize, rng: &mut Rng) -> Vec<usize> {
    let mut contacts = Contacts {
        pool,
        board: (0..count).collect(),
        touched: vec![0; pool.len()],
        counts: vec![0; pool.len()],
    };
    (0..count).for_each(|place| contacts.put(place, place));
    let mut best = (contacts.pairs(), contacts.board.clone());
    // The step until which each word may neither come nor go.
    let mut held = vec![0; pool.len()];
    for step in 1..=steps.min(WORK / pool.len()) {
        if best.0 == 0 {
            break;
        }
        let is_free = |word: usize| held[word] < step && !(pool.has_secret && word == 0);
        let Some((place, word)) = contacts.best_swap(is_free, rng) else {
            continue;
        };
        held[contacts.board[place]] = step + EXILE + rng.index(EXILE);
        held[word] = step + 1 + rng.index(3);
        contacts.put(place, word);
        if contacts.pairs() < best.0 {
            best = (contacts.pairs(), contacts.board.clone());
        }
    }
    best.1
}

impl Contacts<'_> {
    fn put(&mut self, place: usize, word: usize) {
        self.board[place] = word;
        for (touched, count) in self.touched.iter_mut().zip(&mut self.counts) {
            *count -= (*touched >> place & 1) as u8;
            *touched &= !(1 << place);
        }
        for other in self.pool.relatives(word) {
            self.counts[other] += (!self.touched[other] >> place & 1) as u8;
            self.touched[other] |= 1 << place;
        }
    }

    /// How many others of the board the word in a place touches.
    fn touches(&self, place: usize) -> i32 {
        i32::from(self.counts[self.board[place]]) - 1
    }

    fn pairs(&self) -> i32 {
        (0..self.board.len())
            .map(|place| self.touches(place))
            .sum::<i32>()
            / 2
    }

    /// One of the swaps that leave the fewest pairs.
    fn best_swap(&self, is_free: impl Fn(usize) -> bool, rng: &mut Rng) -> Option<(usize, usize)> {
        let places: Vec<_> = (0..self.board.len())
            .filter(|&place| is_free(self.board[place]))
            .collect();
        let most_saved = places.iter().map(|&place| self.touches(place)).max()? + 1;
        let mut least = i32::MAX;
        let mut swaps = Vec::new();
        for (word, &count) in self.counts.iter().enumerate() {
            if i32::from(count) - most_saved > least || !is_free(word) || self.board.contains(&word)
            {
                continue;
            }
            for &place in &places {
                let change = i32::from(count)
                    - (self.touched[word] >> place & 1) as i32
                    - self.touches(place);
                if change < least {
                    least = change;
                    swaps.clear();
                }
                if change == least {
                    swaps.push((place, word));
                }
            }
        }
        (!swaps.is_empty()).then(|| rng.pick(&swaps))
    }
}
