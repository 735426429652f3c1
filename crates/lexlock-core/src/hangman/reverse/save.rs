//! A game that the computer guesses, as one line of text.

use super::{Reverse, is_gap, numbers};
use crate::hangman::Guess;
use crate::save::{SAVE_VERSION, saved_fields};
use crate::{LetterRules, SaveError, Status, Word};

impl Reverse {
    /// The game as one line of text, which every later version restores. It holds the questions
    /// with their answers, so it replays whatever the solver would ask by then.
    pub fn save(&self) -> String {
        let spaced = |numbers: &[usize]| {
            numbers
                .iter()
                .map(usize::to_string)
                .collect::<Vec<_>>()
                .join(" ")
        };
        let shape: Vec<_> = self.start.slots.split(is_gap).map(<[_]>::len).collect();
        let language = self.rules.language();
        let accents = u8::from(self.rules.keeps_accents());
        let mut line = format!(
            "{SAVE_VERSION}\t{language}\t{accents}\t{}\t{}",
            spaced(&shape),
            self.start.lives
        );
        for (guess, filled) in &self.answers {
            let kind = if matches!(guess, Guess::Word(_)) {
                'w'
            } else {
                'l'
            };
            line += &format!("\t{kind}{guess}\t{}", spaced(filled));
        }
        line
    }

    /// Replays a line from [`Self::save`].
    pub fn restore(saved: &str) -> Result<Self, SaveError> {
        replay(&saved_fields(saved)?).ok_or(SaveError::Damaged)
    }
}

fn replay(fields: &[&str]) -> Option<Reverse> {
    let [language, accents, shape, lives, answers @ ..] = fields else {
        return None;
    };
    let rules = if language.is_empty() {
        LetterRules::default()
    } else {
        LetterRules::for_language(language).ok()?
    };
    let rules = rules.with_accents_kept(*accents == "1");
    let mut game = Reverse::new(shape, lives.parse().ok()?, rules).ok()?;
    for answer in answers.chunks(2) {
        let [guess, filled] = answer else { return None };
        let (kind, text) = guess.split_at_checked(1)?;
        let word = Word::new(text, rules)
            .ok()
            .filter(|_| game.status() == Status::Playing)?;
        game.question = Some(match (kind, word.cells()) {
            ("l", [cell]) => Guess::Letter(cell.letter()?.clone()),
            ("w", cells) if cells.len() == game.start.slots.len() => Guess::Word(word),
            _ => return None,
        });
        game.answer(&numbers(filled)?).ok()?;
    }
    Some(game)
}
