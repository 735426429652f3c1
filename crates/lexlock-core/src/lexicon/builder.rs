//! Filling a lexicon, from a user's words or from a built-in table.

use std::hash::Hasher;

use hashbrown::HashTable;
use rustc_hash::{FxHashMap, FxHasher};

use super::{Facts, Lexicon, Role};
use crate::text::{excerpt, printable};
use crate::word::is_simple_letter;
use crate::{LetterRules, Word, WordError};

/// Why a word or a table was not taken into a list.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ListError {
    /// The text is not a word.
    #[error(transparent)]
    Word(#[from] WordError),
    /// The list already has it, perhaps in another case.
    #[error("it is already in the list")]
    Duplicate,
    /// The list has reached 4 GB of text.
    #[error("the list is full")]
    Full,
    /// A table has a section line that is not `@WEIGHT ROLE`.
    #[error("'{0}' is not a section line")]
    Section(String),
}

/// Collects words into a [`Lexicon`], and says which it refuses.
#[derive(Debug)]
pub struct LexiconBuilder {
    lexicon: Lexicon,
    /// Each word's hash beside its index, so that growing a table reads no text.
    ///
    /// Words that start alike share a table. Large lists are sorted, so the table in use stays in
    /// the processor's cache, where one table of millions would miss it on every word.
    seen: FxHashMap<u16, HashTable<(u32, u32)>>,
}

/// Where a word is filed, whatever its case.
#[derive(Clone, Copy)]
struct Key {
    table: u16,
    hash: u32,
}

impl LexiconBuilder {
    /// Hints are cut to this many characters.
    const MAX_HINT: usize = 300;

    /// Starts an empty list.
    pub fn new(rules: LetterRules) -> Self {
        Self {
            lexicon: Lexicon {
                rules,
                ..Lexicon::default()
            },
            seen: FxHashMap::default(),
        }
    }

    /// Adds a word, with a hint that is made [`printable`] and cut to 300 characters.
    ///
    /// Words that differ only in case are one word. Words that differ in an accent are two.
    pub fn add(&mut self, text: &str, hint: Option<&str>) -> Result<(), ListError> {
        let mut facts = self.lexicon.append(text)?;
        let text = facts.text(&self.lexicon.text);
        let key = self.key(text);
        let earlier = self.find(text, key);
        if let Some(id) = earlier {
            self.lexicon.text.truncate(facts.start as usize);
            facts = self.lexicon.facts[id as usize];
        } else {
            let id = self.lexicon.facts.len() as u32;
            let table = self.seen.entry(key.table).or_default();
            table.insert_unique(spread(key.hash), (key.hash, id), |&(hash, _)| spread(hash));
            self.lexicon.facts.push(facts);
        }
        if let Some(hint) = hint.map(short_hint).filter(|hint| !hint.is_empty()) {
            self.lexicon.hints.entry(facts.start).or_insert(hint.into());
        }
        earlier.map_or(Ok(()), |_| Err(ListError::Duplicate))
    }

    /// Whether a tidy word has been added, in any case.
    pub fn contains(&self, text: &str) -> bool {
        self.find(text, self.key(text)).is_some()
    }

    /// The finished list.
    pub fn finish(self) -> Lexicon {
        self.lexicon
    }

    fn caseless<'a>(&'a self, text: &'a str) -> impl Iterator<Item = char> + 'a {
        text.chars()
            .map(|c| match self.lexicon.rules.lower_char(c) {
                'ς' => 'σ',
                lower => lower,
            })
    }

    fn key(&self, text: &str) -> Key {
        const SHARED_LETTERS: usize = 4;
        let mut letters = self.caseless(text);
        let mut hasher = FxHasher::default();
        letters
            .by_ref()
            .take(SHARED_LETTERS)
            .for_each(|c| hasher.write_u32(c.into()));
        let table = hasher.finish() as u16;
        letters.for_each(|c| hasher.write_u32(c.into()));
        Key {
            table,
            hash: hasher.finish() as u32,
        }
    }

    fn find(&self, text: &str, Key { table, hash }: Key) -> Option<u32> {
        let same = |&(other_hash, id): &(u32, u32)| {
            other_hash == hash
                && self
                    .caseless(self.lexicon.entry(id).text())
                    .eq(self.caseless(text))
        };
        self.seen
            .get(&table)?
            .find(spread(hash), same)
            .map(|&(_, id)| id)
    }
}

/// A hint as lists and puzzles keep it.
pub(crate) fn short_hint(hint: &str) -> String {
    printable(
        &printable(hint)
            .chars()
            .take(LexiconBuilder::MAX_HINT)
            .collect::<String>(),
    )
}

/// The table reads both ends of a 64-bit hash.
fn spread(hash: u32) -> u64 {
    u64::from(hash).wrapping_mul(0x9E37_79B9_7F4A_7C15)
}

impl Lexicon {
    /// Reads built-in tables, which are trusted to hold each word once.
    ///
    /// A line `@WEIGHT ROLE` opens a section, where the role is `base`, `inflected` or `withheld`.
    /// Every other line is a word, and after a tab its reading.
    pub fn from_tables(tables: &[&str], rules: LetterRules) -> Result<Self, ListError> {
        let mut lexicon = Self {
            rules,
            curated: true,
            ..Self::default()
        };
        lexicon
            .text
            .reserve(tables.iter().map(|table| table.len()).sum());
        let mut weight = 1;
        let mut role = Role::Base;
        for line in tables.iter().flat_map(|table| short_lines(table)) {
            if let Some(section) = line.strip_prefix('@') {
                let terms =
                    read_section(section).ok_or_else(|| ListError::Section(excerpt(line)))?;
                weight = terms.0;
                role = terms.1;
                continue;
            }
            let (text, reading) =
                line.split_at(line.bytes().position(|b| b == b'\t').unwrap_or(line.len()));
            let facts = Facts {
                weight,
                role,
                ..lexicon.append(text)?
            };
            if !reading.is_empty() {
                lexicon
                    .readings
                    .insert(facts.start, Word::new(reading, rules)?.as_str().into());
            }
            lexicon.facts.push(facts);
        }
        Ok(lexicon)
    }

    /// Checks a word and stores its text. The caller keeps the facts, or takes the text back.
    fn append(&mut self, text: &str) -> Result<Facts, ListError> {
        let start = u32::try_from(self.text.len()).map_err(|_| ListError::Full)?;
        // Nearly every word takes one of the first two paths, which allocate nothing.
        let fits = (1..=Word::MAX_LENGTH).contains(&text.len());
        let (letters, all_letters) = if fits
            && text
                .bytes()
                .fold(true, |all, byte| all & byte.is_ascii_alphabetic())
        {
            self.text.push_str(text);
            (text.len(), true)
        } else if fits && text.chars().all(is_simple_letter) {
            self.text.push_str(text);
            (text.chars().count(), true)
        } else {
            let word = Word::new(text, self.rules)?;
            self.text.push_str(word.as_str());
            (word.letters().count(), word.is_all_letters())
        };
        let bytes = (self.text.len() - start as usize) as u16;
        Ok(Facts {
            start,
            bytes,
            weight: 1,
            letters: letters as u8,
            all_letters,
            role: Role::Base,
        })
    }
}

/// Like `str::lines`, whose search is built for long lines and slows the start.
fn short_lines(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let end = text
            .bytes()
            .position(|byte| byte == b'\n')
            .or((!text.is_empty()).then_some(text.len()))?;
        let line = &text[..end];
        text = text.get(end + 1..).unwrap_or_default();
        Some(line.strip_suffix('\r').unwrap_or(line))
    })
}

fn read_section(section: &str) -> Option<(u16, Role)> {
    let (weight, role) = section.split_once(' ')?;
    let role = match role {
        "base" => Role::Base,
        "inflected" => Role::Inflected,
        "withheld" => Role::Withheld,
        _ => return None,
    };
    Some((
        weight
            .parse()
            .ok()
            .filter(|weight| (1..=1000).contains(weight))?,
        role,
    ))
}
