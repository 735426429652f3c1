//! The computer guesses the player's word, in line mode.

use lexlock_core::Status;
use lexlock_core::hangman::{Guess, Reverse, View};
use lexlock_core::text::counted;
use unicode_segmentation::UnicodeSegmentation;

use super::pointing_to_resume;
use crate::args::HangmanArgs;
use crate::console::{Console, sentence};
use crate::context::Context;
use crate::failure::Result;
use crate::guessing::{Guessing, first_question};

const HOW: &str =
    "Answer with the letter's positions, like 2 5, or n if it is not there. u undoes an answer.";

pub fn start(context: &mut Context, args: &HangmanArgs) -> Result {
    let question = first_question(&context.words, "Think of a word. How many letters has it?")?;
    let guessing = match args.length {
        Some(length) => Guessing::start(&length.to_string(), args.lives, &context.words)?,
        None => loop {
            let shape = context.console.require(&format!("{question} "))?;
            match Guessing::start(&shape, args.lives, &context.words) {
                Ok(guessing) => break guessing,
                Err(error) => context.console.say(sentence(error))?,
            }
        },
    };
    play(context, guessing)
}

pub fn play(context: &mut Context, mut guessing: Guessing) -> Result {
    context.console.say(HOW)?;
    loop {
        let question = guessing.ask()?;
        context.store.keep_guessing(&guessing, question.is_some());
        context.show_warnings();
        match question {
            Some(guess) => take_answer(&mut context.console, &mut guessing.game, &guess)?,
            None if close(&mut context.console, &mut guessing)? => return Ok(()),
            None => {}
        }
    }
}

fn take_answer(console: &mut Console, game: &mut Reverse, guess: &Guess) -> Result {
    console.say(numbered(&game.view()))?;
    let line = console.require(&match guess {
        Guess::Letter(letter) => format!("Where is '{letter}'? "),
        word => format!("Is it '{word}' (y/n)? "),
    });
    let line = if game.answered() > 0 {
        line.map_err(pointing_to_resume)
    } else {
        line
    }?;
    if is_undo(&line) {
        console.say(if game.undo() {
            "Taken back."
        } else {
            "There is nothing to undo."
        })
    } else {
        game.answer_typed(&line)
            .or_else(|error| console.say(sentence(error)))
    }
}

/// Tells the result and checks the player's word. It is false if an undo took the game up again.
fn close(console: &mut Console, guessing: &mut Guessing) -> Result<bool> {
    let view = guessing.game.view();
    let prompt = if guessing.game.status() == Status::Won {
        console.say(format!(
            "I win! Your word is '{}'.",
            view.slots().flatten().collect::<String>()
        ))?;
        "If that is wrong, type your word, or u to undo; else press Enter: "
    } else {
        console.say("You win! I could not find it.")?;
        "What was your word (or u to undo)? "
    };
    while let Some(line) = console.ask(prompt)?.filter(|line| !line.trim().is_empty()) {
        if is_undo(&line) && guessing.game.undo() {
            return Ok(false);
        }
        console.say(guessing.verdict(&line).join("\n"))?;
        // A word of another length is more likely a typo, so it is asked for again.
        if line.trim().graphemes(true).count() == view.slots().len() {
            break;
        }
    }
    Ok(true)
}

fn is_undo(line: &str) -> bool {
    ["u", "undo"].contains(&line.trim().to_lowercase().as_str())
}

/// The word so far above its positions.
fn numbered(view: &View) -> String {
    let width = if view.slots().len() < 10 { 2 } else { 3 };
    let word: String = view
        .slots()
        .map(|slot| format!("{:<width$}", slot.unwrap_or("_")))
        .collect();
    let numbers: String = (1..=view.slots().len())
        .map(|number| format!("{number:<width$}"))
        .collect();
    format!(
        "{word}  ({} left)\n{}",
        counted(view.lives(), "life", "lives"),
        numbers.trim_end()
    )
}
