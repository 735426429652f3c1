//! Splitting text into lines, with a look ahead, in bounded memory.

use std::collections::VecDeque;
use std::io::Read;

use crate::ImportError;
use crate::encoding::TextReader;
use crate::limits::MAX_LINE_BYTES;

/// Line ends other than CR and LF: a word processor's soft break, a page break, and Unicode's own.
const RARE_LINE_ENDS: [&str; 6] = ["\x0B", "\x0C", "\x1A", "\u{85}", "\u{2028}", "\u{2029}"];
const MOST_BYTES_AHEAD: usize = MAX_LINE_BYTES;

/// A line that is not blank.
#[derive(Clone, Debug, Default)]
pub(crate) struct Line {
    pub number: u64,
    pub text: String,
    /// It is a piece of an overlong line, cut between words. The rest follows under the same number.
    pub is_cut: bool,
}

impl Line {
    pub fn trimmed(&self) -> &str {
        self.text
            .trim_matches(|c: char| c.is_whitespace() || c == '\u{FEFF}')
    }

    pub fn is_comment(&self) -> bool {
        // Backticks fence a list that was copied from a chat or a README.
        matches!(
            self.trimmed().as_bytes(),
            [b'#', ..] | [b'/', b'/', ..] | [b'`', b'`', b'`', ..]
        )
    }
}

pub(crate) struct Lines<R> {
    pub reader: TextReader<R>,
    text: String,
    at: usize,
    number: u64,
    after_cr: bool,
    ahead: VecDeque<Line>,
    bytes_ahead: usize,
}

impl<R: Read> Lines<R> {
    pub fn new(mut reader: TextReader<R>) -> Result<Self, ImportError> {
        let mut text = String::new();
        reader.read_into(&mut text)?;
        unify_line_ends(&mut text);
        Ok(Self {
            reader,
            text,
            at: 0,
            number: 1,
            after_cr: false,
            ahead: VecDeque::new(),
            bytes_ahead: 0,
        })
    }

    /// The first block of text, until a line is taken.
    pub fn start(&self) -> &str {
        self.text
            .trim_start_matches(|c: char| c.is_whitespace() || c == '\u{FEFF}')
    }

    /// All the text in place of its lines, or `None` if there is more than `limit`.
    pub fn take_all(&mut self, limit: usize) -> Result<Option<String>, ImportError> {
        while !self.reader.is_done() && self.text.len() <= limit {
            self.reader.read_into(&mut self.text)?;
        }
        Ok(Some(std::mem::take(&mut self.text)).filter(|text| text.len() <= limit))
    }

    /// Up to `count` of the lines to come.
    pub fn peek(&mut self, count: usize) -> Result<&[Line], ImportError> {
        while self.ahead.len() < count && self.bytes_ahead < MOST_BYTES_AHEAD {
            let mut line = Line::default();
            if !self.split_off(&mut line)? {
                break;
            }
            self.bytes_ahead += line.text.len();
            self.ahead.push_back(line);
        }
        let ahead = self.ahead.make_contiguous();
        Ok(&ahead[..count.min(ahead.len())])
    }

    /// Fills `line`, whose buffer is used again; `false` at the end.
    pub fn next(&mut self, line: &mut Line) -> Result<bool, ImportError> {
        let Some(peeked) = self.ahead.pop_front() else {
            return self.split_off(line);
        };
        self.bytes_ahead -= peeked.text.len();
        *line = peeked;
        Ok(true)
    }

    fn split_off(&mut self, line: &mut Line) -> Result<bool, ImportError> {
        loop {
            let rest = &self.text[self.at..];
            let line_end = memchr::memchr2(b'\n', b'\r', rest.as_bytes());
            let is_cut = line_end.unwrap_or(rest.len()) > MAX_LINE_BYTES;
            let length = match line_end {
                _ if is_cut => place_to_cut(rest).ok_or(ImportError::LineTooLong(self.number))?,
                Some(length) => length,
                None if !self.reader.is_done() => {
                    self.text.drain(..std::mem::take(&mut self.at));
                    self.reader.read_into(&mut self.text)?;
                    unify_line_ends(&mut self.text);
                    continue;
                }
                None if rest.is_empty() => return Ok(false),
                None => rest.len(),
            };
            line.text.clear();
            line.text.push_str(&rest[..length]);
            (line.number, line.is_cut) = (self.number, is_cut);
            self.at += length;
            if line_end.is_some() && !is_cut {
                let is_cr = rest.as_bytes()[length] == b'\r';
                let ends_crlf = self.after_cr && length == 0 && !is_cr;
                self.number += u64::from(!ends_crlf);
                self.at += 1;
                self.after_cr = is_cr;
            }
            if !line.trimmed().is_empty() {
                return Ok(true);
            }
        }
    }
}

fn unify_line_ends(text: &mut String) {
    for end in RARE_LINE_ENDS {
        if memchr::memmem::find(text.as_bytes(), end.as_bytes()).is_some() {
            *text = text.replace(end, "\n");
        }
    }
}

/// Just after the last separator within the limit. Spaces come second, since phrases hold them.
fn place_to_cut(text: &str) -> Option<usize> {
    let allowed = &text[..text.floor_char_boundary(MAX_LINE_BYTES)];
    let separator = allowed
        .rfind(crate::layout::SEPARATORS)
        .or_else(|| allowed.rfind(' '))?;
    Some(text.ceil_char_boundary(separator + 1))
}
