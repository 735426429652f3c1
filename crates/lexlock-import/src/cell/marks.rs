//! What stands around a word: bullets, quotes, numbering and counts.
//!
//! A number goes only if the list as a whole has one on each entry, so `catch 22` and `7 up` stay whole.

use crate::cell::{has_letters, is_number, is_small, share, word_count};

/// The last is the Symbol font's bullet, as pasted from Word.
pub(crate) const BULLETS: &str = "•◦‣⁃·▪■□●○►➢✓☐→\u{F0B7}";
const QUOTES: [&str; 9] = ["\"\"", "''", "“”", "‘’", "„“", "„”", "«»", "»«", "``"];

/// The marks that one list uses.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Marks {
    /// `1.`, `2)` or `c)`.
    labels: bool,
    /// So that `4 grape` after `3. cherry` loses its number and `7 up` does not.
    last_label: f64,
    has_dashes: bool,
    leading_number: bool,
    /// How many numbers end an entry.
    counts: usize,
    /// A word, its count and then a tag.
    tagged: bool,
    pub is_counts: bool,
}

impl Marks {
    /// Learns the bullets and the numbering of a list's first entries.
    pub fn learn(entries: &[&str]) -> Self {
        let mut marks = Self::default();
        let labelled = share(entries, |entry| marks.unlabelled(entry).is_some());
        let is_usual = labelled > 0.5 || (labelled == 0.5 && entries.len() > 2);
        marks.last_label = 0.0;
        marks.labels = is_usual && entries.iter().any(|entry| after_label(entry).is_some());
        marks.has_dashes = entries.len() > 1 && entries.iter().all(|e| e.starts_with(['-', '*']));
        let entries = marks.stripped(entries);
        let numbers: Vec<_> = entries.iter().filter_map(|e| leading(e)).collect();
        let steps = share(numbers.windows(2), |n| value(n[1].0) == value(n[0].0) + 1.0);
        marks.leading_number = numbers.len() * 10 >= entries.len() * 9 && steps >= 0.5;
        marks
    }

    /// Learns where the counts stand. `None` if the numbers may as well be parts of phrases.
    pub fn with_counts(self, entries: &[&str], is_sure: bool) -> Option<Self> {
        let words = self.stripped(entries);
        let least = if is_sure { 0.5 } else { 0.9 };
        let has_enough = is_sure || words.len() > 1;
        let is_usual = |test: &dyn Fn(&&str) -> bool| has_enough && share(&words, test) >= least;
        let ends_in = |count: &usize| is_usual(&|word| trailing(word).count() >= *count);
        let mut marks = self;
        marks.counts = (1..=8).take_while(ends_in).count();
        marks.leading_number |= is_usual(&|word| leading(word).is_some());
        marks.tagged = (is_sure || words.len() >= 10) && is_usual(&|word| is_tagged(word));
        marks.is_counts =
            marks.counts > 0 || marks.tagged || marks.leading_number != self.leading_number;
        let number = |word| trailing(word).next().or(leading(word).map(|pair| pair.0));
        let numbers: Vec<&str> = words.iter().copied().filter_map(number).collect();

        let is_ranked = numbers.len() >= 3 && numbers.is_sorted_by(|a, b| value(a) >= value(b));
        // Few phrases end in a number like 0,25 or 13151942.
        let are_long = share(&numbers, |n| n.len() > 4 || n.contains([',', '%'])) > 0.5;
        let are_single = share(marks.stripped(entries), |word| word_count(word) == 1) >= 0.75;
        let are_titles =
            share(&words, |w| is_small(w)) < 0.5 && share(&numbers, |n| n.len() == 1) > 0.5;
        let is_long = numbers.len() >= 50 || (numbers.len() >= 5 && are_single && !are_titles);
        if is_sure || !marks.is_counts || marks.tagged || is_ranked || are_long || is_long {
            return Some(marks);
        }
        // Nobody leaves out a count, so these are titles such as `Apollo 13`.
        (numbers.len() < words.len()).then_some(self)
    }

    /// The words of some entries, which are the list's first.
    pub fn stripped<'a>(mut self, entries: &[&'a str]) -> Vec<&'a str> {
        let words = entries.iter().map(|entry| self.strip(entry));
        words.filter(|word| has_letters(word)).collect()
    }

    /// Takes the entries in the list's order.
    pub fn strip<'a>(&mut self, entry: &'a str) -> &'a str {
        let mut text = after_bullet(entry).unwrap_or(entry);
        if self.has_dashes {
            text = text.trim_matches('*').trim_start_matches('-');
        }
        if self.labels {
            text = self.unlabelled(text).unwrap_or(text);
        }
        if self.leading_number {
            text = leading(text).map_or(text, |(_, rest)| rest);
        }
        if self.tagged && is_tagged(text) {
            text = text.split_whitespace().next().unwrap_or(text);
        }
        for number in trailing(text).take(self.counts) {
            text = text[..text.len() - number.len()].trim_end_matches([' ', '\t']);
        }
        unquoted(text)
    }

    fn unlabelled<'a>(&mut self, entry: &'a str) -> Option<&'a str> {
        let follows = |number| number == self.last_label + 1.0 || number == 1.0;
        let bare = leading(entry).filter(|(number, _)| follows(value(number)));
        let rest = after_label(entry).or(bare.map(|(_, rest)| rest))?;
        self.last_label = value(&entry[..entry.len() - rest.len()]);
        Some(rest)
    }
}

/// Whether an entry opens with a bullet, a label or a number.
pub(crate) fn is_marked(entry: &str) -> bool {
    after_bullet(entry).or(after_label(entry)).is_some() || leading(entry).is_some()
}

fn after_bullet(entry: &str) -> Option<&str> {
    // A dash is a bullet only before a space, or before every word: `-ing` is an entry.
    let dashed = entry.strip_prefix(['-', '*', '+', '–', '—', '>']);
    let dashed = dashed.filter(|rest| rest.starts_with(char::is_whitespace));
    let is_bullet = |c: char| !c.is_ascii() && BULLETS.contains(c);
    let rest = entry.strip_prefix(is_bullet).or(dashed)?.trim_start();
    Some(rest.trim_start_matches("[ ] ").trim_start_matches("[x] "))
}

pub(crate) fn after_label(entry: &str) -> Option<&str> {
    const ENDS: [char; 8] = ['.', ')', ']', ':', '、', '．', '-', '–'];
    let inner = entry.strip_prefix(['(', '[']).unwrap_or(entry);
    let after_digits = inner.trim_start_matches(char::is_numeric);
    let (rest, needs_space) = match inner.as_bytes() {
        // A capital and a full stop are an initial, as in `T. rex`.
        [b'a'..=b'z', b'.' | b')', ..] | [b'A'..=b'Z', b')', ..] => (&inner[2..], true),
        _ if after_digits.len() == inner.len() => return None,
        _ => {
            let rest = after_digits.trim_start().strip_prefix(ENDS)?;
            // `3.5 inch` and `3-D` have no label.
            let is_joined =
                after_digits.starts_with(['-', '–']) || rest.starts_with(char::is_numeric);
            (rest.trim_start_matches(')'), is_joined)
        }
    };
    let is_label = !needs_space || rest.starts_with(char::is_whitespace);
    Some(rest.trim_start()).filter(|rest| is_label && !rest.is_empty())
}

/// The value of a number, or else of all the digits in a text.
pub(crate) fn value(number: &str) -> f64 {
    // The Arabic and Persian digits, like the ASCII ones, start at a multiple of 16.
    let digits = number.chars().filter(|c| c.is_numeric());
    let append = |value: f64, digit| value * 10.0 + f64::from(u32::from(digit) % 16);
    number.parse().unwrap_or_else(|_| digits.fold(0.0, append))
}

/// The number that opens an entry, and the rest.
pub(crate) fn leading(entry: &str) -> Option<(&str, &str)> {
    let (number, rest) = entry.split_once([' ', '\t'])?;
    is_number(number).then(|| (number, rest.trim_start()))
}

/// The numbers that end an entry, the last first.
fn trailing(entry: &str) -> impl Iterator<Item = &str> {
    let parts = entry.rsplit([' ', '\t']).filter(|part| !part.is_empty());
    parts.take_while(|part| is_number(part))
}

fn is_tagged(entry: &str) -> bool {
    let parts: Vec<_> = entry.split_whitespace().collect();
    matches!(parts[..], [_, count, tag] if is_number(count) && !is_number(tag))
}

pub(crate) fn unquoted(text: &str) -> &str {
    let inside = |pair: &&str| {
        let (open, close) = pair.split_at(pair.ceil_char_boundary(1));
        Some(text.strip_prefix(open)?.strip_suffix(close)?.trim())
    };
    if text.starts_with(char::is_alphabetic) {
        return text;
    }
    QUOTES.iter().find_map(inside).unwrap_or(text)
}
