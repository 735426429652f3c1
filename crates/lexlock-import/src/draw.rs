//! A uniform sample of the different words of a stream.
//!
//! Each word's rank is a keyed hash of its spelling, and the lowest ranks are kept. A repeat has the
//! same rank again, so it gains nothing, and no list of the words seen is needed.

use std::collections::BTreeMap;

use lexlock_core::{Entry, LetterRules, Lexicon, LexiconBuilder};
use siphasher::sip::SipHasher13;

/// By rank and caseless spelling, the word as first written and its hint.
type Lowest = BTreeMap<(u64, String), (String, Option<String>)>;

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

    pub fn offer(&mut self, batch: &Lexicon) {
        for entry in batch.entries() {
            if self.length.is_none_or(|length| entry.length() == length) {
                self.offer_one(entry, batch.rules());
            }
        }
    }

    fn offer_one(&mut self, entry: Entry, rules: LetterRules) {
        let text = entry.text();
        // Most words of a large list are in lower case already, and copying them would be most of the work.
        let lowered = (!text.chars().all(|c| c.is_lowercase() && c != 'ς'))
            .then(|| rules.lower(text).replace('ς', "σ"));
        let caseless = lowered.as_deref().unwrap_or(text);
        let rank = self.hasher.hash(caseless.as_bytes());
        let highest = self
            .allowed
            .last_key_value()
            .map_or(0, |((rank, _), _)| *rank);
        if self.allowed.len() >= self.count && rank > highest {
            return;
        }
        let lowest = if (self.is_blocked)(text) {
            &mut self.blocked
        } else {
            &mut self.allowed
        };
        let (_, hint) = lowest
            .entry((rank, caseless.into()))
            .or_insert_with(|| (text.into(), None));
        if hint.is_none() {
            *hint = entry.hint().map(Into::into);
        }
        if lowest.len() > self.count {
            lowest.pop_last();
        }
    }

    pub fn finish(mut self, rules: LetterRules, is_dictionary: bool) -> Lexicon {
        if !is_dictionary {
            self.allowed.append(&mut self.blocked);
        }
        let mut builder = LexiconBuilder::new(rules);
        for (word, hint) in self.allowed.values().take(self.count) {
            _ = builder.add(word, hint.as_deref());
        }
        builder.finish()
    }
}
