//! What the two games' screens share: saving, the rules card, and what comes after the end.

use lexlock_core::hangman::Rules;
use lexlock_core::{Game, Kind, Level, Status};

use super::page::Page;
use super::{Next, TO_RESUME, start};
use crate::args::{HackArgs, HangmanArgs, RulesArg};
use crate::context::Context;
use crate::failure::Result;
use crate::plan::Plan;
use crate::sitting::Sitting;
use crate::tui::canvas::Canvas;
use crate::tui::input::Input;

pub struct Table {
    pub sitting: Sitting,
    /// How to deal the next game, if this one was dealt.
    plan: Option<Plan>,
    remark: Option<String>,
    pub shows_rules: bool,
    pub hint: Option<String>,
    /// The answer's definition, looked up once when the game ends.
    pub meaning: Option<String>,
}

impl Table {
    pub fn new(sitting: Sitting, plan: Option<Plan>, remark: Option<String>) -> Self {
        Self {
            sitting,
            plan,
            remark,
            shows_rules: false,
            hint: None,
            meaning: None,
        }
    }

    pub fn is_over(&self) -> bool {
        self.sitting.game.status() != Status::Playing
    }

    fn knows_rules<'a>(&self, context: &'a mut Context) -> &'a mut bool {
        match self.sitting.game.kind() {
            Kind::Hack => &mut context.preferences.knows_hack,
            Kind::Hangman => &mut context.preferences.knows_hangman,
        }
    }

    pub fn begin(&mut self, context: &mut Context) -> Option<String> {
        self.shows_rules = !*self.knows_rules(context);
        context.store.keep(&self.sitting);
        self.remark.take()
    }

    /// Keeps the game after a move. The rules show until a first game has been finished.
    pub fn moved(&mut self, context: &mut Context) {
        context.store.keep(&self.sitting);
        self.meaning = self.sitting.meaning();
        if self.is_over() && !std::mem::replace(self.knows_rules(context), true) {
            context.store.remember(&context.preferences);
        }
    }

    /// Handles the keys that mean the same in both games; `None` leaves the input to the game.
    pub fn update(&mut self, input: &Input, context: &mut Context) -> Result<Option<Next>> {
        Ok(Some(match input {
            _ if self.is_over() => self.after_the_end(input, context)?,
            Input::Escape => Next::Back,
            Input::Help | Input::Char('/') => {
                self.shows_rules = !self.shows_rules || self.hint.is_some();
                self.hint = None;
                Next::Stay
            }
            Input::Char('?' | '؟' | '？') => {
                self.hint = Some(self.sitting.hint());
                self.moved(context);
                Next::Stay
            }
            _ => return Ok(None),
        }))
    }

    pub fn is_slow(&self, input: &Input) -> bool {
        self.is_over() && matches!(input, Input::Enter | Input::Char('r' | 'n' | '1'..='5'))
    }

    fn after_the_end(&self, input: &Input, context: &mut Context) -> Result<Next> {
        Ok(match input {
            Input::Enter | Input::Char('n') => Next::Replace(start(self.next_plan(None), context)?),
            &Input::Char(digit @ '1'..='5') => {
                let level = Level::new(digit as u8 - b'0');
                level.inspect(|&level| context.remember_level(self.sitting.game.kind(), level));
                Next::Replace(start(self.next_plan(level), context)?)
            }
            Input::Char('r') => {
                Next::Open(Box::new(Page::numbered("REVIEW", &self.sitting.review())))
            }
            Input::Char('s') => {
                let how =
                    "Hold Shift to select text with the mouse. This is also printed when you quit.";
                Next::Open(Box::new(Page::new(
                    "SHARE",
                    &format!("{}\n\n{how}", self.share()),
                )))
            }
            Input::Char('q') => Next::Quit,
            Input::Escape => Next::Back,
            _ => Next::Stay,
        })
    }

    /// Another game like this one, but never the same answer again.
    fn next_plan(&self, level: Option<Level>) -> Plan {
        let difficulty = level.or(self.sitting.game.puzzle().level());
        match (self.plan.clone(), &self.sitting.game) {
            (Some(Plan::Hack(args)), _) => Plan::Hack(HackArgs {
                difficulty,
                secret: None,
                words: None,
                ..args
            }),
            (Some(Plan::Hangman(args)), _) => Plan::Hangman(HangmanArgs {
                difficulty,
                secret: None,
                hint: None,
                ..args
            }),
            (None, Game::Hack(game)) => Plan::Hack(HackArgs {
                difficulty,
                adversary: game.puzzle().has_adversary(),
                ..HackArgs::default()
            }),
            (None, Game::Hangman(game)) => {
                let (adversary, lives) =
                    (game.puzzle().has_adversary(), Some(game.puzzle().lives()));
                let rules = if game.puzzle().rules() == Rules::Book {
                    RulesArg::Book
                } else {
                    RulesArg::Standard
                };
                Plan::Hangman(HangmanArgs {
                    difficulty,
                    adversary,
                    lives,
                    rules,
                    ..HangmanArgs::default()
                })
            }
        }
    }

    fn share(&self) -> String {
        self.sitting.share().unwrap_or_else(|| {
            format!(
                "To play this puzzle:\nlexlock play {}",
                self.sitting.game.puzzle().code()
            )
        })
    }

    pub fn parting_words(&self) -> String {
        if self.is_over() {
            self.share()
        } else {
            TO_RESUME.into()
        }
    }

    /// The top row, and the bottom one if the game is over.
    pub fn draw_edges(&self, canvas: &mut Canvas, has_adversary: bool) {
        let level = self
            .sitting
            .game
            .puzzle()
            .level()
            .map(|level| format!("LEVEL {} · {}", level.number(), level.name().to_uppercase()));
        let daily = self.sitting.daily.map(|date| format!("DAILY {date}"));
        let aside: Vec<_> = has_adversary
            .then(|| "ADVERSARY".into())
            .into_iter()
            .chain(daily.or(level))
            .collect();
        canvas.title(
            &self.sitting.game.kind().name().to_uppercase(),
            &aside.join(" · "),
        );
        if self.is_over() {
            canvas.keys(&[
                ("Enter", "next game", Input::Enter),
                ("1-5", "other level", Input::Nothing),
                ("r", "review", Input::Char('r')),
                ("s", "share", Input::Char('s')),
                ("Esc", "menu", Input::Escape),
                ("q", "quit", Input::Char('q')),
            ]);
        }
    }
}
