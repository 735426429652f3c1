//! The likeliest spellings of some cells that may hold a word.
//!
//! Scores here are natural logarithms of odds.

use crate::glyph::{BLOCK, Glyph, JUNK};

/// A test of whether a word in capitals is in the caller's list.
pub type Known<'a> = Option<&'a dyn Fn(&str) -> bool>;

/// A reading that leads the next by less than this is in doubt.
pub const SURE_MARGIN: f32 = 4.0;

/// The letters of English words, in thousandths, with the rarest raised for the sake of names.
const FREQUENCIES: [f32; 26] = [
    78., 20., 40., 38., 110., 14., 28., 24., 82., 5., 11., 52., 28., 68., 62., 28., 5., 72., 82.,
    66., 33., 11., 11., 5., 17., 5.,
];
/// No character is ever ruled out by more than this, since the network can be sure and wrong.
const FLOOR: f32 = 2e-6;
const BEAM: usize = 96;
/// Spellings that trail the best by this much are dropped.
const BEAM_DEPTH: f32 = 14.0;

/// How well one cell fits each letter, and punctuation.
#[derive(Clone)]
pub struct Evidence {
    letters: [f32; 26],
    junk: f32,
}

impl Evidence {
    pub fn new(glyph: &Glyph) -> Self {
        let letter = |place: usize| glyph.chance(b'A' + place as u8);
        let junk = glyph.chance_of_any(JUNK);
        // A cell that looks blank or solid is washed out or hidden, and could hold anything.
        let unseen = (glyph.blank() + glyph.chance(BLOCK)) / 100.0 + FLOOR;
        let total = (0..26).map(letter).sum::<f32>() + junk + 56.0 * unseen;
        let score = |chance: f32| ((chance + unseen) / total).ln();
        Self {
            letters: std::array::from_fn(|place| score(letter(place))),
            junk: score(junk / JUNK.len() as f32),
        }
    }

    /// Takes in another sight of the same character.
    pub fn add(&mut self, other: &Self) {
        for (score, other) in self.letters.iter_mut().zip(other.letters) {
            *score += other;
        }
        self.junk += other.junk;
    }

    /// The odds of some letter against punctuation.
    pub fn letter_odds(&self) -> f32 {
        let chances = (b'A'..=b'Z').map(|letter| self.odds(letter).exp());
        chances.sum::<f32>().ln()
    }

    /// The odds of one letter against punctuation.
    fn odds(&self, letter: u8) -> f32 {
        let place = usize::from(letter - b'A');
        self.letters[place] + (FREQUENCIES[place] / 1000.0).ln() - self.junk
    }
}

#[derive(Clone)]
pub struct Spelling {
    pub text: String,
    /// The odds of this spelling against punctuation.
    pub score: f32,
}

/// The best spellings, best first. There is always one.
pub fn spellings(cells: &[Evidence], is_known: Known) -> Vec<Spelling> {
    let mut beam = vec![Spelling {
        text: String::new(),
        score: 0.0,
    }];
    for cell in cells {
        let letters: Vec<(u8, f32)> = (b'A'..=b'Z').map(|one| (one, cell.odds(one))).collect();
        let best = letters
            .iter()
            .map(|letter| letter.1)
            .fold(f32::MIN, f32::max);
        let least = beam[0].score + best - BEAM_DEPTH;
        let mut longer: Vec<(&str, u8, f32)> = Vec::new();
        for start in &beam {
            let scored = letters
                .iter()
                .map(|&(one, odds)| (&*start.text, one, start.score + odds));
            longer.extend(scored.filter(|&(_, _, score)| score >= least));
        }
        longer.sort_unstable_by(|a, b| b.2.total_cmp(&a.2));
        let spell = |&(start, letter, score): &(&str, u8, f32)| Spelling {
            text: String::from_iter(start.chars().chain([char::from(letter)])),
            score,
        };
        beam = longer.iter().take(BEAM).map(spell).collect();
    }
    for spelling in &mut beam {
        spelling.score += prior(&spelling.text, is_known);
    }
    beam.sort_by(|a, b| b.score.total_cmp(&a.score));
    beam
}

/// The score that [`spellings`] would give a word.
pub fn score(cells: &[Evidence], word: &str, is_known: Known) -> f32 {
    let letters = cells.iter().zip(word.bytes());
    letters.map(|(cell, letter)| cell.odds(letter)).sum::<f32>() + prior(word, is_known)
}

/// Long words are rarer among strings of letters, so being known says more for them.
fn prior(word: &str, is_known: Known) -> f32 {
    match is_known {
        Some(is_known) if is_known(word) => (3.5 + 0.4 * word.len() as f32).min(7.0),
        _ => 0.0,
    }
}
