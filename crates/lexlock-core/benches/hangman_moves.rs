//! How long the Hangman solver takes over one move, and how true its estimates are.

mod hangman_lists;

use std::hint::black_box;
use std::sync::Arc;
use std::time::{Duration, Instant};

use lexlock_core::hangman::{Join, Solver, View};
use lexlock_core::{LetterRules, Lexicon, Rng};

/// The quicker of two runs, since a busy machine only ever adds time.
fn timed<T>(work: impl Fn() -> T) -> (T, Duration) {
    let run = || {
        let start = Instant::now();
        (black_box(work()), start.elapsed())
    };
    let first = run();
    let second = run();
    (second.0, first.1.min(second.1))
}

fn report(what: &str, mut times: Vec<Duration>) {
    times.sort_unstable();
    let median = times[times.len() / 2];
    let worst = times[times.len() - 1];
    println!(
        "{what}: {} moves, median {median:.2?}, worst {worst:.0?}",
        times.len()
    );
}

/// The position before each move of a game with six lives, and whether the game was won.
fn play(solver: &Solver, secret: &str, seen: &mut Vec<(View, String)>) -> (Vec<View>, bool) {
    let mut tried = String::new();
    let mut views = Vec::new();
    loop {
        let pattern: String = secret
            .chars()
            .map(|c| if tried.contains(c) { c } else { '_' })
            .collect();
        let wrong: String = tried.chars().filter(|&c| !secret.contains(c)).collect();
        let Ok(view) = View::parse(&pattern, &wrong, Some(6 - wrong.len()), solver.lexicon())
        else {
            return (views, pattern == secret);
        };
        let at = seen
            .iter()
            .position(|(earlier, _)| *earlier == view)
            .unwrap_or_else(|| {
                seen.push((
                    view.clone(),
                    solver.best(&view).expect("a letter is left").to_string(),
                ));
                seen.len() - 1
            });
        tried += &seen[at].1;
        views.push(view);
    }
}

fn sample(lexicon: &Lexicon, count: usize) -> Vec<&str> {
    lexicon
        .entries()
        .step_by(lexicon.len() / count)
        .take(count)
        .map(|entry| entry.text())
        .collect()
}

/// Times every different position of some games.
fn moves(name: &str, solver: &Solver, secrets: &[&str]) {
    let mut seen = Vec::new();
    secrets
        .iter()
        .for_each(|secret| _ = play(solver, secret, &mut seen));
    report(
        &format!("{name}, best"),
        seen.iter()
            .map(|(view, _)| timed(|| solver.best(view)).1)
            .collect(),
    );
    report(
        &format!("{name}, advise"),
        seen.iter()
            .map(|(view, _)| timed(|| solver.advise(view)).1)
            .collect(),
    );
}

/// Thirty words with little in common, where no budget cuts the search short.
fn few_candidates(lexicon: &Lexicon) {
    let mut rng = Rng::new(1);
    let mut times = Vec::new();
    for pattern in [
        "__", "___", "____", "_a_", "_o_", "__e", "_a_e", "_i__", "_a_s", "__ll", "_a_ing",
        "_a__ed",
    ] {
        let fits = |word: &&str| {
            let fits = |(held, slot)| {
                if slot == '_' {
                    !pattern.contains(held)
                } else {
                    held == slot
                }
            };
            word.len() == pattern.len() && word.chars().zip(pattern.chars()).all(fits)
        };
        let words: Vec<&str> = lexicon
            .entries()
            .map(|entry| entry.text())
            .filter(fits)
            .collect();
        for lives in (1..=15).cycle().take(150) {
            let mut words = words.clone();
            let words = (0..words.len().min(30))
                .map(|_| words.swap_remove(rng.below(words.len() as u64) as usize));
            let solver = Solver::new(Arc::new(Lexicon::from_words(words, LetterRules::default())));
            let view = View::parse(pattern, "", Some(lives), solver.lexicon())
                .expect("the pattern is good");
            let (advice, time) = timed(|| solver.advise(&view));
            assert!(advice.is_some_and(|advice| advice.is_exact()));
            times.push(time);
        }
    }
    report("30 candidates, advise", times);
}

/// Holds every tenth word out, and sets the estimates beside what happens with those words.
fn unlisted(lexicon: &Lexicon) {
    let part = |is_held_out: bool| {
        let words = lexicon
            .entries()
            .enumerate()
            .filter(|(at, _)| (at % 10 == 0) == is_held_out);
        Lexicon::from_words(words.map(|(_, entry)| entry.text()), LetterRules::default())
    };
    let list = Arc::new(part(false));
    let secrets = part(true);
    let view = View::parse("_a_", "", None, &list).expect("the pattern is good");
    let fresh = || Solver::new(list.clone()).with_unknown(1.0);
    let on_two_threads: Join = |first, second| {
        std::thread::scope(|scope| {
            scope.spawn(first);
            second();
        })
    };
    let one = timed(|| fresh().best(&view)).1;
    let two = timed(|| fresh().with_join(on_two_threads).best(&view)).1;
    println!("a first move with its training: {one:.0?} on one thread, {two:.0?} on two");

    let solver = fresh();
    moves("unlisted words", &solver, &sample(&secrets, 20));
    let (mut bands, mut seen) = ([(0, 0.0, 0); 4], Vec::new());
    for (game, secret) in sample(&secrets, 600).into_iter().enumerate() {
        let (views, won) = play(&solver, secret, &mut seen);
        let chance = solver
            .advise(&views[game % views.len()])
            .expect("a letter is left")
            .chance();
        let (games, estimates, wins) = &mut bands[((chance * 4.0) as usize).min(3)];
        *games += 1;
        *estimates += chance;
        *wins += u32::from(won);
    }
    for (games, estimates, wins) in bands {
        println!(
            "unlisted words: of {games} positions, {estimates:.0} wins estimated and {wins} won"
        );
    }
}

fn main() {
    let built_in = Arc::new(hangman_lists::built_in(&["en-common.txt", "en-more.txt"]));
    let common = hangman_lists::built_in(&["en-common.txt"]);
    moves(
        "built-in",
        &Solver::new(built_in.clone()),
        &sample(&common, 100),
    );
    moves(
        "built-in, unknown 0.1",
        &Solver::new(built_in.clone()).with_unknown(0.1),
        &sample(&common, 20),
    );
    few_candidates(&built_in);
    if let Some(enable) = hangman_lists::enable().map(Arc::new) {
        moves(
            "ENABLE",
            &Solver::new(enable.clone()),
            &sample(&enable, 100),
        );
        unlisted(&enable);
    }
}
