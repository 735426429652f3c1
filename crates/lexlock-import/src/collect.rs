//! Checking entries into a lexicon, and counting those that are left out.

use std::collections::HashSet;

use lexlock_core::{Details, LetterRules, Lexicon, LexiconBuilder, ListError, WordError};

use crate::cell::is_possessive;
use crate::draw::Draw;
use crate::{ImportError, Options, Reason, Report, Result};

/// From this many entries on, nobody has looked at each word.
const DICTIONARY_ENTRIES: u64 = 2000;
/// A draw checks its words in lexicons of this size, so that it takes just what a full read takes.
const BATCH: u64 = 1024;

/// A list that was read.
#[derive(Debug)]
#[non_exhaustive]
pub struct Import {
    /// Its words, with their hints, categories and readings.
    pub lexicon: Lexicon,
    /// How it was read, and what was skipped.
    pub report: Report,
}

pub(crate) struct Collector<'a> {
    rules: LetterRules,
    has_language: bool,
    builder: LexiconBuilder,
    draw: Option<Draw<'a>>,
    /// The words that are known but never dealt.
    pub vulgar: HashSet<String>,
    /// While entries come, "dictionary" means a spelling dictionary.
    pub report: Report,
}

impl<'a> Collector<'a> {
    pub fn new(options: &Options, draw: Option<Draw<'a>>) -> Self {
        Self {
            rules: options.rules,
            has_language: options.rules_chosen,
            builder: LexiconBuilder::new(options.rules),
            draw,
            vulgar: HashSet::new(),
            report: Report::default(),
        }
    }

    /// For a file that shows its language before its first entry, unless one was chosen.
    pub fn set_language(&mut self, tag: &str) {
        let is_open = self.report.taken == 0 && !self.has_language;
        if is_open && let Ok(rules) = LetterRules::for_language(tag) {
            self.rules = rules.with_accents_kept(self.rules.keeps_accents());
            self.has_language = true;
            self.builder = LexiconBuilder::new(self.rules);
        }
    }

    pub fn add(&mut self, line: u64, word: &str, details: Details) {
        // In Dutch, `auto's` is a plural.
        if self.report.dictionary && is_possessive(word) && self.rules.language() != "nl" {
            return self.report.skip(Reason::Possessive, line, word);
        }
        let mut skip = |reason| self.report.skip(reason, line, word);
        match self.builder.add_with(word, details) {
            Ok(()) => {}
            // A draw forgets most words, so it cannot count repeats.
            Err(ListError::Duplicate) if self.draw.is_some() => {}
            Err(ListError::Duplicate) => skip(Reason::Duplicate),
            Err(ListError::Word(WordError::NoLetters)) => return skip(Reason::NoLetters),
            Err(ListError::Word(WordError::Control)) => return skip(Reason::ControlCharacters),
            Err(ListError::Word(WordError::Garbled)) => return skip(Reason::InvalidBytes),
            Err(_) => return skip(Reason::TooLong),
        }
        self.report.taken += 1;
        if self.draw.is_some() && self.report.taken.is_multiple_of(BATCH) {
            self.end_batch();
        }
    }

    /// The words since the last batch, which are also offered to a draw.
    fn end_batch(&mut self) -> Lexicon {
        let next = LexiconBuilder::new(self.rules);
        let mut lexicon = std::mem::replace(&mut self.builder, next).finish();
        if !self.vulgar.is_empty() {
            lexicon.withhold(|word| self.vulgar.contains(word));
        }
        self.draw.iter_mut().for_each(|draw| draw.offer(&lexicon));
        lexicon
    }

    pub fn finish(mut self, options: &Options) -> Result<Import> {
        match self.report.why_empty() {
            _ if self.report.taken > 0 => {}
            None => return Err(ImportError::Empty),
            Some(_) if options.keeps_report => {}
            Some(most) => {
                let cause = format!("{}, as in {}", most.reason().phrase(), most.examples()[0]);
                return Err(ImportError::AllSkipped(cause));
            }
        }
        self.report.dictionary |= self.report.taken >= DICTIONARY_ENTRIES;
        let mut lexicon = self.end_batch();
        if let Some(draw) = self.draw.take() {
            draw.finish(self.report.dictionary, &mut self.builder);
            lexicon = self.end_batch();
        }
        let mut report = self.report;
        report.hints = lexicon.entries().filter_map(|entry| entry.hint()).count();
        Ok(Import { lexicon, report })
    }
}
