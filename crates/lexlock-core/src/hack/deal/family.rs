//! Families: words that share a beginning or an ending.

use super::luck::Luck;
use super::pool::Pool;
use crate::Rng;

/// How many words are tried as a family's anchor, before a smaller family will do.
const ANCHORS: usize = 96;
/// A family keeps at least this many of its words, the more familiar ones.
const KEPT: usize = 120;

/// Where a family's words are alike.
#[derive(Clone, Copy)]
pub(super) enum Side {
    Beginning,
    Ending,
    Any,
}

/// The letters that a family shares: some at the start of its words and some at the end.
#[derive(Clone, Copy)]
struct Shape {
    head: usize,
    tail: usize,
}

impl Shape {
    /// The fewest shared letters that a player sees as a family.
    fn least(length: usize) -> usize {
        if length < 6 { 1 } else { 2 }
    }

    /// Up to half of a word.
    fn draw(length: usize, side: Side, rng: &mut Rng) -> Self {
        let least = Self::least(length);
        let shared = least + rng.index(length / 2 - least + 1);
        let head = match (side, rng.index(5)) {
            (Side::Ending, _) | (Side::Any, 0..2) => 0,
            (Side::Beginning, _) | (Side::Any, 2..4) => shared,
            (Side::Any, _) => shared / 2,
        };
        Self {
            head,
            tail: shared - head,
        }
    }

    /// One letter less, from the longer end.
    fn shorter(mut self) -> Self {
        if self.head > self.tail {
            self.head -= 1;
        } else {
            self.tail -= 1;
        }
        self
    }
}

/// The words of a pool that have the same letters in some positions.
///
/// The anchor that it was drawn from is no more like the others than any member is.
pub(super) struct Family {
    pub(super) positions: Vec<usize>,
    pub(super) members: Vec<usize>,
}

impl Family {
    /// A family with choice enough for some places. It holds `anchor`, if one is given.
    pub(super) fn draw(
        pool: &Pool,
        anchor: Option<usize>,
        places: usize,
        side: Side,
        luck: Luck,
        rng: &mut Rng,
    ) -> Option<Self> {
        let length = pool.length();
        // Each further place has to suit all the others, so it takes ever more words to fill.
        let plenty = places * places.max(4) * 3 / 4;
        let word = |rng: &mut Rng| anchor.unwrap_or_else(|| rng.index(pool.len()));
        for needed in [plenty, 3 * places] {
            let mut shape = Shape::draw(length, side, rng);
            for attempt in 1..=ANCHORS {
                // A shape is kept for a while, or endings would win for being easier to find.
                if attempt % 16 == 0 {
                    shape = Shape::draw(length, side, rng);
                }
                let anchor_word = word(rng);
                if anchor.is_none() && luck.rests_ending_of(pool, anchor_word) {
                    continue;
                }
                let mut family = Self::of_shape(pool, anchor_word, shape, needed);
                // Idioms have no endings in common, but many have a character in the same place.
                if length == 4 && family.is_none() {
                    let sharing = Self::sharing(pool, anchor_word, vec![rng.index(length)]);
                    family = (sharing.members.len() >= needed).then_some(sharing);
                }
                if let Some(mut family) = family {
                    family.members.truncate(KEPT.max(3 * plenty));
                    return Some(family);
                }
            }
        }
        None
    }

    /// The words that share as much of a shape with the anchor as leaves enough of them.
    fn of_shape(pool: &Pool, anchor: usize, mut shape: Shape, needed: usize) -> Option<Self> {
        let length = pool.length();
        while shape.head + shape.tail >= Shape::least(length) {
            let positions = (0..shape.head).chain(length - shape.tail..length);
            let family = Self::sharing(pool, anchor, positions.collect());
            if family.members.len() >= needed {
                return Some(family);
            }
            shape = shape.shorter();
        }
        None
    }

    fn sharing(pool: &Pool, anchor: usize, positions: Vec<usize>) -> Self {
        let marks = pool.marks(anchor);
        let holders = positions.iter().map(|&at| pool.holders(marks[at]));
        let fewest = holders.min_by_key(|words| words.len()).unwrap_or_default();
        let members = fewest
            .iter()
            .map(|&word| usize::from(word))
            .filter(|&word| {
                positions
                    .iter()
                    .all(|&at| pool.marks(word)[at] == marks[at])
            })
            .collect();
        Self { positions, members }
    }
}
