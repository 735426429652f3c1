//! Notes for someone who sits at a real terminal.

use super::board::{is_number, typed_tokens, typed_words};
use super::game::apply;
use super::likeness::{HelperError, read_likeness};
use super::{Board, BoardError, Clue, Doubt, Event, MAX_TRIES, Screen, TRIES, Trick, View};
use crate::LetterRules;
use crate::text::excerpt;

/// The position at someone else's terminal, built up from what its player reports, with undo.
#[derive(Clone, Debug)]
pub struct Helper {
    view: View,
    earlier: Vec<View>,
    screen: Screen,
}

impl Helper {
    /// Starts on a board, with four tries.
    pub fn new(board: Board) -> Self {
        Self {
            view: View::new(board, TRIES),
            earlier: Vec::new(),
            screen: Screen::default(),
        }
    }

    /// Starts from typed words, some perhaps with a likeness (`MEND=3`), or from a whole pasted
    /// screen with its clues and tries.
    pub fn read(text: &str, rules: LetterRules) -> Result<Self, HelperError> {
        let Some(screen) = Screen::read(text) else {
            return Self::from_typed(text, rules);
        };
        let mut helper = Self::new(Board::new(screen.words(), rules)?);
        for (word, likeness) in screen.clues() {
            // The real games can remove a word as a dud after it was guessed.
            helper.add_words(word)?;
            helper.clue(word, *likeness)?;
        }
        helper.set_tries(screen.tries());
        Ok(Self {
            screen,
            earlier: Vec::new(),
            ..helper
        })
    }

    /// Words, where a number after one is its likeness, unless the numbers count the words off.
    fn from_typed(text: &str, rules: LetterRules) -> Result<Self, HelperError> {
        let text = text.replace('=', " ");
        let mut helper = Self::new(Board::parse(&text, rules)?);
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
        &self.view
    }

    /// The bracket tricks of the pasted screen, if it started from one.
    pub fn tricks(&self) -> &[Trick] {
        self.screen.tricks()
    }

    /// What may have been copied wrongly from the pasted screen.
    pub fn doubts(&self) -> Vec<Doubt> {
        self.screen.doubts(self.view.board.length())
    }

    /// [`Self::doubts`] as sentences, if there are any.
    pub fn warning(&self) -> Option<String> {
        let sentences: Vec<_> = self.doubts().iter().map(Doubt::to_string).collect();
        (!sentences.is_empty()).then(|| sentences.join(" "))
    }

    /// Reads a likeness typed as `2`, `2/7`, `2/7 correct.` or `Likeness=2`.
    pub fn likeness(&self, text: &str) -> Result<usize, HelperError> {
        read_likeness(text, self.view.board.length())
    }

    /// Notes a guess and its likeness, which uses up a try.
    pub fn clue(&mut self, word: &str, likeness: usize) -> Result<(), HelperError> {
        let word = self.view.board.find(word)?;
        let length = self.view.board.length();
        if likeness > length {
            return Err(HelperError::OutOfRange(likeness.to_string(), length));
        }
        self.note(Event::Likeness(Clue { word, likeness }));
        Ok(())
    }

    /// Notes that a trick removed a word.
    pub fn dud(&mut self, word: &str) -> Result<(), HelperError> {
        let word = self.view.board.find(word)?;
        if !self.view.duds.contains(&word) {
            self.note(Event::DudRemoved(word));
        }
        Ok(())
    }

    /// Sets the tries left, as after a trick that restores them.
    pub fn set_tries(&mut self, tries: usize) {
        self.earlier.push(self.view.clone());
        self.view.tries = tries.min(MAX_TRIES);
    }

    /// Adds words that were overlooked.
    pub fn add_words(&mut self, text: &str) -> Result<(), HelperError> {
        typed_words(text).next().ok_or(BoardError::Empty)?;
        let known = self.view.board.words().iter().map(|word| word.as_str());
        let board = Board::new(known.chain(typed_words(text)), self.view.board.rules())?;
        self.earlier.push(self.view.clone());
        self.view.board = board;
        Ok(())
    }

    /// Takes back the last change, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        self.earlier.pop().map(|view| self.view = view).is_some()
    }

    /// Carries out a typed line. `advised` is the word that a bare likeness is for.
    ///
    /// The lines are `2`, `WORD 2`, `dud WORD`, `add WORD...`, `restore`, `tries N` and `undo`.
    pub fn command(&mut self, line: &str, advised: Option<usize>) -> Result<(), HelperError> {
        let line = line.trim();
        let (first, rest) = line.split_once([' ', '\t', '=', ':']).unwrap_or((line, ""));
        let rest = rest.trim_start_matches([' ', '\t', '=', ':']);
        // A board can hold TRIES or UNDO, and then a likeness after it makes it a guess.
        let is_guess = self.view.board.find(first).is_ok() && self.likeness(rest).is_ok();
        match (first.to_lowercase().as_str(), rest.parse()) {
            _ if is_guess => self.clue(first, self.likeness(rest)?)?,
            ("undo" | "u", _) if rest.is_empty() => _ = self.undo(),
            ("restore" | "reset" | "r", _) if rest.is_empty() => self.set_tries(TRIES),
            ("tries", Ok(tries)) => self.set_tries(tries),
            ("dud" | "remove" | "d", _) => self.dud(if rest.is_empty() {
                Err(BoardError::Empty)?
            } else {
                rest
            })?,
            ("add" | "a", _) => self.add_words(rest)?,
            (start, _) if start == "likeness" || !start.starts_with(char::is_alphabetic) => {
                let word = advised.and_then(|word| self.view.board.words().get(word));
                let word = word
                    .ok_or_else(|| HelperError::NoWord(excerpt(line)))?
                    .to_string();
                self.clue(&word, self.likeness(line)?)?;
            }
            _ => {
                self.view.board.find(first)?;
                self.clue(first, self.likeness(rest)?)?;
            }
        }
        Ok(())
    }

    fn note(&mut self, event: Event) {
        self.earlier.push(self.view.clone());
        apply(&mut self.view, event, TRIES);
    }
}
