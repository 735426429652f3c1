//! The calls of the two solvers.

use lexlock_play::List;
use lexlock_play::solver::{
    HackAdvice, HackSolver, HangmanAdvice, HangmanSolver, MAY_BE_UNLISTED, Note, Position,
};
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{Answer, Engine};

/// All that the player has told the Hack solver.
#[derive(Deserialize, Tsify)]
pub struct HackNotes {
    /// Typed words, or a pasted screen.
    pub text: String,
    pub language: String,
    pub steps: Vec<Note>,
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct HangmanNotes {
    pub list: List,
    pub position: Position,
    pub may_be_unlisted: bool,
}

#[wasm_bindgen]
impl Engine {
    /// Advises someone who sits at a real terminal.
    #[wasm_bindgen(js_name = solveHack)]
    pub fn solve_hack(&self, notes: Ts<HackNotes>) -> Answer<HackAdvice> {
        let notes = notes.to_rust()?;
        let list = List {
            language: notes.language,
            ..List::default()
        };
        let mut solver = HackSolver::read(&notes.text, list.rules()?)?;
        for step in notes.steps {
            solver.act(step)?;
        }
        Ok(solver.advise().into_ts()?)
    }

    /// Advises on a Hangman position.
    #[wasm_bindgen(js_name = solveHangman)]
    pub fn solve_hangman(&self, notes: Ts<HangmanNotes>) -> Answer<HangmanAdvice> {
        let notes = notes.to_rust()?;
        let unknown = if notes.may_be_unlisted {
            MAY_BE_UNLISTED
        } else {
            0.0
        };
        let solver = HangmanSolver::new(&notes.list, unknown, &self.library)?;
        Ok(solver.advise(&notes.position)?.into_ts()?)
    }
}
