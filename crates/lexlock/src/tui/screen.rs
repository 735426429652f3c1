//! What a screen is, and what it can ask of the app.

use std::any::Any;

use lexlock_play::Starter;
use lexlock_play::{Action, Library, List, Session, Setup};

use super::canvas::{Canvas, HEIGHT};
use super::input::Input;
use super::turn::{Opening, Turn};
use crate::context::Context;
use crate::failure::Result;
use crate::open_game::OpenGame;

pub trait Screen: Any {
    /// A failure is shown as a message, and the screen stays.
    fn update(&mut self, input: Input, context: &mut Context) -> Result<Next>;

    fn draw(&self, canvas: &mut Canvas, context: &Context);

    /// Called once before the first frame. It may return a message.
    fn begin(&mut self, _context: &mut Context) -> Option<String> {
        None
    }

    /// Called when the screen over this one has gone.
    fn uncover(&mut self, _context: &mut Context) {}

    /// Whether keys are going into text that must stay as it is typed. Otherwise Persian and
    /// full-width digits and signs come as the ASCII ones.
    fn keeps_signs(&self) -> bool {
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
    fn parting_words(&self, _context: &Context) -> Option<String> {
        None
    }
}

/// What a screen wants to happen after an input.
pub enum Next {
    Stay,
    /// Stay, with something new on the screen.
    Changed,
    /// Stay, and show a message until the next key.
    Say(String),
    Search(Search),
    /// Show a game, in place of every screen but the menu.
    Begin(Opening),
    /// Show another screen over this one.
    Open(Box<dyn Screen>),

    Back,
    Quit,
}

/// Runs on another thread, and gives what to do with its result.
pub type Search = Box<dyn FnOnce(&Library) -> Result<Found> + Send>;
pub type Found = Box<dyn FnOnce(&mut dyn Screen, &mut Context) -> Next + Send>;

impl Next {
    /// Does slow work without blocking the screen, which then gets the result. Esc abandons the
    /// work, so it has to change nothing itself.
    pub fn search<S: Screen, T: Send + 'static>(
        work: impl FnOnce(&Library) -> lexlock_play::Result<T> + Send + 'static,
        then: fn(&mut S, T, &mut Context) -> Self,
    ) -> Self {
        Self::search_then(work, move |screen, result, context| {
            let screen: &mut dyn Any = screen;
            then(
                screen
                    .downcast_mut()
                    .expect("a screen stays while it searches"),
                result,
                context,
            )
        })
    }

    fn search_then<T: Send + 'static>(
        work: impl FnOnce(&Library) -> lexlock_play::Result<T> + Send + 'static,
        then: impl FnOnce(&mut dyn Screen, T, &mut Context) -> Self + Send + 'static,
    ) -> Self {
        Self::Search(Box::new(|library| {
            let result = work(library)?;
            Ok(Box::new(|screen, context| then(screen, result, context)))
        }))
    }

    /// Deals a game, or asks the question that comes before it.
    pub fn deal(setup: Setup, list: List, context: &mut Context) -> Self {
        let style = context.preferences.dump_style();
        let seed = context.next_seed();
        let mut seen = context.seen();
        let deal = move |library: &Library| {
            let starter = Starter {
                library,
                list,
                style,
            };
            Ok((Opening::dealt(starter, setup, seed, &mut seen)?, seen))
        };
        Self::search_then(deal, |_, (opening, seen), context| {
            context.remember_seen(seen);
            Self::Begin(opening)
        })
    }

    /// Starts a game from a code or a date, or a series.
    pub fn find(
        context: &Context,
        find: impl FnOnce(Starter) -> lexlock_play::Result<Session> + Send + 'static,
    ) -> Self {
        let style = context.preferences.dump_style();
        let list = context.menu_list();
        Self::search_then(
            move |library| {
                find(Starter {
                    library,
                    list,
                    style,
                })
            },
            |_, session, context| Self::play(context.store.take_up(session)),
        )
    }

    /// Goes on to the next puzzle of a series.
    pub fn move_on(game: OpenGame, action: Action) -> Self {
        let after = move |library: &Library| Turn::after(game, action, library);
        Self::search_then(after, |_, turn, _| Self::Begin(Opening::Game(turn.into())))
    }

    pub fn play(mut game: OpenGame) -> Self {
        let open = move |library: &Library| {
            game.session.prepare(library)?;
            Opening::of(game, library)
        };
        Self::search_then(open, |_, opening, _| Self::Begin(opening))
    }
}
