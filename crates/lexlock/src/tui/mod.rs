//! The full-screen front end. Keys are mapped in `input`, and each screen updates and draws apart.

mod app;
mod canvas;
mod field;
mod input;
pub mod screens;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use crate::console::note;
use crate::context::Context;
use crate::failure::Result;
use app::App;
use input::Input;
use screens::Screen;
use terminal::Terminal;
use theme::Depth;

const FRAME: Duration = Duration::from_millis(20);

/// Runs from a screen, or from the menu, until the player leaves.
pub fn run(context: &mut Context, first: Option<Box<dyn Screen>>) -> Result {
    let depth = Depth::detect();
    let (sender, inputs) = mpsc::channel();
    let mut terminal = Terminal::open(depth, sender)?;
    let mut app = App::new(context, depth, first);
    while app.is_running() {
        terminal.draw(|buffer| app.draw(buffer))?;
        // Only typing text needs a timer. Otherwise this sleeps until something happens.
        let input = match app.is_animating().then(|| inputs.recv_timeout(FRAME)) {
            Some(Err(RecvTimeoutError::Timeout)) => continue,
            Some(received) => received.ok(),
            None => inputs.recv().ok(),
        };
        // Everything that is waiting is handled before the next frame, as when text is pasted.
        for input in [input.unwrap_or(Input::Quit)]
            .into_iter()
            .chain(inputs.try_iter())
        {
            match app.resolve(input) {
                _ if !app.is_running() => break,
                Input::Suspend => terminal::suspend(),
                Input::Repaint => terminal.forget()?,
                input => {
                    if app.is_slow(&input) {
                        terminal.draw(|buffer| app.draw_busy(buffer))?;
                    }
                    app.update(input);
                }
            }
        }
    }
    drop(terminal);
    app.parting_words()
        .iter()
        .flat_map(|words| words.lines())
        .for_each(note);
    Ok(())
}
