//! Splitting text into lines, with a look ahead, in bounded memory.

use std::collections::VecDeque;
use std::io::Read;

use encoding_rs::Encoding;

use crate::error::check_size;
use crate::limits::MAX_LINE_BYTES;
use crate::text::encoding::TextReader;
use crate::{ImportError, Result};

/// What stands between cells or words, with the Chinese and Arabic commas.
pub(crate) const SEPARATORS: [char; 9] = ['\t', ';', ',', '|', '，', '、', '；', '،', '؛'];

/// Line ends other than CR and LF: a word processor's soft break, a page break, and Unicode's own.
const RARE_LINE_ENDS: [&str; 6] = ["\x0B", "\x0C", "\x1A", "\u{85}", "\u{2028}", "\u{2029}"];

/// Backticks fence a list that was copied from a chat or a README.
pub(crate) fn is_comment(text: &str) -> bool {
    text.starts_with('#') || text.starts_with("//") || text.starts_with("```")
}

fn is_blank(c: char) -> bool {
    c.is_whitespace() || c == '\u{FEFF}'
}

/// A line that is not blank.
#[derive(Clone, Debug, Default)]
pub(crate) struct Line {
    pub number: u64,
    pub text: String,
    /// It is a piece of an overlong line, cut between words. The rest follows under the same number.
    pub is_cut: bool,
}

impl Line {
    pub fn new((number, text): (u64, &str)) -> Self {
        Self {
            number,
            text: text.into(),
            is_cut: false,
        }
    }

    pub fn trimmed(&self) -> &str {
        self.text.trim_matches(is_blank)
    }

    pub fn is_comment(&self) -> bool {
        is_comment(self.trimmed())
    }

    /// The text without a comment at its end, and without the separators of empty cells.
    pub fn bare(&self) -> &str {
        // `C#` and `we're #1` hold no comment.
        let text = &self.text;
        let opens_comment = |&at: &usize| {
            text[..at].ends_with([' ', '\t']) && !text[at + 1..].starts_with(char::is_numeric)
        };
        let end = memchr::memchr_iter(b'#', text.as_bytes()).find(opens_comment);
        text[..end.unwrap_or(text.len())]
            .trim_matches(|c| is_blank(c) || matches!(c, ',' | ';' | '|'))
    }
}

#[derive(Default)]
pub(crate) struct Lines<'a> {
    pub reader: TextReader<'a>,
    text: String,
    at: usize,
    lines_ended: u64,
    after_cr: bool,
    ahead: VecDeque<Line>,
    bytes_ahead: usize,
}

impl<'a> Lines<'a> {
    pub fn open(file: impl Read + 'a, known: Option<&'static Encoding>, tag: &str) -> Result<Self> {
        let mut lines = Self::of(Vec::new());
        lines.reader = TextReader::new(file, known, tag);
        lines.read_more()?;
        Ok(lines)
    }

    /// Lines that are already in memory.
    pub fn of(lines: Vec<Line>) -> Self {
        Self {
            ahead: lines.into(),
            ..Self::default()
        }
    }

    /// The first block of text, until a line is taken.
    pub fn start(&self) -> &str {
        self.text.trim_start_matches(is_blank)
    }

    /// All the text in place of its lines, with LF line ends.
    pub fn take_all(&mut self, what: &'static str, limit: usize) -> Result<String> {
        while !self.reader.is_done() {
            self.reader.read_into(&mut self.text)?;
            check_size(what, self.text.len(), limit)?;
        }
        Ok(self.text.replace("\r\n", "\n").replace('\r', "\n"))
    }

    /// Up to `count` of the lines to come.
    pub fn peek(&mut self, count: usize) -> Result<&mut [Line]> {
        while self.ahead.len() < count && self.bytes_ahead < MAX_LINE_BYTES {
            let mut line = Line::default();
            if !self.split_off(&mut line)? {
                break;
            }
            self.bytes_ahead += line.text.len();
            self.ahead.push_back(line);
        }
        let count = count.min(self.ahead.len());
        Ok(&mut self.ahead.make_contiguous()[..count])
    }

    /// Fills `line`, whose buffer is used again; `false` at the end.
    pub fn next(&mut self, line: &mut Line) -> Result<bool> {
        let Some(peeked) = self.ahead.pop_front() else {
            return self.split_off(line);
        };
        self.bytes_ahead = self.bytes_ahead.saturating_sub(peeked.text.len());
        *line = peeked;
        Ok(true)
    }

    fn split_off(&mut self, line: &mut Line) -> Result<bool> {
        loop {
            let number = self.lines_ended + 1;
            let rest = &self.text[self.at..];
            let line_end = memchr::memchr2(b'\n', b'\r', rest.as_bytes());
            let is_cut = line_end.unwrap_or(rest.len()) > MAX_LINE_BYTES;
            let length = match line_end {
                _ if is_cut => place_to_cut(rest).ok_or(ImportError::LineTooLong(number))?,
                Some(length) => length,
                None if !self.reader.is_done() => {
                    self.read_more()?;
                    continue;
                }
                None if rest.is_empty() => return Ok(false),
                None => rest.len(),
            };
            line.text.clear();
            line.text.push_str(&rest[..length]);
            line.number = number;
            line.is_cut = is_cut;
            self.at += length;
            if line_end.is_some() && !is_cut {
                let is_cr = rest.as_bytes()[length] == b'\r';
                let ends_crlf = self.after_cr && length == 0 && !is_cr;
                self.lines_ended += u64::from(!ends_crlf);
                self.at += 1;
                self.after_cr = is_cr;
            }
            if !line.trimmed().is_empty() {
                return Ok(true);
            }
        }
    }

    fn read_more(&mut self) -> Result<()> {
        self.text.drain(..std::mem::take(&mut self.at));
        self.reader.read_into(&mut self.text)?;
        for end in RARE_LINE_ENDS {
            if memchr::memmem::find(self.text.as_bytes(), end.as_bytes()).is_some() {
                self.text = self.text.replace(end, "\n");
            }
        }
        Ok(())
    }
}

/// Just after the last separator within the limit. Spaces come second, since phrases hold them.
fn place_to_cut(text: &str) -> Option<usize> {
    let allowed = &text[..text.floor_char_boundary(MAX_LINE_BYTES)];
    let separator = allowed.rfind(SEPARATORS).or_else(|| allowed.rfind(' '))?;
    Some(text.ceil_char_boundary(separator + 1))
}
