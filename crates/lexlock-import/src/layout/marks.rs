//! What stands around a word: bullets, quotes, numbering and counts.
//!
//! A number goes only if the list as a whole has one on each entry, so `catch 22` and `7 up` stay whole.

use std::borrow::Cow;

use lexlock_core::text::excerpt;

use super::row::{has_letters, word_count};
use crate::ImportError;

/// The last is the Symbol font's bullet, as pasted from Word.
pub(super) const BULLETS: [char; 16] = [
    '•', '◦', '‣', '⁃', '·', '▪', '■', '□', '●', '○', '►', '➢', '✓', '☐', '→', '\u{F0B7}',
];
/// These are bullets only before a space, or before every word: `-ing` is an entry.
const DASH_BULLETS: [char; 6] = ['-', '*', '+', '–', '—', '>'];
const QUOTES: [(char, char); 9] = [
    ('"', '"'),
    ('\'', '\''),
    ('“', '”'),
    ('‘', '’'),
    ('„', '“'),
    ('„', '”'),
    ('«', '»'),
    ('»', '«'),
    ('`', '`'),
];

/// The marks that one list uses.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Marks {
    /// `1.`, `2)` or `c)`.
    labels: bool,
    numbering: Numbering,
    /// `apple (a fruit)`.
    pub notes: bool,
    tight_bullets: bool,
    leading_number: bool,
    trailing_numbers: usize,
    /// A word, its count and then a tag.
    first_field: bool,
    pub is_counts: bool,
}

/// Follows a list's labels, so that `4 grape` after `3. cherry` loses its number and `7 up` does not.
#[derive(Clone, Copy, Debug, Default)]
struct Numbering {
    last: f64,
}

impl Numbering {
    fn strip<'a>(&mut self, entry: &'a str) -> Option<&'a str> {
        if let Some(rest) = after_label(entry) {
            self.last = label_number(entry).unwrap_or(self.last);
            return Some(rest);
        }
        let (number, rest) =
            split_leading(entry).filter(|(number, _)| number.chars().all(char::is_numeric))?;
        self.last =
            Some(value(number)).filter(|&number| number == self.last + 1.0 || number == 1.0)?;
        Some(rest)
    }
}

/// How to take a bare number on every line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Counts {
    Never,
    Perhaps,
    Surely,
}

impl Marks {
    /// Learns from the first entries, without title or header.
    pub(super) fn learn(entries: &[&str], counts: Counts) -> Result<Self, ImportError> {
        let entries: Vec<&str> = entries
            .iter()
            .copied()
            .filter(|entry| !entry.ends_with(':'))
            .collect();
        let mut numbering = Numbering::default();
        let has_label = entries.iter().any(|entry| after_label(entry).is_some());
        let labelled = entries
            .iter()
            .filter(|entry| has_label && numbering.strip(entry).is_some())
            .count();
        let mut marks = Self {
            labels: labelled * 2 > entries.len()
                || (labelled >= 2 && labelled * 2 == entries.len()),
            tight_bullets: entries.len() > 1
                && entries.iter().all(|entry| entry.starts_with(['-', '*'])),
            ..Self::default()
        };
        let stripped: Vec<_> = entries.iter().map(|entry| marks.strip(entry)).collect();
        marks.numbering = Numbering::default();
        let entries: Vec<&str> = stripped
            .iter()
            .map(AsRef::as_ref)
            .filter(|entry| has_letters(entry))
            .collect();
        let is_usual = |count: usize| match counts {
            Counts::Surely => count * 2 > entries.len(),
            _ => count >= 2 && count * 10 >= entries.len() * 9,
        };
        let values = |split: fn(&str) -> Option<(&str, &str)>| -> Vec<f64> {
            entries
                .iter()
                .filter_map(|entry| split(entry))
                .map(|(number, _)| value(number))
                .collect()
        };
        let (leading, trailing) = (values(split_leading), values(split_trailing));
        let steps = leading
            .windows(2)
            .filter(|pair| pair[1] == pair[0] + 1.0)
            .count();
        marks.leading_number = is_usual(leading.len()) && steps * 2 >= leading.len();
        if counts == Counts::Never {
            return Ok(marks);
        }
        let with_trailing = |count| {
            entries
                .iter()
                .filter(|entry| without_trailing(entry, count).1 == count)
                .count()
        };
        marks.trailing_numbers = (1..=8)
            .take_while(|&count| is_usual(with_trailing(count)))
            .count();
        let numbers = if marks.trailing_numbers > 0 {
            // The rank before a word that has a count after it.
            marks.leading_number |= is_usual(leading.len());
            trailing
        } else if is_usual(leading.len()) && !marks.leading_number {
            marks.leading_number = true;
            leading
        } else {
            let tagged = entries
                .iter()
                .filter(|entry| is_tagged_count(entry))
                .count();
            marks.first_field = is_usual(tagged) && (tagged >= 10 || counts == Counts::Surely);
            marks.is_counts = marks.first_field;
            return Ok(marks);
        };
        marks.is_counts = true;
        let is_ranked = numbers.len() >= 3 && numbers.is_sorted_by(|a, b| a >= b);
        let single_words = entries
            .iter()
            .filter(|entry| word_count(&{ marks }.strip(entry)) == 1)
            .count();
        // Few phrases end in a number like 0,25 or 13151942.
        let long_numbers = entries.iter().filter_map(|entry| split_trailing(entry));
        let long_numbers =
            long_numbers.filter(|(number, _)| number.len() > 4 || number.contains([',', '%']));
        let is_clear = is_ranked
            || long_numbers.count() * 2 > entries.len()
            || numbers.len() >= 50
            || (numbers.len() >= 5 && single_words * 2 > entries.len());
        if !is_clear && counts == Counts::Perhaps {
            return Err(ImportError::ambiguous(
                format!(
                    "the number in '{}' may be a count or part of the phrase",
                    excerpt(entries[0])
                ),
                "give --format counts or --format lines",
            ));
        }
        Ok(marks)
    }

    /// Takes the entries in the list's order.
    pub(crate) fn strip<'a>(&mut self, entry: &'a str) -> Cow<'a, str> {
        let mut text = after_bullet(entry).unwrap_or(entry);
        if self.tight_bullets {
            text = text.trim_matches('*').trim_start_matches('-');
        }
        if self.labels {
            text = self.numbering.strip(text).unwrap_or(text);
        }
        if self.leading_number {
            text = split_leading(text).map_or(text, |(_, rest)| rest);
        }
        if self.first_field && is_tagged_count(text) {
            text = text.split_whitespace().next().unwrap_or(text);
        }
        unquoted(without_trailing(text, self.trailing_numbers).0)
    }
}

/// Whether an entry has a bullet or a label such as `1.`.
pub(super) fn is_marked(entry: &str) -> bool {
    after_bullet(entry).or_else(|| after_label(entry)).is_some()
}

/// Whether each entry has a bullet, a label, or the next number.
pub(super) fn are_marked<'a>(mut entries: impl Iterator<Item = &'a str>) -> bool {
    let mut numbering = Numbering::default();
    entries.all(|entry| {
        numbering
            .strip(entry)
            .or_else(|| after_bullet(entry))
            .is_some()
    })
}

pub(super) fn label_number(entry: &str) -> Option<f64> {
    let digits = entry
        .trim_start_matches(['(', '['])
        .split(|c: char| !c.is_numeric())
        .next()?;
    (!digits.is_empty()).then(|| value(digits))
}

fn after_bullet(entry: &str) -> Option<&str> {
    if entry.starts_with(|c: char| c.is_ascii_alphabetic()) {
        return None;
    }
    let spaced = || {
        entry
            .strip_prefix(DASH_BULLETS)
            .filter(|rest| rest.starts_with(char::is_whitespace))
    };
    let rest = entry.strip_prefix(BULLETS).or_else(spaced)?.trim_start();
    Some(
        ["[ ] ", "[x] "]
            .iter()
            .find_map(|tick| rest.strip_prefix(tick))
            .unwrap_or(rest),
    )
}

pub(super) fn after_label(entry: &str) -> Option<&str> {
    let inner = entry.strip_prefix(['(', '[']).unwrap_or(entry);
    let after_digits = inner.trim_start_matches(char::is_numeric);
    let rest = if after_digits.len() < inner.len() {
        let rest = after_digits
            .trim_start()
            .strip_prefix(['.', ')', ']', ':', '、', '．', '-', '–'])?;
        // `3.5 inch` and `3-D` have no label.
        let is_joined = after_digits.starts_with(['-', '–']) || rest.starts_with(char::is_numeric);
        Some(rest.trim_start_matches(')'))
            .filter(|rest| !is_joined || rest.starts_with(char::is_whitespace))?
    } else {
        // A capital and a full stop are an initial, as in `T. rex`.
        let small = inner
            .strip_prefix(|c: char| c.is_ascii_lowercase())
            .and_then(|rest| rest.strip_prefix('.'));
        let rest = small.or_else(|| {
            inner
                .strip_prefix(|c: char| c.is_ascii_alphabetic())?
                .strip_prefix(')')
        })?;
        Some(rest).filter(|rest| rest.starts_with(char::is_whitespace))?
    };
    Some(rest.trim_start()).filter(|rest| !rest.is_empty())
}

/// A count as people and programs write it: `12`, `1,234`, `0.5%`, `(7)` or `1.2e-05`.
pub(super) fn is_number(text: &str) -> bool {
    let text = text
        .trim_matches(['(', ')'])
        .trim_start_matches(['-', '+', '.']);
    text.starts_with(char::is_numeric)
        && !text.ends_with(['e', 'E'])
        && text
            .chars()
            .all(|c| c.is_numeric() || ".,'’%eE+-_\u{A0}\u{202F}".contains(c))
}

pub(super) fn value(number: &str) -> f64 {
    // The Arabic and Persian digits, like the ASCII ones, start at a multiple of 16.
    let digits = number
        .chars()
        .filter(|c| c.is_numeric())
        .map(|c| f64::from(u32::from(c) % 16));
    number
        .parse()
        .unwrap_or_else(|_| digits.fold(0.0, |value, digit| value * 10.0 + digit))
}

pub(super) fn split_leading(entry: &str) -> Option<(&str, &str)> {
    let (number, rest) = entry.split_once([' ', '\t'])?;
    is_number(number).then(|| (number, rest.trim_start()))
}

fn split_trailing(entry: &str) -> Option<(&str, &str)> {
    let (rest, number) = entry.rsplit_once([' ', '\t'])?;
    is_number(number).then(|| (number, rest.trim_end()))
}

/// The entry without up to `most` numbers at its end, and how many went.
fn without_trailing(mut entry: &str, most: usize) -> (&str, usize) {
    for count in 0..most {
        let Some((_, rest)) = split_trailing(entry) else {
            return (entry, count);
        };
        entry = rest;
    }
    (entry, most)
}

fn is_tagged_count(entry: &str) -> bool {
    word_count(entry) == 3 && entry.split_whitespace().nth(1).is_some_and(is_number)
}

pub(crate) fn unquoted(text: &str) -> Cow<'_, str> {
    if text.starts_with(|c: char| c.is_ascii_alphabetic()) {
        return text.into();
    }
    let inside = |&(open, close): &(char, char)| text.strip_prefix(open)?.strip_suffix(close);
    match QUOTES.iter().find_map(inside) {
        Some(inside) if inside.contains("\"\"") => inside.replace("\"\"", "\"").into(),
        Some(inside) => inside.trim().into(),
        None => text.into(),
    }
}
