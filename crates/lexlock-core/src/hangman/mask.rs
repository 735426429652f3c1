//! Hiding the answer in its own definition.

use crate::word::cells;
use crate::{Cell, Letter, LetterRules};

const ENDINGS: [&str; 12] = [
    "ing", "ied", "ies", "ily", "est", "ed", "er", "es", "ly", "s", "e", "y",
];

/// `text` with a blank for each word that shares a stem with a word of `secret`.
pub(super) fn mask(text: &str, secret: &str, rules: LetterRules) -> String {
    let secret = cells(secret, rules);
    let parts: Vec<_> = secret
        .split(|cell| cell.letter().is_none())
        .map(folded)
        .filter(|p| !p.is_empty())
        .collect();
    let mut masked = String::new();
    for run in cells(text, rules).chunk_by(|a, b| a.letter().is_some() == b.letter().is_some()) {
        let word = folded(run);
        if parts.iter().any(|part| is_related(&word, part)) {
            masked += "___";
        } else {
            masked.extend(run.iter().map(Cell::text));
        }
    }
    masked
}

fn folded(cells: &[Cell]) -> String {
    cells
        .iter()
        .filter_map(Cell::letter)
        .map(Letter::as_str)
        .collect()
}

fn stem(word: &str) -> &str {
    ENDINGS
        .iter()
        .filter_map(|ending| word.strip_suffix(ending))
        .find(|stem| stem.len() >= 3)
        .unwrap_or(word)
}

fn is_related(word: &str, secret: &str) -> bool {
    let shared_start = word
        .chars()
        .zip(secret.chars())
        .take_while(|(a, b)| a == b)
        .count();
    let holds = |outer: &str, inner: &str| inner.len() >= 4 && outer.contains(inner);
    let starts =
        |outer: &str, inner: &str| inner.len() >= 3 && inner != "the" && outer.starts_with(inner);
    word == secret
        || shared_start >= 5
        || holds(secret, word)
        || secret.len() >= 3 && word.ends_with(secret)
        || [(word, secret), (secret, word)]
            .into_iter()
            .any(|(a, b)| holds(a, stem(b)) || starts(a, stem(b)))
}
