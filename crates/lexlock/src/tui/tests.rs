//! Every screen as text, driven by the same inputs that a terminal sends.

use clap::Parser;
use insta::assert_snapshot;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use unicode_width::UnicodeWidthStr;

use super::app::App;
use super::input::Input::{self, *};
use super::screens;
use super::theme::Depth;
use crate::args::{Cli, Command};
use crate::context::Context;
use crate::plan::Plan;
use crate::store::Store;

const BOARD: &str = "--words=SCORPION,FLOGGING,CROPPERS,MIGRAINE,FOOTNOTE,REFINERY,VAULTING,VICARAGE,PROTRACT,DESCENTS";
const HACK: &[&str] = &["hack", BOARD, "--secret=croppers"];
const LIST: &str =
    "cat,small lion\ncap,a hat\nmap,a chart\nmop,a cleaner\ntop,a toy\ntiger,big cat\n";

/// Runs `drive` on the app that some arguments open, with a data folder and a short list of its own.
fn with_app<T>(args: &[&str], drive: impl FnOnce(&mut App) -> T) -> T {
    let home = tempfile::tempdir().unwrap();
    let list = home.path().join("list.csv");
    std::fs::write(&list, format!("word,hint\n{LIST}")).unwrap();
    let dict = format!("--dict={}", list.display());
    let has_list = !args.iter().any(|arg| arg.starts_with("--lang"));
    let shared = ["lexlock", "--motion=off", "--seed=1"]
        .into_iter()
        .chain(has_list.then_some(dict.as_str()));
    let cli = Cli::parse_from(shared.chain(args.iter().copied()));
    let mut context = Context::new(&cli, Store::at(Some(home.path().into()))).unwrap();
    let plan = match cli.command {
        Some(Command::Hack(args)) => Some(Plan::Hack(args)),
        Some(Command::Hangman(args)) => Some(Plan::Hangman(args)),
        _ => None,
    };
    let first = plan.map(|plan| screens::start(plan, &mut context).unwrap());
    drive(&mut App::new(&mut context, Depth::None, first))
}

fn text(app: &mut App, width: u16, height: u16) -> String {
    let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
    app.draw(&mut buffer);
    let row = |y| {
        let mut line = String::new();
        while line.width() < width.into() {
            line += buffer[(line.width() as u16, y)].symbol();
        }
        line.trim_end().to_string()
    };
    (0..height).map(row).collect::<Vec<_>>().join("\n")
}

/// Text as keys, where `\n` is Enter, `\t` is Tab, `⎋` is Esc and arrows are themselves.
fn keys(typed: &str) -> impl Iterator<Item = Input> {
    typed.chars().map(|c| match c {
        '\n' => Enter,
        '\t' => Tab,
        '⎋' => Escape,
        '←' => Left,
        '→' => Right,
        '↑' => Up,
        '↓' => Down,
        c => Char(c),
    })
}

fn after(args: &[&str], inputs: impl IntoIterator<Item = Input>) -> String {
    with_app(args, |app| {
        inputs.into_iter().for_each(|input| app.update(input));
        text(app, 80, 24)
    })
}

#[test]
fn menu_screens() {
    assert_snapshot!("menu", after(&[], []));
    assert_snapshot!("settings", after(&[], keys("←↑↑\n→")));
    assert_snapshot!("code", after(&[], keys("←↓\n1ABCDEFGH\n")));
    assert_snapshot!(
        "stats",
        after(&["hangman", "--length=5"], keys("xtiger⎋←↓↓\n"))
    );
    assert_snapshot!("too_small", with_app(&[], |app| text(app, 40, 10)));
}

#[test]
fn hack_screens() {
    assert_snapshot!("hack_first_time", after(HACK, keys("migraine\n\t")));
    let fallout_4 = [HACK, &["--style=fallout4", "--notebook=on"]].concat();
    assert_snapshot!(
        "hack_last_try",
        after(&fallout_4, keys("mig\nflog\nvaul\n?"))
    );
    assert_snapshot!(
        "hack_locked_out",
        after(HACK, keys("mig\nflog\nvaul\nfoot\n"))
    );
    assert_snapshot!("hack_won", after(HACK, keys("mig\ncrop\n")));
    assert_snapshot!("hack_review", after(HACK, keys("mig\nflog\nvaul\nfoot\nr")));
    assert_snapshot!(
        "hack_wide",
        after(
            &[
                "hack",
                "--words=一心一意,三心二意,一言不发,不三不四",
                "--secret=一心一意"
            ],
            keys("\t\n")
        )
    );
}

#[test]
fn hangman_screens() {
    assert_snapshot!(
        "hangman_first_time",
        after(&["hangman", "--secret=crème"], keys("exyz"))
    );
    assert_snapshot!(
        "hangman_clue",
        after(&["hangman", "--secret=tiger"], keys("t!=tig"))
    );
    assert_snapshot!(
        "hangman_lost",
        after(&["hangman", "--secret=tiger", "--lives=2"], keys("eab"))
    );
    let phrase = "--secret=the quick brown fox jumps over the lazy dog, mp3 player";
    assert_snapshot!("hangman_phrase", after(&["hangman", phrase], keys("eo")));
    assert_snapshot!(
        "hangman_chinese",
        after(&["hangman", "--lang=zh", "--secret=一心一意"], keys("yi"))
    );
    assert_snapshot!(
        "hangman_persian",
        after(
            &["hangman", "--lang=fa", "--secret=کتاب", "--rtl=reversed"],
            keys("كت")
        )
    );
    assert_snapshot!(
        "two_players",
        after(&["hangman", "--ask-secret"], keys("tiger"))
    );
    assert_snapshot!(
        "reverse_asks",
        after(&["hangman", "--reverse"], keys("3\n2"))
    );
    assert_snapshot!(
        "reverse_slip",
        after(
            &["hangman", "--reverse", "--length=5", "--lives=1"],
            keys("\ntiger\n")
        )
    );
}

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

#[test]
fn a_word_may_start_with_a_key_that_moves_the_cursor() {
    let board = &["hack", "--words=LAKE,HILL,KILL,BAKE,JUNK", "--secret=bake"];
    for word in ["lake", "hill", "kill", "junk"] {
        let screen = after(board, keys(&format!("jjll{word}\n")));
        assert!(
            screen.contains(&format!(">{}\n", word.to_uppercase())),
            "{screen}"
        );
    }
}

#[test]
fn keys_that_type_no_letter_of_the_words_script_cost_no_life() {
    let screen = after(
        &["hangman", "--secret=tiger"],
        [
            Up,
            Down,
            Left,
            Right,
            OtherKey,
            Help,
            Delete,
            Backspace,
            Char('ж'),
        ],
    );
    assert!(screen.contains("7 lives left"), "{screen}");
}

#[test]
fn a_typo_leaves_no_word_selected() {
    assert!(after(HACK, keys("mix\n\n")).contains("4 TRIES LEFT"));
}

#[test]
fn any_inputs_at_any_size_leave_a_screen_to_draw() {
    let long = format!("--secret={}", "語".repeat(128));
    let spaced = format!("--secret={}", "a ".repeat(64));
    let starts: [&[&str]; 6] = [
        &[],
        HACK,
        &["hangman", &long],
        &["hangman", &spaced, "--lives=99"],
        &["hangman", "--reverse", "--length=128"],
        &["hangman", "--adversary"],
    ];
    let alphabet: Vec<_> = keys("\n\n\n\t⎋←→↑↓ acpt13?!#/=<+-_rsyn語ک")
        .chain([Backspace, Paste("cat cap\x1b[2J".into())])
        .collect();
    let mut rng = lexlock_core::Rng::new(5);
    for args in starts.repeat(3) {
        with_app(args, |app| {
            for _ in 0..150 {
                let (width, height) = if rng.below(5) == 0 {
                    (rng.below(130) as u16, rng.below(50) as u16)
                } else {
                    (80, 24)
                };
                let screen = text(app, width, height);
                assert!(!screen.contains('\x1b'));
                assert!(
                    width < 80 || height < 24 || screen.to_lowercase().contains("lexlock"),
                    "{screen}"
                );
                let mouse = Mouse {
                    at: Position::new(rng.below(80) as u16, rng.below(24) as u16),
                    clicked: true,
                };
                let input = alphabet
                    .get(rng.below(alphabet.len() as u64 + 8) as usize)
                    .cloned()
                    .unwrap_or(mouse);
                app.update(app.resolve(input));
            }
        });
    }
}
