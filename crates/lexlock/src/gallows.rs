//! The gallows, drawn stroke by stroke.

/// A finished picture, and beside it the stroke (from 0) that draws each character.
pub struct Drawing(pub &'static [(&'static str, &'static str)]);

pub const SMALL: Drawing = Drawing(&[
    ("  +---+ ", "  12222 "),
    ("  |   | ", "  1   3 "),
    ("  |   O ", "  1   4 "),
    ("  |  /|\\", "  1  657"),
    ("  |  / \\", "  1  8 9"),
    ("=====   ", "00000   "),
]);

impl Drawing {
    /// Each row's characters, with whether the first `parts` strokes have drawn them.
    pub fn cells(&self, parts: usize) -> impl Iterator<Item = impl Iterator<Item = (char, bool)>> {
        self.0.iter().map(move |(row, strokes)| {
            let is_drawn = move |stroke: char| {
                stroke
                    .to_digit(10)
                    .is_some_and(|stroke| (stroke as usize) < parts)
            };
            row.chars().zip(strokes.chars().map(is_drawn))
        })
    }

    pub fn text(&self, parts: usize) -> String {
        let rows = self.cells(parts).map(|row| {
            row.map(|(c, drawn)| if drawn { c } else { ' ' })
                .collect::<String>()
        });
        let rows: Vec<_> = rows
            .map(|row| row.trim_end().to_string())
            .filter(|row| !row.is_empty())
            .collect();
        rows.join("\n")
    }
}
