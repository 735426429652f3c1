//! What each game says in line mode. Hack's wording is the classic one, and scripts rely on it.

use lexlock_core::hack::{self, Clue};
use lexlock_core::{Game, Letter, Status, hangman};

use crate::bidi::{RIGHT_TO_LEFT_MARK, is_right_to_left};
use crate::console::{is_interactive, note, sentence};
use crate::context::Context;
use crate::failure::Result;
use crate::gallows;
use crate::report::pattern;
use crate::sitting::Sitting;

/// The board or the gallows, and the clues so far if the game was resumed.
pub fn open(context: &Context, sitting: &Sitting) -> Result {
    match &sitting.game {
        Game::Hack(game) => {
            let (view, words) = (game.view(), game.view().board().words());
            for word in (0..words.len()).filter(|word| !view.duds().contains(word)) {
                context.console.say(&words[word])?;
            }
            for clue in view.clues() {
                context.console.say(format!(
                    "You tried {}: {}",
                    words[clue.word],
                    likeness(game, clue)
                ))?;
            }
            Ok(())
        }
        Game::Hangman(game) => {
            if is_interactive() {
                note("Type a letter or the whole word; ? gives the best letter, and ?? a clue.");
            }
            context.console.say(lives(context, game))
        }
    }
}

/// Shows the position, and returns the question to ask.
pub fn prompt(context: &Context, sitting: &Sitting) -> Result<String> {
    match &sitting.game {
        Game::Hack(game) => Ok(format!("Guess ({} left)? ", game.view().tries())),
        Game::Hangman(game) => context
            .console
            .say(position(game))
            .map(|()| "Guess a letter: ".into()),
    }
}

pub fn respond(context: &Context, sitting: &mut Sitting, line: &str) -> String {
    match (&mut sitting.game, line.trim()) {
        (Game::Hangman(_), "??" | "؟؟" | "？？") => sitting.describe(),
        (_, "?" | "؟" | "？") => sitting.hint(),
        (Game::Hack(game), _) => match game.guess(line) {
            Ok(hack::Event::Likeness(clue)) => likeness(game, &clue),
            Ok(_) => String::new(),
            Err(refusal) => sentence(refusal),
        },
        (Game::Hangman(game), _) => {
            let lives_before = game.lives();
            let mut reply = sitting
                .guess_letter(line)
                .map_or_else(sentence, |event| event.to_string());
            match &sitting.game {
                Game::Hangman(game) if game.status() == Status::Won => {
                    reply += &format!("\n{}", position(game))
                }
                Game::Hangman(game) if game.lives() < lives_before => {
                    reply += &format!("\n{}", lives(context, game))
                }
                _ => {}
            }
            reply
        }
    }
}

fn likeness(game: &hack::Game, clue: &Clue) -> String {
    format!("{}/{} correct", clue.likeness, game.view().board().length())
}

fn lives(context: &Context, game: &hangman::Game) -> String {
    let picture = if context.preferences.gallows {
        gallows::SMALL.text(game.gallows())
    } else {
        String::new()
    };
    format!("{picture}\n{}.", game.lives_text())
        .trim_start_matches('\n')
        .into()
}

fn position(game: &hangman::Game) -> String {
    let mut word = pattern(game.slots());
    if is_right_to_left(game.puzzle().word().as_str()) {
        word = format!("{RIGHT_TO_LEFT_MARK}{word}{RIGHT_TO_LEFT_MARK}");
    }
    let tried = game.tried();
    let tried: Vec<_> = tried.iter().map(Letter::as_str).collect();
    let characters: Vec<_> = game
        .characters()
        .into_iter()
        .map(|shown| shown.unwrap_or("□"))
        .collect();
    format!(
        "{}\n{word}   Guessed so far: {}",
        characters.join(" "),
        tried.join(" ")
    )
    .trim_start_matches('\n')
    .into()
}
