//! Lines in and lines out.

use std::fmt::Display;
use std::io::{self, BufRead, IsTerminal, Write};

use lexlock_core::text::printable;

use crate::bidi::{RIGHT_TO_LEFT_MARK, visual};
use crate::failure::{Failure, Result};
use crate::store::Direction;

/// Room for a batch request of thousands of words.
const LONGEST_LINE: usize = 1 << 20;
/// A longer line is passed over up to here. Past it, the input is taken to be no text at all.
const ENDLESS_LINE: usize = 256 << 20;

/// Prints one safe line on standard error, whose failure nothing can be done about.
pub fn note(message: impl Display) {
    _ = writeln!(io::stderr(), "{}", printable(&message.to_string()));
}

pub fn print_json(value: &serde_json::Value) -> Result {
    Ok(writeln!(io::stdout(), "{value}")?)
}

/// A message as a sentence, with a capital and a full stop.
pub fn sentence(message: impl Display) -> String {
    let message = message.to_string();
    let mut chars = message.chars();
    let first = chars.next().map(|first| first.to_ascii_uppercase());
    first
        .into_iter()
        .chain(chars)
        .chain((!message.ends_with(['.', '?', '!'])).then_some('.'))
        .collect()
}

/// Whether a person is typing and reading.
pub fn is_interactive() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// A line, or why it cannot be used.
pub type Line = std::result::Result<String, &'static str>;

pub struct Console {
    direction: Direction,
    /// Whether the last line ended in CR, so that an LF next belongs to it.
    after_return: bool,
}

impl Console {
    pub fn new(direction: Direction) -> Self {
        Self {
            direction,
            after_return: false,
        }
    }

    pub fn say(&self, text: impl Display) -> Result {
        self.write(&format!("{text}\n"))
    }

    fn write(&self, text: &str) -> Result {
        let mut out = io::stdout().lock();
        let text = match self.direction {
            Direction::Reversed => text.split('\n').map(visual).collect::<Vec<_>>().join("\n"),
            Direction::Logical if out.is_terminal() => text.into(),
            Direction::Logical => text.replace(RIGHT_TO_LEFT_MARK, ""),
        };
        out.write_all(text.as_bytes())?;
        Ok(out.flush()?)
    }

    /// Asks until a readable line comes; `None` when the input ends.
    pub fn ask(&mut self, prompt: &str) -> Result<Option<String>> {
        loop {
            self.write(prompt)?;
            match self.read_line()? {
                Some(Ok(line)) => return Ok(Some(line)),
                Some(Err(reason)) => self.say(sentence(reason))?,
                None if prompt.is_empty() => return Ok(None),
                None => return self.say("").map(|()| None),
            }
        }
    }

    /// Like [`Self::ask`], where a game cannot go on without an answer.
    pub fn require(&mut self, prompt: &str) -> Result<String> {
        self.ask(prompt)?
            .ok_or_else(|| Failure::no_answer("the input ended before the game did"))
    }

    /// Asks without showing what is typed.
    pub fn require_unseen(&mut self, prompt: &str) -> Result<String> {
        if !io::stdin().is_terminal() {
            return self
                .require(prompt)
                .and_then(|line| self.say("").map(|()| line));
        }
        // Echo goes off before the prompt shows, so that a quick typist gives nothing away.
        crossterm::terminal::enable_raw_mode()?;
        let typed = self.write(prompt).and_then(|()| read_unseen());
        crossterm::terminal::disable_raw_mode()?;
        self.say("")?;
        typed
    }

    /// The next line, ended by LF, CRLF or CR, in memory that does not grow with it.
    pub fn read_line(&mut self) -> Result<Option<Line>> {
        let mut input = io::stdin().lock();
        let (mut line, mut length) = (Vec::new(), 0);
        loop {
            let buffer = input
                .fill_buf()
                .map_err(|error| Failure::Usage(format!("cannot read the input: {error}")))?;
            if std::mem::take(&mut self.after_return) && buffer.first() == Some(&b'\n') {
                input.consume(1);
                continue;
            } else if buffer.is_empty() && length == 0 {
                return Ok(None);
            }
            let end = buffer.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            let piece = &buffer[..end.unwrap_or(buffer.len())];
            length += piece.len();
            if length <= LONGEST_LINE {
                line.extend_from_slice(piece);
            } else if length > ENDLESS_LINE {
                return Err(Failure::usage(
                    "the input has a line of over 256 MB, so it is not text",
                ));
            }
            self.after_return = end.is_some_and(|end| buffer[end] == b'\r');
            let (is_done, used) = (
                end.is_some() || buffer.is_empty(),
                piece.len() + usize::from(end.is_some()),
            );
            input.consume(used);
            if is_done {
                break;
            }
        }
        let text = String::from_utf8(line).map_err(|_| "that line is not UTF-8 text");
        let text = text.map(|text| text.trim_start_matches('\u{FEFF}').to_string());
        Ok(Some(if length > LONGEST_LINE {
            Err("that line is too long")
        } else {
            text
        }))
    }
}

/// A line from a terminal in raw mode, where erasing and interrupting are left to the program.
fn read_unseen() -> Result<String> {
    let mut typed = Vec::new();
    for byte in io::Read::bytes(io::stdin().lock()) {
        match byte? {
            b'\r' | b'\n' => return Ok(String::from_utf8_lossy(&typed).into()),
            0x03 | 0x04 => break,
            0x08 | 0x7F => while typed.pop().is_some_and(|byte: u8| byte & 0xC0 == 0x80) {},
            0x15 => typed.clear(),
            byte if typed.len() < LONGEST_LINE => typed.push(byte),
            _ => {}
        }
    }
    Err(Failure::no_answer("no secret was typed"))
}
