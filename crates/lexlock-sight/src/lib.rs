//! Reads the hacking screen of a Fallout 3, New Vegas or 4 terminal from a screenshot or a photo.
//!
//! The crate does no input or output. Whatever it is unsure of comes back as a [`Doubt`], and a
//! caller should promise nothing while there is one.
//!
//! ```
//! use lexlock_sight::{NoTerminal, Picture, read};
//!
//! let pixels = vec![0; 640 * 480 * 4];
//! let picture = Picture::from_rgba(640, 480, &pixels)?;
//! let is_known = |word: &str| ["MEND", "MIND"].contains(&word);
//! assert_eq!(read(&picture, Some(&is_known)), Err(NoTerminal));
//! # Ok::<(), lexlock_sight::PictureError>(())
//! ```

mod addresses;
mod clues;
#[cfg(feature = "decode")]
mod decode;
mod eye;
mod file;
mod geometry;
mod glyph;
mod grey;
mod grid;
mod lattice;
mod layout;
mod least_squares;
mod line;
mod log;
mod network;
mod patch;
mod picture;
mod reading;
mod screen;
mod search;
mod spelling;
mod surface;
mod tricks;
mod tries;
mod word_list;
mod words;

pub use file::{MAX_FILE_BYTES, check_file, looks_like_picture};
pub use picture::{MAX_PIXELS, Picture, PictureError};
pub use reading::{Clue, Doubt, NoTerminal, Outline, Reading, Trick, Word};
pub use word_list::WordList;

use eye::Eye;
use log::Meaning;
use screen::Screen;

/// The fewest tries that a game begins with.
const FULL_TRIES: usize = 4;
/// Fallout 4 gives a fifth try to a player who has earned it.
const MOST_TRIES: usize = 5;

/// Reads the terminal in a picture, whichever way up it is.
///
/// `is_known` is asked about words in capitals. It only tips the balance between close readings:
/// a legible word is read as it stands, known or not.
pub fn read(
    picture: &Picture,
    is_known: Option<&dyn Fn(&str) -> bool>,
) -> Result<Reading, NoTerminal> {
    let eye = Eye::new(picture.grey());
    let screen = Screen::find(&eye).ok_or(NoTerminal)?;
    let mut doubts = Vec::new();
    if screen.is_cut_off {
        doubts.push(Doubt::CutOff);
    }
    let prompt = line::read_beside(&eye, &screen, screen.rows - 1);
    let board = words::read(&screen, &prompt, is_known, &mut doubts);
    let log = log::read(&eye, &screen, board.length);
    let clues = clues::read(&log, &board, is_known, &mut doubts);
    let tries = tries::read(&eye, &screen, &mut doubts);
    let are_tries_spent_unseen = tries.is_some_and(|tries| tries + clues.len() < FULL_TRIES);
    if are_tries_spent_unseen {
        doubts.push(Doubt::MissingClues);
    }
    let restored_at = log
        .iter()
        .rposition(|line| line.meaning == Meaning::Restore);
    let since_restore = log[restored_at.unwrap_or(0)..].iter();
    let spent = since_restore.filter(|line| matches!(line.meaning, Meaning::Likeness(..)));
    let began_with = tries.unwrap_or(0) + spent.count();
    Ok(Reading {
        outline: screen.whole_outline(),
        full_tries: began_with.clamp(FULL_TRIES, MOST_TRIES),
        was_restored: restored_at.is_some(),
        tricks: tricks::find(&screen, &board, &addresses::read(&eye, &screen)),
        words: board.words,
        clues,
        tries,
        doubts,
    })
}
