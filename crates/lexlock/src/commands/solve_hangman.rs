//! `solve hangman`.

use lexlock_core::hangman::{Advice, Solver, View};
use serde::Deserialize;
use serde_json::{Value, json};

use super::batch;
use crate::args::SolveHangmanArgs;
use crate::console::{is_interactive, print_json};
use crate::context::Context;
use crate::failure::Result;
use crate::line::solver;
use crate::{report, words};

#[derive(Deserialize)]
struct Request {
    pattern: String,
    wrong: Option<Letters>,
    lives: Option<usize>,
}

#[derive(Deserialize)]
#[serde(
    untagged,
    expecting = "`wrong` must be a string of letters, or a list of them"
)]
enum Letters {
    Joined(String),
    Listed(Vec<String>),
}

pub fn run(context: &mut Context, args: &SolveHangmanArgs) -> Result {
    let converses = args.pattern.is_none() && is_interactive() && !context.json;
    if args.batch || converses {
        context.words.leave_input_free()?;
    }
    let solver = words::solver(context.words.for_solving()?).with_unknown(args.unknown);
    if args.batch {
        return batch::serve(&mut context.console, |request: Request| {
            let wrong = match request.wrong {
                Some(Letters::Joined(letters)) => letters,
                Some(Letters::Listed(letters)) => letters.join(" "),
                None => String::new(),
            };
            let (view, advice) = report::advise(&solver, &request.pattern, &wrong, request.lives)?;
            Ok(as_json(&solver, &view, &advice))
        });
    } else if converses {
        return solver::hangman(&mut context.console, &solver, args.lives);
    }
    let pattern: Vec<_> = args
        .pattern
        .iter()
        .chain(&args.more)
        .map(String::as_str)
        .collect();
    let (view, advice) = report::advise(&solver, &pattern.join(" "), &args.wrong, args.lives)?;
    if context.json {
        print_json(&as_json(&solver, &view, &advice))
    } else {
        context
            .console
            .say(report::hangman_advice(&view, &advice).join("\n"))
    }
}

fn as_json(solver: &Solver, view: &View, advice: &Advice) -> Value {
    let rules = solver.lexicon().rules();
    let letters = advice.letters().iter();
    let letters: Vec<_> = letters.map(|odds| json!({ "letter": odds.letter().as_str(), "in_word": odds.in_word(), "chance": odds.chance() })).collect();
    let words: Vec<_> = advice
        .words()
        .iter()
        .map(|(word, chance)| json!({ "word": rules.lower(word), "chance": chance }))
        .collect();
    json!({
        "best": advice.best().as_str(), "candidates": advice.candidates(), "chance": advice.chance(),
        "exact": advice.is_exact(), "lives": view.lives(), "letters": letters, "words": words,
    })
}
