//! One game being played, with what both front ends need around it.

use std::cell::OnceCell;
use std::sync::Arc;

use lexlock_core::hangman::{self, Solver};
use lexlock_core::{Date, Game};

use crate::plan::random_seed;
use crate::words::{self, Words};

pub struct Sitting {
    pub game: Game,
    /// Names the saved game and its line in the history, so that it is never counted twice.
    pub id: u64,
    pub counts: bool,
    pub daily: Option<Date>,
    /// Whether this daily puzzle was finished before, which its shared result then says.
    pub is_replay: bool,
    pub words: Arc<Words>,
    solver: OnceCell<Arc<Solver>>,
}

impl Sitting {
    pub fn new(game: Game, words: Arc<Words>) -> Self {
        // A code or a saved game brings its own language, which the built-in list has to follow.
        let rules = game.puzzle().letter_rules();
        let words = if words.args.dict.is_none() && words.rules != rules {
            Arc::new(Words::built_in(rules))
        } else {
            words
        };
        Self {
            game,
            id: random_seed(),
            counts: true,
            daily: None,
            is_replay: false,
            words,
            solver: OnceCell::new(),
        }
    }

    /// The solver for hints, reviews and the adversary. With no list to be had, it knows no words.
    pub fn solver(&self) -> Arc<Solver> {
        let load = || {
            let was_dealt = matches!(&self.game, Game::Hangman(game) if game.puzzle().was_dealt());
            let lexicon = if was_dealt {
                self.words.for_dealing()
            } else {
                self.words.for_solving()
            };
            Arc::new(words::solver(lexicon.unwrap_or(&Arc::default())))
        };
        self.solver.get_or_init(load).clone()
    }

    /// What to tell the player of a game that comes from a code or a save.
    pub fn warning(&self) -> Option<String> {
        match &self.game {
            _ if self.is_replay => {
                Some("You have finished this puzzle before, so this is a replay.".into())
            }
            Game::Hack(game) => game.puzzle().warning(),
            Game::Hangman(game) if game.puzzle().has_adversary() => self
                .words
                .for_dealing()
                .err()
                .map(|failure| format!("The adversary keeps to one word: {failure}.")),
            Game::Hangman(_) => None,
        }
    }

    /// Makes a Hangman guess. Only an adversary needs a list for that.
    pub fn guess_letter(&mut self, text: &str) -> Result<hangman::Event, hangman::Refusal> {
        let has_adversary =
            matches!(&self.game, Game::Hangman(game) if game.puzzle().has_adversary());
        let solver = has_adversary.then(|| self.solver());
        match &mut self.game {
            Game::Hangman(game) => game.guess(text, solver.as_deref()),
            Game::Hack(_) => Err(hangman::Refusal::NotALetter),
        }
    }

    /// The best move, as a sentence.
    pub fn hint(&mut self) -> String {
        let solver = matches!(self.game, Game::Hangman(_)).then(|| self.solver());
        match (&mut self.game, solver) {
            (Game::Hack(game), _) => game.hint().to_string(),
            (Game::Hangman(game), solver) => match solver.and_then(|solver| game.hint(&solver)) {
                Some(advice) => advice.to_string(),
                None => "There is no word list to take a hint from; give one with --dict.".into(),
            },
        }
    }

    /// What the Hangman word means, with the word masked.
    pub fn describe(&mut self) -> String {
        let is_english = self.is_english();
        let define = |word: &str| {
            lexlock_data::define(word)
                .filter(|_| is_english)
                .map(|found| (found.word, found.text))
        };
        match &mut self.game {
            Game::Hangman(game) if game.puzzle().has_adversary() => {
                "The adversary has no word to describe yet.".into()
            }
            Game::Hangman(game) => game
                .describe(define)
                .map_or("This word has no definition.".into(), |text| {
                    format!("Clue: {text}")
                }),
            Game::Hack(_) => String::new(),
        }
    }

    fn is_english(&self) -> bool {
        lexlock_data::files::is_english(self.game.puzzle().letter_rules())
    }

    /// The answer as it is shown, once the game is over.
    pub fn answer(&self) -> Option<String> {
        let (word, _) = self.game.answer()?;
        let reading = if let Game::Hangman(game) = &self.game {
            game.answer_key()?.reading()
        } else {
            None
        };
        Some(reading.map_or(word.to_string(), |reading| format!("{word} ({reading})")))
    }

    /// The answer with its hint or definition, once the game is over.
    pub fn meaning(&self) -> Option<String> {
        let (word, hint) = self.game.answer()?;
        if let Some(hint) = hint {
            return Some(format!("{word}: {hint}"));
        }
        let found = lexlock_data::define(word.as_str()).filter(|_| self.is_english())?;
        Some(format!("{}: {}", found.word, found.text))
    }

    /// A line for each guess.
    pub fn review(&self) -> Vec<String> {
        match &self.game {
            Game::Hack(game) => game
                .review()
                .steps()
                .iter()
                .map(ToString::to_string)
                .collect(),
            Game::Hangman(game) => game
                .review(&self.solver())
                .steps()
                .iter()
                .map(ToString::to_string)
                .collect(),
        }
    }

    pub fn share(&self) -> Option<String> {
        let mark = if self.is_replay { " (replay)" } else { "" };
        self.daily.map(|date| date.share(&self.game) + mark)
    }
}
