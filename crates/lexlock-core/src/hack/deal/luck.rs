//! Which endings sit a deal out.
//!
//! A search prefers whatever makes hard boards easily, such as -ING. If each attempt drew afresh,
//! the one that succeeds would be the one that had it, so a draw lasts for many.

use super::pool::Pool;
use crate::Rng;

/// Of a hundred deals, how many the list's commonest ending sits out, and how many any other does.
const COMMONEST_RESTS: u64 = 61;
const OTHERS_REST: u64 = 32;

#[derive(Clone, Copy)]
pub(super) struct Luck {
    /// Decides for each of the other endings.
    pub(super) salt: u64,
    pub(super) rests_commonest: bool,
}

impl Luck {
    pub(super) fn draw(rng: &mut Rng) -> Self {
        Self {
            salt: rng.below(u64::MAX),
            rests_commonest: rng.below(100) < COMMONEST_RESTS,
        }
    }

    /// Whether a word's last two letters start no family.
    pub(super) fn rests_ending_of(self, pool: &Pool, word: usize) -> bool {
        const ODD: u64 = 0x9E37_79B9_7F4A_7C15;
        if pool.has_commonest_ending(word) {
            return self.rests_commonest;
        }
        let mix = |hash: u64, c: char| (hash.rotate_left(29) ^ u64::from(c)).wrapping_mul(ODD);
        let hash = pool.text(word).chars().rev().take(2).fold(self.salt, mix);
        hash / (u64::MAX / 100) < OTHERS_REST
    }
}
