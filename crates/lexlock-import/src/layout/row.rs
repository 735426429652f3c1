//! Splitting a line into cells.
//!
//! Lists are often typed by hand, so this is more forgiving than a CSV parser: a space may stand
//! before a quote, and a quote that is never closed is text instead of swallowing the rest of the file.

use std::borrow::Cow;

use super::notes;
use crate::lines::Line;

/// A quoted cell can run over this many further lines.
pub(crate) const MOST_CELL_LINES: usize = 50;

/// What stands between cells or words, with the Chinese and Arabic commas.
pub(crate) const SEPARATORS: [char; 9] = ['\t', ';', ',', '|', '，', '、', '；', '،', '؛'];

/// What stands between a word and its meaning in a typed list. The meaning may hold it again.
const DASHES: [&str; 7] = [" - ", " – ", " — ", " -- ", " = ", ": ", "："];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Separator {
    Char(char),
    Dash,
    /// Two or more spaces, in columns that are lined up.
    Gap,
}

impl Separator {
    /// Where it first occurs outside brackets, and where the text after it starts.
    pub fn find(self, text: &str) -> Option<(usize, usize)> {
        let mut from = 0;
        loop {
            let (at, after) = self.find_anywhere(&text[from..])?;
            match notes::end_of_open(&text[from..], at).filter(|_| self != Self::Char('\t')) {
                Some(end) => from += end,
                None => return Some((from + at, from + after)),
            }
        }
    }

    fn find_anywhere(self, text: &str) -> Option<(usize, usize)> {
        match self {
            Self::Char(c) => text.find(c).map(|at| (at, at + c.len_utf8())),
            Self::Dash => text.char_indices().find_map(|(at, _)| {
                DASHES
                    .iter()
                    .find(|dash| text[at..].starts_with(**dash))
                    .map(|dash| (at, at + dash.len()))
            }),
            Self::Gap => text
                .find("  ")
                .map(|at| (at, text.len() - text[at..].trim_start().len())),
        }
    }

    /// The text after it, if only spaces come before it.
    fn strip_from(self, text: &str) -> Option<&str> {
        let space = text.len() - text.trim_start().len();
        let (at, after) = self.find(&text[..text.ceil_char_boundary(space + 8)])?;
        (at <= space).then(|| &text[after..])
    }
}

#[derive(Debug)]
pub(crate) struct Row<'a> {
    pub line: &'a Line,
    pub last_line: u64,
    /// Trimmed and unquoted.
    pub cells: Vec<Cow<'a, str>>,
}

impl<'a> Row<'a> {
    pub fn split(line: &'a Line, following: &'a [Line], separator: Separator) -> Self {
        let text = if separator == Separator::Char('\t') {
            &line.text
        } else {
            line.trimmed()
        };
        Self::split_text(line, text, following, separator)
    }

    /// Splits a part of a line.
    pub fn split_text(
        line: &'a Line,
        text: &'a str,
        following: &'a [Line],
        separator: Separator,
    ) -> Self {
        let mut following = &following[..following.len().min(MOST_CELL_LINES)];
        let mut row = Self {
            line,
            last_line: line.number,
            cells: Vec::new(),
        };
        let mut rest = Some(text);
        while let Some(text) = rest {
            let opened = text
                .trim_start_matches([' ', '\u{A0}', '\u{FEFF}'])
                .strip_prefix('"');
            if let Some(quoted) = opened.and_then(|text| Quoted::read(text, following, separator)) {
                row.cells.push(quoted.text.trim().to_owned().into());
                row.last_line = following[..quoted.lines]
                    .last()
                    .map_or(row.last_line, |line| line.number);
                following = &following[quoted.lines..];
                rest = quoted.rest;
                continue;
            }
            let is_meaning = separator == Separator::Dash
                && row.cells.last().is_some_and(|cell| has_letters(cell));
            let end = separator.find(text).filter(|_| !is_meaning);
            row.cells
                .push(text[..end.map_or(text.len(), |(at, _)| at)].trim().into());
            rest = end.map(|(_, after)| &text[after..]);
        }
        row
    }

    /// The rows of some lines, without comments and fillers.
    pub fn all(lines: &'a [Line], separator: Separator) -> Vec<Self> {
        let mut rows: Vec<Self> = Vec::new();
        for (at, line) in lines.iter().enumerate() {
            if !line.is_comment() && rows.last().is_none_or(|row| row.last_line < line.number) {
                rows.push(Self::split(line, &lines[at + 1..], separator));
            }
        }
        rows.retain(|row| !row.is_filler());
        rows
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", AsRef::as_ref)
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> + Clone {
        self.cells
            .iter()
            .map(AsRef::as_ref)
            .filter(|cell| !cell.is_empty())
    }

    /// An empty row, a rule under a header, or a comment that a spreadsheet has quoted.
    pub fn is_filler(&self) -> bool {
        self.cell(0).starts_with("# ")
            || self
                .filled()
                .all(|cell| cell.chars().all(|c| "-=:+".contains(c)))
    }
}

struct Quoted<'a> {
    text: String,
    /// How many of the following lines it took.
    lines: usize,
    rest: Option<&'a str>,
}

impl<'a> Quoted<'a> {
    /// Reads from just after an opening quote. The closing one has to end the cell.
    fn read(mut text: &'a str, following: &'a [Line], separator: Separator) -> Option<Self> {
        let mut quoted = Self {
            text: String::new(),
            lines: 0,
            rest: None,
        };
        loop {
            let Some((before, after)) = text.split_once('"') else {
                quoted.text.extend([text, " "]);
                text = &following.get(quoted.lines)?.text;
                quoted.lines += 1;
                continue;
            };
            quoted.text.push_str(before);
            if let Some(after) = after.strip_prefix('"') {
                quoted.text.push('"');
                text = after;
            } else {
                quoted.rest = separator.strip_from(after);
                return (quoted.rest.is_some() || after.trim_start().is_empty()).then_some(quoted);
            }
        }
    }
}

pub(super) fn has_letters(text: &str) -> bool {
    text.chars().any(char::is_alphabetic)
}

/// A note in brackets does not count.
pub(super) fn word_count(text: &str) -> usize {
    notes::word(text).split_whitespace().count()
}
