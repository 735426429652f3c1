//! A game of either kind, as the page shows and changes it.

use lexlock_core::{Date, Game, Level, Outcome, Status};
use lexlock_data::Definition;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::Failure;
use crate::hack::{self, HackView};
use crate::hangman::{self, HangmanView};
use crate::library::{Library, List};

/// Something that the player does.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Action {
    Guess(String),
    Trick(usize),
    Hint,
    Describe,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Progress {
    Playing,
    Won,
    Lost,
}

impl From<Status> for Progress {
    fn from(status: Status) -> Self {
        match status {
            Status::Playing => Self::Playing,
            Status::Won => Self::Won,
            Status::Lost => Self::Lost,
        }
    }
}

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
enum Board {
    Hack(HackView),
    Hangman(HangmanView),
}

/// What there is to tell the player along with a game.
#[derive(Default)]
pub struct Remark {
    pub said: Option<String>,
    pub advised: Option<String>,
}

impl Remark {
    pub fn saying(said: Option<String>) -> Self {
        Self {
            said,
            advised: None,
        }
    }
}

/// A game to keep and to draw.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct GameView {
    save: String,
    code: String,
    /// The built-in list of the puzzle's language, for a game that came with no other.
    list: List,
    level: Option<u8>,
    progress: Progress,
    #[tsify(type = "object | undefined")]
    outcome: Option<Outcome>,
    /// What the dealer or the last action had to say.
    said: Option<String>,
    /// The word or letter that a hint has just named.
    advised: Option<String>,
    board: Board,
}

impl GameView {
    pub(crate) fn of(game: &Game, Remark { said, advised }: Remark) -> Self {
        let puzzle = game.puzzle();
        Self {
            save: game.save(),
            code: puzzle.code(),
            list: List::built_in(puzzle.letter_rules()),
            level: puzzle.level().map(Level::number),
            progress: game.status().into(),
            outcome: game.outcome(),
            said,
            advised,
            board: match game {
                Game::Hack(game) => Board::Hack(HackView::of(game)),
                Game::Hangman(game) => Board::Hangman(HangmanView::of(game)),
            },
        }
    }
}

pub fn act(
    game: &mut Game,
    action: Action,
    library: &mut Library,
    list: &List,
) -> Result<Remark, Failure> {
    match game {
        Game::Hack(game) => hack::act(game, action),
        Game::Hangman(game) => hangman::act(game, action, library, list),
    }
}

pub fn review(game: &Game, library: &mut Library, list: &List) -> Result<Vec<String>, Failure> {
    Ok(match game {
        Game::Hack(game) => game
            .review()
            .steps()
            .iter()
            .map(ToString::to_string)
            .collect(),
        Game::Hangman(game) => {
            let solver = hangman::solver(game, library, list)?;
            game.review(&solver)
                .steps()
                .iter()
                .map(ToString::to_string)
                .collect()
        }
    })
}

/// What follows the result of a game.
#[derive(Serialize, Tsify)]
pub struct Ending {
    meaning: Option<String>,
    share: Option<String>,
}

impl Ending {
    pub(crate) fn of(game: &Game, date: Option<&str>, library: &Library) -> Result<Self, Failure> {
        let meaning = match game.answer() {
            Some((word, None)) => library.define(&word.lower(), word.rules())?.map(
                |Definition {
                     word: base, text, ..
                 }| {
                    if base == word.lower() {
                        text
                    } else {
                        format!("from {base}: {text}")
                    }
                },
            ),
            answer => answer.and_then(|(_, hint)| hint).map(String::from),
        };
        let date = date.map(str::parse::<Date>).transpose()?;
        Ok(Self {
            meaning,
            share: date.map(|date| date.share(game)),
        })
    }
}
