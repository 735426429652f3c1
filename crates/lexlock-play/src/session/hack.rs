//! What each action does in Hack.

use lexlock_core::Status;
use lexlock_core::hack::{Event, Game, Move, Refusal};

use super::{Action, Reply};
use crate::message;
use crate::problem::Result;
use crate::solver::advice_sentence;
use crate::view::event_sentence;

pub fn act(game: &mut Game, action: Action) -> Result<Reply> {
    let event = match action {
        _ if game.status() != Status::Playing => Err(Refusal::Over),
        Action::Guess(text) => game.guess(&text),
        Action::Trick(cell) => game.play(Move::Trick(cell)),
        Action::Hint => return Ok(hint(game)),
        _ => Err(Refusal::Nothing),
    }?;
    Ok(Reply::saying(match event {
        // The classic wording, whatever the terminal's style.
        Event::Likeness(clue) => message!(
            "likeness",
            likeness = clue.likeness,
            length = game.view().board().length()
        ),
        trick => event_sentence(game, trick),
    }))
}

fn hint(game: &mut Game) -> Reply {
    let advice = game.hint();
    let view = game.view();
    Reply {
        said: Some(advice_sentence(view, &advice)),
        advised: advice.best().map(|word| view.board().list(&[word])),
    }
}
