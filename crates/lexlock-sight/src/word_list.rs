//! A large list of words, made ready for one reading at little cost.

use std::cell::OnceCell;
use std::collections::HashSet;

/// Known words, for [`read`](crate::read). A board has words of one length, so only those are
/// ever hashed.
#[derive(Debug)]
pub struct WordList<'a> {
    texts: &'a [&'a str],
    by_length: [OnceCell<HashSet<&'a str>>; 16],
}

impl<'a> WordList<'a> {
    /// Takes texts that have a word in lower case on each line. Other lines do no harm.
    pub fn new(texts: &'a [&'a str]) -> Self {
        Self {
            texts,
            by_length: Default::default(),
        }
    }

    /// Whether it has a word, in any case.
    pub fn contains(&self, word: &str) -> bool {
        let of_this_length = || {
            let lines = self.texts.iter().flat_map(|text| text.lines());
            lines.filter(|line| line.len() == word.len()).collect()
        };
        self.by_length.get(word.len()).is_some_and(|words| {
            let words = words.get_or_init(of_this_length);
            words.contains(word.to_ascii_lowercase().as_str())
        })
    }
}
