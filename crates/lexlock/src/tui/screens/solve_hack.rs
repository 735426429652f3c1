//! The Hack solver: first the words, then a guess at a time.

use lexlock_core::hack::{self, Advice, Contradiction, Helper};
use lexlock_core::text::{counted, printable};
use ratatui::layout::Rect;

use super::{Next, Screen};
use crate::console::sentence;
use crate::context::Context;
use crate::failure::Result;
use crate::line::solver::is_only_a_header;
use crate::report;
use crate::tui::canvas::{Canvas, width, wrap};
use crate::tui::field::{Field, draw_end};
use crate::tui::input::Input;

const TITLE: &str = "HACK SOLVER";
const LIST: Rect = Rect::new(1, 2, 32, 21);
const ADVICE: Rect = Rect::new(35, 2, 44, 16);
/// The mouse picks words by their index, and likenesses from here up.
const LIKENESS_BUTTONS: usize = hack::Board::MAX_WORDS;

/// The words or the screen, as they are typed or pasted.
#[derive(Default)]
pub struct SolveHack {
    earlier_lines: Vec<String>,
    line: Field,
}

impl SolveHack {
    fn text(&self) -> String {
        format!("{}\n{}", self.earlier_lines.join("\n"), self.line.text)
    }
}

impl Screen for SolveHack {
    fn update(&mut self, input: Input, context: &mut Context) -> Result<Next> {
        let solve = |text: &str| {
            Ok(Next::Replace(Box::new(Guide::new(Helper::read(
                text,
                context.words.rules,
            )?))))
        };
        match input {
            Input::Escape => return Ok(Next::Back),
            Input::Paste(text) if hack::Screen::read(&text).is_some() => return solve(&text),
            Input::Paste(text) => {
                for (number, line) in text
                    .split(['\r', '\n'])
                    .take(2 * hack::Board::MAX_WORDS)
                    .enumerate()
                {
                    self.earlier_lines.extend(
                        (number > 0)
                            .then(|| self.line.take())
                            .filter(|line| !line.is_empty()),
                    );
                    self.line.text += &printable(line);
                }
            }
            Input::Enter if self.line.text.is_empty() && !is_only_a_header(&self.text()) => {
                return solve(&self.text());
            }
            Input::Enter => self.earlier_lines.push(self.line.take()),
            Input::Backspace if self.line.text.is_empty() => {
                self.line.text = self.earlier_lines.pop().unwrap_or_default()
            }
            input => _ = self.line.edit(&input),
        }
        Ok(Next::Stay)
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        canvas.title(TITLE, "");
        canvas.text(
            1,
            2,
            "Type the words on the terminal, or paste its whole screen. Then Enter, twice.",
            canvas.theme.plain,
        );
        let inside = canvas.frame(Rect::new(1, 3, 78, 17), "");
        let lines: Vec<_> = self
            .earlier_lines
            .iter()
            .rev()
            .take(inside.height.into())
            .rev()
            .flat_map(|line| wrap(line, inside.width))
            .collect();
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
        let enter = if self.line.text.is_empty() {
            "solve"
        } else {
            "new line, and again to solve"
        };
        canvas.keys(&[
            ("Enter", enter, Input::Enter),
            ("Esc", "back", Input::Escape),
        ]);
    }

    fn is_slow(&self, input: &Input) -> bool {
        matches!(input, Input::Enter) && self.line.text.is_empty()
    }
}

struct Guide {
    helper: Helper,
    advice: std::result::Result<Advice, Contradiction>,
    /// The word that a likeness or a dud is for.
    selected: usize,
    command: Field,
}

impl Guide {
    fn new(helper: Helper) -> Self {
        let advice = helper.view().solve();
        let selected = advice.as_ref().ok().and_then(Advice::best).unwrap_or(0);
        Self {
            helper,
            advice,
            selected,
            command: Field::default(),
        }
    }

    fn run(&mut self, command: &str) -> Result {
        self.helper.command(command, Some(self.selected))?;
        *self = Self::new(self.helper.clone());
        Ok(())
    }

    fn draw_list(&self, canvas: &mut Canvas) {
        let (view, theme) = (self.helper.view(), canvas.theme);
        let (candidates, rows) = (view.candidates(), usize::from(LIST.height) - 1);
        canvas.text(
            LIST.x + 2,
            LIST.y,
            &format!("{:<16}{:>13}", "Word (* possible)", "wins"),
            theme.dim,
        );
        let first = self.selected / rows * rows;
        for (y, (word, text)) in (LIST.y + 1..).zip(
            view.board()
                .words()
                .iter()
                .enumerate()
                .skip(first)
                .take(rows),
        ) {
            let rating = self
                .advice
                .iter()
                .flat_map(Advice::ratings)
                .find(|rating| rating.word() == word);
            let aside = match view.clues().iter().rfind(|clue| clue.word == word) {
                _ if view.duds().contains(&word) => "dud".into(),
                Some(clue) => format!("tried: {}", clue.likeness),
                None => rating.map_or(String::new(), |rating| {
                    format!("{} of {}", rating.wins(), candidates.len())
                }),
            };
            let (mark, style) = if candidates.contains(&word) {
                ('*', theme.bright)
            } else {
                (' ', theme.dim)
            };
            let gap = " ".repeat(
                usize::from(
                    LIST.width
                        .saturating_sub(2 + width(text.as_str()) + width(&aside)),
                )
                .max(1),
            );
            canvas.text(
                LIST.x,
                y,
                &format!("{mark} {text}{gap}{aside}"),
                if word == self.selected {
                    theme.selected
                } else {
                    style
                },
            );
            canvas.button(LIST.x, y, LIST.width, Input::Pick(word));
        }
    }
}

impl Screen for Guide {
    fn begin(&mut self, _: &mut Context) -> Option<String> {
        self.helper.warning()
    }

    fn update(&mut self, input: Input, context: &mut Context) -> Result<Next> {
        let (words, is_typing) = (
            self.helper.view().board().words(),
            !self.command.text.is_empty(),
        );
        match input {
            Input::Escape if is_typing => _ = self.command.take(),
            Input::Escape => return Ok(Next::Back),
            Input::Up => self.selected = self.selected.saturating_sub(1),
            Input::Down => self.selected = (self.selected + 1).min(words.len() - 1),
            Input::Pick(word @ ..LIKENESS_BUTTONS) => self.selected = word,
            Input::Pick(button) => self.run(&(button - LIKENESS_BUTTONS).to_string())?,
            Input::Delete | Input::Char('-') if !is_typing => {
                self.run(&format!("dud {}", words[self.selected]))?
            }
            Input::Char('+') if !is_typing => self.run("restore")?,
            Input::Char('<') if !is_typing => self.run("undo")?,
            Input::Char('*') if !is_typing => {
                return Ok(Next::Replace(Box::new(SolveHack::default())));
            }
            Input::Paste(text) if hack::Screen::read(&text).is_some() => {
                return Ok(Next::Replace(Box::new(Self::new(Helper::read(
                    &text,
                    context.words.rules,
                )?))));
            }
            Input::Enter if is_typing => self.run(&self.command.text.clone())?,
            input => _ = self.command.edit(&input),
        }
        Ok(Next::Stay)
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let (view, theme) = (self.helper.view(), canvas.theme);
        canvas.title(TITLE, &counted(view.tries(), "TRY LEFT", "TRIES LEFT"));
        self.draw_list(canvas);
        let (title, mut lines) = match &self.advice {
            Ok(advice) => ("ADVICE", report::hack_advice(view.board(), advice)),
            Err(contradiction) => ("CHECK THE CLUES", vec![sentence(contradiction)]),
        };
        let tricks: Vec<_> = self
            .helper
            .tricks()
            .iter()
            .map(|trick| format!("{}\u{A0}{}", trick.address(), trick.text()))
            .collect();
        lines.extend((!tricks.is_empty()).then(|| format!("\nTricks: {}", tricks.join("  "))));
        canvas.card(ADVICE, title, &lines.join("\n"));

        let (left, top) = (ADVICE.x + 1, ADVICE.bottom());
        canvas.text(
            left,
            top,
            &format!(
                "What likeness did {} get?",
                view.board().words()[self.selected]
            ),
            theme.plain,
        );
        let mut x = left;
        for likeness in 0..=view.board().length().min(15) {
            let label = if view.board().length() < 10 {
                format!("[{likeness}]")
            } else {
                likeness.to_string()
            };
            x = canvas.choice(x, top + 1, &label, LIKENESS_BUTTONS + likeness, false) + 1;
        }
        canvas.text(left, top + 2, ">", theme.plain);
        draw_end(
            canvas,
            Rect::new(left + 1, top + 2, ADVICE.width - 2, 1),
            &self.command.text,
            true,
        );
        canvas.text(
            left,
            top + 3,
            "Type 2, WORD 2, add WORD or tries 3.",
            theme.dim,
        );
        canvas.keys(&[
            ("↑↓", "other word", Input::Nothing),
            ("-", "dud", Input::Char('-')),
            ("+", "tries restored", Input::Char('+')),
            ("<", "undo", Input::Char('<')),
            ("*", "new board", Input::Char('*')),
            ("Esc", "back", Input::Escape),
        ]);
    }
}
