//! Games, wins and streaks.

use lexlock_core::{Kind, Stats};

use super::{Next, Screen};
use crate::context::Context;
use crate::failure::Result;
use crate::report;
use crate::tui::canvas::Canvas;
use crate::tui::input::Input;

pub struct StatsScreen(pub Stats);

impl Screen for StatsScreen {
    fn update(&mut self, input: Input, _: &mut Context) -> Result<Next> {
        Ok(
            if matches!(input, Input::Escape | Input::Enter | Input::Char('q')) {
                Next::Back
            } else {
                Next::Stay
            },
        )
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        canvas.title("STATS", "");
        for (x, kind, stats) in [
            (1, Kind::Hack, &self.0.hack),
            (41, Kind::Hangman, &self.0.hangman),
        ] {
            for (y, line) in (2..).zip(report::stats(kind, stats, "█")) {
                canvas.text(
                    x,
                    y,
                    &line,
                    if y == 2 {
                        canvas.theme.bright
                    } else {
                        canvas.theme.plain
                    },
                );
            }
        }
        canvas.keys(&[("Esc", "back", Input::Escape)]);
    }
}
