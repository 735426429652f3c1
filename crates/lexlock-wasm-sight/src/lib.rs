//! The picture reader, as the web page calls it. Its weights are large, so it is a module of its
//! own that loads only when a player brings a picture.

use std::cell::OnceCell;
use std::collections::HashSet;

use lexlock_sight::{Clue, Doubt, Outline, Picture, Reading, Trick, Word};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// What a terminal shows.
#[derive(Serialize, Tsify)]
pub struct SeenScreen {
    words: Vec<SeenWord>,
    clues: Vec<SeenClue>,
    tries: Option<usize>,
    tricks: Vec<SeenTrick>,
    doubts: Vec<SeenDoubt>,
}

/// Four `[x, y]` corners in the picture's pixels, clockwise from the text's top left.
#[derive(Serialize, Tsify)]
pub struct SeenOutline([[f32; 2]; 4]);

/// A word in capitals, with an outline for each row that it lies on.
#[derive(Serialize, Tsify)]
pub struct SeenWord {
    text: String,
    outlines: Vec<SeenOutline>,
}

/// A guess in the log, and the game's answer.
#[derive(Serialize, Tsify)]
pub struct SeenClue {
    word: String,
    likeness: usize,
}

/// A bracket trick.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SeenTrick {
    text: String,
    outline: SeenOutline,
    is_clear: bool,
}

/// A [`Doubt`], which explains each kind.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
enum SeenDoubt {
    Word {
        word: String,
        alternative: Option<String>,
    },
    MissedWord {
        guess: String,
        outlines: Vec<SeenOutline>,
    },
    WordLength,
    CutOff,
    Clue {
        clue: SeenClue,
        alternative: Option<SeenClue>,
    },
    LogLine {
        text: String,
    },
    MissingClues,
    Contradiction,
    Tries,
    /// A kind that is newer than these bindings, in English.
    Other {
        text: String,
    },
}

/// The most pixels that [`read`] takes, so that a larger picture can be refused or shrunk first.
#[wasm_bindgen(js_name = maxPixels)]
pub fn max_pixels() -> usize {
    lexlock_sight::MAX_PIXELS
}

/// Reads the RGBA bytes of an `ImageData`, and gives nothing if there is no terminal in them.
///
/// `word_list` has a word at the start of each line, in either case. It may be empty.
#[wasm_bindgen]
pub fn read(
    pixels: &[u8],
    width: u32,
    height: u32,
    word_list: &str,
) -> Result<Option<Ts<SeenScreen>>, JsError> {
    let picture = Picture::from_rgba(width, height, pixels)?;
    // A board has words of one length, so most of the list need never be hashed.
    let by_length: [OnceCell<HashSet<String>>; 16] = Default::default();
    let is_known = |word: &str| {
        by_length.get(word.len()).is_some_and(|words| {
            let words = words.get_or_init(|| words_of_length(word_list, word.len()));
            words.contains(word)
        })
    };
    match lexlock_sight::read(&picture, Some(&is_known)) {
        Ok(reading) => Ok(Some(screen(reading).into_ts()?)),
        Err(lexlock_sight::NoTerminal) => Ok(None),
    }
}

fn words_of_length(list: &str, length: usize) -> HashSet<String> {
    list.lines()
        .filter_map(|line| line.split_ascii_whitespace().next())
        .filter(|word| word.len() == length)
        .map(str::to_ascii_uppercase)
        .collect()
}

fn screen(reading: Reading) -> SeenScreen {
    SeenScreen {
        words: reading.words.into_iter().map(word).collect(),
        clues: reading.clues.into_iter().map(clue).collect(),
        tries: reading.tries,
        tricks: reading.tricks.into_iter().map(trick).collect(),
        doubts: reading.doubts.into_iter().map(doubt).collect(),
    }
}

fn outline(outline: Outline) -> SeenOutline {
    SeenOutline(outline.corners)
}

fn word(word: Word) -> SeenWord {
    SeenWord {
        text: word.text,
        outlines: word.outlines.into_iter().map(outline).collect(),
    }
}

fn clue(Clue { word, likeness }: Clue) -> SeenClue {
    SeenClue { word, likeness }
}

fn trick(trick: Trick) -> SeenTrick {
    SeenTrick {
        text: trick.text,
        outline: outline(trick.outline),
        is_clear: trick.is_clear,
    }
}

fn doubt(doubt: Doubt) -> SeenDoubt {
    match doubt {
        Doubt::Word { word, alternative } => SeenDoubt::Word { word, alternative },
        Doubt::MissedWord { guess, outlines } => SeenDoubt::MissedWord {
            guess,
            outlines: outlines.into_iter().map(outline).collect(),
        },
        Doubt::WordLength => SeenDoubt::WordLength,
        Doubt::CutOff => SeenDoubt::CutOff,
        Doubt::Clue {
            clue: read,
            alternative,
        } => SeenDoubt::Clue {
            clue: clue(read),
            alternative: alternative.map(clue),
        },
        Doubt::LogLine { text } => SeenDoubt::LogLine { text },
        Doubt::MissingClues => SeenDoubt::MissingClues,
        Doubt::Contradiction => SeenDoubt::Contradiction,
        Doubt::Tries => SeenDoubt::Tries,
        other => SeenDoubt::Other {
            text: other.to_string(),
        },
    }
}
