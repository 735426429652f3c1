//! The preferences.

use lexlock_play::{List, Message, message};
use ratatui::layout::Rect;

use crate::context::Context;
use crate::failure::Result;
use crate::preferences::{Direction, Preferences, Terminal, ThemeName};
use crate::tui::canvas::Canvas;
use crate::tui::input::Input;
use crate::tui::screen::{Next, Screen};
use crate::wording::worded;

struct Setting {
    /// The ids of its name and its description.
    name: &'static str,
    about: &'static str,
    value: fn(&Preferences) -> Message,
    /// Moves to the next value or, if told so, the one before.
    change: fn(&mut Preferences, bool),
}

const THEMES: [ThemeName; 3] = [ThemeName::Green, ThemeName::Amber, ThemeName::HighContrast];

const SETTINGS: [Setting; 6] = [
    Setting {
        name: "setting-theme",
        about: "setting-theme-about",
        value: |preferences| match preferences.theme {
            ThemeName::Green => message!("setting-green"),
            ThemeName::Amber => message!("setting-amber"),
            ThemeName::HighContrast => message!("setting-high-contrast"),
        },
        change: |preferences, back| preferences.theme = cycle(&THEMES, &preferences.theme, back),
    },
    Setting {
        name: "setting-style",
        about: "setting-style-about",
        value: |preferences| match preferences.style {
            Terminal::Fallout3 => message!("setting-fallout3"),
            Terminal::Fallout4 => message!("setting-fallout4"),
        },
        change: |preferences, back| {
            preferences.style = cycle(
                &[Terminal::Fallout3, Terminal::Fallout4],
                &preferences.style,
                back,
            )
        },
    },
    Setting {
        name: "setting-motion",
        about: "setting-motion-about",
        value: |preferences| on_or_off(preferences.motion),
        change: |preferences, _| preferences.motion ^= true,
    },
    Setting {
        name: "setting-notebook",
        about: "setting-notebook-about",
        value: |preferences| on_or_off(preferences.notebook),
        change: |preferences, _| preferences.notebook ^= true,
    },
    Setting {
        name: "setting-words",
        about: "setting-words-about",
        value: |preferences| List::of_language(&preferences.language).name(),
        change: |preferences, back| {
            preferences.language = cycle(
                lexlock_data::LANGUAGES,
                &preferences.language.as_str(),
                back,
            )
            .into()
        },
    },
    Setting {
        name: "setting-rtl",
        about: "setting-rtl-about",
        value: |preferences| match preferences.rtl {
            Direction::Logical => message!("setting-rtl-logical"),
            Direction::Reversed => message!("setting-rtl-reversed"),
        },
        change: |preferences, back| {
            preferences.rtl = cycle(
                &[Direction::Logical, Direction::Reversed],
                &preferences.rtl,
                back,
            )
        },
    },
];

fn on_or_off(is_on: bool) -> Message {
    if is_on {
        message!("setting-on")
    } else {
        message!("setting-off")
    }
}

fn cycle<T: Copy + PartialEq<U>, U>(values: &[T], current: &U, back: bool) -> T {
    let at = values
        .iter()
        .position(|value| value == current)
        .unwrap_or(0);
    values[(at + if back { values.len() - 1 } else { 1 }) % values.len()]
}

#[derive(Default)]
pub struct Settings {
    row: usize,
}

impl Screen for Settings {
    fn update(&mut self, input: Input, context: &mut Context) -> Result<Next> {
        let input = input.with_vi_keys();
        match input {
            Input::Up | Input::BackTab => {
                self.row = (self.row + SETTINGS.len() - 1) % SETTINGS.len()
            }
            Input::Down | Input::Tab => self.row = (self.row + 1) % SETTINGS.len(),
            Input::Hover(row) | Input::Pick(row) => self.row = row.min(SETTINGS.len() - 1),
            Input::Escape | Input::Char('q') => return Ok(Next::Back),
            _ => {}
        }
        if matches!(
            input,
            Input::Left | Input::Right | Input::Enter | Input::Char(' ') | Input::Pick(_)
        ) {
            context.change_preferences(|preferences| {
                (SETTINGS[self.row].change)(preferences, input == Input::Left)
            });
        }
        Ok(Next::Stay)
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        canvas.title(&say!("menu-settings"), "");
        let inside = canvas.frame(Rect::new(14, 2, 52, 15), "");
        for (row, setting) in SETTINGS.iter().enumerate() {
            let marker = if row == self.row { '>' } else { ' ' };
            let name = worded(&Message::new(setting.name));
            let value = worded(&(setting.value)(&context.preferences));
            let text = format!("{marker} {name:<18}‹ {value:^23} › ");
            canvas.choice(
                inside.x,
                inside.y + 1 + 2 * row as u16,
                &text,
                row,
                row == self.row,
            );
        }
        let about = worded(&Message::new(SETTINGS[self.row].about));
        canvas.paragraph(Rect::new(16, 18, 48, 3), &about, canvas.theme.plain);
        canvas.keys(&[
            ("↑↓", say!("key-move"), Input::Down),
            ("←→", say!("key-change"), Input::Right),
            ("Esc", say!("key-back"), Input::Escape),
        ]);
    }
}
