//! Games in progress: one file each, so that games in several terminals leave each other alone.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io};

use lexlock_core::SaveError;
use lexlock_play::series::Series;
use lexlock_play::{List, Origin, Saved, Session, Setup, Vocabulary, message};
use serde::{Deserialize, Serialize};

use super::{Store, Unusable, VERSION, id_text, parse, replace};
use crate::files::{ListFile, Reading};
use crate::open_game::OpenGame;

pub(super) const FOLDER: &str = "saved";
/// The game that ended last, whose ending can be looked at again.
const LAST: &str = "last.json";
/// Older interrupted games than these are dropped, or abandoned ones would pile up for ever.
const MOST_KEPT: usize = 50;

#[derive(Serialize, Deserialize)]
struct Record {
    version: u32,
    id: String,
    /// Higher in a game that was played later, whatever the clock has done since.
    #[serde(default)]
    order: u64,
    game: String,
    /// Whether the computer guesses, which gives `game` other fields.
    #[serde(default)]
    reverse: bool,
    counts: bool,
    daily: Option<String>,
    list: ListRecord,
    /// With none, the three fields before `list` say it.
    origin: Option<Origin>,
    clue: Option<String>,
    setup: Option<Setup>,
    /// Whether a daily puzzle had been finished before this game was.
    #[serde(default)]
    replay: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    series: Option<Series>,
}

/// A saved game keeps this, so that its hints and its adversary find their list again.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct ListRecord {
    dict: Option<PathBuf>,
    lang: Option<String>,
    vocabulary: Option<Vocabulary>,
    keep_accents: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    category: Option<String>,
    #[serde(flatten)]
    reading: Reading,
}

impl From<List> for ListRecord {
    fn from(list: List) -> Self {
        let file = ListFile::of(&list);
        // The game may be resumed from another folder. JSON cannot hold a path that is not UTF-8.
        let path = file
            .as_ref()
            .and_then(|file| std::path::absolute(file.path()).ok());
        Self {
            dict: path.filter(|path| path.to_str().is_some()),
            lang: Some(list.language).filter(|language| !language.is_empty()),
            vocabulary: list.vocabulary,
            keep_accents: list.keeps_accents,
            category: list.category,
            reading: file.map(|file| file.reading).unwrap_or_default(),
        }
    }
}

impl From<ListRecord> for List {
    fn from(record: ListRecord) -> Self {
        Self {
            language: record.lang.unwrap_or_default(),
            keeps_accents: record.keep_accents,
            category: record.category,
            vocabulary: record.vocabulary,
            own: record
                .dict
                .map(|path| ListFile::new(path, record.reading).into()),
        }
    }
}

impl Record {
    fn of(game: &OpenGame, order: u64) -> Self {
        let saved = game.session.saved();
        Self {
            version: VERSION,
            id: id_text(game.id),
            order,
            game: saved.save,
            reverse: saved.origin == Origin::Reverse,
            counts: saved.origin.counts(),
            daily: saved.date,
            list: saved.list.into(),
            origin: Some(saved.origin),
            clue: saved.clue,
            setup: saved.setup,
            replay: game.session.is_replay(),
            series: saved.series,
        }
    }

    fn open(self) -> Result<OpenGame, Unusable> {
        let id = u64::from_str_radix(&self.id, 16).map_err(|_| Unusable::Damaged)?;
        let origin = match self.origin {
            Some(origin) => origin,
            None if self.reverse => Origin::Reverse,
            None if self.daily.is_some() => Origin::Daily,
            None if self.counts => Origin::Dealt,
            None => Origin::Secret,
        };
        let list = List::from(self.list);
        list.rules().map_err(|_| Unusable::Damaged)?;
        let saved = Saved {
            save: self.game,
            list,
            origin,
            date: self.daily,
            clue: self.clue,
            setup: self.setup,
            series: self.series,
        };
        let mut session = Session::restore(saved).map_err(|error| match error {
            SaveError::Newer => Unusable::Newer,
            _ => Unusable::Damaged,
        })?;
        if self.replay {
            session.mark_as_replay();
        }
        Ok(OpenGame { id, session })
    }
}

impl Store {
    fn save_path(&self, id: u64) -> io::Result<PathBuf> {
        Ok(self.path(FOLDER)?.join(id_text(id) + ".json"))
    }

    pub(super) fn save(&self, game: &OpenGame) -> io::Result<()> {
        let path = self.save_path(game.id)?;
        if !path.exists() {
            let oldest = self.saves().into_iter().skip(MOST_KEPT - 1);
            for path in oldest {
                if let Some(Ok(old)) = self.load(&path) {
                    old.session
                        .forfeit()
                        .map_or(Ok(()), |loss| self.record(&old, &loss))?;
                    _ = fs::remove_file(path);
                }
            }
        }
        self.write_save(game)
    }

    pub(super) fn write_save(&self, game: &OpenGame) -> io::Result<()> {
        replace(
            &self.save_path(game.id)?,
            &Record::of(game, self.next_order()),
        )
    }

    /// The time orders games in several terminals. It only ever moves a game up.
    fn next_order(&self) -> u64 {
        let stored = || self.saves().first().map_or(0, |path| order_of(path));
        let latest = self.latest_order.get().unwrap_or_else(stored);
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        let order = latest.saturating_add(1).max(now.as_micros() as u64);
        self.latest_order.set(Some(order));
        order
    }

    pub(super) fn save_as_last(&self, game: &OpenGame) -> io::Result<()> {
        let path = self.path(LAST)?;
        if matches!(self.load(&path), Some(Err(Unusable::Newer))) {
            return Ok(());
        }
        replace(&path, &Record::of(game, 0))
    }

    pub(super) fn discard(&self, id: u64) {
        _ = self.save_path(id).and_then(fs::remove_file);
    }

    pub fn last_finished(&self) -> Option<OpenGame> {
        self.load_or_warn(&self.path(LAST).ok()?)
    }

    /// The interrupted games, latest first.
    pub fn interrupted(&self) -> impl Iterator<Item = OpenGame> {
        self.saves().into_iter().filter_map(|path| {
            let game = self.load_or_warn(&path)?;
            if self.was_just_recorded(game.id) {
                self.discard(game.id);
                return None;
            }
            // The computer cannot go on without its list, and older games must stay within reach.
            let lost_list = ListFile::of(game.session.list()).filter(|file| !file.path().exists());
            if let Some(file) = lost_list.filter(|_| game.session.origin() == Origin::Reverse) {
                self.warn(message!(
                    "store-waiting-for-list",
                    path = file.path().display().to_string()
                ));
                return None;
            }
            Some(self.with_replay_noted(game))
        })
    }

    /// A game that has just been started or, for a daily puzzle that was interrupted, that game.
    pub fn take_up(&self, mut session: Session) -> OpenGame {
        if session.origin() == Origin::Run {
            session.compare_with(&self.bests());
        }
        let is_same = |begun: &OpenGame| {
            begun.session.date() == session.date() && begun.session.puzzle() == session.puzzle()
        };
        let begun = session
            .date()
            .and_then(|_| self.interrupted().find(is_same));
        begun.unwrap_or_else(|| self.with_replay_noted(session.into()))
    }

    fn with_replay_noted(&self, mut game: OpenGame) -> OpenGame {
        if self.has_finished_daily(&game.session) {
            game.session.mark_as_replay();
        }
        game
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
        // The first release's saves have no order, and go by their files' times.
        paths.sort_by_cached_key(|path| {
            let time = fs::metadata(path).and_then(|metadata| metadata.modified());
            Reverse((order_of(path), time.ok()))
        });
        paths
    }

    /// Every game in progress, from the least recently played, also one that waits for its list.
    pub(super) fn unfinished(&self) -> Vec<OpenGame> {
        let games = self
            .saves()
            .into_iter()
            .rev()
            .filter_map(|path| self.load_or_warn(&path));
        games
            .filter(|game| !self.was_just_recorded(game.id))
            .collect()
    }

    fn load(&self, path: &Path) -> Option<Result<OpenGame, Unusable>> {
        Some(parse(&self.read(path)?).and_then(Record::open))
    }

    fn load_or_warn(&self, path: &Path) -> Option<OpenGame> {
        let warn = |&why: &Unusable| self.warn_unusable(path.display().to_string().into(), why);
        self.load(path)?.inspect_err(warn).ok()
    }
}

fn order_of(path: &Path) -> u64 {
    #[derive(Deserialize)]
    struct Ordered {
        order: u64,
    }
    let bytes = fs::read(path).unwrap_or_default();
    serde_json::from_slice(&bytes).map_or(0, |save: Ordered| save.order)
}
