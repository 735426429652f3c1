//! Reads the word list that a teacher or a player already has, from its bytes.
//!
//! The encoding and the layout are worked out from the file. Where it could be read in two ways,
//! the error names the option that settles it. No file is opened here, so the crate also runs in a
//! browser.
//!
//! ```
//! use lexlock_import::{Options, read};
//!
//! let bytes = b"Week 3;\r\nWord;Hint\r\ncr\xE8me;On the cake\r\nice cream;Cold\r\n42;The answer\r\n";
//! let list = read(bytes, &Options::new().file_name("week3.csv"))?;
//!
//! let words: Vec<_> = list.lexicon.entries().map(|entry| (entry.text(), entry.hint())).collect();
//! assert_eq!(words, [("crème", Some("On the cake")), ("ice cream", Some("Cold"))]);
//! assert_eq!(list.report.encoding(), "windows-1252");
//! assert_eq!(list.report.skipped()[0].reason().key(), "no_letters");
//! # Ok::<(), lexlock_import::ImportError>(())
//! ```

mod collect;
mod draw;
mod encoding;
mod error;
mod foreign;
mod hunspell;
mod kvtml;
mod layout;
pub mod limits;
mod lines;
mod options;
mod report;
mod stream;

use std::io::Read;

use lexlock_core::Lexicon;

use draw::Draw;
use encoding::{Clues, TextReader};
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

/// Reads a whole list, which has at least one word.
pub fn read(bytes: &[u8], options: &Options) -> Result<Import, ImportError> {
    check_size(bytes)?;
    stream::import(&mut &*bytes, options, None)
}

/// Draws up to `count` different words, in random order, in one pass and in bounded memory.
///
/// Each different word (of `length` letters, if given) is equally likely, however often it occurs.
/// If the list is a [dictionary](Report::is_dictionary), words for which `is_blocked` is true are
/// not drawn. The report covers the whole list, but does not count duplicates, and counts only the
/// hints of the words drawn.
///
/// ```
/// let list = "ant\nbee\nwasp\nbee\nfly\n".as_bytes();
/// let drawn = lexlock_import::sample(list, 2, Some(3), 7, &Default::default(), |_| false)?;
/// assert_eq!(drawn.lexicon.len(), 2);
/// assert!(drawn.lexicon.entries().all(|entry| entry.text() != "wasp"));
/// # Ok::<(), lexlock_import::ImportError>(())
/// ```
pub fn sample(
    mut reader: impl Read,
    count: usize,
    length: Option<usize>,
    seed: u64,
    options: &Options,
    mut is_blocked: impl FnMut(&str) -> bool,
) -> Result<Import, ImportError> {
    stream::import(
        &mut reader,
        options,
        Some(Draw::new(count, length, seed, &mut is_blocked)),
    )
}

/// The text of a small file such as a pasted screen, however it was saved, with LF line ends.
///
/// A legacy encoding that cannot be told for certain is read as Windows-1252. Control characters
/// are kept, so the text is not yet safe to print.
pub fn decode(bytes: &[u8]) -> Result<String, ImportError> {
    check_size(bytes)?;
    let decode_with = |clues| {
        let mut reader = TextReader::open(bytes, clues)?;
        let mut text = String::new();
        while !reader.is_done() {
            reader.read_into(&mut text)?;
        }
        Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
    };
    match decode_with(Clues::default()) {
        Err(ImportError::Ambiguous { .. }) => decode_with(Clues {
            chosen: Some(encoding_rs::WINDOWS_1252),
            ..Clues::default()
        }),
        decoded => decoded,
    }
}

fn check_size(bytes: &[u8]) -> Result<(), ImportError> {
    let limit = limits::MAX_FILE_BYTES;
    if bytes.len() > limit {
        Err(ImportError::TooLarge { what: "it", limit })
    } else {
        Ok(())
    }
}
