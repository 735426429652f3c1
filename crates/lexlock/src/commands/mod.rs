//! What each command does.

mod batch;
mod bench;
mod deal;
mod manual;
mod play;
mod solve_hack;
mod solve_hangman;
mod words;

use std::sync::Arc;

use clap::CommandFactory;
use lexlock_core::{Kind, Rng};

use crate::args::{Bench, Cli, Command, Deal, GameArg, Solve};
use crate::console::{Console, is_interactive, note, print_json};
use crate::failure::{Failure, Result};
use crate::plan::{Plan, random_seed};
use crate::report;
use crate::sitting::Sitting;
use crate::store::{Preferences, Store};
use crate::words::Words;

/// The options that every command takes, resolved.
pub struct Context {
    pub words: Arc<Words>,
    pub store: Store,
    pub preferences: Preferences,
    pub console: Console,
    pub rng: Rng,
    pub is_seeded: bool,
    pub json: bool,
    pub review: bool,
    pub full_screen: bool,
}

impl Context {
    /// Saves or records a game, and prints any warning.
    pub fn keep(&self, sitting: &Sitting) {
        self.store.keep(sitting);
        self.show_warnings();
    }

    fn show_warnings(&self) {
        self.store.take_warnings().into_iter().for_each(note);
    }
}

pub fn run(cli: Cli) -> Result {
    let store = Store::open();
    let preferences = store.preferences(&cli.look);
    let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    let mut context = Context {
        words: Arc::new(Words::new(cli.list)?),
        console: Console::new(preferences.rtl),
        rng: Rng::new(cli.seed.unwrap_or_else(random_seed)),
        is_seeded: cli.seed.is_some(),
        json: cli.json,
        review: cli.look.review,
        full_screen: is_interactive() && !is_dumb && !cli.plain && !cli.json,
        store,
        preferences,
    };
    let result = dispatch(&mut context, cli.command);
    context.show_warnings();
    result
}

fn dispatch(context: &mut Context, command: Option<Command>) -> Result {
    let Some(command) = command else {
        return if context.full_screen { play::menu(context) } else { Ok(Cli::command().print_help()?) };
    };
    match command {
        Command::Hack(args) => play::planned(context, Plan::Hack(args)),
        Command::Hangman(args) => play::planned(context, Plan::Hangman(args)),
        Command::Daily { game: GameArg::Hack, date } => play::daily(context, Kind::Hack, date),
        Command::Daily { game: GameArg::Hangman, date } => play::daily(context, Kind::Hangman, date),
        Command::Play { code } => play::code(context, &code.concat()),
        Command::Resume => play::resume(context),
        Command::Solve(Solve::Hack(args)) => solve_hack::run(context, &args),
        Command::Solve(Solve::Hangman(args)) => solve_hangman::run(context, &args),
        Command::Deal { game: Deal::Hack(args), number } => deal::run(context, &Plan::Hack(args), number),
        Command::Deal { game: Deal::Hangman(args), number } => {
            deal::run(context, &Plan::Hangman(args), number)
        }
        Command::Stats => stats(context),
        Command::Words(args) => words::run(context, &args),
        Command::Bench(Bench::Hangman(args)) => bench::run(context, &args),
        Command::Completions { shell } => manual::completions(shell),
        Command::Man => manual::man_page(),
    }
}

fn stats(context: &Context) -> Result {
    let stats = context.store.stats();
    if context.json {
        return print_json(&serde_json::to_value(stats).map_err(Failure::usage)?);
    }
    let sections = [(Kind::Hack, &stats.hack), (Kind::Hangman, &stats.hangman)];
    context.console.say(sections.map(|(kind, stats)| report::stats(kind, stats, "#").join("\n")).join("\n\n"))
}
