//! A uniform sample of the different words of a stream.
//!
//! Each word's rank is a keyed hash of its spelling, and the lowest ranks are kept. A repeat has the
//! same rank again, so it gains nothing, and no list of the words seen is needed.

use std::collections::BTreeMap;

use lexlock_core::{LetterRules, Lexicon};
use siphasher::sip::SipHasher13;

use crate::import::{Labels, LabelsByWord};

/// A word as it was first written, and what the list says about it.
pub(crate) struct Drawn {
    pub word: String,
    pub hint: Option<String>,
    pub labels: Option<Labels>,
}

/// By rank and caseless spelling.
type Lowest = BTreeMap<(u64, String), Drawn>;

pub(crate) struct Draw<'a> {
    count: usize,
    length: Option<usize>,
    hasher: SipHasher13,
    is_blocked: &'a mut dyn FnMut(&str) -> bool,
    allowed: Lowest,
    /// Kept apart, because only the end of the list tells whether it is a dictionary.
    blocked: Lowest,
}

impl<'a> Draw<'a> {
    pub fn new(
        count: usize,
        length: Option<usize>,
        seed: u64,
        is_blocked: &'a mut dyn FnMut(&str) -> bool,
    ) -> Self {
        let hasher = SipHasher13::new_with_keys(seed, 0);
        Self {
            count,
            length,
            hasher,
            is_blocked,
            allowed: Lowest::new(),
            blocked: Lowest::new(),
        }
    }

    pub fn offer(&mut self, batch: &Lexicon, labels: &LabelsByWord) {
        for entry in batch.entries() {
            if !entry.is_withheld() && self.length.is_none_or(|length| entry.length() == length) {
                self.offer_one(entry, batch.rules(), labels);
            }
        }
    }

    fn offer_one(&mut self, entry: lexlock_core::Entry, rules: LetterRules, labels: &LabelsByWord) {
        let text = entry.text();
        // Most words of a large list are in lower case already, and copying them would be most of the work.
        let lowered = (!text.chars().all(|c| c.is_lowercase() && c != 'ς'))
            .then(|| rules.lower(text).replace('ς', "σ"));
        let caseless = lowered.as_deref().unwrap_or(text);
        let rank = self.hasher.hash(caseless.as_bytes());
        let is_above_all = self
            .allowed
            .keys()
            .next_back()
            .is_none_or(|last| rank > last.0);
        if self.allowed.len() >= self.count && is_above_all {
            return;
        }
        let lowest = if (self.is_blocked)(text) {
            &mut self.blocked
        } else {
            &mut self.allowed
        };
        let drawn = lowest.entry((rank, caseless.into())).or_insert(Drawn {
            word: text.into(),
            hint: None,
            labels: labels.get(&rules.lower(text)).cloned(),
        });
        if drawn.hint.is_none() {
            drawn.hint = entry.hint().map(Into::into);
        }
        if lowest.len() > self.count {
            lowest.pop_last();
        }
    }

    pub fn finish(mut self, is_dictionary: bool) -> impl Iterator<Item = Drawn> + use<> {
        if !is_dictionary {
            self.allowed.append(&mut self.blocked);
        }
        self.allowed.into_values().take(self.count)
    }
}
