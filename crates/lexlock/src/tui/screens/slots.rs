//! Laying out a Hangman word, so that long phrases wrap between their words.

use ratatui::layout::Rect;

use crate::preferences::Direction;

/// Arabic's own joining stroke. As a blank, it stays in place when a terminal reorders the word.
const RIGHT_TO_LEFT_BLANK: &str = "ـ";

pub fn blank(is_right_to_left: bool, direction: Direction) -> &'static str {
    if is_right_to_left && direction == Direction::Logical {
        RIGHT_TO_LEFT_BLANK
    } else {
        "_"
    }
}

/// Where each slot goes, centred in an area with `pitch` columns a slot.
///
/// Rows are `spacing` apart if that fits, and otherwise packed as tightly as they have to be.
pub fn place(
    slots: &[Option<&str>],
    area: Rect,
    pitch: u16,
    spacing: u16,
    mirrored: bool,
) -> Vec<(u16, u16)> {
    let per_row = usize::from(area.width / pitch);
    let mut rows = vec![0];
    for word in slots.split_inclusive(|slot| *slot == Some(" ")) {
        let letters = word.iter().filter(|slot| **slot != Some(" ")).count();
        for (number, piece) in word
            .chunks(per_row + usize::from(letters == per_row))
            .enumerate()
        {
            match rows.last_mut() {
                Some(row) if number == 0 && (*row == 0 || *row + letters <= per_row) => {
                    *row += piece.len()
                }
                _ => rows.push(piece.len()),
            }
        }
    }
    if rows.len() > area.height.into() {
        rows = slots.chunks(per_row).map(<[_]>::len).collect();
    }
    let spacing = spacing.min(area.height / rows.len() as u16).max(1);
    let top = area.y
        + area
            .height
            .saturating_sub(rows.len() as u16 * spacing - (spacing - 1))
            / 2;
    let mut places = Vec::new();
    for (y, length) in (top..).step_by(spacing.into()).zip(rows) {
        let shown = (length - usize::from(slots[places.len() + length - 1] == Some(" "))) as u16;
        let left = area.x + (area.width + pitch - 2).saturating_sub(shown * pitch) / 2;
        let column = |at: u16| {
            if mirrored && at < shown {
                shown - 1 - at
            } else {
                at
            }
        };
        places.extend((0..length as u16).map(|at| (left + column(at) * pitch, y)));
    }
    places
}
