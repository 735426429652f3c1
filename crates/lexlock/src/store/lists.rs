//! The lists that came in a backup. Each is kept as it came, and as a file that `--dict` reads.

use std::io;
use std::path::PathBuf;

use lexlock_core::Category;
use lexlock_play::backup::ListCopy;
use lexlock_play::reading::stored;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{Store, VERSION, parse, replace};

pub(super) const FOLDER: &str = "lists";
const RECORD: &str = "record";

#[derive(Serialize, Deserialize)]
struct Record {
    version: u32,
    list: ListCopy,
}

impl Store {
    pub(super) fn imported_lists(&self) -> Vec<ListCopy> {
        let entries = self.path(FOLDER).and_then(std::fs::read_dir);
        let mut paths: Vec<_> = entries
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.path())
            .collect();
        paths.retain(|path| path.extension() == Some(RECORD.as_ref()));
        paths.sort();
        let load = |path: PathBuf| {
            let warn = |&why: &_| self.warn_unusable(path.display().to_string().into(), why);
            let record: Record = parse(&self.read(&path)?).inspect_err(warn).ok()?;
            Some(record.list)
        };
        paths.into_iter().filter_map(load).collect()
    }

    /// Where an imported list is played from. Its id keeps apart names that differ only in signs.
    pub fn path_of_list(&self, name: &str, id: &str) -> io::Result<PathBuf> {
        let words = name
            .split(|c: char| !c.is_alphanumeric())
            .filter(|word| !word.is_empty());
        let plain: String = words
            .collect::<Vec<_>>()
            .join("-")
            .chars()
            .take(40)
            .collect();
        Ok(self.path(FOLDER)?.join(format!("{plain}-{id}.json")))
    }

    pub(super) fn keep_list(&self, list: &ListCopy) -> io::Result<()> {
        let rules = list.terms().rules().unwrap_or_default();
        let lexicon = stored::read(&list.entries, rules).ok_or(io::ErrorKind::InvalidData)?;
        let mut rows = Vec::new();
        for entry in lexicon.entries().filter(|entry| !entry.is_withheld()) {
            let mut categories: Vec<_> = entry.categories().map(Category::name).collect();
            categories.resize(categories.len().max(1), "");
            rows.extend(categories.into_iter().map(|category| {
                json!({
                    "word": entry.text(),
                    "hint": entry.hint().unwrap_or_default(),
                    "category": category,
                    "reading": entry.reading().unwrap_or_default(),
                })
            }));
        }
        let path = self.path_of_list(&list.name, &list.id)?;
        replace(&path, &rows)?;
        let record = Record {
            version: VERSION,
            list: list.clone(),
        };
        replace(&path.with_extension(RECORD), &record)
    }
}
