use lexlock_core::{Kind, Level, Status};
use lexlock_play::view::Board;
use lexlock_play::{Action, Keeping, Mode, Origin, Session, Setup};

use crate::{deal, ids, library, starter};

fn secret(word: &str) -> Setup {
    Setup {
        secret: Some(word.into()),
        ..Setup::new(Kind::Hangman)
    }
}

fn played(setup: &Setup, lines: &str) -> Session {
    let library = library();
    let mut session = deal(setup, &library).unwrap();
    for line in lines.split(' ') {
        session.act(Action::Line(line.into()), &library).unwrap();
    }
    session
}

fn review_ids(session: &Session) -> Vec<Vec<&'static str>> {
    session
        .review(&library())
        .unwrap()
        .iter()
        .map(|step| ids(step)[1..].to_vec())
        .collect()
}

#[test]
fn the_game_after_a_code_keeps_its_level_and_adversary() {
    let library = library();
    for kind in [Kind::Hack, Kind::Hangman] {
        let setup = Setup {
            level: Some(2),
            has_adversary: true,
            ..Setup::new(kind)
        };
        let code = deal(&setup, &library).unwrap().puzzle().unwrap().code();
        let session = starter(&library).code(&code).unwrap();
        let next = session.next(None);
        assert_eq!(
            (next.kind, next.level, next.has_adversary),
            (kind, Some(2), true)
        );
        assert_eq!(session.next(Level::new(5)).level, Some(5));
    }
}

#[test]
fn a_secret_is_checked_and_does_not_count_or_come_again() {
    let library = library();
    let wrong_length = deal(
        &Setup {
            length: Some(4),
            ..secret("tiger")
        },
        &library,
    );
    assert_eq!(wrong_length.err().unwrap().message.id, "secret-length");

    let session = deal(
        &Setup {
            has_book_rules: true,
            ..secret("lighthouse")
        },
        &library,
    )
    .unwrap();
    assert_eq!(session.view().warning.unwrap().id, "unwinnable-word");
    assert!(!session.origin().counts());
    assert_eq!(session.next(None).secret, None);
}

#[test]
fn a_view_holds_no_answer_until_the_end() {
    let shown = |lines| serde_json::to_string(&played(&secret("tiger"), lines).view()).unwrap();
    assert!(!shown("x").contains("tiger"));
    assert!(shown("x tiger").contains("tiger"));
    assert_eq!(
        played(&secret("tiger"), "x").review(&library()),
        Ok(Vec::new())
    );
}

#[test]
fn a_clue_is_counted_once_and_is_kept() {
    let session = played(&secret("tiger"), "?? ??");
    assert_eq!(
        session.saved().save,
        played(&secret("tiger"), "??").saved().save
    );
    let Board::Hangman(board) = Session::restore(session.saved()).unwrap().view().board else {
        panic!("it is Hangman")
    };
    assert!(board.clue.is_some());
}

#[test]
fn a_game_that_the_computer_guesses_is_saved_with_its_lives() {
    let setup = Setup {
        mode: Mode::Reverse,
        length: Some(5),
        chances: Some(3),
        ..Setup::new(Kind::Hangman)
    };
    let library = library();
    assert_eq!(deal(&setup, &library).unwrap().keeping(), Keeping::Nothing);

    let session = played(&setup, "n");
    assert_eq!(
        (session.origin(), session.keeping()),
        (Origin::Reverse, Keeping::Resumable)
    );
    let mut restored = Session::restore(session.saved()).unwrap();
    restored.prepare(&library).unwrap();
    let Board::Reverse(board) = restored.view().board else {
        panic!("the computer guesses")
    };
    assert_eq!(
        (board.lives, board.full_lives, restored.status()),
        (2, 3, Status::Playing)
    );
}

#[test]
fn a_choice_that_cannot_be_dealt_is_named() {
    let one_try = deal(
        &Setup {
            chances: Some(1),
            ..Setup::new(Kind::Hack)
        },
        &library(),
    );
    assert_eq!(one_try.err().unwrap().message.id, "deal-unfair-tries");
}

#[test]
fn the_header_names_the_mode_the_level_and_the_list() {
    let setup = Setup {
        level: Some(1),
        has_adversary: true,
        ..Setup::new(Kind::Hack)
    };
    let labels = deal(&setup, &library()).unwrap().view().labels;
    let ids: Vec<_> = labels.iter().map(|label| label.id).collect();
    assert_eq!(ids, ["label-adversary", "label-level", "list-built-in"]);
}

#[test]
fn a_wasted_guess_is_called_wasted() {
    let hangman = review_ids(&played(&secret("lighthouse"), "l i g h t z lighthouse"));
    assert_eq!(hangman[5], ["review-wasted-letter"]);

    let words = Some("MIND MEND LAMP CORK".into());
    let setup = Setup {
        words,
        secret: Some("mind".into()),
        chances: Some(2),
        ..Setup::new(Kind::Hack)
    };
    let hack = review_ids(&played(&setup, "mend cork"));
    assert_eq!(hack[1], ["review-hack-wasted", "review-hack-missed"]);
}
