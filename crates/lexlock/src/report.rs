//! Advice and statistics laid out as lines of text, which line mode prints and the screens draw.

use lexlock_core::Tally;
use lexlock_play::solver::{HackAdvice, HangmanAdvice};
use lexlock_play::stats::StatsView;
use lexlock_play::view::pattern;

use crate::wording::worded;

/// The advice, and what each answer to it would leave.
pub fn hack_advice(advice: &HackAdvice) -> Vec<String> {
    let outcomes = advice
        .outcomes
        .iter()
        .map(|outcome| format!("  {}", worded(outcome)));
    [worded(&advice.advice)]
        .into_iter()
        .chain(outcomes)
        .collect()
}

pub fn tricks(advice: &HackAdvice) -> Option<String> {
    let tricks: Vec<_> = advice
        .tricks
        .iter()
        .map(|trick| format!("\n  {} {}", trick.address, trick.text))
        .collect();
    (!tricks.is_empty()).then(|| say!("report-tricks") + &tricks.concat())
}

pub fn hangman_advice(advice: &HangmanAdvice) -> Vec<String> {
    let row = |letter: &str, in_word: &str, chance: &str| {
        format!("  {letter:<6}  {in_word:>11}  {chance:>6}")
    };
    let mut lines = vec![
        format!(
            "{}   ({})",
            pattern(&advice.slots, " "),
            worded(&advice.summary)
        ),
        worded(&advice.advice),
        row(
            &say!("column-letter"),
            &say!("column-in-word"),
            &say!("column-to-win"),
        ),
    ];
    for odds in &advice.letters {
        let chance = odds.chance.as_ref().map_or("-", |chance| &chance.percent);
        lines.push(row(&odds.letter, &odds.in_word.percent, chance));
    }
    let words: Vec<_> = advice
        .words
        .iter()
        .map(|(word, chance)| format!("{word} {}", chance.percent))
        .collect();
    lines.extend((!words.is_empty()).then(|| say!("report-likeliest", words = words.join(", "))));
    lines
}

/// One game's statistics, 38 columns wide. `bar` draws the histogram.
pub fn stats(stats: &StatsView, bar: &str) -> Vec<String> {
    if stats.total.played == 0 {
        return vec![say!("stats-none", game = stats.name.clone())];
    }
    let columns = |name: String, [played, won, streak, best]: [String; 4]| {
        format!("{name:<11}{played:>7}{won:>7}{streak:>7}{best:>6}")
    };
    let row = |name: String, tally: &Tally| {
        columns(
            name,
            [tally.played, tally.won, tally.streak, tally.best_streak]
                .map(|count| count.to_string()),
        )
    };
    let heads = [
        say!("column-played"),
        say!("column-won"),
        say!("column-streak"),
        say!("column-best"),
    ];
    let mut lines = vec![columns(worded(&stats.name), heads)];
    lines.extend(
        stats
            .rows
            .iter()
            .map(|(label, tally)| row(worded(label), tally)),
    );
    lines.push(row(say!("stats-all"), &stats.total));
    lines.extend(stats.remarks.iter().map(worded));
    if let Some(most) = stats.bars.iter().map(|&(_, wins)| wins.max(1)).max() {
        lines.extend([String::new(), worded(&stats.bars_title)]);
        for (label, wins) in &stats.bars {
            let bar = bar.repeat((wins * 24).div_ceil(most) as usize);
            lines.push(format!(" {label:<2} {}", format!("{bar} {wins}").trim()));
        }
    }
    lines
}
