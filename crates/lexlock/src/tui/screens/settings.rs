//! The preferences.

use lexlock_core::hangman::Drawing;
use lexlock_play::{drawing_name, message};

use super::form::{Form, Setting, cycle, on_or_off};
use crate::context::Context;
use crate::failure::Result;
use crate::preferences::{Direction, Preferences, Terminal, ThemeName};
use crate::tui::canvas::Canvas;
use crate::tui::input::Input;
use crate::tui::screen::{Next, Screen};
use crate::wording;

const THEMES: [ThemeName; 3] = [ThemeName::Green, ThemeName::Amber, ThemeName::HighContrast];

const SETTINGS: [Setting; 7] = [
    Setting {
        name: "setting-ui",
        about: "setting-ui-about",
        value: |preferences| match wording::translated(&preferences.ui) {
            Some(tag) => message!("verbatim", text = wording::name_of(tag)),
            None => message!("setting-ui-automatic"),
        },
        change: |preferences, back| {
            let tags: Vec<_> = [""].into_iter().chain(wording::tags()).collect();
            preferences.ui = cycle(&tags, &preferences.ui, back).into();
            wording::switch_to(wording::preferred(&preferences.ui));
        },
    },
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
        name: "setting-drawing",
        about: "setting-drawing-about",
        value: |preferences| drawing(preferences).map_or(message!("setting-off"), drawing_name),
        change: |preferences, back| {
            let next = cycle(&DRAWINGS, &drawing(preferences), back);
            preferences.gallows = next.is_some();
            preferences.drawing = next.unwrap_or(preferences.drawing);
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

const DRAWINGS: [Option<Drawing>; 4] = [
    Some(Drawing::Gallows),
    Some(Drawing::Snowman),
    Some(Drawing::Flower),
    None,
];

fn drawing(preferences: &Preferences) -> Option<Drawing> {
    preferences.gallows.then_some(preferences.drawing)
}

pub struct Settings(Form);

impl Default for Settings {
    fn default() -> Self {
        Self(Form::new(&SETTINGS))
    }
}

impl Screen for Settings {
    fn update(&mut self, input: Input, context: &mut Context) -> Result<Next> {
        Ok(self.0.update(input, context))
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        canvas.title(&say!("menu-settings"), "");
        self.0.draw(canvas, context);
        canvas.keys(&[
            ("↑↓", say!("key-move"), Input::Down),
            ("←→", say!("key-change"), Input::Right),
            ("Esc", say!("key-back"), Input::Escape),
        ]);
    }
}
