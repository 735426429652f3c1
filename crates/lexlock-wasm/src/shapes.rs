//! The arguments and answers that hold several of the layer's types at once.

use lexlock_core::Kind;
use lexlock_play::series::{Bests, RoundSetup, RunResult};
use lexlock_play::view::View;
use lexlock_play::{CategoryCount, Keeping, List, Reply, Saved, Seen, Session, Setup};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct DealRequest {
    pub setup: Setup,
    pub list: List,
    pub seed: u64,
    pub is_fallout_4: bool,
    pub seen: Seen,
}

/// A new game, with the words that have now been seen.
#[derive(Serialize, Tsify)]
pub struct NewDeal {
    pub snapshot: Snapshot,
    pub seen: Seen,
}

#[derive(Deserialize, Tsify)]
pub struct RoundRequest {
    pub round: RoundSetup,
    pub list: List,
    pub seed: u64,
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RunRequest {
    #[tsify(type = "'hack' | 'hangman'")]
    pub kind: Kind,
    pub list: List,
    /// Any random number.
    pub seed: u64,
    pub is_fallout_4: bool,
    pub bests: Bests,
}

#[derive(Serialize, Tsify)]
pub struct Categories(pub Vec<CategoryCount>);

/// A session, with all that the page draws and stores of it.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Snapshot {
    #[tsify(type = "'hack' | 'hangman'")]
    kind: Kind,
    /// Empty where the computer guesses.
    code: String,
    saved: Saved,
    keeping: Keeping,

    /// A run's score so far, which counts towards the best.
    run: Option<RunResult>,

    view: View,
    /// The answer to the last action, or what to say as the game opens.
    reply: Reply,
    next: Setup,
    next_list: List,
}

impl Snapshot {
    pub fn opening(session: &Session) -> Self {
        let reply = Reply {
            said: session.note(),
            ..Reply::default()
        };
        Self::after(session, reply)
    }

    pub fn after(session: &Session, reply: Reply) -> Self {
        let code = session.puzzle().map(|puzzle| puzzle.code());
        Self {
            kind: session.kind(),
            code: code.unwrap_or_default(),
            saved: session.saved(),
            keeping: session.keeping(),

            run: session.run_result(),

            view: session.view(),
            reply,
            next: session.next(None),
            next_list: session.next_list(),
        }
    }
}
