//! The gallows, drawn stroke by stroke.

use lexlock_core::hangman::Game;

/// A finished picture, and beside it the stroke (from 0) that draws each character.
type Strokes = &'static [(&'static str, &'static str)];

pub const SMALL: Strokes = &[
    ("  +---+ ", "  12222 "),
    ("  |   | ", "  1   3 "),
    ("  |   O ", "  1   4 "),
    ("  |  /|\\", "  1  657"),
    ("  |  / \\", "  1  8 9"),
    ("=====   ", "00000   "),
];

pub const LARGE: Strokes = &[
    ("   ┏━━━━━━━━━━┓   ", "   122222222222   "),
    ("   ┃ ╱        │   ", "   1 2        3   "),
    ("   ┃╱       ╭─┴─╮ ", "   12       44344 "),
    ("   ┃        │o o│ ", "   1        44 44 "),
    ("   ┃        ╰─┬─╯ ", "   1        44444 "),
    ("   ┃         ╱│╲  ", "   1         657  "),
    ("   ┃        ╱ │ ╲ ", "   1        6 5 7 "),
    ("   ┃         ╱ ╲  ", "   1         8 9  "),
    ("   ┃        ╱   ╲ ", "   1        8   9 "),
    ("   ┃              ", "   1              "),
    ("━━━┻━━━━━━━━━━━━━━", "000000000000000000"),
];

/// The rows of a picture after some of its strokes.
pub fn rows(picture: Strokes, parts: usize) -> Vec<String> {
    let shown = |(c, stroke): (char, char)| match (c, stroke.to_digit(10)) {
        (_, None) => ' ',
        (_, Some(stroke)) if stroke as usize >= parts => ' ',
        ('o', _) if parts == Game::GALLOWS_PARTS => '×',
        // The rope ends in a noose until there is a head.
        ('┴', _) if parts == 4 => '○',
        (c, _) => c,
    };
    let row = |(row, strokes): &(&str, &str)| row.chars().zip(strokes.chars()).map(shown).collect();
    picture.iter().map(row).collect()
}
