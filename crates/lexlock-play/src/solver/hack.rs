//! The notes of someone who sits at a real terminal.

use lexlock_core::LetterRules;
use lexlock_core::hack::{Board, Clue, Helper, Screen, TRIES};
use lexlock_core::text::excerpt;
use serde::Deserialize;

use super::hack_advice::HackAdvice;
use crate::message;
use crate::problem::{Problem, Result};

/// Something that the player reports.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Note {
    /// A word that was tried, and its likeness.
    Clue(String, usize),
    /// The same, typed like `MEND=2`. It changes nothing if the screen's log already has it.
    TypedClue(String),
    /// A word that a trick removed.
    Dud(String),
    /// Words that were overlooked.
    Add(String),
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
    /// The clues that came with the words.
    read: Vec<Clue>,
}

impl HackSolver {
    /// Starts from typed words, or from a whole pasted screen.
    pub fn read(text: &str, rules: LetterRules) -> Result<Self> {
        let helper = Helper::read(text, rules);
        Ok(Self::new(helper.map_err(|error| {
            Problem::in_words(error, &text.replace('=', " "), rules)
        })?))
    }

    pub fn from_words(words: &[String], rules: LetterRules) -> Result<Self> {
        let board = Board::new(words.iter().filter(|word| !word.trim().is_empty()), rules);
        Ok(Self::new(Helper::new(board.map_err(|error| {
            Problem::in_words(error, &words.join("\n"), rules)
        })?)))
    }

    fn new(helper: Helper) -> Self {
        Self {
            read: helper.view().clues().to_vec(),
            helper,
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

    /// Whether some text is one of the words, and so not a command.
    pub fn is_word(&self, text: &str) -> bool {
        self.helper.view().board().find(text).is_ok()
    }

    /// Takes a note, and says whether it changed anything.
    pub fn act(&mut self, note: Note) -> Result<bool> {
        let before = self.helper.view().clone();
        let rules = before.board().rules();
        let helper = &mut self.helper;
        match note {
            Note::Clue(word, likeness) => helper.clue(&word, likeness)?,
            Note::TypedClue(text) => self.typed_clue(&text)?,
            Note::Dud(word) => helper.dud(&word)?,
            Note::Add(words) => helper
                .add_words(&words)
                .map_err(|error| Problem::in_words(error, &words, rules))?,
            Note::Tries(tries) => helper.set_tries(tries),
            Note::Restore => helper.set_tries(TRIES),
            Note::Undo => _ = helper.undo(),
            Note::Line(line, word) => helper.command(&line, word).map_err(|error| {
                let (_, words) = line.trim().split_once(' ').unwrap_or_default();
                Problem::in_words(error, words, rules)
            })?,
        }
        Ok(*self.helper.view() != before)
    }

    fn typed_clue(&mut self, text: &str) -> Result<()> {
        let parts = text.split_once(['=', ':', ' ']);
        let (word, likeness) =
            parts.ok_or_else(|| Problem::invalid(message!("not-a-clue", text = excerpt(text))))?;
        let clue = Clue {
            word: self.helper.view().board().find(word)?,
            likeness: self.helper.likeness(likeness)?,
        };
        if !self.read.contains(&clue) {
            self.helper.clue(word, clue.likeness)?;
        }
        Ok(())
    }

    pub fn advise(&self) -> HackAdvice {
        HackAdvice::of(&self.helper)
    }
}
