//! From a picture of a terminal to the solver's first notes.

use lexlock_core::hack::{self, Doubt, Trick};
use lexlock_core::text::excerpt;
use lexlock_sight::{
    Clue, Doubt as Seen, MAX_FILE_BYTES, MAX_PIXELS, Outline, Picture, PictureError, Reading,
    WordList,
};

use crate::message;
use crate::problem::{Problem, Result};

/// Reads the terminal in a picture. `lists` have a known word on each line.
pub fn read_picture(picture: &Picture, lists: &[&str]) -> Result<Reading> {
    let known = WordList::new(lists);
    let reading = lexlock_sight::read(picture, Some(&|word| known.contains(word)))
        .map_err(|_| Problem::no_answer(message!("picture-no-terminal")))?;
    if reading.words.is_empty() {
        return Err(Problem::no_answer(message!("picture-no-words")));
    }
    Ok(reading)
}

impl From<PictureError> for Problem {
    fn from(error: PictureError) -> Self {
        Self::invalid(match error {
            PictureError::TooManyPixels => {
                message!("picture-too-many-pixels", most = MAX_PIXELS / 1_000_000)
            }
            PictureError::TooManyBytes => {
                message!("picture-too-large", most = MAX_FILE_BYTES >> 20)
            }
            PictureError::Heic => message!("picture-heic"),
            PictureError::UnknownFormat => message!("picture-unknown-format"),
            _ => message!("picture-damaged"),
        })
    }
}

/// Where things lie in a picture.
#[derive(Clone, Default)]
pub(super) struct Places {
    /// A word that was mended is here under both spellings, so that undo finds it too.
    words: Vec<(String, Vec<Outline>)>,
    pub(super) tricks: Vec<Outline>,
}

impl Places {
    pub(super) fn new(seen: &Reading) -> Self {
        let words = seen.words.iter().map(|word| (&word.text, &word.outlines));
        let missed = seen.doubts.iter().filter_map(|doubt| match doubt {
            Seen::MissedWord { guess, outlines } => Some((guess, outlines)),
            _ => None,
        });
        let owned = |(word, outlines): (&String, &Vec<_>)| (word.clone(), outlines.clone());
        Self {
            words: words.chain(missed).map(owned).collect(),
            tricks: seen.tricks.iter().map(|trick| trick.outline).collect(),
        }
    }

    pub(super) fn is_picture(&self) -> bool {
        !self.words.is_empty()
    }

    pub(super) fn of(&self, word: &str) -> Vec<Outline> {
        let found = self.words.iter().find(|(text, _)| text == word);
        found.map_or_else(Vec::new, |(_, outlines)| outlines.clone())
    }

    /// Gives each new word the place of the one that stood at its index and has gone.
    pub(super) fn follow(&mut self, before: &hack::Board, after: &hack::Board) {
        if !self.is_picture() {
            return;
        }
        for (old, new) in before.words().iter().zip(after.words()) {
            let is_replaced =
                after.find(old.as_str()).is_err() && before.find(new.as_str()).is_err();
            if is_replaced {
                self.words.push((new.to_string(), self.of(old.as_str())));
            }
        }
    }
}

pub(super) fn notes(seen: &Reading) -> hack::Reading {
    let mut notes = hack::Reading::default();
    notes.words = seen.words.iter().map(|word| word.text.clone()).collect();
    notes.clues = seen.clues.iter().map(pair).collect();
    let unanswered = seen.doubts.iter().filter_map(|doubt| match doubt {
        Seen::LogLine { text } => unanswered_guess(text, &notes),
        _ => None,
    });
    let spent = seen.clues.len() + unanswered.count();
    let counted = seen.full_tries.saturating_sub(spent);
    notes.tries = seen.tries.unwrap_or(counted.max(1));
    notes.full_tries = seen.full_tries;
    notes.was_restored = seen.was_restored;
    let tricks = seen.tricks.iter();
    notes.tricks = tricks
        .map(|trick| Trick::new(&trick.address, &trick.text))
        .collect();
    let is_explained =
        |doubt: &&Seen| **doubt == Seen::MissingClues && notes.tries + spent >= seen.full_tries;
    let doubts = seen.doubts.iter().filter(|doubt| !is_explained(doubt));
    notes.doubts = doubts.filter_map(|seen| doubt(seen, &notes)).collect();
    notes
}

/// A word in the log whose answer was not understood, as in a game in another language.
/// Its try is spent already, so giving its likeness must not spend another.
fn unanswered_guess(line: &str, notes: &hack::Reading) -> Option<String> {
    let word = notes.words.iter().find(|word| *word == line.trim())?;
    let has_clue = notes.clues.iter().any(|(tried, _)| tried == word);
    (!has_clue).then(|| word.clone())
}

fn pair(clue: &Clue) -> (String, usize) {
    (clue.word.clone(), clue.likeness)
}

fn doubt(seen: &Seen, notes: &hack::Reading) -> Option<Doubt> {
    Some(match seen {
        Seen::Word { word, alternative } => Doubt::UnclearWord {
            word: word.clone(),
            other: alternative.clone(),
        },
        Seen::MissedWord { guess, .. } => Doubt::MissedWord(guess.clone()),
        Seen::WordLength => Doubt::WordLength,
        Seen::Clue { clue, alternative } => match alternative {
            None => Doubt::UnknownGuess(clue.word.clone()),
            // The word is on the board only for this clue's sake, so mending has to replace it.
            Some(other) if other.word != clue.word && !notes.words.contains(&clue.word) => {
                Doubt::UnclearWord {
                    word: clue.word.clone(),
                    other: Some(other.word.clone()),
                }
            }
            Some(other) => Doubt::UnclearClue {
                clue: pair(clue),
                other: pair(other),
            },
        },
        Seen::LogLine { text } => match unanswered_guess(text, notes) {
            Some(word) => Doubt::NoLikeness(word),
            None => Doubt::UnreadLine(excerpt(text.trim())),
        },
        Seen::MissingClues => Doubt::MissingClues,
        Seen::Tries => Doubt::Tries(notes.tries),
        // The advice says so itself, and names the clues to check.
        Seen::Contradiction => return None,
        _ => Doubt::CutOff,
    })
}
