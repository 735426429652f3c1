//! Misses that the adversary forces, beside those of the largest-family rule.

mod hangman_lists;

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use lexlock_core::hangman::{Game, LIVES, Puzzle, Rules, Solver, View};
use lexlock_core::{LetterRules, Lexicon, Word};

const ENGLISH_ORDER: &str = "etaoinshrdlcumwfgypbvkjxqz";
/// Players and opponents are deterministic, so games differ by length and opening letter.
const OPENINGS: &str = "eaisot";
const LENGTHS: std::ops::RangeInclusive<usize> = 4..=12;

#[derive(Clone, Copy, Debug)]
enum Player {
    FixedOrder,
    MostFrequent,
    Solver,
}

/// What a player knows.
struct Table<'a> {
    pattern: String,
    wrong: String,
    candidates: Vec<&'a str>,
}

fn shown(word: &str, pattern: &str, letter: char) -> String {
    word.chars()
        .zip(pattern.chars())
        .map(|(held, slot)| if held == letter { held } else { slot })
        .collect()
}

fn next_letter(player: Player, table: &Table, solver: &Solver) -> Option<char> {
    let is_new = |&letter: &char| !table.pattern.contains(letter) && !table.wrong.contains(letter);
    let hits = |&letter: &char| {
        Reverse(
            table
                .candidates
                .iter()
                .filter(|word| word.contains(letter))
                .count(),
        )
    };
    match player {
        Player::FixedOrder => ENGLISH_ORDER.chars().find(is_new),
        Player::MostFrequent => ('a'..='z').filter(is_new).min_by_key(hits),
        Player::Solver => {
            let lives = LIVES.saturating_sub(table.wrong.len()).max(1);
            let view =
                View::parse(&table.pattern, &table.wrong, Some(lives), solver.lexicon()).ok()?;
            solver.best(&view)?.as_str().chars().next()
        }
    }
}

/// Plays until the word is found, however many misses that takes, and counts them.
fn misses(
    player: Player,
    opening: char,
    words: &[&str],
    solver: &Solver,
    mut answer: impl FnMut(&Table, char) -> String,
) -> usize {
    let mut table = Table {
        pattern: "_".repeat(words[0].len()),
        wrong: String::new(),
        candidates: words.into(),
    };
    let mut next = Some(opening);
    while let Some(letter) = next.filter(|_| table.pattern.contains('_')) {
        let pattern = answer(&table, letter);
        table
            .candidates
            .retain(|word| shown(word, &table.pattern, letter) == pattern);
        assert!(!table.candidates.is_empty(), "every answer fits some word");
        table
            .wrong
            .extend((pattern == table.pattern).then_some(letter));
        table.pattern = pattern;
        next = next_letter(player, &table, solver);
    }
    table.wrong.len()
}

/// The answer that most candidates give, and of equals the one that shows least.
fn largest_family(table: &Table, letter: char) -> String {
    let mut sizes = BTreeMap::<String, usize>::new();
    for word in &table.candidates {
        *sizes
            .entry(shown(word, &table.pattern, letter))
            .or_default() += 1;
    }
    let largest = sizes
        .into_iter()
        .max_by_key(|(pattern, size)| (*size, pattern.matches('_').count()));
    largest.expect("there is a candidate").0
}

fn compare(name: &str, lexicon: Lexicon) {
    let solver = Solver::new(Arc::new(lexicon));
    let offered = solver
        .lexicon()
        .entries()
        .filter(|entry| !entry.is_withheld());
    let words: Vec<&str> = offered.map(|entry| entry.text()).collect();
    let mut slowest = Duration::ZERO;
    for player in [Player::FixedOrder, Player::MostFrequent, Player::Solver] {
        let mut ours = Vec::new();
        let mut largest = Vec::new();
        for length in LENGTHS {
            let words: Vec<&str> = words
                .iter()
                .copied()
                .filter(|word| word.len() == length)
                .collect();
            let puzzle =
                Puzzle::new(Word::new(words[0], LetterRules::default()).expect("it is a word"));
            let puzzle = puzzle
                .with_terms(Rules::Standard, 26)
                .expect("26 lives are allowed");
            for opening in OPENINGS.chars() {
                let mut game = Game::new(puzzle.clone().with_adversary(true));
                ours.push(misses(player, opening, &words, &solver, |_, letter| {
                    let start = Instant::now();
                    game.guess(&letter.to_string(), Some(&solver))
                        .expect("the letter is new");
                    slowest = slowest.max(start.elapsed());
                    game.slots()
                        .iter()
                        .map(|slot| slot.unwrap_or("_"))
                        .collect()
                }));
                largest.push(misses(player, opening, &words, &solver, largest_family));
            }
        }
        let score = |games: &[usize]| {
            let hanged = games.iter().filter(|&&misses| misses >= LIVES).count();
            format!("{} misses, {hanged} hanged", games.iter().sum::<usize>())
        };
        let games = ours.len();
        let ours = score(&ours);
        let largest = score(&largest);
        println!("{name}, {player:?}, {games} games: adversary {ours}; largest family {largest}");
    }
    println!("{name}: slowest answer {slowest:.0?}");
}

fn main() {
    compare("common", hangman_lists::built_in(&["en-common.txt"]));
    if let Some(enable) = hangman_lists::enable() {
        compare("ENABLE", enable);
    }
}
