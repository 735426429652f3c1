//! The screens of rounds and runs.

use super::*;

/// From the menu to a round of the test's list, in its own order and with three lives.
pub const ROUND: &str = "→↓↓↓↓\n↓←←←←↓↓↓→\n";

#[test]
fn a_round_ends_with_the_missed_words_and_one_key_plays_them() {
    assert_snapshot!("round_form", after(&[], keys(ROUND.trim_end())));
    assert_snapshot!(
        "round_lost_word",
        after(&[], keys(&format!("{ROUND}cat\nxyz")))
    );
    let whole = format!("{ROUND}cat\nxyz\nmap\nmop\ntop\ntiger\n");
    assert_snapshot!("round_result", after(&[], keys(&whole)));
    let again = after(&[], keys(&format!("{whole}mcap")));
    assert!(
        again.contains("Word 1 of 1") && again.contains("You win"),
        "{again}"
    );
}

#[test]
fn the_drawing_can_be_turned_off() {
    let screen = after(
        &["hangman", "--secret=tiger", "--gallows=off", "--lives=1"],
        keys("x"),
    );
    assert!(
        screen.contains("NOT FOUND") && !screen.contains('┃'),
        "{screen}"
    );
}

#[test]
fn a_run_of_hack_says_what_each_terminal_guards() {
    let screen = after(&["--lang=en"], keys("↓↓\n"));
    assert!(
        screen.contains("This terminal") && screen.contains("Terminal 1 · Score 0"),
        "{screen}"
    );
}
