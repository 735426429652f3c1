//! A game of Hangman, laid out for drawing.

use std::sync::Arc;

use lexlock_core::Word;
use lexlock_core::hangman::{Game, Guess, Refusal, Rules, Solver};
use serde::Serialize;
use tsify::Tsify;

use crate::Failure;
use crate::game::{Action, Remark};
use crate::library::{Library, List, Scope};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct HangmanView {
    /// A blank is empty.
    slots: Vec<String>,
    /// In Chinese, one for each syllable; empty until the syllable is complete.
    characters: Vec<String>,
    keys: Vec<Key>,
    wrong_words: Vec<String>,
    lives: usize,
    full_lives: usize,
    lives_text: String,
    gallows: usize,
    answer: Option<Answer>,
    has_adversary: bool,
    has_book_rules: bool,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Key {
    letter: String,
    is_hit: Option<bool>,
}

#[derive(Serialize, Tsify)]
struct Answer {
    word: String,
    slots: Vec<String>,
    characters: Vec<String>,
}

pub fn blanks_as_empty<'a>(slots: impl IntoIterator<Item = Option<&'a str>>) -> Vec<String> {
    slots
        .into_iter()
        .map(|slot| slot.unwrap_or_default().into())
        .collect()
}

impl HangmanView {
    pub fn of(game: &Game) -> Self {
        let texts = |word: &Word| word.cells().iter().map(|cell| cell.text().into()).collect();
        let wrong = game
            .history()
            .iter()
            .filter(|event| !event.is_hit())
            .map(|event| event.guess());
        let keys = game.alphabet().into_iter();
        Self {
            slots: blanks_as_empty(game.slots()),
            characters: blanks_as_empty(game.characters()),
            keys: keys
                .map(|(letter, is_hit)| Key {
                    letter: letter.to_string(),
                    is_hit,
                })
                .collect(),
            wrong_words: wrong
                .filter(|guess| matches!(guess, Guess::Word(_)))
                .map(Guess::to_string)
                .collect(),
            lives: game.lives(),
            full_lives: game.puzzle().lives(),
            lives_text: game.lives_text(),
            gallows: game.gallows(),
            answer: game.answer_key().map(|key| Answer {
                word: key.word().to_string(),
                slots: texts(key.reading().unwrap_or(key.word())),
                characters: key.reading().map(|_| texts(key.word())).unwrap_or_default(),
            }),
            has_adversary: game.puzzle().has_adversary(),
            has_book_rules: game.puzzle().rules() == Rules::Book,
        }
    }
}

/// The solver for a game's hints, review and adversary.
pub fn solver(game: &Game, library: &mut Library, list: &List) -> Result<Arc<Solver>, Failure> {
    library.solver(
        list,
        if game.puzzle().was_dealt() {
            Scope::Dealt
        } else {
            Scope::Listed
        },
    )
}

pub fn act(
    game: &mut Game,
    action: Action,
    library: &mut Library,
    list: &List,
) -> Result<Remark, Failure> {
    let refuse = |reason: &str| Failure::Refused(reason.into());
    match action {
        Action::Guess(text) => {
            // Only an adversary uses the solver, so other games need not wait for a list.
            let solver = game
                .puzzle()
                .has_adversary()
                .then(|| solver(game, library, list))
                .transpose()?;
            Ok(Remark::saying(Some(
                game.guess(&text, solver.as_deref())?.to_string(),
            )))
        }
        Action::Hint => {
            let solver = solver(game, library, list)?;
            let advice = (!solver.lexicon().is_empty())
                .then(|| game.hint(&solver))
                .flatten();
            let advice =
                advice.ok_or_else(|| refuse("there is no word list to take a hint from"))?;
            Ok(Remark {
                said: Some(advice.to_string()),
                advised: Some(advice.best().to_string()),
            })
        }
        Action::Describe => {
            let (rules, mut missing) = (list.rules()?, None);
            let define = |word: &str| {
                let found = library
                    .define(word, rules)
                    .map_err(|need| missing = Some(need))
                    .ok()??;
                Some((found.word, found.text))
            };
            let clue = game
                .describe(define)
                .ok_or_else(|| missing.unwrap_or(refuse("this word comes with no clue")))?;
            Ok(Remark::saying(Some(clue)))
        }
        Action::Trick(_) => Err(Refusal::NotALetter.into()),
    }
}
