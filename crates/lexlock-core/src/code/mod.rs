//! Puzzle codes: a whole puzzle as a short string that holds for ever.
//!
//! A code is a version digit, six digits of checksum, and the puzzle's digits. The checksum seeds
//! a stream that is added to the puzzle's digits, so that no answer shows. Later versions must
//! keep this envelope, so that a newer code can be told from a typo.
//!
//! Version 2 adds a category and an emoji to Hangman. Other puzzles are written as version 1, which
//! every release can open.

mod digits;

use crate::hack::{self, Board};
use crate::hangman::{self, Rules};
use crate::text::excerpt;
use crate::{Category, LetterRules, Level, Puzzle, Rng, Word};
use digits::{BASE, Reader, Writer};

const VERSION: u8 = 1;
const VERSION_WITH_CATEGORY: u8 = 2;
/// Crockford's base 32, which has no letters that look like digits.
const SYMBOLS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const CHECK_DIGITS: usize = 6;
const LONGEST: usize = 8192;

/// Why a text is not a puzzle code.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CodeError {
    /// It holds this character, which no code does.
    #[error("that is not a puzzle code: no code holds '{0}'")]
    Character(String),
    /// Its checksum is wrong.
    #[error("that code has a typo, or part of it is missing")]
    Typo,
    /// It was made by a later version.
    #[error("that code was made by a newer lexlock; update to play it")]
    Newer,
    /// Its checksum is right, but it spells no valid puzzle.
    #[error("that code does not hold a valid puzzle")]
    Invalid,
}

impl Puzzle {
    /// The code that spells out this puzzle. It needs no word list to be played.
    pub fn code(&self) -> String {
        let mut writer = Writer::default();
        writer.flag(matches!(self, Self::Hangman(_)));
        match self {
            Self::Hack(puzzle) => write_hack(&mut writer, puzzle),
            Self::Hangman(puzzle) => write_hangman(&mut writer, puzzle),
        }
        let mut version = VERSION;
        if let Self::Hangman(puzzle) = self
            && (puzzle.category().is_some() || puzzle.emoji().is_some())
        {
            version = VERSION_WITH_CATEGORY;
            write_category(&mut writer, puzzle);
        }
        seal(version, writer.finish())
    }

    /// Reads a code, in any case. Spaces, line breaks, hyphens and quotes around it do not matter.
    pub fn from_code(code: &str) -> Result<Self, CodeError> {
        let (version, digits) = open(code)?;
        let mut reader = Reader { digits };
        let puzzle = match (reader.flag(), version) {
            (false, VERSION) => read_hack(&mut reader).map(Self::Hack),
            (false, _) => None,
            (true, VERSION) => read_hangman(&mut reader).map(Self::Hangman),
            (true, _) => read_hangman(&mut reader)
                .and_then(|puzzle| read_category(&mut reader, puzzle))
                .map(Self::Hangman),
        };
        puzzle
            .filter(|_| reader.digits.is_empty())
            .ok_or(CodeError::Invalid)
    }
}

fn checksum(version: u8, digits: &[u8]) -> [u8; CHECK_DIGITS] {
    let crc = crc32fast::hash(&[&[version], digits].concat());
    std::array::from_fn(|at| (crc >> (5 * at)) as u8 % BASE as u8)
}

/// Hides digits or, done again, brings them back.
fn scramble(check: &[u8], digits: &mut [u8]) {
    let mut stream = Rng::new(
        check
            .iter()
            .fold(0, |seed, &digit| seed * u64::from(BASE) + u64::from(digit)),
    );
    digits
        .iter_mut()
        .for_each(|digit| *digit ^= stream.below(BASE.into()) as u8);
}

fn seal(version: u8, mut digits: Vec<u8>) -> String {
    let check = checksum(version, &digits);
    scramble(&check, &mut digits);
    [&[version][..], &check, &digits]
        .concat()
        .into_iter()
        .map(|digit| char::from(SYMBOLS[usize::from(digit)]))
        .collect()
}

/// The version and the puzzle's digits.
fn open(code: &str) -> Result<(u8, Vec<u8>), CodeError> {
    let digit = |c: char| {
        let meant = match c.to_ascii_uppercase() {
            'O' => '0',
            'I' | 'L' => '1',
            other => other,
        };
        let digit = SYMBOLS
            .iter()
            .position(|&symbol| char::from(symbol) == meant);
        digit
            .map(|digit| digit as u8)
            .ok_or_else(|| CodeError::Character(excerpt(&c.to_string())))
    };
    let is_packing =
        |c: char| c.is_whitespace() || crate::text::is_invisible(c) || "-`'\".".contains(c);
    let mut all = code
        .chars()
        .filter(|&c| !is_packing(c))
        .take(LONGEST)
        .map(digit)
        .collect::<Result<Vec<_>, _>>()?;
    let (head, digits) = all
        .split_at_mut_checked(1 + CHECK_DIGITS)
        .ok_or(CodeError::Typo)?;
    scramble(&head[1..], digits);
    match head[0] {
        version if checksum(version, digits) != head[1..] => Err(CodeError::Typo),
        version @ (VERSION | VERSION_WITH_CATEGORY) => Ok((version, digits.to_vec())),
        _ => Err(CodeError::Newer),
    }
}

/// What both games have: letter rules, a level, an adversary or none, and tries or lives.
struct Terms(LetterRules, Option<Level>, bool, usize);

impl Terms {
    fn write(&self, writer: &mut Writer) {
        let &Self(rules, level, adversary, chances) = self;
        write_optional(
            writer,
            Some(rules.language()).filter(|language| !language.is_empty()),
        );
        writer.flag(rules.keeps_accents());
        writer.choice(level.map_or(0, Level::number).into(), 6);
        writer.flag(adversary);
        writer.number(chances);
    }

    fn read(reader: &mut Reader) -> Option<Self> {
        let rules = read_optional(reader)?.map_or(Ok(LetterRules::default()), |tag| {
            LetterRules::for_language(&tag)
        });
        let rules = rules.ok()?.with_accents_kept(reader.flag());
        Some(Self(
            rules,
            Level::new(reader.choice(6) as u8),
            reader.flag(),
            reader.number()?,
        ))
    }
}

fn write_optional(writer: &mut Writer, text: Option<&str>) {
    writer.flag(text.is_some());
    text.inspect(|text| writer.text(text));
}

fn read_optional(reader: &mut Reader) -> Option<Option<String>> {
    if reader.flag() {
        reader.text().map(Some)
    } else {
        Some(None)
    }
}

fn write_hack(writer: &mut Writer, puzzle: &hack::Puzzle) {
    Terms(
        puzzle.board().rules(),
        puzzle.level(),
        puzzle.has_adversary(),
        puzzle.tries(),
    )
    .write(writer);
    writer.number(puzzle.password());
    writer.text(
        &puzzle
            .board()
            .words()
            .iter()
            .map(Word::as_str)
            .collect::<Vec<_>>()
            .join(" "),
    );
}

fn read_hack(reader: &mut Reader) -> Option<hack::Puzzle> {
    let Terms(rules, level, adversary, tries) = Terms::read(reader)?;
    let password = reader.number()?;
    let board = Board::new(reader.text()?.split(' '), rules).ok()?;
    Some(
        hack::Puzzle::new(board, password, tries)
            .ok()?
            .with_level(level)
            .with_adversary(adversary),
    )
}

fn write_hangman(writer: &mut Writer, puzzle: &hangman::Puzzle) {
    Terms(
        puzzle.word().rules(),
        puzzle.level(),
        puzzle.has_adversary(),
        puzzle.lives(),
    )
    .write(writer);
    writer.flag(puzzle.rules() == Rules::Book);
    writer.text(puzzle.word().as_str());
    write_optional(writer, puzzle.reading().map(Word::as_str));
    write_optional(writer, puzzle.hint());
}

fn read_hangman(reader: &mut Reader) -> Option<hangman::Puzzle> {
    let Terms(letters, level, adversary, lives) = Terms::read(reader)?;
    let rules = if reader.flag() {
        Rules::Book
    } else {
        Rules::Standard
    };
    let word = Word::new(&reader.text()?, letters).ok()?;
    let reading = read_optional(reader)?
        .map(|text| Word::new(&text, letters))
        .transpose()
        .ok()?;
    let puzzle = hangman::Puzzle::new(word)
        .with_reading(reading)
        .with_hint(&read_optional(reader)?.unwrap_or_default());
    Some(
        puzzle
            .with_terms(rules, lives)
            .ok()?
            .with_level(level)
            .with_adversary(adversary),
    )
}

fn write_category(writer: &mut Writer, puzzle: &hangman::Puzzle) {
    write_optional(writer, puzzle.category().map(Category::name));
    let translated = puzzle.category().filter(|c| c.id() != c.name());
    write_optional(writer, translated.map(Category::id));
    write_optional(writer, puzzle.emoji());
}

fn read_category(reader: &mut Reader, puzzle: hangman::Puzzle) -> Option<hangman::Puzzle> {
    let name = read_optional(reader)?.unwrap_or_default();
    let id = read_optional(reader)?;
    let emoji = read_optional(reader)?.unwrap_or_default();
    let category = Category::translated(id.as_ref().unwrap_or(&name), &name);
    Some(puzzle.with_category(category).with_emoji(&emoji))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn a_later_version_is_told_from_a_typo() {
        assert_eq!(
            Puzzle::from_code(&seal(3, vec![1, 2, 3])),
            Err(CodeError::Newer)
        );
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 4000,
            rng_seed: proptest::test_runner::RngSeed::Fixed(1),
            ..ProptestConfig::default()
        })]

        /// Anyone can compute a checksum, so what lies behind it is checked too.
        #[test]
        fn a_forged_code_is_refused_or_safe(version in 1..=2u8, digits in prop::collection::vec(0..32u8, 0..24)) {
            if let Ok(puzzle) = Puzzle::from_code(&seal(version, digits)) {
                prop_assert_eq!(Puzzle::from_code(&puzzle.code()), Ok(puzzle));
            }
        }

        #[test]
        fn control_characters_in_a_code_go_no_further(word in "[a-c\x1b\x07]{1,4}", hint in "[a-c \x1b\\[m\u{9b}]{0,9}") {
            let mut writer = Writer::default();
            writer.flag(true);
            Terms(LetterRules::default(), None, false, 7).write(&mut writer);
            writer.flag(false);
            writer.text(&word);
            write_optional(&mut writer, None);
            write_optional(&mut writer, Some(&hint));
            match Puzzle::from_code(&seal(VERSION, writer.finish())) {
                Ok(Puzzle::Hangman(puzzle)) => {
                    let shown = format!("{}{}", puzzle.word(), puzzle.hint().unwrap_or_default());
                    prop_assert!(!shown.contains(char::is_control));
                }
                other => prop_assert!(word.contains(char::is_control) && other == Err(CodeError::Invalid)),
            }
        }
    }
}
