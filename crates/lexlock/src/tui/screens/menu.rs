//! The menu.

use lexlock_core::{Kind, Level};
use lexlock_play::{Message, Mode, Setup, Starter, level_name};
use ratatui::layout::Rect;

use super::picker::Picker;
use super::prompt::Prompt;
use super::round_form::RoundForm;
use super::settings::Settings;
use super::solve_hack::SolveHack;
use super::solve_hangman::SolveHangman;
use super::stats::StatsScreen;
use crate::columns::padded;
use crate::context::Context;
use crate::failure::Result;
use crate::store::today;
use crate::tui::canvas::Canvas;
use crate::tui::input::Input;
use crate::tui::screen::{Next, Screen};
use crate::wording::worded;

const LOGO: [&str; 3] = [
    "█     █▀▀▀▀ ▀▄ ▄▀ █     ▄▀▀▀▄ ▄▀▀▀▀ █  ▄▀",
    "█     █▀▀▀   ▄▀▄  █     █   █ █     █▀▀▄ ",
    "▀▀▀▀▀ ▀▀▀▀▀ ▀   ▀ ▀▀▀▀▀  ▀▀▀   ▀▀▀▀ ▀   ▀",
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Play,
    Level,
    Category,
    Daily,
    Run,
    Round,
    Adversary,
    Unfair,
    TwoPlayers,
    Reverse,
    Solver,
    Resume,
    Last,
    Code,
    Stats,
    Language,
    Settings,
    Quit,
}

/// An item, and the ids of its label and its description.
type Row = (Item, &'static str, &'static str);

const COLUMNS: [(&str, &[Row]); 3] = [
    (
        "hack",
        &[
            (Item::Play, "menu-play", "menu-hack-about"),
            (Item::Level, "menu-level", "menu-hack-level-about"),
            (Item::Run, "menu-run", "menu-hack-run-about"),
            (Item::Daily, "menu-daily", "menu-hack-daily-about"),
            (
                Item::Adversary,
                "menu-adversary",
                "menu-hack-adversary-about",
            ),
            (Item::Unfair, "menu-unfair", "menu-unfair-about"),
            (Item::Solver, "menu-solver", "menu-hack-solver-about"),
        ],
    ),
    (
        "hangman",
        &[
            (Item::Play, "menu-play", "menu-hangman-about"),
            (Item::Level, "menu-level", "menu-hangman-level-about"),
            (Item::Category, "menu-category", "menu-category-about"),
            (Item::Run, "menu-run", "menu-hangman-run-about"),
            (Item::Round, "menu-round", "menu-round-about"),
            (Item::Daily, "menu-daily", "menu-hangman-daily-about"),
            (
                Item::Adversary,
                "menu-adversary",
                "menu-hangman-adversary-about",
            ),
            (
                Item::TwoPlayers,
                "menu-two-players",
                "menu-two-players-about",
            ),
            (Item::Reverse, "menu-reverse", "menu-reverse-about"),
            (Item::Solver, "menu-solver", "menu-hangman-solver-about"),
        ],
    ),
    (
        "menu-more",
        &[
            (Item::Resume, "menu-no-resume", "menu-no-resume-about"),
            (Item::Code, "menu-code", "menu-code-about"),
            (Item::Stats, "menu-stats", "menu-stats-about"),
            (Item::Last, "menu-last", "menu-last-about"),
            (Item::Language, "menu-language", "menu-language-about"),
            (Item::Settings, "menu-settings", "menu-settings-about"),
            (Item::Quit, "menu-quit", "menu-quit-about"),
        ],
    ),
];
/// The game of each column. The last has none, and goes by Hack's.
const KINDS: [Kind; 3] = [Kind::Hack, Kind::Hangman, Kind::Hack];
/// A place in the menu as one number, for the mouse.
const PER_COLUMN: usize = 10;

pub struct Menu {
    column: usize,
    row: usize,
    /// A few words on the game that can be resumed.
    waiting: Option<Message>,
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

    fn row(&self) -> Row {
        COLUMNS[self.column].1[self.row]
    }

    fn open(&self, context: &mut Context) -> Result<Next> {
        let kind = KINDS[self.column];
        let list = context.menu_list_for(kind);
        let level = context.preferences.level(kind);
        let setup = Setup::from_menu(kind, level, &list);
        Ok(match self.row().0 {
            Item::Play => Next::deal(setup, list, context),
            Item::Adversary => Next::deal(
                Setup {
                    has_adversary: true,
                    ..setup
                },
                list,
                context,
            ),
            Item::Unfair => Next::deal(
                Setup {
                    is_unfair: true,
                    ..setup
                },
                list,
                context,
            ),
            Item::TwoPlayers => Next::deal(
                Setup {
                    mode: Mode::TwoPlayers,
                    ..setup
                },
                list,
                context,
            ),
            Item::Reverse => Next::deal(
                Setup {
                    mode: Mode::Reverse,
                    ..setup
                },
                context.menu_list(),
                context,
            ),
            Item::Daily => Next::find(context, move |starter| starter.daily(kind, today())),
            Item::Run => {
                let seed = context.run_seed();
                Next::find(context, move |starter| {
                    Starter { list, ..starter }.run(kind, seed)
                })
            }
            Item::Round => Next::Open(Box::new(RoundForm::new(context))),
            Item::Category => {
                let categories = context.library.categories(&list)?;
                if categories.is_empty() {
                    return Ok(Next::Say(say!("no-categories")));
                }
                Next::Open(Box::new(Picker::category(categories, &context.preferences)))
            }
            Item::Language => Next::Open(Box::new(Picker::language(&context.preferences))),
            Item::Resume => Next::play(context.resume()?),
            Item::Last => Next::play(context.last_finished()?),
            Item::Code => Next::Open(Box::new(Prompt::code())),
            Item::Solver if kind == Kind::Hack => Next::Open(Box::new(SolveHack::default())),
            Item::Solver => Next::Open(Box::new(SolveHangman::new())),
            Item::Stats => Next::Open(Box::new(StatsScreen::new(&context.store.stats()))),
            Item::Settings => Next::Open(Box::new(Settings::default())),
            Item::Level => {
                let next = Level::new(level.number() + 1).unwrap_or(Level::ALL[0]);
                context.change_preferences(|preferences| preferences.set_level(kind, next));
                Next::Stay
            }
            Item::Quit => Next::Quit,
        })
    }

    fn label(&self, (item, label, _): Row, kind: Kind, context: &Context) -> String {
        let level = context.preferences.level(kind);
        match item {
            Item::Level
                if Setup::from_menu(kind, level, &context.menu_list_for(kind))
                    .level
                    .is_none() =>
            {
                say!("menu-any-level")
            }
            Item::Level => say!(
                "menu-level",
                level = usize::from(level.number()),
                name = level_name(level)
            ),
            Item::Category => match context.menu_list_for(kind).category {
                Some(id) => {
                    let categories = context
                        .library
                        .categories(&context.menu_list())
                        .unwrap_or_default();
                    let chosen = categories.into_iter().find(|category| category.id == id);
                    say!(
                        "menu-chosen-category",
                        name = chosen.map_or(id, |category| category.name)
                    )
                }
                None => say!("menu-category"),
            },
            Item::Resume if self.waiting.is_some() => say!("menu-resume"),
            _ => worded(&Message::new(label)),
        }
    }
}

impl Screen for Menu {
    fn uncover(&mut self, context: &mut Context) {
        self.waiting = context.resume().ok().map(|game| game.session.summary());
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
            Input::Hover(place) | Input::Pick(place) if place / PER_COLUMN < COLUMNS.len() => {
                self.column = place / PER_COLUMN;
                self.row = place % PER_COLUMN;
            }
            Input::Char(digit @ '1'..='5') if self.column < COLUMNS.len() - 1 => {
                let level = Level::ALL[digit as usize - '1' as usize];
                context.change_preferences(|preferences| {
                    preferences.set_level(KINDS[self.column], level)
                });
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
        for (y, line) in (0..).zip(LOGO) {
            canvas.centred(y, line, theme.plain);
        }
        canvas.centred(3, &say!("menu-tagline"), theme.dim);
        for (column, (title, rows)) in COLUMNS.into_iter().enumerate() {
            let title = worded(&Message::new(title)).to_uppercase();
            let inside = canvas.frame(Rect::new(1 + 26 * column as u16, 5, 26, 12), &title);
            for (number, &row) in rows.iter().enumerate() {
                let is_selected = (column, number) == (self.column, self.row);
                let marker = if is_selected { '>' } else { ' ' };
                let label = self.label(row, KINDS[column], context);
                let text = format!("{marker} {}", padded(&canvas.fitted(&label, 21), 20));
                let y = inside.y + number as u16;
                canvas.choice(
                    inside.x,
                    y,
                    &text,
                    column * PER_COLUMN + number,
                    is_selected,
                );
            }
        }
        let about = match (self.row(), &self.waiting) {
            ((Item::Resume, ..), Some(waiting)) => {
                say!("menu-resume-about", game = waiting.clone())
            }
            ((.., about), _) => worded(&Message::new(about)),
        };
        canvas.paragraph(Rect::new(3, 18, 74, 3), &about, theme.plain);
        canvas.text(
            3,
            21,
            &say!("menu-list", list = context.menu_list().name()),
            theme.dim,
        );
        canvas.keys(&[
            ("←↑↓→", say!("key-move"), Input::Nothing),
            ("Enter", say!("key-choose"), Input::Enter),
            ("1-5", say!("key-level"), Input::Nothing),
            ("q", say!("key-quit"), Input::Char('q')),
        ]);
    }
}
