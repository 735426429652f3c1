//! Rows of preferences, each of which steps through its values.

use lexlock_play::{Message, message};
use ratatui::layout::Rect;

use crate::bidi::is_right_to_left;
use crate::columns::{centred_in, padded};
use crate::context::Context;
use crate::preferences::Preferences;
use crate::tui::canvas::Canvas;
use crate::tui::input::Input;
use crate::tui::screen::Next;
use crate::wording::worded;

pub struct Setting {
    /// The ids of its name and its description.
    pub name: &'static str,
    pub about: &'static str,
    pub value: fn(&Preferences) -> Message,
    /// Moves to the next value or, if told so, the one before.
    pub change: fn(&mut Preferences, bool),
}

pub fn on_or_off(is_on: bool) -> Message {
    if is_on {
        message!("setting-on")
    } else {
        message!("setting-off")
    }
}

pub fn cycle<T: Copy + PartialEq<U>, U>(values: &[T], current: &U, back: bool) -> T {
    let at = values
        .iter()
        .position(|value| value == current)
        .unwrap_or(0);
    values[(at + if back { values.len() - 1 } else { 1 }) % values.len()]
}

pub struct Form {
    settings: &'static [Setting],
    row: usize,
}

impl Form {
    pub fn new(settings: &'static [Setting]) -> Self {
        Self { settings, row: 0 }
    }

    pub fn update(&mut self, input: Input, context: &mut Context) -> Next {
        let input = input.with_vi_keys();
        let rows = self.settings.len();
        match input {
            Input::Up | Input::BackTab => self.row = (self.row + rows - 1) % rows,
            Input::Down | Input::Tab => self.row = (self.row + 1) % rows,
            Input::Hover(row) | Input::Pick(row) => self.row = row.min(rows - 1),
            Input::Escape | Input::Char('q') => return Next::Back,
            _ => {}
        }
        if matches!(
            input,
            Input::Left | Input::Right | Input::Enter | Input::Char(' ') | Input::Pick(_)
        ) {
            let change = self.settings[self.row].change;
            context.change_preferences(|preferences| change(preferences, input == Input::Left));
        }
        Next::Stay
    }

    pub fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let height = 2 * self.settings.len() as u16 + 3;
        let inside = canvas.frame(Rect::new(10, 2, 60, height), "");
        for (row, setting) in self.settings.iter().enumerate() {
            let marker = if row == self.row { '>' } else { ' ' };
            let name = padded(&canvas.fitted(&worded(&Message::new(setting.name)), 21), 22);
            let value = worded(&(setting.value)(&context.preferences));
            let value = centred_in(&canvas.fitted(&value, 27), 27);
            let text = format!("{marker} {name}‹ {value} › ");
            if is_right_to_left(&name) {
                canvas.keep_in_place(inside.x + 23, inside.y + 1 + 2 * row as u16);
            }
            canvas.choice(
                inside.x,
                inside.y + 1 + 2 * row as u16,
                &text,
                row,
                row == self.row,
            );
        }
        let about = worded(&Message::new(self.settings[self.row].about));
        canvas.paragraph(Rect::new(12, height + 3, 56, 3), &about, canvas.theme.plain);
    }
}
