//! The large gallows.

use ratatui::style::Style;

use crate::gallows::Drawing;
use crate::tui::canvas::Canvas;

const LARGE: Drawing = Drawing(&[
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
]);

/// Draws the strokes so far, with the lives under them.
pub fn draw(canvas: &mut Canvas, parts: usize, (left, lives): (usize, usize), caption: &str) {
    const LEFT: u16 = 2;
    const TOP: u16 = 2;
    let theme = canvas.theme;
    let is_hanged = parts == lexlock_core::hangman::Game::GALLOWS_PARTS;
    let figure: Style = if left <= 1 { theme.alert } else { theme.bright };
    for (y, row) in (TOP..).zip(LARGE.cells(parts)) {
        for (x, (c, _)) in (LEFT..).zip(row).filter(|(_, (_, is_drawn))| *is_drawn) {
            let c = match c {
                'o' if is_hanged => '×',
                '┴' if parts == 4 => '○',
                c => c,
            };
            let is_figure = x > LEFT + 10 && (TOP + 2..TOP + 9).contains(&y);
            canvas.text(
                x,
                y,
                &c.to_string(),
                if is_figure { figure } else { theme.plain },
            );
        }
    }
    if lives <= 10 {
        let end = canvas.text(LEFT, TOP + 12, &"■ ".repeat(left), figure);
        canvas.text(end, TOP + 12, &"□ ".repeat(lives - left), theme.dim);
    }
    canvas.text(LEFT, TOP + 13, caption, theme.plain);
}
