//! Reading a whole terminal screen that was pasted as text.

use std::fmt;

use super::board::usual_length;
use super::dump::trick_length;
use super::likeness::read_likeness;
use super::{Dump, TRIES};
use crate::LetterRules;
use crate::text::{excerpt, printable};
use crate::word::cells;

/// A bracket trick on a pasted screen. Displayed, it is its address and its characters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trick {
    address: String,
    text: String,
}

impl Trick {
    /// The address of its row.
    pub fn address(&self) -> &str {
        &self.address
    }

    /// Its characters, from opener to closer.
    pub fn text(&self) -> &str {
        &self.text
    }
}

impl fmt::Display for Trick {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.address, self.text)
    }
}

/// Something on a pasted screen that may have been misread. Displayed, it is a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Doubt {
    /// The rows do not follow on after this address, as when a line was not copied.
    Gap(String),
    /// Runs of letters were left out, since they are not as long as the words.
    Strays {
        /// The runs.
        text: String,
        /// The length of the words.
        length: usize,
    },
}

impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Gap(row) => write!(
                f,
                "The addresses jump after {row}, so rows and their words may be missing."
            ),
            Self::Strays { text, length } => write!(
                f,
                "Left out {text}: the words have {length} letters, so it may be a typo."
            ),
        }
    }
}

/// What a pasted screen says.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Screen {
    words: Vec<String>,
    strays: Vec<String>,
    clues: Vec<(String, usize)>,
    tries: usize,
    tricks: Vec<Trick>,
    gap: Option<String>,
}

struct Row {
    address: String,
    cells: String,
}

impl Screen {
    /// Reads a screen; `None` if the text has no rows that start with an address like `0xF5C0`.
    pub fn read(text: &str) -> Option<Self> {
        let mut columns: Vec<Vec<Row>> = Vec::new();
        let mut log = Vec::new();
        let mut shown_tries = None;
        for line in text.split(['\n', '\r']).map(printable) {
            let (rows, rest) = split_line(&line);
            if rows.is_empty() {
                shown_tries = shown_tries.or(tries_in(&line));
            }
            if !rows.is_empty() || rest.starts_with('>') {
                log.push(rest.trim_start_matches(['>', ' ']).to_string());
            }
            columns.resize_with(columns.len().max(rows.len()), Vec::new);
            columns
                .iter_mut()
                .zip(rows)
                .for_each(|(column, row)| column.push(row));
        }
        let rows: Vec<Row> = columns.into_iter().flatten().collect();
        rows.first()?;
        let mut screen = Self {
            tricks: rows.iter().flat_map(tricks_in).collect(),
            ..Self::default()
        };
        screen.gap = rows
            .windows(2)
            .find(|pair| !follows(&pair[0], &pair[1]))
            .map(|pair| pair[0].address.clone());
        let length = screen.read_words(&rows.iter().map(|row| &*row.cells).collect::<String>());
        let logged_tries = screen.read_log(&log, length);
        screen.tries = shown_tries.unwrap_or(logged_tries);
        Some(screen)
    }

    /// The words, in the order of the dump.
    pub fn words(&self) -> &[String] {
        &self.words
    }

    /// Each guess in the log, with its likeness.
    pub fn clues(&self) -> &[(String, usize)] {
        &self.clues
    }

    /// The tries left: from the header, or else counted from the log.
    pub fn tries(&self) -> usize {
        self.tries
    }

    /// The bracket tricks. A screen does not show which were used.
    pub fn tricks(&self) -> &[Trick] {
        &self.tricks
    }

    pub(super) fn doubts(&self, length: usize) -> Vec<Doubt> {
        let gap = self.gap.clone().map(Doubt::Gap);
        let strays = (!self.strays.is_empty()).then(|| Doubt::Strays {
            text: excerpt(&self.strays.join(", ")),
            length,
        });
        gap.into_iter().chain(strays).collect()
    }

    fn read_words(&mut self, dump: &str) -> usize {
        let cells = cells(dump, LetterRules::default());
        let runs: Vec<_> = cells
            .split(|cell| cell.letter().is_none())
            .filter(|run| !run.is_empty())
            .collect();
        // A misread sign gives a single letter, and those must not outvote the words.
        let length = usual_length(
            runs.iter()
                .map(|run| run.len())
                .filter(|&length| length > 1),
        )
        .unwrap_or(0);
        for run in runs {
            let list = if run.len() == length {
                &mut self.words
            } else {
                &mut self.strays
            };
            list.push(run.iter().map(|cell| cell.text()).collect());
        }
        length
    }

    fn read_log(&mut self, log: &[String], length: usize) -> usize {
        let mut guess = None;
        let mut tries = TRIES;
        for entry in log {
            let lower = entry.to_lowercase();
            let entry_cells = cells(entry, LetterRules::default());
            let likeness = if lower.contains("exact match") || lower.contains("password accepted") {
                Some(length)
            } else if lower.contains("correct") || lower.contains("likeness") {
                read_likeness(lower.rsplit("denied").next().unwrap_or_default(), length).ok()
            } else {
                None
            };
            if let Some(likeness) = likeness {
                self.clues.extend(guess.take().map(|word| (word, likeness)));
                tries = tries.saturating_sub(1);
            } else if entry_cells.len() == length
                && entry_cells.iter().all(|cell| cell.letter().is_some())
            {
                guess = Some(entry.clone());
            } else if ["replenished", "tries reset", "tries restored"]
                .iter()
                .any(|text| lower.contains(text))
            {
                tries = TRIES;
            }
        }
        tries
    }
}

const ADDRESS_LENGTH: usize = "0xF5C0".len();

fn follows(row: &Row, next: &Row) -> bool {
    let number = |row: &Row| u16::from_str_radix(&row.address[2..], 16).unwrap_or_default();
    usize::from(number(next).wrapping_sub(number(row))) == Dump::WIDTH
}

fn find_address(text: &str) -> Option<usize> {
    let is_address = |bytes: &[u8]| {
        matches!(bytes[..2], [b'0' | b'O', b'x'] | [b'0', b'X'])
            && bytes[2..].iter().all(u8::is_ascii_hexdigit)
    };
    text.as_bytes().windows(ADDRESS_LENGTH).position(is_address)
}

/// A line's rows of the dump, and the log entry after them.
fn split_line(line: &str) -> (Vec<Row>, &str) {
    let mut rows = Vec::new();
    let mut rest = line;
    while let Some(start) = find_address(rest) {
        let (address, after) = rest[start..].split_at(ADDRESS_LENGTH);
        let end = find_address(after).unwrap_or_else(|| log_start(after));
        let cells = &after[..end];
        rest = &after[end..];
        rows.push(Row {
            address: address.into(),
            cells: cells.replace(' ', ""),
        });
    }
    (rows, rest.trim())
}

/// Where the last row of a line ends. Copies gain and lose characters, so width alone is not enough.
fn log_start(text: &str) -> usize {
    let is_spaced_out = text
        .split(' ')
        .filter(|piece| !piece.is_empty())
        .take(6)
        .all(|piece| piece.len() == 1);
    let mut taken = 0;
    let mut after_space = false;
    for (at, c) in text.char_indices() {
        let is_full = taken >= Dump::WIDTH;
        let is_nearly_full = taken >= Dump::WIDTH / 2 && !is_spaced_out;
        let starts_entry = c == '>' && text[at + 1..].starts_with(char::is_alphanumeric);
        if (is_full && (after_space || starts_entry)) || (c == '>' && after_space && is_nearly_full)
        {
            return at;
        }
        after_space = c == ' ';
        taken += usize::from(!after_space);
    }
    text.len()
}

fn tries_in(line: &str) -> Option<usize> {
    let lower = line.to_lowercase();
    let names_tries = ["attempt", "tries", "try"]
        .iter()
        .any(|word| lower.contains(word));
    if !names_tries
        || !["left", "remaining"]
            .iter()
            .any(|word| lower.contains(word))
    {
        return None;
    }
    let number = lower
        .split(|c: char| !c.is_ascii_digit())
        .find_map(|digits| digits.parse().ok());
    number.or_else(|| {
        let marks = lower.rsplit_once(':')?.1;
        // Blocks are drawn with one character each or, in plain text, as [] or [#].
        let blocks = match marks.matches('[').count() {
            0 => marks.chars().filter(|c| !" □·".contains(*c)).count(),
            bracketed => bracketed,
        };
        (blocks > 0).then_some(blocks)
    })
}

fn tricks_in(row: &Row) -> impl Iterator<Item = Trick> {
    row.cells
        .char_indices()
        .take(2 * Dump::WIDTH)
        .filter_map(|(at, _)| {
            let junk = row.cells[at..]
                .chars()
                .take(2 * Dump::WIDTH)
                .take_while(|c| !c.is_alphabetic());
            let length = trick_length(junk.clone())?;
            Some(Trick {
                address: row.address.clone(),
                text: junk.take(length).collect(),
            })
        })
}
