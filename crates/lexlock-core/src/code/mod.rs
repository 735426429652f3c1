//! Puzzle codes: a whole puzzle as a short string that holds for ever.

mod digits;
mod envelope;
mod round;
mod terms;

use crate::hack::{self, Board};
use crate::hangman::{self, Rules};
use crate::{Category, Puzzle, Word};
use digits::{Reader, Writer};
pub use envelope::CodeError;
use envelope::{VERSION, VERSION_OF_ROUND, VERSION_WITH_CATEGORY, open, seal};
use terms::{Terms, read_optional, write_optional};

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
        if version == VERSION_OF_ROUND {
            return Err(CodeError::Round);
        }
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
    use crate::LetterRules;

    #[test]
    fn a_later_version_is_told_from_a_typo() {
        assert_eq!(
            Puzzle::from_code(&seal(4, vec![1, 2, 3])),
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
