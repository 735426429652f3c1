//! The commands that start a game, in whichever mode suits the terminal.

use lexlock_core::Kind;
use lexlock_play::Starter;
use lexlock_play::{Session, Setup, bot, message};
use serde_json::json;

use super::{batch, deal, own_list};
use crate::context::Context;
use crate::failure::{Failure, Result};
use crate::open_game::OpenGame;
use crate::tui::Opening;
use crate::{line, tui, wording};

pub fn menu(context: &mut Context) -> Result {
    own_list::check(context)?;
    tui::run(context, None)
}

pub fn dealt(context: &mut Context, mut setup: Setup) -> Result {
    if context.json {
        return deal::run(context, &setup, 1);
    }
    own_list::check(context)?;
    if setup.kind == Kind::Hack && setup.level.is_none() && setup.words.is_none() {
        context.library.for_dealing(&context.list)?;
        if !context.full_screen {
            line::ask_difficulty(&mut context.console, &mut setup)?;
        } else if !context.is_seeded {
            // A seed has to give what `deal` gives, whatever was played last.
            setup.level = Some(context.preferences.level(Kind::Hack).number());
        }
    }
    if !context.full_screen {
        return line::start(context, &setup);
    }
    let mut seen = context.seen();
    let seed = context.next_seed();
    let opening = Opening::dealt(context.starter(), setup, seed, &mut seen)?;
    context.remember_seen(seen);
    tui::run(context, Some(opening))
}

/// Plays a game that comes from a code or a date, or a series.
pub fn found(
    context: &mut Context,
    find: impl FnOnce(Starter) -> lexlock_play::Result<Session>,
) -> Result {
    own_list::check(context)?;
    let game = context.store.take_up(find(context.starter())?);
    show(context, game)
}

pub fn resume(context: &mut Context) -> Result {
    let mut game = context.resume()?;
    game.session.prepare(&context.library)?;
    show(context, game)
}

pub fn last(context: &mut Context) -> Result {
    let game = context.last_finished()?;
    if context.full_screen || context.json {
        return show(context, game);
    }
    context.review = true;
    line::close(context, &game.session)
}

fn show(context: &mut Context, game: OpenGame) -> Result {
    if context.json {
        let puzzle = game
            .session
            .puzzle()
            .ok_or_else(|| Failure::no_answer(message!("no-puzzle-to-print")))?;
        deal::print(context, &puzzle)
    } else if context.full_screen {
        let opening = Opening::of(game, &context.library)?;
        tui::run(context, Some(opening))
    } else {
        line::play(context, game)
    }
}

/// `play --batch`. Nothing is saved, and nothing counts in the stats.
pub fn for_a_bot(context: &mut Context) -> Result {
    context.json = false;
    own_list::check(context)?;
    batch::serve(&mut context.console, |request| {
        let answer = bot::answer(request, &context.list, &context.library)?;
        let mut reply = json!(answer);
        reply["text"] = wording::plain(&answer.text).into();
        Ok(reply)
    })
}
