//! One file of all that a player has stored, which the program and the page both read and write.
//!
//! Its fields are a stored format. Beside them the file has a [`Header`], and the preferences of
//! the front end that wrote it.

use std::collections::{BTreeMap, BTreeSet};

use lexlock_core::text::printable;
use lexlock_core::{Date, Outcome, SaveError};
use serde::{Deserialize, Serialize};

use crate::list::List;
use crate::message;
use crate::message::Message;
use crate::problem::{Problem, Result};
use crate::reading::stored;
use crate::series::Bests;
use crate::session::{Saved, Session};
use crate::stats::Finished;

pub const MAX_BYTES: usize = 64 << 20;
const FORMAT: &str = "lexlock backup";
const VERSION: u64 = 1;
const LONGEST_NAME: usize = 80;

/// It is read first and alone, because a newer file may have any other shape.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Header {
    format: String,
    version: u64,
}

impl Header {
    pub fn current() -> Self {
        Self {
            format: FORMAT.into(),
            version: VERSION,
        }
    }

    /// `None` stands for a file that has no header.
    pub fn check(header: Option<Self>) -> Result<()> {
        match header.filter(|header| header.format == FORMAT) {
            Some(header) if header.version == VERSION => Ok(()),
            Some(header) if header.version > VERSION => Err(newer()),
            Some(_) => Err(damaged()),
            None => Err(Problem::invalid(message!("backup-not-one"))),
        }
    }
}

fn newer() -> Problem {
    Problem::invalid(message!("backup-newer"))
}

pub fn damaged() -> Problem {
    Problem::invalid(message!("backup-damaged"))
}

pub fn check_size(bytes: usize) -> Result<()> {
    let too_large = message!("backup-too-large", megabytes = MAX_BYTES >> 20);
    (bytes <= MAX_BYTES)
        .then_some(())
        .ok_or(Problem::invalid(too_large))
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Backup {
    /// The games that count in the stats, in the order that they ended.
    pub finished: Vec<Played>,
    /// The games in progress, from the least recently played.
    pub games: Vec<Unfinished>,
    pub bests: Bests,
    pub lists: Vec<ListCopy>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Played {
    pub id: String,
    /// The day that it ended.
    pub date: String,
    /// The date of a daily puzzle.
    #[serde(default)]
    pub daily: Option<String>,
    /// A daily puzzle's language, unless it is English.
    pub language: String,
    /// A daily puzzle's list or category, if it had one.
    pub words: String,
    pub is_own_list: bool,
    #[cfg_attr(feature = "typescript", tsify(type = "object"))]
    pub outcome: Outcome,
}

impl From<Played> for Finished {
    fn from(game: Played) -> Self {
        let source = |date| format!("{date} {} {}", game.language, game.words);
        Self {
            daily: game.daily.map(source),
            is_own_list: game.is_own_list,
            outcome: game.outcome,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Unfinished {
    pub id: String,
    /// If its list is the player's own, that has the id of a [`ListCopy`].
    pub saved: Saved,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ListCopy {
    pub id: String,
    pub name: String,
    pub language: String,
    pub keeps_accents: bool,
    pub is_dictionary: bool,
    /// In the [`stored`] form.
    pub entries: String,
}

impl ListCopy {
    /// The list's language and accents.
    pub fn terms(&self) -> List {
        List {
            language: self.language.clone(),
            keeps_accents: self.keeps_accents,
            ..List::default()
        }
    }

    fn is_twin_of(&self, other: &Self) -> bool {
        self.entries == other.entries && self.terms() == other.terms()
    }
}

/// What an import has to add to a store.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct News {
    /// A game that the store has too, less far on, keeps the store's id.
    pub added: Backup,
    /// The ids of the store's games in progress that have been finished elsewhere.
    pub ended: Vec<String>,
    pub said: Message,
}

/// The number that a game is known by in any store. The program's ids are such numbers already.
pub fn number_of(id: &str) -> u64 {
    let fnv = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    let own = u64::from_str_radix(id, 16).ok().filter(|_| id.len() == 16);
    own.unwrap_or_else(|| id.bytes().fold(0xcbf2_9ce4_8422_2325, fnv))
}

impl Backup {
    pub fn exported(&self) -> Message {
        message!("backup-exported", contents = self.contents())
    }

    fn contents(&self) -> Message {
        message!(
            "backup-contents",
            finished = self.finished.len(),
            games = self.games.len(),
            lists = self.lists.len()
        )
    }

    /// What this file has and the store lacks. Nothing comes of a file that is damaged anywhere.
    pub fn beyond(mut self, store: &Self) -> Result<News> {
        self.check()?;
        self.drop_known_lists(store);
        let mut finished: BTreeSet<_> = store
            .finished
            .iter()
            .map(|game| number_of(&game.id))
            .collect();
        self.finished
            .retain(|game| finished.insert(number_of(&game.id)));
        let mut begun: BTreeMap<_, _> = store
            .games
            .iter()
            .map(|game| (number_of(&game.id), game))
            .collect();
        self.games.retain_mut(|game| {
            let number = number_of(&game.id);
            let held = begun.get(&number);
            if let Some(held) = held {
                game.id.clone_from(&held.id);
            }
            !finished.contains(&number)
                && held.is_none_or(|held| progress(&game.saved) > progress(&held.saved))
        });
        begun.retain(|number, _| finished.contains(number));
        self.bests = Bests {
            hack: self.bests.hack.max(store.bests.hack),
            hangman: self.bests.hangman.max(store.bests.hangman),
        };
        let said = if self.finished.len() + self.games.len() + self.lists.len() == 0 {
            message!("backup-nothing-new")
        } else {
            message!("backup-imported", contents = self.contents())
        };
        Ok(News {
            added: self,
            ended: begun.into_values().map(|game| game.id.clone()).collect(),
            said,
        })
    }

    fn check(&self) -> Result<()> {
        for game in &self.games {
            Session::restore(game.saved.clone()).map_err(|error| match error {
                SaveError::Newer => newer(),
                _ => damaged(),
            })?;
        }
        let is_date = |text: &String| text.parse::<Date>().is_ok();
        let is_id = |id: &str| {
            let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'-';
            (1..=64).contains(&id.len()) && id.bytes().all(is_plain)
        };
        let has_words = |list: &ListCopy| {
            let rules = list.terms().rules().ok();
            rules
                .and_then(|rules| stored::read(&list.entries, rules))
                .is_some()
        };
        let is_sound = (self.finished.iter())
            .all(|game| is_id(&game.id) && is_date(&game.date) && game.daily.iter().all(is_date))
            && (self.games.iter()).all(|game| is_id(&game.id) && game.saved.list.rules().is_ok())
            && (self.lists.iter()).all(|list| is_id(&list.id) && has_words(list));
        is_sound.then_some(()).ok_or_else(damaged)
    }

    /// A list is known by its words. One that is new gets an id and a name that no other has.
    fn drop_known_lists(&mut self, store: &Self) {
        let mut ids = BTreeMap::new();
        for mut list in std::mem::take(&mut self.lists) {
            let held = || store.lists.iter().chain(&self.lists);
            if let Some(twin) = held().find(|other| other.is_twin_of(&list)) {
                ids.insert(list.id, twin.id.clone());
                continue;
            }
            let id = list.id.clone();
            while held().any(|other| other.id == list.id) {
                list.id = format!("{:x}", number_of(&format!("{} again", list.id)));
            }
            let name: String = printable(&list.name).chars().take(LONGEST_NAME).collect();
            let numbered = (2..).map(|number| format!("{name} ({number})"));
            let mut names = [name.clone()].into_iter().chain(numbered);
            list.name = names
                .find(|name| held().all(|other| other.name != *name))
                .unwrap_or_default();
            ids.insert(id, list.id.clone());
            self.lists.push(list);
        }
        for own in self
            .games
            .iter_mut()
            .filter_map(|game| game.saved.list.own.as_mut())
        {
            own.id = ids.get(&own.id).cloned().unwrap_or_default();
        }
    }
}

/// It grows with each move, so the later of two saves of one game has the greater.
fn progress(saved: &Saved) -> (Option<(u32, usize)>, usize) {
    (
        saved.series.as_ref().map(|series| series.progress()),
        saved.save.len(),
    )
}
