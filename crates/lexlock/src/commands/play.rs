//! The commands that start a game, in whichever mode suits the terminal.

use lexlock_core::{Date, Game, Kind, Puzzle};

use super::{Context, deal};
use crate::console::{is_interactive, note, sentence};
use crate::failure::{Failure, Result};
use crate::line;
use crate::plan::Plan;
use crate::sitting::Sitting;
use crate::store::today;

pub fn menu(_context: &mut Context) -> Result {
    Ok(clap::Command::print_help(&mut <crate::args::Cli as clap::CommandFactory>::command())?)
}

pub fn planned(context: &mut Context, mut plan: Plan) -> Result {
    if context.json {
        return deal::run(context, &plan, 1);
    }
    context.words.leave_input_free()?;
    if context.words.args.dict.is_some() {
        // A list that cannot be read is reported before any question is asked.
        context.words.for_dealing()?;
    }
    match &mut plan {
        Plan::Hack(args) if args.difficulty.is_none() && args.words.is_none() => {
            context.words.for_dealing()?;
            args.difficulty = Some(line::ask_difficulty(context)?);
        }
        Plan::Hangman(args) if args.reverse => return line::reverse::play(context, args),
        Plan::Hangman(args) if args.ask_secret => return two_players(context, args.clone()),
        _ => {}
    }
    let (sitting, remark) = context.deal(&plan)?;
    remark.inspect(|remark| note(remark));
    line::play(context, sitting)
}

fn two_players(context: &mut Context, mut args: crate::args::HangmanArgs) -> Result {
    loop {
        args.secret = Some(context.console.require_unseen("Secret word (it will not show): ")?);
        match context.deal(&Plan::Hangman(args.clone())) {
            Ok((sitting, remark)) => {
                remark.inspect(|remark| note(remark));
                return line::play(context, sitting);
            }
            Err(failure) if is_interactive() => context.console.say(sentence(failure))?,
            Err(failure) => return Err(failure),
        }
    }
}

pub fn daily(context: &mut Context, kind: Kind, date: Option<Date>) -> Result {
    let sitting = context.daily(kind, date.unwrap_or_else(today))?;
    start(context, sitting)
}

pub fn code(context: &mut Context, code: &str) -> Result {
    // A link from the web page carries the code at its end.
    let puzzle = Puzzle::from_code(code.rsplit(['#', '/', '=']).next().unwrap_or(code))?;
    if context.words.args.dict.is_some() {
        context.words.leave_input_free()?;
        context.words.for_dealing()?;
    }
    start(context, context.sitting(puzzle))
}

pub fn resume(context: &mut Context) -> Result {
    let sitting =
        context.store.interrupted().next().ok_or_else(|| Failure::no_answer("there is no game to resume"))?;
    start(context, sitting)
}

fn start(context: &mut Context, sitting: Sitting) -> Result {
    if context.json {
        return deal::print(context, &sitting.game.puzzle());
    }
    context.words.leave_input_free()?;
    sitting.warning().inspect(|warning| note(warning));
    line::play(context, sitting)
}

impl Context {
    fn sitting(&self, puzzle: Puzzle) -> Sitting {
        Sitting::new(Game::new(puzzle, self.preferences.dump_style()), self.words.clone())
    }

    /// The next game of a plan, and anything that its player should be told.
    pub fn deal(&mut self, plan: &Plan) -> Result<(Sitting, Option<String>)> {
        let (puzzle, remark) = plan.source(&self.words)?(&mut self.rng)?;
        let mut sitting = self.sitting(puzzle);
        sitting.counts = !plan.has_secret();
        Ok((sitting, remark))
    }

    /// The day's game, taken up where it stopped if it was interrupted.
    pub fn daily(&self, kind: Kind, date: Date) -> Result<Sitting> {
        let puzzle = date.puzzle(kind, self.words.for_dealing()?);
        let puzzle =
            puzzle.ok_or_else(|| Failure::no_answer("this list has too few words for a daily puzzle"))?;
        let begun =
            self.store.interrupted().find(|begun| begun.daily == Some(date) && begun.game.puzzle() == puzzle);
        let mut sitting = begun.unwrap_or_else(|| self.sitting(puzzle));
        sitting.daily = Some(date);
        Ok(sitting)
    }
}
