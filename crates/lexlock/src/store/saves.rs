//! Games in progress: one file each, so that games in several terminals leave each other alone.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use lexlock_core::{Game, SaveError};
use serde::{Deserialize, Serialize};

use super::history::id_text;
use super::{Store, Unusable, VERSION, parse, replace};
use crate::args::ListArgs;
use crate::sitting::Sitting;
use crate::words::Words;

const FOLDER: &str = "saved";
/// Older interrupted games than these are dropped, or abandoned ones would pile up for ever.
const MOST_KEPT: usize = 50;

#[derive(Serialize, Deserialize)]
struct Saved {
    version: u32,
    id: String,
    game: String,
    counts: bool,
    daily: Option<String>,
    list: ListArgs,
}

impl Store {
    fn save_path(&self, id: u64) -> io::Result<PathBuf> {
        Ok(self.path(FOLDER)?.join(id_text(id) + ".json"))
    }

    pub(super) fn save(&self, sitting: &Sitting) -> io::Result<()> {
        let mut list = sitting.words.args.clone();
        // The game may be resumed from another folder. JSON cannot hold a path that is not UTF-8.
        list.dict =
            list.dict.and_then(|path| std::path::absolute(path).ok()).filter(|path| path.to_str().is_some());
        let (id, daily) = (id_text(sitting.id), sitting.daily.map(|date| date.to_string()));
        let saved =
            Saved { version: VERSION, id, game: sitting.game.save(), counts: sitting.counts, daily, list };
        let path = self.save_path(sitting.id)?;
        if !path.exists() {
            let oldest = self.saves().into_iter().skip(MOST_KEPT - 1);
            oldest
                .filter(|path| matches!(self.load(path), Some(Ok(_))))
                .for_each(|path| _ = fs::remove_file(path));
        }
        replace(&path, &saved)
    }

    pub(super) fn discard(&self, id: u64) {
        _ = self.save_path(id).and_then(fs::remove_file);
    }

    /// The interrupted games, latest first.
    pub fn interrupted(&self) -> impl Iterator<Item = Sitting> {
        self.saves().into_iter().filter_map(|path| {
            let sitting = self
                .load(&path)?
                .inspect_err(|&why| self.warn_unusable(&path.to_string_lossy(), why))
                .ok()?;
            if self.was_just_recorded(sitting.id) {
                self.discard(sitting.id);
                return None;
            }
            Some(sitting)
        })
    }

    fn saves(&self) -> Vec<PathBuf> {
        let entries = self.path(FOLDER).and_then(fs::read_dir).into_iter().flatten().flatten();
        let mut paths: Vec<_> = entries
            .map(|entry| entry.path())
            .filter(|path| path.extension() == Some("json".as_ref()))
            .collect();
        paths.sort_by_cached_key(|path| {
            Reverse(fs::metadata(path).and_then(|metadata| metadata.modified()).ok())
        });
        paths
    }

    fn load(&self, path: &Path) -> Option<Result<Sitting, Unusable>> {
        Some(parse(&self.read(path)?).and_then(|saved: Saved| {
            let why = |error| if error == SaveError::Newer { Unusable::Newer } else { Unusable::Damaged };
            let game = Game::restore(&saved.game).map_err(why)?;
            let id = u64::from_str_radix(&saved.id, 16).map_err(|_| Unusable::Damaged)?;
            let words = Words::new(saved.list).map_err(|_| Unusable::Damaged)?;
            let daily = saved.daily.and_then(|date| date.parse().ok());
            let mut sitting = Sitting::new(game, Arc::new(words));
            sitting.is_replay = daily.is_some_and(|date| self.has_finished_daily(sitting.game.kind(), date));
            (sitting.id, sitting.counts, sitting.daily) = (id, saved.counts, daily);
            Ok(sitting)
        }))
    }
}
