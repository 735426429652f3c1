//! A game with all that its screen draws, worked out ahead so that drawing never searches.

use lexlock_play::Starter;
use lexlock_play::view::View;
use lexlock_play::{Action, Ending, Keeping, Library, List, Message, Reply, Result, Seen, Setup};

use crate::open_game::OpenGame;

pub struct Turn {
    pub game: OpenGame,
    pub view: View,
    pub keeping: Keeping,
    pub ending: Option<Ending>,
    /// The answer to the action that led here.
    pub reply: Reply,
}

impl Turn {
    fn new(game: OpenGame, reply: Reply, library: &Library) -> Result<Self> {
        let session = &game.session;
        Ok(Self {
            view: session.view(),
            keeping: session.keeping(),
            ending: session.ending(library)?,
            game,
            reply,
        })
    }

    pub fn after(mut game: OpenGame, action: Action, library: &Library) -> Result<Self> {
        let reply = game.session.act(action, library)?;
        Self::new(game, reply, library)
    }
}

/// How a game begins.
pub enum Opening {
    /// With a question, whose answer is the set-up's secret.
    Question(Message, Box<Setup>, List),
    Game(Box<Turn>),
}

impl Opening {
    pub fn dealt(starter: Starter, setup: Setup, seed: u64, seen: &mut Seen) -> Result<Self> {
        let library = starter.library;
        match setup.question(&starter.list, library)? {
            Some(question) => Ok(Self::Question(question, setup.into(), starter.list)),
            None => Self::of(starter.deal(&setup, seed, seen)?.into(), library),
        }
    }

    pub fn of(game: OpenGame, library: &Library) -> Result<Self> {
        Ok(Self::Game(
            Turn::new(game, Reply::default(), library)?.into(),
        ))
    }
}
