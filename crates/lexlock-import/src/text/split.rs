//! Splitting a line into cells.
//!
//! Lists are often typed by hand, so this is more forgiving than a CSV parser: a space may stand
//! before a quote, and a quote that is never closed is text instead of swallowing the rest of the file.

use crate::cell::{has_letters, notes};
use crate::text::Line;

/// A quoted cell can run over this many further lines.
pub(crate) const MOST_CELL_LINES: usize = 50;

/// What stands between a word and its meaning in a typed list. The meaning may hold it again.
const DASHES: [&str; 7] = [" - ", " – ", " — ", " -- ", " = ", ": ", "："];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Separator {
    Text(String),
    Dash,
    /// Two or more spaces, in columns that are lined up.
    Gap,
}

impl Separator {
    pub fn of(text: impl Into<String>) -> Self {
        Self::Text(text.into())
    }

    pub fn is(&self, wanted: &str) -> bool {
        matches!(self, Self::Text(text) if text == wanted)
    }

    /// The text on either side of where it first occurs outside brackets.
    pub fn split_once<'a>(&self, text: &'a str) -> Option<(&'a str, &'a str)> {
        let mut from = 0;
        loop {
            let (at, length) = self.find(&text[from..])?;
            match notes::end_of_open(&text[from..], at).filter(|_| !self.is("\t")) {
                Some(end) => from += end,
                None => return Some((&text[..from + at], &text[from + at + length..])),
            }
        }
    }

    /// Its place and its length.
    fn find(&self, text: &str) -> Option<(usize, usize)> {
        match self {
            Self::Text(own) => Some((text.find(own)?, own.len())),
            Self::Dash => text.char_indices().find_map(|(at, _)| {
                let dash = DASHES.iter().find(|dash| text[at..].starts_with(**dash))?;
                Some((at, dash.len()))
            }),
            Self::Gap => {
                let at = text.find("  ")?;
                Some((at, text[at..].len() - text[at..].trim_start().len()))
            }
        }
    }

    /// Up to `most` cells, the last of which takes the rest, and how many `following` lines they took.
    pub fn cells(&self, text: &str, following: &[Line], most: usize) -> (Vec<String>, usize) {
        let following = &following[..following.len().min(MOST_CELL_LINES)];
        let mut cells: Vec<String> = Vec::new();
        let mut taken = 0;
        let mut rest = Some(if self.is("\t") { text } else { text.trim() });
        while let Some(text) = rest {
            let opened = text.trim_start_matches([' ', '\u{A0}', '\u{FEFF}']);
            let mut lines = following[taken..].iter().map(|line| line.text.as_str());
            if let Some((cell, after)) = self.quoted(opened, &mut lines) {
                cells.push(cell.trim().into());
                taken = following.len() - lines.len();
                rest = after;
                continue;
            }
            let is_meaning =
                *self == Self::Dash && cells.last().is_some_and(|cell| has_letters(cell));
            let is_last = is_meaning || cells.len() + 1 >= most;
            let parts = self.split_once(text).filter(|_| !is_last);
            let cell = parts.map_or(text, |(cell, _)| cell);
            cells.push(cell.trim_start_matches('\u{FEFF}').trim().into());
            rest = parts.map(|(_, after)| after);
        }
        (cells, taken)
    }

    /// The cell that a quote opens, and what follows it. The closing quote has to end the cell.
    fn quoted<'a>(
        &self,
        text: &'a str,
        lines: &mut dyn Iterator<Item = &'a str>,
    ) -> Option<(String, Option<&'a str>)> {
        let mut text = text.strip_prefix('"')?;
        let mut cell = String::new();
        loop {
            let Some((before, after)) = text.split_once('"') else {
                cell.extend([text, " "]);
                text = lines.next()?;
                continue;
            };
            cell.push_str(before);
            if let Some(after) = after.strip_prefix('"') {
                cell.push('"');
                text = after;
                continue;
            }
            let spaces = after.len() - after.trim_start().len();
            let near = self.find(&after[..after.ceil_char_boundary(spaces + 8)]);
            let next = near.filter(|&(at, _)| at <= spaces);
            let rest = next.map(|(at, length)| &after[at + length..]);
            return (rest.is_some() || spaces == after.len()).then_some((cell, rest));
        }
    }
}
