//! `solve hack`.

use std::io::{self, IsTerminal};
use std::path::Path;

use lexlock_core::LetterRules;
use lexlock_play::message;
use lexlock_play::solver::{HackAdvice, HackSolver, Note};
use serde::Deserialize;
use serde_json::{Value, json};

use super::batch;
use crate::args::SolveHackArgs;
use crate::console::{note, print_json};
use crate::context::Context;
use crate::failure::{Failure, Result};
use crate::files::{read_file, unreadable};
use crate::wording::worded;
use crate::{line, report};

/// Far more than the most words that the solver takes.
const LARGEST_FILE: usize = 4 << 20;

#[derive(Deserialize)]
struct Request {
    words: Vec<String>,
    #[serde(alias = "clue")]
    clues: Option<Vec<(String, usize)>>,
    #[serde(alias = "dud")]
    duds: Option<Vec<String>>,
    tries: Option<usize>,
}

pub fn run(context: &mut Context, args: &SolveHackArgs) -> Result {
    let rules = context.list.rules()?;
    if args.batch {
        return batch::serve(&mut context.console, |request| answer(request, rules));
    }
    let has_words = !args.words.is_empty() || args.file.is_some();
    let converses =
        !context.json && (args.interactive || (!has_words && io::stdin().is_terminal()));
    let mut solver = match (&args.file, &args.words[..]) {
        (Some(path), more) => from_file(path, more, rules)?,
        (None, []) if converses => line::solvers::ask_words(&mut context.console, rules)?
            .ok_or_else(|| Failure::no_answer(message!("no-words-given")))?,
        (None, []) => from_file(Path::new("-"), &[], rules)?,
        (None, [only]) if only.contains(['.', '/']) && Path::new(only).is_file() => {
            return Err(Failure::usage(message!(
                "use-file-option",
                path = only.as_str()
            )));
        }
        (None, words) => HackSolver::read(&words.join("\n"), rules)?,
    };
    let clues = args.clue.iter().cloned().map(Note::TypedClue);
    let duds = args
        .dud
        .iter()
        .flat_map(|duds| duds.split(','))
        .map(|dud| Note::Dud(dud.into()));
    for note in clues.chain(duds).chain(args.tries.map(Note::Tries)) {
        solver.act(note)?;
    }
    if converses {
        return line::solvers::hack(&mut context.console, solver);
    }
    let advice = solver.advise();
    advice.doubts.iter().map(worded).for_each(note);
    let advice = consistent(advice)?;
    if context.json {
        print_json(&as_json(&advice))
    } else {
        context.console.say(as_text(&advice))
    }
}

fn from_file(path: &Path, more_words: &[String], rules: LetterRules) -> Result<HackSolver> {
    let text = lexlock_import::decode(&read_file(path, LARGEST_FILE)?)
        .map_err(|error| unreadable(path, error.to_string()))?;
    let mut solver = HackSolver::read(&text, rules)?;
    for words in more_words {
        solver.act(Note::Add(words.clone()))?;
    }
    Ok(solver)
}

fn consistent(advice: HackAdvice) -> Result<HackAdvice> {
    if advice.is_contradiction {
        Err(Failure::no_answer(advice.advice))
    } else {
        Ok(advice)
    }
}

fn answer(request: Request, rules: LetterRules) -> Result<Value> {
    let mut solver = HackSolver::from_words(&request.words, rules)?;
    let clues = request
        .clues
        .into_iter()
        .flatten()
        .map(|(word, likeness)| Note::Clue(word, likeness));
    let duds = request.duds.into_iter().flatten().map(Note::Dud);
    for note in clues.chain(duds).chain(request.tries.map(Note::Tries)) {
        solver.act(note)?;
    }
    Ok(as_json(&consistent(solver.advise())?))
}

fn as_json(advice: &HackAdvice) -> Value {
    let words: Vec<_> = advice.words.iter().map(|word| &word.text).collect();
    let guesses = advice
        .ratings
        .iter()
        .map(|rating| json!({ "word": words[rating.word], "wins": rating.wins }));
    json!({
        "words": words,
        "clues": advice.clues,
        "duds": advice.duds,
        "candidates": advice.candidates(),
        "tries": advice.tries,
        "best": advice.best().map(|best| words[best]),
        "wins": advice.ratings.first().map_or(0, |best| best.wins),
        "exact": advice.is_exact,
        "guesses": guesses.collect::<Value>(),
        "tricks": advice.tricks,
    })
}

fn as_text(advice: &HackAdvice) -> String {
    let mut lines = vec![worded(&advice.summary)];
    lines.extend(report::hack_advice(advice));
    lines.extend(advice.rankings.iter().map(worded));
    lines.extend(report::tricks(advice));
    lines.join("\n")
}
