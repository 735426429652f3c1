//! The computer guesses the player's word, in line mode.

use lexlock_core::Status;
use lexlock_core::hangman::{self, Guess, Reverse, Solver, View};
use lexlock_core::text::counted;
use unicode_segmentation::UnicodeSegmentation;

use crate::args::HangmanArgs;
use crate::console::sentence;
use crate::context::Context;
use crate::failure::{Failure, Result};

const HOW: &str =
    "Answer with the letter's positions, like 2 5, or n if it is not there. u undoes an answer.";

pub fn play(context: &mut Context, args: &HangmanArgs) -> Result {
    let solver = Solver::new(context.words.for_solving()?.clone());
    let start =
        |shape: &str| Reverse::new(shape, args.lives.unwrap_or(hangman::LIVES), solver.lexicon().rules());
    let console = &mut context.console;
    let mut game = match args.length {
        Some(length) => start(&length.to_string()).map_err(Failure::usage)?,
        None => loop {
            match start(&console.require("Think of a word. How many letters has it? ")?) {
                Ok(game) => break game,
                Err(error) => console.say(sentence(error))?,
            }
        },
    };
    console.say(HOW)?;
    loop {
        while let Some(guess) = game.ask(&solver).cloned() {
            console.say(numbered(&game.view()))?;
            let line = console.require(&match guess {
                Guess::Letter(letter) => format!("Where is '{letter}'? "),
                word => format!("Is it '{word}' (y/n)? "),
            })?;
            if is_undo(&line) {
                console.say(if game.undo() { "Taken back." } else { "There is nothing to undo." })?;
            } else if let Err(error) = game.answer_typed(&line) {
                console.say(sentence(error))?;
            }
        }
        let prompt = if game.status() == Status::Won {
            let word: String = game.view().slots().flatten().collect();
            console.say(format!("I win! Your word is '{word}'."))?;
            "If that is wrong, type your word, or u to undo; else press Enter: "
        } else {
            console.say("You win! I could not find it.")?;
            "What was your word (or u to undo)? "
        };
        loop {
            let Some(line) = console.ask(prompt)?.filter(|line| !line.trim().is_empty()) else {
                return Ok(());
            };
            if is_undo(&line) && game.undo() {
                break;
            }
            console.say(verdict(&game, &line).join("\n"))?;
            // A word of another length is more likely a typo, so it is asked for again.
            if line.trim().graphemes(true).count() == game.view().slots().len() {
                return Ok(());
            }
        }
    }
}

fn is_undo(line: &str) -> bool {
    ["u", "undo"].contains(&line.trim().to_lowercase().as_str())
}

/// What the computer says on hearing the word.
pub fn verdict(game: &Reverse, word: &str) -> Vec<String> {
    match game.slips(word) {
        Ok(slips) if slips.is_empty() => vec!["Every answer fitted your word.".into()],
        Ok(slips) => slips,
        Err(cause) => vec![format!("That is not a word: {cause}.")],
    }
}

/// The word so far above its positions.
fn numbered(view: &View) -> String {
    let width = if view.slots().len() < 10 { 2 } else { 3 };
    let word: String = view.slots().map(|slot| format!("{:<width$}", slot.unwrap_or("_"))).collect();
    let numbers: String = (1..=view.slots().len()).map(|number| format!("{number:<width$}")).collect();
    format!("{word}  ({} left)\n{}", counted(view.lives(), "life", "lives"), numbers.trim_end())
}
