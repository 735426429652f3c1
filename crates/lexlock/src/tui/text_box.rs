//! One line that the player types into.

use lexlock_core::text::printable;
use ratatui::layout::Rect;
use tui_input::InputRequest;
use unicode_segmentation::UnicodeSegmentation;

use super::canvas::Canvas;
use super::input::Input;
use crate::columns::width;

/// Room for the longest puzzle code.
const MOST_BYTES: usize = 8192;

#[derive(Default)]
pub struct TextBox(tui_input::Input);

impl From<String> for TextBox {
    fn from(text: String) -> Self {
        Self(text.into())
    }
}

impl TextBox {
    pub fn text(&self) -> &str {
        self.0.value()
    }

    pub fn is_empty(&self) -> bool {
        self.text().is_empty()
    }

    pub fn take(&mut self) -> String {
        self.0.value_and_reset()
    }

    /// Types, pastes, erases or moves the cursor. Other inputs change nothing.
    pub fn edit(&mut self, input: &Input) {
        let request = match input {
            Input::Char(c) if self.text().len() < MOST_BYTES => InputRequest::InsertChar(*c),
            Input::Paste(text) => return self.paste(text),
            Input::Backspace => InputRequest::DeletePrevChar,
            Input::Delete => InputRequest::DeleteNextChar,
            Input::Left => InputRequest::GoToPrevChar,
            Input::Right => InputRequest::GoToNextChar,
            Input::Edit(request) => *request,
            _ => return,
        };
        self.0.handle(request);
    }

    fn paste(&mut self, text: &str) {
        // Runs of spaces are kept, because they part the words of a spaced-out pattern.
        let pasted = text
            .trim()
            .split(' ')
            .map(printable)
            .collect::<Vec<_>>()
            .join(" ");
        let pasted =
            &pasted[..pasted.floor_char_boundary(MOST_BYTES.saturating_sub(self.text().len()))];
        let (before, after) = self.halves();
        let cursor = self.0.cursor() + pasted.chars().count();
        self.0 = tui_input::Input::new([before, pasted, after].concat()).with_cursor(cursor);
    }

    /// The text on each side of the cursor.
    fn halves(&self) -> (&str, &str) {
        let at = self.text().char_indices().nth(self.0.cursor());
        self.text()
            .split_at(at.map_or(self.text().len(), |(at, _)| at))
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, has_focus: bool) {
        let (before, after) = if has_focus {
            self.halves()
        } else {
            (self.text(), "")
        };
        draw_around_cursor(canvas, area, (before, after), has_focus);
    }

    pub fn draw_hidden(&self, canvas: &mut Canvas, area: Rect) {
        let dots = |text: &str| "•".repeat(text.graphemes(true).count());
        let (before, after) = self.halves();
        draw_around_cursor(canvas, area, (&dots(before), &dots(after)), true);
    }
}

/// As much as fits of the text before the cursor, and then of the text after it.
pub fn draw_around_cursor(
    canvas: &mut Canvas,
    area: Rect,
    (before, after): (&str, &str),
    has_cursor: bool,
) {
    let theme = canvas.theme;
    let starts = before.grapheme_indices(true).rev().map(|(at, _)| at);
    let start = starts
        .take_while(|&at| width(&before[at..]) < area.width)
        .last();
    let mut x = canvas.text(
        area.x,
        area.y,
        &before[start.unwrap_or(before.len())..],
        theme.bright,
    );
    if has_cursor && after.is_empty() {
        canvas.text(x, area.y, "█", theme.plain);
    }
    for (number, grapheme) in after.graphemes(true).enumerate() {
        if x + width(grapheme) > area.right() {
            break;
        }
        x = canvas.text(
            x,
            area.y,
            grapheme,
            if number == 0 {
                theme.selected
            } else {
                theme.bright
            },
        );
    }
}
