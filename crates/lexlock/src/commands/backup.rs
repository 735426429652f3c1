//! `export` and `import`.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use lexlock_play::backup::{self, Backup, Header, ListCopy};
use lexlock_play::message;
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::console::{note, print_json};
use crate::context::Context;
use crate::failure::{Failure, Result};
use crate::files::{is_standard_input, read_file, unreadable};
use crate::preferences::Preferences;
use crate::wording::worded;

#[derive(Serialize, Deserialize)]
struct File {
    #[serde(flatten)]
    header: Header,
    #[serde(flatten)]
    backup: Backup,
    /// A backup from the page has the page's preferences instead.
    terminal: Option<Preferences>,
}

pub fn export(context: &Context, path: &Path) -> Result {
    let held = context.store.holdings();
    let file = File {
        header: Header::current(),
        backup: held.backup,
        terminal: Some(context.store.preferences()),
    };
    let text = json!(file).to_string() + "\n";
    backup::check_size(text.len())?;
    held.left_out.iter().map(worded).for_each(note);
    if is_standard_input(path) {
        return Ok(io::stdout().write_all(text.as_bytes())?);
    }
    write(path, &text)?;
    if context.json {
        return print_counts(&file.backup);
    }
    context.console.tell(&file.backup.exported())
}

/// An older backup is replaced in one step. Any other file is more likely named by a slip.
fn write(path: &Path, text: &str) -> Result {
    let is_backup =
        || read_file(path, backup::MAX_BYTES).is_ok_and(|bytes| check_header(&bytes).is_ok());
    if fs::metadata(path).is_ok_and(|old| old.len() > 0) && !is_backup() {
        let path = path.display().to_string();
        return Err(Failure::usage(message!("store-not-a-backup", path = path)));
    }
    let write = || -> io::Result<()> {
        // A pipe or a device cannot be replaced.
        if path.exists() && !path.is_file() {
            return fs::write(path, text);
        }
        let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let mut file = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(&path))?;
        file.write_all(text.as_bytes())?;
        file.persist(&path)?;
        Ok(())
    };
    Ok(write().map_err(|error| unreadable(path, error.kind().to_string()))?)
}

pub fn import(context: &Context, path: &Path) -> Result {
    let bytes = read_file(path, backup::MAX_BYTES)?;
    // A Windows shell saves `export -` as UTF-16 with a mark, which this follows.
    let (text, _, is_garbled) = encoding_rs::UTF_8.decode(&bytes);
    check_header(text.as_bytes())?;
    let file = serde_json::from_str::<File>(&text)
        .ok()
        .filter(|_| !is_garbled);
    let file = file.ok_or_else(backup::damaged)?;
    let store = &context.store;
    let held = store.holdings();
    let news = file.backup.beyond(&held.backup)?;
    store
        .take_in(&news, &held)
        .map_err(|error| Failure::usage(store.import_failure(&error)))?;
    let preferences = file
        .terminal
        .filter(|theirs| *theirs != store.preferences());
    preferences.iter().for_each(|theirs| store.remember(theirs));
    if context.json {
        return print_counts(&news.added);
    }
    let changed = preferences.map(|_| message!("backup-preferences"));
    context.console.tell(&news.said.then(changed))?;
    news.added
        .lists
        .iter()
        .try_for_each(|list| tell_where(context, list))
}

fn check_header(bytes: &[u8]) -> Result {
    Ok(Header::check(serde_json::from_slice(bytes).ok())?)
}

fn tell_where(context: &Context, list: &ListCopy) -> Result {
    let path = context.store.path_of_list(&list.name, &list.id)?;
    let mut options = format!("--dict \"{}\"", path.display());
    if !list.language.is_empty() {
        options += &format!(" --lang {}", list.language);
    }
    if list.keeps_accents {
        options += " --keep-accents";
    }
    context.console.tell(&message!(
        "store-list-kept",
        name = list.name.as_str(),
        options = options
    ))
}

fn print_counts(backup: &Backup) -> Result {
    print_json(&json!({
        "finished": backup.finished.len(),
        "games": backup.games.len(),
        "lists": backup.lists.len(),
    }))
}
