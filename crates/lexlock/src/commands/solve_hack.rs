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
use crate::console::{is_interactive, note, print_json};
use crate::context::Context;
use crate::failure::{Failure, Result};
use crate::picture::{open_picture, open_picture_or_text};
use crate::wording::worded;
use crate::{line, report};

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
    let path = args.image.as_ref().or(args.file.as_ref());
    let has_words = !args.words.is_empty() || path.is_some();
    let is_asked = args.interactive || (!has_words && io::stdin().is_terminal());
    let mut solver = match (path, &args.words[..]) {
        (Some(path), _) if args.image.is_some() => open_picture(path)?,
        (Some(path), _) => open_picture_or_text(path, rules)?,
        (None, []) if is_asked && !context.json => line::solvers::ask_words(context)?
            .ok_or_else(|| Failure::no_answer(message!("no-words-given")))?,
        (None, []) => open_picture_or_text(Path::new("-"), rules)?,
        (None, [only]) if only.contains(['.', '/']) && Path::new(only).is_file() => {
            return Err(Failure::usage(message!(
                "use-file-option",
                path = only.as_str()
            )));
        }
        (None, words) => HackSolver::read(&words.join("\n"), rules)?,
    };
    let more_words = args.words.iter().filter(|_| path.is_some());
    let more_words = more_words.cloned().map(Note::Add);
    let clues = args.clue.iter().cloned().map(Note::TypedClue);
    let duds = args
        .dud
        .iter()
        .flat_map(|duds| duds.split(','))
        .map(|dud| Note::Dud(dud.into()));
    let tries = args.tries.map(Note::Tries);
    for note in more_words.chain(clues).chain(duds).chain(tries) {
        solver.act(note)?;
    }
    if !context.json && (is_asked || (solver.is_from_picture() && is_interactive())) {
        return line::solvers::hack(context, solver);
    }
    let advice = solver.advise();
    report::doubts(&advice).into_iter().for_each(note);
    let words = solver.is_from_picture().then(|| report::words(&advice));
    if advice.is_contradiction {
        // A word may be misread or missing, which shows only against the screen.
        words.iter().cloned().for_each(note);
    }
    let advice = consistent(advice)?;
    if context.json {
        print_json(&as_json(&advice))
    } else {
        let lines: Vec<_> = words.into_iter().chain(as_lines(&advice)).collect();
        context.console.say(lines.join("\n"))
    }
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
        "doubts": report::doubts(advice),
    })
}

fn as_lines(advice: &HackAdvice) -> Vec<String> {
    let mut lines = vec![worded(&advice.summary)];
    lines.extend(report::hack_advice(advice));
    lines.extend(advice.rankings.iter().map(worded));
    lines.extend(report::tricks(advice));
    lines.extend(advice.trick_advice.iter().map(worded));
    lines
}
