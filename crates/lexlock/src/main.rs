//! The lexlock program: Hack, Hangman and their solvers, full-screen or line by line.

mod args;
mod bidi;
mod commands;
mod console;
mod context;
mod failure;
mod gallows;
mod guessing;
mod line;
mod plan;
mod report;
mod sitting;
mod store;
mod tui;
mod words;

use std::process::ExitCode;

fn main() -> ExitCode {
    match args::parse().and_then(commands::run) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}
