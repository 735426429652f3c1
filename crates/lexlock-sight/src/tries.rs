//! Counting the squares above the dump, which stand for the tries in every language.

use crate::eye::Eye;
use crate::geometry::Point;
use crate::glyph::BLOCK;
use crate::reading::Doubt;
use crate::screen::Screen;

/// Fallout 4 has the squares 1.4 rows above the dump, and the earlier games 2.3.
const ROWS: [f32; 5] = [-1.1, -1.5, -1.9, -2.3, -2.7];
const FIRST_COLUMN: f32 = 10.0;
const COLUMN_STEP: f32 = 0.6;
const COLUMN_STEPS: usize = 46;
/// The squares stand 1.75 or 2 cells apart.
const SPACING: std::ops::Range<f32> = 1.4..2.4;
const MOST_TRIES: usize = 5;

struct Square {
    cell: Point,
    chance: f32,
}

pub fn read(eye: &Eye, screen: &Screen, doubts: &mut Vec<Doubt>) -> Option<usize> {
    let squares = squares(eye, screen);
    let follows = |a: &Square, b: &Square| SPACING.contains(&(b.cell.x - a.cell.x));
    let clear = |run: &[Square]| run.iter().filter(|square| square.chance > 0.5).count();
    let run = squares.chunk_by(follows).max_by_key(|run| clear(run));
    let count = run.map_or(0, clear);
    let is_sure = run.is_some_and(|run| {
        count == run.len() && count == clear(&squares) && is_blank_after(eye, screen, run)
    });
    let tries = (1..=MOST_TRIES).contains(&count).then_some(count);
    if !is_sure || tries.is_none() {
        doubts.push(Doubt::Tries);
    }
    tries
}

/// Whatever looks like a square on the line of the clearest one, from left to right.
fn squares(eye: &Eye, screen: &Screen) -> Vec<Square> {
    let look = |cell: Point| {
        let glyph = eye.look(&screen.frame(cell));
        Square {
            cell: cell + glyph.offset,
            chance: glyph.chance(BLOCK),
        }
    };
    let mut seen = Vec::new();
    for row in ROWS {
        for step in 0..COLUMN_STEPS {
            let glimpse = look(Point::new(FIRST_COLUMN + step as f32 * COLUMN_STEP, row));
            if glimpse.chance > 0.05 {
                seen.push(look(glimpse.cell));
            }
        }
    }
    seen.retain(|square| square.chance > 0.15);
    seen.sort_by(|a, b| b.chance.total_cmp(&a.chance));
    let mut squares: Vec<Square> = Vec::new();
    for square in seen {
        let is_in_line = |first: &Square| (first.cell.y - square.cell.y).abs() < 0.5;
        let is_apart = |other: &Square| (other.cell.x - square.cell.x).abs() > 1.0;
        if squares.first().is_none_or(is_in_line) && squares.iter().all(is_apart) {
            squares.push(square);
        }
    }
    squares.sort_by(|a, b| a.cell.x.total_cmp(&b.cell.x));
    squares
}

/// Whether the place for one more square is in the picture, and empty.
fn is_blank_after(eye: &Eye, screen: &Screen, run: &[Square]) -> bool {
    run.last().is_some_and(|last| {
        let frame = screen.frame(last.cell + Point::new(1.9, 0.0));
        eye.sees(frame.centre) && eye.look(&frame).blank() > 0.5
    })
}
