//! The store as a backup, and a backup's news as changes to the store.

use std::collections::BTreeMap;
use std::io;

use lexlock_play::backup::{self, Backup, ListCopy, News, Unfinished, number_of};
use lexlock_play::reading::stored;
use lexlock_play::{List, Message, OwnList, Result, Session, message};

use super::{Store, id_text};
use crate::files::{ListFile, Reading};
use crate::open_game::OpenGame;

/// A larger list stays out of a backup, so that several fit.
const LARGEST_LIST: usize = backup::MAX_BYTES / 16;

/// What the store holds.
pub struct Holdings {
    pub backup: Backup,
    /// The file of each of the backup's lists, by its id.
    files: BTreeMap<String, OwnList>,
    /// Why any list of a game in progress is missing.
    pub left_out: Vec<Message>,
}

impl Store {
    pub fn holdings(&self) -> Holdings {
        let mut finished = Vec::new();
        self.for_each_finished(|game| finished.push(game));
        let mut held = Holdings {
            backup: Backup {
                finished,
                games: Vec::new(),
                bests: self.bests(),
                lists: self.imported_lists(),
            },
            files: BTreeMap::new(),
            left_out: Vec::new(),
        };
        for list in &held.backup.lists {
            held.files
                .insert(list.id.clone(), self.file_of(&list.name, &list.id));
        }
        for game in self.unfinished() {
            let mut saved = game.session.saved();
            if let Some(own) = &mut saved.list.own {
                own.id = held.id_of(game.session.list(), own);
            }
            held.backup.games.push(Unfinished {
                id: id_text(game.id),
                saved,
            });
        }
        held
    }

    /// Lists go first, so that no game is ever without its own.
    pub fn take_in(&self, news: &News, held: &Holdings) -> io::Result<()> {
        let added = &news.added;
        added
            .lists
            .iter()
            .try_for_each(|list| self.keep_list(list))?;
        self.record_imported(added.finished.clone())?;
        news.ended.iter().for_each(|id| self.discard(number_of(id)));
        for game in &added.games {
            let mut saved = game.saved.clone();
            saved.list.own = saved.list.own.map(|own| {
                let new = added.lists.iter().find(|list| list.id == own.id);
                let name = new.map_or(&own.name, |list| &list.name);
                let known = held.files.get(&own.id).cloned();
                known.unwrap_or_else(|| self.file_of(name, &own.id))
            });
            let session = Session::restore(saved).map_err(|_| io::ErrorKind::InvalidData)?;
            self.write_save(&OpenGame {
                id: number_of(&game.id),
                session,
            })?;
        }
        self.remember_bests(added.bests);
        Ok(())
    }

    pub fn import_failure(&self, error: &io::Error) -> Message {
        let folder = self.path("").unwrap_or_default().display().to_string();
        message!(
            "store-import-failed",
            folder = folder,
            cause = error.kind().to_string()
        )
    }

    fn file_of(&self, name: &str, id: &str) -> OwnList {
        let path = self.path_of_list(name, id).and_then(std::path::absolute);
        ListFile::new(path.unwrap_or_default(), Reading::default()).into()
    }
}

impl Holdings {
    /// The id of a game's list, which is copied into the backup if it is not there yet.
    fn id_of(&mut self, list: &List, own: &OwnList) -> String {
        if let Some((id, _)) = self.files.iter().find(|(_, file)| file.id == own.id) {
            return id.clone();
        }
        let id = format!("{:x}", number_of(&own.id));
        self.files.insert(id.clone(), own.clone());
        match copy(list, own, &id) {
            Ok(copy) => self.backup.lists.push(copy),
            Err(problem) => self.left_out.push(message!(
                "store-list-left-out",
                name = own.name(),
                cause = problem.message
            )),
        }
        id
    }
}

fn copy(list: &List, own: &OwnList, id: &str) -> Result<ListCopy> {
    let import = ListFile::named(own).import(list.rules()?)?;
    let entries = stored::write(&import.lexicon);
    if import.report.is_dictionary() || entries.len() > LARGEST_LIST {
        return Err(lexlock_play::Problem::no_answer(message!(
            "store-list-too-large"
        )));
    }
    let rules = import.lexicon.rules();
    Ok(ListCopy {
        id: id.into(),
        name: own.name.clone(),
        language: rules.language().into(),
        keeps_accents: rules.keeps_accents(),
        is_dictionary: false,
        entries,
    })
}
