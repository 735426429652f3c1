//! The stack of screens, and what is common to all of them.

use std::time::Instant;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::canvas::{Canvas, WIDTH, wrap};
use super::input::Input;
use super::screens::{Menu, Next, Screen};
use super::theme::{Depth, Theme};
use crate::console::sentence;
use crate::context::Context;

pub struct App<'a> {
    context: &'a mut Context,
    depth: Depth,
    /// The last is shown. The menu opens when there is none to go back to.
    screens: Vec<Box<dyn Screen>>,
    is_running: bool,
    notice: Vec<String>,
    buttons: Vec<(Rect, Input)>,
    typing_since: Option<Instant>,
    is_too_small: bool,
    parting_words: Option<String>,
}

impl<'a> App<'a> {
    pub fn new(context: &'a mut Context, depth: Depth, first: Option<Box<dyn Screen>>) -> Self {
        let mut app = Self {
            context,
            depth,
            screens: Vec::new(),
            is_running: true,
            notice: Vec::new(),
            buttons: Vec::new(),
            typing_since: None,
            is_too_small: false,
            parting_words: None,
        };
        app.follow(first.map_or(Next::Back, Next::Replace));
        app
    }

    pub fn is_running(&self) -> bool {
        self.is_running
    }

    pub fn is_animating(&self) -> bool {
        self.typing_since.is_some()
    }

    /// What to leave on the shell's screen: the last game's result, or how to go on with it.
    pub fn parting_words(&self) -> Option<String> {
        self.screens
            .iter()
            .rev()
            .find_map(|screen| screen.parting_words())
            .or(self.parting_words.clone())
    }

    fn screen(&self) -> &dyn Screen {
        self.screens
            .last()
            .expect("the menu is always there to fall back on")
            .as_ref()
    }

    /// Turns the mouse into whatever it is pointing at.
    pub fn resolve(&self, input: Input) -> Input {
        let Input::Mouse { at, clicked } = input else {
            return input;
        };
        match self
            .buttons
            .iter()
            .rev()
            .find(|(area, _)| area.contains(at))
            .map(|(_, input)| input)
        {
            Some(input) if clicked => input.clone(),
            Some(&Input::Pick(number)) => Input::Hover(number),
            None if clicked => Input::OtherKey,
            _ => Input::Nothing,
        }
    }

    pub fn is_slow(&self, input: &Input) -> bool {
        self.screen().is_slow(input)
    }

    pub fn update(&mut self, input: Input) {
        if input == Input::Quit || (self.is_too_small && input == Input::Escape) {
            return self.follow(Next::Quit);
        } else if self.is_too_small || input == Input::Nothing {
            return;
        }
        if !matches!(input, Input::Hover(_)) {
            self.notice.clear();
            // A key that only means "hurry up" must not choose a word that is still unseen.
            let hurries = matches!(input, Input::Enter | Input::Char(' '));
            if self.typing_since.take().is_some() && hurries && self.screen().is_opening() {
                return;
            }
        }
        let screen = self
            .screens
            .last_mut()
            .expect("the menu is always there to fall back on");
        let next = screen
            .update(input, self.context)
            .unwrap_or_else(|failure| Next::Say(sentence(failure)));
        self.follow(next);
    }

    fn follow(&mut self, next: Next) {
        if matches!(next, Next::Replace(_) | Next::Back) {
            self.parting_words = self.parting_words();
            self.screens.pop();
        }
        match next {
            Next::Open(mut screen) | Next::Replace(mut screen) => {
                self.notice.extend(screen.begin(self.context));
                self.screens.push(screen);
                self.start_typing();
            }
            Next::Type => self.start_typing(),
            Next::Say(text) => self.notice.push(text),
            Next::Quit => self.is_running = false,
            Next::Back => match self.screens.last_mut() {
                Some(screen) => screen.uncover(self.context),
                None => self.screens.push(Box::new(Menu::new(self.context))),
            },
            Next::Stay => {}
        }
        self.notice.extend(self.context.store.take_warnings());
    }

    fn start_typing(&mut self) {
        self.typing_since = self.context.preferences.motion.then(Instant::now);
    }

    pub fn draw(&mut self, buffer: &mut Buffer) {
        let (area, height, preferences) = (
            buffer.area,
            self.screen().height(),
            &self.context.preferences,
        );
        let milliseconds = self
            .typing_since
            .map(|since| since.elapsed().as_millis() as usize);
        let mut canvas = Canvas::new(
            buffer,
            height,
            Theme::new(preferences.theme, self.depth),
            preferences.rtl,
            milliseconds,
        );
        self.is_too_small = area.width < WIDTH || area.height < height;
        if self.is_too_small {
            let (columns, rows) = (area.width, area.height);
            let text = format!(
                "The window is too small: {columns}x{rows}. Please make it {WIDTH}x{height} or larger.\nEsc quits; --plain needs no room."
            );
            let lines = wrap(&text, columns);
            for (y, line) in (canvas.height().saturating_sub(lines.len() as u16) / 2..).zip(&lines)
            {
                canvas.centred(y, line, canvas.theme.bright);
            }
        } else {
            self.screen().draw(&mut canvas, self.context);
            if !self.notice.is_empty() {
                canvas.notice(&self.notice.join(" "));
            }
        }
        self.typing_since = self.typing_since.filter(|_| canvas.is_unfinished);
        self.buttons = canvas.buttons;
    }

    /// The frame to show while a solver or a dealer works.
    pub fn draw_busy(&mut self, buffer: &mut Buffer) {
        self.notice = vec!["Thinking…".into()];
        self.draw(buffer);
    }
}
