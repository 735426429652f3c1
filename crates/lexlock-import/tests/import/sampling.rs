use std::collections::BTreeMap;

use super::*;

fn drawn(file: &str, count: usize, length: Option<usize>, seed: u64) -> String {
    let is_blocked = |word: &str| word.starts_with(['a', 'A']);
    listed(&sample(file.as_bytes(), count, length, seed, &txt(), is_blocked).unwrap())
}

#[test]
fn every_ordered_pair_of_different_words_is_equally_likely() {
    let file = format!("ant\n{}cat\ndog", "bee\nBEE\n".repeat(10));
    let mut counts = BTreeMap::new();
    for seed in 0..3600 {
        *counts.entry(drawn(&file, 2, None, seed)).or_insert(0.0) += 1.0;
    }
    let deviation = |count: &f64| (count - 300.0).powi(2) / 300.0;
    let chi_squared: f64 = counts.values().map(deviation).sum();
    // With 11 degrees of freedom, a fair draw stays under 31.3 in 999 runs of 1,000.
    assert!(counts.len() == 12 && chi_squared < 31.3, "{counts:?}");
}

#[test]
fn order_and_repeats_do_not_change_a_draw() {
    let file = many_words(5000).join("\n");
    let backwards = Vec::from_iter(file.lines().rev()).join("\n");
    let again = format!("{backwards}\n{}", file.to_uppercase());
    assert_eq!(drawn(&file, 20, None, 7), drawn(&again, 20, None, 7));
}

#[test]
fn a_seed_draws_the_same_on_every_platform() {
    let file = "ant\nbee\ncat\ndog\neel\nfox";
    assert_eq!(drawn(file, 3, None, 1), "dog|cat|fox");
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
    let words = drawn(&many_words(2600).join("\n"), 2600, None, 0);
    assert_eq!(words.split('|').count(), 2500);
    assert!(words.split('|').all(|word| !word.starts_with('a')));
}
