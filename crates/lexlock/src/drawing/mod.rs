//! The pictures that show Hangman's lives, as rows of text.

mod flower;
mod gallows;
mod snowman;

use lexlock_core::hangman::Drawing;

#[derive(Clone, Copy)]
pub struct Lives {
    pub left: usize,
    pub full: usize,
    /// How many strokes the gallows has, which is all ten only when the game is lost.
    pub strokes: usize,
}

#[derive(Clone, Copy)]
pub enum Size {
    Small,
    Large,
}

pub fn rows(drawing: Drawing, lives: Lives, size: Size) -> Vec<String> {
    // Under book rules the last guess can win, and the picture must not look lost.
    let is_lost = lives.strokes == lexlock_core::hangman::Game::GALLOWS_PARTS;
    let left = lives.left.max(usize::from(!is_lost));
    match (drawing, size) {
        (Drawing::Snowman, _) => snowman::rows(left, lives.full),
        (Drawing::Flower, _) => flower::rows(left, lives.full),
        (_, Size::Small) => gallows::rows(gallows::SMALL, lives.strokes),
        (_, Size::Large) => gallows::rows(gallows::LARGE, lives.strokes),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stages(drawing: Drawing, full: usize) -> Vec<Vec<String>> {
        let lives = |left| Lives {
            left,
            full,
            strokes: if left == 0 { 10 } else { 0 },
        };
        (0..=full)
            .map(|left| rows(drawing, lives(left), Size::Small))
            .collect()
    }

    #[test]
    fn a_gentle_drawing_suits_any_lives() {
        for drawing in [Drawing::Snowman, Drawing::Flower] {
            for full in 1..=99 {
                let mut stages = stages(drawing, full);
                assert_ne!(stages[0], stages[1], "only a loss looks like one");
                stages.dedup();
                assert!(stages.len() > full.min(7), "{drawing:?} with {full} lives");
            }
        }
    }
}
