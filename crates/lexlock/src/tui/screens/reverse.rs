//! The computer guesses the player's word.

use std::collections::BTreeSet;

use lexlock_core::Status;
use lexlock_core::hangman::Guess;
use lexlock_core::text::counted;
use ratatui::layout::Rect;

use super::prompt::Prompt;
use super::{Next, Screen, TO_RESUME, gallows_art, slots};
use crate::args::HangmanArgs;
use crate::context::Context;
use crate::failure::{Failure, Result};
use crate::guessing::{Guessing, first_question};
use crate::tui::canvas::Canvas;
use crate::tui::field::Field;
use crate::tui::input::Input;

const TITLE: &str = "I GUESS YOUR WORD";
const WORD: Rect = Rect::new(24, 4, 55, 10);

struct Guesser {
    /// How to start the next game.
    args: HangmanArgs,
    guessing: Guessing,
    question: Option<Guess>,
    marked: BTreeSet<usize>,
    cursor: usize,
    /// The player's word, asked for at the end, and what the computer says to it.
    word: Field,
    verdict: Option<String>,
}

pub fn start(args: HangmanArgs, context: &mut Context) -> Result<Box<dyn Screen>> {
    let length = args.length;
    let begin = move |shape: &str, context: &mut Context| {
        open(
            Guessing::start(shape, args.lives, &context.words)?,
            args.clone(),
            context,
        )
    };
    let usual = "Think of a word, and keep it to yourself. How many letters has it? For two words, type 3 5.";
    let question = first_question(&context.words, usual)?;
    match length {
        Some(length) => begin(&length.to_string(), context),
        None => Ok(Box::new(Prompt::new(TITLE, question, Box::new(begin)))),
    }
}

/// The screen for a game that comes from a save.
pub fn guess(guessing: Guessing, context: &Context) -> Result<Box<dyn Screen>> {
    let args = HangmanArgs {
        lives: Some(guessing.game.full_lives()),
        ..HangmanArgs::default()
    };
    open(guessing, args, context)
}

fn open(guessing: Guessing, args: HangmanArgs, context: &Context) -> Result<Box<dyn Screen>> {
    let (marked, word) = (BTreeSet::new(), Field::default());
    let mut screen = Guesser {
        args,
        guessing,
        question: None,
        marked,
        cursor: 0,
        word,
        verdict: None,
    };
    screen.ask(context)?;
    Ok(Box::new(screen))
}

impl Guesser {
    fn blanks(&self) -> Vec<usize> {
        self.guessing
            .game
            .view()
            .slots()
            .enumerate()
            .filter(|(_, slot)| slot.is_none())
            .map(|(at, _)| at)
            .collect()
    }

    fn ask(&mut self, context: &Context) -> Result {
        self.question = self.guessing.ask()?;
        context
            .store
            .keep_guessing(&self.guessing, self.question.is_some());
        (self.marked, self.verdict) = (BTreeSet::new(), None);
        self.cursor = self.blanks().first().copied().unwrap_or(0);
        Ok(())
    }

    fn answer(&mut self, slots: &[usize], context: &Context) -> Result {
        self.guessing.game.answer(slots).map_err(Failure::usage)?;
        self.ask(context)
    }

    fn toggle(&mut self, slot: usize) {
        if self.blanks().contains(&slot) && !self.marked.remove(&slot) {
            self.marked.insert(slot);
        }
    }

    fn draw_word(&self, canvas: &mut Canvas) {
        let (view, theme) = (self.guessing.game.view(), canvas.theme);
        let shown: Vec<_> = view.slots().collect();
        let letter = self
            .question
            .as_ref()
            .filter(|guess| matches!(guess, Guess::Letter(_)))
            .map(Guess::to_string);
        let is_numbered = letter.is_some() && shown.len() <= 54;
        for (at, (x, y)) in slots::place(&shown, WORD, 3, 3, false)
            .into_iter()
            .enumerate()
        {
            let (text, style) = match (shown[at], &letter) {
                (Some(text), _) => (text, theme.bright),
                (None, Some(letter)) if self.marked.contains(&at) => (letter.as_str(), theme.alert),
                (None, _) => ("_", theme.plain),
            };
            canvas.text(
                x,
                y,
                text,
                if letter.is_some() && at == self.cursor {
                    theme.selected
                } else {
                    style
                },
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
            canvas.text(
                WORD.x + 2,
                15,
                &format!("Not in it: {}", wrong.join(" ")),
                theme.dim,
            );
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
                    self.guessing.game.undo();
                }
                self.ask(context)?;
            }
            (None, Input::Enter) if self.word.text.is_empty() => {
                return Ok(Next::Replace(start(self.args.clone(), context)?));
            }
            (None, Input::Enter) => {
                self.verdict = Some(self.guessing.verdict(&self.word.take()).join(" "))
            }
            (None, input) => _ = self.word.edit(&input),
            (Some(_), Input::Char('n')) => self.answer(&[], context)?,
            (Some(Guess::Letter(_)), input) => match input.with_vi_keys() {
                Input::Enter => {
                    self.answer(&self.marked.iter().copied().collect::<Vec<_>>(), context)?
                }
                Input::Char(' ') => self.toggle(self.cursor),
                Input::Char(digit @ '0'..='9') => {
                    self.toggle((digit as usize - '0' as usize + 9) % 10)
                }
                Input::Pick(slot) => self.toggle(slot),
                Input::Hover(slot) if blanks.contains(&slot) => self.cursor = slot,
                Input::Left => {
                    self.cursor = blanks
                        .into_iter()
                        .rfind(|&at| at < self.cursor)
                        .unwrap_or(self.cursor)
                }
                Input::Right | Input::Tab => {
                    self.cursor = blanks
                        .into_iter()
                        .find(|&at| at > self.cursor)
                        .unwrap_or(self.cursor)
                }
                _ => {}
            },
            (Some(_), Input::Char('y')) => self.answer(&blanks, context)?,
            (Some(_), _) => {}
        }
        Ok(Next::Stay)
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let (theme, left) = (canvas.theme, self.guessing.game.view().lives());
        canvas.title(TITLE, "");
        let lives = (left, self.guessing.game.full_lives());
        gallows_art::draw(
            canvas,
            self.guessing.game.gallows(),
            lives,
            &format!("I have {}", counted(left, "life", "lives")),
        );
        self.draw_word(canvas);
        let (undo, menu) = (
            ("<", "undo", Input::Char('<')),
            ("Esc", "menu", Input::Escape),
        );
        let no = ("n", "no", Input::Char('n'));
        let line = match &self.question {
            Some(Guess::Letter(letter)) => {
                let confirm = if self.marked.is_empty() {
                    "not there"
                } else {
                    "that is all"
                };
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
                let text = self
                    .verdict
                    .as_deref()
                    .unwrap_or("Type it, and I will check it against your answers.");
                canvas.paragraph(
                    Rect {
                        y: inside.y + 1,
                        height: 3,
                        ..inside
                    },
                    text,
                    theme.plain,
                );
                canvas.keys(&[
                    (
                        "Enter",
                        if self.word.text.is_empty() {
                            "play again"
                        } else {
                            "check"
                        },
                        Input::Enter,
                    ),
                    undo,
                    menu,
                ]);
                (if self.guessing.game.status() == Status::Won {
                    "I win! That is your word."
                } else {
                    "You win! I could not find it."
                })
                .into()
            }
        };
        canvas.paragraph(
            Rect::new(WORD.x + 2, 2, WORD.width - 2, 2),
            &line,
            theme.bright,
        );
    }

    fn parting_words(&self) -> Option<String> {
        (self.question.is_some() && self.guessing.game.answered() > 0).then(|| TO_RESUME.into())
    }

    fn is_slow(&self, input: &Input) -> bool {
        self.question.is_some() && matches!(input, Input::Enter | Input::Char('n'))
    }
}
