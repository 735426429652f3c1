//! The Hack solver: first the words, then a guess at a time.

use lexlock_core::hack::Board;
use lexlock_core::text::printable;
use lexlock_play::solver::{HackAdvice, HackSolver, Note};
use ratatui::layout::Rect;

use crate::context::Context;
use crate::failure::Result;
use crate::report;
use crate::tui::canvas::{Canvas, width, wrap};
use crate::tui::input::Input;
use crate::tui::screen::{Next, Screen};
use crate::tui::text_box::TextBox;
use crate::wording::worded;

const LIST: Rect = Rect::new(1, 2, 32, 21);
const ADVICE: Rect = Rect::new(35, 2, 44, 16);
/// The mouse picks words by their index, and likenesses from here up.
const LIKENESS_BUTTONS: usize = Board::MAX_WORDS;

/// The words or the screen, as they are typed or pasted.
#[derive(Default)]
pub struct SolveHack {
    earlier_lines: Vec<String>,
    line: TextBox,
}

impl SolveHack {
    fn text(&self) -> String {
        format!("{}\n{}", self.earlier_lines.join("\n"), self.line.text())
    }

    fn paste(&mut self, text: &str) {
        for (number, line) in text
            .split(['\r', '\n'])
            .take(2 * Board::MAX_WORDS)
            .enumerate()
        {
            if number > 0 && !self.line.is_empty() {
                self.earlier_lines.push(self.line.take());
            }
            self.line = (self.line.take() + &printable(line)).into();
        }
    }
}

/// Reads a board, and shows its advice in place of the screen.
fn solve<S: Screen>(text: &str, context: &Context) -> Result<Next> {
    let solver = HackSolver::read(text, context.menu_list().rules()?)?;
    Ok(Next::search(
        |_| Ok(Guide::new(solver)),
        |_: &mut S, guide, _| Next::Replace(Box::new(guide)),
    ))
}

impl Screen for SolveHack {
    fn update(&mut self, input: Input, context: &mut Context) -> Result<Next> {
        match input {
            Input::Escape => return Ok(Next::Back),
            Input::Paste(text) if HackSolver::is_screen(&text) => {
                return solve::<Self>(&text, context);
            }
            Input::Paste(text) => self.paste(&text),
            Input::Enter if self.line.is_empty() && !HackSolver::is_only_a_header(&self.text()) => {
                return solve::<Self>(&self.text(), context);
            }
            Input::Enter => self.earlier_lines.push(self.line.take()),
            Input::Backspace if self.line.is_empty() => {
                self.line = self.earlier_lines.pop().unwrap_or_default().into()
            }
            input => self.line.edit(&input),
        }
        Ok(Next::Stay)
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        canvas.title(&say!("tui-hack-solver"), "");
        canvas.text(1, 2, &say!("tui-ask-words"), canvas.theme.plain);
        let inside = canvas.frame(Rect::new(1, 3, 78, 17), "");
        let latest = self
            .earlier_lines
            .iter()
            .rev()
            .take(inside.height.into())
            .rev();
        let lines: Vec<_> = latest.flat_map(|line| wrap(line, inside.width)).collect();
        let shown = &lines[lines.len().saturating_sub(usize::from(inside.height) - 1)..];
        for (y, line) in (inside.y..).zip(shown) {
            canvas.text(inside.x, y, line, canvas.theme.bright);
        }
        self.line.draw(
            canvas,
            Rect {
                y: inside.y + shown.len() as u16,
                ..inside
            },
            true,
        );
        let enter = if self.line.is_empty() {
            say!("key-solve")
        } else {
            say!("key-new-line")
        };
        canvas.keys(&[
            ("Enter", enter, Input::Enter),
            ("Esc", say!("key-back"), Input::Escape),
        ]);
    }
}

struct Guide {
    solver: HackSolver,
    advice: HackAdvice,
    /// The word that a likeness or a dud is for.
    selected: usize,
    command: TextBox,
}

impl Guide {
    /// It searches.
    fn new(solver: HackSolver) -> Self {
        let advice = solver.advise();
        Self {
            selected: advice.best().unwrap_or(0),
            solver,
            advice,
            command: TextBox::default(),
        }
    }

    fn take(&self, note: Note) -> Result<Next> {
        let mut solver = self.solver.clone();
        solver.act(note)?;
        Ok(Next::search(
            |_| Ok(Self::new(solver)),
            |guide: &mut Self, changed, _| {
                *guide = changed;
                Next::Changed
            },
        ))
    }

    fn draw_list(&self, canvas: &mut Canvas) {
        let advice = &self.advice;
        let theme = canvas.theme;
        let all = advice.candidates().len();
        let rows = usize::from(LIST.height) - 1;
        let heads = format!(
            "{:<16}{:>13}",
            say!("tui-column-word"),
            say!("tui-column-wins")
        );
        canvas.text(LIST.x + 2, LIST.y, &heads, theme.dim);
        let words = advice
            .words
            .iter()
            .enumerate()
            .skip(self.selected / rows * rows)
            .take(rows);
        for (y, (number, word)) in (LIST.y + 1..).zip(words) {
            let rating = advice.ratings.iter().find(|rating| rating.word == number);
            let aside = match (word.likeness, rating) {
                _ if word.is_dud => say!("tui-dud"),
                (Some(likeness), _) => say!("tui-tried", likeness = likeness),
                (None, Some(rating)) => say!("tui-wins", wins = rating.wins, all = all),
                (None, None) => String::new(),
            };
            let (mark, style) = if word.is_candidate {
                ('*', theme.bright)
            } else {
                (' ', theme.dim)
            };
            let gap = LIST
                .width
                .saturating_sub(2 + width(&word.text) + width(&aside))
                .max(1);
            let line = format!("{mark} {}{}{aside}", word.text, " ".repeat(gap.into()));
            canvas.text(
                LIST.x,
                y,
                &line,
                if number == self.selected {
                    theme.selected
                } else {
                    style
                },
            );
            canvas.button(LIST.x, y, LIST.width, Input::Pick(number));
        }
    }

    fn draw_question(&self, canvas: &mut Canvas) {
        let theme = canvas.theme;
        let length = self.advice.length;
        let left = ADVICE.x + 1;
        let top = ADVICE.bottom();
        let word = self.advice.words[self.selected].text.as_str();
        canvas.text(
            left,
            top,
            &say!("tui-what-likeness", word = word),
            theme.plain,
        );
        let mut x = left;
        for likeness in 0..=length.min(15) {
            let label = if length < 10 {
                format!("[{likeness}]")
            } else {
                likeness.to_string()
            };
            x = canvas.choice(x, top + 1, &label, LIKENESS_BUTTONS + likeness, false) + 1;
        }
        canvas.text(left, top + 2, ">", theme.plain);
        self.command.draw(
            canvas,
            Rect::new(left + 1, top + 2, ADVICE.width - 2, 1),
            true,
        );
        canvas.text(left, top + 3, &say!("tui-commands"), theme.dim);
    }
}

impl Screen for Guide {
    fn begin(&mut self, _: &mut Context) -> Option<String> {
        let doubts: Vec<_> = self.advice.doubts.iter().map(worded).collect();
        (!doubts.is_empty()).then(|| doubts.join(" "))
    }

    fn update(&mut self, input: Input, context: &mut Context) -> Result<Next> {
        let last = self.advice.words.len() - 1;
        let word = || self.advice.words[self.selected].text.clone();
        let is_typing = !self.command.is_empty();
        match input {
            Input::Escape if is_typing => _ = self.command.take(),
            Input::Escape => return Ok(Next::Back),
            Input::Up => self.selected = self.selected.saturating_sub(1),
            Input::Down => self.selected = (self.selected + 1).min(last),
            Input::Pick(number @ ..LIKENESS_BUTTONS) => self.selected = number.min(last),
            Input::Pick(button) => return self.take(Note::Clue(word(), button - LIKENESS_BUTTONS)),
            Input::Delete | Input::Char('-') if !is_typing => return self.take(Note::Dud(word())),
            Input::Char('+') if !is_typing => return self.take(Note::Restore),
            Input::Char('<') if !is_typing => return self.take(Note::Undo),
            Input::Char('*') if !is_typing => {
                return Ok(Next::Replace(Box::new(SolveHack::default())));
            }
            Input::Paste(text) if HackSolver::is_screen(&text) => {
                return solve::<Self>(&text, context);
            }
            Input::Enter if is_typing => {
                return self.take(Note::Line(self.command.text().into(), Some(self.selected)));
            }
            input => self.command.edit(&input),
        }
        Ok(Next::Stay)
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let advice = &self.advice;
        canvas.title(
            &say!("tui-hack-solver"),
            &say!("tries-left", count = advice.tries),
        );
        self.draw_list(canvas);
        let title = if advice.is_contradiction {
            say!("tui-check-clues")
        } else {
            say!("tui-advice")
        };
        let mut lines = report::hack_advice(advice);
        let tricks: Vec<_> = advice
            .tricks
            .iter()
            .map(|trick| format!("{}\u{A0}{}", trick.address, trick.text))
            .collect();
        if !tricks.is_empty() {
            lines.extend([
                String::new(),
                say!("tui-tricks", tricks = tricks.join("  ")),
            ]);
        }
        canvas.card(ADVICE, &title, &lines.join("\n"));
        self.draw_question(canvas);
        canvas.keys(&[
            ("↑↓", say!("key-other-word"), Input::Nothing),
            ("-", say!("key-dud"), Input::Char('-')),
            ("+", say!("key-restored"), Input::Char('+')),
            ("<", say!("key-undo"), Input::Char('<')),
            ("*", say!("key-new-board"), Input::Char('*')),
            ("Esc", say!("key-back"), Input::Escape),
        ]);
    }
}
