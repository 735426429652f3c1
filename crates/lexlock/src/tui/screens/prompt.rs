//! A screen that asks one question before a game: a secret, a code or a length.

use ratatui::layout::Rect;
use unicode_segmentation::UnicodeSegmentation;

use super::table::Table;
use super::{Next, Screen, play, seat};
use crate::args::HangmanArgs;
use crate::context::Context;
use crate::failure::Result;
use crate::plan::Plan;
use crate::tui::canvas::Canvas;
use crate::tui::field::{Field, draw_end};
use crate::tui::input::Input;

type Answer = Box<dyn Fn(&str, &mut Context) -> Result<Box<dyn Screen>>>;

pub struct Prompt {
    title: &'static str,
    question: &'static str,
    is_hidden: bool,
    field: Field,
    answer: Answer,
}

impl Prompt {
    pub fn new(title: &'static str, question: &'static str, answer: Answer) -> Self {
        Self {
            title,
            question,
            is_hidden: false,
            field: Field::default(),
            answer,
        }
    }
}

pub fn secret(args: HangmanArgs) -> Prompt {
    let question = "One player types a word or a phrase, which stays hidden. Then the other takes the keyboard.";
    let answer = move |text: &str, context: &mut Context| {
        let plan = Plan::Hangman(HangmanArgs {
            secret: Some(text.into()),
            ..args.clone()
        });
        let (sitting, remark) = context.deal(&plan)?;
        Ok(seat(Table::new(sitting, Some(plan), remark)))
    };
    Prompt {
        is_hidden: true,
        ..Prompt::new("TWO PLAYERS", question, Box::new(answer))
    }
}

pub fn code() -> Prompt {
    let answer = |text: &str, context: &mut Context| Ok(play(context.open_code(text)?));
    Prompt::new(
        "PLAY A CODE",
        "Type or paste the code or link that someone sent you.",
        Box::new(answer),
    )
}

impl Screen for Prompt {
    fn update(&mut self, input: Input, context: &mut Context) -> Result<Next> {
        self.field.edit(&input);
        Ok(match input {
            Input::Enter => Next::Replace((self.answer)(&self.field.text, context)?),
            Input::Escape => Next::Back,
            _ => Next::Stay,
        })
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        canvas.title(self.title, "");
        canvas.paragraph(Rect::new(12, 8, 56, 2), self.question, canvas.theme.plain);
        let inside = canvas.frame(Rect::new(10, 11, 60, 3), "");
        let dots = "•".repeat(self.field.text.graphemes(true).count());
        draw_end(
            canvas,
            inside,
            if self.is_hidden {
                &dots
            } else {
                &self.field.text
            },
            true,
        );
        canvas.keys(&[
            ("Enter", "start", Input::Enter),
            ("Esc", "menu", Input::Escape),
        ]);
    }
}
