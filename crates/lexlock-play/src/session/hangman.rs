//! What each action does in Hangman.

use std::sync::Arc;

use lexlock_core::Status;
use lexlock_core::hangman::{Event, Game, Guess, Refusal, Solver};

use super::{Action, Reply};
use crate::library::Library;
use crate::list::List;
use crate::message;
use crate::message::Message;
use crate::problem::{Problem, Result};
use crate::solver::letter_sentence;

/// The solver for a game's hints, review and adversary, or why its list cannot be had. A game goes
/// on without one, but waits for a file that is on its way.
pub fn solver(
    game: &Game,
    list: &List,
    library: &Library,
) -> Result<std::result::Result<Arc<Solver>, Message>> {
    let solver = if game.puzzle().was_dealt() {
        library.dealers_solver(list)
    } else {
        library.solver(list, 0.0)
    };
    match solver {
        Err(problem) if problem.is_waiting_for_file() => Err(problem),
        other => Ok(other.map_err(|problem| problem.message)),
    }
}

pub fn act(
    game: &mut Game,
    clue: &mut Option<String>,
    action: Action,
    list: &List,
    library: &Library,
) -> Result<Reply> {
    match action {
        _ if game.status() != Status::Playing => Err(Refusal::Over.into()),
        Action::Guess(text) if is_from_another_script(game, &text) => Err(Problem::invalid(
            message!("hangman-other-script", letter = text.trim()),
        )),
        Action::Guess(text) => {
            // Only an adversary uses the solver, so other games need not wait for a list.
            let solver = if game.puzzle().has_adversary() {
                solver(game, list, library)?.ok()
            } else {
                None
            };
            Ok(Reply::saying(answer(
                &game.guess(&text, solver.as_deref())?,
            )))
        }
        Action::Hint => {
            let no_hint = |cause| Problem::no_answer(message!("no-hint").then(cause));
            let solver = solver(game, list, library)?.map_err(|cause| no_hint(Some(cause)))?;
            let advice = game.hint(&solver).ok_or_else(|| no_hint(None))?;
            Ok(Reply {
                said: Some(letter_sentence(&advice)),
                advised: Some(advice.best().to_string()),
            })
        }
        Action::Clue => {
            let text = match clue {
                Some(text) => text,
                None => clue.insert(describe(game, library)?),
            };
            Ok(Reply::saying(message!("clue", text = text.as_str())))
        }
        _ => Err(Refusal::NotALetter.into()),
    }
}

fn answer(event: &Event) -> Message {
    let guess = event.guess().to_string();
    match (event.guess(), event.is_hit()) {
        (Guess::Word(_), true) => message!("right-word"),
        (Guess::Word(_), false) => message!("wrong-word", word = guess),
        (_, true) => message!("right-letter", letter = guess, count = event.shown()),
        (_, false) => message!("wrong-letter", letter = guess),
    }
}

fn describe(game: &mut Game, library: &Library) -> Result<String> {
    let puzzle = game.puzzle();
    if puzzle.has_adversary() {
        return Err(Problem::no_answer(message!("no-clue-adversary")));
    }
    let definition = match puzzle.hint() {
        Some(_) => None,
        None => library.define(&puzzle.word().lower(), puzzle.word().rules())?,
    };
    let clue = game.describe(|_| definition.map(|found| (found.word, found.text)));
    clue.ok_or_else(|| Problem::no_answer(message!("no-clue")))
}

/// The wrong keyboard layout would soon lose the game.
fn is_from_another_script(game: &Game, text: &str) -> bool {
    let script = |c: char| match u32::from(c) {
        ..0x370 | 0x1E00..0x1F00 => 0,
        0x1F00..0x2000 => 3,
        code => code.min(0x2E80) >> 8,
    };
    let puzzle = game.puzzle();
    let mut letters = puzzle
        .reading()
        .unwrap_or(puzzle.word())
        .letters()
        .flat_map(|letter| letter.as_str().chars());
    text.trim().parse().is_ok_and(|typed: char| {
        typed.is_alphabetic() && letters.all(|letter| script(letter) != script(typed))
    })
}
