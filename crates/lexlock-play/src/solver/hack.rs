//! The notes of someone who sits at a real terminal.

use lexlock_core::LetterRules;
use lexlock_core::hack::{Board, Doubt, Helper, HelperError, Screen};
use lexlock_core::text::{ascii_signs, excerpt};
use lexlock_sight::Reading;
use serde::Deserialize;

use super::hack_advice::HackAdvice;
use super::noted::difference;
use super::picture::{self, Places};
use crate::message;
use crate::message::Message;
use crate::problem::{Problem, Result};

/// Something that the player reports.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Note {
    /// A word that was tried, and its likeness.
    Clue(String, usize),
    /// The same, unless the word was tried before: then it corrects that, and spends no try.
    Likeness(String, usize),
    /// A clue typed like `MEND=2`. It corrects the one that the screen's log has for that word.
    TypedClue(String),
    /// A word that a trick removed.
    Dud(String),
    /// Words that were overlooked.
    Add(String),
    /// A word that was misread, and what it should be.
    Fix(String, String),
    /// All the words anew. Clues stay with their words.
    Words(String),
    /// The doubt at this index was checked, and all is as it was read.
    Keep(usize),
    /// The doubt at this index was right, so its other reading holds.
    Mend(usize),
    Tries(usize),
    /// A trick gave the tries back.
    Restore,
    Undo,
    /// A typed command, and the word that a bare likeness is for.
    Line(String, Option<usize>),
}

/// Taking notes is quick. Only [`Self::advise`] searches.
#[derive(Clone)]
pub struct HackSolver {
    helper: Helper,
    /// The words that had been tried when the screen was read.
    logged: Vec<String>,
    places: Places,
    /// What the last note changed.
    noted: Option<Message>,
}

impl HackSolver {
    /// Starts from typed words, or from a whole pasted screen.
    pub fn read(text: &str, rules: LetterRules) -> Result<Self> {
        let helper = Helper::read(text, rules);
        Ok(Self::new(helper.map_err(|error| {
            problem(error, &text.replace('=', " "), rules)
        })?))
    }

    /// Starts from what [`read_picture`](super::read_picture) saw.
    pub fn from_picture(seen: &Reading) -> Result<Self> {
        let helper = Helper::from_reading(picture::notes(seen), LetterRules::default())?;
        Ok(Self {
            places: Places::new(seen),
            ..Self::new(helper)
        })
    }

    pub fn from_words(words: &[String], rules: LetterRules) -> Result<Self> {
        let board = Board::new(words.iter().filter(|word| !word.trim().is_empty()), rules);
        Ok(Self::new(Helper::new(board.map_err(|error| {
            Problem::in_words(error, &words.join("\n"), rules)
        })?)))
    }

    fn new(helper: Helper) -> Self {
        let view = helper.view();
        let clues = view.clues().iter();
        let with_likeness = clues.map(|clue| view.board().list(&[clue.word]));
        let without = helper.doubts().into_iter().filter_map(|doubt| match doubt {
            Doubt::NoLikeness(word) => Some(word),
            _ => None,
        });
        Self {
            logged: with_likeness.chain(without).collect(),
            helper,
            places: Places::default(),
            noted: None,
        }
    }

    /// Whether some text is a whole screen, and so needs nothing more.
    pub fn is_screen(text: &str) -> bool {
        Screen::read(text).is_some()
    }

    /// A screen has empty lines above its dump, which must not end a paste.
    pub fn is_only_a_header(text: &str) -> bool {
        const MARKS: [&str; 6] = [
            "termlink",
            "attempt(s)",
            "attempts remaining",
            "tries left",
            "enter password",
            "password required",
        ];
        let lower = text.to_lowercase();
        !Self::is_screen(text)
            && (MARKS.iter().any(|mark| lower.contains(mark)) || lower.starts_with('['))
    }

    /// Whether some text is the start of a screen, and so cannot be a note. Where a paste comes
    /// key by key, this is the only sign of it.
    pub fn starts_a_screen(text: &str) -> bool {
        let is_header = Self::is_only_a_header(text) && !text.starts_with('[');
        is_header || text.contains("0x") || Self::is_screen(text)
    }

    /// Typed words without their typos, so that only those are typed again. `None` if it is not
    /// typos that are wrong.
    pub fn without_typos(text: &str, rules: LetterRules) -> Option<String> {
        let spaced = text.replace('=', " ");
        let typos: Vec<_> = Board::misfits(&spaced, None, rules)
            .into_iter()
            .map(|(word, _)| word)
            .collect();
        let words: Vec<_> = text
            .split([' ', ',', '\t', '\n'])
            .filter(|word| !word.is_empty())
            .collect();
        let kept: Vec<_> = words
            .iter()
            .copied()
            .filter(|word| !typos.contains(word))
            .collect();
        (kept.len() < words.len() && !Self::is_screen(text)).then(|| kept.join(" "))
    }

    pub fn is_from_picture(&self) -> bool {
        self.places.is_picture()
    }

    /// Whether some text is one of the words, and so not a command.
    pub fn is_word(&self, text: &str) -> bool {
        self.helper.view().board().find(text).is_ok()
    }

    /// Takes a note, and says whether it changed anything. One that did not leaves no step to undo.
    pub fn act(&mut self, note: Note) -> Result<bool> {
        let mut changed = self.helper.clone();
        self.apply(note, &mut changed)?;
        let Some(noted) = difference(&self.helper, &changed) else {
            return Ok(false);
        };
        self.places
            .follow(self.helper.view().board(), changed.view().board());
        self.helper = changed;
        self.noted = Some(noted);
        Ok(true)
    }

    fn apply(&self, note: Note, helper: &mut Helper) -> Result<()> {
        let rules = helper.view().board().rules();
        let in_words = |words: &str, error| problem(error, words, rules);
        let doubt = |index: usize| {
            let doubt = self.helper.doubts().into_iter().nth(index);
            doubt.ok_or_else(|| Problem::invalid(message!("not-understood")))
        };
        match note {
            Note::Clue(word, likeness) => helper.clue(&word, likeness)?,
            Note::Likeness(word, likeness) => helper.report(&word, likeness)?,
            Note::TypedClue(text) => self.typed_clue(&ascii_signs(&text), helper)?,
            Note::Dud(word) => helper.dud(&word)?,
            Note::Add(words) => helper
                .add_words(&words)
                .map_err(|error| in_words(&words, error))?,
            Note::Fix(wrong, right) => helper
                .replace_word(&wrong, &right)
                .map_err(|error| in_words(&right, error))?,
            Note::Words(words) => helper
                .replace_words(&words)
                .map_err(|error| in_words(&words, error))?,
            Note::Keep(index) => helper.dismiss(&doubt(index)?),
            Note::Mend(index) => _ = helper.take_other_reading(&doubt(index)?)?,
            Note::Tries(tries) => helper.set_tries(tries),
            Note::Restore => helper.restore_tries(),
            Note::Undo => _ = helper.undo(),
            Note::Line(line, word) => {
                let (_, words) = line.trim().split_once(' ').unwrap_or_default();
                helper
                    .command(&line, word)
                    .map_err(|error| in_words(words, error))?;
            }
        }
        Ok(())
    }

    fn typed_clue(&self, text: &str, helper: &mut Helper) -> Result<()> {
        let parts = text.split_once(['=', ':', ' ']);
        let (word, likeness) =
            parts.ok_or_else(|| Problem::invalid(message!("not-a-clue", text = excerpt(text))))?;
        let board = helper.view().board();
        let word = board.list(&[board.find(word)?]);
        let likeness = helper.likeness(likeness)?;
        if self.logged.contains(&word) {
            Ok(helper.correct(&word, likeness)?)
        } else {
            Ok(helper.clue(&word, likeness)?)
        }
    }

    pub fn advise(&self) -> HackAdvice {
        HackAdvice::of(&self.helper, &self.places, self.noted.clone())
    }
}

fn problem(error: HelperError, words: &str, rules: LetterRules) -> Problem {
    match error {
        HelperError::NoAddresses => Problem::invalid(message!("screen-no-addresses")),
        HelperError::NoReplacement => Problem::invalid(message!("fix-needs-two-words")),
        other => Problem::in_words(other, &ascii_signs(words), rules),
    }
}
