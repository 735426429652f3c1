//! What each command does.

mod batch;
mod bench;
mod deal;
mod manual;
mod play;
mod solve_hack;
mod solve_hangman;
mod words;

use clap::CommandFactory;
use lexlock_core::Kind;

use crate::args::{Bench, Cli, Command, Deal, GameArg, Solve};
use crate::console::print_json;
use crate::context::Context;
use crate::failure::{Failure, Result};
use crate::plan::Plan;
use crate::report;
use crate::store::{Store, today};

pub fn run(cli: Cli) -> Result {
    let mut context = Context::new(&cli, Store::open())?;
    let result = dispatch(&mut context, cli.command);
    context.show_warnings();
    result
}

fn dispatch(context: &mut Context, command: Option<Command>) -> Result {
    let Some(command) = command else {
        return if context.full_screen {
            play::menu(context)
        } else {
            Ok(Cli::command().print_help()?)
        };
    };
    match command {
        Command::Hack(args) => play::planned(context, Plan::Hack(args)),
        Command::Hangman(args) => play::planned(context, Plan::Hangman(args)),
        Command::Daily { game, date } => {
            let kind = if matches!(game, GameArg::Hack) {
                Kind::Hack
            } else {
                Kind::Hangman
            };
            play::found(context, |context| {
                context.daily(kind, date.unwrap_or_else(today))
            })
        }
        Command::Play { code } => play::found(context, |context| context.open_code(&code.concat())),
        Command::Resume => play::resume(context),
        Command::Solve(Solve::Hack(args)) => solve_hack::run(context, &args),
        Command::Solve(Solve::Hangman(args)) => solve_hangman::run(context, &args),
        Command::Deal {
            game: Deal::Hack(args),
            number,
        } => deal::run(context, &Plan::Hack(args), number),
        Command::Deal {
            game: Deal::Hangman(args),
            number,
        } => deal::run(context, &Plan::Hangman(args), number),
        Command::Stats => stats(context),
        Command::Words(args) => words::run(context, &args),
        Command::Bench(Bench::Hangman(args)) => bench::run(context, &args),
        Command::Completions { shell } => manual::completions(shell),
        Command::Licenses => context.console.say(lexlock_data::LICENSES),
        Command::Man => manual::man_page(),
    }
}

fn stats(context: &Context) -> Result {
    let stats = context.store.stats();
    if context.json {
        return print_json(&serde_json::to_value(stats).map_err(Failure::usage)?);
    }
    let sections = [(Kind::Hack, &stats.hack), (Kind::Hangman, &stats.hangman)];
    context.console.say(
        sections
            .map(|(kind, stats)| report::stats(kind, stats, "#").join("\n"))
            .join("\n\n"),
    )
}
