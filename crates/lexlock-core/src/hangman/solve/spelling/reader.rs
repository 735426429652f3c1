//! Filling the blanks of a pattern in one reading direction.

use super::Imagined;
use super::ngrams::{END, Ngrams, State};
use super::outlook::{Outlook, Pairs, class};

/// Stands for a blank in a pattern.
pub(super) const BLANK: u16 = 0;
/// Chances are kept above this, so that those of the longest phrases can still be multiplied.
const TINY: f64 = 1e-150;

/// A model that reads words from one end.
#[derive(Debug)]
pub(super) struct Reader {
    ngrams: Ngrams,
    outlook: Outlook,
    alphabet: usize,
}

/// The beginning of a word.
#[derive(Clone, Copy)]
struct Stem {
    state: State,
    /// Where the stem that is one symbol shorter is.
    parent: u32,
    symbol: u16,
    chance: f64,
    /// How many stems like it were dropped in its favour, counting itself.
    stands_for: f64,
}

impl Stem {
    fn grown(&self, parent: usize, symbol: u16, (chance, state): (f32, State)) -> Self {
        let chance = (self.chance * f64::from(chance)).max(TINY);
        Self {
            state,
            parent: parent as u32,
            symbol,
            chance,
            ..*self
        }
    }
}

impl Reader {
    pub fn new<W: DoubleEndedIterator<Item = u16>>(
        words: impl Iterator<Item = W> + Clone,
        alphabet: usize,
    ) -> Self {
        Self {
            ngrams: Ngrams::new(words.clone(), alphabet),
            outlook: Outlook::new(words),
            alphabet,
        }
    }

    /// The chance of a whole word.
    pub fn chance(&self, word: impl Iterator<Item = u16>) -> f64 {
        let step = |(chance, state): (f64, State), symbol| {
            let (next, state) = self.ngrams.step(state, symbol);
            ((chance * f64::from(next)).max(TINY), state)
        };
        word.chain([END]).fold((1.0, self.ngrams.start()), step).0
    }

    /// Up to about `count` ways to fill the blanks with `open` symbols.
    ///
    /// Likely stems are all kept. The others are sampled evenly and stand in for those dropped,
    /// so the masses are unbiased.
    pub fn fill(&self, pattern: &[u16], open: &[u16], count: usize) -> Vec<Imagined> {
        let open_classes = open
            .iter()
            .fold(0, |bits, &symbol| bits | 1 << class(symbol));
        let classes = |&symbol: &u16| {
            if symbol == BLANK {
                open_classes
            } else {
                1 << class(symbol)
            }
        };
        let ahead = self
            .outlook
            .ahead(&pattern.iter().map(classes).collect::<Vec<u32>>());

        let mut stems = Vec::with_capacity(count * pattern.len() + 1);
        stems.push(Stem {
            state: self.ngrams.start(),
            parent: 0,
            symbol: END,
            chance: 1.0,
            stands_for: 1.0,
        });
        let mut longest = 0..1;
        let mut promises = Vec::new();
        for (&shown, ahead) in pattern.iter().zip(&ahead) {
            let grow = |stem: &Stem, at, symbol| {
                stem.grown(at, symbol, self.ngrams.step(stem.state, symbol))
            };
            self.ngrams
                .prefetch(stems[longest.clone()].iter().map(|stem| stem.state));
            if shown != BLANK {
                longest
                    .clone()
                    .for_each(|at| stems.push(grow(&stems[at], at, shown)));
            } else {
                self.weigh(&stems[longest.clone()], open, ahead, &mut promises);
                let bar = sum(&promises) / count as f32;
                let mut passed_over = bar / 2.0;
                for (at, promises) in longest.clone().zip(promises.chunks(open.len())) {
                    for (&symbol, &promise) in open.iter().zip(promises) {
                        passed_over += if promise < bar { promise } else { bar };
                        if passed_over >= bar && promise > 0.0 {
                            passed_over -= bar;
                            let mut stem = grow(&stems[at], at, symbol);
                            stem.stands_for *= f64::from(bar / promise).max(1.0);
                            stems.push(stem);
                        }
                    }
                }
            }
            longest = longest.end..stems.len();
        }

        self.ngrams
            .prefetch(stems[longest.clone()].iter().map(|stem| stem.state));
        let filling = |stem: &Stem| {
            let chance = (stem.chance * f64::from(self.ngrams.step(stem.state, END).0)).max(TINY);
            let mut symbols = pattern.to_vec();
            let mut part = stem;
            for symbol in symbols.iter_mut().rev() {
                *symbol = part.symbol;
                part = &stems[part.parent as usize];
            }
            Imagined {
                spelling: symbols,
                mass: chance * stem.stands_for,
            }
        };
        stems[longest].iter().map(filling).collect()
    }

    /// How promising each stem is with each open symbol after it, a row for each stem.
    fn weigh(&self, stems: &[Stem], open: &[u16], ahead: &Pairs, promises: &mut Vec<f32>) {
        let mass = |stem: &Stem| stem.chance * stem.stands_for;
        let total: f64 = stems.iter().map(mass).sum();
        let mut chances = vec![0.0; self.alphabet];
        promises.clear();
        for stem in stems {
            self.ngrams
                .chances(stem.state, (mass(stem) / total) as f32, &mut chances);
            let ahead = &ahead[class(stem.symbol)];
            promises.extend(
                open.iter()
                    .map(|&symbol| chances[usize::from(symbol)] * ahead[class(symbol)]),
            );
        }
        promises
            .iter_mut()
            .for_each(|promise| *promise = flatten(*promise));
    }
}

/// The power 3/4. The likeliest stems mostly end as listed words, so the others get more room.
///
/// Square roots, unlike `powf`, round alike on every platform.
fn flatten(promise: f32) -> f32 {
    let root = promise.sqrt();
    root * root.sqrt()
}

/// Summed in four lanes, which the compiler may then run side by side.
fn sum(values: &[f32]) -> f32 {
    let (fours, rest) = values.as_chunks::<4>();
    let add =
        |lanes: [f32; 4], four: &[f32; 4]| std::array::from_fn(|lane| lanes[lane] + four[lane]);
    fours.iter().fold([0.0; 4], add).iter().chain(rest).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sample_has_the_mass_of_all_the_fillings() {
        let mut rng = crate::Rng::new(1);
        let mut symbol = || 3 + rng.below(8).min(rng.below(8)) as u16;
        let words: Vec<Vec<u16>> = (0..300)
            .map(|_| (0..5).map(|_| symbol()).collect())
            .collect();
        let reader = Reader::new(words.iter().map(|word| word.iter().copied()), 11);
        let pattern = [BLANK, BLANK, 4, BLANK, BLANK];
        let open = [3, 5, 6, 7, 8, 9];
        let mass = |words: &[Imagined]| words.iter().map(|word| word.mass).sum::<f64>();

        let all = reader.fill(&pattern, &open, 1_000_000);
        assert_eq!(all.len(), 6 * 6 * 6 * 6);
        assert!(
            all.iter()
                .all(|word| word.mass == reader.chance(word.spelling.iter().copied()))
        );
        let sample = reader.fill(&pattern, &open, 200);
        assert!(sample.len() <= 200 && (mass(&sample) / mass(&all) - 1.0).abs() < 0.1);
    }
}
