//! Telling one entry a line from a table, and both from many words a line.

use lexlock_core::Word;
use lexlock_core::text::excerpt;

use super::marks::is_number;
use super::plain::{CONJUNCTIONS, after_conjunction, bare_line};
use super::row::{Row, SEPARATORS, Separator, has_letters, word_count};
use super::table::{self, Profile};
use super::{is_sheet, names, notes};
use crate::lines::Line;
use crate::{Format, Header, ImportError, Options};

/// The separator that comes first on the most lines.
pub(super) fn separator(lines: &[&Line], format: Format) -> Option<Separator> {
    // An escape sequence holds semicolons of its own.
    let texts: Vec<&str> = lines
        .iter()
        .map(|line| bare_line(line))
        .filter(|text| !text.contains('\x1b'))
        .collect();
    let firsts: Vec<_> = texts.iter().map(|text| first_separator(text)).collect();
    let with_tabs = texts.iter().filter(|text| text.contains('\t')).count();
    if with_tabs > 0 && with_tabs * 2 > texts.len() {
        return Some(Separator::Char('\t'));
    }
    // Phrases hold dashes and colons too, so nearly every entry has to have one.
    let is_usual = |separator: Separator| {
        let comes_first = |(text, first): &(&&str, &Option<(usize, char)>)| {
            separator
                .find(text)
                .is_some_and(|(at, _)| first.is_none_or(|(other, _)| at < other))
        };
        let count = texts.iter().zip(&firsts).filter(comes_first).count();
        let entries = texts
            .iter()
            .filter(|text| !text.ends_with(':') && !names::is_title(text))
            .count();
        format != Format::Inline && count >= 2 && count * 4 >= entries * 3
    };
    if is_usual(Separator::Dash) {
        return Some(Separator::Dash);
    }
    if texts.iter().any(|text| text.contains("   ")) && is_usual(Separator::Gap) {
        return Some(Separator::Gap);
    }
    let votes = |c: &char| {
        firsts
            .iter()
            .flatten()
            .filter(|(_, first)| first == c)
            .count()
    };
    SEPARATORS
        .into_iter()
        .rev()
        .max_by_key(votes)
        .filter(|c| votes(c) > 0)
        .map(Separator::Char)
}

/// The first separator that is not quoted, in brackets or inside a number such as `1,000`.
fn first_separator(text: &str) -> Option<(usize, char)> {
    let mut is_quoted = false;
    let pairs_quotes = text.starts_with('"');
    text.char_indices().find(|&(at, c)| {
        is_quoted ^= c == '"' && pairs_quotes;
        SEPARATORS.contains(&c)
            && !is_quoted
            && (c == '\t' || notes::end_of_open(text, at).is_none())
            && !(c == ',' && is_in_number(&text[..at], &text[at + 1..]))
    })
}

fn is_in_number(before: &str, after: &str) -> bool {
    let decimals = after.bytes().take_while(u8::is_ascii_digit).count();
    let ends_line =
        || decimals == after.len() && before.trim_end_matches(char::is_numeric).ends_with(' ');
    before.ends_with(char::is_numeric) && (decimals == 3 || (decimals > 0 && ends_line()))
}

/// The format of a list without separators.
pub(super) fn unseparated(lines: &[&Line]) -> Result<Format, ImportError> {
    let is_run_on = |line: &&&Line| {
        bare_line(line).chars().count() > Word::MAX_LENGTH && word_count(&line.text) > 8
    };
    match lines {
        _ if lines.iter().filter(is_run_on).count() * 2 > lines.len() => Ok(Format::Inline),
        [only] if word_count(bare_line(only)) >= 5 && !only.text.contains('"') => Err(either(
            only,
            "one phrase or several words",
            "give --format lines or --format inline",
        )),
        _ => Ok(Format::Lines),
    }
}

/// The format of a list that has a separator on some of its lines.
pub(super) fn separated(
    rows: &[Row],
    separator: Separator,
    options: &Options,
) -> Result<Format, ImportError> {
    let width = |row: &Row| row.filled().count();
    let wide: Vec<&Row> = rows.iter().filter(|row| width(row) > 1).collect();
    if separator != Separator::Dash && !is_sheet(options) && is_sentence(rows) {
        return Ok(Format::Inline);
    }
    let Some(example) = wide.first().map(|row| row.line) else {
        let has_line_breaks =
            is_sheet(options) && rows.iter().any(|row| row.last_line > row.line.number);
        return Ok(if has_line_breaks {
            Format::Table
        } else {
            Format::Lines
        });
    };
    if separator == Separator::Dash {
        return Ok(Format::Table);
    }
    let (titles, has_header) = table::preamble(rows, options).unwrap_or((0, true));
    let rows = &rows[titles..];
    // Under `Week 1,Week 2` each column is a list of its own.
    let is_list_of_lists = has_header
        && rows
            .first()
            .is_some_and(|row| width(row) > 1 && row.filled().all(names::is_title));
    let has_named_header =
        has_header && !is_list_of_lists && rows.first().is_some_and(table::is_named_header);
    if has_named_header
        && (rows.len() > 1 || rows[0].filled().all(|cell| names::name(cell).is_some()))
    {
        return Ok(Format::Table);
    }
    // People put a space after a comma, and spreadsheets do not.
    let is_typed = |row: &&&Row| match separator {
        Separator::Char(c @ (',' | ';')) => {
            let text = bare_line(row.line);
            first_separator(text)
                .is_none_or(|(at, first)| first != c || text[at + 1..].starts_with(' '))
        }
        Separator::Char(c) => !c.is_ascii(),
        _ => false,
    };
    let typed = wide.iter().filter(is_typed).count() * 2 > wide.len();
    let cells = || wide.iter().flat_map(|row| row.filled());
    let are_words = cells().filter(|cell| word_count(cell) == 1).count() * 2 > cells().count()
        && cells()
            .filter(|cell| word_count(cell) > 3 || !has_letters(cell) || is_number(cell))
            .count()
            * 10
            <= cells().count();
    let widest = wide.iter().map(|row| width(row)).max().unwrap_or(0);

    if rows.len() == 1 || example.is_cut {
        let is_entry = is_sheet(options) && widest == 2 && !are_words;
        check_last_pair(&rows[0])?;
        return Ok(if is_entry {
            Format::Table
        } else {
            Format::Inline
        });
    }
    if wide.len() * 2 <= rows.len() {
        let is_few = wide.len() * 5 < rows.len();
        return match separator {
            Separator::Char('\t') => Ok(Format::Table),
            _ if are_words && widest >= 3 && !is_few && !has_header => Err(either(
                example,
                "one phrase or several words",
                "give --format lines or --format inline",
            )),
            _ if typed || (is_few && !is_sheet(options)) => Ok(Format::Lines),
            _ => Ok(Format::Table),
        };
    }

    let profiles = Profile::all(&rows[usize::from(has_header)..]);
    let used = || profiles.iter().filter(|profile| profile.is_text());
    let has_fields = profiles.iter().any(Profile::is_numbers)
        || used().take(widest.min(4)).any(Profile::is_category);
    let has_sentences = used().take(widest).any(|profile| profile.is_wordy());
    let is_ragged = rows
        .iter()
        .any(|row| row.cells.len() != rows[0].cells.len());
    let is_prose_file = typed && !is_sheet(options);
    let is_word_and_hint = !are_words && used().next().is_some_and(Profile::is_terse);
    if has_fields || (options.header == Header::Yes && widest == 2) {
        Ok(Format::Table)
    } else if is_list_of_lists || (are_words && !has_sentences && widest >= 3) {
        if !has_header && (is_prose_file || (is_ragged && !is_sheet(options)) || widest > 12) {
            return Ok(Format::Inline);
        }
        Err(either(
            example,
            "a row of a table or several words",
            "give --column N to play one column, or --format inline to play all",
        ))
    } else if is_prose_file && !has_header && !is_word_and_hint {
        let advice = "give --format lines, --format table or --format inline";
        Err(either(
            example,
            "one phrase, a word and its hint, or several words",
            advice,
        ))
    } else {
        Ok(Format::Table)
    }
}

/// Whether the rows run on, in short items, to an `and` before the last.
fn is_sentence(rows: &[Row]) -> bool {
    let closes = |row: &Row| row.filled().last().and_then(after_conjunction).is_some();
    let goes_on = |row: &Row| {
        row.line.trimmed().ends_with([',', ':']) || (closes(row) && row.filled().count() > 2)
    };
    rows.split_last()
        .is_some_and(|(last, rest)| !rest.is_empty() && closes(last) && rest.iter().all(goes_on))
        && rows
            .iter()
            .flat_map(Row::filled)
            .all(|cell| word_count(cell) <= 3)
}

/// The sentence `apple, banana and cherry.` ends just as `oil, salt and pepper.` does.
fn check_last_pair(row: &Row) -> Result<(), ImportError> {
    let Some(last) = row.filled().last().and_then(|last| last.strip_suffix('.')) else {
        return Ok(());
    };
    match last.split_whitespace().collect::<Vec<_>>()[..] {
        [_, joint, _] if CONJUNCTIONS.contains(&joint) => Err(ImportError::ambiguous(
            format!(
                "'{}' on line {} may be one phrase or two words",
                excerpt(last),
                row.line.number
            ),
            format!("put a comma before '{joint}' for two, or give --format inline for one"),
        )),
        _ => Ok(()),
    }
}

fn either(line: &Line, readings: &str, advice: &str) -> ImportError {
    ImportError::ambiguous(
        format!(
            "line {} ('{}') may be {readings}",
            line.number,
            excerpt(line.trimmed())
        ),
        advice,
    )
}
