//! Working out from the first lines of plain text how to make rows of all of them.

use lexlock_core::Word;
use lexlock_core::text::excerpt;

use crate::Format::{Inline, Table};
use crate::Question::{PhraseHintOrWords, PhraseOrWords, RowOrWords};
use crate::cell::{has_letters, is_capital, is_number, names, share, word_count};
use crate::table::header;
use crate::table::profile::{Kind, Profile};
use crate::text::items::{CONJUNCTIONS, after_conjunction};
use crate::text::rows::{Shape, TextRows};
use crate::text::separator::vote;
use crate::text::{Line, Lines, SEPARATORS, Separator, items, rows, separator};
use crate::{Answer, Format, HEAD_ROWS, Header, ImportError, Options, Question, Result, Row};

pub(crate) fn open<'a>(mut lines: Lines<'a>, options: &Options) -> Result<(Format, TextRows<'a>)> {
    let head = lines.peek(HEAD_ROWS)?;
    let (format, shape) = shape_of(head, options)?;
    let items = head.iter().filter_map(|line| shape.items(line));
    let items: Vec<String> = items.flatten().collect();
    let mut inner = vec![Separator::Dash];
    if matches!(&shape, Shape::Items(outer) if outer.is(";")) {
        inner.extend([",", "\t"].map(Separator::of));
    }
    let is_usual = |own: &Separator| share(&items, |item| own.split_once(item).is_some()) >= 0.75;
    let mut rows = TextRows::new(lines, shape);
    rows.within_item = inner.into_iter().find(is_usual);
    rows.is_header = format == Inline && options.header == Header::Yes;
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
    let may_run_on = is_open && matches!(options.format, Format::Auto | Inline);
    let is_cut = head.iter().any(|line| line.is_cut);
    let lines = texts(head);
    // Quizlet can export `cat,gato;dog,perro`.
    let is_card = |card: &str| card.contains([',', '\t']) || card.contains(" - ");
    let are_cards = lines.len() == 1 && lines[0].contains(';') && lines[0].split(';').all(is_card);
    if let Some(mark) = options.separator.as_ref().filter(is_absent) {
        return Err(ImportError::NoSuchSeparator(excerpt(mark)));
    } else if options.format == Format::Lines {
        return Ok((Format::Lines, Shape::Whole));
    } else if may_run_on && are_cards {
        return Ok((Inline, Shape::Items(Separator::of(";"))));
    } else if may_run_on && !is_cut && items::are_labelled(&lines) {
        return Ok((Inline, Shape::Labelled));
    } else if let Some(separator) = separator::within_quotes(&lines) {
        return Ok((Table, Shape::QuotedCells(separator)));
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
        Format::Auto if !is_open => Table,
        Format::Auto if head.first().is_some_and(|line| line.is_cut) => Inline,
        Format::Auto => format_of(&rows, &lines, &separator, options)?,
        Format::Counts if share(&rows, Row::is_wide) > 0.5 => Table,
        format => format,
    };
    let most = most_cells(&rows, &lines, &separator);
    Ok(match format {
        Inline => (format, between_items.map_or(Shape::Spaced, Shape::Items)),
        Table | Format::Columns => (format, Shape::Cells(separator, most)),
        _ => (format, Shape::Whole),
    })
}

/// Turns into a comment the line `sep=;`, by which a file tells Excel its separator.
fn take_separator_line(head: &mut [Line]) -> Option<String> {
    let text = &mut head.first_mut()?.text;
    let named = text.trim_matches(['"', ' ']).strip_prefix("sep=")?;
    let named: char = named.parse().ok()?;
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
    let (Separator::Text(mark), Some(width)) = (separator, width) else {
        return usize::MAX;
    };
    // In a file that a program wrote, a comma before a space belongs to a sentence.
    let is_mixed = share(texts, |text| separator::is_tight(text, mark)) > 0.5;
    let tight = |text: &&str| text.split(mark).filter(|s| !s.starts_with(' ')).count();
    let tight = texts.iter().map(tight).fold(0, usize::max);
    let is_padded = |row: &Row| row.cell(0).is_empty() || row.cell(row.cells.len() - 1).is_empty();
    match mark.as_str() {
        "\t" | "|" => usize::MAX,
        "," | ";" if rows.iter().any(is_padded) => usize::MAX,
        "," | ";" if is_mixed => tight.max(named.map_or(0, |_| width)),
        "," | ";" => width,
        _ if named.is_none() && (mark == " " || widths().any(|other| other != width)) => 2,
        _ => width,
    }
}

fn ask(question: Question, row: &Row, formats: &[Format]) -> Result<Format> {
    let answers: Vec<_> = formats.iter().copied().map(Answer::Format).collect();
    Err(row.ask(question, &answers))
}

/// The format of some rows, given the texts of their lines.
fn format_of(rows: &[Row], texts: &[&str], mark: &Separator, options: &Options) -> Result<Format> {
    let is_sheet = options.is_spreadsheet();
    let is_heading = |row: &Row| row.first().ends_with(':') || names::is_title(row.first());
    let rows = rows.iter().filter(|row| row.is_wide() || !is_heading(row));
    let rows: Vec<&Row> = rows.collect();
    let wide: Vec<&Row> = rows.iter().copied().filter(|row| row.is_wide()).collect();
    let mark = match (wide.first(), mark) {
        (None, _) => return unseparated(&rows, texts, is_sheet),
        (_, Separator::Dash) => return labelled(&wide, texts),
        (_, Separator::Text(mark)) if !mark.starts_with(SEPARATORS) => return Ok(Table),
        (_, Separator::Text(mark)) => mark,
        (_, Separator::Gap) => "  ",
    };
    let cells = || wide.iter().flat_map(|row| row.filled());
    let widest = wide.iter().fold(0, |n, row| row.filled().count().max(n));
    let is_odd = |cell: &str| word_count(cell) > 3 || !has_letters(cell) || is_number(cell);
    let are_words = share(cells(), |c| word_count(c) == 1) > 0.5 && share(cells(), is_odd) <= 0.1;
    // People put a space after a comma, and spreadsheets do not.
    let seconds = texts.iter().filter(|text| vote(text).is_some());
    let seconds = seconds.filter_map(|text| text.split(mark).nth(1));
    let is_spaced = matches!(mark, "," | ";") && share(seconds, |s| s.starts_with(' ')) > 0.5;
    let is_typed = is_spaced || !mark.is_ascii();
    let is_prose = is_typed && !is_sheet;
    let last = cells().last().unwrap_or_default();
    let closes = after_conjunction(rows[rows.len() - 1].filled().last().unwrap_or(last));
    let wide_share = share(&rows, |row| row.is_wide());

    let profiles = Profile::all(&rows);
    let is_field = |p: &Profile| p.filled > 0 && (p.kind != Kind::Text || p.repeats());
    let has_fields = profiles.iter().take(8).any(is_field);
    let is_run = are_words && widest >= 3;
    let is_ragged = rows.iter().any(|r| r.cells.len() != rows[0].cells.len());
    let has_names = rows.len() > 1 || cells().all(|cell| names::name(cell).is_some());
    let has_header = has_names && rows.iter().take(12).any(|row| header::is_named(row));
    let is_sentence = closes.is_some() && is_prose && !cells().any(is_odd);
    Ok(if has_header {
        Table
    } else if is_sentence {
        Inline
    } else if rows.len() == 1 {
        // The sentence `apple, banana and cherry.` ends just as `oil, salt and pepper.` does.
        let is_joined = last.split(' ').any(|word| CONJUNCTIONS.contains(&word));
        if is_joined && last.ends_with('.') && word_count(last) == 3 {
            return ask(PhraseOrWords, rows[0], &[Inline]);
        }
        let is_one_entry = is_sheet && widest == 2 && !are_words;
        if is_one_entry { Table } else { Inline }
    } else if wide_share <= 0.5 && mark != "\t" {
        let is_few = wide_share < 0.2;
        let has_headings = is_typed && rows.iter().all(|r| r.is_wide() || is_capital(r.first()));
        match is_run && !is_few {
            true if has_headings => Inline,
            true => ask(PhraseOrWords, wide[0], &[Inline, Format::Lines])?,
            false if is_typed || (is_few && !is_sheet) => Format::Lines,
            false => Table,
        }
    } else if has_fields || (options.header == Header::Yes && widest == 2) {
        Table
    } else if is_run && !profiles.iter().any(|p| p.filled > 1 && p.words >= 2.0) {
        let runs_on = is_prose || (is_ragged && !is_sheet) || widest > 12;
        let is_grid = wide[0].filled().all(names::is_list_name);
        if runs_on && !is_grid { Inline } else { Table }
    } else if is_prose && (are_words || !profiles[0].is_terse()) {
        ask(PhraseHintOrWords, wide[0], &[Table, Format::Lines, Inline])?
    } else {
        Table
    })
}

fn unseparated(rows: &[&Row], texts: &[&str], is_sheet: bool) -> Result<Format> {
    let is_run_on = |text: &&str| text.chars().count() > Word::MAX_LENGTH && word_count(text) > 8;
    let is_sentence = |text: &str| word_count(text) >= 5 && !text.contains('"');
    let breaks_cell = |text: &&str| text.matches('"').count() == 1;
    match (rows, texts) {
        _ if is_sheet && texts.iter().any(breaks_cell) => Ok(Table),
        _ if is_sheet => Ok(Format::Lines),
        _ if share(texts, is_run_on) > 0.5 => Ok(Inline),
        ([row], [text]) if is_sentence(text) => ask(PhraseOrWords, row, &[Inline, Format::Lines]),
        _ => Ok(Format::Lines),
    }
}

/// Tells words and their hints from labels with a few words each: `Pets: cat, dog, hen`.
fn labelled(rows: &[&Row], texts: &[&str]) -> Result<Format> {
    let are_short = |text: &str| text.split(',').all(|item| word_count(item) <= 2);
    let is_run = |text: &str| text.split(',').count() > 2 && are_short(text);
    let runs = share(rows, |row| is_capital(row.cell(0)) && is_run(row.cell(1)));
    if runs < 0.75 || !texts.iter().any(|text| text.contains(": ")) {
        Ok(Table)
    } else if rows.len() == 1 || share(rows, |row| names::is_list_name(row.cell(0))) >= 0.5 {
        Ok(Inline)
    } else {
        ask(RowOrWords, rows[0], &[Inline, Table])
    }
}
