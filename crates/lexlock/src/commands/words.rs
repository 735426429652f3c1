//! `words`: what a list holds, and what was skipped and why.

use std::io::{self, BufWriter, Write};

use lexlock_core::text::counted;
use lexlock_core::{Entry, Lexicon, Rng};
use lexlock_import::Report;
use serde_json::{Map, json};

use crate::args::WordsArgs;
use crate::console::{note, print_json};
use crate::context::Context;
use crate::failure::{Failure, Result};

pub fn run(context: &mut Context, args: &WordsArgs) -> Result {
    let words = context.words.clone();
    let import = match (&words.args.dict, args.sample) {
        (Some(path), Some(count)) => {
            Some(words.sample(path, count, args.length, context.rng.below(u64::MAX))?)
        }
        (Some(path), None) => Some(words.import(path)?),
        (None, _) => None,
    };
    let (lexicon, report): (&Lexicon, _) = match &import {
        Some(import) => (&import.lexicon, Some(&import.report)),
        None => (words.for_dealing()?, None),
    };
    let mut entries: Vec<_> = lexicon
        .entries()
        .filter(|entry| args.length.is_none_or(|length| entry.length() == length))
        .collect();
    match (args.sample, report) {
        (Some(count), None) => draw(&mut entries, count, &mut context.rng),
        (None, None) => entries.sort_unstable_by_key(Entry::text),
        (_, Some(_)) => {}
    }
    let prints_words = args.print_all || args.sample.is_some();
    if let Some(length) = args
        .length
        .filter(|_| prints_words && entries.is_empty() && args.sample != Some(0))
    {
        return Err(Failure::NoAnswer(format!(
            "the list has no words of {}",
            counted(length, "letter", "letters")
        )));
    } else if args.sample.is_some_and(|count| entries.len() < count) {
        note(format_args!(
            "The list has only {} to draw.",
            counted(entries.len(), "word", "words")
        ));
    }
    if context.json {
        print_json(&as_json(&entries, report, prints_words))
    } else if prints_words {
        let mut out = BufWriter::new(io::stdout().lock());
        entries
            .iter()
            .try_for_each(|entry| writeln!(out, "{}", entry.text()))?;
        Ok(out.flush()?)
    } else {
        context.console.say(as_text(&entries, report).join("\n"))
    }
}

fn draw(entries: &mut Vec<Entry>, count: usize, rng: &mut Rng) {
    entries.retain(|entry| !entry.is_withheld());
    let mut left = std::mem::take(entries);
    while entries.len() < count && !left.is_empty() {
        entries.push(left.swap_remove(rng.below(left.len() as u64) as usize));
    }
}

fn count(entries: &[Entry], test: impl Fn(&Entry) -> bool) -> usize {
    entries.iter().filter(|entry| test(entry)).count()
}

fn as_json(entries: &[Entry], report: Option<&Report>, with_words: bool) -> serde_json::Value {
    let skipped = report.iter().flat_map(|report| report.skipped());
    let skipped: Map<_, _> = skipped
        .map(|skipped| (skipped.reason().key().into(), skipped.count().into()))
        .collect();
    let mut value = json!({
        "words": entries.len(), "skipped": skipped,
        "withheld": count(entries, |entry| entry.is_withheld()), "hints": count(entries, |entry| entry.hint().is_some()),
        "encoding": report.map(Report::encoding), "format": report.map(|report| report.format().name()),
    });
    if with_words {
        value["list"] = entries.iter().map(Entry::text).collect();
    }
    value
}

fn as_text(entries: &[Entry], report: Option<&Report>) -> Vec<String> {
    let lengths = entries.iter().map(Entry::length);
    let range = lengths
        .clone()
        .min()
        .zip(lengths.max())
        .map(|(least, most)| match least == most {
            true => format!(" of {}", counted(most, "letter", "letters")),
            false => format!(" of {least} to {most} letters"),
        });
    let mut lines = vec![format!(
        "{}{}",
        counted(entries.len(), "word", "words"),
        range.unwrap_or_default()
    )];
    let withheld = count(entries, |entry| entry.is_withheld());
    lines.extend(
        (withheld > 0)
            .then(|| format!("Offensive, so known to the solver but never dealt: {withheld}")),
    );
    lines.extend(report.iter().flat_map(|report| report.sentences()));
    lines.extend(
        report
            .is_some_and(Report::is_encoding_guessed)
            .then(|| "If the words look wrong, set --encoding.".into()),
    );
    lines
}
