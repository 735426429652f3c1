//! Hiding the answer in its own clue.

use crate::word::cells;
use crate::{Cell, Letter, LetterRules, Word};

const BLANK: &str = "___";
/// Beginnings after which the rest of a word may stand in its definition: *insincere*, *sincerity*.
const PREFIXES: [&str; 9] = ["un", "in", "im", "ir", "il", "non", "dis", "mis", "re"];

const ENDINGS: [&str; 12] = [
    "ing", "ied", "ies", "ily", "est", "ed", "er", "es", "ly", "s", "e", "y",
];

/// A person's clue, with a blank only where it spells out the whole secret or its reading.
pub(super) fn hide_secret(text: &str, secret: &Word, reading: Option<&Word>) -> String {
    let cells = cells(text, secret.rules());
    let mut hidden = String::new();
    let mut at = 0;
    while at < cells.len() {
        let mut spellings = [secret].into_iter().chain(reading);
        if let Some(end) = spellings.find_map(|word| end_of(word, &cells, at)) {
            hidden += BLANK;
            at = end;
        } else {
            hidden += cells[at].text();
            at += 1;
        }
    }
    hidden
}

/// Where `word` ends, if it starts at `start` and is not part of a longer word.
fn end_of(word: &Word, cells: &[Cell], start: usize) -> Option<usize> {
    cells[start].letter()?;
    let mut at = start;
    let mut may_part = false;
    for own in word.cells() {
        let Some(letter) = own.letter() else {
            may_part = true;
            continue;
        };
        while may_part && cells.get(at)?.letter().is_none() {
            at += 1;
        }
        if cells.get(at)?.letter() != Some(letter) {
            return None;
        }
        at += 1;
        may_part = false;
    }
    // Scripts that are no alphabets may be written without spaces.
    let is_joined = |cell: Option<&Cell>| {
        let letter = cell.and_then(Cell::letter);
        letter.is_some_and(|letter| letter.script().is_alphabet())
    };
    (!is_joined(cells[..start].last()) && !is_joined(cells.get(at))).then_some(at)
}

/// Whether a word of the text starts or ends with the secret, as in a plural or a compound.
pub(super) fn shows_secret(text: &str, secret: &Word) -> bool {
    let whole = folded(secret.cells());
    let cells = cells(text, secret.rules());
    let is_plural = |word: &str| word.strip_suffix('s') == Some(&whole);
    let holds = |word: &str| word.starts_with(&whole) || word.ends_with(&whole);
    // Short secrets start many words by chance: cat, category.
    let is_long = secret.letters().count() >= 4;
    let is_phrase = secret.as_str().contains(' ');
    let mut words = cells.split(|cell| cell.letter().is_none()).map(folded);
    words.any(|word| is_plural(&word) || (is_long && holds(&word)))
        || (is_phrase && folded(&cells).contains(&whole))
}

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
            masked += BLANK;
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
    let shared_start = |secret: &str| {
        let pairs = word.chars().zip(secret.chars());
        pairs.take_while(|(a, b)| a == b).count()
    };
    let mut roots = PREFIXES
        .iter()
        .filter_map(|start| secret.strip_prefix(start));
    let holds = |outer: &str, inner: &str| inner.len() >= 4 && outer.contains(inner);
    let starts =
        |outer: &str, inner: &str| inner.len() >= 3 && inner != "the" && outer.starts_with(inner);
    word == secret
        || shared_start(secret) >= 5
        || roots.any(|root| shared_start(root) >= 5)
        || holds(secret, word)
        || secret.len() >= 3 && word.ends_with(secret)
        || [(word, secret), (secret, word)]
            .into_iter()
            .any(|(a, b)| holds(a, stem(b)) || starts(a, stem(b)))
}
