//! Whole games in line mode.

use crate::run::{BOARD, Home, run};

#[test]
fn the_classic_transcript() {
    let ran = run(
        &format!("hack --words {BOARD} --secret croppers"),
        "migraine\nprotract\ncroppers\n",
    );
    let play = "Guess (4 left)? 0/8 correct\nGuess (3 left)? 2/8 correct\nGuess (2 left)? 8/8 correct\nYou win!\n";
    assert_eq!(
        (ran.status, ran.out),
        (0, format!("{}\n{play}", BOARD.replace(',', "\n")))
    );
}

#[test]
fn slips_in_hack_cost_nothing_and_a_loss_names_the_password() {
    let typed = "\nmigrane\nMigraine\r\nMIGRAINE\n\x1b[A\nflogging\nfootnote\nvaulting";
    run(&format!("hack --words {BOARD} --secret croppers"), typed).says(&[
        "(4 left)? Type one of the words",
        "(4 left)? MIGRANE is not on the board; did you mean MIGRAINE?",
        "(4 left)? 0/8",
        "(3 left)? You already tried MIGRAINE",
        "(3 left)? '\\u{1b}[A' is not a word",
        "(3 left)? 1/8",
        "\nYou lose. The password was CROPPERS.",
    ]);
}

#[test]
fn the_difficulty_is_asked_again_and_the_game_is_the_first_deal() {
    let dealt = run("deal hack --seed 9 -d 5 --json", "").json();
    let words: Vec<_> = dealt["words"]
        .as_array()
        .unwrap()
        .iter()
        .map(|word| word.as_str().unwrap())
        .collect();
    run(
        "hack --seed 9",
        format!(
            "6\nhardish\nVery Hard\n{}\n",
            dealt["password"].as_str().unwrap()
        ),
    )
    .says(&[
        "Difficulty (1-5)? '6' is not",
        "Difficulty (1-5)? 'hardish'",
        &format!("Difficulty (1-5)? {}\n", words.join("\n")),
        "You win!",
    ]);
}

#[test]
fn hints_and_the_review() {
    run(
        &format!("hack --words {BOARD} --secret croppers --review"),
        "?\nmigraine\nflogging\nfootnote\nprotract\n",
    )
    .says(&[
        "The win is sure: all 10 candidates",
        "You lose",
        "MIGRAINE 0/8: that left 4 of 10 possible words. Safe",
        "PROTRACT 2/8: wasted.",
        "CROPPERS would have got you in.",
    ]);
    run("hangman --secret tigers --review", "??\n?\ntigers\n").says(&[
        "Clue: a big cat",
        "Try '",
        "tiger: a big cat",
        "You win!",
        "tigers: the word.",
    ]);
}

#[test]
fn hangman_has_three_outcomes_and_refuses_the_rest_for_free() {
    let typed = b"h\nH\nx\n\x1b[A\n\xff\xfe\n7\nab\n\ne\nshoes\nchefe\nTheme\n";
    run("hangman --secret theme --lives 4", typed).says(&[
        "4 lives left",
        "'h' is in the word",
        "You already tried 'h'",
        "'x' is not in the word",
        "3 lives left",
        "That is not a letter",
        "not UTF-8",
        "That is not a letter",
        "Type one letter, or the whole word of 5 letters",
        "_ h e _ e   Guessed so far: e h x\nGuess a letter: ",
        "'shoes' does not fit",
        "'chefe' is not the word",
        "2 lives left",
        "\nYou win!\n",
    ]);
}

#[test]
fn book_rules_count_every_letter_and_a_last_guess_can_win() {
    run(
        "hangman --secret Vivid --rules book --lives 3",
        "v\nvivid\ni\nd\n",
    )
    .says(&["V _ v _ _", "one letter at a time", "You win!"]);
    run("hangman --secret vivid --rules book --lives 3", "v\ni\nx\n")
        .says(&["\nYou lose. The word was vivid."]);
}

#[test]
fn letters_in_many_languages() {
    for (args, typed, shown) in [
        ("ice~cream", "i c e r a m", "_ _ _   _ _ _ _ _"),
        ("x-ray", "x r a y", "_ - _ _ _"),
        ("mp3~player", "m p l a y e r", "_ _ 3   _"),
        ("crème", "e c r m", "_ _ è _ e"),
        ("cre\u{300}me --keep-accents", "e è c r m", "_ _ _ _ e "),
        ("Bär --lang de", "a b r ä", "B _ r"),
        ("niño --lang es", "n i o ñ", "n i _ o"),
        ("Größe", "ẞ GRÖSSE", "_ _ _ ß _ "),
        ("ılık --lang tr", "i I l k", "ı _ ı _"),
        ("iki --lang tr", "I İ k", "i _ i"),
        ("λόγος", "σ λ ο γ", "_ _ _ _ ς"),
        ("کیک", "ك ي", "ک _ ک"),
        ("رئیس --lang fa", "ی ر س ئ", "ر _ ی س"),
        ("بی\u{200c}خبر --lang fa", "ب خ ر ی", "ب _ خ ب ر "),
        (
            "一心一意 --lang zh",
            "y i x n",
            "一 □ 一 意\ny ī   _ ī _   y ī   y ì",
        ),
    ] {
        run(
            &format!("hangman --secret {args}"),
            typed.replace(' ', "\n"),
        )
        .says(&[shown, "You win!"]);
    }
    run(
        "hack --words Größe,Grüße,Füßen --secret größe",
        "grüße\nGRÖSSE\n",
    )
    .says(&["GRÖẞE\n", "4/5 correct", "5/5 correct"]);
}

#[test]
fn two_players() {
    let ran = run("hangman --ask-secret", "Quiz\nq\nu\ni\nz\n");
    ran.says(&["_ _ _ _ ", "You win!"]);
    assert!(
        !ran.out
            .split("Guess a letter")
            .next()
            .unwrap()
            .contains("Quiz")
    );
}

#[test]
fn the_computer_guesses_takes_an_undo_and_points_out_a_slip() {
    let home = Home::new();
    home.file("list", "cat\ncap\ncar\n");
    home.run(
        "hangman --reverse --dict list",
        "x\n3\n9\n1\nu\n2\n1\nn\nn\ny\nca\ncap\n",
    )
    .says(&[
        "Type how many",
        "Where is 'a'",
        "Position 9 is not a blank",
        "Taken back",
        "I win!",
        "You said 'p' is not in the word, but it is at 3.",
    ]);
}

#[test]
fn the_computer_asks_for_an_idiom_by_its_syllables() {
    let ran = Home::new().run("hangman --reverse --lang zh", "2 3 2 2\n");
    assert!(
        ran.out.contains("pinyin of each syllable") && ran.out.contains("Where is '"),
        "{ran:?}"
    );
}

#[test]
fn bad_input_gets_one_line_and_its_status() {
    let home = Home::new();
    home.file("empty", "");
    home.file("few", "mind\nmend\nfind\nland\nlane\n");
    home.file("rhymes", "bake\ncake\nfake\nlake\nmake\nrake\n");
    for (args, status, cause) in [
        ("hack -d 1", 1, "input ended"),
        ("hangman", 1, "input ended"),
        ("hack --dict empty", 2, "no words"),
        ("hangman --dict .", 2, "folder"),
        ("hangman --dict missing", 2, "missing"),
        ("hangman --dict -", 2, "standard input"),
        ("hangman --dict few --length 9", 1, "no words of 9 letters"),
        (
            "hack -d 1 --dict few --length 9",
            1,
            "no words of 9 letters",
        ),
        ("hack -d 1 --dict rhymes", 1, "--unfair"),
        ("hack -d 1 --min-overlap 500", 1, "overlap"),
        ("hack -d 1 --dict few --min-overlap 12", 1, "overlap"),
        (
            "hack --words mind,mend --secret land",
            2,
            "LAND is not on the board",
        ),
        ("hack --words mind", 2, "2 to 20"),
        ("hack --count 21", 2, "5..=20"),
        ("hangman --secret 123", 2, "no letters"),
        ("hangman --lang eo", 2, "--dict"),
        ("play 1ABCDEFGHJK", 2, "typo"),
        ("resume --nonsense", 2, "--nonsense"),
    ] {
        home.run(args, "").fails(status, cause);
    }
}

#[test]
fn a_huge_line_costs_nothing() {
    let typed = ["a".repeat(100 << 20), "\nb\n".into()].concat();
    run("hangman --secret b --lives 1", typed).says(&["too long", "You win!"]);
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let home = Home::new();
    let mut child = home.command("deal hangman -n 1000000").spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn help_man_page_and_completions_come_from_the_same_options() {
    run("", "").says(&["Usage: lexlock", "hangman"]);
    run("man", "").says(&[
        ".TH lexlock 1",
        "LEXLOCK HACK",
        "min\\-overlap",
        "LEXLOCK SOLVE HANGMAN",
    ]);
    for shell in ["bash", "zsh", "fish", "powershell"] {
        run(&format!("completions {shell}"), "").says(&["min-overlap"]);
    }
}

#[test]
fn the_last_ending_and_its_review_can_be_seen_again() {
    let home = Home::new();
    home.run("last", "").fails(1, "No game has been finished");
    home.run(
        &format!("hack --words {BOARD} --seed 1 --tries 10"),
        BOARD.replace(',', "\n"),
    )
    .says(&["You win!"]);
    home.run("last", "")
        .says(&["You win!", "Review:", "the password"]);
    assert_eq!(home.run("stats --json", "").json()["hack"]["played"], 1);
}
