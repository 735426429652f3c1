//! The games in line mode. Hack's wording is the classic one, and scripts rely on it.

use lexlock_core::{Kind, Status};
use lexlock_play::view::{Board, HackView, HangmanView, Progress, pattern};
use lexlock_play::{Action, Session};

use super::require_move;
use crate::bidi::RIGHT_TO_LEFT_MARK;
use crate::console::{Console, is_interactive, note};
use crate::context::Context;
use crate::failure::Result;
use crate::gallows;
use crate::open_game::OpenGame;
use crate::wording::worded;

pub fn play(context: &mut Context, mut game: OpenGame) -> Result {
    context.keep(&game);
    let mut view = game.session.view();
    match &view.board {
        Board::Hack(board) => open_hack(&context.console, board)?,
        Board::Hangman(board) => open_hangman(context, board)?,
        Board::Reverse(_) => {}
    }
    while view.progress == Progress::Playing {
        let prompt = match &view.board {
            Board::Hack(board) => say!("line-hack-prompt", tries = board.tries),
            Board::Hangman(board) => {
                format!("{}\n{}", position(board), say!("line-hangman-prompt"))
            }
            Board::Reverse(_) => String::new(),
        };
        let line = require_move(&mut context.console, &prompt)?;
        let reply = game.session.act(Action::Line(line), &context.library);
        // The game is kept before its result shows, so a result that was seen is never lost.
        context.keep(&game);
        context.console.tell_reply(reply)?;
        let before = std::mem::replace(&mut view, game.session.view());
        if let (Board::Hangman(before), Board::Hangman(board)) = (&before.board, &view.board) {
            if view.progress == Progress::Won {
                context.console.say(position(board))?;
            } else if board.lives < before.lives {
                show_lives(context, board)?;
            }
        }
    }
    close(context, &game.session)
}

/// The words, and the clues so far if the game was resumed.
fn open_hack(console: &Console, board: &HackView) -> Result {
    for word in board.words.iter().filter(|word| !word.is_dud) {
        console.say(&word.text)?;
    }
    for (word, likeness) in &board.clues {
        console.say(say!(
            "line-tried",
            word = word.as_str(),
            likeness = *likeness,
            length = board.length
        ))?;
    }
    Ok(())
}

fn open_hangman(context: &Context, board: &HangmanView) -> Result {
    if is_interactive() {
        note(say!("line-hangman-how"));
    }
    if let Some(clue) = &board.clue {
        context.console.say(say!("clue", text = clue.as_str()))?;
    }
    show_lives(context, board)
}

fn show_lives(context: &Context, board: &HangmanView) -> Result {
    let picture = gallows::SMALL.text(board.gallows);
    if context.preferences.gallows && !picture.is_empty() {
        context.console.say(picture)?;
    }
    context
        .console
        .say(say!("line-lives", lives = board.lives_left.clone()))
}

fn position(board: &HangmanView) -> String {
    let mut word = pattern(&board.slots, " ");
    if board.is_right_to_left {
        word = format!("{RIGHT_TO_LEFT_MARK}{word}{RIGHT_TO_LEFT_MARK}");
    }
    let line = say!("line-position", word = word, tried = board.tried.join(" "));
    let characters: Vec<_> = board
        .characters
        .iter()
        .map(|shown| shown.as_deref().unwrap_or("□"))
        .collect();
    if characters.is_empty() {
        line
    } else {
        format!("{}\n{line}", characters.join(" "))
    }
}

/// Tells the result of a finished game, and offers its review.
pub fn close(context: &mut Context, session: &Session) -> Result {
    let Some(ending) = session.ending(&context.library)? else {
        return Ok(());
    };
    let console = &mut context.console;
    let verdict = if session.status() == Status::Won {
        say!("line-won")
    } else {
        worded(&ending.verdict)
    };
    // For a script the verdict stays the last line, and Hack's classic transcript gains none.
    match ending.meaning.as_ref().map(worded) {
        None => console.say(verdict)?,
        Some(meaning) if is_interactive() => console.say(format!("{verdict}\n{meaning}"))?,
        Some(meaning) if session.kind() == Kind::Hack => {
            console.say(verdict).map(|()| note(meaning))?
        }
        Some(meaning) => console.say(format!("{meaning}\n{verdict}"))?,
    }
    if let Some(share) = &ending.share {
        console.say(format!("\n{}", worded(share)))?;
    } else if let Some(puzzle) = session.puzzle().filter(|_| is_interactive()) {
        note(say!("line-share", code = puzzle.code()));
    }
    let is_yes = |line: String| line.trim_start().starts_with(['y', 'Y']);
    if context.review
        || (is_interactive() && console.ask(&say!("line-ask-review"))?.is_some_and(is_yes))
    {
        console.say(say!("line-review"))?;
        session
            .review(&context.library)?
            .iter()
            .try_for_each(|step| console.tell(step))?;
    }
    Ok(())
}
