//! The solvers' conversations.

use lexlock_core::LetterRules;
use lexlock_play::List;
use lexlock_play::solver::{HackSolver, HangmanSolver, Note, Position, SeenScreen, Step, complete};
use serde_json::{Value, json};

use crate::{ids, library};

fn typed(words: &str) -> HackSolver {
    HackSolver::read(words, LetterRules::default()).unwrap()
}

/// Takes a typed line, and gives the id of what is said of it.
fn say(solver: &mut HackSolver, line: &str) -> &'static str {
    assert!(
        solver.act(Note::Line(line.into(), Some(0))).unwrap(),
        "{line}"
    );
    solver.advise().noted.unwrap().id
}

fn outline(x: usize) -> Value {
    json!({ "corners": [[x, 0], [x, 1], [x, 2], [x, 3]] })
}

/// A picture of FLARE, BLAME, CRANE and SHAME in which CRANE got 2.
fn pictured(doubt: Value) -> HackSolver {
    let words = ["FLARE", "BLAME", "CRANE", "SHAME"].iter().enumerate();
    let words: Value = words
        .map(|(x, text)| json!({ "text": text, "outlines": [outline(x)] }))
        .collect();
    let seen: SeenScreen = serde_json::from_value(json!({
        "words": words, "clues": [{ "word": "CRANE", "likeness": 2 }], "tries": 4,
        "full_tries": 5, "was_restored": false, "outline": outline(0), "tricks": [],
        "doubts": [doubt],
    }))
    .unwrap();
    HackSolver::from_picture(&seen).unwrap()
}

#[test]
fn nothing_is_promised_until_a_doubt_is_settled() {
    let mut solver = pictured(json!("CutOff"));
    let advice = solver.advise();
    assert!(!advice.is_exact);
    assert_eq!(ids(&advice.advice), ["advice-doubtful"]);
    assert!(ids(&advice.summary).contains(&"basis-doubtful"));
    assert!(
        advice
            .rankings
            .iter()
            .all(|line| line.id == "ranking-as-read")
    );
    assert_eq!(say(&mut solver, "ok"), "noted-checked");
    assert_eq!(solver.advise().advice.id, "advice-sure");
    assert_eq!(say(&mut solver, "undo"), "noted-undo");
    assert!(!solver.advise().is_exact);
}

#[test]
fn a_mended_word_keeps_its_place_in_the_picture() {
    let doubt = json!({ "Word": { "word": "FLARE", "alternative": "FLAME" } });
    let fix = Note::Fix("flare".into(), "flame".into());
    for note in [
        Note::Mend(0),
        fix,
        Note::Words("flame blame crane shame".into()),
    ] {
        let mut solver = pictured(doubt.clone());
        let before = solver.advise();
        assert!(before.is_doubted(0));
        solver.act(note).unwrap();
        let advice = solver.advise();
        assert_eq!(advice.words[0].text, "FLAME");
        assert_eq!(advice.word_outlines, before.word_outlines);
        assert_eq!((advice.clues, advice.tries), (before.clues, 4));
        assert!(advice.doubts.is_empty());
    }
}

#[test]
fn the_likeness_of_a_guess_in_a_foreign_log_spends_no_second_try() {
    let mut solver = pictured(json!({ "LogLine": { "text": "FLARE" } }));
    let advice = solver.advise();
    assert!(advice.is_doubted(0) && advice.doubts[0].is_about_likeness);
    assert_eq!(say(&mut solver, "flare 3"), "noted-clue");
    let advice = solver.advise();
    assert_eq!((advice.candidates(), advice.tries), (vec!["BLAME"], 4));
    assert!(advice.doubts.is_empty());
}

#[test]
fn every_other_reading_can_be_taken() {
    let clue = |word, likeness| json!({ "word": word, "likeness": likeness });
    let unclear = |other| json!({ "Clue": { "clue": clue("CRANE", 2), "alternative": other } });
    let missed = json!({ "MissedWord": { "guess": "FLAKE", "outlines": [outline(9)] } });
    let no_word = json!({ "Word": { "word": "FLARE", "alternative": null } });
    for (doubt, candidates) in [
        (unclear(clue("CRANE", 3)), &[][..]),
        (unclear(clue("SHAME", 2)), &["FLARE", "CRANE"]),
        (missed, &["FLARE", "BLAME", "SHAME", "FLAKE"]),
        (no_word, &["BLAME", "SHAME"]),
    ] {
        let mut solver = pictured(doubt);
        solver.act(Note::Mend(0)).unwrap();
        let advice = solver.advise();
        assert_eq!(advice.candidates(), candidates);
        assert_eq!((advice.doubts.len(), advice.tries), (0, 4));
    }
}

#[test]
fn a_corrected_likeness_spends_no_try_and_a_restore_gives_back_all() {
    let mut solver = pictured(json!("CutOff"));
    assert_eq!(say(&mut solver, "flare 3"), "noted-clue");
    solver.act(Note::Likeness("FLARE".into(), 2)).unwrap();
    let advice = solver.advise();
    assert_eq!(advice.noted.unwrap().id, "noted-correction");
    assert_eq!((advice.clues.len(), advice.tries), (2, 3));
    solver.act(Note::Restore).unwrap();
    assert_eq!(solver.advise().tries, 5);
}

#[test]
fn tricks_are_saved_for_the_last_try() {
    let mut solver = typed("bake cake fake lake make rake sake take wake");
    let timing = |solver: &HackSolver| solver.advise().trick_advice.map(|said| said.id);
    assert_eq!(timing(&solver), Some("tricks-later"));
    say(&mut solver, "tries 1");
    assert_eq!(timing(&solver), Some("tricks-before-last-try"));
    say(&mut solver, "restore");
    assert_eq!(timing(&solver), Some("tricks-now"));
    assert_eq!(timing(&typed("mend mind find")), None);
}

#[test]
fn persian_and_full_width_figures_are_figures() {
    let mut solver = typed("mend＝３，mind، find، land");
    assert_eq!(solver.advise().candidates(), ["MIND"]);
    for (line, said) in [("land ۲/۴", "noted-clue"), ("tries ５", "noted-tries")] {
        assert_eq!(say(&mut solver, line), said);
    }
    let mut solver = HangmanSolver::new(&List::default(), 0.0, &library()).unwrap();
    for line in ["؟؟؟؟؟", "＿ａ＿＿", "x، z"] {
        solver.act(line, None).unwrap();
    }
    let Ok(Step::Advice(advice)) = solver.act("q", None) else {
        panic!("a wrong letter gets advice");
    };
    assert_eq!((advice.slots.len(), advice.lives), (4, 4));
}

#[test]
fn a_word_is_completed_once_the_length_is_known() {
    let library = library();
    let offered = |text: &str| complete(text, &List::default(), &library).unwrap();
    let first = &offered("Hunting warning\nreading HEA")[0];
    assert!(first.word.starts_with("HEA") && first.word.ends_with("ING"));
    let text = format!("Hunting warning\nreading {} ", first.word.to_lowercase());
    assert_eq!(first.text, text);
    assert_eq!(offered("scorpion vicara")[0].word, "VICARAGE");
    assert!(
        offered("hunting hun")
            .iter()
            .all(|offer| offer.word != "HUNTING")
    );
    for text in ["", "hun", "hunting ", "hunting reading", "mend=3"] {
        assert_eq!(offered(text), [], "{text}");
    }
}

#[test]
fn lives_count_down_from_those_at_the_start() {
    let solver = HangmanSolver::new(&List::default(), 0.0, &library()).unwrap();
    let advise = |wrong: &str| {
        solver.advise(&Position {
            pattern: "i_e __ea_".into(),
            wrong: wrong.into(),
            full_lives: Some(10),
            lives: None,
        })
    };
    let advice = advise("xzqjkvwy").unwrap();
    assert_eq!((advice.lives, advice.slots.len()), (2, 9));
    assert_eq!(ids(&advice.grounds), ["letter-grounds", "list-built-in"]);
    assert_eq!(
        advise("xzqjkvwyfg").unwrap_err().message.id,
        "pattern-no-lives"
    );
}
