//! The preferences.

use clap::ValueEnum;
use ratatui::layout::Rect;

use super::{Next, Screen};
use crate::context::Context;
use crate::failure::Result;
use crate::store::{Direction, Preferences, Terminal, ThemeName};
use crate::tui::canvas::Canvas;
use crate::tui::input::Input;

struct Setting {
    name: &'static str,
    about: &'static str,
    value: fn(&Preferences) -> &'static str,
    /// Moves to the next value or, if told so, the one before.
    change: fn(&mut Preferences, bool),
}

const SETTINGS: [Setting; 6] = [
    Setting {
        name: "Colours",
        about: "NO_COLOR in the environment turns all colour off.",
        value: |p| match p.theme {
            ThemeName::Green => "green",
            ThemeName::Amber => "amber",
            ThemeName::HighContrast => "high contrast",
        },
        change: |p, back| p.theme = cycle(ThemeName::value_variants(), &p.theme, back),
    },
    Setting {
        name: "Hack terminal",
        about: "17 rows and 2/6 correct, or 16 rows and Likeness=2. It applies from the next board.",
        value: |p| {
            if p.style == Terminal::Fallout3 {
                "Fallout 3, New Vegas"
            } else {
                "Fallout 4"
            }
        },
        change: |p, back| p.style = cycle(Terminal::value_variants(), &p.style, back),
    },
    Setting {
        name: "Motion",
        about: "Text types itself out. Any key skips that.",
        value: |p| on_or_off(p.motion),
        change: |p, _| p.motion ^= true,
    },
    Setting {
        name: "Notebook",
        about: "Hack dims the words that the clues rule out. # turns it on and off in a game.",
        value: |p| on_or_off(p.notebook),
        change: |p, _| p.notebook ^= true,
    },
    Setting {
        name: "Words",
        about: "The built-in list for games from this menu. --dict FILE plays your own list.",
        value: |p| match p.language.as_str() {
            "fa" => "Persian",
            "zh" => "Chinese idioms",
            _ => "English",
        },
        change: |p, back| {
            p.language = cycle(lexlock_data::LANGUAGES, &p.language.as_str(), back).into()
        },
    },
    Setting {
        name: "Right to left",
        about: "If Persian reads backwards in this terminal, change this. Here is a word that starts with س: سلام",
        value: |p| {
            if p.rtl == Direction::Logical {
                "the terminal orders it"
            } else {
                "lexlock turns it round"
            }
        },
        change: |p, back| p.rtl = cycle(Direction::value_variants(), &p.rtl, back),
    },
];

fn on_or_off(value: bool) -> &'static str {
    if value { "on" } else { "off" }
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
            Input::Hover(row) | Input::Pick(row) => self.row = row,
            Input::Escape | Input::Char('q') => return Ok(Next::Back),
            _ => {}
        }
        if matches!(
            input,
            Input::Left | Input::Right | Input::Enter | Input::Char(' ') | Input::Pick(_)
        ) {
            (SETTINGS[self.row].change)(&mut context.preferences, input == Input::Left);
            context.store.remember(&context.preferences);
        }
        Ok(Next::Stay)
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        canvas.title("SETTINGS", "");
        let inside = canvas.frame(Rect::new(14, 2, 52, 15), "");
        for (row, setting) in SETTINGS.iter().enumerate() {
            let (marker, value) = (
                if row == self.row { '>' } else { ' ' },
                (setting.value)(&context.preferences),
            );
            let text = format!("{marker} {:<18}‹ {value:^23} › ", setting.name);
            canvas.choice(
                inside.x,
                inside.y + 1 + 2 * row as u16,
                &text,
                row,
                row == self.row,
            );
        }
        canvas.paragraph(
            Rect::new(16, 18, 48, 3),
            SETTINGS[self.row].about,
            canvas.theme.plain,
        );
        canvas.keys(&[
            ("↑↓", "move", Input::Down),
            ("←→", "change", Input::Right),
            ("Esc", "back", Input::Escape),
        ]);
    }
}
