//! Every puzzle can be finished, and nothing impossible costs a life.

use lexlock_core::hangman::{Game, Puzzle, Refusal, Reverse, View};
use lexlock_core::{LetterRules, Lexicon, Status, Word};
use proptest::prelude::*;

use crate::seeded;

fn rules(language: &str) -> LetterRules {
    LetterRules::for_language(language).unwrap()
}

fn game(secret: &str, language: &str) -> Game {
    Game::new(Puzzle::new(Word::new(secret, rules(language)).unwrap()))
}

fn keys(game: &Game) -> String {
    game.alphabet()
        .iter()
        .map(|(key, _)| key.as_str())
        .collect()
}

fn restored(game: Game, guesses: &str) -> Game {
    let saved = format!("{}\t{guesses}", lexlock_core::Game::Hangman(game).save());
    let Ok(lexlock_core::Game::Hangman(game)) = lexlock_core::Game::restore(&saved) else {
        panic!("{saved}")
    };
    game
}

#[test]
fn an_unusual_letter_is_offered_among_others() {
    assert_eq!(keys(&game("street", "en")), "abcdefghijklmnopqrstuvwxyz");
    assert!(keys(&game("Straße", "en")).ends_with("xyzßðþ"));
    assert_eq!(keys(&game("love", "zh")), "abcdefghijklmnopqrstuvwxyz");
    let apart = |secret| {
        let word = Word::new(secret, rules("fr").with_accents_kept(true)).unwrap();
        keys(&Game::new(Puzzle::new(word)))
    };
    assert_eq!(apart("été"), apart("hiver"));
}

#[test]
fn what_cannot_be_right_is_free() {
    let mut planet = game("planet", "en");
    planet.guess("p", None).unwrap();
    planet.guess("s", None).unwrap();
    for (text, reason) in [
        ("ж", "'ж' is from another alphabet than the word"),
        ("plанet", "'а' is from another alphabet than the word"),
        ("rocket", "'rocket' does not fit what you know about 'p'"),
        ("puppet", "'puppet' does not fit what you know about 'p'"),
        ("pastel", "'pastel' does not fit what you know about 's'"),
    ] {
        assert_eq!(planet.guess(text, None).unwrap_err().to_string(), reason);
    }
    assert!(!planet.guess("pocket", None).unwrap().is_hit());
    assert_eq!(planet.lives(), 5);

    let mut korean = game("한글", "ko");
    assert!(korean.has_bank() && korean.alphabet().len() == 24);
    assert!(matches!(
        korean.guess("뷁", None),
        Err(Refusal::NotOffered(_))
    ));
}

#[test]
fn a_saved_game_keeps_the_misses_that_are_now_free() {
    assert_eq!(restored(game("planet", "en"), "p\trocket\tж").lives(), 5);
    assert_eq!(restored(game("한글", "ko"), "뷁").lives(), 6);
    assert_eq!(restored(game("کتاب", "fa"), "و\tؤ").lives(), 5);
    let won = restored(game("مؤمن", "fa"), "م\tن\tو\tؤ");
    assert_eq!(won.status(), Status::Won);
}

#[test]
fn persian_and_full_width_signs_are_read_like_ascii() {
    let lexicon = Lexicon::from_words(["cat"], rules("zh"));
    let read = |pattern, wrong| View::parse(pattern, wrong, None, &lexicon).unwrap();
    for pattern in ["＿a＿", "؟a؟", "？a？", "——a——", "ـaـ"] {
        assert_eq!(read(pattern, "x،y，z"), read("_a_", "x,y,z"), "{pattern}");
    }
    let shape = |text| Reverse::new(text, 7, rules("fa")).unwrap().view();
    assert_eq!(shape("۳، ５"), shape("3 5"));
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn pressing_keys_finishes_any_puzzle(
        secret in "[a-zÀ-ɏ]{1,5}|[α-ωа-џա-ֆא-תء-ۿ]{1,4}|[ऄ-ॡก-๎]{1,6}|[ぁ-ヺ一-龥가-힣a-c]{1,4}",
        language in "en|de|tr|fa|ar|sr|is",
        keep in any::<bool>(),
    ) {
        let Ok(word) = Word::new(&secret, rules(&language).with_accents_kept(keep)) else { return Ok(()) };
        let mut game = Game::new(Puzzle::new(word.clone()));
        for (key, _) in game.alphabet() {
            if word.letters().any(|letter| *letter == key) {
                prop_assert!(game.guess(key.as_str(), None).is_ok());
            }
        }
        prop_assert_eq!(game.status(), Status::Won);
    }
}
