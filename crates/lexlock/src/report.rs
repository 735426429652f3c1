//! Advice and statistics as lines of text, which line mode prints and the screens draw.

use std::collections::BTreeMap;

use lexlock_core::hack::{self, Board, Helper};
use lexlock_core::text::{counted, percent};
use lexlock_core::{GameStats, Kind, Level, Tally, hangman};

use crate::failure::{Failure, Result};

/// Longer lists of words are cut short for people; JSON has them whole.
const MOST_NAMED: usize = 24;

pub fn some_words(board: &Board, words: &[usize], most: usize) -> String {
    let more = if words.len() > most {
        format!(" and {} more", words.len() - most)
    } else {
        String::new()
    };
    board.list(&words[..words.len().min(most)]) + &more
}

/// The advice, and what each answer to it would leave.
pub fn hack_advice(board: &Board, advice: &hack::Advice) -> Vec<String> {
    let mut lines = vec![advice.to_string()];
    match advice.best() {
        None => lines.push(format!(
            "Candidates: {}",
            some_words(board, advice.candidates(), MOST_NAMED)
        )),
        Some(best) if advice.candidates().len() > 1 => {
            for (likeness, words) in advice.outcomes(best) {
                let words = if words == [best] {
                    "you are in".into()
                } else {
                    some_words(board, &words, MOST_NAMED / 2)
                };
                lines.push(format!("  If {likeness}/{}: {words}", board.length()));
            }
        }
        Some(_) => {}
    }
    lines
}

/// Every guess, grouped by how many candidates its best plan finds.
pub fn hack_ratings(board: &Board, advice: &hack::Advice) -> Vec<String> {
    let (all, bound) = (
        advice.candidates().len(),
        if advice.is_exact() { "" } else { "at least " },
    );
    let groups = advice
        .ratings()
        .chunk_by(|a, b| a.wins() == b.wins())
        .take(if all > 1 { 5 } else { 0 });
    let line = |group: &[hack::Rating]| {
        let words: Vec<_> = group.iter().map(hack::Rating::word).collect();
        format!(
            "Wins {bound}{} of {all}: {}",
            group[0].wins(),
            some_words(board, &words, MOST_NAMED)
        )
    };
    groups.map(line).collect()
}

pub fn tricks(helper: &Helper) -> Option<String> {
    let tricks: Vec<_> = helper
        .tricks()
        .iter()
        .map(|trick| format!("\n  {trick}"))
        .collect();
    (!tricks.is_empty()).then(|| format!("Bracket tricks:{}", tricks.concat()))
}

pub fn pattern<'a>(slots: impl IntoIterator<Item = Option<&'a str>>) -> String {
    slots
        .into_iter()
        .map(|slot| slot.unwrap_or("_"))
        .collect::<Vec<_>>()
        .join(" ")
}

/// Reads a typed position and solves it.
pub fn advise(
    solver: &hangman::Solver,
    pattern: &str,
    wrong: &str,
    lives: Option<usize>,
) -> Result<(hangman::View, hangman::Advice)> {
    let view = hangman::View::parse(pattern, wrong, lives, solver.lexicon())?;
    let advice = solver
        .advise(&view)
        .ok_or_else(|| Failure::no_answer("every letter of the list has been tried"))?;
    Ok((view, advice))
}

pub fn hangman_advice(view: &hangman::View, advice: &hangman::Advice) -> Vec<String> {
    let fit = match advice.candidates() {
        0 => "no word of the list fits: check the pattern".into(),
        count => counted(count, "word fits", "words fit"),
    };
    let basis = match (advice.is_exact(), advice.candidates()) {
        (true, _) => "exact",
        (false, 0) => "a rough estimate, from spelling alone",
        (false, _) => "an estimate, not exact",
    };
    let mut lines = vec![
        format!(
            "{}   ({}; {fit})",
            pattern(view.slots()),
            counted(view.lives(), "life", "lives")
        ),
        format!(
            "Guess '{}'. The chance to win is {} ({basis}).",
            advice.best(),
            percent(advice.chance())
        ),
        "  Letter  In the word  To win".into(),
    ];
    for odds in advice.letters() {
        let chance = odds.chance().map_or("-".into(), percent);
        lines.push(format!(
            "  {:<6}  {:>11}  {chance:>6}",
            odds.letter(),
            percent(odds.in_word())
        ));
    }
    let words: Vec<_> = advice
        .words()
        .iter()
        .map(|(word, chance)| format!("{word} {}", percent(*chance)))
        .collect();
    lines.extend((!words.is_empty()).then(|| format!("Likeliest: {}", words.join(", "))));
    lines
}

/// One game's statistics, 38 columns wide. `bar` draws the histogram.
pub fn stats(kind: Kind, stats: &GameStats, bar: &str) -> Vec<String> {
    let total = stats.total;
    if total.played == 0 {
        return vec![format!("{}: no games yet", kind.name())];
    }
    let row = |name: &str, tally: &Tally| {
        format!(
            "{name:<11}{:>7}{:>7}{:>7}{:>6}",
            tally.played, tally.won, tally.streak, tally.best_streak
        )
    };
    let mut lines = vec![format!(
        "{:<11}{:>7}{:>7}{:>7}{:>6}",
        kind.name(),
        "Played",
        "Won",
        "Streak",
        "Best"
    )];
    for level in Level::ALL {
        lines.extend(
            stats
                .by_level
                .get(&level.number())
                .map(|tally| row(&format!("{} {}", level.number(), level.name()), tally)),
        );
    }
    lines.push(row("All games", &total));
    lines.push(format!(
        "Won {}; {} with hints.",
        percent(total.won as f64 / total.played as f64),
        total.hinted
    ));
    if stats.sure_wins > 0 {
        lines.push(format!(
            "Kept the sure win in {} of {}.",
            stats.sure_wins_kept, stats.sure_wins
        ));
    }
    if total.won > 0 {
        let (title, counts, first) = match kind {
            Kind::Hack => ("Wins by guesses", &stats.guesses, 1),
            Kind::Hangman => ("Wins by wrong guesses", &stats.misses, 0),
        };
        lines.extend([String::new(), title.into()]);
        lines.extend(histogram(counts, first, bar));
    }
    lines
}

fn histogram(counts: &BTreeMap<u32, u64>, first: u32, bar: &str) -> Vec<String> {
    const LAST_ROW: u32 = 7;
    let highest = counts
        .keys()
        .max()
        .map_or(first, |&highest| highest.min(LAST_ROW));
    let count = |row: u32| {
        counts
            .iter()
            .filter(|&(&key, _)| key.min(LAST_ROW) == row)
            .map(|(_, count)| count)
            .sum::<u64>()
    };
    let most = (first..=highest).map(count).max().unwrap_or(0).max(1);
    let line = |row| {
        let length = (count(row) * 24).div_ceil(most) as usize;
        format!(
            "{row:>2}{} {}",
            if row == LAST_ROW { '+' } else { ' ' },
            format!("{} {}", bar.repeat(length), count(row)).trim()
        )
    };
    (first..=highest).map(line).collect()
}
