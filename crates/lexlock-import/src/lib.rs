//! Reads the word list that a teacher or a player already has, from its bytes.
//!
//! Every format becomes rows of cells, each column gets a [`Role`], and the rows become entries.
//! No file is opened here, so the crate also runs in a browser.
//!
//! ```
//! use lexlock_import::{Options, read};
//!
//! let bytes = "Topic;Word;Hint\nFood;crème;On the cake\nPets;cat;It purrs\n".as_bytes();
//! let list = read(bytes, &Options::new().file_name("week3.csv"))?;
//!
//! let first = list.lexicon.entries().next().unwrap();
//! assert_eq!((first.text(), first.hint()), ("crème", Some("On the cake")));
//! assert_eq!(first.category().unwrap().name(), "Food");
//! # Ok::<(), lexlock_import::ImportError>(())
//! ```

mod cell;
mod collect;
mod draw;
mod error;
mod formats;
pub mod limits;
mod options;
mod pipeline;
mod report;
mod sheet;
mod table;
mod text;

use std::io::Read;

use collect::Collector;
use error::Result;
use sheet::{HEAD_ROWS, MOST_COLUMNS, Row, Sheet};

pub use collect::Import;
pub use error::{Answer, Doubt, Flaw, ImportError, Question};
pub use options::{Column, Format, Header, OptionError, Options, Role};
pub use report::{Example, Reason, Report, Skipped, UsedColumn};

/// Reads a whole list, which has at least one word.
pub fn read(bytes: &[u8], options: &Options) -> Result<Import> {
    error::check_size("it", bytes.len(), limits::MAX_FILE_BYTES)?;
    pipeline::run(&mut &*bytes, options, None)
}

/// Draws up to `count` different words, in random order, in one pass and in bounded memory.
///
/// Each different word (of `length` letters, if given) is equally likely, however often it occurs.
/// If the list is a [dictionary](Report::is_dictionary), words for which `is_blocked` is true are
/// not drawn. The report covers the whole list, but does not count duplicates, and counts only the
/// hints of the words drawn.
pub fn sample(
    mut reader: impl Read,
    count: usize,
    length: Option<usize>,
    seed: u64,
    options: &Options,
    mut is_blocked: impl FnMut(&str) -> bool,
) -> Result<Import> {
    let draw = draw::Draw {
        count,
        length,
        seed,
        is_blocked: &mut is_blocked,
        kept: Default::default(),
    };
    pipeline::run(&mut reader, options, Some(draw))
}

/// The text of a small file such as a pasted screen, with LF line ends.
///
/// Control characters are kept, so the text is not yet safe to print.
pub fn decode(bytes: &[u8]) -> Result<String> {
    error::check_size("it", bytes.len(), limits::MAX_FILE_BYTES)?;
    let mut lines = text::Lines::open(bytes, text::encoding::known(bytes, None), "")?;
    formats::kind::check_text(bytes, lines.start())?;
    lines.take_all("it", limits::MAX_FILE_BYTES)
}
