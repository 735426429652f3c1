//! `lexlock-play`, bound for the web page. Nothing is decided here.
//!
//! A call takes a saved game and returns the next one with what to draw, so the engine holds
//! nothing but caches, and can be restarted at any time. A call that fails throws a [`Problem`].
//! If that names a data file, the page [supplies](Engine::supply) it and calls again.
//!
//! It is built twice. Without the feature `whole` it has only what a first game needs, and is
//! a much smaller download.

#[cfg(feature = "whole")]
mod backup;
#[cfg(feature = "whole")]
mod extras;
mod files;
mod series;
mod shapes;
#[cfg(feature = "whole")]
mod solvers;

use std::sync::Arc;

use lexlock_core::hack::Style;
use lexlock_play::Starter;

use lexlock_play::series::Bests;
use lexlock_play::{Action, Ending, Library, List, Problem, Saved, Session, message};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use files::Supplied;
use shapes::{Categories, DealRequest, NewDeal, Snapshot};

/// A [`Problem`] on its way to JavaScript.
pub struct Thrown(Problem);

impl From<Problem> for Thrown {
    fn from(problem: Problem) -> Self {
        Self(problem)
    }
}

impl From<tsify::Error> for Thrown {
    fn from(_: tsify::Error) -> Self {
        Self(Problem::invalid(message!("not-understood")))
    }
}

impl From<Thrown> for JsValue {
    fn from(Thrown(problem): Thrown) -> Self {
        problem.into_js().map_or(Self::UNDEFINED, Self::from)
    }
}

type Answer<T> = Result<Ts<T>, Thrown>;

/// Everything that the page can ask.
#[wasm_bindgen]
pub struct Engine {
    files: Arc<Supplied>,
    library: Library,
    /// The last game played, because restoring one may repeat a search.
    last: Option<Session>,
}

#[wasm_bindgen]
impl Engine {
    /// An engine with no data files.
    pub fn start() -> Self {
        let files = Arc::new(Supplied::default());
        Self {
            library: Library::new(files.clone()),
            files,
            last: None,
        }
    }

    /// Hands over a file that a call asked for.
    pub fn supply(&self, file: String, text: String) {
        self.files.add(file, text);
    }

    /// Loads a list before it is needed.
    pub fn prepare(&self, list: Ts<List>) -> Result<(), Thrown> {
        self.library.for_dealing(&list.to_rust()?)?;
        Ok(())
    }

    /// The built-in files that games and solvers in a list's language can ask for.
    #[wasm_bindgen(js_name = filesFor)]
    pub fn files_for(&self, list: Ts<List>) -> Result<Vec<String>, Thrown> {
        Ok(files::names_for(list.to_rust()?.shared().rules()?))
    }

    /// The categories of the player's list, or of a language.
    pub fn categories(&self, list: Ts<List>) -> Answer<Categories> {
        Ok(Categories(self.library.categories(&list.to_rust()?)?).into_ts()?)
    }

    /// The language of the daily puzzles for someone who plays with this list. Empty is English.
    #[wasm_bindgen(js_name = dailyLanguage)]
    pub fn daily_language(&self, list: Ts<List>) -> Result<String, Thrown> {
        Ok(list.to_rust()?.shared().language)
    }

    /// Deals a new game.
    pub fn deal(&mut self, request: Ts<DealRequest>) -> Answer<NewDeal> {
        let request = request.to_rust()?;
        let mut seen = request.seen;
        let starter = self.starter(request.list, request.is_fallout_4);
        let session = starter.deal(&request.setup, request.seed, &mut seen)?;
        let snapshot = Snapshot::opening(self.last.insert(session));
        Ok(NewDeal { snapshot, seen }.into_ts()?)
    }

    /// Starts the game of a code, a link or a command.
    pub fn invited(
        &self,
        text: &str,
        today: &str,
        is_fallout_4: bool,
        bests: Ts<Bests>,
    ) -> Answer<Snapshot> {
        let today = today
            .parse()
            .map_err(|_| Problem::invalid(message!("not-understood")))?;
        let starter = self.starter(List::default(), is_fallout_4);
        let mut session = starter.invited(text, today)?;
        session.compare_with(&bests.to_rust()?);
        Ok(Snapshot::opening(&session).into_ts()?)
    }

    /// Shows a saved game.
    pub fn show(&mut self, saved: Ts<Saved>) -> Answer<Snapshot> {
        let session = self.prepared(saved.to_rust()?)?;
        Ok(Snapshot::opening(self.last.insert(session)).into_ts()?)
    }

    /// Makes a move or takes a hint.
    pub fn act(&mut self, saved: Ts<Saved>, action: Ts<Action>) -> Answer<Snapshot> {
        let saved = saved.to_rust()?;
        let mut session = match self.last.take() {
            Some(last) if last.saved() == saved => last,
            _ => self.prepared(saved)?,
        };
        let reply = session.act(action.to_rust()?, &self.library)?;
        Ok(Snapshot::after(self.last.insert(session), reply).into_ts()?)
    }

    /// A saved game as it stands, for a menu or a store. It needs no data file.
    pub fn restored(&self, saved: Ts<Saved>) -> Answer<Snapshot> {
        Ok(Snapshot::opening(&restore(saved.to_rust()?)?).into_ts()?)
    }

    /// What follows the result of a finished game.
    pub fn ending(&self, saved: Ts<Saved>) -> Result<Option<Ts<Ending>>, Thrown> {
        let ending = restore(saved.to_rust()?)?.ending(&self.library)?;
        Ok(ending.map(|ending| ending.into_ts()).transpose()?)
    }
}

impl Engine {
    fn starter(&self, list: List, is_fallout_4: bool) -> Starter<'_> {
        let style = if is_fallout_4 {
            Style::Fallout4
        } else {
            Style::Fallout3
        };
        Starter {
            library: &self.library,
            list,
            style,
        }
    }

    /// A saved game, ready to be played.
    fn prepared(&self, saved: Saved) -> Result<Session, Problem> {
        let mut session = restore(saved)?;
        session.prepare(&self.library)?;
        Ok(session)
    }
}

fn restore(saved: Saved) -> Result<Session, Problem> {
    Ok(Session::restore(saved)?)
}
