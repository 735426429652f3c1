//! The sums over finished games, laid out for drawing.

use std::collections::BTreeMap;

use lexlock_core::text::percent;
use lexlock_core::{GameStats, Kind, Level, Stats, Tally};
use serde::Serialize;

use crate::message;
use crate::message::Message;
use crate::names::{game_name, level_name};

/// Wins that took this many guesses or more share a bar.
const LAST_BAR: u32 = 7;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct StatsView {
    #[cfg_attr(feature = "typescript", tsify(type = "'hack' | 'hangman'"))]
    pub kind: Kind,
    pub name: Message,
    #[cfg_attr(
        feature = "typescript",
        tsify(type = "{ played: number; won: number; streak: number; best_streak: number }")
    )]
    pub total: Tally,
    #[cfg_attr(
        feature = "typescript",
        tsify(type = "[Message, StatsView['total']][]")
    )]
    pub rows: Vec<(Message, Tally)>,
    pub remarks: Vec<Message>,
    pub bars_title: Message,
    /// Each bar's label and wins. There are none before the first win.
    pub bars: Vec<(String, u64)>,
}

pub fn views(stats: &Stats) -> [StatsView; 2] {
    [
        view(Kind::Hack, &stats.hack),
        view(Kind::Hangman, &stats.hangman),
    ]
}

fn view(kind: Kind, stats: &GameStats) -> StatsView {
    let total = stats.total;
    let row = |level: Level| {
        let label = message!(
            "stats-level",
            level = usize::from(level.number()),
            name = level_name(level)
        );
        Some((label, *stats.by_level.get(&level.number())?))
    };
    let won = message!(
        "stats-won",
        share = percent(total.won as f64 / total.played as f64),
        hinted = total.hinted as usize
    );
    let safe = message!(
        "stats-safe",
        kept = stats.sure_wins_kept as usize,
        games = stats.sure_wins as usize
    );
    let remarks = [
        (total.played > 0).then_some(won),
        (stats.sure_wins > 0).then_some(safe),
    ];
    let (bars_title, bars) = match kind {
        Kind::Hack => (message!("stats-by-guesses"), bars(&stats.guesses, 1)),
        Kind::Hangman => (message!("stats-by-misses"), bars(&stats.misses, 0)),
    };
    StatsView {
        kind,
        name: game_name(kind),
        total,
        rows: Level::ALL.into_iter().filter_map(row).collect(),
        remarks: remarks.into_iter().flatten().collect(),
        bars_title,
        bars,
    }
}

fn bars(counts: &BTreeMap<u32, u64>, first: u32) -> Vec<(String, u64)> {
    let Some(&highest) = counts.keys().max() else {
        return Vec::new();
    };
    let bar = |number: u32| {
        let wins = counts
            .iter()
            .filter(|&(&taken, _)| taken.min(LAST_BAR) == number)
            .map(|(_, wins)| wins);
        let label = if number == LAST_BAR {
            format!("{number}+")
        } else {
            number.to_string()
        };
        (label, wins.sum())
    };
    (first..=highest.min(LAST_BAR)).map(bar).collect()
}
