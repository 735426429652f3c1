//! Working out from the first lines of plain text how to make rows of all of them.

use lexlock_core::text::excerpt;

use crate::cell::share;
use crate::error::{ImportError, Result};
use crate::sheet::{HEAD_ROWS, Row};
use crate::table::header;
use crate::text::lines::{Line, Lines};
use crate::text::rows::{self, Shape, TextRows};
use crate::text::split::Separator;
use crate::text::{items, layout, separator};
use crate::{Format, Header, Options};

pub(crate) fn open<'a, 'r>(
    lines: &'a mut Lines<'r>,
    options: &Options,
) -> Result<(Format, TextRows<'a, 'r>)> {
    let head = lines.peek(HEAD_ROWS)?;
    let (format, shape) = shape_of(head, options)?;
    let items = head.iter().filter_map(|line| shape.items(line));
    let items: Vec<String> = items.flatten().collect();
    let mut inner = vec![Separator::Dash];
    if matches!(&shape, Shape::Items(outer) if outer.is(";")) {
        inner.extend([",", "\t"].map(Separator::of));
    }
    let is_usual = |own: &Separator| share(&items, |item| own.split_once(item).is_some()) >= 0.75;
    let mut line = Line::default();
    // A header is one row, however many items its line has.
    let has_header = format == Format::Inline && options.header == Header::Yes;
    let header = (has_header && lines.next(&mut line)?).then(|| line.bare().to_owned());
    let mut rows = TextRows::new(lines, shape);
    rows.within_item = inner.into_iter().find(is_usual);
    rows.items.extend(header);
    rows.line = line;
    Ok((format, rows))
}

fn texts(head: &[Line]) -> Vec<&str> {
    let texts = head.iter().filter(|l| !l.is_comment()).map(Line::bare);
    texts.filter(|text| !text.is_empty()).collect()
}

fn shape_of(head: &mut [Line], options: &Options) -> Result<(Format, Shape)> {
    let named = options.separator.clone().or(take_separator_line(head));
    let is_absent = |mark: &&String| !head.iter().any(|line| line.text.contains(*mark));
    let is_open = named.is_none() && options.columns.is_empty();
    let may_run_on = is_open && matches!(options.format, Format::Auto | Format::Inline);
    let is_cut = head.iter().any(|line| line.is_cut);
    let lines = texts(head);
    // Quizlet can export `cat,gato;dog,perro`.
    let is_card = |card: &str| card.contains([',', '\t']) || card.contains(" - ");
    let are_cards =
        matches!(lines[..], [only] if only.contains(';') && only.split(';').all(is_card));
    if let Some(mark) = options.separator.as_ref().filter(is_absent) {
        return Err(ImportError::NoSuchSeparator(excerpt(mark)));
    } else if options.format == Format::Lines {
        return Ok((Format::Lines, Shape::Whole));
    } else if may_run_on && are_cards {
        return Ok((Format::Inline, Shape::Items(Separator::of(";"))));
    } else if may_run_on && !is_cut && items::are_labelled(&lines) {
        return Ok((Format::Inline, Shape::Labelled));
    } else if let Some(separator) = separator::within_quotes(&lines) {
        return Ok((Format::Table, Shape::QuotedCells(separator)));
    }
    let named = named.map(Separator::of);
    let between_items = named.clone().or(separator::commonest(&lines));
    // A list of one column has no separator, and a tab leaves its commas alone.
    let separator = named.or_else(|| separator::find(&lines));
    let separator = separator.unwrap_or(Separator::of("\t"));
    if options.header != Header::No {
        uncomment_header(head, &separator);
    }
    let whole = head.iter().filter(|line| !line.is_cut).cloned();
    let rows = rows::all(whole.collect(), &separator)?;
    let lines = texts(head);
    let format = match options.format {
        Format::Auto if !is_open => Format::Table,
        Format::Auto if head.first().is_some_and(|line| line.is_cut) => Format::Inline,
        Format::Auto => layout::of(&rows, &lines, &separator, options)?,
        Format::Counts if share(&rows, Row::is_wide) > 0.5 => Format::Table,
        format => format,
    };
    let most = most_cells(&rows, &lines, &separator);
    Ok(match format {
        Format::Inline => (format, between_items.map_or(Shape::Spaced, Shape::Items)),
        Format::Table | Format::Columns => (format, Shape::Cells(separator, most)),
        _ => (format, Shape::Whole),
    })
}

/// Turns into a comment the line `sep=;`, by which a file tells Excel its separator.
fn take_separator_line(head: &mut [Line]) -> Option<String> {
    let text = &mut head.first_mut()?.text;
    let named: char = text
        .trim_matches(['"', ' '])
        .strip_prefix("sep=")?
        .parse()
        .ok()?;
    *text = "#".into();
    Some(named.into())
}

/// Makes a row again of a header that looks like a comment, as `#,Word,Hint` does.
fn uncomment_header(head: &mut [Line], separator: &Separator) {
    let comments = head.iter().take_while(|line| line.is_comment()).count();
    let split = |text: &str| separator.cells(text, &[], usize::MAX).0;
    let width = head.get(comments).map_or(0, |line| split(&line.text).len());
    for line in head.iter_mut().take(comments + 3) {
        let text = line.trimmed().replacen("#,", "No.,", 1);
        let text = text.replacen("#;", "No.;", 1);
        let cells = split(text.trim_start_matches('#'));
        let row = Row { line: 0, cells };
        let is_header = row.first() == "No." || header::is_named(&row);
        if line.is_comment() && row.cells.len() >= width && is_header {
            line.text = text.trim_start_matches('#').into();
            return;
        }
    }
}

/// The width of a table whose last cells hold its separator again, unquoted.
fn most_cells(rows: &[Row], texts: &[&str], separator: &Separator) -> usize {
    let widths = || rows.iter().filter(|r| r.is_wide()).map(|r| r.cells.len());
    let named = rows.iter().take(3).find(|row| header::is_named(row));
    let width = named.map(|row| row.cells.len()).or(widths().min());
    let width = width.unwrap_or(usize::MAX);
    let Separator::Text(mark) = separator else {
        return usize::MAX;
    };
    // In a file that a program wrote, a comma before a space belongs to a sentence.
    let is_mixed = |text: &&str| text.split(mark).nth(1).is_some_and(|s| !s.starts_with(' '));
    let tight = |text: &&str| text.split(mark).filter(|s| !s.starts_with(' ')).count();
    let tight = texts.iter().map(tight).fold(0, usize::max);
    let is_padded = |row: &Row| row.cell(0).is_empty() || row.cell(row.cells.len() - 1).is_empty();
    match mark.as_str() {
        "\t" | "|" => usize::MAX,
        "," | ";" if rows.iter().any(is_padded) => usize::MAX,
        "," | ";" if share(texts, is_mixed) > 0.5 => tight.max(named.map_or(0, |_| width)),
        "," | ";" => width,
        _ if named.is_none() && (mark == " " || widths().any(|other| other != width)) => 2,
        _ => width,
    }
}
