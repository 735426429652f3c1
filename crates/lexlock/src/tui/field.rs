//! One line that the player types into.

use lexlock_core::text::printable;
use ratatui::layout::Rect;
use unicode_segmentation::UnicodeSegmentation;

use super::canvas::{Canvas, width};
use super::input::Input;

/// Room for the longest puzzle code.
const MOST_BYTES: usize = 8192;

#[derive(Default)]
pub struct Field {
    pub text: String,
}

impl Field {
    /// Types, pastes or erases, and says whether the input was one of those.
    pub fn edit(&mut self, input: &Input) -> bool {
        match input {
            Input::Char(c) => self.text.push(*c),
            // Runs of spaces are kept, because they part the words of a spaced-out pattern.
            Input::Paste(text) => {
                self.text += &text
                    .trim()
                    .split(' ')
                    .map(printable)
                    .collect::<Vec<_>>()
                    .join(" ")
            }
            Input::Backspace => self.text.truncate(
                self.text
                    .grapheme_indices(true)
                    .next_back()
                    .map_or(0, |(at, _)| at),
            ),
            _ => return false,
        }
        self.text
            .truncate(self.text.floor_char_boundary(MOST_BYTES));
        true
    }

    pub fn take(&mut self) -> String {
        std::mem::take(&mut self.text)
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, has_focus: bool) {
        draw_end(canvas, area, &self.text, has_focus);
    }
}

/// As much of the end of a text as fits, and a cursor.
pub fn draw_end(canvas: &mut Canvas, area: Rect, text: &str, has_cursor: bool) {
    let starts = text.grapheme_indices(true).rev().map(|(at, _)| at);
    let start = starts
        .take_while(|&at| width(&text[at..]) < area.width)
        .last()
        .unwrap_or(text.len());
    let end = canvas.text(area.x, area.y, &text[start..], canvas.theme.bright);
    if has_cursor {
        canvas.text(end, area.y, "█", canvas.theme.plain);
    }
}
