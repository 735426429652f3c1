//! The solvers' screens.

use super::*;

#[test]
fn solver_screens() {
    let words = || {
        keys("↑\n").chain([Paste(
            "save help wipe lark\r\nstep, away, exit, side".into(),
        )])
    };
    assert_snapshot!("solve_hack_entry", after(&[], words()));
    assert_snapshot!(
        "solve_hack",
        after(&[], words().chain(keys("\n\nsave 1\ntries 2\n")))
    );
    assert_snapshot!(
        "solve_hack_contradiction",
        after(&[], words().chain(keys("\n\nsave 1\nhelp 3\n")))
    );
    let pattern = keys("→↑\n")
        .chain([Paste("_a_".into())])
        .chain(keys("\tm\n"));
    assert_snapshot!("solve_hangman", after(&[], pattern));
}

#[test]
fn a_copy_of_our_own_screen_can_be_pasted_into_the_solver() {
    let screen = after(HACK, keys("/migraine\nprotract\n"));
    let solved = after(&[], keys("↑\n").chain([Paste(screen)]));
    assert!(
        solved.contains("The password is CROPPERS.") && solved.contains("2 TRIES LEFT"),
        "{solved}"
    );
}
