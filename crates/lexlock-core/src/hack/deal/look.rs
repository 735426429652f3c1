//! Whether a board reads like the real games', where words share beginnings and endings.

use crate::hack::Puzzle;

/// The likeness of each two places of a board.
pub(super) type Table = [[u8; Puzzle::MAX_WORDS]; Puzzle::MAX_WORDS];

// The limits are for one board. Most boards stay well within them, which keeps a level's means
// within 25, 66 and 18.

/// Of a board's pairs of words, the most in a hundred that may have likeness 0.
const MOST_STRANGERS: usize = 36;
/// The most in a hundred that may have the board's commonest likeness.
const MOST_ALIKE: usize = 69;
/// The least mean likeness, in hundredths of the length.
const LEAST_LIKENESS: usize = 14;

/// By how many pairs and shared letters a board misses those limits.
pub(super) fn dullness(likeness: &Table, count: usize, length: usize) -> usize {
    let mut pairs_with = [0usize; Puzzle::MAX_LENGTH + 1];
    let mut shared = 0;
    for (place, row) in likeness[..count].iter().enumerate() {
        for &likeness in &row[..place] {
            pairs_with[usize::from(likeness)] += 1;
            shared += usize::from(likeness);
        }
    }
    let pairs = count * (count - 1) / 2;
    let commonest = pairs_with.into_iter().max().unwrap_or(0);
    let least_shared = (pairs * length * LEAST_LIKENESS).div_ceil(100);
    pairs_with[0].saturating_sub(pairs * MOST_STRANGERS / 100)
        + commonest.saturating_sub(pairs * MOST_ALIKE / 100)
        + least_shared.saturating_sub(shared).div_ceil(2)
}
