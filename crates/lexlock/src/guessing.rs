//! One game in which the computer guesses, with what both front ends need around it.

use std::cell::OnceCell;
use std::sync::Arc;

use lexlock_core::hangman::{self, Guess, Reverse, Solver};

use crate::failure::{Failure, Result};
use crate::plan::random_seed;
use crate::words::{self, Words};

/// How to ask for the shape of a Chinese idiom, which is played by its pinyin.
const IDIOM: &str =
    "Think of an idiom. How many letters has the pinyin of each syllable, like 2 3 2 2?";

/// The question that starts a game: `usual`, unless the list needs another. A list that cannot be
/// had is so reported before anyone has thought of a word.
pub fn first_question(words: &Words, usual: &'static str) -> Result<&'static str> {
    words.for_solving()?;
    Ok(
        if words.args.dict.is_none() && words.rules.language() == "zh" {
            IDIOM
        } else {
            usual
        },
    )
}

pub struct Guessing {
    pub game: Reverse,
    /// Names the saved game.
    pub id: u64,
    pub words: Arc<Words>,
    /// Loaded when it is first asked, since the menu looks at a saved game without playing it.
    solver: OnceCell<Solver>,
}

impl Guessing {
    pub fn new(game: Reverse, words: Arc<Words>) -> Self {
        Self {
            game,
            id: random_seed(),
            words,
            solver: OnceCell::new(),
        }
    }

    pub fn start(shape: &str, lives: Option<usize>, words: &Arc<Words>) -> Result<Self> {
        let game = Reverse::new(
            shape,
            lives.unwrap_or(hangman::LIVES),
            words.for_solving()?.rules(),
        );
        Ok(Self::new(game.map_err(Failure::usage)?, words.clone()))
    }

    /// The computer's question; `None` once it has won or given up.
    pub fn ask(&mut self) -> Result<Option<Guess>> {
        let lexicon = self.words.for_solving()?;
        let solver = self.solver.get_or_init(|| words::solver(lexicon));
        Ok(self.game.ask(solver).cloned())
    }

    /// What the computer says on hearing the word.
    pub fn verdict(&self, word: &str) -> Vec<String> {
        match self.game.slips(word) {
            Ok(slips) if slips.is_empty() => vec!["Every answer fitted your word.".into()],
            Ok(slips) => slips,
            Err(cause) => vec![format!("That is not a word: {cause}.")],
        }
    }
}
