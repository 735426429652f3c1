//! The calls for reviews, bots and stats.

use lexlock_core::Outcome;
use lexlock_play::backup::Played;
use lexlock_play::bot::{self, BotAnswer, BotRequest};
use lexlock_play::series::Bests;
use lexlock_play::stats::{StatsView, Sums};
use lexlock_play::{List, Message, Origin, Saved};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{Answer, Engine, restore};

/// The loss to count, if any, when a game is thrown away.
#[derive(Serialize, Tsify)]
pub struct Forfeit {
    #[tsify(type = "object | undefined")]
    pub outcome: Option<Outcome>,
}

#[derive(Serialize, Tsify)]
pub struct Messages(pub Vec<Message>);

#[derive(Serialize, Tsify)]
pub struct Origins(#[tsify(type = "Origin[]")] pub [Origin; 3]);

#[derive(Serialize, Tsify)]
pub struct Totals {
    pub games: Vec<StatsView>,
    /// How many outcomes could not be read.
    pub damaged: usize,
}

#[wasm_bindgen]
impl Engine {
    /// A line about each guess.
    pub fn review(&self, saved: Ts<Saved>) -> Answer<Messages> {
        Ok(Messages(restore(saved.to_rust()?)?.review(&self.library)?).into_ts()?)
    }

    /// Answers one request of `lexlock play --batch`.
    pub fn bot(&self, request: Ts<BotRequest>) -> Answer<BotAnswer> {
        Ok(bot::answer(request.to_rust()?, &List::default(), &self.library)?.into_ts()?)
    }

    /// Which kinds of game count in the stats.
    #[wasm_bindgen(js_name = countedOrigins)]
    pub fn counted_origins(&self) -> Answer<Origins> {
        Ok(Origins(Origin::COUNTED).into_ts()?)
    }

    /// The sums over finished games, given in the order that they ended.
    pub fn stats(&self, games: Vec<Ts<Played>>, bests: Ts<Bests>) -> Answer<Totals> {
        let mut sums = Sums::new(bests.to_rust()?);
        let mut damaged = 0;
        for played in games {
            match played.to_rust() {
                Ok(played) => sums.add(played.into()),
                Err(_) => damaged += 1,
            }
        }
        let games = sums.views().into();
        Ok(Totals { games, damaged }.into_ts()?)
    }

    /// What throwing a game away costs.
    pub fn forfeit(&self, saved: Ts<Saved>) -> Answer<Forfeit> {
        let outcome = restore(saved.to_rust()?)?.forfeit();
        Ok(Forfeit { outcome }.into_ts()?)
    }
}
