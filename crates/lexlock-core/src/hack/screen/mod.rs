//! Reading a whole terminal screen that was pasted as text.
//!
//! The text may come from a phone's text recognition, so each part reads what is legible and
//! raises a doubt about the rest.

mod address;
mod header;
mod log;
mod markup;
mod order;
mod rows;
mod words;

use std::fmt;

use super::dump::trick_length;
use super::{Doubt, Dump};
use crate::text::printable;
use header::Header;
use log::Log;
use rows::{Page, Row};
use words::Words;

/// A bracket trick on a pasted screen. Displayed, it is its address and its characters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trick {
    address: String,
    text: String,
}

impl Trick {
    /// A trick from the address of its row and its characters, both made safe to show.
    pub fn new(address: &str, text: &str) -> Self {
        Self {
            address: printable(address),
            text: printable(text),
        }
    }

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

/// What a pasted screen says.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Screen {
    words: Vec<String>,
    clues: Vec<(String, usize)>,
    tries: usize,
    tricks: Vec<Trick>,
    pub(super) full_tries: usize,
    pub(super) was_restored: bool,
    pub(super) doubts: Vec<Doubt>,
}

/// The most doubts of one kind that are kept. More would bury the other kinds.
const MOST_OF_A_KIND: usize = 8;

impl Screen {
    /// Reads a screen; `None` if the text has no rows that start with an address like `0xF5C0`.
    pub fn read(text: &str) -> Option<Self> {
        let page = Page::read(&markup::plain(text))?;
        let mut doubts = Vec::new();
        let rows = order::arrange(page.rows, &mut doubts);
        let words = Words::read(&rows, &mut doubts);
        let log = Log::read(&page.log, &words, &mut doubts);
        let header = Header::read(&page.header, &log, &mut doubts);
        Some(Self {
            words: words.list,
            clues: log.clues,
            tries: header.tries,
            tricks: rows.iter().flat_map(tricks_in).collect(),
            full_tries: header.full_tries,
            was_restored: log.was_restored,
            doubts: thinned(doubts),
        })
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
}

fn thinned(doubts: Vec<Doubt>) -> Vec<Doubt> {
    let mut kept: Vec<Doubt> = Vec::new();
    for doubt in doubts {
        let kind = std::mem::discriminant(&doubt);
        let alike = kept
            .iter()
            .filter(|&other| std::mem::discriminant(other) == kind);
        if alike.count() < MOST_OF_A_KIND && !kept.contains(&doubt) {
            kept.push(doubt);
        }
    }
    kept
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
                address: row.name(),
                text: junk.take(length).collect(),
            })
        })
}
