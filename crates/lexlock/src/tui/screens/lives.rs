//! The picture of Hangman's lives, with their count under it.

use lexlock_core::hangman::Drawing;

use crate::drawing::{self, Lives, Size};
use crate::tui::canvas::Canvas;

const LEFT: u16 = 2;
/// The row under the picture.
const GROUND: u16 = 13;

pub fn draw(canvas: &mut Canvas, drawing: Option<Drawing>, lives: Lives, caption: &str) {
    let theme = canvas.theme;
    let style = if lives.left <= 1 {
        theme.alert
    } else {
        theme.bright
    };
    let rows = drawing.map(|drawing| drawing::rows(drawing, lives, Size::Large));
    for (y, row) in (0..GROUND).rev().zip(rows.iter().flatten().rev()) {
        canvas.text(LEFT, y, row, style);
    }
    if lives.full <= 10 {
        let end = canvas.text(LEFT, GROUND + 1, &"■ ".repeat(lives.left), style);
        canvas.text(
            end,
            GROUND + 1,
            &"□ ".repeat(lives.full - lives.left),
            theme.dim,
        );
    }
    canvas.text(LEFT, GROUND + 2, caption, theme.plain);
}
