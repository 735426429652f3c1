//! `deal`: puzzles with their answers and codes.

use lexlock_core::hangman::Rules;
use lexlock_core::text::counted;
use lexlock_core::{Level, Puzzle, Word};
use serde_json::{Value, json};

use crate::console::{note, print_json};
use crate::context::Context;
use crate::failure::Result;
use crate::plan::Plan;

pub fn run(context: &mut Context, plan: &Plan, number: u64) -> Result {
    let words = context.words.clone();
    let source = plan.source(&words)?;
    let mut last_remark = None;
    for _ in 0..number {
        let (puzzle, remark) = source(&mut context.rng)?;
        if remark.is_some() && remark != last_remark {
            last_remark = remark.inspect(|remark| note(remark));
        }
        print(context, &puzzle)?;
    }
    Ok(())
}

pub fn print(context: &Context, puzzle: &Puzzle) -> Result {
    if context.json {
        print_json(&as_json(puzzle))
    } else {
        context.console.say(as_text(puzzle))
    }
}

fn as_json(puzzle: &Puzzle) -> Value {
    let (code, level) = (puzzle.code(), puzzle.level().map(Level::number));
    match puzzle {
        Puzzle::Hack(puzzle) => {
            let (words, wins): (Vec<_>, _) = (
                puzzle.board().words().iter().map(Word::as_str).collect(),
                puzzle.wins(),
            );
            json!({
                "code": code, "words": words, "password": words[puzzle.password()], "tries": puzzle.tries(),
                "fair": wins == words.len(), "wins": wins, "careless": puzzle.careless(),
                "overlap": puzzle.board().overlap(), "level": level, "adversary": puzzle.has_adversary(),
            })
        }
        Puzzle::Hangman(puzzle) => json!({
            "code": code, "word": puzzle.word().lower(), "lives": puzzle.lives(),
            "rules": if puzzle.rules() == Rules::Book { "book" } else { "standard" },
            "reading": puzzle.reading().map(Word::lower), "hint": puzzle.hint(),
            "level": level, "adversary": puzzle.has_adversary(),
        }),
    }
}

fn as_text(puzzle: &Puzzle) -> String {
    let code = puzzle.code();
    match puzzle {
        Puzzle::Hack(puzzle) => {
            let words: Vec<_> = puzzle.board().words().iter().map(Word::as_str).collect();
            format!(
                "Words:    {}\nPassword: {} ({}, {}, careless {:.2}, overlap {})\nCode:     {code}\n",
                words.join(" "),
                if puzzle.has_adversary() {
                    "not fixed"
                } else {
                    words[puzzle.password()]
                },
                counted(puzzle.tries(), "try", "tries"),
                if puzzle.is_fair() { "fair" } else { "unfair" },
                puzzle.careless(),
                puzzle.board().overlap(),
            )
        }
        Puzzle::Hangman(puzzle) if puzzle.has_adversary() => format!("{code}  (not fixed)"),
        Puzzle::Hangman(puzzle) => format!("{code}  {}", puzzle.word()),
    }
}
