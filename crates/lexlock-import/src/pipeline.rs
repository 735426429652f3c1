//! The one way through a list, shared by reading it whole and sampling it.

use std::io::Read;

use encoding_rs::Encoding;

use crate::collect::Collector;
use crate::draw::Draw;
use crate::formats::{anki, hunspell, json, kvtml, markdown, sniff};
use crate::limits::{Limit, MAX_DOCUMENT_BYTES};
use crate::problem::Result;
use crate::sheet::{HEAD_ROWS, Sheet};
use crate::table::entries::{self, Reader};
use crate::text::encoding::{self, BLOCK_BYTES, TextReader};
use crate::text::{lines::Lines, shape};
use crate::{Format, Import, Options, Problem, kind};

pub(crate) fn run(file: &mut dyn Read, options: &Options, draw: Option<Draw>) -> Result<Import> {
    let mut start = Vec::new();
    file.take(BLOCK_BYTES as u64).read_to_end(&mut start)?;
    let mut out = Collector::new(options, draw);
    if kind::is_container(&start) {
        file.take(MAX_DOCUMENT_BYTES as u64)
            .read_to_end(&mut start)?;
        out.report.format = Format::Workbook;
        out.report.encoding = encoding_rs::UTF_8.name();
        let options = options.clone().file_name("sheet.csv");
        entries::read_all(read_workbook(&start)?, &options, &mut out)?;
        return out.finish();
    }

    let affixes = hunspell::Affixes::read(options)?;
    let rules = options.rules_for(&affixes.language);
    out.set_rules(rules);
    let chosen = options.encoding.as_deref().map(encoding::for_label);
    let known = chosen.transpose()?.or(affixes.encoding);
    let is_named = options.rules_chosen || !affixes.language.is_empty();
    let language = if is_named { rules.language() } else { "" };
    let mut lines = open_text(&start, file, known, language)?;

    out.report.format = format_of(&mut lines, options)?;
    let mut sheets = Vec::new();
    match out.report.format {
        Format::Workbook => return Err(Problem::DamagedWorkbook("it is text".into())),
        Format::Hunspell => hunspell::read(&mut lines, &affixes, &mut out)?,
        Format::Json => sheets.push(json::read(&lines.take_all(Limit::Document)?)?),
        Format::Anki => sheets.push(anki::read(&lines.take_all(Limit::Document)?, options)?),
        Format::Markdown => {
            let text = lines.take_all(Limit::Document)?;
            sheets = markdown::read(&text, options, &mut out.report)?;
        }
        Format::Kvtml => {
            let (sheet, language) = kvtml::read(&lines.take_all(Limit::Xml)?, options)?;
            out.set_rules(options.rules_for(&language));
            sheets.push(sheet);
        }
        _ => stream(&mut lines, options, &mut out)?,
    }
    entries::read_all(sheets, options, &mut out)?;
    if let Some(reader) = &lines.reader {
        out.report.encoding = reader.encoding().name();
        out.report.encoding_guessed = reader.is_guessed;
    }
    out.finish()
}

/// Refuses what is not text. A byte-order mark wins over the `known` encoding.
pub(crate) fn open_text<'a>(
    start: &'a [u8],
    rest: impl Read + 'a,
    known: Option<&'static Encoding>,
    language: &str,
) -> Result<Lines<'a>> {
    let marked = Encoding::for_bom(start).map(|(encoding, _)| encoding);
    let known = marked.or(known).or(encoding::declared_in_xml(start));
    let lines = Lines::new(TextReader::new(start.chain(rest), known, language))?;
    match kind::by_signature(start).or(kind::by_controls(lines.start())) {
        Some(kind) => Err(Problem::NotAList(kind)),
        None => Ok(lines),
    }
}

/// The format that a text declares. Those of plain text are told apart later, from its lines.
fn format_of(lines: &mut Lines, options: &Options) -> Result<Format> {
    // The rows of any format can hold a list in each column.
    if ![Format::Auto, Format::Columns, Format::Inline].contains(&options.format) {
        Ok(options.format)
    } else if let Some(format) = sniff::format(lines.start(), options) {
        Ok(format)
    } else if options.format != Format::Auto {
        Ok(options.format)
    } else if let Some(kind) = kind::by_markup(lines.start()) {
        Err(Problem::NotAList(kind))
    } else if hunspell::is_dic(lines.peek(HEAD_ROWS)?, options) {
        Ok(Format::Hunspell)
    } else {
        Ok(options.format)
    }
}

/// Reads plain text, of which only the first rows are ever in memory.
fn stream(lines: &mut Lines, options: &Options, out: &mut Collector) -> Result<()> {
    // The look ahead is bounded in bytes, so as many rows are too.
    let ahead = lines.peek(HEAD_ROWS)?.len().max(64);
    let (format, mut rows) = shape::open(lines, options)?;
    out.report.format = format;
    let count = if format == Format::Inline {
        HEAD_ROWS
    } else {
        ahead
    };
    let head: Result<_> = rows.by_ref().take(count).collect();
    let mut reader = Reader::read(Sheet::new(head?), options, out)?;
    let columns = reader.words.clone();
    while let Some(row) = rows.next().transpose()? {
        reader.take(&row, &columns, out);
        rows.spare = row.cells;
    }
    Ok(())
}

fn read_workbook(bytes: &[u8]) -> Result<Vec<Sheet>> {
    match kind::of_container(bytes) {
        #[cfg(feature = "workbooks")]
        Ok(kind) => crate::formats::workbook::read(bytes, kind),
        #[cfg(not(feature = "workbooks"))]
        Ok(_) => Err(Problem::NoWorkbookReader),
        Err(kind) => Err(Problem::NotAList(kind)),
    }
}
