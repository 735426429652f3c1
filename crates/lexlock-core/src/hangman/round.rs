//! Words that are played one after another on the same terms, as a class would.

use super::Puzzle;
use crate::text::shortened;

/// The picture that shows the lives.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "lowercase")
)]
#[non_exhaustive]
pub enum Drawing {
    /// The hanged man.
    #[default]
    Gallows,
    /// A snowman that melts.
    Snowman,
    /// A flower that loses its petals.
    Flower,
}

/// A series of puzzles that fits in one [code](Self::code).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    title: String,
    puzzles: Vec<Puzzle>,
    /// The picture that the setter chose.
    pub drawing: Drawing,
    /// Whether each clue shows from the start.
    pub shows_clues: bool,
    /// Whether playing it again takes the words in another order.
    pub is_shuffled: bool,
}

impl Round {
    /// The most words that a round has.
    pub const MAX_WORDS: usize = 500;
    const MAX_TITLE: usize = 60;

    /// `None` unless there are 1 to [`Self::MAX_WORDS`] puzzles, all with the same letter rules,
    /// lives and rules. They lose their levels and adversaries.
    pub fn new(title: &str, puzzles: Vec<Puzzle>) -> Option<Self> {
        let terms = |puzzle: &Puzzle| (puzzle.word().rules(), puzzle.lives(), puzzle.rules());
        let first = terms(puzzles.first()?);
        if puzzles.len() > Self::MAX_WORDS || puzzles.iter().any(|puzzle| terms(puzzle) != first) {
            return None;
        }
        let plain = |puzzle: Puzzle| puzzle.with_level(None).with_adversary(false);
        Some(Self {
            title: shortened(title, Self::MAX_TITLE),
            puzzles: puzzles.into_iter().map(plain).collect(),
            drawing: Drawing::Snowman,
            shows_clues: false,
            is_shuffled: false,
        })
    }

    /// What it is called, which may be nothing.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// The puzzles, in the order of their first playing.
    pub fn puzzles(&self) -> &[Puzzle] {
        &self.puzzles
    }
}
