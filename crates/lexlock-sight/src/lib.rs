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

mod clues;
#[cfg(feature = "decode")]
mod decode;
mod eye;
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
mod words;

#[cfg(feature = "decode")]
pub use decode::{MAX_FILE_BYTES, looks_like_picture};
pub use picture::{MAX_PIXELS, Picture, PictureError};
pub use reading::{Clue, Doubt, NoTerminal, Outline, Reading, Trick, Word};

use eye::Eye;
use screen::Screen;

/// The fewest tries that a game begins with.
const FULL_TRIES: usize = 4;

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
    Ok(Reading {
        tricks: tricks::find(&screen, &board),
        words: board.words,
        clues,
        tries,
        doubts,
    })
}
