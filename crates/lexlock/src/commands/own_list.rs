//! What commands say of the player's own list before they use it.

use crate::context::Context;
use crate::failure::Result;

/// Reads the user's list first, so that a bad one is reported before any question or screen.
pub fn check(context: &Context) -> Result {
    if context.list.own.is_some() && !context.json {
        context.leave_input_free()?;
        context.library.for_dealing(&context.list)?;
    }
    Ok(())
}

/// Says on standard error how the list was read.
pub fn announce(context: &Context) -> Result {
    if context.list.own.is_some() {
        context.library.for_dealing(&context.list)?;
    }
    Ok(())
}
