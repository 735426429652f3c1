//! What carries over from game to game: the best runs, and the words that have been dealt.

use lexlock_play::Seen;
use lexlock_play::series::{Bests, RunResult};
use serde::{Deserialize, Serialize};

use super::{Store, VERSION};

const BESTS: &str = "bests.json";
const SEEN: &str = "seen.json";

#[derive(Default, Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    #[serde(flatten)]
    fields: T,
}

fn versioned<T>(fields: T) -> Versioned<T> {
    Versioned {
        version: VERSION,
        fields,
    }
}

impl Store {
    pub fn bests(&self) -> Bests {
        self.load_record::<Versioned<_>>(BESTS).fields
    }

    pub(super) fn remember_run(&self, result: &RunResult) {
        let mut bests = self.bests();
        bests.add(result);
        self.remember_bests(bests);
    }

    pub(super) fn remember_bests(&self, bests: Bests) {
        if bests != self.bests() {
            self.replace_record(BESTS, &versioned(bests));
        }
    }

    pub fn seen(&self) -> Seen {
        self.load_record::<Versioned<_>>(SEEN).fields
    }

    pub fn remember_seen(&self, seen: Seen) {
        if seen != self.seen() {
            self.replace_record(SEEN, &versioned(seen));
        }
    }
}
