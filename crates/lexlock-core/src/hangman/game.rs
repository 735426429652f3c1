//! The rules of a game in progress.

use std::fmt;

use super::adversary::{self, worst_word};
use super::mask::mask;
use super::{Advice, Puzzle, Rules, Solver, View};
use crate::text::counted;
use crate::{Letter, Status, Word, WordError, sort};

/// Something that the player tried.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Guess {
    /// One letter.
    Letter(Letter),
    /// The whole word.
    Word(Word),
}

impl fmt::Display for Guess {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Letter(letter) => letter.fmt(f),
            Self::Word(word) => f.pad(&word.lower()),
        }
    }
}

/// A guess and its answer. Displayed, it is a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Event {
    guess: Guess,
    shown: usize,
}

impl Event {
    /// What was tried.
    pub fn guess(&self) -> &Guess {
        &self.guess
    }

    /// Whether it was in the word, or was the word.
    pub fn is_hit(&self) -> bool {
        self.shown > 0
    }

    /// How many positions a letter filled; 1 for the right word.
    pub fn shown(&self) -> usize {
        self.shown
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.guess, self.shown) {
            (Guess::Word(_), 0) => write!(f, "No, '{}' is not the word.", self.guess),
            (Guess::Word(_), _) => write!(f, "Yes, that is the word."),
            (letter, 0) => write!(f, "No, '{letter}' is not in the word."),
            (letter, 1) => write!(f, "Yes, '{letter}' is in the word."),
            (letter, times) => write!(f, "Yes, '{letter}' is in the word {times} times."),
        }
    }
}

/// Why a guess was not taken. A refused guess costs nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The game has ended.
    #[error("the game is over")]
    Over,
    /// It was tried before.
    #[error("you already tried '{0}'")]
    Repeated(Guess),
    /// It is empty, a digit, a sign or a key such as an arrow.
    #[error("that is not a letter")]
    NotALetter,
    /// It is neither one letter nor as long as the word, whose letters are counted here.
    #[error("type one letter, or the whole word of {}", counted(*.0, "letter", "letters"))]
    WrongLength(usize),
    /// Book rules take no whole words.
    #[error("book rules take one letter at a time")]
    LettersOnly,
}

/// A game of Hangman. Every front end changes it through [`Game::guess`].
#[derive(Clone, Debug)]
pub struct Game {
    puzzle: Puzzle,
    /// The word that is held now. An adversary swaps it for another that fits every answer.
    held: Puzzle,
    history: Vec<Event>,
    hints: usize,
}

impl Game {
    /// The strokes in a finished gallows: three of the frame, the rope, and six of the figure.
    pub const GALLOWS_PARTS: usize = 10;

    /// Starts a game.
    pub fn new(puzzle: Puzzle) -> Self {
        Self {
            held: puzzle.clone(),
            puzzle,
            history: Vec::new(),
            hints: 0,
        }
    }

    /// Replays guesses against a fixed word, after which an adversary carries on.
    pub(crate) fn replay(
        puzzle: Puzzle,
        held: Puzzle,
        hints: usize,
        guesses: &[&str],
    ) -> Option<Self> {
        let mut game = Self {
            puzzle,
            held,
            history: Vec::new(),
            hints,
        };
        for text in guesses {
            game.answer(game.check(text).ok()?);
        }
        Some(game)
    }

    /// What the game started from.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Every guess so far, with its answer.
    pub fn history(&self) -> &[Event] {
        &self.history
    }

    /// The word with its reading and hint, once the game is over.
    pub fn answer_key(&self) -> Option<&Puzzle> {
        (self.status() != Status::Playing).then_some(&self.held)
    }

    pub(crate) fn held(&self) -> &Puzzle {
        &self.held
    }

    /// How many guesses were wrong.
    pub fn misses(&self) -> usize {
        self.history.iter().filter(|event| !event.is_hit()).count()
    }

    /// The lives that are left; under book rules, the guesses.
    pub fn lives(&self) -> usize {
        self.puzzle.lives()
            - if self.puzzle.rules() == Rules::Book {
                self.history.len()
            } else {
                self.misses()
            }
    }

    /// The lives left in words, such as `3 lives left`.
    pub fn lives_text(&self) -> String {
        match self.puzzle.rules() {
            Rules::Book => counted(self.lives(), "guess left", "guesses left"),
            Rules::Standard => counted(self.lives(), "life left", "lives left"),
        }
    }

    /// How many of the [`Self::GALLOWS_PARTS`] to draw. All are drawn only when the game is lost.
    pub fn gallows(&self) -> usize {
        gallows(
            self.lives().max(usize::from(self.status() == Status::Won)),
            self.puzzle.lives(),
        )
    }

    /// Whether the game goes on, is won or is lost.
    pub fn status(&self) -> Status {
        let named = self
            .history
            .last()
            .is_some_and(|last| matches!(last.guess, Guess::Word(_)) && last.is_hit());
        if named
            || self
                .held
                .spelling()
                .letters()
                .all(|letter| self.has_tried(letter))
        {
            Status::Won
        } else if self.lives() == 0 {
            Status::Lost
        } else {
            Status::Playing
        }
    }

    fn tried_letters(&self) -> impl Iterator<Item = &Letter> {
        self.history.iter().filter_map(|event| match &event.guess {
            Guess::Letter(letter) => Some(letter),
            Guess::Word(_) => None,
        })
    }

    fn has_tried(&self, letter: &Letter) -> bool {
        self.tried_letters().any(|tried| tried == letter)
    }

    /// The letters tried so far, in alphabetical order.
    pub fn tried(&self) -> Vec<Letter> {
        let mut tried: Vec<_> = self.tried_letters().cloned().collect();
        sort::by(&mut tried, Ord::cmp);
        tried
    }

    /// The letters to offer as keys, each with whether it was in the word if it has been tried.
    pub fn alphabet(&self) -> Vec<(Letter, Option<bool>)> {
        let spelling = self.puzzle.spelling();
        let mut letters = spelling.rules().alphabet(&spelling.distinct_letters());
        let others: Vec<_> = self
            .tried_letters()
            .filter(|tried| !letters.contains(tried))
            .cloned()
            .collect();
        letters.extend(others);
        let is_hit = |letter: &Letter| self.held.spelling().letters().any(|held| held == letter);
        letters
            .into_iter()
            .map(|letter| {
                (
                    letter.clone(),
                    self.has_tried(&letter).then(|| is_hit(&letter)),
                )
            })
            .collect()
    }

    /// Each position as it is written, or `None` for a blank. A win shows them all.
    pub fn slots(&self) -> Vec<Option<&str>> {
        let is_won = self.status() == Status::Won;
        let cells = self.held.spelling().cells().iter();
        cells
            .map(|cell| {
                (is_won || cell.letter().is_none_or(|l| self.has_tried(l))).then(|| cell.text())
            })
            .collect()
    }

    /// The characters of a Chinese secret, each once its syllable is complete. Otherwise empty.
    pub fn characters(&self) -> Vec<Option<&str>> {
        let slots = self.slots();
        let syllables = slots
            .split(|slot| *slot == Some(" "))
            .filter(|_| self.held.reading().is_some());
        let cells = self.held.word().cells().iter().zip(syllables);
        cells
            .map(|(cell, syllable)| syllable.iter().all(Option::is_some).then(|| cell.text()))
            .collect()
    }

    /// What the player knows, for a [`Solver`].
    pub fn view(&self) -> View {
        let tried: Vec<_> = self.tried_letters().cloned().collect();
        let mut view = View::of(self.held.spelling(), &tried, self.lives());
        for event in self.history.iter().filter(|event| !event.is_hit()) {
            if let Guess::Word(word) = &event.guess {
                view.wrong_words.push(word.clone());
            }
        }
        if self.puzzle.rules() == Rules::Book && view.lives > 0 {
            // Right letters use up guesses too, so only the rest can be missed.
            let blanks = view.slots.iter().filter(|slot| slot.is_none()).count();
            view.lives = (view.lives + 1).saturating_sub(blanks).max(1);
        }
        view
    }

    /// How many hints were taken.
    pub fn hints(&self) -> usize {
        self.hints
    }

    /// The solver's advice, which marks the game as hinted; `None` once the game is over.
    pub fn hint(&mut self, solver: &Solver) -> Option<Advice> {
        let advice = (self.status() == Status::Playing).then(|| solver.advise(&self.view()))??;
        self.hints += 1;
        Some(advice)
    }

    /// The puzzle's hint, or else a definition, with the word and its stem masked. It marks the
    /// game as hinted. `define` gives a word's base form and definition.
    ///
    /// An adversary has no word to describe.
    pub fn describe(
        &mut self,
        define: impl FnOnce(&str) -> Option<(String, String)>,
    ) -> Option<String> {
        if self.puzzle.has_adversary() || self.status() != Status::Playing {
            return None;
        }
        let word = self.held.word();
        let (base, text) = self
            .held
            .hint()
            .map(|hint| (String::new(), hint.into()))
            .or_else(|| define(&word.lower()))?;
        self.hints += 1;
        Some(mask(&text, &format!("{word} {base}"), word.rules()))
    }

    /// What the player knew after some of the guesses.
    pub(super) fn view_after(&self, turns: usize) -> View {
        Self {
            history: self.history[..turns].to_vec(),
            ..self.clone()
        }
        .view()
    }

    /// Guesses a typed letter or whole word. If it is refused, nothing changes.
    ///
    /// An adversary takes its words from the solver's list, and without one keeps to its word.
    /// Other games need no solver.
    pub fn guess(&mut self, text: &str, solver: Option<&Solver>) -> Result<Event, Refusal> {
        let guess = self.check(text)?;
        if let Some(solver) = solver.filter(|_| self.puzzle.has_adversary()) {
            self.dodge(&guess, solver);
        }
        Ok(self.answer(guess))
    }

    fn check(&self, text: &str) -> Result<Guess, Refusal> {
        if self.status() != Status::Playing {
            return Err(Refusal::Over);
        }
        let secret = self.held.spelling();
        let length = secret.letters().count();
        let typed = Word::new(text, secret.rules()).map_err(|cause| match cause {
            WordError::TooLong => Refusal::WrongLength(length),
            _ => Refusal::NotALetter,
        })?;
        // Most keyboards put ß in capitals as SS.
        let is_spelled_out = secret.lower().replace('ß', "ss") == typed.lower();
        let typed = if is_spelled_out {
            secret.clone()
        } else {
            typed
        };
        let is_sign_of_secret =
            |sign| matches!(sign, " " | "'" | "’") || secret.as_str().contains(sign);
        let has_no_stray_sign = typed
            .cells()
            .iter()
            .all(|cell| cell.letter().is_some() || is_sign_of_secret(cell.text()));
        let is_in_characters =
            !typed.as_str().is_ascii() && typed.cells().len() == self.held.word().cells().len();
        let guess = match (typed.cells().len(), typed.letters().next()) {
            (1, Some(letter)) => Guess::Letter(letter.clone()),
            _ if self.puzzle.rules() == Rules::Book => return Err(Refusal::LettersOnly),
            _ if has_no_stray_sign && typed.letters().count() == length => {
                Guess::Word(typed.clone())
            }
            _ if self.held.reading().is_some() && is_in_characters => Guess::Word(typed.clone()),
            _ => return Err(Refusal::WrongLength(length)),
        };
        let is_repeat = |event: &Event| match &event.guess {
            Guess::Word(word) => word.is_spelled_like(&typed),
            letter => *letter == guess,
        };
        if self.history.iter().any(is_repeat) {
            Err(Refusal::Repeated(guess))
        } else {
            Ok(guess)
        }
    }

    fn dodge(&mut self, guess: &Guess, solver: &Solver) {
        let guess = match guess {
            Guess::Letter(letter) => adversary::Guess::Letter(letter),
            Guess::Word(word) => adversary::Guess::Word(word),
        };
        let Some(id) = worst_word(solver, &self.view(), &guess, self.held.spelling()) else {
            return;
        };
        let other = Puzzle::from_entry(solver.lexicon().entry(id))
            .with_terms(self.puzzle.rules(), self.puzzle.lives());
        let Ok(held) = other else { return };
        // The solver does not see accents, case or characters, but the player has been shown them.
        let swapped = Self {
            held,
            ..self.clone()
        };
        let is_unnoticed = swapped.slots() == self.slots()
            && swapped.characters() == self.characters()
            && self
                .history
                .iter()
                .all(|event| swapped.shown_by(&event.guess) == event.shown);
        if is_unnoticed && swapped.held.is_winnable() {
            *self = swapped;
        }
    }

    fn shown_by(&self, guess: &Guess) -> usize {
        let secret = self.held.spelling();
        match guess {
            Guess::Letter(letter) => secret.letters().filter(|held| *held == letter).count(),
            Guess::Word(word) => {
                usize::from(word.is_spelled_like(secret) || word.is_spelled_like(self.held.word()))
            }
        }
    }

    fn answer(&mut self, guess: Guess) -> Event {
        let event = Event {
            shown: self.shown_by(&guess),
            guess,
        };
        self.history.push(event.clone());
        event
    }
}

/// With few lives the frame stands from the start, so that each miss draws part of the figure.
pub(super) fn gallows(left: usize, lives: usize) -> usize {
    let to_draw = lives.clamp(7, Game::GALLOWS_PARTS);
    Game::GALLOWS_PARTS - (left * to_draw).div_ceil(lives)
}
