//! Hack: what the keys and the mouse do. `hack_drawing` shows it.

use lexlock_core::Game;
use lexlock_core::hack::{self, Dump, Move, Spot};

use super::table::Table;
use super::{Next, Screen, hack_drawing};
use crate::console::sentence;
use crate::context::Context;
use crate::failure::Result;
use crate::tui::canvas::{Canvas, HEIGHT};
use crate::tui::field::Field;
use crate::tui::input::Input;

pub struct Hack {
    pub table: Table,
    /// A cell of the dump.
    pub cursor: usize,
    pub typed: Field,
    /// The latest run of h, j, k and l, which may turn out to be the start of a word.
    steps: String,
    /// Whether nothing has happened yet, so that the dump types itself out rather than the log.
    pub is_opening: bool,
}

impl Hack {
    pub fn new(table: Table) -> Self {
        Self {
            table,
            cursor: 0,
            typed: Field::default(),
            steps: String::new(),
            is_opening: true,
        }
    }

    pub fn game(&self) -> &hack::Game {
        let Game::Hack(game) = &self.table.sitting.game else {
            unreachable!("this screen is only given Hack")
        };
        game
    }

    fn step(&mut self, direction: &Input) {
        let dump = self.game().dump();
        let (rows, width) = (dump.rows(), Dump::WIDTH);
        let (side, mut row) = (self.cursor / width / rows, self.cursor / width % rows);
        let mut x = side * width + self.cursor % width;
        // Sideways, a word is one step however long it is.
        let word = dump
            .spot(self.cursor)
            .filter(|spot| matches!(spot, Spot::Word(..)));
        let cell = |x: usize, row: usize| (x / width * rows + row) * width + x % width;
        match direction {
            Input::Up => row = row.saturating_sub(1),
            Input::Down => row = (row + 1).min(rows - 1),
            Input::Left => {
                x = (0..x)
                    .rev()
                    .find(|&x| dump.spot(cell(x, row)) != word)
                    .unwrap_or(x)
            }
            _ => {
                x = (x + 1..2 * width)
                    .find(|&x| dump.spot(cell(x, row)) != word)
                    .unwrap_or(x)
            }
        }
        self.cursor = cell(x, row);
    }

    /// The first cells of the words that can still be tried, among some.
    fn starts(&self, words: impl IntoIterator<Item = usize>) -> Vec<usize> {
        let view = self.game().view();
        let is_open = |word: &usize| {
            !view.duds().contains(word) && view.clues().iter().all(|clue| clue.word != *word)
        };
        words
            .into_iter()
            .filter(is_open)
            .filter_map(|word| Some(self.game().dump().cells_of(word)?.start))
            .collect()
    }

    fn jump(&mut self, forward: bool) {
        let starts = self.starts(0..self.game().view().board().words().len());
        let here = self
            .game()
            .dump()
            .spot(self.cursor)
            .map_or(0, |spot| spot.cells().start);
        let next = match forward {
            true => starts
                .iter()
                .find(|&&start| start > self.cursor)
                .or(starts.first()),
            false => starts
                .iter()
                .rfind(|&&start| start < here)
                .or(starts.last()),
        };
        self.cursor = next.copied().unwrap_or(self.cursor);
    }

    fn matches(&self, text: &str) -> Vec<usize> {
        self.starts(self.game().view().board().starting_with(text))
    }

    fn type_in(&mut self, input: &Input, steps: &str) {
        self.typed.edit(input);
        // LAKE starts with a key that moves the cursor; the A shows that it was a letter after all.
        let mut longer =
            (0..steps.len()).map(|start| format!("{}{}", &steps[start..], self.typed.text));
        if let Some(text) = longer.find(|text| {
            matches!(input, Input::Char(_))
                && !self.game().view().board().starting_with(text).is_empty()
        }) {
            self.typed.text = text;
        }
        // After a typo the cursor leaves the words, so that a second Enter spends no try.
        let junk = || {
            (0..self.cursor)
                .rev()
                .chain(self.cursor..)
                .find(|&cell| !matches!(self.game().dump().spot(cell), Some(Spot::Word(..))))
        };
        self.cursor = self
            .matches(&self.typed.text)
            .first()
            .copied()
            .or_else(junk)
            .unwrap_or(0);
    }

    fn choose(&mut self, context: &mut Context) -> Next {
        let typed = self.typed.take();
        let by_cursor = typed.is_empty() || self.matches(&typed).len() == 1;
        if !by_cursor && self.matches(&typed).len() > 1 {
            self.typed.text = typed;
            return Next::Say("Several words start like that; type more.".into());
        }
        let Game::Hack(game) = &mut self.table.sitting.game else {
            return Next::Stay;
        };
        let played = match game.dump().spot(self.cursor) {
            _ if !by_cursor => game.guess(&typed),
            Some(Spot::Word(word, _)) => game.play(Move::Guess(word)),
            Some(Spot::Trick(cells)) => game.play(Move::Trick(cells.start)),
            _ => {
                return Next::Say(
                    "That is only junk, and costs nothing. Tab goes to the next word.".into(),
                );
            }
        };
        if let Err(refusal) = played {
            return Next::Say(sentence(refusal));
        }
        self.table.hint = None;
        self.table.moved(context);
        Next::Type
    }
}

impl Screen for Hack {
    fn begin(&mut self, context: &mut Context) -> Option<String> {
        self.table.begin(context)
    }

    fn update(&mut self, input: Input, context: &mut Context) -> Result<Next> {
        self.is_opening &= matches!(input, Input::Hover(_));
        if input == Input::Escape && !self.typed.take().is_empty() {
            return Ok(Next::Stay);
        } else if let Some(next) = self.table.update(&input, context)? {
            return Ok(next);
        }
        let (steps, is_typing) = (std::mem::take(&mut self.steps), !self.typed.text.is_empty());
        match input {
            Input::Char('#') => {
                context.preferences.notebook ^= true;
                context.store.remember(&context.preferences);
            }
            Input::Enter | Input::Char(' ') => return Ok(self.choose(context)),
            Input::Char(key @ ('h' | 'j' | 'k' | 'l')) if !is_typing => {
                self.steps = format!("{}{key}", &steps[steps.len().saturating_sub(3)..]);
                self.step(&input.with_vi_keys());
            }
            Input::Char(_) | Input::Paste(_) | Input::Backspace => self.type_in(&input, &steps),
            Input::Hover(cell) if !is_typing => self.cursor = cell,
            Input::Pick(cell) => {
                (self.cursor, self.typed) = (cell, Field::default());
                return Ok(self.choose(context));
            }
            Input::Tab | Input::BackTab => {
                self.typed.take();
                self.jump(input == Input::Tab);
            }
            Input::Up | Input::Down | Input::Left | Input::Right => {
                self.typed.take();
                self.step(&input);
            }
            _ => {}
        }
        Ok(Next::Stay)
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        hack_drawing::draw(self, canvas, context.preferences.notebook);
    }

    fn is_slow(&self, input: &Input) -> bool {
        self.table.is_slow(input)
    }

    fn is_opening(&self) -> bool {
        self.is_opening
    }

    fn height(&self) -> u16 {
        HEIGHT.max(self.game().dump().rows() as u16 + 7)
    }

    fn parting_words(&self) -> Option<String> {
        Some(self.table.parting_words())
    }
}
