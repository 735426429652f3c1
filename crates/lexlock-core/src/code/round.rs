//! A whole round as one code. Each kind of text is a column with one alphabet, which keeps it short.

use super::digits::{Reader, Writer};
use super::envelope::{CodeError, VERSION_OF_ROUND, open, seal};
use super::terms::{Terms, read_optional, write_optional};
use crate::hangman::{Drawing, Puzzle, Round, Rules};
use crate::{Category, Word};

/// The order is part of the format. The spare places are for later drawings.
const DRAWINGS: [Drawing; 3] = [Drawing::Gallows, Drawing::Snowman, Drawing::Flower];
const DRAWING_PLACES: usize = 8;
/// Text beyond this makes too long a code, and packing takes time by the square of its length.
const MOST_CHARACTERS: usize = 12_000;

impl Round {
    /// The longest code. With a page's address it still makes a link that chat programs carry.
    pub const MAX_CODE: usize = 8000;

    /// The code that spells out every word, hint and term; `None` if it would pass [`Self::MAX_CODE`].
    pub fn code(&self) -> Option<String> {
        let puzzles = self.puzzles();
        let column = |text: fn(&Puzzle) -> Option<&str>| {
            let texts = puzzles
                .iter()
                .map(|puzzle| text(puzzle).unwrap_or_default());
            let joined = texts.collect::<Vec<_>>().join("\n");
            joined.trim_end_matches('\n').to_string()
        };
        let columns = [
            column(|puzzle| Some(puzzle.word().as_str())),
            column(|puzzle| puzzle.reading().map(Word::as_str)),
            column(Puzzle::hint),
            column(Puzzle::emoji),
        ];
        let characters: usize = columns.iter().map(|text| text.chars().count()).sum();
        if characters > MOST_CHARACTERS {
            return None;
        }

        let first = &puzzles[0];
        let mut writer = Writer::default();
        Terms(first.word().rules(), None, false, first.lives()).write(&mut writer);
        writer.flag(first.rules() == Rules::Book);
        let drawing = DRAWINGS.iter().position(|&drawing| drawing == self.drawing);
        writer.choice(drawing?, DRAWING_PLACES);
        writer.flag(self.shows_clues);
        writer.flag(self.is_shuffled);
        writer.text(self.title());
        columns.iter().for_each(|text| writer.text(text));
        write_categories(&mut writer, puzzles);
        Some(seal(VERSION_OF_ROUND, writer.finish())).filter(|code| code.len() <= Self::MAX_CODE)
    }

    /// Reads a round's code, as [`crate::Puzzle::from_code`] reads a puzzle's.
    pub fn from_code(code: &str) -> Result<Self, CodeError> {
        let (version, digits) = open(code)?;
        let mut reader = Reader { digits };
        (version == VERSION_OF_ROUND)
            .then(|| read(&mut reader))
            .flatten()
            .filter(|_| reader.digits.is_empty())
            .ok_or(CodeError::Invalid)
    }
}

/// Each puzzle names one of the categories so far, a new one that follows, or none.
fn write_categories(writer: &mut Writer, puzzles: &[Puzzle]) {
    let mut known = vec![None];
    for category in puzzles.iter().map(Puzzle::category) {
        let place = known.iter().position(|&other| other == category);
        writer.choice(place.unwrap_or(known.len()), known.len() + 1);
        if let (None, Some(new)) = (place, category) {
            writer.text(new.name());
            write_optional(writer, Some(new.id()).filter(|&id| id != new.name()));
            known.push(category);
        }
    }
}

fn read_category(
    reader: &mut Reader,
    known: &mut Vec<Option<Category>>,
) -> Option<Option<Category>> {
    let place = reader.choice(known.len() + 1);
    if place == known.len() {
        let name = reader.text()?;
        let id = read_optional(reader)?;
        known.push(Category::translated(id.as_ref().unwrap_or(&name), &name));
    }
    Some(known[place].clone())
}

fn read(reader: &mut Reader) -> Option<Round> {
    let Terms(letters, _, _, lives) = Terms::read(reader)?;
    let rules = if reader.flag() {
        Rules::Book
    } else {
        Rules::Standard
    };
    // A round with a later release's drawing is still played, with a gentle one.
    let drawing = DRAWINGS.get(reader.choice(DRAWING_PLACES));
    let shows_clues = reader.flag();
    let is_shuffled = reader.flag();
    let title = reader.text()?;
    let mut column = || reader.text_of_up_to(MOST_CHARACTERS);
    let [words, readings, hints, emoji] = [column()?, column()?, column()?, column()?];
    let [mut readings, mut hints, mut emoji] =
        [&readings, &hints, &emoji].map(|text| text.split('\n'));

    let mut categories = vec![None];
    let mut puzzles = Vec::new();
    for word in words.split('\n').take(Round::MAX_WORDS + 1) {
        let reading = readings
            .next()
            .and_then(|text| Word::new(text, letters).ok());
        let puzzle = Puzzle::new(Word::new(word, letters).ok()?)
            .with_reading(reading)
            .with_hint(hints.next().unwrap_or_default())
            .with_emoji(emoji.next().unwrap_or_default())
            .with_category(read_category(reader, &mut categories)?);
        puzzles.push(puzzle.with_terms(rules, lives).ok()?);
    }
    let mut round = Round::new(&title, puzzles)?;
    round.drawing = drawing.copied().unwrap_or(Drawing::Snowman);
    round.shows_clues = shows_clues;
    round.is_shuffled = is_shuffled;
    Some(round)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::LetterRules;

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 2000,
            rng_seed: proptest::test_runner::RngSeed::Fixed(1),
            ..ProptestConfig::default()
        })]

        /// Anyone can compute a checksum, so what lies behind it is checked too.
        #[test]
        fn a_forged_round_is_refused_or_safe(
            texts in prop::array::uniform5("[a-c \n\x1b\\[m\u{9b}]{0,9}"),
            rest in prop::collection::vec(0..32_usize, 0..4),
        ) {
            let mut writer = Writer::default();
            Terms(LetterRules::default(), None, false, 7).write(&mut writer);
            writer.choice(0, 2 * DRAWING_PLACES * 2 * 2);
            texts.iter().for_each(|text| writer.text(text));
            rest.iter().for_each(|&digit| writer.choice(digit, 32));
            if let Ok(round) = Round::from_code(&seal(VERSION_OF_ROUND, writer.finish())) {
                for puzzle in round.puzzles() {
                    let hint = puzzle.hint().unwrap_or_default();
                    let emoji = puzzle.emoji().unwrap_or_default();
                    let shown = format!("{}{}{hint}{emoji}", round.title(), puzzle.word());
                    prop_assert!(!shown.contains(char::is_control));
                }
                prop_assert_eq!(Round::from_code(&round.code().unwrap()), Ok(round));
            }
        }
    }
}
