//! One file a screen.

mod gallows_art;
mod hack;
mod hack_drawing;
mod hangman;
mod menu;
mod page;
mod prompt;
mod reverse;
mod settings;
mod slots;
mod solve_hack;
mod solve_hangman;
mod stats;
mod table;

use lexlock_core::Game;

use super::canvas::{Canvas, HEIGHT};
use super::input::Input;
use crate::context::Context;
use crate::failure::Result;
use crate::plan::Plan;
use crate::sitting::Sitting;
pub use menu::Menu;
pub use reverse::guess;
use table::Table;

const TO_RESUME: &str = "`lexlock resume` goes on with that game.";

/// What a screen wants to happen after an input.
pub enum Next {
    Stay,
    /// Stay, and type the new text out.
    Type,
    /// Stay, and show a message until the next key.
    Say(String),
    /// Show another screen over this one.
    Open(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    Back,
    Quit,
}

pub trait Screen {
    /// A failure is shown as a message, and the screen stays.
    fn update(&mut self, input: Input, context: &mut Context) -> Result<Next>;

    fn draw(&self, canvas: &mut Canvas, context: &Context);

    /// Called once before the first frame. It may return a message.
    fn begin(&mut self, _context: &mut Context) -> Option<String> {
        None
    }

    /// Called when the screen over this one has gone.
    fn uncover(&mut self, _context: &mut Context) {}

    /// Whether an input may set off a search, so that a frame should say so first.
    fn is_slow(&self, _input: &Input) -> bool {
        false
    }

    /// Whether the text that is typing itself out is the whole screen.
    fn is_opening(&self) -> bool {
        false
    }

    fn height(&self) -> u16 {
        HEIGHT
    }

    /// What to print if the program ends here.
    fn parting_words(&self) -> Option<String> {
        None
    }
}

/// The first screen of a plan: its game, or the question that comes before it.
pub fn start(plan: Plan, context: &mut Context) -> Result<Box<dyn Screen>> {
    match plan {
        Plan::Hangman(args) if args.reverse => reverse::start(args, context),
        Plan::Hangman(args) if args.ask_secret => Ok(Box::new(prompt::secret(args))),
        plan => {
            let (sitting, remark) = context.deal(&plan)?;
            Ok(seat(Table::new(sitting, Some(plan), remark)))
        }
    }
}

/// The screen for a game that comes from a code, a date or a save.
pub fn play(sitting: Sitting) -> Box<dyn Screen> {
    let warning = sitting.warning();
    seat(Table::new(sitting, None, warning))
}

fn seat(table: Table) -> Box<dyn Screen> {
    match table.sitting.game {
        Game::Hack(_) => Box::new(hack::Hack::new(table)),
        Game::Hangman(_) => Box::new(hangman::Hangman::new(table)),
    }
}
