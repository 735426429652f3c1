//! Completing a word as it is typed, once an earlier word has given the length.

use std::cmp::Reverse;

use lexlock_core::{LetterRules, Lexicon};
use serde::Serialize;

use crate::library::Library;
use crate::list::{List, Vocabulary};
use crate::problem::Result;

const MOST_OFFERED: usize = 5;
/// Only this many of the more familiar words that fit are ranked.
const MOST_RANKED: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Completion {
    /// In capitals.
    pub word: String,
    /// All that was typed, with this word at its end.
    pub text: String,
}

/// Words that the end of some typed words may be the start of, likeliest first.
pub fn complete(text: &str, list: &List, library: &Library) -> Result<Vec<Completion>> {
    let rules = list.rules()?;
    let before = text.trim_end_matches(char::is_alphabetic);
    let start = rules.lower(&text[before.len()..]);
    let lower = rules.lower(before);
    let earlier: Vec<&str> = lower
        .split(|c: char| !c.is_alphabetic())
        .filter(|word| !word.is_empty())
        .collect();
    let length = earlier.first().map_or(0, |word| word.chars().count());
    if !(1..length).contains(&start.chars().count()) {
        return Ok(Vec::new());
    }
    let mut words = Vec::new();
    // The rare words are a download of their own, so they are a last resort.
    for vocabulary in [Vocabulary::Common, Vocabulary::All] {
        if words.is_empty() {
            let lexicon = library.for_dealing(&List {
                vocabulary: Some(vocabulary),
                category: None,
                ..list.clone()
            })?;
            words = likeliest(&lexicon, &start, length, &earlier, rules);
        }
    }
    let completion = |word: String| Completion {
        text: format!("{before}{word} "),
        word: rules.upper(&word),
    };
    Ok(words.into_iter().map(completion).collect())
}

/// A terminal's words are alike, so those that share most letters with the earlier ones lead.
fn likeliest(
    lexicon: &Lexicon,
    start: &str,
    length: usize,
    earlier: &[&str],
    rules: LetterRules,
) -> Vec<String> {
    let mut words: Vec<String> = lexicon
        .entries()
        .filter(|entry| entry.length() == length && !entry.is_withheld())
        .map(|entry| rules.lower(entry.text()))
        .filter(|word| word.starts_with(start) && word.chars().all(char::is_alphabetic))
        .filter(|word| !earlier.contains(&word.as_str()))
        .take(MOST_RANKED)
        .collect();
    let mut offered = Vec::new();
    let shared = |word: &str| {
        let pairs = earlier
            .iter()
            .flat_map(|other| other.chars().zip(word.chars()));
        pairs.filter(|(a, b)| a == b).count()
    };
    while offered.len() < MOST_OFFERED
        && let Some(best) = (0..words.len()).min_by_key(|&at| Reverse(shared(&words[at])))
    {
        offered.push(words.remove(best));
    }
    offered
}
