//! Notes for someone who sits at a real terminal.

mod command;
mod notes;
mod typed;

use super::board::{is_number, typed_tokens, typed_words, upper_word};
use super::game::apply;
use super::likeness::{HelperError, read_likeness};
use super::{Advice, Board, BoardError, Clue, Doubt, Event, MAX_TRIES, Screen, TRIES, Trick, View};
use crate::LetterRules;
use crate::text::{ascii_signs, excerpt};
use notes::{Notes, is_about_a_guess};

/// What was read off a terminal by other means, such as from a picture.
///
/// Start from the default, which has four tries, and set what was read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The words of the dump.
    pub words: Vec<String>,
    /// Each guess in the log, with its likeness. A guess that the words lack is added to them.
    pub clues: Vec<(String, usize)>,
    /// The tries left.
    pub tries: usize,
    /// The tries that the player began with. It counts as no less than the tries left.
    pub full_tries: usize,
    /// Whether the log shows that a trick has restored the tries.
    pub was_restored: bool,
    /// The bracket tricks.
    pub tricks: Vec<Trick>,
    /// What may have been misread.
    pub doubts: Vec<Doubt>,
}

impl Default for Reading {
    fn default() -> Self {
        Self {
            words: Vec::new(),
            clues: Vec::new(),
            tries: TRIES,
            full_tries: TRIES,
            was_restored: false,
            tricks: Vec::new(),
            doubts: Vec::new(),
        }
    }
}

/// When to spend the bracket tricks. Each removes a wrong word or, once a board, restores the tries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TrickTiming {
    /// The win is sure without them, and one could remove a word that the plan has to guess.
    NotNeeded,
    /// Guess first. A restore gives back nothing at full tries, and most when one is left.
    Later,
    /// One try is left: spend them before it, and keep the rest if one restores the tries.
    BeforeLastTry,
    /// The restore has been had, so they only remove words, which helps every guess from here on.
    Now,
}

/// The position at someone else's terminal, built up from what its player reports, with undo.
#[derive(Clone, Debug)]
pub struct Helper {
    notes: Notes,
    earlier: Vec<Notes>,
    tricks: Vec<Trick>,
}

impl Helper {
    /// Starts on a board, with four tries.
    pub fn new(board: Board) -> Self {
        Self {
            notes: Notes::new(board),
            earlier: Vec::new(),
            tricks: Vec::new(),
        }
    }

    /// Starts from typed words, some perhaps with a likeness (`MEND=3`), or from a whole pasted
    /// screen with its clues and tries.
    pub fn read(text: &str, rules: LetterRules) -> Result<Self, HelperError> {
        let Some(screen) = Screen::read(text) else {
            return Self::from_typed(&ascii_signs(text), rules);
        };
        let reading = Reading {
            words: screen.words().to_vec(),
            clues: screen.clues().to_vec(),
            tries: screen.tries(),
            full_tries: screen.full_tries,
            was_restored: screen.was_restored,
            tricks: screen.tricks().to_vec(),
            doubts: screen.doubts,
        };
        Self::from_reading(reading, rules)
    }

    /// Starts from the parts of a screen.
    pub fn from_reading(reading: Reading, rules: LetterRules) -> Result<Self, HelperError> {
        // The real games can remove a word as a dud after it was guessed.
        let guesses = reading.clues.iter().map(|(word, _)| word);
        let mut helper = Self::new(Board::new(reading.words.iter().chain(guesses), rules)?);
        for (word, likeness) in &reading.clues {
            let clue = helper.checked(word, *likeness)?;
            helper.notes.view.clues.push(clue);
        }
        helper.notes.view.tries = reading.tries.min(MAX_TRIES);
        helper.notes.full_tries = reading.full_tries.max(reading.tries).clamp(1, MAX_TRIES);
        helper.notes.was_restored = reading.was_restored;
        helper.notes.doubts = reading.doubts;
        helper.tricks = reading.tricks;
        Ok(helper)
    }

    /// Words, where a number after one is its likeness, unless the numbers count the words off.
    fn from_typed(text: &str, rules: LetterRules) -> Result<Self, HelperError> {
        if typed::looks_like_a_dump(text) && Board::parse(text, rules).is_err() {
            return Err(HelperError::NoAddresses);
        }
        let (text, remarks) = typed::without_remarks(text);
        let text = text.replace('=', " ");
        let mut helper = Self::new(Board::parse(&text, rules)?);
        if !remarks.is_empty() {
            let remarks = excerpt(&remarks.join(", "));
            helper.notes.doubts.push(Doubt::Remarks(remarks));
        }
        let tokens: Vec<_> = typed_tokens(&text).collect();
        if !tokens.first().is_some_and(|first| is_number(first)) {
            for pair in tokens
                .windows(2)
                .filter(|pair| !is_number(pair[0]) && is_number(pair[1]))
            {
                helper.clue(pair[0], helper.likeness(pair[1])?)?;
            }
        }
        Ok(helper)
    }

    /// The position, ready for [`View::solve`].
    pub fn view(&self) -> &View {
        &self.notes.view
    }

    /// The tries that the player began with, which a restore goes back to.
    pub fn full_tries(&self) -> usize {
        self.notes.full_tries
    }

    /// The bracket tricks of the pasted screen, if it started from one.
    pub fn tricks(&self) -> &[Trick] {
        &self.tricks
    }

    /// When the tricks are best spent, given the advice for this position; `None` with no try left.
    pub fn trick_timing(&self, advice: &Advice) -> Option<TrickTiming> {
        let is_sure = advice.is_sure() && self.notes.doubts.is_empty();
        Some(match self.view().tries {
            0 => return None,
            _ if is_sure => TrickTiming::NotNeeded,
            _ if self.notes.was_restored => TrickTiming::Now,
            1 => TrickTiming::BeforeLastTry,
            _ => TrickTiming::Later,
        })
    }

    /// What may have been copied wrongly, and is not settled yet. While there is any, no advice
    /// should be passed on as sure.
    pub fn doubts(&self) -> Vec<Doubt> {
        self.notes.doubts.clone()
    }

    /// [`Self::doubts`] as sentences, if there are any.
    pub fn warning(&self) -> Option<String> {
        let sentences: Vec<_> = self.notes.doubts.iter().map(Doubt::to_string).collect();
        (!sentences.is_empty()).then(|| sentences.join(" "))
    }

    /// Drops a doubt, once the player has checked that all is as it was read.
    pub fn dismiss(&mut self, doubt: &Doubt) {
        if self.notes.doubts.contains(doubt) {
            self.change().doubts.retain(|other| other != doubt);
        }
    }

    /// Takes the other reading that a doubt offers, or removes a word that may be none. It says
    /// whether the doubt had such a reading.
    pub fn take_other_reading(&mut self, doubt: &Doubt) -> Result<bool, HelperError> {
        match doubt {
            Doubt::UnclearWord { word, other: None } => self.dud(word)?,
            Doubt::UnclearWord {
                word,
                other: Some(other),
            } => self.replace_word(word, other)?,
            Doubt::MissedWord(word) => self.add_words(word)?,
            Doubt::UnclearClue { clue, other } => self.replace_clue(&clue.0, &other.0, other.1)?,
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// The new word may be one that a trick has since removed, and is then added.
    fn replace_clue(&mut self, old: &str, word: &str, likeness: usize) -> Result<(), HelperError> {
        let old = self.checked(old, likeness)?.word;
        let known = self.board().words().iter().map(|word| word.as_str());
        let board = Board::new(known.chain([word]), self.board().rules())?;
        let word = board.find(word)?;
        let notes = self.change();
        notes.settle(old, is_about_a_guess);
        notes.view.board = board;
        for clue in notes.view.clues.iter_mut().filter(|clue| clue.word == old) {
            *clue = Clue { word, likeness };
        }
        Ok(())
    }

    /// Reads a likeness typed as `2`, `2/7`, `2/7 correct.` or `Likeness=2`.
    pub fn likeness(&self, text: &str) -> Result<usize, HelperError> {
        read_likeness(&ascii_signs(text), self.board().length())
    }

    /// Notes a guess and its likeness, which uses up a try.
    pub fn clue(&mut self, word: &str, likeness: usize) -> Result<(), HelperError> {
        let clue = self.checked(word, likeness)?;
        self.note(Event::Likeness(clue));
        self.notes.settle(clue.word, is_about_a_guess);
        Ok(())
    }

    /// Changes the likeness of a word that was tried, or gives the one that could not be read.
    /// It uses up no try.
    pub fn correct(&mut self, word: &str, likeness: usize) -> Result<(), HelperError> {
        let clue = self.checked(word, likeness)?;
        if !self.notes.was_tried(clue.word) {
            return Err(HelperError::NotTried(self.board().list(&[clue.word])));
        }
        self.change().correct(clue);
        Ok(())
    }

    /// Notes that a trick removed a word.
    pub fn dud(&mut self, word: &str) -> Result<(), HelperError> {
        let word = self.board().find(word)?;
        if !self.view().duds.contains(&word) {
            self.note(Event::DudRemoved(word));
            self.notes
                .settle(word, |doubt| matches!(doubt, Doubt::UnclearWord { .. }));
        }
        Ok(())
    }

    /// Sets the tries left. More than the player was thought to begin with raises that number too.
    pub fn set_tries(&mut self, tries: usize) {
        let notes = self.change();
        // While no try is spent, this also takes back a number that was too high.
        if notes.view.clues.is_empty() && notes.view.tries == notes.full_tries {
            notes.full_tries = notes.full_tries.min(TRIES);
        }
        notes.view.tries = tries.min(MAX_TRIES);
        notes.full_tries = notes.full_tries.max(notes.view.tries);
        notes
            .doubts
            .retain(|doubt| !matches!(doubt, Doubt::Tries(_)));
    }

    /// Notes that a trick gave the tries back.
    pub fn restore_tries(&mut self) {
        self.note(Event::TriesRestored);
        self.notes.was_restored = true;
    }

    /// Adds words that were overlooked.
    pub fn add_words(&mut self, text: &str) -> Result<(), HelperError> {
        let text = &ascii_signs(text);
        typed_words(text).next().ok_or(BoardError::Empty)?;
        let known = self.board().words().iter().map(|word| word.as_str());
        let board = Board::new(known.chain(typed_words(text)), self.board().rules())?;
        let places: Vec<_> = (0..self.board().words().len()).map(Some).collect();
        self.change().move_to(board, &places);
        Ok(())
    }

    /// Puts a word in the place of a misread one, whose clue or removal it takes over.
    ///
    /// The doubts about how that word is spelled go, also if it is replaced by itself.
    pub fn replace_word(&mut self, misread: &str, word: &str) -> Result<(), HelperError> {
        let old = self.board();
        let place = old.find(misread)?;
        let word = upper_word(word, old.rules())?;
        let mut words: Vec<_> = old.words().iter().map(|word| word.as_str()).collect();
        words[place] = word.as_str();
        let board = Board::new(&words, old.rules())?;
        let places: Vec<_> = words.iter().map(|word| board.find(word).ok()).collect();
        let notes = self.change();
        notes.settle(place, |doubt| {
            !matches!(
                doubt,
                Doubt::NoLikeness(_) | Doubt::Repeated(_) | Doubt::UnclearClue { .. }
            )
        });
        notes.move_to(board, &places);
        Ok(())
    }

    /// Replaces all the words with typed ones, which settles the doubts about the dump.
    ///
    /// A clue or removal stays if its word does, or if one new word is a slip away from it.
    pub fn replace_words(&mut self, text: &str) -> Result<(), HelperError> {
        let board = Board::parse(&ascii_signs(text), self.board().rules())?;
        let notes = self.change();
        notes.doubts.retain(|doubt| !doubt.is_about_words());
        let places = notes.places_on(&board);
        notes.move_to(board, &places);
        Ok(())
    }

    /// How many changes [`Self::undo`] can take back.
    pub fn steps(&self) -> usize {
        self.earlier.len()
    }

    /// Takes back the last change, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        self.earlier.pop().map(|notes| self.notes = notes).is_some()
    }

    /// Notes a guess as [`Self::clue`] does, unless the word was tried: then it corrects that.
    pub fn report(&mut self, word: &str, likeness: usize) -> Result<(), HelperError> {
        if self.notes.was_tried(self.board().find(word)?) {
            self.correct(word, likeness)
        } else {
            self.clue(word, likeness)
        }
    }

    fn board(&self) -> &Board {
        &self.notes.view.board
    }

    fn checked(&self, word: &str, likeness: usize) -> Result<Clue, HelperError> {
        let word = self.board().find(word)?;
        let length = self.board().length();
        if likeness > length {
            return Err(HelperError::OutOfRange(likeness.to_string(), length));
        }
        Ok(Clue { word, likeness })
    }

    /// The notes, after keeping a copy for undo.
    fn change(&mut self) -> &mut Notes {
        self.earlier.push(self.notes.clone());
        &mut self.notes
    }

    fn note(&mut self, event: Event) {
        let notes = self.change();
        apply(&mut notes.view, event, notes.full_tries);
    }
}
