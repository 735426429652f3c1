//! Picking the words out of the dump.

use rustc_hash::FxHashSet;

use super::rows::{Row, width};
use crate::hack::board::usual_length;
use crate::hack::{Doubt, Dump};
use crate::text::excerpt;
use crate::word::cells;
use crate::{Cell, LetterRules};

/// The shortest words of the real games.
const SHORTEST: usize = 4;
/// Signs and digits, and the capitals that text recognition mistakes for them.
const SIGNS: (&str, &str) = ("0158624|!$", "OISBGZAIIS");
/// The same for Cyrillic and Greek capitals.
const FOREIGN: (&str, &str) = ("АВЕКМНОРСТХУІΑΒΕΖΗΙΚΜΝΟΡΤΥΧ", "ABEKMHOPCTXYIABEZHIKMNOPTYX");

pub(super) struct Words {
    pub(super) list: Vec<String>,
    pub(super) length: usize,
    /// How many words tricks have turned into dots.
    pub(super) removed: usize,
}

impl Words {
    pub(super) fn read(rows: &[Row], doubts: &mut Vec<Doubt>) -> Self {
        let dump: String = rows.iter().map(|row| &*row.cells).collect();
        let cells = cells(&dump, LetterRules::default());
        let length = word_length(&cells);
        let mut words = Self {
            list: Vec::new(),
            length,
            removed: dump.matches(&".".repeat(length.max(1))).count(),
        };
        let letters = || dump.chars().filter(|c| c.is_alphabetic());
        let is_latin = 2 * letters().filter(char::is_ascii).count() > letters().count();
        let mut seen = FxHashSet::default();
        let mut strays = Vec::new();
        let mut rest = &cells[..];
        while let Some(start) = rest.iter().position(is_letter_or_digit) {
            rest = &rest[start..];
            let run = rest.iter().take_while(|cell| is_letter_or_digit(cell));
            let run = run.count();
            let Some((skipped, word)) = word_at(rest, run, length, is_latin) else {
                strays.push(text_of(&rest[..run]));
                rest = &rest[run..];
                continue;
            };
            let text = text_of(&rest[skipped..skipped + length]);
            rest = &rest[skipped + length..];
            if word != text {
                doubts.push(Doubt::Misread {
                    seen: text,
                    word: word.clone(),
                });
            }
            if seen.insert(word.to_uppercase()) {
                words.list.push(word);
            } else {
                doubts.push(Doubt::Repeated(word.to_uppercase()));
            }
        }
        // A digit among the signs is a misread sign, and hides nothing.
        strays.retain(|stray| stray.contains(char::is_alphabetic) || stray.len() + 1 >= length);
        if !strays.is_empty() {
            let text = excerpt(&strays.join(", "));
            doubts.push(Doubt::Strays { text, length });
        }
        let damaged = rows.iter().filter(|row| is_damaged(row, length));
        doubts.extend(damaged.map(|row| Doubt::DamagedRow(row.name())));
        words
    }
}

fn is_letter_or_digit(cell: &Cell) -> bool {
    cell.letter().is_some() || cell.text().starts_with(|c: char| c.is_ascii_digit())
}

fn text_of(cells: &[Cell]) -> String {
    cells.iter().map(Cell::text).collect()
}

/// Misread signs and broken words give short runs, and those must not outvote the words.
fn word_length(cells: &[Cell]) -> usize {
    let runs = cells.split(|cell| !is_letter_or_digit(cell));
    let runs = runs.filter(|run| run.iter().any(|cell| cell.letter().is_some()));
    let usual = |least: usize| {
        let lengths = runs.clone().map(<[Cell]>::len);
        usual_length(lengths.filter(move |&length| length >= least))
    };
    usual(SHORTEST).or_else(|| usual(2)).unwrap_or(0)
}

/// The word at the start of some cells, where `run` of them are letters and digits, and how many
/// cells stand before it.
fn word_at(cells: &[Cell], run: usize, length: usize, is_latin: bool) -> Option<(usize, String)> {
    let is_letter = |cell: &&Cell| cell.letter().is_some();
    // Digits next to a whole word are misread signs.
    let digits = cells[..run]
        .iter()
        .take_while(|cell| !is_letter(cell))
        .count();
    let letters = cells[digits..].iter().take_while(is_letter).count();
    let is_whole = letters == length && cells[..run].iter().filter(is_letter).count() == length;
    let skipped = if is_whole { digits } else { 0 };
    let word = cells.get(skipped..skipped + length)?;
    let ends =
        is_letter_or_digit(word.last()?) && !cells.get(length).is_some_and(is_letter_or_digit);
    let is_legible = 2 * word.iter().filter(is_letter).count() > length;
    if !(is_whole || (ends && is_legible)) {
        return None;
    }
    Some((skipped, mended(word, is_latin)?))
}

/// Some cells as a word, with look-alikes turned into the letters that they stand for.
pub(super) fn mended(cells: &[Cell], is_latin: bool) -> Option<String> {
    let text = text_of(cells);
    let look_alike = |(from, to): (&str, &str), c: char| {
        to.chars().nth(from.chars().position(|other| other == c)?)
    };
    // A word is in capitals or, if the notebook has struck it out, in none.
    let is_mixed = text.contains(char::is_lowercase) && text.contains(char::is_uppercase);
    let mut word = String::new();
    for cell in cells {
        let c = cell.text().chars().next()?;
        if cell.letter().is_none() {
            word.push(look_alike(SIGNS, c).filter(|_| is_latin)?);
        } else if let Some(latin) = look_alike(FOREIGN, c).filter(|_| is_latin) {
            word.push(latin);
        } else if is_mixed && c == 'l' {
            word.push('I');
        } else {
            word.push_str(cell.text());
        }
    }
    Some(if is_mixed || word != text {
        LetterRules::default().upper(&word)
    } else {
        word
    })
}

/// A letter lost from a word leaves a stray, but a word lost whole leaves only a short row.
fn is_damaged(row: &Row, length: usize) -> bool {
    let cells: usize = row.cells.chars().map(width).sum();
    // A word that wraps has at least half of its letters on one row.
    cells.abs_diff(Dump::WIDTH) >= length.div_ceil(2).clamp(2, SHORTEST)
}
