//! What every command works with, resolved once from the options that they all take.

use std::sync::Arc;

use lexlock_core::Rng;
use lexlock_play::series::Starter;
use lexlock_play::{Library, List, message};

use crate::console::{Console, note};
use crate::failure::{Failure, Result};
use crate::files::{ListFile, is_standard_input};
use crate::open_game::OpenGame;
use crate::preferences::Preferences;
use crate::store::Store;

pub struct Context {
    pub library: Arc<Library>,
    pub list: List,
    pub store: Store,
    pub preferences: Preferences,
    pub console: Console,
    /// For the next deal.
    pub seed: u64,
    pub is_seeded: bool,
    pub json: bool,
    pub review: bool,
    pub full_screen: bool,
}

impl Context {
    pub fn starter(&self) -> Starter<'_> {
        Starter {
            library: &self.library,
            list: self.list.clone(),
            style: self.preferences.dump_style(),
        }
    }

    /// The first is the seed itself, so that a game is what `deal` gives for it.
    pub fn next_seed(&mut self) -> u64 {
        let seed = self.seed;
        self.seed = Rng::new(seed).below(u64::MAX);
        seed
    }

    /// Saves or records a game, and prints any warning.
    pub fn keep(&self, game: &OpenGame) {
        self.store.keep(game, &game.session.keeping());
        self.show_warnings();
    }

    pub fn show_warnings(&self) {
        self.store.take_warnings().into_iter().for_each(note);
    }

    pub fn change_preferences(&mut self, change: impl FnOnce(&mut Preferences)) {
        let before = self.preferences.clone();
        change(&mut self.preferences);
        if self.preferences != before {
            self.store.remember(&self.preferences);
        }
    }

    /// The list for games from the menu: the command line's, or else the one in the settings.
    pub fn menu_list(&self) -> List {
        if self.list == List::default() {
            List::of_language(&self.preferences.language)
        } else {
            self.list.clone()
        }
    }

    /// Refuses `--dict -` for a command that reads its own standard input.
    pub fn leave_input_free(&self) -> Result {
        match ListFile::of(&self.list) {
            Some(file) if is_standard_input(file.path()) => {
                Err(Failure::usage(message!("input-is-needed")))
            }
            _ => Ok(()),
        }
    }

    pub fn resume(&self) -> Result<OpenGame> {
        self.store
            .interrupted()
            .next()
            .ok_or_else(|| Failure::no_answer(message!("nothing-to-resume")))
    }

    pub fn last_finished(&self) -> Result<OpenGame> {
        self.store
            .last_finished()
            .ok_or_else(|| Failure::no_answer(message!("nothing-finished")))
    }
}
