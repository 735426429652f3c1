//! A list that was read.

use std::collections::HashMap;

use lexlock_core::{Lexicon, Word};

use crate::cell::is_han;
use crate::report::Report;

/// What a list says about a word, besides what a lexicon keeps.
#[derive(Clone, Debug, Default)]
pub(crate) struct Labels {
    /// Indices into the list's categories.
    pub categories: Vec<usize>,
    pub reading: Option<String>,
}

/// By the word in lower case. Most lists have none.
pub(crate) type LabelsByWord = HashMap<String, Labels>;

/// A list that was read.
#[derive(Debug)]
#[non_exhaustive]
pub struct Import {
    /// Its words and hints.
    pub lexicon: Lexicon,
    /// How it was read, and what was skipped.
    pub report: Report,
    pub(crate) categories: Vec<String>,
    pub(crate) labels: LabelsByWord,
}

/// A word with all that its list says about it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry<'a> {
    /// As the list writes it.
    pub word: &'a str,
    /// Its clue.
    pub hint: Option<&'a str>,
    /// Every category that it stands in, in the list's order.
    pub categories: Vec<&'a str>,
    /// The pinyin of a Chinese word.
    pub reading: Option<&'a str>,
}

impl Import {
    /// The entries, in the order of the lexicon. The first serves as an example of the reading.
    pub fn entries(&self) -> impl ExactSizeIterator<Item = Entry<'_>> {
        self.lexicon.entries().map(|entry| {
            let labels = self.labels.get(&self.lexicon.rules().lower(entry.text()));
            let indices = labels.iter().flat_map(|labels| &labels.categories);
            Entry {
                word: entry.text(),
                hint: entry.hint(),
                categories: indices.map(|&at| self.categories[at].as_str()).collect(),
                reading: labels.and_then(|labels| labels.reading.as_deref()),
            }
        })
    }

    /// The categories in the list's order, each with its number of words.
    pub fn categories(&self) -> Vec<(&str, usize)> {
        let mut counts: Vec<_> = self.categories.iter().map(|name| (&**name, 0)).collect();
        for &at in self.labels.values().flat_map(|labels| &labels.categories) {
            counts[at].1 += 1;
        }
        counts.retain(|&(_, count)| count > 0);
        counts
    }

    /// Asks for the reading of each word in Chinese characters that the list gave none.
    pub fn supply_readings(&mut self, mut reading_of: impl FnMut(&str) -> Option<String>) {
        let rules = self.lexicon.rules();
        let words = self.lexicon.entries().map(|entry| entry.text());
        for word in words.filter(|word| word.contains(is_han)) {
            let labels = self.labels.entry(rules.lower(word)).or_default();
            if labels.reading.is_none() {
                let reading = reading_of(word).and_then(|text| Word::new(&text, rules).ok());
                labels.reading = reading.map(|reading| reading.as_str().into());
            }
        }
    }
}
