use std::collections::BTreeMap;

use lexlock_import::sample;

use super::*;

fn drawn(file: &str, count: usize, length: Option<usize>, seed: u64) -> String {
    listed(
        &sample(file.as_bytes(), count, length, seed, &txt(), |word| {
            word.starts_with(['a', 'A'])
        })
        .unwrap(),
    )
}

#[test]
fn every_ordered_pair_of_different_words_is_equally_likely() {
    let file = format!("ant\n{}cat\ndog", "bee\nBEE\n".repeat(10));
    let mut counts = BTreeMap::new();
    for seed in 0..3600 {
        *counts.entry(drawn(&file, 2, None, seed)).or_insert(0.0) += 1.0;
    }
    let chi_squared: f64 = counts
        .values()
        .map(|count: &f64| (count - 300.0).powi(2) / 300.0)
        .sum();
    // With 11 degrees of freedom, a fair draw stays under 31.3 in 999 runs of 1,000.
    assert!(counts.len() == 12 && chi_squared < 31.3, "{counts:?}");
}

#[test]
fn order_and_repeats_do_not_change_a_draw() {
    let words: Vec<_> = many_words(5000).collect();
    let again: Vec<_> = words
        .iter()
        .rev()
        .cloned()
        .chain(words.iter().map(|word| word.to_uppercase()))
        .collect();
    assert_eq!(
        drawn(&words.join("\n"), 20, None, 7),
        drawn(&again.join("\n"), 20, None, 7)
    );
}

#[test]
fn a_seed_draws_the_same_on_every_platform() {
    assert_eq!(
        drawn("ant\nbee\ncat\ndog\neel\nfox", 3, None, 1),
        "dog|cat|fox"
    );
}

#[test]
fn length_counts_letters_and_hints_come_along() {
    let file = "word,hint\nx-ray,\nhorse,neighs\nX-RAY,sees bones";
    assert_eq!(drawn(file, usize::MAX, Some(4), 0), "x-ray=sees bones");
    assert_eq!(drawn(file, 3, Some(9), 0), "");
    assert_eq!(drawn(file, 0, None, 0), "");
}

#[test]
fn blocked_words_are_left_out_of_dictionaries_only() {
    assert_eq!(drawn("ant", 1, None, 0), "ant");
    let words = drawn(
        &many_words(2600).collect::<Vec<_>>().join("\n"),
        2600,
        None,
        0,
    );
    assert_eq!(words.split('|').count(), 2500);
    assert!(words.split('|').all(|word| !word.starts_with('a')));
}
