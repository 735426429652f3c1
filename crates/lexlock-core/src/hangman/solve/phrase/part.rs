//! One word of a phrase, and what it may be.

use std::ops::Range;

use crate::Lexicon;
use crate::hangman::View;
use crate::hangman::solve::Solver;
use crate::hangman::solve::position::Position;
use crate::hangman::solve::spelling::Effort;
use crate::lexicon::Symbol;

/// English lists have no words of one letter, so these stand in for them.
const LONE_LETTERS: &str = "ai";
const AFTER_APOSTROPHE: &str = "stdm";
/// The English words that hold phrases together, and how much likelier they are there.
const LITTLE_WORDS: &str = "an as at be by do go he if in is it me my no of on or so to up us we \
    all and are but can for get has her his how not one our out see she the was who why you \
    from good have just know like love that they this time what when will with your";
const LITTLE_WORD_BOOST: f64 = 10.0;

pub(super) struct Part {
    /// Where it lies among the slots of the phrase.
    pub range: Range<usize>,
    /// The spellings of its choices, end to end.
    symbols: Vec<u16>,
    /// The probability of each choice.
    pub masses: Vec<f64>,
    /// The first choices are words of the list, and these are their entries.
    pub entries: Vec<u32>,
    /// Whether the choices are all that it can be, and not a sample.
    pub is_whole: bool,
}

impl Part {
    pub fn new(solver: &Solver, phrase: &View, range: Range<usize>) -> Self {
        let view = phrase.part(range.clone());
        let position = Position::new(solver.lexicon(), &view);
        let mut part = Self {
            range,
            symbols: Vec::new(),
            masses: Vec::new(),
            entries: Vec::new(),
            is_whole: true,
        };
        let is_english_phrase = matches!(solver.lexicon().rules().language(), "" | "en")
            && view.slots.len() < phrase.slots.len();
        if is_english_phrase && position.rows.is_empty() && view.slots.len() == 1 {
            part.symbols = lone_letters(&position, phrase, part.range.start);
            part.masses = vec![1.0 / part.symbols.len() as f64; part.symbols.len()];
        }
        if part.masses.is_empty() {
            let belief = solver.belief(&position, Effort::Full);
            for (spelling, mass) in belief.words() {
                part.symbols.extend_from_slice(spelling);
                part.masses.push(mass);
            }
            let rows = position.rows.iter().filter(|_| belief.listed > 0.0);
            part.entries = rows.map(|&row| position.entry(row).id()).collect();
            part.is_whole = belief.imagined.is_empty() && !part.masses.is_empty();
        }
        if is_english_phrase {
            part.favour_little_words(solver.lexicon());
        }
        part
    }

    /// A list weighs words as secrets, and few would pick "the" as one.
    fn favour_little_words(&mut self, lexicon: &Lexicon) {
        let listed = &mut self.masses[..self.entries.len()];
        let before: f64 = listed.iter().sum();
        let width = self.range.len();
        let little: Vec<_> = LITTLE_WORDS
            .split(' ')
            .filter(|w| w.len() == width)
            .collect();
        for (mass, &entry) in listed.iter_mut().zip(&self.entries) {
            if little.contains(&lexicon.entry(entry).text()) {
                *mass *= LITTLE_WORD_BOOST;
            }
        }
        let after: f64 = listed.iter().sum();
        for mass in listed {
            *mass *= before / after;
        }
    }

    pub fn len(&self) -> usize {
        self.masses.len()
    }

    pub fn spelling(&self, choice: usize) -> &[u16] {
        &self.symbols[choice * self.range.len()..][..self.range.len()]
    }

    /// The choice that lies at `share`, from 0 to 1, of the summed probabilities.
    pub fn choice_at(&self, share: f64) -> usize {
        let mut passed = 0.0;
        let is_reached = |mass: &f64| {
            passed += mass;
            passed > share
        };
        let choice = self.masses.iter().position(is_reached);
        choice.unwrap_or(self.len() - 1)
    }

    /// For each open symbol, the probability that the word has it, given that it is one of `choices`.
    pub fn odds(&self, choices: &[usize], is_open: &[bool]) -> Vec<f64> {
        let total: f64 = choices.iter().map(|&choice| self.masses[choice]).sum();
        let mut odds = vec![0.0; is_open.len()];
        let mut last_choice = vec![usize::MAX; is_open.len()];
        for &choice in choices {
            for symbol in self.spelling(choice).iter().map(|&s| usize::from(s)) {
                if is_open.get(symbol) == Some(&true) && last_choice[symbol] != choice {
                    last_choice[symbol] = choice;
                    odds[symbol] += self.masses[choice] / total;
                }
            }
        }
        odds
    }
}

fn lone_letters(position: &Position, phrase: &View, at: usize) -> Vec<u16> {
    let apostrophe = Some(Symbol::Sign("'".into()));
    let letters = if phrase.slots[..at].last() == Some(&apostrophe) {
        AFTER_APOSTROPHE
    } else {
        LONE_LETTERS
    };
    let is_usual = |&symbol: &u16| letters.contains(position.letter(symbol).as_str());
    position.open_symbols().filter(is_usual).collect()
}
