//! Finished games: one line each, only ever appended.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

use lexlock_core::Outcome;
use lexlock_play::backup::{Played, number_of};
use lexlock_play::stats::Sums;
use lexlock_play::{Session, message};
use serde::{Deserialize, Serialize};

use super::{Store, Unusable, VERSION, id_text, parse, today};
use crate::open_game::OpenGame;

const FILE: &str = "history.jsonl";

#[derive(Serialize, Deserialize)]
struct Record {
    version: u32,
    id: String,
    date: String,
    daily: Option<String>,
    /// The language of a daily puzzle, unless it is English.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    language: String,
    /// For a daily puzzle of some other words than a language's: their list or category.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    words: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    own_list: bool,
    /// Whether it came from a backup, and so may be older than the lines before it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    imported: bool,
    outcome: Outcome,
}

impl From<Record> for Played {
    fn from(record: Record) -> Self {
        Self {
            id: record.id,
            date: record.date,
            daily: record.daily,
            language: record.language,
            words: record.words,
            is_own_list: record.own_list,
            outcome: record.outcome,
        }
    }
}

impl From<Played> for Record {
    fn from(game: Played) -> Self {
        Self {
            version: VERSION,
            id: id_text(number_of(&game.id)),
            date: game.date,
            daily: game.daily,
            language: game.language,
            words: game.words,
            own_list: game.is_own_list,
            imported: true,
            outcome: game.outcome,
        }
    }
}

/// The language and the words that tell a daily puzzle from others of its date.
fn daily_source(session: &Session) -> (String, String) {
    let list = session.list();
    let own = list.own.as_ref().map(|own| own.name.as_str());
    let words: Vec<_> = own.into_iter().chain(list.category.as_deref()).collect();
    match session.date() {
        Some(_) => (list.shared().language, words.join("/")),
        None => Default::default(),
    }
}

impl Store {
    pub(super) fn record(&self, game: &OpenGame, outcome: &Outcome) -> io::Result<()> {
        let daily = game.session.date().map(|date| date.to_string());
        let (language, words) = daily_source(&game.session);
        let written = Record {
            version: VERSION,
            id: id_text(game.id),
            date: today().to_string(),
            daily,
            language,
            words,
            own_list: game.session.is_from_own_list(),
            imported: false,
            outcome: outcome.clone(),
        };
        self.append(&[written])
    }

    pub(super) fn record_imported(&self, games: Vec<Played>) -> io::Result<()> {
        self.append(&games.into_iter().map(Record::from).collect::<Vec<_>>())
    }

    fn append(&self, records: &[Record]) -> io::Result<()> {
        let Some(last) = records.last() else {
            return Ok(());
        };
        fs::create_dir_all(self.path("")?)?;
        let mut file = File::options()
            .read(true)
            .append(true)
            .create(true)
            .open(self.path(FILE)?)?;
        // Where locks are not supported, a single appending write still keeps lines apart.
        _ = file.lock();
        let latest = tail(&mut file)?;
        // Two terminals can resume the same game, and only the first ending counts.
        if holds(&latest, &last.id) {
            return Ok(());
        }
        // A line that a full disk cut short must not take this one with it.
        let start = if latest.last().is_some_and(|&last| last != b'\n') {
            "\n"
        } else {
            ""
        };
        let mut lines = start.to_string();
        for record in records {
            lines += &(serde_json::to_string(record)? + "\n");
        }
        file.write_all(lines.as_bytes())
    }

    /// Whether a game is among the latest finished, as when a kill left its save behind.
    pub(super) fn was_just_recorded(&self, id: u64) -> bool {
        holds(&self.latest(), &id_text(id))
    }

    /// Whether a day's puzzle has ever been finished.
    pub(super) fn has_finished_daily(&self, session: &Session) -> bool {
        let Some(date) = session.date() else {
            return false;
        };
        let field = format!("\"daily\":\"{date}\"");
        let source = daily_source(session);
        let is_it = |line: &str| {
            parse(line.as_bytes()).is_ok_and(|game: Record| {
                game.outcome.game == session.kind() && (game.language, game.words) == source
            })
        };
        let history = self.path(FILE).and_then(fs::read).unwrap_or_default();
        let history = String::from_utf8_lossy(&history);
        history
            .lines()
            .filter(|line| line.contains(&field))
            .any(is_it)
    }

    fn latest(&self) -> Vec<u8> {
        self.path(FILE)
            .and_then(File::open)
            .and_then(|mut file| tail(&mut file))
            .unwrap_or_default()
    }

    pub fn stats(&self) -> Sums {
        let mut stats = Sums::new(self.bests());
        self.for_each_finished(|game| stats.add(game.into()));
        stats
    }

    /// The games that count, in the order that they ended.
    pub(super) fn for_each_finished(&self, mut take: impl FnMut(Played)) {
        let Some((bytes, path)) = self
            .path(FILE)
            .ok()
            .and_then(|path| Some((self.read(&path)?, path)))
        else {
            return;
        };
        let text =
            str::from_utf8(&bytes).map_or_else(|_| String::from_utf8_lossy(&bytes), Into::into);
        // Only imported games can be out of order, so without any a long history is not held.
        if !text.contains("\"imported\"") {
            return self.for_each_record(&text, &path, |record| take(record.into()));
        }
        let mut records = Vec::new();
        self.for_each_record(&text, &path, |record| records.push(record));
        let imports_end = records.iter().rposition(|record| record.imported);
        records[..imports_end.map_or(0, |last| last + 1)].sort_by(|a, b| a.date.cmp(&b.date));
        records.into_iter().map(Played::from).for_each(take);
    }

    fn for_each_record(&self, text: &str, path: &Path, mut take: impl FnMut(Record)) {
        let mut unusable = Vec::new();
        for (number, line) in (1_usize..)
            .zip(text.lines())
            .filter(|(_, line)| !line.trim().is_empty())
        {
            // Nearly every line is current, so it is read once; the rest get a second look.
            let current = serde_json::from_str(line)
                .ok()
                .filter(|record: &Record| record.version == VERSION);
            match current.map_or_else(|| parse(line.as_bytes()), Ok) {
                Ok(record) => take(record),
                Err(why) => unusable.push((why, number)),
            }
        }
        for why in [Unusable::Damaged, Unusable::Newer] {
            let mut lines = unusable.iter().filter(|&&(other, _)| other == why);
            if let Some(&(_, first)) = lines.next() {
                let what = message!(
                    "store-lines",
                    first = first,
                    more = lines.count(),
                    path = path.display().to_string()
                );
                self.warn_unusable(what.into(), why);
            }
        }
    }
}

fn holds(lines: &[u8], id: &str) -> bool {
    let is_game = |line: &str| {
        line.contains(id) && parse::<Record>(line.as_bytes()).is_ok_and(|game| game.id == id)
    };
    String::from_utf8_lossy(lines).lines().any(is_game)
}

/// The last few hundred games, which cost the same to read however long the history is.
fn tail(file: &mut File) -> io::Result<Vec<u8>> {
    const BYTES: u64 = 1 << 16;
    let mut tail = Vec::new();
    file.seek(SeekFrom::Start(
        file.metadata()?.len().saturating_sub(BYTES),
    ))?;
    file.take(BYTES).read_to_end(&mut tail)?;
    Ok(tail)
}
