//! The Hangman solver.

use lexlock_core::hangman::Solver;
use ratatui::layout::Rect;

use super::{Next, Screen};
use crate::context::Context;
use crate::failure::{Failure, Result};
use crate::tui::canvas::Canvas;
use crate::tui::field::Field;
use crate::tui::input::Input;
use crate::{report, words};

const FIELDS: [(&str, Rect); 3] = [
    ("Pattern, like _a__", Rect::new(1, 2, 38, 3)),
    ("Wrong letters", Rect::new(39, 2, 24, 3)),
    ("Lives left", Rect::new(63, 2, 16, 3)),
];

pub struct SolveHangman {
    solver: Solver,
    fields: [Field; 3],
    focus: usize,
    advice: String,
}

impl SolveHangman {
    pub fn new(context: &Context) -> Result<Self> {
        let solver = words::solver(context.words.for_solving()?);
        let advice = "Type the word so far with _ for each blank, then press Enter.\nLeft empty, the lives are 7 less the wrong letters.".into();
        Ok(Self {
            solver,
            fields: Default::default(),
            focus: 0,
            advice,
        })
    }
}

impl Screen for SolveHangman {
    fn update(&mut self, input: Input, _: &mut Context) -> Result<Next> {
        match input {
            Input::Escape => return Ok(Next::Back),
            Input::Tab | Input::Down => self.focus = (self.focus + 1) % FIELDS.len(),
            Input::BackTab | Input::Up => {
                self.focus = (self.focus + FIELDS.len() - 1) % FIELDS.len()
            }
            Input::Pick(field) => self.focus = field,
            Input::Delete => _ = self.fields[self.focus].take(),
            Input::Enter => {
                let [pattern, wrong, lives] = self.fields.each_ref().map(|field| field.text.trim());
                let lives = Some(lives)
                    .filter(|lives| !lives.is_empty())
                    .map(str::parse)
                    .transpose();
                let lives = lives.map_err(|_| Failure::usage("the lives left are a number"))?;
                let (view, advice) = report::advise(&self.solver, pattern, wrong, lives)?;
                self.advice = report::hangman_advice(&view, &advice).join("\n");
            }
            input => _ = self.fields[self.focus].edit(&input),
        }
        Ok(Next::Stay)
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        canvas.title("HANGMAN SOLVER", "");
        for (number, (title, area)) in FIELDS.into_iter().enumerate() {
            let inside = canvas.frame(area, title);
            self.fields[number].draw(canvas, inside, number == self.focus);
            canvas.button(inside.x, inside.y, inside.width, Input::Pick(number));
        }
        canvas.paragraph(Rect::new(3, 6, 74, 16), &self.advice, canvas.theme.plain);
        canvas.keys(&[
            ("Enter", "solve", Input::Enter),
            ("Tab", "next field", Input::Tab),
            ("Del", "clear it", Input::Delete),
            ("Esc", "back", Input::Escape),
        ]);
    }

    fn is_slow(&self, input: &Input) -> bool {
        *input == Input::Enter
    }
}
