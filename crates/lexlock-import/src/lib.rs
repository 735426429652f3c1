//! Reads the word list that a teacher or a player already has, from its bytes.
//!
//! Every format becomes rows of cells, each column gets a [`Role`], and the rows become entries.
//! No file is opened here, so the crate also runs in a browser.
//!
//! ```
//! use lexlock_import::{Options, import};
//!
//! let bytes = "Topic;Word;Hint\nFood;crème;On the cake\nPets;cat;It purrs\n".as_bytes();
//! let list = import(bytes, &Options::new().file_name("week3.csv"))?;
//!
//! let first = list.entries().next().unwrap();
//! assert_eq!((first.word, first.hint), ("crème", Some("On the cake")));
//! assert_eq!(list.categories(), [("Food", 1), ("Pets", 1)]);
//! # Ok::<(), lexlock_import::Problem>(())
//! ```
//!
//! [`import()`], [`import_sample`] and [`import_text`] fail with a [`Problem`], which a front end can
//! word in its own language. [`read`], [`sample`] and [`decode`] do the same work, and fail with a
//! finished English message.

mod cell;
mod choices;
mod collect;
mod doubt;
mod draw;
mod error;
mod formats;
mod import;
mod kind;
pub mod limits;
mod options;
mod pipeline;
mod problem;
mod report;
mod sheet;
mod skipped;
mod table;
mod text;

use std::io::Read;

pub use choices::{Column, Format, Header, OptionError, Role};
pub use doubt::{Answer, Doubt, Question};
pub use error::ImportError;
pub use import::{Entry, Import};
pub use kind::{Advice, FileKind};
pub use options::Options;
pub use problem::{Flaw, Problem};
pub use report::{Report, UsedColumn};
pub use skipped::{Example, Reason, Skipped};

/// Reads a whole list, which has at least one word.
pub fn import(bytes: &[u8], options: &Options) -> Result<Import, Problem> {
    check_size(bytes)?;
    pipeline::run(&mut &*bytes, options, None)
}

/// Like [`import()`], but takes the likeliest reading of an unclear list, for a user to check.
///
/// [`Report::doubt`] then gives the rivals.
pub fn preview(bytes: &[u8], options: &Options) -> Result<Import, Problem> {
    match import(bytes, options) {
        // Each answer sets an option, and nothing is asked about an option that is set.
        Err(Problem::Unclear(doubt)) => {
            let mut list = preview(bytes, &options.clone().answer(doubt.answers[0]))?;
            list.report.doubt = Some(doubt);
            Ok(list)
        }
        other => other,
    }
}

/// Draws up to `count` different words, in random order, in one pass and in bounded memory.
///
/// Each different word (of `length` letters, if given) is equally likely, however often it occurs.
/// If the list is a [dictionary](Report::is_dictionary), words for which `is_blocked` is true are
/// not drawn. The report covers the whole list, but does not count duplicates, and counts only the
/// hints of the words drawn.
pub fn import_sample(
    mut reader: impl Read,
    count: usize,
    length: Option<usize>,
    seed: u64,
    options: &Options,
    mut is_blocked: impl FnMut(&str) -> bool,
) -> Result<Import, Problem> {
    let draw = draw::Draw::new(count, length, seed, &mut is_blocked);
    pipeline::run(&mut reader, options, Some(draw))
}

/// The text of a small file such as a pasted screen, with LF line ends.
///
/// Control characters are kept, so the text is not yet safe to print.
pub fn import_text(bytes: &[u8]) -> Result<String, Problem> {
    check_size(bytes)?;
    let mut lines = pipeline::open_text(bytes, std::io::empty(), None, "")?;
    lines.take_all(limits::Limit::File)
}

/// [`import()`], with its error in English.
pub fn read(bytes: &[u8], options: &Options) -> Result<Import, ImportError> {
    Ok(import(bytes, options)?)
}

/// [`import_sample`], with its error in English.
pub fn sample(
    reader: impl Read,
    count: usize,
    length: Option<usize>,
    seed: u64,
    options: &Options,
    is_blocked: impl FnMut(&str) -> bool,
) -> Result<Import, ImportError> {
    import_sample(reader, count, length, seed, options, is_blocked).map_err(Into::into)
}

/// [`import_text`], with its error in English.
pub fn decode(bytes: &[u8]) -> Result<String, ImportError> {
    Ok(import_text(bytes)?)
}

fn check_size(bytes: &[u8]) -> Result<(), Problem> {
    if bytes.len() > limits::MAX_FILE_BYTES {
        return Err(limits::Limit::File.into());
    }
    Ok(())
}
