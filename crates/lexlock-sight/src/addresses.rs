//! Reading the addresses, by which a player finds a row.

use crate::eye::Eye;
use crate::geometry::Point;
use crate::layout::{HALF, HEX, ROW_CELLS};
use crate::screen::Screen;

/// Each row's address, in the order of the dump. They rise by 12, so the rows vote on the first.
pub fn read(eye: &Eye, screen: &Screen) -> Vec<u16> {
    let rows = [0, HALF]
        .into_iter()
        .flat_map(|column| (0..screen.rows).map(move |row| (column, row)));
    let seen: Vec<u16> = rows.map(|start| address(eye, screen, start)).collect();
    let rise = |row: usize| (row * ROW_CELLS) as u16;
    let firsts: Vec<u16> = (0..seen.len())
        .map(|row| seen[row].wrapping_sub(rise(row)))
        .collect();
    let votes = |first: &&u16| firsts.iter().filter(|other| other == first).count();
    match firsts.iter().max_by_key(votes) {
        Some(first) if votes(&first) >= LEAST_VOTES => (0..seen.len())
            .map(|row| first.wrapping_add(rise(row)))
            .collect(),
        _ => seen,
    }
}

/// With fewer, the addresses do not rise as the games' do.
const LEAST_VOTES: usize = 4;

fn address(eye: &Eye, screen: &Screen, (column, row): (i32, i32)) -> u16 {
    (2..6).fold(0, |address, place| {
        let frame = screen.frame(Point::new((column + place) as f32, row as f32));
        let digit = eye.look(&frame).likeliest(HEX.iter().copied());
        address * 16 + HEX.iter().position(|&hex| hex == digit).unwrap_or(0) as u16
    })
}
