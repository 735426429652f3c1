//! The arguments and answers that hold several of the layer's types at once.

use lexlock_core::{Kind, Outcome};
use lexlock_play::stats::StatsView;
use lexlock_play::view::View;
use lexlock_play::{Keeping, List, Message, Origin, Reply, Saved, Session, Setup};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct DealRequest {
    pub setup: Setup,
    pub list: List,
    pub seed: u64,
    pub is_fallout_4: bool,
}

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
            view: session.view(),
            reply,
            next: session.next(None),
            next_list: session.next_list(),
        }
    }
}

#[derive(Serialize, Tsify)]
pub struct Messages(pub Vec<Message>);

/// What a finished game left in storage.
#[derive(Deserialize, Tsify)]
pub struct Finished {
    pub origin: Origin,
    #[tsify(type = "object")]
    pub outcome: Outcome,
}

#[derive(Serialize, Tsify)]
pub struct Sums {
    pub games: Vec<StatsView>,
    /// How many outcomes could not be read.
    pub damaged: usize,
}
