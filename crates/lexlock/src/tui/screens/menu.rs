//! The menu.

use lexlock_core::text::counted;
use lexlock_core::{Game, Kind, Level};
use ratatui::layout::Rect;

use super::settings::Settings;
use super::solve_hack::SolveHack;
use super::solve_hangman::SolveHangman;
use super::stats::StatsScreen;
use super::{Next, Screen, guess, play, prompt, start};
use crate::args::{HackArgs, HangmanArgs};
use crate::context::Context;
use crate::failure::Result;
use crate::plan::Plan;
use crate::store::{Interrupted, today};
use crate::tui::canvas::Canvas;
use crate::tui::input::Input;

const LOGO: [&str; 3] = [
    "█     █▀▀▀▀ ▀▄ ▄▀ █     ▄▀▀▀▄ ▄▀▀▀▀ █  ▄▀",
    "█     █▀▀▀   ▄▀▄  █     █   █ █     █▀▀▄ ",
    "▀▀▀▀▀ ▀▀▀▀▀ ▀   ▀ ▀▀▀▀▀  ▀▀▀   ▀▀▀▀ ▀   ▀",
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Play(Kind),
    Level(Kind),
    Daily(Kind),
    Adversary(Kind),
    Solver(Kind),
    Unfair,
    TwoPlayers,
    Reverse,
    Resume,
    Code,
    Stats,
    Settings,
    Quit,
}

type Row = (Item, &'static str, &'static str);

const COLUMNS: [(&str, &[Row]); 3] = [
    (
        "HACK",
        &[
            (
                Item::Play(Kind::Hack),
                "Play",
                "Find the password in four tries, told only how many letters are in the right place. Every board is proved winnable.",
            ),
            (
                Item::Level(Kind::Hack),
                "",
                "Enter or 1 to 5 sets the level. Higher levels are measured to punish careless guesses more.",
            ),
            (
                Item::Daily(Kind::Hack),
                "Daily puzzle",
                "Today's board, the same for everyone, with a result to share.",
            ),
            (
                Item::Adversary(Kind::Hack),
                "Adversary",
                "The terminal fixes no password, and gives the truthful answer that is worst for you. Only perfect play wins.",
            ),
            (
                Item::Unfair,
                "Unfair board",
                "A board that leaks as little as possible. You are told the best odds.",
            ),
            (
                Item::Solver(Kind::Hack),
                "Solver",
                "Stuck at a real terminal? Type its words or paste its screen, and get the best guess.",
            ),
        ],
    ),
    (
        "HANGMAN",
        &[
            (
                Item::Play(Kind::Hangman),
                "Play",
                "Find the word a letter at a time. Hints give the best letter or the definition.",
            ),
            (
                Item::Level(Kind::Hangman),
                "",
                "Enter or 1 to 5 sets the level. Words are ranked by the misses that they cost a good player, not by length.",
            ),
            (
                Item::Daily(Kind::Hangman),
                "Daily puzzle",
                "Today's word, the same for everyone, with a result to share.",
            ),
            (
                Item::Adversary(Kind::Hangman),
                "Adversary",
                "No word is fixed. The answers always fit a real one, and dodge you for as long as they can.",
            ),
            (
                Item::TwoPlayers,
                "Two players",
                "One of you types a secret word or phrase, and the other guesses.",
            ),
            (
                Item::Reverse,
                "Computer guesses",
                "You think of a word, and the computer tries to find it.",
            ),
            (
                Item::Solver(Kind::Hangman),
                "Solver",
                "Type a pattern and the wrong letters, and get the best letter with its odds.",
            ),
        ],
    ),
    (
        "MORE",
        &[
            (
                Item::Resume,
                "Nothing to resume",
                "No game is waiting. One that you leave is kept, and goes on from here.",
            ),
            (
                Item::Code,
                "Play a code",
                "Play the puzzle that a friend sent you.",
            ),
            (Item::Stats, "Stats", "Your games, wins and streaks."),
            (
                Item::Settings,
                "Settings",
                "Colours, the terminal's style, motion and language.",
            ),
            (Item::Quit, "Quit", "Leave lexlock."),
        ],
    ),
];
/// A place in the menu as one number, for the mouse.
const PER_COLUMN: usize = 10;

pub struct Menu {
    column: usize,
    row: usize,
    /// A few words on the game that can be resumed.
    waiting: Option<String>,
}

impl Menu {
    pub fn new(context: &mut Context) -> Self {
        let mut menu = Self {
            column: 0,
            row: 0,
            waiting: None,
        };
        menu.uncover(context);
        menu
    }

    fn item(&self) -> &Row {
        &COLUMNS[self.column].1[self.row]
    }

    fn open(&self, context: &mut Context) -> Result<Next> {
        let hack = HackArgs {
            difficulty: Some(context.preferred_level(Kind::Hack)),
            ..HackArgs::default()
        };
        // A user's list is often too short to part into levels, so all its words are in play.
        let difficulty = context
            .words
            .args
            .dict
            .is_none()
            .then(|| context.preferred_level(Kind::Hangman));
        let hangman = HangmanArgs {
            difficulty,
            ..HangmanArgs::default()
        };
        Ok(Next::Open(match self.item().0 {
            Item::Play(Kind::Hack) => start(Plan::Hack(hack), context)?,
            Item::Adversary(Kind::Hack) => start(
                Plan::Hack(HackArgs {
                    adversary: true,
                    ..hack
                }),
                context,
            )?,
            Item::Unfair => start(
                Plan::Hack(HackArgs {
                    unfair: true,
                    ..hack
                }),
                context,
            )?,
            Item::Play(Kind::Hangman) => start(Plan::Hangman(hangman), context)?,
            Item::Adversary(Kind::Hangman) => start(
                Plan::Hangman(HangmanArgs {
                    adversary: true,
                    ..hangman
                }),
                context,
            )?,
            Item::TwoPlayers => start(
                Plan::Hangman(HangmanArgs {
                    ask_secret: true,
                    ..hangman
                }),
                context,
            )?,
            Item::Reverse => start(
                Plan::Hangman(HangmanArgs {
                    reverse: true,
                    ..hangman
                }),
                context,
            )?,
            Item::Daily(kind) => play(context.daily(kind, today())?),
            Item::Resume => match context.resume()? {
                Interrupted::Playing(sitting) => play(sitting),
                Interrupted::Guessing(guessing) => guess(guessing, context)?,
            },
            Item::Code => Box::new(prompt::code()),
            Item::Solver(Kind::Hack) => Box::new(SolveHack::default()),
            Item::Solver(Kind::Hangman) => Box::new(SolveHangman::new(context)?),
            Item::Stats => Box::new(StatsScreen(context.store.stats())),
            Item::Settings => Box::new(Settings::default()),
            Item::Level(kind) => {
                context.remember_level(
                    kind,
                    Level::new(context.preferred_level(kind).number() + 1).unwrap_or(Level::ALL[0]),
                );
                return Ok(Next::Stay);
            }
            Item::Quit => return Ok(Next::Quit),
        }))
    }
}

impl Screen for Menu {
    fn uncover(&mut self, context: &mut Context) {
        context.follow_preferred_language();
        self.waiting = context.resume().ok().map(|game| match game {
            Interrupted::Playing(sitting) => match &sitting.game {
                Game::Hack(game) => format!(
                    "Hack, {} left",
                    counted(game.view().tries(), "try", "tries")
                ),
                Game::Hangman(game) => format!("Hangman, {}", game.lives_text()),
            },
            Interrupted::Guessing(_) => "the computer guesses your word".into(),
        });
    }

    fn update(&mut self, input: Input, context: &mut Context) -> Result<Next> {
        let rows = COLUMNS[self.column].1.len();
        match input.clone().with_vi_keys() {
            Input::Up => self.row = (self.row + rows - 1) % rows,
            Input::Down => self.row = (self.row + 1) % rows,
            Input::Left | Input::BackTab => {
                self.column = (self.column + COLUMNS.len() - 1) % COLUMNS.len()
            }
            Input::Right | Input::Tab => self.column = (self.column + 1) % COLUMNS.len(),
            Input::Hover(place) | Input::Pick(place) => {
                (self.column, self.row) = (place / PER_COLUMN, place % PER_COLUMN)
            }
            Input::Char(digit @ '1'..='5') => {
                if let Some(&kind) = [Kind::Hack, Kind::Hangman].get(self.column) {
                    context.remember_level(kind, Level::ALL[digit as usize - '1' as usize]);
                }
            }
            Input::Escape | Input::Char('q') => return Ok(Next::Quit),
            _ => {}
        }
        self.row = self.row.min(COLUMNS[self.column].1.len() - 1);
        if matches!(input, Input::Enter | Input::Char(' ') | Input::Pick(_)) {
            self.open(context)
        } else {
            Ok(Next::Stay)
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let theme = canvas.theme;
        for (y, line) in (1..).zip(LOGO) {
            canvas.centred(y, line, theme.plain);
        }
        canvas.centred(4, "lexlock: two games of words and deduction", theme.dim);
        for (column, (title, rows)) in COLUMNS.into_iter().enumerate() {
            let inside = canvas.frame(Rect::new(1 + 26 * column as u16, 6, 26, 11), title);
            for (row, &(item, label, _)) in rows.iter().enumerate() {
                let label = match item {
                    Item::Level(Kind::Hangman) if context.words.args.dict.is_some() => {
                        "Level: any word".into()
                    }
                    Item::Level(kind) => {
                        let level = context.preferred_level(kind);
                        format!("Level {}: {}", level.number(), level.name())
                    }
                    Item::Resume if self.waiting.is_some() => "Resume your game".into(),
                    _ => label.into(),
                };
                let is_selected = (column, row) == (self.column, self.row);
                let text = format!("{} {label:<20}", if is_selected { '>' } else { ' ' });
                canvas.choice(
                    inside.x,
                    inside.y + 1 + row as u16,
                    &text,
                    column * PER_COLUMN + row,
                    is_selected,
                );
            }
        }
        let about = match (self.item(), &self.waiting) {
            ((Item::Resume, ..), Some(waiting)) => {
                format!("Go on with the game that you left: {waiting}.")
            }
            ((.., about), _) => about.to_string(),
        };
        canvas.paragraph(Rect::new(3, 18, 74, 3), &about, theme.plain);
        canvas.keys(&[
            ("←↑↓→", "move", Input::Nothing),
            ("Enter", "choose", Input::Enter),
            ("1-5", "level", Input::Nothing),
            ("q", "quit", Input::Char('q')),
        ]);
    }

    fn is_slow(&self, input: &Input) -> bool {
        matches!(input, Input::Enter | Input::Pick(_))
            && matches!(self.item().0, Item::Unfair | Item::Stats)
    }
}
