//! Keeps a second tap of a key or the mouse from landing on what the first has just brought up.

use std::time::{Duration, Instant};

use super::input::Input;

const WINDOW: Duration = Duration::from_millis(400);

#[derive(Default)]
pub struct DoubleTap {
    last: Option<Input>,
    /// When the last input brought up something new, or was last repeated since.
    armed_at: Option<Instant>,
}

impl DoubleTap {
    /// Notes that something new has appeared.
    pub fn arm(&mut self) {
        self.armed_at = Some(Instant::now());
    }

    /// Notes an input, and says whether to pass over it. A held key is passed over until let go.
    pub fn is_slip(&mut self, input: &Input, at: Instant) -> bool {
        let can_slip = match input {
            Input::Mouse { clicked: false, .. } | Input::Nothing => return false,
            // Undoing is meant to be repeated.
            Input::Char('<') => false,
            other => matches!(other, Input::Enter | Input::Char(_) | Input::Mouse { .. }),
        };
        let is_soon = self.armed_at.is_some_and(|armed_at| at < armed_at + WINDOW);
        let is_slip = can_slip && is_soon && self.last.as_ref() == Some(input);
        self.last = Some(input.clone());
        self.armed_at = self.armed_at.max(Some(at)).filter(|_| is_slip);
        is_slip
    }
}
