//! The computer guesses the player's word.

use std::collections::BTreeSet;
use std::sync::Arc;

use lexlock_core::Status;
use lexlock_core::hangman::{self, Guess, Reverse, Solver};
use lexlock_core::text::counted;
use ratatui::layout::Rect;

use super::prompt::Prompt;
use super::{Next, Screen, gallows_art, slots};
use crate::args::HangmanArgs;
use crate::context::Context;
use crate::failure::{Failure, Result};
use crate::line::reverse::verdict;
use crate::tui::canvas::Canvas;
use crate::tui::field::Field;
use crate::tui::input::Input;

const TITLE: &str = "I GUESS YOUR WORD";
const WORD: Rect = Rect::new(24, 4, 55, 10);

struct Guesser {
    args: HangmanArgs,
    solver: Arc<Solver>,
    game: Reverse,
    question: Option<Guess>,
    marked: BTreeSet<usize>,
    cursor: usize,
    /// The player's word, asked for at the end, and what the computer says to it.
    word: Field,
    verdict: Option<String>,
}

pub fn start(args: HangmanArgs, context: &mut Context) -> Result<Box<dyn Screen>> {
    let solver = Arc::new(Solver::new(context.words.for_solving()?.clone()));
    let length = args.length;
    let begin = move |shape: &str, _: &mut Context| -> Result<Box<dyn Screen>> {
        let lives = args.lives.unwrap_or(hangman::LIVES);
        let game = Reverse::new(shape, lives, solver.lexicon().rules()).map_err(Failure::usage)?;
        let (args, solver, marked, word) = (args.clone(), solver.clone(), BTreeSet::new(), Field::default());
        let mut screen =
            Guesser { args, solver, game, question: None, marked, cursor: 0, word, verdict: None };
        screen.ask();
        Ok(Box::new(screen))
    };
    let question =
        "Think of a word, and keep it to yourself. How many letters has it? For two words, type 3 5.";
    match length {
        Some(length) => begin(&length.to_string(), context),
        None => Ok(Box::new(Prompt::new(TITLE, question, Box::new(begin)))),
    }
}

impl Guesser {
    fn blanks(&self) -> Vec<usize> {
        self.game.view().slots().enumerate().filter(|(_, slot)| slot.is_none()).map(|(at, _)| at).collect()
    }

    fn ask(&mut self) {
        self.question = self.game.ask(&self.solver).cloned();
        (self.marked, self.verdict) = (BTreeSet::new(), None);
        self.cursor = self.blanks().first().copied().unwrap_or(0);
    }

    fn answer(&mut self, slots: &[usize]) -> Result {
        self.game.answer(slots).map_err(Failure::usage)?;
        self.ask();
        Ok(())
    }

    fn toggle(&mut self, slot: usize) {
        if self.blanks().contains(&slot) && !self.marked.remove(&slot) {
            self.marked.insert(slot);
        }
    }

    fn draw_word(&self, canvas: &mut Canvas) {
        let (view, theme) = (self.game.view(), canvas.theme);
        let shown: Vec<_> = view.slots().collect();
        let letter =
            self.question.as_ref().filter(|guess| matches!(guess, Guess::Letter(_))).map(Guess::to_string);
        let is_numbered = letter.is_some() && shown.len() <= 54;
        for (at, (x, y)) in slots::place(&shown, WORD, 3, 3, false).into_iter().enumerate() {
            let (text, style) = match (shown[at], &letter) {
                (Some(text), _) => (text, theme.bright),
                (None, Some(letter)) if self.marked.contains(&at) => (letter.as_str(), theme.alert),
                (None, _) => ("_", theme.plain),
            };
            canvas.text(
                x,
                y,
                text,
                if letter.is_some() && at == self.cursor { theme.selected } else { style },
            );
            if crate::bidi::is_right_to_left(text) {
                canvas.keep_in_place(x + 1, y);
            }
            canvas.button(x, y, 2, Input::Pick(at));
            if is_numbered && shown[at].is_none() {
                canvas.text(x, y + 1, &(at + 1).to_string(), theme.dim);
            }
        }
        let wrong: Vec<_> = view.wrong().iter().map(|letter| letter.as_str()).collect();
        if !wrong.is_empty() {
            canvas.text(WORD.x + 2, 15, &format!("Not in it: {}", wrong.join(" ")), theme.dim);
        }
    }
}

impl Screen for Guesser {
    fn update(&mut self, input: Input, context: &mut Context) -> Result<Next> {
        let blanks = self.blanks();
        match (&self.question, input) {
            (_, Input::Escape) => return Ok(Next::Back),
            (_, Input::Char('<')) | (Some(_), Input::Char('u') | Input::Backspace) => {
                if self.marked.is_empty() {
                    self.game.undo();
                }
                self.ask();
            }
            (None, Input::Enter) if self.word.text.is_empty() => {
                return Ok(Next::Replace(start(self.args.clone(), context)?));
            }
            (None, Input::Enter) => self.verdict = Some(verdict(&self.game, &self.word.take()).join(" ")),
            (None, input) => _ = self.word.edit(&input),
            (Some(_), Input::Char('n')) => self.answer(&[])?,
            (Some(Guess::Letter(_)), input) => match input.with_vi_keys() {
                Input::Enter => self.answer(&self.marked.iter().copied().collect::<Vec<_>>())?,
                Input::Char(' ') => self.toggle(self.cursor),
                Input::Char(digit @ '0'..='9') => self.toggle((digit as usize - '0' as usize + 9) % 10),
                Input::Pick(slot) => self.toggle(slot),
                Input::Hover(slot) if blanks.contains(&slot) => self.cursor = slot,
                Input::Left => {
                    self.cursor = blanks.into_iter().rfind(|&at| at < self.cursor).unwrap_or(self.cursor)
                }
                Input::Right | Input::Tab => {
                    self.cursor = blanks.into_iter().find(|&at| at > self.cursor).unwrap_or(self.cursor)
                }
                _ => {}
            },
            (Some(_), Input::Char('y')) => self.answer(&blanks)?,
            (Some(_), _) => {}
        }
        Ok(Next::Stay)
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let (theme, left) = (canvas.theme, self.game.view().lives());
        canvas.title(TITLE, "");
        let lives = (left, self.args.lives.unwrap_or(hangman::LIVES));
        gallows_art::draw(
            canvas,
            self.game.gallows(),
            lives,
            &format!("I have {}", counted(left, "life", "lives")),
        );
        self.draw_word(canvas);
        let (undo, menu) = (("<", "undo", Input::Char('<')), ("Esc", "menu", Input::Escape));
        let no = ("n", "no", Input::Char('n'));
        let line = match &self.question {
            Some(Guess::Letter(letter)) => {
                let confirm = if self.marked.is_empty() { "not there" } else { "that is all" };
                canvas.keys(&[
                    ("1-9", "or click: mark", Input::Nothing),
                    ("←→ Space", "mark", Input::Char(' ')),
                    ("Enter", confirm, Input::Enter),
                    undo,
                    menu,
                ]);
                format!("Does it have '{letter}'? Mark each place where it is.")
            }
            Some(word) => {
                canvas.keys(&[("y", "yes", Input::Char('y')), no, undo, menu]);
                format!("Is your word '{word}'?")
            }
            None => {
                let inside = canvas.frame(Rect::new(1, 17, 78, 6), "WHAT WAS YOUR WORD?");
                self.word.draw(canvas, inside, true);
                let text =
                    self.verdict.as_deref().unwrap_or("Type it, and I will check it against your answers.");
                canvas.paragraph(Rect { y: inside.y + 1, height: 3, ..inside }, text, theme.plain);
                canvas.keys(&[
                    ("Enter", if self.word.text.is_empty() { "play again" } else { "check" }, Input::Enter),
                    undo,
                    menu,
                ]);
                (if self.game.status() == Status::Won {
                    "I win! That is your word."
                } else {
                    "You win! I could not find it."
                })
                .into()
            }
        };
        canvas.paragraph(Rect::new(WORD.x + 2, 2, WORD.width - 2, 2), &line, theme.bright);
    }

    fn is_slow(&self, input: &Input) -> bool {
        self.question.is_some() && matches!(input, Input::Enter | Input::Char('n'))
    }
}
