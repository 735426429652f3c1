//! Readings for Chinese words that no list has.

use std::collections::HashMap;

/// No word of the table has more characters.
const LONGEST: usize = 10;

/// Turns Chinese characters into pinyin.
///
/// ```
/// let pinyin = lexlock_data::Pinyin::built_in();
/// assert_eq!(pinyin.reading("银行").as_deref(), Some("yín háng"));
/// assert_eq!(pinyin.reading("行走").as_deref(), Some("xíng zǒu"));
/// assert_eq!(pinyin.reading("bank"), None);
/// ```
#[derive(Clone, Debug)]
pub struct Pinyin<'a> {
    readings: HashMap<&'a str, &'a str>,
}

impl Pinyin<'static> {
    /// The readings inside the binary.
    pub fn built_in() -> Self {
        let table = crate::TABLES.iter().find(|&&(name, _)| name == "zh-pinyin");
        Self::of(table.map_or("", |&(_, text)| text))
    }
}

impl<'a> Pinyin<'a> {
    pub(crate) fn of(table: &'a str) -> Self {
        let readings = table.lines().filter_map(|line| line.split_once('\t'));
        Self {
            readings: readings.collect(),
        }
    }

    /// A syllable for each character, parted by spaces; `None` unless all are Chinese characters.
    ///
    /// A character with several readings gets its usual one, except in a word that is known to
    /// have another.
    pub fn reading(&self, word: &str) -> Option<String> {
        let mut syllables = Vec::new();
        let mut rest = word;
        while !rest.is_empty() {
            let ends = rest.char_indices().map(|(at, c)| at + c.len_utf8());
            let known = |end: usize| Some((end, *self.readings.get(&rest[..end])?));
            let (end, reading) = ends.take(LONGEST).filter_map(known).last()?;
            syllables.push(reading);
            rest = &rest[end..];
        }
        (!syllables.is_empty()).then(|| syllables.join(" "))
    }
}
