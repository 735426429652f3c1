//! The data files that the page has supplied, and the lists and solvers made from them.

use std::sync::Arc;

use lexlock_core::hangman::Solver;
use lexlock_core::{LetterRules, Lexicon, LexiconBuilder};
use lexlock_data::{Definition, Vocabulary, files};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::Failure;

/// The chance that the word is outside the list, where the player says that it may be.
const MAY_BE_UNLISTED: f64 = 0.1;

/// A word list: the built-in one of a language, unless it names one of the player's.
#[derive(Clone, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct List {
    language: String,
    keeps_accents: bool,
    #[tsify(optional)]
    own: Option<OwnList>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct OwnList {
    id: String,
    is_dictionary: bool,
}

impl List {
    pub(crate) fn built_in(rules: LetterRules) -> Self {
        Self {
            language: rules.language().into(),
            keeps_accents: rules.keeps_accents(),
            own: None,
        }
    }

    pub(crate) fn rules(&self) -> Result<LetterRules, Failure> {
        Ok(rules_of(&self.language)?.with_accents_kept(self.keeps_accents))
    }
}

pub fn rules_of(language: &str) -> Result<LetterRules, Failure> {
    Ok(if language.is_empty() {
        LetterRules::default()
    } else {
        LetterRules::for_language(language)?
    })
}

/// Which words a solver expects.
#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    Dealt,
    Listed,
    Any,
}

#[derive(Default)]
pub struct Library {
    files: Vec<(String, String)>,
    /// Each with the number of built-in tables that it is made of.
    lexicons: Vec<((List, usize), Arc<Lexicon>)>,
    solvers: Vec<((List, Scope), Arc<Solver>)>,
}

fn find<K: PartialEq, V: Clone>(cache: &[(K, V)], key: &K) -> Option<V> {
    cache
        .iter()
        .find(|(held, _)| held == key)
        .map(|(_, value)| value.clone())
}

impl Library {
    pub fn supply(&mut self, file: String, text: String) {
        self.files.retain(|(name, _)| *name != file);
        self.files.push((file, text));
    }

    fn file(&self, file: &str) -> Result<&str, Failure> {
        let found = self.files.iter().find(|(name, _)| name == file);
        found
            .map(|(_, text)| text.as_str())
            .ok_or_else(|| Failure::Needs(file.into()))
    }

    pub fn for_dealing(&mut self, list: &List) -> Result<Arc<Lexicon>, Failure> {
        self.lexicon(list, Vocabulary::Common)
    }

    pub fn solver(&mut self, list: &List, scope: Scope) -> Result<Arc<Solver>, Failure> {
        let key = (list.clone(), scope);
        if let Some(solver) = find(&self.solvers, &key) {
            return Ok(solver);
        }
        let unknown = if scope == Scope::Any {
            MAY_BE_UNLISTED
        } else {
            0.0
        };
        let vocabulary = if scope == Scope::Dealt {
            Vocabulary::Common
        } else {
            Vocabulary::All
        };
        let solver = Arc::new(Solver::new(self.lexicon(list, vocabulary)?).with_unknown(unknown));
        self.solvers.push((key, solver.clone()));
        Ok(solver)
    }

    fn lexicon(&mut self, list: &List, vocabulary: Vocabulary) -> Result<Arc<Lexicon>, Failure> {
        let tables = if list.own.is_none() {
            files::tables(list.rules()?, vocabulary)
        } else {
            &[]
        };
        let key = (list.clone(), tables.len());
        if let Some(lexicon) = find(&self.lexicons, &key) {
            return Ok(lexicon);
        }
        let lexicon = Arc::new(match &list.own {
            Some(own) => self.own_lexicon(own, list.rules()?)?,
            None => {
                let tables = tables
                    .iter()
                    .map(|name| self.file(&format!("lists/{name}")));
                Lexicon::from_tables(&tables.collect::<Result<Vec<_>, _>>()?, list.rules()?)?
            }
        });
        self.lexicons.push((key, lexicon.clone()));
        Ok(lexicon)
    }

    /// The list reader wrote the file: a word a line, and after a tab its hint.
    fn own_lexicon(&self, own: &OwnList, rules: LetterRules) -> Result<Lexicon, Failure> {
        // They are asked for as one file, so that the page downloads them side by side.
        let blocklists = format!("blocked/{}", files::blocklists(rules).join("+"));
        let blocked = if own.is_dictionary {
            self.file(&blocklists)?
        } else {
            ""
        };
        let mut builder = LexiconBuilder::new(rules);
        for line in self.file(&format!("own/{}", own.id))?.lines() {
            let (word, hint) = line
                .split_once('\t')
                .map_or((line, None), |(word, hint)| (word, Some(hint)));
            builder.add(word, hint)?;
        }
        let mut lexicon = builder.finish();
        let mut blocked: Vec<_> = blocked.lines().collect();
        blocked.sort_unstable();
        lexicon.withhold(|word| blocked.binary_search(&word.to_lowercase().as_str()).is_ok());
        Ok(lexicon)
    }

    /// The definition of a word in lower case, if it is English.
    pub fn define(&self, word: &str, rules: LetterRules) -> Result<Option<Definition>, Failure> {
        files::define(word, |word| match word.chars().next() {
            Some(initial @ 'a'..='z') if files::is_english(rules) => {
                self.file(&format!("definitions/{initial}"))
            }
            _ => Ok(""),
        })
    }
}
