//! The game in which the computer guesses.

use lexlock_core::hangman::{Guess, LIVES, Reverse};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::Failure;
use crate::game::Progress;
use crate::hangman::blanks_as_empty;
use crate::library::{Library, List, Scope};

/// The word's shape, and the slots that each answer filled. To undo is to drop the last answer.
#[derive(Deserialize, Tsify)]
pub struct ReverseGame {
    list: List,
    shape: String,
    answers: Vec<Vec<usize>>,
}

/// What the computer knows and asks.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ReverseView {
    slots: Vec<String>,
    wrong: Vec<String>,
    lives: usize,
    full_lives: usize,
    gallows: usize,
    progress: Progress,
    question: Option<String>,
    is_whole_word: bool,
}

/// Keeps the last game, since each question is a search and a request differs from it by an answer.
#[derive(Default)]
pub struct Replayer(Option<Replayed>);

pub struct Replayed {
    request: ReverseGame,
    game: Reverse,
    question: Option<Guess>,
}

impl Replayer {
    pub fn replay(
        &mut self,
        request: ReverseGame,
        library: &mut Library,
    ) -> Result<&Replayed, Failure> {
        let fresh = Reverse::new(&request.shape, LIVES, request.list.rules()?)?;
        let solver = library.solver(&request.list, Scope::Listed)?;
        let same = self.0.take().filter(|last| {
            last.request.list == request.list && last.request.shape == request.shape
        });
        let (mut game, mut given) = same.map_or((fresh, Vec::new()), |last| {
            (last.game, last.request.answers)
        });
        while !request.answers.starts_with(&given) {
            given.pop();
            game.undo();
        }
        for slots in &request.answers[given.len()..] {
            game.ask(&solver);
            game.answer(slots)?;
        }
        let question = game.ask(&solver).cloned();
        Ok(self.0.insert(Replayed {
            request,
            game,
            question,
        }))
    }
}

impl Replayed {
    pub fn view(&self) -> ReverseView {
        let view = self.game.view();
        ReverseView {
            slots: blanks_as_empty(view.slots()),
            wrong: view.wrong().iter().map(ToString::to_string).collect(),
            lives: view.lives(),
            full_lives: self.game.full_lives(),
            gallows: self.game.gallows(),
            progress: self.game.status().into(),
            question: self.question.as_ref().map(Guess::to_string),
            is_whole_word: matches!(self.question, Some(Guess::Word(_))),
        }
    }

    pub fn slips(&self, word: &str) -> Result<Vec<String>, Failure> {
        self.game
            .slips(word)
            .map_err(|cause| Failure::Refused(format!("that is not a word: {cause}")))
    }
}
