//! Line mode: the games as plain questions and answers, for pipes and screen readers.

mod games;
pub mod reverse;
pub mod solver;

use lexlock_core::{Game, Level, Status};

use crate::console::{is_interactive, note, sentence};
use crate::context::Context;
use crate::failure::{Failure, Result};
use crate::sitting::Sitting;

pub fn ask_difficulty(context: &mut Context) -> Result<Level> {
    loop {
        match context.console.require("Difficulty (1-5)? ")?.parse() {
            Ok(level) => return Ok(level),
            Err(error) => context.console.say(sentence(error))?,
        }
    }
}

pub fn play(context: &mut Context, mut sitting: Sitting, remark: Option<String>) -> Result {
    remark.inspect(|remark| note(remark));
    context.keep(&sitting);
    games::open(context, &sitting)?;
    while sitting.game.status() == Status::Playing {
        let prompt = games::prompt(context, &sitting)?;
        let line = context
            .console
            .require(&prompt)
            .map_err(pointing_to_resume)?;
        let reply = games::respond(context, &mut sitting, &line);
        // The game is kept before its result shows, so a result that was seen is never lost.
        context.keep(&sitting);
        context.console.say(reply)?;
    }
    close(context, &sitting)
}

fn pointing_to_resume(failure: Failure) -> Failure {
    match failure {
        Failure::NoAnswer(message) => {
            Failure::NoAnswer(format!("{message}; `lexlock resume` goes on with it"))
        }
        other => other,
    }
}

fn close(context: &mut Context, sitting: &Sitting) -> Result {
    let is_hack = matches!(sitting.game, Game::Hack(_));
    let verdict = match sitting.game.status() {
        Status::Won => "You win!".into(),
        _ => format!(
            "You lose. The {} was {}.",
            if is_hack { "password" } else { "word" },
            sitting.answer().unwrap_or_default()
        ),
    };
    // For a script the verdict stays the last line, and Hack's classic transcript gains none.
    match sitting.meaning() {
        None => context.console.say(verdict)?,
        Some(meaning) if is_interactive() => {
            context.console.say(format!("{verdict}\n{meaning}"))?
        }
        Some(meaning) if is_hack => context.console.say(verdict).map(|()| note(meaning))?,
        Some(meaning) => context.console.say(format!("{meaning}\n{verdict}"))?,
    }
    if let Some(share) = sitting.share() {
        context.console.say(format!("\n{share}"))?;
    } else if is_interactive() {
        note(format_args!(
            "To share this puzzle: lexlock play {}",
            sitting.game.puzzle().code()
        ));
    }
    let is_yes = |line: String| line.trim_start().starts_with(['y', 'Y']);
    if context.review
        || (is_interactive()
            && context
                .console
                .ask("Review your guesses (y/N)? ")?
                .is_some_and(is_yes))
    {
        context
            .console
            .say(format!("Review:\n{}", sitting.review().join("\n")))?;
    }
    Ok(())
}
