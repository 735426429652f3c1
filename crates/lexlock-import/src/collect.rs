//! Checking entries into a lexicon, and counting those that are left out.

use std::collections::HashSet;

use indexmap::IndexMap;
use lexlock_core::text::{excerpt, printable};
use lexlock_core::{LetterRules, Lexicon, LexiconBuilder, ListError, Word, WordError};

use crate::cell::{is_han, is_possessive};
use crate::draw::Draw;
use crate::import::{Import, LabelsByWord};
use crate::{Options, Problem, Reason, Report};

/// From this many entries on, nobody has looked at each word.
const DICTIONARY_ENTRIES: u64 = 2000;
/// A draw checks its words in lexicons of this size, so that it takes just what a full read takes.
const BATCH: u64 = 1024;
/// Further categories are dropped, so that a draw's memory stays bounded.
const MOST_CATEGORIES: usize = 10_000;
const LONGEST_CATEGORY: usize = 80;

/// An entry before it is checked. Whatever it lacks is empty.
#[derive(Clone, Copy, Default)]
pub(crate) struct Found<'a> {
    pub line: u64,
    pub word: &'a str,
    pub hint: &'a str,
    pub category: &'a str,
    pub reading: &'a str,
    pub is_vulgar: bool,
}

impl<'a> Found<'a> {
    pub fn new(line: u64, word: &'a str) -> Self {
        Self {
            line,
            word,
            ..Self::default()
        }
    }
}

pub(crate) struct Collector<'a> {
    rules: LetterRules,
    builder: LexiconBuilder,
    labels: LabelsByWord,
    vulgar: HashSet<String>,
    /// Their names as first written, by those in lower case.
    categories: IndexMap<String, String>,
    only_category: Option<String>,
    draw: Option<Draw<'a>>,
    has_hints: bool,
    taken: u64,
    /// While entries come, "dictionary" means a spelling dictionary.
    pub report: Report,
}

impl<'a> Collector<'a> {
    pub fn new(options: &Options, draw: Option<Draw<'a>>) -> Self {
        let rules = options.rules;
        let only = options.category.as_deref().map(printable);
        Self {
            rules,
            builder: LexiconBuilder::new(rules),
            labels: LabelsByWord::new(),
            vulgar: HashSet::new(),
            categories: IndexMap::new(),
            only_category: only.map(|name| name.to_lowercase()),
            draw,
            has_hints: false,
            taken: 0,
            report: Report::default(),
        }
    }

    /// For a file that names its language, before its first entry.
    pub fn set_rules(&mut self, rules: LetterRules) {
        self.rules = rules;
        self.builder = LexiconBuilder::new(rules);
    }

    pub fn add(&mut self, found: Found) {
        let Found { line, word, .. } = found;
        let category = self.category(found.category);
        if let Some(only) = &self.only_category
            && category.is_none_or(|at| self.categories.get_index_of(only) != Some(at))
        {
            return;
        }
        // In Dutch, `auto's` is a plural.
        if self.report.dictionary && is_possessive(word) && self.rules.language() != "nl" {
            return self.report.skip(Reason::Possessive, line, word);
        }
        let hint = Some(found.hint).filter(|hint| !hint.is_empty());
        match self.builder.add(word, hint) {
            Ok(()) => {}
            // A draw forgets most words, so it cannot count repeats.
            Err(ListError::Duplicate) if self.draw.is_some() => {}
            Err(ListError::Duplicate) => self.report.skip(Reason::Duplicate, line, word),
            Err(error) => return self.report.skip(reason(&error), line, word),
        }
        if category.is_some() || !found.reading.is_empty() || found.is_vulgar {
            self.label(found, category);
        }
        self.has_hints |= hint.is_some();
        self.taken += 1;
        if self.draw.is_some() && self.taken.is_multiple_of(BATCH) {
            self.end_batch();
            self.labels.clear();
        }
    }

    fn category(&mut self, name: &str) -> Option<usize> {
        if name.is_empty() {
            return None;
        }
        let name: String = printable(name).chars().take(LONGEST_CATEGORY).collect();
        let key = name.to_lowercase();
        let has_room = self.categories.len() < MOST_CATEGORIES && !name.is_empty();
        let known = self.categories.get_index_of(&key);
        known.or_else(|| has_room.then(|| self.categories.insert_full(key, name).0))
    }

    fn label(&mut self, found: Found, category: Option<usize>) {
        let Ok(word) = Word::new(found.word, self.rules) else {
            return;
        };
        if found.is_vulgar {
            self.vulgar.insert(word.as_str().into());
            return;
        }
        let labels = self.labels.entry(word.lower()).or_default();
        let new = category.filter(|at| !labels.categories.contains(at));
        labels.categories.extend(new);
        // Kana and the like are no pinyin.
        let is_latin = found
            .reading
            .contains(|c: char| c.is_alphabetic() && c < 'ɐ');
        if labels.reading.is_none() && found.word.contains(is_han) && is_latin {
            let reading = Word::new(found.reading, self.rules).ok();
            labels.reading = reading.map(|reading| reading.as_str().into());
        }
    }

    /// The words since the last batch, which are also offered to a draw.
    fn end_batch(&mut self) -> Lexicon {
        let builder = std::mem::replace(&mut self.builder, LexiconBuilder::new(self.rules));
        let mut lexicon = builder.finish();
        if !self.vulgar.is_empty() {
            lexicon.withhold(|word| self.vulgar.contains(word));
        }
        if let Some(draw) = &mut self.draw {
            draw.offer(&lexicon, &self.labels);
        }
        lexicon
    }

    pub fn finish(mut self) -> Result<Import, Problem> {
        if self.taken == 0 {
            return Err(self.why_empty());
        }
        self.report.dictionary |= self.taken >= DICTIONARY_ENTRIES;
        let mut lexicon = self.end_batch();
        if let Some(draw) = self.draw.take() {
            self.labels.clear();
            for drawn in draw.finish(self.report.dictionary) {
                _ = self.builder.add(&drawn.word, drawn.hint.as_deref());
                let key = self.rules.lower(&drawn.word);
                self.labels.extend(drawn.labels.map(|labels| (key, labels)));
            }
            lexicon = self.end_batch();
        }
        if self.has_hints {
            self.report.hints = lexicon.entries().filter_map(|entry| entry.hint()).count();
        }
        Ok(Import {
            lexicon,
            report: self.report,
            categories: self.categories.into_values().collect(),
            labels: self.labels,
        })
    }

    fn why_empty(&self) -> Problem {
        if let Some(only) = &self.only_category
            && !self.categories.contains_key(only)
        {
            let names = self.categories.values().take(30).cloned();
            return Problem::NoSuchCategory(excerpt(only), names.collect());
        }
        match self.report.skipped.iter().max_by_key(|one| one.count()) {
            Some(most) => Problem::AllSkipped(most.reason(), most.examples()[0].clone()),
            None => Problem::Empty,
        }
    }
}

fn reason(error: &ListError) -> Reason {
    match error {
        ListError::Word(WordError::NoLetters) => Reason::NoLetters,
        ListError::Word(WordError::Control) => Reason::ControlCharacters,
        ListError::Word(WordError::Garbled) => Reason::InvalidBytes,
        _ => Reason::TooLong,
    }
}
