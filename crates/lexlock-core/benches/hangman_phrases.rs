//! How often the solver wins phrases of common words, which no list holds.

use std::sync::Arc;

use lexlock_core::hangman::{LIVES, Policy, Solver, Trial};
use lexlock_core::{LetterRules, Lexicon, Rng};
use lexlock_data::{Vocabulary, files};

const PHRASES: usize = 500;

fn main() {
    let rules = LetterRules::default();
    let table = files::built_in_table("en-common").expect("English is built in");
    // The first two sections hold the 5,000 most familiar words.
    let sections = table.split('@').skip(1).take(2);
    let words: Vec<&str> = sections.flat_map(|text| text.lines().skip(1)).collect();
    let mut rng = Rng::new(1);
    let phrase = |number: usize| {
        let parts: Vec<_> = (0..2 + number % 2)
            .map(|_| words[rng.below(words.len() as u64) as usize])
            .collect();
        parts.join(" ")
    };
    let phrases = Lexicon::from_words((0..PHRASES).map(phrase), rules);

    let english = lexlock_data::lexicon(rules, Vocabulary::All).expect("English is built in");
    let solver = Solver::new(Arc::new(english));
    let trials = Trial::start(&solver, Policy::Best, &phrases, LIVES);
    let results = trials.into_iter().flat_map(Trial::finish);
    let wins: usize = results.filter(|r| r.won()).map(|r| r.count()).sum();
    println!("won {wins} of {}", phrases.len());
}
