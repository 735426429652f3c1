//! The sums over finished games, with their maps as lists.

use lexlock_core::{GameStats, Outcome, Stats, Tally};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};

/// What a finished game left in storage.
#[derive(Deserialize, Tsify)]
#[tsify(type = "object")]
pub struct StoredOutcome(Outcome);

/// The sums for both games.
#[derive(Serialize, Tsify)]
pub struct StatsView {
    hack: Sums,
    hangman: Sums,
    /// How many outcomes could not be read.
    damaged: usize,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Sums {
    #[tsify(
        type = "{ played: number; won: number; hinted: number; streak: number; best_streak: number }"
    )]
    total: Tally,
    #[tsify(type = "[number, Sums['total']][]")]
    by_level: Vec<(u8, Tally)>,
    guesses: Vec<(u32, u64)>,
    misses: Vec<(u32, u64)>,
    sure_wins: u64,
    sure_wins_kept: u64,
}

impl StatsView {
    pub(crate) fn of(outcomes: Vec<Ts<StoredOutcome>>) -> Self {
        let (mut stats, mut damaged) = (Stats::default(), 0);
        for outcome in outcomes {
            match outcome.to_rust() {
                Ok(StoredOutcome(outcome)) => stats.add(&outcome),
                Err(_) => damaged += 1,
            }
        }
        Self {
            hack: stats.hack.into(),
            hangman: stats.hangman.into(),
            damaged,
        }
    }
}

impl From<GameStats> for Sums {
    fn from(stats: GameStats) -> Self {
        Self {
            total: stats.total,
            by_level: stats.by_level.into_iter().collect(),
            guesses: stats.guesses.into_iter().collect(),
            misses: stats.misses.into_iter().collect(),
            sure_wins: stats.sure_wins,
            sure_wins_kept: stats.sure_wins_kept,
        }
    }
}
