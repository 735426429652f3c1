//! `words`: what a list holds, and what was skipped and why.

use std::io::{self, BufWriter, Write};

use lexlock_core::{Entry, Rng};
use lexlock_import::{Import, Report};
use lexlock_play::{OwnWords, message};
use serde_json::{Map, json};

use crate::args::WordsArgs;
use crate::console::{note, print_json};
use crate::context::Context;
use crate::failure::{Failure, Result};
use crate::files::ListFile;

pub fn run(context: &Context, args: &WordsArgs) -> Result {
    let mut rng = Rng::new(context.seed);
    let (lexicon, report) = match ListFile::of(&context.list) {
        None => (context.library.for_dealing(&context.list)?, None),
        Some(file) => {
            let rules = context.list.rules()?;
            let Import {
                lexicon, report, ..
            } = match args.sample {
                Some(count) => file.sample(rules, count, args.length, rng.below(u64::MAX))?,
                None => file.import(rules)?,
            };
            let words = OwnWords {
                lexicon,
                is_dictionary: report.is_dictionary(),
            };
            (context.library.screened(words)?.into(), Some(report))
        }
    };
    let report = report.as_ref();
    let mut entries: Vec<_> = lexicon
        .entries()
        .filter(|entry| args.length.is_none_or(|length| entry.length() == length))
        .collect();
    match (args.sample, report) {
        (Some(count), None) => draw(&mut entries, count, &mut rng),
        (None, None) => entries.sort_unstable_by_key(Entry::text),
        (_, Some(_)) => {}
    }
    let prints_words = args.print_all || args.sample.is_some();
    if let Some(length) = args
        .length
        .filter(|_| prints_words && entries.is_empty() && args.sample != Some(0))
    {
        return Err(Failure::no_answer(message!(
            "no-words-of-length",
            length = length
        )));
    } else if args.sample.is_some_and(|count| entries.len() < count) {
        note(say!("words-too-few", count = entries.len()));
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
    let words = entries.len();
    let mut lines = vec![match lengths.clone().min().zip(lengths.max()) {
        None => say!("words-count", words = words),
        Some((least, most)) if least == most => {
            say!("words-of-length", words = words, length = most)
        }
        Some((least, most)) => say!(
            "words-of-lengths",
            words = words,
            least = least,
            most = most
        ),
    }];
    let withheld = count(entries, |entry| entry.is_withheld());
    lines.extend((withheld > 0).then(|| say!("words-withheld", count = withheld)));
    lines.extend(report.iter().flat_map(|report| report.sentences()));
    lines.extend(
        report
            .is_some_and(Report::is_encoding_guessed)
            .then(|| say!("words-set-encoding")),
    );
    lines
}
