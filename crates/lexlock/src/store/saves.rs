//! Games in progress: one file each, so that games in several terminals leave each other alone.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use lexlock_core::{Game, SaveError, hangman};
use serde::{Deserialize, Serialize};

use super::history::id_text;
use super::{Store, Unusable, VERSION, parse, replace};
use crate::args::ListArgs;
use crate::guessing::Guessing;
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
    /// Whether the computer guesses, which gives `game` other fields.
    #[serde(default)]
    reverse: bool,
    counts: bool,
    daily: Option<String>,
    list: ListArgs,
}

/// A game that was left before its end.
#[expect(
    clippy::large_enum_variant,
    reason = "a program holds one game at a time"
)]
pub enum Interrupted {
    Playing(Sitting),
    Guessing(Guessing),
}

impl Saved {
    fn new(id: u64, game: String, words: &Words) -> Self {
        let mut list = words.args.clone();
        // The game may be resumed from another folder. JSON cannot hold a path that is not UTF-8.
        list.dict = list
            .dict
            .and_then(|path| std::path::absolute(path).ok())
            .filter(|path| path.to_str().is_some());
        Self {
            version: VERSION,
            id: id_text(id),
            game,
            reverse: false,
            counts: false,
            daily: None,
            list,
        }
    }
}

impl Store {
    fn save_path(&self, id: u64) -> io::Result<PathBuf> {
        Ok(self.path(FOLDER)?.join(id_text(id) + ".json"))
    }

    pub(super) fn save(&self, sitting: &Sitting) -> io::Result<()> {
        let saved = Saved::new(sitting.id, sitting.game.save(), &sitting.words);
        let daily = sitting.daily.map(|date| date.to_string());
        self.write(
            sitting.id,
            &Saved {
                counts: sitting.counts,
                daily,
                ..saved
            },
        )
    }

    /// Saves a game that the computer guesses, from its first answer until it has no question left.
    pub fn keep_guessing(&self, guessing: &Guessing, has_question: bool) {
        if has_question && guessing.game.answered() > 0 {
            let saved = Saved::new(guessing.id, guessing.game.save(), &guessing.words);
            self.warn_if_unwritten(self.write(
                guessing.id,
                &Saved {
                    reverse: true,
                    ..saved
                },
            ));
        } else {
            self.discard(guessing.id);
        }
    }

    fn write(&self, id: u64, saved: &Saved) -> io::Result<()> {
        let path = self.save_path(id)?;
        if !path.exists() {
            let oldest = self.saves().into_iter().skip(MOST_KEPT - 1);
            oldest
                .filter(|path| matches!(self.load(path), Some(Ok(_))))
                .for_each(|path| _ = fs::remove_file(path));
        }
        replace(&path, saved)
    }

    pub(super) fn discard(&self, id: u64) {
        _ = self.save_path(id).and_then(fs::remove_file);
    }

    /// The interrupted games, latest first.
    pub fn interrupted(&self) -> impl Iterator<Item = Interrupted> {
        self.saves().into_iter().filter_map(|path| {
            let game = self
                .load(&path)?
                .inspect_err(|&why| self.warn_unusable(&path.to_string_lossy(), why))
                .ok()?;
            match &game {
                Interrupted::Playing(sitting) if self.was_just_recorded(sitting.id) => {
                    self.discard(sitting.id)
                }
                // The computer cannot go on without its list, and older games must stay within reach.
                Interrupted::Guessing(Guessing { words, .. })
                    if let Some(list) = words.args.dict.as_ref().filter(|list| !list.exists()) =>
                {
                    self.warn(format!(
                        "a saved game is waiting for its list, {}",
                        list.display()
                    ))
                }
                _ => return Some(game),
            }
            None
        })
    }

    fn saves(&self) -> Vec<PathBuf> {
        let entries = self
            .path(FOLDER)
            .and_then(fs::read_dir)
            .into_iter()
            .flatten()
            .flatten();
        let mut paths: Vec<_> = entries
            .map(|entry| entry.path())
            .filter(|path| path.extension() == Some("json".as_ref()))
            .collect();
        paths.sort_by_cached_key(|path| {
            Reverse(
                fs::metadata(path)
                    .and_then(|metadata| metadata.modified())
                    .ok(),
            )
        });
        paths
    }

    fn load(&self, path: &Path) -> Option<Result<Interrupted, Unusable>> {
        Some(parse(&self.read(path)?).and_then(|saved: Saved| {
            let why = |error| {
                if error == SaveError::Newer {
                    Unusable::Newer
                } else {
                    Unusable::Damaged
                }
            };
            let id = u64::from_str_radix(&saved.id, 16).map_err(|_| Unusable::Damaged)?;
            let words = Arc::new(Words::new(saved.list).map_err(|_| Unusable::Damaged)?);
            if saved.reverse {
                let mut guessing =
                    Guessing::new(hangman::Reverse::restore(&saved.game).map_err(why)?, words);
                guessing.id = id;
                return Ok(Interrupted::Guessing(guessing));
            }
            let daily = saved.daily.and_then(|date| date.parse().ok());
            let mut sitting = Sitting::new(Game::restore(&saved.game).map_err(why)?, words);
            sitting.is_replay =
                daily.is_some_and(|date| self.has_finished_daily(sitting.game.kind(), date));
            (sitting.id, sitting.counts, sitting.daily) = (id, saved.counts, daily);
            Ok(Interrupted::Playing(sitting))
        }))
    }
}
