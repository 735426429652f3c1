//! What every command works with, resolved once from the options that they all take.

use std::sync::Arc;

use lexlock_core::{Kind, Rng};
use lexlock_play::Starter;
use lexlock_play::series::short_seed;
use lexlock_play::{Library, List, Seen, Session, Setup, message};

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
    /// The words dealt so far. A seed has to give the same puzzles each time, so it leaves the store's alone.
    pub seen_with_seed: Seen,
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

    /// The words that the next deal should pass over.
    pub fn seen(&self) -> Seen {
        if self.is_seeded {
            self.seen_with_seed.clone()
        } else {
            self.store.seen()
        }
    }

    pub fn remember_seen(&mut self, seen: Seen) {
        if self.is_seeded {
            self.seen_with_seed = seen;
        } else {
            self.store.remember_seen(seen);
        }
    }

    /// Deals a game, on this thread.
    pub fn deal(&mut self, setup: &Setup) -> lexlock_play::Result<Session> {
        let mut seen = self.seen();
        let session = self.starter().deal(setup, self.seed, &mut seen)?;
        self.remember_seen(seen);
        self.next_seed();
        Ok(session)
    }

    /// The seed of a new run.
    pub fn run_seed(&mut self) -> u64 {
        let seed = self.next_seed();
        if self.is_seeded {
            seed
        } else {
            short_seed(seed)
        }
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

    /// The same, narrowed in Hangman to the category that the menu has chosen.
    pub fn menu_list_for(&self, kind: Kind) -> List {
        let list = self.menu_list();
        let chosen = &self.preferences.category;
        let is_usable = |list: &List| {
            let categories = self.library.categories(list).unwrap_or_default();
            categories.iter().any(|category| category.id == *chosen)
        };
        if kind == Kind::Hangman
            && list.category.is_none()
            && !chosen.is_empty()
            && is_usable(&list)
        {
            List {
                category: Some(chosen.clone()),
                ..list
            }
        } else {
            list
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
