//! Checking entries into a lexicon, and counting those that are left out.

use lexlock_core::{LetterRules, LexiconBuilder, ListError, WordError};

use crate::draw::Draw;
use crate::{Import, ImportError, Reason, Report};

/// From this many entries on, nobody has looked at each word.
const DICTIONARY_ENTRIES: u64 = 2000;
/// A draw checks its words in lexicons of this size, so that it takes just what a full read takes.
const BATCH: u64 = 1024;

pub(crate) struct Collector<'a> {
    rules: LetterRules,
    builder: LexiconBuilder,
    draw: Option<Draw<'a>>,
    skips_possessives: bool,
    has_hints: bool,
    taken: u64,
    pub report: Report,
}

impl<'a> Collector<'a> {
    /// A report that already says "dictionary" means a spelling dictionary.
    pub fn new(rules: LetterRules, report: Report, draw: Option<Draw<'a>>) -> Self {
        // In Dutch, `auto's` is a plural.
        let skips_possessives = report.dictionary && rules.language() != "nl";
        Self {
            rules,
            builder: LexiconBuilder::new(rules),
            draw,
            skips_possessives,
            has_hints: false,
            taken: 0,
            report,
        }
    }

    pub fn add(&mut self, line: u64, word: &str, hint: Option<&str>) {
        if self.skips_possessives && is_possessive(word) {
            return self.report.skip(Reason::Possessive, line, word);
        }
        if let Some(hint) = hint.filter(|hint| hint.contains(char::REPLACEMENT_CHARACTER)) {
            return self
                .report
                .skip(Reason::InvalidBytes, line, &format!("{word}: {hint}"));
        }
        match self.builder.add(word, hint) {
            Ok(()) => {}
            // A draw forgets most words, so it cannot count repeats.
            Err(ListError::Duplicate) if self.draw.is_some() => {}
            Err(ListError::Duplicate) => self.report.skip(Reason::Duplicate, line, word),
            Err(error) => return self.report.skip(reason(&error), line, word),
        }
        self.has_hints |= hint.is_some();
        self.taken += 1;
        if let Some(draw) = self
            .draw
            .as_mut()
            .filter(|_| self.taken.is_multiple_of(BATCH))
        {
            draw.offer(
                &std::mem::replace(&mut self.builder, LexiconBuilder::new(self.rules)).finish(),
            );
        }
    }

    pub fn finish(self) -> Result<Import, ImportError> {
        let mut report = self.report;
        if self.taken == 0 {
            let commonest = report
                .skipped()
                .iter()
                .max_by_key(|skipped| skipped.count());
            let Some((skipped, example)) = commonest.and_then(|s| Some((s, s.examples().first()?)))
            else {
                return Err(ImportError::Empty);
            };
            let (phrase, line, text) = (skipped.reason().phrase(), example.line(), example.text());
            return Err(ImportError::AllSkipped(format!(
                "{phrase}, as in '{text}' on line {line}"
            )));
        }
        report.dictionary |= self.taken >= DICTIONARY_ENTRIES;
        let mut lexicon = self.builder.finish();
        if let Some(mut draw) = self.draw {
            draw.offer(&lexicon);
            lexicon = draw.finish(self.rules, report.dictionary);
        }
        if self.has_hints {
            report.hints = lexicon
                .entries()
                .filter(|entry| entry.hint().is_some())
                .count();
        }
        Ok(Import { lexicon, report })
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

fn is_possessive(word: &str) -> bool {
    word.strip_suffix(['s', 'S'])
        .is_some_and(|stem| stem.ends_with(['\'', '’']))
        && !word.contains(' ')
}

/// Whether a list's first words have possessives in bulk, as only a spelling dictionary does.
pub(crate) fn is_spelling_dictionary<'a>(words: impl ExactSizeIterator<Item = &'a str>) -> bool {
    let count = words.len();
    count >= 1000 && words.filter(|word| is_possessive(word)).count() * 50 >= count
}
