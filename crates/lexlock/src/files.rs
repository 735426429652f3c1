//! Reading the player's files.

use std::borrow::Cow;
use std::ffi::OsString;
use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::str::FromStr;

use lexlock_core::LetterRules;
use lexlock_core::hangman::Join;
use lexlock_data::Blocklist;
use lexlock_import::{Import, Options, limits};
use lexlock_play::{BuiltIn, Files, List, OwnList, OwnWords, Problem, Result, Value, message};
use serde::{Deserialize, Serialize};

const SYSTEM_FOLDERS: [&str; 5] = [
    "/usr/share/dict",
    "/usr/share/hunspell",
    "/usr/share/myspell",
    "/usr/local/share/dict",
    "/Library/Spelling",
];

/// What the player said about how to read a list. Saved games keep these fields.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Reading {
    pub encoding: Option<String>,
    pub format: Option<String>,
    pub column: Option<String>,
    pub hint_column: Option<String>,
    pub header: Option<String>,
}

/// A player's list. As JSON it is the list's id, so that a list can be read from its id alone.
#[derive(Serialize, Deserialize)]
pub struct ListFile {
    /// Not a `PathBuf`, which has to be UTF-8 to become JSON.
    path: OsString,
    pub reading: Reading,
}

impl From<ListFile> for OwnList {
    fn from(file: ListFile) -> Self {
        let name = file
            .path()
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .into();
        Self {
            id: serde_json::to_string(&file).expect("it is plain data"),
            name,
            is_dictionary: false,
        }
    }
}

impl ListFile {
    pub fn new(path: PathBuf, reading: Reading) -> Self {
        Self {
            path: path.into(),
            reading,
        }
    }

    /// `None` for a built-in list.
    pub fn of(list: &List) -> Option<Self> {
        list.own.as_ref().map(Self::named)
    }

    fn named(list: &OwnList) -> Self {
        serde_json::from_str(&list.id).expect("this program made the id")
    }

    pub fn path(&self) -> &Path {
        Path::new(&self.path)
    }

    pub fn import(&self, rules: LetterRules) -> Result<Import> {
        let options = self.options(rules)?;
        let bytes = read_file(self.path(), limits::MAX_FILE_BYTES)?;
        lexlock_import::read(&bytes, &options)
            .map_err(|error| unreadable(self.path(), error.to_string()))
    }

    pub fn sample(
        &self,
        rules: LetterRules,
        count: usize,
        length: Option<usize>,
        seed: u64,
    ) -> Result<Import> {
        let options = self.options(rules)?;
        let blocklist = Blocklist::new(rules);
        lexlock_import::sample(open(self.path())?, count, length, seed, &options, |word| {
            blocklist.contains(word)
        })
        .map_err(|error| unreadable(self.path(), error.to_string()))
    }

    fn options(&self, rules: LetterRules) -> Result<Options> {
        let path = self.path();
        let reading = &self.reading;
        let is_system = fs::canonicalize(path)
            .is_ok_and(|real| SYSTEM_FOLDERS.iter().any(|folder| real.starts_with(folder)));
        let mut options = Options::new()
            .file_name(&path.to_string_lossy())
            .system_dictionary(is_system);
        options = if rules.language().is_empty() {
            options.fallback_rules(rules)
        } else {
            options.rules(rules)
        };
        options = set(options, "--format", &reading.format, Options::format)?;
        options = set(options, "--column", &reading.column, Options::column)?;
        options = set(
            options,
            "--hint-column",
            &reading.hint_column,
            Options::hint_column,
        )?;
        options = set(options, "--header", &reading.header, Options::header)?;
        if let Some(label) = &reading.encoding {
            options = options.encoding(label);
        }
        if let Some(affixes) = affixes_beside(path) {
            options = options.affixes(read_file(&affixes, limits::MAX_AFFIX_BYTES)?);
        }
        Ok(options)
    }
}

/// The data inside the binary, and the player's lists on disk.
pub struct Disk;

impl Files for Disk {
    fn table(&self, name: &str) -> Result<Cow<'_, str>> {
        BuiltIn.table(name)
    }

    fn definitions(&self, word: &str) -> Result<Cow<'_, str>> {
        BuiltIn.definitions(word)
    }

    fn blocklist(&self, rules: LetterRules) -> Result<Blocklist> {
        BuiltIn.blocklist(rules)
    }

    fn own_words(&self, list: &OwnList, rules: LetterRules) -> Result<OwnWords> {
        let Import {
            lexicon, report, ..
        } = ListFile::named(list).import(rules)?;
        Ok(OwnWords {
            lexicon,
            is_dictionary: report.is_dictionary(),
        })
    }

    /// Not rayon's join: a worker that waits there may take up a game that waits for this training.
    fn join(&self) -> Option<Join> {
        Some(|first, second| {
            std::thread::scope(|scope| {
                // Where no thread can be had, the solver does the job itself afterwards.
                _ = std::thread::Builder::new().spawn_scoped(scope, first);
                second();
            })
        })
    }
}

fn set<T: FromStr<Err: Display>>(
    options: Options,
    flag: &str,
    value: &Option<String>,
    apply: impl FnOnce(Options, T) -> Options,
) -> Result<Options> {
    let Some(value) = value else {
        return Ok(options);
    };
    let wrong = |error: T::Err| {
        Problem::invalid(message!(
            "named-problem",
            name = flag,
            cause = error.to_string()
        ))
    };
    Ok(apply(options, value.parse().map_err(wrong)?))
}

fn affixes_beside(path: &Path) -> Option<PathBuf> {
    path.extension()
        .filter(|extension| extension.eq_ignore_ascii_case("dic"))?;
    ["aff", "AFF"]
        .map(|extension| path.with_extension(extension))
        .into_iter()
        .find(|path| path.is_file())
}

pub fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

pub fn unreadable(path: &Path, cause: impl Into<Value>) -> Problem {
    let name: Value = if is_standard_input(path) {
        message!("standard-input").into()
    } else {
        path.display().to_string().into()
    };
    Problem::invalid(message!("named-problem", name = name, cause = cause))
}

fn open(path: &Path) -> Result<Box<dyn Read>> {
    if is_standard_input(path) {
        return Ok(Box::new(io::stdin().lock()));
    } else if path.is_dir() {
        return Err(unreadable(path, message!("file-is-folder")));
    }
    Ok(Box::new(
        File::open(path).map_err(|error| unreadable(path, error.to_string()))?,
    ))
}

/// A whole file or standard input, refused as soon as it is known to pass a limit.
pub fn read_file(path: &Path, limit: usize) -> Result<Vec<u8>> {
    let too_large = || unreadable(path, message!("file-too-large", megabytes = limit >> 20));
    let reader = open(path)?;
    let size = fs::metadata(path).map_or(0, |metadata| metadata.len());
    if size > limit as u64 {
        return Err(too_large());
    }
    let mut bytes = Vec::with_capacity(size as usize);
    reader
        .take(limit as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(|error| unreadable(path, error.to_string()))?;
    if bytes.len() > limit {
        Err(too_large())
    } else {
        Ok(bytes)
    }
}
