//! The one pass over a list, shared by reading it whole and sampling it.

use std::io::Read;

use lexlock_core::LetterRules;

use crate::collect::Collector;
use crate::draw::Draw;
use crate::encoding::{self, Clues, TextReader};
use crate::hunspell::{self, Affixes};
use crate::layout::{self, MOST_CELL_LINES, Plan, Separator, Shape, notes, numbered};
use crate::limits::MAX_XML_BYTES;
use crate::lines::{Line, Lines};
use crate::{Format, Import, ImportError, Options, Reason, Report, foreign, kvtml};

/// The layout is worked out from this many lines.
const HEAD_LINES: usize = 5000;

type Source<'a> = Lines<&'a mut dyn Read>;

pub(crate) fn import(
    reader: &mut dyn Read,
    options: &Options,
    draw: Option<Draw>,
) -> Result<Import, ImportError> {
    let affixes = Affixes::read(options)?;
    let rules = rules_for(affixes.language.as_deref(), options);
    let chosen = options
        .encoding
        .as_deref()
        .map(encoding::for_label)
        .transpose()?;
    let named_rules = if options.rules_chosen || affixes.language.is_some() {
        rules
    } else {
        LetterRules::default()
    };
    let clues = Clues {
        chosen,
        declared: affixes.encoding,
        rules: named_rules,
    };
    let mut lines = Lines::new(TextReader::open(reader, clues)?)?;
    let is_auto = options.format == Format::Auto;
    let mut collector =
        if options.format == Format::Kvtml || (is_auto && kvtml::is_kvtml(lines.start())) {
            collect_kvtml(&mut lines, options, draw)?
        } else {
            if is_auto {
                foreign::check_markup(lines.start())?;
            }
            let (plan, report) = layout::plan(lines.peek(HEAD_LINES)?, options)?;
            let mut collector = Collector::new(rules, report, draw);
            collect_lines(&mut lines, &plan, &affixes, &mut collector)?;
            collector
        };
    collector.report.encoding = lines.reader.encoding().name();
    collector.report.encoding_guessed = lines.reader.is_guessed();
    collector.finish()
}

fn rules_for(language_in_file: Option<&str>, options: &Options) -> LetterRules {
    let from_file = language_in_file
        .filter(|_| !options.rules_chosen)
        .map(LetterRules::for_language);
    match from_file {
        Some(Ok(rules)) => rules.with_accents_kept(options.rules.keeps_accents()),
        _ => options.rules,
    }
}

fn collect_kvtml<'a>(
    lines: &mut Source,
    options: &Options,
    draw: Option<Draw<'a>>,
) -> Result<Collector<'a>, ImportError> {
    let too_large = ImportError::TooLarge {
        what: "its XML",
        limit: MAX_XML_BYTES,
    };
    let document = kvtml::read(&lines.take_all(MAX_XML_BYTES)?.ok_or(too_large)?, options)?;
    let rules = rules_for(document.language.as_deref(), options);
    let mut collector = Collector::new(rules, Report::new(Format::Kvtml), draw);
    for entry in &document.entries {
        if entry.word.is_empty() {
            collector
                .report
                .skip(Reason::MissingWord, entry.line, &entry.hint);
        } else {
            collector.add(entry.line, &entry.word, Some(&entry.hint));
        }
    }
    Ok(collector)
}

fn collect_lines(
    lines: &mut Source,
    plan: &Plan,
    affixes: &Affixes,
    collector: &mut Collector,
) -> Result<(), ImportError> {
    let mut marks = plan.marks;
    let mut add = |collector: &mut Collector, line: u64, text: &str, hint: Option<&str>| {
        let entry = marks.strip(text);
        if entry.ends_with(':') && hint.is_none() {
            return collector.report.skip(Reason::Heading, line, &entry);
        }
        let (word, note) = if marks.notes {
            notes::split(&entry)
        } else {
            (&*entry, None)
        };
        if word.len() < entry.len() {
            let hints: Vec<&str> = note.as_deref().into_iter().chain(hint).collect();
            let hint = (!hints.is_empty()).then(|| hints.join("; "));
            collector.add(line, &layout::unquoted(word), hint.as_deref());
        } else if !word.is_empty() {
            collector.add(line, word, hint);
        }
    };
    let mut line = Line::default();
    let mut first_line = plan.first_line;
    while lines.next(&mut line)? {
        let number = line.number;
        if line.is_cut && (line.is_comment() || !matches!(plan.shape, Shape::Inline(_))) {
            return Err(ImportError::LineTooLong(number));
        }
        if number < first_line || line.is_comment() {
            continue;
        }
        match &plan.shape {
            Shape::Lines => add(collector, number, layout::bare_line(&line), None),
            Shape::Inline(separator) => {
                layout::items(&line, *separator)
                    .iter()
                    .for_each(|item| add(collector, number, item, None));
            }
            Shape::Numbered { has_meanings } => {
                for entry in numbered::entries(&line) {
                    match Separator::Dash.find(entry).filter(|_| *has_meanings) {
                        Some((at, after)) => {
                            add(collector, number, entry[..at].trim(), Some(&entry[after..]))
                        }
                        None => add(collector, number, entry, None),
                    }
                }
            }
            Shape::Hunspell => match hunspell::entry(&line) {
                Some((word, flags)) if affixes.rules_out(flags) => {
                    collector.report.skip(Reason::NotAWord, number, &word)
                }
                Some((word, _)) => collector.add(number, &word, None),
                None => {}
            },
            Shape::Table(table) => {
                let following = lines.peek(if line.text.contains('"') {
                    MOST_CELL_LINES
                } else {
                    1
                })?;
                let row = layout::Row::split(&line, following, table.separator);
                first_line = row.last_line + 1;
                let hint = table
                    .hints
                    .map(|column| row.cell(column))
                    .filter(|hint| !hint.is_empty());
                match row.cell(table.words) {
                    _ if row.is_filler() => {}
                    _ if table.is_header(&row)
                        || (following.is_empty() && table.is_total(&row)) =>
                    {
                        collector.report.skip(Reason::Heading, number, &line.text)
                    }
                    "" => collector
                        .report
                        .skip(Reason::MissingWord, number, &line.text),
                    word => add(collector, number, word, hint),
                }
            }
        }
    }
    Ok(())
}
