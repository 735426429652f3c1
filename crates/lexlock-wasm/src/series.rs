//! The calls that start and share rounds and runs. Their moves go through [`Engine::act`].

use lexlock_play::Saved;
use lexlock_play::series::{SharedRound, deal_round, share_round, short_seed};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::shapes::{RoundRequest, RunRequest, Snapshot};
use crate::{Answer, Engine, restore};

#[wasm_bindgen]
impl Engine {
    /// Starts a round.
    pub fn round(&self, request: Ts<RoundRequest>) -> Answer<Snapshot> {
        let RoundRequest { round, list, seed } = request.to_rust()?;
        let round = deal_round(&round, &list, seed, &self.library)?;
        Ok(Snapshot::opening(&self.starter(list, false).round(&round)?).into_ts()?)
    }

    /// The code of the round that the same request starts.
    #[wasm_bindgen(js_name = dealRound)]
    pub fn deal_round(&self, request: Ts<RoundRequest>) -> Answer<SharedRound> {
        let RoundRequest { round, list, seed } = request.to_rust()?;
        Ok(share_round(&deal_round(&round, &list, seed, &self.library)?)?.into_ts()?)
    }

    /// The code of a round that is being played.
    #[wasm_bindgen(js_name = sharedRound)]
    pub fn shared_round(&self, saved: Ts<Saved>) -> Answer<SharedRound> {
        Ok(restore(saved.to_rust()?)?.shared_round()?.into_ts()?)
    }

    /// Starts a run.
    pub fn run(&self, request: Ts<RunRequest>) -> Answer<Snapshot> {
        let request = request.to_rust()?;
        let starter = self.starter(request.list, request.is_fallout_4);
        let mut session = starter.run(request.kind, short_seed(request.seed))?;
        session.compare_with(&request.bests);
        Ok(Snapshot::opening(&session).into_ts()?)
    }
}
