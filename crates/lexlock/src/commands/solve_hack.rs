//! `solve hack`.

use std::io::{self, IsTerminal};
use std::path::Path;

use lexlock_core::hack::{Advice, Board, Clue, Helper};
use lexlock_core::text::{counted, excerpt};
use lexlock_core::{LetterRules, Word};
use serde::Deserialize;
use serde_json::{Value, json};

use super::batch;
use crate::args::SolveHackArgs;
use crate::console::{note, print_json};
use crate::context::Context;
use crate::failure::{Failure, Result};
use crate::words::{read_file, unreadable};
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
    let rules = context.words.rules;
    if args.batch {
        return batch::serve(&mut context.console, |request| answer(request, rules));
    }
    let has_words = !args.words.is_empty() || args.file.is_some();
    let converses =
        !context.json && (args.interactive || (!has_words && io::stdin().is_terminal()));
    let mut helper = match args
        .file
        .as_deref()
        .or((!has_words && !converses).then_some(Path::new("-")))
    {
        Some(path) => {
            let text = lexlock_import::decode(&read_file(path, LARGEST_FILE)?)
                .map_err(|error| unreadable(path, error))?;
            let mut helper = Helper::read(&text, rules)?;
            args.words
                .iter()
                .try_for_each(|words| helper.add_words(words))?;
            helper
        }
        None if args.words.len() == 1
            && args.words[0].contains(['.', '/'])
            && Path::new(&args.words[0]).is_file() =>
        {
            return Err(Failure::Usage(format!(
                "to read the words from a file, use --file {}",
                args.words[0]
            )));
        }
        None if has_words => Helper::read(&args.words.join("\n"), rules)?,
        None => line::solver::ask_words(&mut context.console, rules)?
            .ok_or_else(|| Failure::no_answer("no words were given"))?,
    };
    let already_read = helper.view().clues().to_vec();
    for clue in &args.clue {
        let parts = clue.split_once(['=', ':', ' ']);
        let (word, likeness) = parts.ok_or_else(|| {
            Failure::Usage(format!("'{}' is not a clue like MEND=2", excerpt(clue)))
        })?;
        let clue = Clue {
            word: helper.view().board().find(word)?,
            likeness: helper.likeness(likeness)?,
        };
        if !already_read.contains(&clue) {
            helper.clue(word, clue.likeness)?;
        }
    }
    let duds: Vec<_> = args.dud.iter().flat_map(|duds| duds.split(',')).collect();
    finish(&mut helper, &duds, args.tries)?;
    if converses {
        return line::solver::hack(&mut context.console, helper);
    }
    helper.warning().inspect(|warning| note(warning));
    let advice = helper.view().solve()?;
    if context.json {
        print_json(&as_json(&helper, &advice))
    } else {
        context.console.say(as_text(&helper, &advice))
    }
}

fn finish(helper: &mut Helper, duds: &[impl AsRef<str>], tries: Option<usize>) -> Result {
    duds.iter().try_for_each(|dud| helper.dud(dud.as_ref()))?;
    tries.inspect(|&tries| helper.set_tries(tries));
    Ok(())
}

fn answer(request: Request, rules: LetterRules) -> Result<Value> {
    let mut helper = Helper::new(Board::new(
        request.words.iter().filter(|word| !word.trim().is_empty()),
        rules,
    )?);
    request
        .clues
        .iter()
        .flatten()
        .try_for_each(|(word, likeness)| helper.clue(word, *likeness))?;
    finish(
        &mut helper,
        &request.duds.unwrap_or_default(),
        request.tries,
    )?;
    Ok(as_json(&helper, &helper.view().solve()?))
}

fn as_json(helper: &Helper, advice: &Advice) -> Value {
    let view = helper.view();
    let words: Vec<_> = view.board().words().iter().map(Word::as_str).collect();
    let name = |indices: &[usize]| indices.iter().map(|&word| words[word]).collect::<Vec<_>>();
    let guesses: Vec<_> = advice
        .ratings()
        .iter()
        .map(|rating| json!({ "word": words[rating.word()], "wins": rating.wins() }))
        .collect();
    let clues: Vec<_> = view
        .clues()
        .iter()
        .map(|clue| json!([words[clue.word], clue.likeness]))
        .collect();
    let tricks: Vec<_> = helper
        .tricks()
        .iter()
        .map(|trick| json!({ "address": trick.address(), "text": trick.text() }))
        .collect();
    json!({
        "words": words, "clues": clues, "duds": name(view.duds()), "candidates": name(advice.candidates()),
        "tries": view.tries(), "best": advice.best().map(|best| words[best]), "wins": advice.wins(),
        "exact": advice.is_exact(), "guesses": guesses, "tricks": tricks,
    })
}

fn as_text(helper: &Helper, advice: &Advice) -> String {
    let (view, board) = (helper.view(), helper.view().board());
    let clues: Vec<_> = view
        .clues()
        .iter()
        .map(|clue| format!(", {}={}", board.words()[clue.word], clue.likeness))
        .collect();
    let mut lines = vec![format!(
        "{}{}: {}, {} left ({}).",
        counted(board.words().len(), "word", "words"),
        clues.concat(),
        counted(advice.candidates().len(), "candidate", "candidates"),
        counted(view.tries(), "try", "tries"),
        if advice.is_exact() {
            "exact"
        } else {
            "not exact"
        },
    )];
    lines.extend(report::hack_advice(board, advice));
    lines.extend(report::hack_ratings(board, advice));
    lines.extend(report::tricks(helper));
    lines.join("\n")
}
