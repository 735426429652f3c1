//! Filling the blanks of a pattern in one reading direction.

use super::Imagined;
use super::ngrams::{END, Ngrams, ROOT, State};
use super::outlook::{Outlook, class};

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
        Self { state, parent: parent as u32, symbol, chance, ..*self }
    }
}

impl Reader {
    pub fn new<W: DoubleEndedIterator<Item = u16>>(
        words: impl Iterator<Item = W> + Clone,
        alphabet: usize,
    ) -> Self {
        Self { ngrams: Ngrams::new(words.clone(), alphabet), outlook: Outlook::new(words), alphabet }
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
        let open_classes = open.iter().fold(0, |bits, &symbol| bits | 1 << class(symbol));
        let classes = |&symbol: &u16| if symbol == BLANK { open_classes } else { 1 << class(symbol) };
        let ahead = self.outlook.ahead(&pattern.iter().map(classes).collect::<Vec<u32>>());

        let mut stems = Vec::with_capacity(count * pattern.len() + 1);
        stems.push(Stem { state: self.ngrams.start(), parent: 0, symbol: END, chance: 1.0, stands_for: 1.0 });
        let mut longest = 0..1;
        let mut steps = vec![(0.0, ROOT); self.alphabet];
        let mut options = Vec::with_capacity(count * open.len());
        for (&shown, ahead) in pattern.iter().zip(&ahead) {
            if shown != BLANK {
                for at in longest.clone() {
                    stems.push(stems[at].grown(at, shown, self.ngrams.step(stems[at].state, shown)));
                }
                longest = longest.end..stems.len();
                continue;
            }
            options.clear();
            let mut total = 0.0;
            for stem in &stems[longest.clone()] {
                self.ngrams.steps(stem.state, 1.0, &mut steps);
                let (ahead, mass) = (&ahead[class(stem.symbol)], stem.chance * stem.stands_for);
                options.extend(open.iter().map(|&symbol| {
                    let step = steps[usize::from(symbol)];
                    let promise = flatten(mass * f64::from(step.0 * ahead[class(symbol)]));
                    total += promise;
                    (promise, step)
                }));
            }
            let bar = total / count as f64;
            let mut passed_over = bar / 2.0;
            for (at, options) in longest.clone().zip(options.chunks(open.len())) {
                for (&symbol, &(promise, step)) in open.iter().zip(options) {
                    passed_over += promise.min(bar);
                    if passed_over >= bar && promise > 0.0 {
                        passed_over -= bar;
                        let mut stem = stems[at].grown(at, symbol, step);
                        stem.stands_for *= (bar / promise).max(1.0);
                        stems.push(stem);
                    }
                }
            }
            longest = longest.end..stems.len();
        }

        let filling = |stem: &Stem| {
            let chance = (stem.chance * f64::from(self.ngrams.step(stem.state, END).0)).max(TINY);
            let (mut symbols, mut part) = (pattern.to_vec(), stem);
            for symbol in symbols.iter_mut().rev() {
                (*symbol, part) = (part.symbol, &stems[part.parent as usize]);
            }
            Imagined { spelling: symbols, mass: chance * stem.stands_for }
        };
        stems[longest].iter().map(filling).collect()
    }
}

/// The power 3/4. The likeliest stems mostly end as listed words, so the others get more room.
///
/// Square roots, unlike `powf`, round alike on every platform.
fn flatten(promise: f64) -> f64 {
    let root = promise.sqrt();
    root * root.sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sample_has_the_mass_of_all_the_fillings() {
        let mut rng = crate::Rng::new(1);
        let mut symbol = || 3 + rng.below(8).min(rng.below(8)) as u16;
        let words: Vec<Vec<u16>> = (0..300).map(|_| (0..5).map(|_| symbol()).collect()).collect();
        let reader = Reader::new(words.iter().map(|word| word.iter().copied()), 11);
        let (pattern, open) = ([BLANK, BLANK, 4, BLANK, BLANK], [3, 5, 6, 7, 8, 9]);
        let mass = |words: &[Imagined]| words.iter().map(|word| word.mass).sum::<f64>();

        let all = reader.fill(&pattern, &open, 1_000_000);
        assert_eq!(all.len(), 6 * 6 * 6 * 6);
        assert!(all.iter().all(|word| word.mass == reader.chance(word.spelling.iter().copied())));
        let sample = reader.fill(&pattern, &open, 200);
        assert!(sample.len() <= 200 && (mass(&sample) / mass(&all) - 1.0).abs() < 0.1);
    }
}
