//! Finding the bracket tricks among the dump's punctuation.

use crate::glyph::{Glyph, JUNK};
use crate::layout::ROW_CELLS;
use crate::reading::Trick;
use crate::screen::Screen;
use crate::words::Board;

const BRACKETS: [(u8, u8); 4] = [(b'(', b')'), (b'[', b']'), (b'{', b'}'), (b'<', b'>')];
const CLEAR: f32 = 0.9;

pub fn find(screen: &Screen, board: &Board, addresses: &[u16]) -> Vec<Trick> {
    let likeliest = |glyph: &Glyph| glyph.likeliest(JUNK.iter().copied());
    let junk: Vec<u8> = screen.glyphs.iter().map(likeliest).collect();
    let is_clear = |cell: usize| screen.glyphs[cell].chance(junk[cell]) > CLEAR;
    let trick_at = |first: usize| {
        let (_, closer) = BRACKETS.into_iter().find(|pair| pair.0 == junk[first])?;
        let row_end = (first / ROW_CELLS + 1) * ROW_CELLS;
        let mut reach = (first..row_end).take_while(|&cell| !board.is_letter[cell]);
        let last = reach.find(|&cell| junk[cell] == closer)?;
        Some(Trick {
            address: format!("0x{:04X}", addresses[first / ROW_CELLS]),
            text: junk[first..=last].iter().copied().map(char::from).collect(),
            outline: screen.outline(first, last),
            is_clear: is_clear(first) && is_clear(last),
        })
    };
    (0..junk.len()).filter_map(trick_at).collect()
}
