//! Reads a user's word list from its bytes.

#![allow(dead_code, reason = "only plain lists are read so far")]

mod error;
pub mod limits;
mod options;
mod report;

use std::io::Read;

use lexlock_core::{Lexicon, LexiconBuilder, ListError, Rng, WordError};

pub use error::ImportError;
pub use options::{Column, Format, Header, OptionError, Options};
pub use report::{Example, Reason, Report, Skipped, UsedColumn};

/// A list that was read.
#[derive(Debug)]
#[non_exhaustive]
pub struct Import {
    /// Its words and hints.
    pub lexicon: Lexicon,
    /// How it was read, and what was skipped.
    pub report: Report,
}

/// Reads a whole list.
pub fn read(bytes: &[u8], options: &Options) -> Result<Import, ImportError> {
    if bytes.len() > limits::MAX_FILE_BYTES {
        return Err(ImportError::TooLarge { limit: limits::MAX_FILE_BYTES });
    }
    let mut builder = LexiconBuilder::new(options.rules);
    let mut report = Report::default();
    (report.encoding, report.format) = ("UTF-8", Format::Lines);
    for (number, line) in (1..).zip(decode(bytes)?.lines().map(str::trim)) {
        let reason = match line {
            _ if line.is_empty() || line.starts_with('#') => continue,
            _ if options.system_dictionary && line.ends_with("'s") => Reason::Possessive,
            _ => match builder.add(line, None) {
                Ok(()) => continue,
                Err(ListError::Duplicate) => Reason::Duplicate,
                Err(ListError::Word(WordError::NoLetters)) => Reason::NoLetters,
                Err(ListError::Word(WordError::Control)) => Reason::ControlCharacters,
                Err(ListError::Word(WordError::Garbled)) => Reason::InvalidBytes,
                Err(_) => Reason::TooLong,
            },
        };
        report.skip(reason, number, line);
    }
    let lexicon = builder.finish();
    report.dictionary = options.system_dictionary || lexicon.len() >= 2000;
    if lexicon.is_empty() { Err(ImportError::Empty) } else { Ok(Import { lexicon, report }) }
}

/// Draws up to `count` different words of `length` letters, in random order.
///
/// If the list is a dictionary, words for which `is_blocked` is true are never drawn.
pub fn sample(
    mut reader: impl Read,
    count: usize,
    length: Option<usize>,
    seed: u64,
    options: &Options,
    mut is_blocked: impl FnMut(&str) -> bool,
) -> Result<Import, ImportError> {
    let mut bytes = Vec::new();
    reader.read_to_end(&mut bytes)?;
    let Import { lexicon, report } = read(&bytes, options)?;
    let entries = lexicon.entries().filter(|entry| length.is_none_or(|length| entry.length() == length));
    let mut words: Vec<_> =
        entries.map(|e| e.text()).filter(|w| !(report.dictionary && is_blocked(w))).collect();
    let mut rng = Rng::new(seed);
    words.sort_by_cached_key(|_| rng.below(u64::MAX));
    Ok(Import { lexicon: Lexicon::from_words(words.iter().take(count), lexicon.rules()), report })
}

/// The text of a small file such as a pasted screen.
pub fn decode(bytes: &[u8]) -> Result<String, ImportError> {
    Ok(encoding_rs::UTF_8.decode(bytes).0.into_owned())
}
