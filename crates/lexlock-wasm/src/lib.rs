//! The core, as the web page calls it.
//!
//! A call takes a saved game and returns the next one with what to draw, so the engine holds
//! nothing but caches, and can be restarted at any time. A call that lacks a data file throws the
//! file's name; the page [supplies](Engine::supply) it and calls again.

mod deal;
mod game;
mod hack;
mod hack_solver;
mod hangman;
mod hangman_solver;
mod library;
mod reverse;
mod stats;

use lexlock_core::Game;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use deal::{DealRequest, Order};
use game::{Action, Ending, GameView, Remark};
use hack_solver::{HackAdvice, HackNotes};
use hangman_solver::{HangmanAdvice, HangmanNotes};
use library::{Library, List};
use reverse::{Replayer, ReverseGame, ReverseView};
use stats::{StatsView, StoredOutcome};

/// Why a call gave no answer.
#[derive(Debug)]
pub enum Failure {
    /// This data file has not been supplied. It is thrown as a string.
    Needs(String),
    /// The reason, for the player. It is thrown as an `Error`.
    Refused(String),
}

impl<E: std::error::Error> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::Refused(error.to_string())
    }
}

impl From<Failure> for JsValue {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Needs(file) => file.into(),
            Failure::Refused(reason) => JsError::new(&reason).into(),
        }
    }
}

type Answer<T> = Result<Ts<T>, Failure>;

fn restore(save: &str) -> Result<Game, Failure> {
    Game::restore(save)
        .map_err(|cause| Failure::Refused(format!("this game cannot go on: {cause}")))
}

/// Everything that the page can ask.
#[wasm_bindgen]
#[derive(Default)]
pub struct Engine {
    library: Library,
    replayer: Replayer,
}

#[wasm_bindgen]
impl Engine {
    /// An engine with no data files.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Hands over a file that a call asked for.
    pub fn supply(&mut self, file: String, text: String) {
        self.library.supply(file, text);
    }

    /// Loads a list before it is needed.
    pub fn prepare(&mut self, list: Ts<List>) -> Result<(), Failure> {
        self.library.for_dealing(&list.to_rust()?).map(drop)
    }

    /// Deals a new game.
    pub fn deal(&mut self, request: Ts<DealRequest>) -> Answer<GameView> {
        Ok(deal::deal(&mut self.library, request.to_rust()?)?.into_ts()?)
    }

    /// Starts the game of a code or a day.
    pub fn start(&mut self, order: Ts<Order>, is_fallout_4: bool) -> Answer<GameView> {
        Ok(deal::start(&mut self.library, order.to_rust()?, is_fallout_4)?.into_ts()?)
    }

    /// Shows a saved game.
    pub fn show(&self, save: &str) -> Answer<GameView> {
        Ok(GameView::of(&restore(save)?, Remark::default()).into_ts()?)
    }

    /// Makes a move or takes a hint.
    pub fn act(&mut self, save: &str, list: Ts<List>, action: Ts<Action>) -> Answer<GameView> {
        let mut game = restore(save)?;
        let remark = game::act(
            &mut game,
            action.to_rust()?,
            &mut self.library,
            &list.to_rust()?,
        )?;
        Ok(GameView::of(&game, remark).into_ts()?)
    }

    /// What to tell of a finished game, with a result to share if it was the puzzle of a day.
    pub fn ending(&self, save: &str, date: Option<String>) -> Answer<Ending> {
        Ok(Ending::of(&restore(save)?, date.as_deref(), &self.library)?.into_ts()?)
    }

    /// A line about each guess.
    pub fn review(&mut self, save: &str, list: Ts<List>) -> Result<Vec<String>, Failure> {
        game::review(&restore(save)?, &mut self.library, &list.to_rust()?)
    }

    /// Advises someone who sits at a real terminal.
    #[wasm_bindgen(js_name = solveHack)]
    pub fn solve_hack(&self, notes: Ts<HackNotes>) -> Answer<HackAdvice> {
        Ok(hack_solver::solve(&notes.to_rust()?)?.into_ts()?)
    }

    /// Advises on a Hangman position.
    #[wasm_bindgen(js_name = solveHangman)]
    pub fn solve_hangman(&mut self, notes: Ts<HangmanNotes>) -> Answer<HangmanAdvice> {
        Ok(hangman_solver::solve(&mut self.library, &notes.to_rust()?)?.into_ts()?)
    }

    /// The computer's next question about the player's word.
    pub fn reverse(&mut self, game: Ts<ReverseGame>) -> Answer<ReverseView> {
        let replayed = self.replayer.replay(game.to_rust()?, &mut self.library)?;
        Ok(replayed.view().into_ts()?)
    }

    /// A sentence for each answer that does not fit the word that the player had in mind.
    pub fn slips(&mut self, game: Ts<ReverseGame>, word: &str) -> Result<Vec<String>, Failure> {
        self.replayer
            .replay(game.to_rust()?, &mut self.library)?
            .slips(word)
    }

    /// The sums over finished games, given in the order that they ended.
    pub fn stats(&self, outcomes: Vec<Ts<StoredOutcome>>) -> Answer<StatsView> {
        Ok(StatsView::of(outcomes).into_ts()?)
    }
}
