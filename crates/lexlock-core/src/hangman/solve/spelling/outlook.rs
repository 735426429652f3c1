//! A rough look at the rest of a pattern, so that sampling keeps the beginnings that can end well.

use super::ngrams::END;

/// Symbols are numbered by frequency, and the rarest share the last class.
const CLASSES: usize = 32;

type Row = [f32; CLASSES];
/// A value for each pair of neighbouring classes.
pub(super) type Pairs = [Row; CLASSES];

pub(super) fn class(symbol: u16) -> usize {
    usize::from(symbol).min(CLASSES - 1)
}

/// The chance of each class after each pair. [`END`] stands for both edges of a word.
#[derive(Debug)]
pub(super) struct Outlook(Vec<Pairs>);

impl Outlook {
    pub fn new(words: impl Iterator<Item = impl Iterator<Item = u16>>) -> Self {
        let mut triples = vec![[[0.0; CLASSES]; CLASSES]; CLASSES];
        let mut pairs = [[0.1; CLASSES]; CLASSES];
        for word in words {
            let mut a = class(END);
            let mut b = class(END);
            for c in word.chain([END]).map(class) {
                triples[a][b][c] += 1.0;
                pairs[b][c] += 1.0;
                a = b;
                b = c;
            }
        }
        pairs.iter_mut().for_each(|row| normalise(row));
        for (row, pair) in triples
            .iter_mut()
            .flat_map(|rows| rows.iter_mut().zip(&pairs))
        {
            row.iter_mut()
                .zip(pair)
                .for_each(|(count, chance)| *count += 20.0 * chance);
            normalise(row);
        }
        Self(triples)
    }

    /// For each position, how well the rest can go after each pair of classes that ends there.
    ///
    /// `allowed` has a bit for each class that a position may hold.
    pub fn ahead(&self, allowed: &[u32]) -> Vec<Pairs> {
        let classes = |at: Option<usize>| {
            let bits = at.map_or(1 << class(END), |at| allowed[at]);
            let rests = std::iter::successors(Some(bits), |bits| Some(bits & bits.wrapping_sub(1)));
            rests
                .take_while(|&bits| bits != 0)
                .map(|bits| bits.trailing_zeros() as usize)
        };
        let mut ahead = vec![[[0.0; CLASSES]; CLASSES]; allowed.len() + 1];
        ahead[allowed.len()]
            .iter_mut()
            .for_each(|row| row[class(END)] = 1.0);
        for at in (0..allowed.len()).rev() {
            let mut total = 0.0;
            for a in classes(at.checked_sub(1)) {
                for b in classes(Some(at)) {
                    ahead[at][a][b] = dot(&self.0[a][b], &ahead[at + 1][b]);
                    total += ahead[at][a][b];
                }
            }
            for a in classes(at.checked_sub(1)) {
                ahead[at][a].iter_mut().for_each(|value| *value /= total);
            }
        }
        ahead
    }
}

fn normalise(row: &mut [f32]) {
    let total: f32 = row.iter().sum();
    row.iter_mut().for_each(|value| *value /= total);
}

/// Summed in four lanes, which the compiler may then run side by side.
fn dot(a: &Row, b: &Row) -> f32 {
    let mut lanes = [0.0; 4];
    for (a, b) in a.as_chunks::<4>().0.iter().zip(b.as_chunks::<4>().0) {
        (0..4).for_each(|lane| lanes[lane] += a[lane] * b[lane]);
    }
    lanes.iter().sum()
}
