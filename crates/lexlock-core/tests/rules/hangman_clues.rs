//! Clues that people write.

use lexlock_core::hangman::{Game, HintWarning, Puzzle};
use lexlock_core::{LetterRules, Word};

fn puzzle(word: &str) -> Puzzle {
    Puzzle::new(Word::new(word, LetterRules::default()).unwrap())
}

#[test]
fn a_persons_clue_hides_only_the_whole_secret() {
    for (secret, hint, shown) in [
        (
            "Star Wars",
            "It starts with a warning",
            "It starts with a warning",
        ),
        (
            "Star Wars",
            "a star; STAR-WARS, in short",
            "a star; ___, in short",
        ),
        (
            "cat",
            "this category has a Cat.",
            "this category has a ___.",
        ),
        ("熊猫", "大熊猫吃竹子", "大___吃竹子"),
    ] {
        let mut game = Game::new(puzzle(secret).with_hint(hint));
        assert!(game.has_clue(|_| None) && game.hints() == 0);
        assert_eq!(game.describe(|_| None).unwrap(), shown);
    }
}

#[test]
fn a_clue_that_says_nothing_is_not_offered() {
    for puzzle in [puzzle("cat"), puzzle("cat").with_hint("Cat!")] {
        let mut game = Game::new(puzzle);
        assert!(!game.has_clue(|_| None));
        assert_eq!((game.describe(|_| None), game.hints()), (None, 0));
    }
}

#[test]
fn a_setter_is_warned() {
    let warnings = |hint: &str| puzzle("horse").hint_warnings(hint);
    assert_eq!(warnings("you ride it"), []);
    assert_eq!(warnings(&"neigh ".repeat(60)), [HintWarning::Cut(300)]);
    assert_eq!(
        warnings("a horse!"),
        [HintWarning::Blanked("a ___!".into())]
    );
    assert_eq!(warnings("it wears horseshoes"), [HintWarning::GivesAway]);
}
