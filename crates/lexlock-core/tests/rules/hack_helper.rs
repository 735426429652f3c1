//! The solver's notes forgive slips.

use lexlock_core::LetterRules;
use lexlock_core::hack::{Doubt, Helper, HelperError, Reading, Trick, TrickTiming};

use crate::board;

fn after(words: &str, commands: &[&str]) -> Helper {
    let mut helper = Helper::new(board(words));
    for command in commands {
        helper.command(command, None).unwrap();
    }
    helper
}

/// The clues, the duds and the tries.
fn summary(helper: &Helper) -> String {
    let view = helper.view();
    let name = |word| view.board().list(&[word]);
    let clues = view.clues().iter();
    let clues = clues.map(|clue| format!("{}={} ", name(clue.word), clue.likeness));
    let duds = view.duds().iter().map(|&dud| format!("-{} ", name(dud)));
    clues.chain(duds).collect::<String>() + &view.tries().to_string()
}

fn doubting(doubts: &[Doubt]) -> Helper {
    let mut reading = Reading::default();
    reading.words = ["MIND", "MEND", "FINO"].map(String::from).to_vec();
    reading.tries = 3;
    reading.doubts = doubts.to_vec();
    Helper::from_reading(reading, LetterRules::default()).unwrap()
}

#[test]
fn a_second_likeness_for_a_word_corrects_the_first() {
    let mut helper = after("mind mend find", &["mind 2", "mind 3"]);
    assert_eq!(summary(&helper), "MIND=3 3");
    assert_eq!(
        helper.correct("find", 1),
        Err(HelperError::NotTried("FIND".into()))
    );
    assert!(helper.undo());
    assert_eq!(summary(&helper), "MIND=2 3");
    // A real terminal takes a try for a repeated guess.
    helper.clue("mind", 2).unwrap();
    assert_eq!(summary(&helper), "MIND=2 MIND=2 2");
}

#[test]
fn a_restore_goes_back_to_the_tries_at_the_start() {
    let restored = |commands: &[&str]| {
        let mut helper = after("mind mend find", commands);
        helper.command("restore", None).unwrap();
        helper.view().tries()
    };
    assert_eq!(restored(&["mind 3"]), 4);
    assert_eq!(restored(&["tries 5", "mind 3"]), 5);
    assert_eq!(restored(&["tries 5", "mind 3", "tries 2"]), 5);
    assert_eq!(restored(&["tries 55", "tries 5", "mind 3"]), 5);
    assert_eq!(restored(&["tries 5", "undo", "mind 3"]), 4);
    assert_eq!(restored(&["tries 2"]), 4);
}

#[test]
fn replacing_words_keeps_what_still_applies_and_can_be_undone() {
    let mut helper = after("mino mend find lane", &["mino 3", "lane 1", "dud find"]);
    helper.replace_word("mino", "mind").unwrap();
    assert_eq!(summary(&helper), "MIND=3 LANE=1 -FIND 2");
    helper.replace_words("fold find mend mint").unwrap();
    assert_eq!(summary(&helper), "MINT=3 -FIND 2");
    assert!(helper.replace_word("fold", "folder").is_err());
    helper.replace_word("mint", "mend").unwrap();
    assert_eq!(summary(&helper), "MEND=3 -FIND 2");
    assert_eq!(helper.view().board().words().len(), 3);
    assert!((0..4).all(|_| helper.undo()));
    assert_eq!(summary(&helper), "MINO=3 LANE=1 2");
}

#[test]
fn each_doubt_goes_with_the_change_that_settles_it() {
    let doubts = [
        Doubt::Misread {
            seen: "FIN0".into(),
            word: "FINO".into(),
        },
        Doubt::Gap("0xF400".into()),
        Doubt::NoLikeness("MIND".into()),
        Doubt::Tries(3),
        Doubt::UnreadLine("Zugriff verweigert".into()),
    ];
    let mut helper = doubting(&doubts);
    helper.replace_word("fino", "find").unwrap();
    assert_eq!(helper.doubts(), doubts[1..]);
    helper.replace_words("mind mend find land").unwrap();
    assert_eq!(helper.doubts(), doubts[2..]);
    helper.command("mind 3", None).unwrap();
    assert_eq!(helper.doubts(), doubts[3..]);
    assert_eq!(summary(&helper), "MIND=3 3");
    helper.set_tries(3);
    helper.dismiss(&doubts[4]);
    assert_eq!(helper.warning(), None);
    while helper.undo() {}
    assert_eq!(helper.doubts(), doubts);
}

#[test]
fn a_reading_gives_the_whole_position() {
    let mut reading = Reading::default();
    reading.words = vec!["mend".into(), "find".into()];
    reading.clues = vec![("mind".into(), 3)];
    reading.full_tries = 5;
    reading.tricks = vec![Trick::new("0xF400", "(\x1b[2J.)")];
    let mut helper = Helper::from_reading(reading, LetterRules::default()).unwrap();
    assert_eq!(helper.tricks()[0].to_string(), "0xF400 (.)");
    assert!(!helper.undo());
    helper.restore_tries();
    assert_eq!(summary(&helper), "MIND=3 5");
}

#[test]
fn tricks_wait_for_the_last_try_unless_the_win_is_sure_or_the_restore_is_had() {
    let timing = |helper: Helper| helper.trick_timing(&helper.view().solve().unwrap());
    let rhymes = |commands| timing(after("bake cake fake lake make rake", commands));
    assert_eq!(rhymes(&[]), Some(TrickTiming::Later));
    assert_eq!(rhymes(&["tries 1"]), Some(TrickTiming::BeforeLastTry));
    assert_eq!(rhymes(&["bake 3", "restore"]), Some(TrickTiming::Now));
    assert_eq!(rhymes(&["tries 6"]), Some(TrickTiming::NotNeeded));
    assert_eq!(rhymes(&["tries 0"]), None);
    assert_eq!(
        timing(doubting(&[Doubt::Tries(3)])),
        Some(TrickTiming::Later)
    );
}
