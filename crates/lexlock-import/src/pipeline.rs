//! The one way through a list, shared by reading it whole and sampling it.

use std::io::Read;

use encoding_rs::UTF_8;

use crate::draw::Draw;
use crate::error::check_cells;
use crate::formats::{anki, hunspell, json, kind, kvtml, markdown};
use crate::limits::MAX_DOCUMENT_BYTES;
use crate::table::entries;
use crate::table::entries::Reader;
use crate::text::encoding::BLOCK_BYTES;
use crate::text::{Lines, encoding, shape};
use crate::{Collector, Format, HEAD_ROWS, Import, Options, Result, Sheet};

pub(crate) fn run(file: &mut dyn Read, options: &Options, draw: Option<Draw>) -> Result<Import> {
    let mut file = file.take(BLOCK_BYTES as u64);
    let mut start = Vec::new();
    file.read_to_end(&mut start)?;
    let mut out = Collector::new(options, draw);
    if kind::is_container(&start) {
        file.set_limit(MAX_DOCUMENT_BYTES as u64);
        file.read_to_end(&mut start)?;
        out.report.format = Format::Workbook;
        out.report.encoding = UTF_8.name();
        let options = options.clone().file_name("sheet.csv");
        entries::read(read_workbook(&start)?, &options, &mut out)?;
        return out.finish(&options);
    }

    let affixes = hunspell::Affixes::read(options)?;
    out.set_language(&affixes.language);
    let chosen = options.encoding.as_deref().map(encoding::for_label);
    let known = chosen.transpose()?.or(affixes.encoding);
    let chosen = options.rules_chosen.then(|| options.rules.language());
    let language = chosen.unwrap_or(&affixes.language);
    let file = start.chain(file.into_inner());
    let mut lines = Lines::open(file, encoding::known(&start, known), language)?;
    kind::check_text(&start, lines.start())?;

    out.report.format = kind::format(&mut lines, options)?;
    let mut sheets = Vec::new();
    match out.report.format {
        Format::Hunspell => hunspell::read(&mut lines, &affixes, &mut out)?,
        Format::Json => sheets.push(json::read(&document(&mut lines)?)?),
        Format::Anki => sheets.push(anki::read(&document(&mut lines)?, options)?),
        Format::Markdown => sheets = markdown::read(&document(&mut lines)?, options, &mut out)?,
        Format::Kvtml => sheets.push(kvtml::read(&mut lines, options, &mut out)?),
        _ => lines = stream(lines, options, &mut out)?,
    }
    entries::read(sheets, options, &mut out)?;
    out.report.encoding = lines.reader.encoding().name();
    out.report.encoding_guessed = lines.reader.is_guessed;
    out.finish(options)
}

fn document(lines: &mut Lines) -> Result<String> {
    let text = lines.take_all("it", MAX_DOCUMENT_BYTES)?;
    check_cells(text.lines().count())?;
    Ok(text)
}

/// Reads plain text, of which only the first rows are ever in memory.
fn stream<'a>(mut lines: Lines<'a>, options: &Options, out: &mut Collector) -> Result<Lines<'a>> {
    // The look ahead is bounded in bytes, so as many rows are too.
    let ahead = lines.peek(HEAD_ROWS)?.len().max(64);
    let (format, mut rows) = shape::open(lines, options)?;
    out.report.format = format;
    let is_inline = format == Format::Inline;
    let head = rows.take(if is_inline { HEAD_ROWS } else { ahead })?;
    let mut reader = Reader::read(Sheet::new(head, String::new()), options, out)?;
    let columns = reader.words.clone();
    while let Some(row) = rows.next()? {
        reader.take(&row, &columns, out);
        rows.spare = row.cells;
    }
    Ok(rows.lines)
}

fn read_workbook(bytes: &[u8]) -> Result<Vec<Sheet>> {
    match kind::of_container(bytes) {
        #[cfg(feature = "workbooks")]
        kind @ ("xlsx" | "xls" | "ods") => crate::formats::workbook::read(bytes, kind),
        #[cfg(not(feature = "workbooks"))]
        "xlsx" | "xls" | "ods" => Err(crate::ImportError::NoWorkbookReader),
        other => Err(kind::binary(other)),
    }
}
