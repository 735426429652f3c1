//! The options that every command takes, resolved, and the games that can be started from them.

use std::sync::Arc;

use lexlock_core::{Date, Game, Kind, LetterRules, Level, Puzzle, Rng};

use crate::args::Cli;
use crate::console::{Console, is_interactive, note};
use crate::failure::{Failure, Result};
use crate::plan::{Plan, random_seed};
use crate::sitting::Sitting;
use crate::store::{Interrupted, Preferences, Store};
use crate::words::Words;

pub struct Context {
    pub words: Arc<Words>,
    /// Whether the list was named on the command line, which then overrides the preferences.
    has_chosen_words: bool,
    pub store: Store,
    pub preferences: Preferences,
    pub console: Console,
    pub rng: Rng,
    pub is_seeded: bool,
    pub json: bool,
    pub review: bool,
    pub full_screen: bool,
}

impl Context {
    pub fn new(cli: &Cli, store: Store) -> Result<Self> {
        let preferences = store.preferences(&cli.look);
        let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
        Ok(Self {
            words: Arc::new(Words::new(cli.list.clone())?),
            has_chosen_words: cli.list != Default::default(),
            console: Console::new(preferences.rtl),
            rng: Rng::new(cli.seed.unwrap_or_else(random_seed)),
            is_seeded: cli.seed.is_some(),
            json: cli.json,
            review: cli.look.review,
            full_screen: is_interactive() && !is_dumb && !cli.plain && !cli.json,
            store,
            preferences,
        })
    }

    /// Saves or records a game, and prints any warning.
    pub fn keep(&self, sitting: &Sitting) {
        self.store.keep(sitting);
        self.show_warnings();
    }

    pub fn show_warnings(&self) {
        self.store.take_warnings().into_iter().for_each(note);
    }

    pub fn preferred_level(&self, kind: Kind) -> Level {
        let number = if kind == Kind::Hack {
            self.preferences.hack_level
        } else {
            self.preferences.hangman_level
        };
        Level::new(number).unwrap_or_default()
    }

    pub fn remember_level(&mut self, kind: Kind, level: Level) {
        *if kind == Kind::Hack {
            &mut self.preferences.hack_level
        } else {
            &mut self.preferences.hangman_level
        } = level.number();
        self.store.remember(&self.preferences);
    }

    pub fn follow_preferred_language(&mut self) {
        // English is the default rules, so that a daily puzzle has one code however it is reached.
        let language =
            Some(self.preferences.language.as_str()).filter(|&language| language != "en");
        let rules = language
            .and_then(|language| LetterRules::for_language(language).ok())
            .unwrap_or_default();
        if !self.has_chosen_words && rules != self.words.rules {
            self.words = Arc::new(Words::built_in(rules));
        }
    }

    fn sitting(&self, puzzle: Puzzle) -> Sitting {
        Sitting::new(
            Game::new(puzzle, self.preferences.dump_style()),
            self.words.clone(),
        )
    }

    /// The next game of a plan, and anything that its player should be told.
    pub fn deal(&mut self, plan: &Plan) -> Result<(Sitting, Option<String>)> {
        let (puzzle, remark) = plan.source(&self.words)?(&mut self.rng)?;
        let mut sitting = self.sitting(puzzle);
        sitting.counts = !plan.has_secret();
        Ok((sitting, remark))
    }

    /// The game for a code, which may come at the end of a link or of a whole command.
    pub fn open_code(&self, text: &str) -> Result<Sitting> {
        let code = text.rsplit(['#', '/', '=']).next().unwrap_or(text);
        Ok(self.sitting(Puzzle::from_code(
            code.trim().trim_start_matches("lexlock play"),
        )?))
    }

    /// The day's game, taken up where it stopped if it was interrupted.
    pub fn daily(&self, kind: Kind, date: Date) -> Result<Sitting> {
        let puzzle = date.puzzle(kind, self.words.for_dealing()?);
        let puzzle = puzzle
            .ok_or_else(|| Failure::no_answer("this list has too few words for a daily puzzle"))?;
        let begun = self.store.interrupted().find_map(|game| match game {
            Interrupted::Playing(begun)
                if begun.daily == Some(date) && begun.game.puzzle() == puzzle =>
            {
                Some(begun)
            }
            _ => None,
        });
        let mut sitting = begun.unwrap_or_else(|| self.sitting(puzzle));
        (sitting.daily, sitting.is_replay) =
            (Some(date), self.store.has_finished_daily(kind, date));
        Ok(sitting)
    }

    pub fn resume(&self) -> Result<Interrupted> {
        self.store
            .interrupted()
            .next()
            .ok_or_else(|| Failure::no_answer("there is no game to resume"))
    }
}
