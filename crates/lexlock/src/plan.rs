//! Turning a game's options into puzzles. Playing and `deal` share this, so a seed means the same to both.

use std::cell::RefCell;
use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

use lexlock_core::hack::{self, Board};
use lexlock_core::hangman::{self, Rules};
use lexlock_core::{Level, Puzzle, Rng, Word};

use crate::args::{HackArgs, HangmanArgs, RulesArg};
use crate::failure::{Failure, Result};
use crate::words::Words;

/// A number that differs on every call and in every process.
pub fn random_seed() -> u64 {
    RandomState::new().hash_one(std::process::id())
}

#[derive(Clone, Debug)]
pub enum Plan {
    Hack(HackArgs),
    Hangman(HangmanArgs),
}

/// A puzzle, and anything that its player should be told about it.
pub type Dealt = (Puzzle, Option<String>);
pub type Source<'a> = Box<dyn Fn(&mut Rng) -> Result<Dealt> + 'a>;

impl Plan {
    /// Whether someone chose the answer, which keeps the game out of the stats.
    pub fn has_secret(&self) -> bool {
        match self {
            Self::Hack(args) => args.secret.is_some(),
            Self::Hangman(args) => args.secret.is_some() || args.ask_secret,
        }
    }

    pub fn source<'a>(&self, words: &'a Words) -> Result<Source<'a>> {
        match self {
            Self::Hack(args) => args.words.as_ref().map_or_else(
                || dealt_boards(args, words),
                |text| given_board(text, args, words),
            ),
            Self::Hangman(args) => args.secret.as_ref().map_or_else(
                || dealt_words(args, words),
                |text| given_word(text, args, words),
            ),
        }
    }
}

fn dealt_boards<'a>(args: &HackArgs, words: &'a Words) -> Result<Source<'a>> {
    let mut request = hack::Request::default();
    request.level = args.difficulty.unwrap_or_default();
    (request.length, request.count, request.tries) = (args.length, args.count, args.tries);
    (request.min_overlap, request.unfair, request.adversary) =
        (args.min_overlap, args.unfair, args.adversary);
    request.secret.clone_from(&args.secret);
    let dealer = hack::Dealer::new(words.for_dealing()?, request)?;
    let unfair = args.unfair;
    Ok(Box::new(move |rng| {
        let hack::Dealt { puzzle, note, .. } = dealer.deal(rng)?;
        let odds = unfair.then(|| {
            puzzle
                .warning()
                .unwrap_or("No unfair board was found: the best plan always wins.".into())
        });
        Ok((Puzzle::Hack(puzzle), odds.or(note)))
    }))
}

fn given_board<'a>(text: &str, args: &HackArgs, words: &Words) -> Result<Source<'a>> {
    let board = Board::parse(text, words.rules)?;
    let secret = args
        .secret
        .as_ref()
        .map(|secret| board.find(secret))
        .transpose();
    let secret = secret.map_err(|error| Failure::Usage(format!("the secret {error}")))?;
    if board.overlap() < args.min_overlap {
        let (has, asked) = (board.overlap(), args.min_overlap);
        return Err(Failure::NoAnswer(format!(
            "these words have an overlap of {has}, not {asked}"
        )));
    }
    let (tries, adversary) = (args.tries.unwrap_or(hack::TRIES), args.adversary);
    Ok(Box::new(move |rng| {
        let password = secret.unwrap_or_else(|| rng.below(board.words().len() as u64) as usize);
        let puzzle = hack::Puzzle::new(board.clone(), password, tries)?.with_adversary(adversary);
        let warning = puzzle.warning();
        Ok((Puzzle::Hack(puzzle), warning))
    }))
}

fn rules(args: &HangmanArgs) -> Rules {
    if args.rules == RulesArg::Book {
        Rules::Book
    } else {
        Rules::Standard
    }
}

fn dealt_words<'a>(args: &HangmanArgs, words: &'a Words) -> Result<Source<'a>> {
    if args.reverse || args.ask_secret {
        return Err(Failure::usage(
            "--reverse and --ask-secret need a player; to share your own word, use --secret",
        ));
    }
    let mut request = hangman::Request::default();
    request.level = args
        .difficulty
        .or(words.args.dict.is_none().then(Level::default));
    (
        request.length,
        request.lives,
        request.rules,
        request.adversary,
    ) = (args.length, args.lives, rules(args), args.adversary);
    let dealer = hangman::Dealer::new(words.for_dealing()?, request)?;
    // A teacher who deals ten codes from ten words expects each word once.
    let dealt = RefCell::new(HashSet::new());
    Ok(Box::new(move |rng| {
        let mut dealt = dealt.borrow_mut();
        loop {
            if dealt.len() == dealer.words() {
                dealt.clear();
            }
            let puzzle = dealer.deal(rng);
            if dealt.insert(puzzle.word().to_string()) {
                return Ok((Puzzle::Hangman(puzzle), None));
            }
        }
    }))
}

fn given_word<'a>(text: &str, args: &HangmanArgs, words: &Words) -> Result<Source<'a>> {
    // The message leaves the text out, because the other player may be watching.
    let word = Word::new(text, words.rules)
        .map_err(|cause| Failure::Usage(format!("the secret cannot be played: {cause}")))?;
    let letters = word.letters().count();
    if let Some(length) = args.length.filter(|&length| length != letters) {
        return Err(Failure::Usage(format!(
            "the secret has {letters} letters, not {length}"
        )));
    }
    // Only a user's list has hints, and only the Chinese one has readings.
    let puzzle = match words.args.dict.is_some() || words.rules.language() == "zh" {
        true => hangman::Puzzle::from_list(word, words.for_dealing()?),
        false => hangman::Puzzle::new(word),
    };
    let puzzle = puzzle.with_terms(rules(args), args.lives.unwrap_or(hangman::LIVES))?;
    let puzzle = args
        .hint
        .iter()
        .fold(puzzle, |puzzle, hint| puzzle.with_hint(hint));
    let note = (!puzzle.is_winnable())
        .then(|| "This word has more different letters than there are guesses.".to_string());
    Ok(Box::new(move |_| {
        Ok((Puzzle::Hangman(puzzle.clone()), note.clone()))
    }))
}
