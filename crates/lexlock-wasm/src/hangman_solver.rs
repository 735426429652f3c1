//! Advice on a Hangman position.

use lexlock_core::hangman::View;
use lexlock_core::text::percent;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::Failure;
use crate::hangman::blanks_as_empty;
use crate::library::{Library, List, Scope};

/// A position as the player typed it.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct HangmanNotes {
    list: List,
    pattern: String,
    wrong: String,
    lives: Option<usize>,
    may_be_unlisted: bool,
}

/// The position as it was understood, and what to do in it.
#[derive(Serialize, Tsify)]
pub struct HangmanAdvice {
    slots: Vec<String>,
    lives: usize,
    best: String,
    advice: String,
    letters: Vec<LetterRow>,
    /// Each with its chance.
    words: Vec<(String, String)>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct LetterRow {
    letter: String,
    in_word: String,
    chance: Option<String>,
}

pub fn solve(library: &mut Library, notes: &HangmanNotes) -> Result<HangmanAdvice, Failure> {
    let scope = if notes.may_be_unlisted {
        Scope::Any
    } else {
        Scope::Listed
    };
    let solver = library.solver(&notes.list, scope)?;
    let view = View::parse(&notes.pattern, &notes.wrong, notes.lives, solver.lexicon())?;
    let advice = solver
        .advise(&view)
        .ok_or(Failure::Refused("every letter has been tried".into()))?;
    let letters = advice.letters().iter().map(|odds| LetterRow {
        letter: odds.letter().to_string(),
        in_word: percent(odds.in_word()),
        chance: odds.chance().map(percent),
    });
    Ok(HangmanAdvice {
        slots: blanks_as_empty(view.slots()),
        lives: view.lives(),
        best: advice.best().to_string(),
        advice: advice.to_string(),
        letters: letters.collect(),
        words: advice
            .words()
            .iter()
            .map(|(word, chance)| (word.clone(), percent(*chance)))
            .collect(),
    })
}
