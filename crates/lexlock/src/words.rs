//! Turning the list options into a word list, when one is first needed.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::sync::{Arc, OnceLock};

use lexlock_core::hangman::Solver;
use lexlock_core::{LetterRules, Lexicon};
use lexlock_data::{Blocklist, Vocabulary};
use lexlock_import::{Import, Options, limits};

use crate::args::{ListArgs, VocabularyArg};
use crate::failure::{Failure, Result};

pub struct Words {
    pub args: ListArgs,
    pub rules: LetterRules,
    /// The user's list or the common words, and then all the words.
    loaded: [OnceLock<Arc<Lexicon>>; 2],
}

impl Words {
    pub fn new(args: ListArgs) -> Result<Self> {
        let rules = args
            .lang
            .as_deref()
            .map(LetterRules::for_language)
            .transpose()?
            .unwrap_or_default();
        Ok(Self {
            rules: rules.with_accents_kept(args.keep_accents),
            args,
            loaded: Default::default(),
        })
    }

    pub fn built_in(rules: LetterRules) -> Self {
        let lang = Some(rules.language().to_string()).filter(|language| !language.is_empty());
        let args = ListArgs {
            lang,
            keep_accents: rules.keeps_accents(),
            ..ListArgs::default()
        };
        Self {
            args,
            rules,
            loaded: Default::default(),
        }
    }

    pub fn for_dealing(&self) -> Result<&Arc<Lexicon>> {
        self.lexicon(VocabularyArg::Common)
    }

    pub fn for_solving(&self) -> Result<&Arc<Lexicon>> {
        self.lexicon(VocabularyArg::All)
    }

    /// Refuses `--dict -` for a command that reads its own standard input.
    pub fn leave_input_free(&self) -> Result {
        match self.args.dict.as_deref().is_some_and(is_standard_input) {
            true => Err(Failure::usage(
                "--dict - cannot be used here, since standard input is needed; give a file",
            )),
            false => Ok(()),
        }
    }

    fn lexicon(&self, usual: VocabularyArg) -> Result<&Arc<Lexicon>> {
        let all =
            self.args.dict.is_none() && self.args.vocabulary.unwrap_or(usual) == VocabularyArg::All;
        let slot = &self.loaded[usize::from(all)];
        if let Some(lexicon) = slot.get() {
            return Ok(lexicon);
        }
        let lexicon = match &self.args.dict {
            Some(path) => self.import(path)?.lexicon,
            None => lexlock_data::lexicon(
                self.rules,
                if all {
                    Vocabulary::All
                } else {
                    Vocabulary::Common
                },
            )
            .ok_or_else(|| {
                let (language, built_in) =
                    (self.rules.language(), lexlock_data::LANGUAGES.join(", "));
                Failure::Usage(format!(
                    "no list is built in for '{language}' (only {built_in}); give one with --dict"
                ))
            })?,
        };
        Ok(slot.get_or_init(|| Arc::new(lexicon)))
    }

    /// Reads a user's list. In a dictionary, whose words nobody chose, offensive ones are withheld.
    pub fn import(&self, path: &Path) -> Result<Import> {
        let options = self.options(path)?;
        let bytes = read_file(path, limits::MAX_FILE_BYTES)?;
        let mut import =
            lexlock_import::read(&bytes, &options).map_err(|error| unreadable(path, error))?;
        if import.report.is_dictionary() {
            let blocklist = Blocklist::new(import.lexicon.rules());
            import.lexicon.withhold(|word| blocklist.contains(word));
        }
        Ok(import)
    }

    pub fn sample(
        &self,
        path: &Path,
        count: usize,
        length: Option<usize>,
        seed: u64,
    ) -> Result<Import> {
        let (options, blocklist) = (self.options(path)?, Blocklist::new(self.rules));
        lexlock_import::sample(open(path)?, count, length, seed, &options, |word| {
            blocklist.contains(word)
        })
        .map_err(|error| unreadable(path, error))
    }

    fn options(&self, path: &Path) -> Result<Options> {
        let args = &self.args;
        let is_system = fs::canonicalize(path)
            .is_ok_and(|real| SYSTEM_FOLDERS.iter().any(|f| real.starts_with(f)));
        let mut options = Options::new()
            .file_name(&path.to_string_lossy())
            .system_dictionary(is_system);
        options = if args.lang.is_some() {
            options.rules(self.rules)
        } else {
            options.fallback_rules(self.rules)
        };
        options = set(options, "--format", &args.format, Options::format)?;
        options = set(options, "--column", &args.column, Options::column)?;
        options = set(
            options,
            "--hint-column",
            &args.hint_column,
            Options::hint_column,
        )?;
        options = set(options, "--header", &args.header, Options::header)?;
        options = set(
            options,
            "--encoding",
            &args.encoding,
            |options, label: String| options.encoding(&label),
        )?;
        if let Some(affixes) = affixes_beside(path) {
            options = options.affixes(read_file(&affixes, limits::MAX_AFFIX_BYTES)?);
        }
        Ok(options)
    }
}

/// A Hangman solver that trains its spelling model on two threads.
pub fn solver(lexicon: &Arc<Lexicon>) -> Solver {
    // Not rayon's join: a worker that waits there may take up a game that waits for this training.
    Solver::new(lexicon.clone()).with_join(|first, second| {
        std::thread::scope(|scope| {
            // Where no thread can be had, the solver does the job itself afterwards.
            _ = std::thread::Builder::new().spawn_scoped(scope, first);
            second();
        })
    })
}

const SYSTEM_FOLDERS: [&str; 5] = [
    "/usr/share/dict",
    "/usr/share/hunspell",
    "/usr/share/myspell",
    "/usr/local/share/dict",
    "/Library/Spelling",
];

fn set<T: FromStr<Err: std::fmt::Display>>(
    options: Options,
    flag: &str,
    value: &Option<String>,
    apply: impl FnOnce(Options, T) -> Options,
) -> Result<Options> {
    let Some(value) = value else {
        return Ok(options);
    };
    Ok(apply(
        options,
        value
            .parse()
            .map_err(|error| Failure::Usage(format!("{flag}: {error}")))?,
    ))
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

pub fn unreadable(path: &Path, cause: impl std::fmt::Display) -> Failure {
    let name = if is_standard_input(path) {
        "standard input".into()
    } else {
        path.to_string_lossy()
    };
    Failure::Usage(format!("{name}: {cause}"))
}

fn open(path: &Path) -> Result<Box<dyn Read>> {
    if is_standard_input(path) {
        return Ok(Box::new(io::stdin().lock()));
    } else if path.is_dir() {
        return Err(unreadable(path, "it is a folder (a directory), not a file"));
    }
    Ok(Box::new(
        File::open(path).map_err(|error| unreadable(path, error))?,
    ))
}

/// A whole file or standard input, refused as soon as it is known to pass a limit.
pub fn read_file(path: &Path, limit: usize) -> Result<Vec<u8>> {
    let too_large = || {
        unreadable(
            path,
            format!("it is larger than the limit of {} MB", limit >> 20),
        )
    };
    let reader = open(path)?;
    let size = fs::metadata(path).map_or(0, |metadata| metadata.len());
    if size > limit as u64 {
        return Err(too_large());
    }
    let mut bytes = Vec::with_capacity(size as usize);
    reader
        .take(limit as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(|error| unreadable(path, error))?;
    if bytes.len() > limit {
        Err(too_large())
    } else {
        Ok(bytes)
    }
}
