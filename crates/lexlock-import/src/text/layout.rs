//! Telling one entry a line from a table, and both from many words a line.

use lexlock_core::Word;

use crate::cell::{has_letters, is_capital, is_number, names, share, word_count};
use crate::error::Result;
use crate::sheet::Row;
use crate::table::header;
use crate::table::profile::{Kind, Profile};
use crate::text::items::{CONJUNCTIONS, after_conjunction};
use crate::text::lines::SEPARATORS;
use crate::text::separator::vote;
use crate::text::split::Separator;
use crate::{Answer, Format, Header, Options, Question};

fn ask(question: Question, row: &Row, formats: &[Format]) -> Result<Format> {
    let answers: Vec<_> = formats.iter().copied().map(Answer::Format).collect();
    Err(row.ask(question, &answers))
}

/// The format of some rows, given the texts of their lines.
pub(crate) fn of(
    rows: &[Row],
    texts: &[&str],
    separator: &Separator,
    options: &Options,
) -> Result<Format> {
    use Format::{Inline, Lines, Table};
    let is_sheet = options.is_spreadsheet();
    let is_heading = |row: &Row| row.first().ends_with(':') || names::is_title(row.first());
    let rows = rows.iter().filter(|row| row.is_wide() || !is_heading(row));
    let rows: Vec<&Row> = rows.collect();
    let wide: Vec<&Row> = rows.iter().copied().filter(|row| row.is_wide()).collect();
    let mark = match (wide.first(), separator) {
        (None, _) => return unseparated(&rows, texts, is_sheet),
        (_, Separator::Dash) => return labelled(&wide, texts),
        (_, Separator::Text(mark)) if !mark.starts_with(SEPARATORS) => return Ok(Table),
        (_, Separator::Text(mark)) => mark,
        (_, Separator::Gap) => "  ",
    };
    let cells = || wide.iter().flat_map(|row| row.filled());
    let widest = wide
        .iter()
        .map(|row| row.filled().count())
        .fold(0, usize::max);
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
    let is_ragged = rows
        .iter()
        .any(|row| row.cells.len() != rows[0].cells.len());
    let has_names = rows.len() > 1 || cells().all(|cell| names::name(cell).is_some());
    Ok(
        if has_names && rows.iter().take(12).any(|row| header::is_named(row)) {
            Table
        } else if closes.is_some() && is_prose && share(cells(), is_odd) == 0.0 {
            Inline
        } else if rows.len() == 1 {
            // The sentence `apple, banana and cherry.` ends just as `oil, salt and pepper.` does.
            if last.ends_with('.')
                && last.split(' ').any(|w| CONJUNCTIONS.contains(&w))
                && word_count(last) == 3
            {
                return ask(Question::PhraseOrWords, rows[0], &[Inline]);
            }
            let is_one_entry = is_sheet && widest == 2 && !are_words;
            if is_one_entry { Table } else { Inline }
        } else if wide_share <= 0.5 && mark != "\t" {
            let is_few = wide_share < 0.2;
            let has_headings =
                is_typed && rows.iter().all(|r| r.is_wide() || is_capital(r.first()));
            match is_run && !is_few {
                true if has_headings => Inline,
                true => ask(Question::PhraseOrWords, wide[0], &[Inline, Lines])?,
                false if is_typed || (is_few && !is_sheet) => Lines,
                false => Table,
            }
        } else if has_fields || (options.header == Header::Yes && widest == 2) {
            Table
        } else if is_run && !profiles.iter().any(|p| p.filled > 1 && p.words >= 2.0) {
            let runs_on = is_prose || (is_ragged && !is_sheet) || widest > 12;
            let is_grid = wide[0].filled().all(names::is_list_name);
            if runs_on && !is_grid { Inline } else { Table }
        } else if is_prose && (are_words || !profiles[0].is_terse()) {
            let formats = [Table, Lines, Inline];
            ask(Question::PhraseHintOrWords, wide[0], &formats)?
        } else {
            Table
        },
    )
}

fn unseparated(rows: &[&Row], texts: &[&str], is_sheet: bool) -> Result<Format> {
    let is_run_on = |text: &&str| text.chars().count() > Word::MAX_LENGTH && word_count(text) > 8;
    let is_sentence = |text: &str| word_count(text) >= 5 && !text.contains('"');
    let breaks_cell = |text: &&str| text.matches('"').count() == 1;
    match (rows, texts) {
        _ if is_sheet && texts.iter().any(breaks_cell) => Ok(Format::Table),
        _ if is_sheet => Ok(Format::Lines),
        _ if share(texts, is_run_on) > 0.5 => Ok(Format::Inline),
        ([row], [text]) if is_sentence(text) => ask(
            Question::PhraseOrWords,
            row,
            &[Format::Inline, Format::Lines],
        ),
        _ => Ok(Format::Lines),
    }
}

/// Tells words and their hints from labels with a few words each: `Pets: cat, dog, hen`.
fn labelled(rows: &[&Row], texts: &[&str]) -> Result<Format> {
    let are_short = |text: &str| text.split(',').all(|item| word_count(item) <= 2);
    let is_run = |text: &str| text.split(',').count() > 2 && are_short(text);
    let runs = share(rows, |row| is_capital(row.cell(0)) && is_run(row.cell(1)));
    if runs < 0.75 || !texts.iter().any(|text| text.contains(": ")) {
        Ok(Format::Table)
    } else if rows.len() == 1 || share(rows, |row| names::is_list_name(row.cell(0))) >= 0.5 {
        Ok(Format::Inline)
    } else {
        let formats = [Format::Inline, Format::Table];
        ask(Question::RowOrWords, rows[0], &formats)
    }
}
