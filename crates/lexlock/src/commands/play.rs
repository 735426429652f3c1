//! The commands that start a game, in whichever mode suits the terminal.

use lexlock_core::Kind;

use super::deal;
use crate::args::HangmanArgs;
use crate::console::{is_interactive, sentence};
use crate::context::Context;
use crate::failure::{Failure, Result};
use crate::plan::Plan;
use crate::sitting::Sitting;
use crate::store::Interrupted;
use crate::{line, tui};

/// Reads the user's list first, so that a bad one is reported before any question or screen.
fn check_list(context: &Context) -> Result {
    if context.words.args.dict.is_some() && !context.json {
        context.words.leave_input_free()?;
        context.words.for_dealing()?;
    }
    Ok(())
}

pub fn menu(context: &mut Context) -> Result {
    check_list(context)?;
    tui::run(context, None)
}

pub fn planned(context: &mut Context, mut plan: Plan) -> Result {
    if context.json {
        return deal::run(context, &plan, 1);
    }
    check_list(context)?;
    match &mut plan {
        Plan::Hack(args) if args.difficulty.is_none() && args.words.is_none() => {
            context.words.for_dealing()?;
            args.difficulty = match context.full_screen {
                false => Some(line::ask_difficulty(context)?),
                // A seed has to give what `deal` gives, whatever was played last.
                true => (!context.is_seeded).then(|| context.preferred_level(Kind::Hack)),
            };
        }
        Plan::Hangman(args) if args.reverse && !context.full_screen => {
            return line::reverse::start(context, args);
        }
        Plan::Hangman(args) if args.ask_secret && !context.full_screen => {
            return two_players(context, args.clone());
        }
        _ => {}
    }
    if context.full_screen {
        let screen = tui::screens::start(plan, context)?;
        return tui::run(context, Some(screen));
    }
    let (sitting, remark) = context.deal(&plan)?;
    line::play(context, sitting, remark)
}

fn two_players(context: &mut Context, mut args: HangmanArgs) -> Result {
    loop {
        args.secret = Some(
            context
                .console
                .require_unseen("Secret word (it will not show): ")?,
        );
        match context.deal(&Plan::Hangman(args.clone())) {
            Ok((sitting, remark)) => return line::play(context, sitting, remark),
            Err(failure) if is_interactive() => context.console.say(sentence(failure))?,
            Err(failure) => return Err(failure),
        }
    }
}

pub fn resume(context: &mut Context) -> Result {
    match context.resume()? {
        Interrupted::Playing(sitting) => found(context, |_| Ok(sitting)),
        Interrupted::Guessing(_) if context.json => Err(Failure::no_answer(
            "the computer guesses in that game, so it has no puzzle to print",
        )),
        Interrupted::Guessing(guessing) if context.full_screen => {
            let screen = tui::screens::guess(guessing, context)?;
            tui::run(context, Some(screen))
        }
        Interrupted::Guessing(guessing) => line::reverse::play(context, guessing),
    }
}

/// Plays a game that comes from a code, a date or a save.
pub fn found(context: &mut Context, find: impl FnOnce(&Context) -> Result<Sitting>) -> Result {
    check_list(context)?;
    let sitting = find(context)?;
    if context.json {
        deal::print(context, &sitting.game.puzzle())
    } else if context.full_screen {
        tui::run(context, Some(tui::screens::play(sitting)))
    } else {
        let warning = sitting.warning();
        line::play(context, sitting, warning)
    }
}
