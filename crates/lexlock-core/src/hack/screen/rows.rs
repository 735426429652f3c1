//! Sorting a screen's text into its header, the rows of its dump and the entries of its log.

use super::address;
use crate::hack::Dump;
use crate::text::printable;

/// What a log entry starts with, and what text recognition makes of it.
pub(super) const PROMPTS: [char; 3] = ['>', '›', '»'];

#[derive(Clone)]
pub(super) struct Row {
    pub(super) address: Option<u16>,
    pub(super) cells: String,
    /// How many rows stand before it on its line.
    pub(super) column: usize,
}

impl Row {
    pub(super) fn name(&self) -> String {
        self.address
            .map_or("0x????".into(), |address| format!("0x{address:04X}"))
    }
}

#[derive(Default)]
pub(super) struct Page {
    pub(super) header: Vec<String>,
    /// In the order of the text.
    pub(super) rows: Vec<Row>,
    pub(super) log: Vec<String>,
    /// No row before this one is still without its cells.
    filled: usize,
}

impl Page {
    /// `None` if no line has an address.
    pub(super) fn read(text: &str) -> Option<Self> {
        let mut page = Self::default();
        for line in text.split(['\n', '\r']) {
            let line = printable(line);
            page.add_line(without_frames(&line));
        }
        (!page.rows.is_empty()).then_some(page)
    }

    fn add_line(&mut self, line: &str) {
        let addresses = address::all_in(line);
        let first = addresses.first().map_or(line.len(), |at| at.bytes.start);
        let before = line[..first].trim();
        // Before an address, a few signs are a quotation mark or a line's number.
        if addresses.is_empty() || before.chars().count() > 4 {
            self.add_other(before);
        }
        for (column, address) in addresses.iter().enumerate() {
            let next = addresses.get(column + 1);
            let end = next.map_or(line.len(), |next| next.bytes.start);
            let text = &line[address.bytes.end..end];
            let (cells, rest) = text.split_at(row_end(text));
            self.rows.push(Row {
                address: address.value,
                cells: cells.replace(' ', ""),
                column,
            });
            self.add_entries(rest);
        }
    }

    /// Text with no address.
    fn add_other(&mut self, text: &str) {
        if text.is_empty() || self.fill_row(text) {
            return;
        }
        let is_entry = text.starts_with(PROMPTS);
        if !is_entry && (self.rows.is_empty() || names_tries(text) || has_blocks(text)) {
            self.header.push(text.into());
        } else if is_entry || !names_keys(text) {
            self.add_entries(text);
        }
    }

    /// Text recognition often gives a column of addresses first, and their rows after it.
    fn fill_row(&mut self, text: &str) -> bool {
        let rows = &mut self.rows[self.filled..];
        self.filled += rows.iter().take_while(|row| !row.cells.is_empty()).count();
        let Some(row) = self.rows.get_mut(self.filled) else {
            return false;
        };
        let (cells, rest) = text.split_at(row_end(text));
        row.cells = cells.replace(' ', "");
        self.add_entries(rest);
        true
    }

    /// Lines that were run together hold several entries.
    fn add_entries(&mut self, text: &str) {
        for entry in text.split(" >").filter(|entry| !entry.trim().is_empty()) {
            let entry = entry.trim();
            let entry = entry.strip_prefix(PROMPTS).unwrap_or(entry);
            self.log.push(entry.trim().into());
        }
    }
}

/// A line without a frame round the screen, or a card beside the dump.
fn without_frames(line: &str) -> &str {
    let is_frame = |c: char| ('\u{2500}'..='\u{257F}').contains(&c);
    let is_card = line.starts_with(is_frame) && address::all_in(line).is_empty();
    let inside = line.trim_start_matches(|c| is_frame(c) || c == ' ');
    let inside = inside.split(is_frame).next().unwrap_or_default();
    if is_card && !has_blocks(inside) {
        ""
    } else {
        inside.trim()
    }
}

/// Where a row ends. Copies gain and lose characters, so width alone is not enough.
fn row_end(text: &str) -> usize {
    if text.chars().filter(|&c| c != ' ').count() <= Dump::WIDTH && !text.ends_with(" >") {
        return text.len();
    }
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
        let is_prompt = PROMPTS.contains(&c);
        let starts_entry =
            is_prompt && text[at + c.len_utf8()..].starts_with(char::is_alphanumeric);
        if (is_full && (after_space || starts_entry))
            || (is_prompt && after_space && is_nearly_full)
        {
            return at;
        }
        after_space = c == ' ';
        taken += width(c);
    }
    text.len()
}

/// The cells that a character takes. Chinese letters take two, and accents none.
pub(super) fn width(c: char) -> usize {
    match c {
        ' ' => 0,
        _ => unicode_width::UnicodeWidthChar::width(c).unwrap_or(0),
    }
}

/// Whether a line is about the tries that are left.
pub(super) fn names_tries(line: &str) -> bool {
    let lower = line.to_lowercase();
    let has = |words: &[&str]| words.iter().any(|word| lower.contains(word));
    has(&["attempt", "tries", "try"]) && has(&["left", "remaining"])
}

/// A block that stands for a try.
pub(super) fn is_block(c: char) -> bool {
    "■█▮◼◾▪⬛∎🟩🟧🟦".contains(c)
}

fn has_blocks(line: &str) -> bool {
    line.contains(is_block) && !line.starts_with(PROMPTS)
}

/// Whether a line is the row of keys under a screen, whose names stay the same in any language.
fn names_keys(line: &str) -> bool {
    let is_key = |word: &str| ["esc", "tab", "enter", "exit"].contains(&&*word.to_lowercase());
    line.contains(' ') && line.split(|c: char| !c.is_ascii_alphabetic()).any(is_key)
}
