//! Finding a table's header, and its columns of words and of hints.

use std::collections::HashSet;

use lexlock_core::text::excerpt;

use super::marks::is_number;
use super::names::{self, Name};
use super::row::{Row, Separator, has_letters, word_count};
use crate::options::{Column, Place};
use crate::{Header, ImportError, Options, UsedColumn};

/// The header lies within this many rows.
const MOST_TITLE_ROWS: usize = 12;
/// Columns past these are used only when asked for.
const MOST_COLUMNS: usize = 64;

pub(crate) struct Table {
    pub separator: Separator,
    pub words: usize,
    pub hints: Option<usize>,
    /// Empty without a header.
    names: Vec<String>,
    /// Whether the only other columns hold numbers.
    pub is_counts: bool,
}

/// What the cells of one column are like.
#[derive(Clone, Copy, Default)]
pub(super) struct Profile {
    filled: usize,
    numbers: usize,
    /// Cells with letters, which the rest of the fields are about.
    texts: usize,
    with_digits: usize,
    different: usize,
    words: usize,
}

impl Profile {
    pub fn all(rows: &[Row]) -> Vec<Self> {
        let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        (0..width.min(MOST_COLUMNS))
            .map(|column| Self::of(rows, column))
            .collect()
    }

    fn of(rows: &[Row], column: usize) -> Self {
        let cells = || {
            rows.iter()
                .map(|row| row.cell(column))
                .filter(|cell| !cell.is_empty())
        };
        let texts = || cells().filter(|cell| has_letters(cell) && !is_number(cell));
        Self {
            filled: cells().count(),
            numbers: cells().filter(|cell| is_number(cell)).count(),
            texts: texts().count(),
            with_digits: texts()
                .filter(|cell| cell.contains(char::is_numeric) && word_count(cell) == 1)
                .count(),
            different: texts().collect::<HashSet<_>>().len(),
            words: texts().map(word_count).sum(),
        }
    }

    /// It holds neither numbers nor codes such as `W001`.
    pub fn is_text(&self) -> bool {
        (self.texts - self.with_digits) * 2 >= self.filled.max(1)
    }

    pub fn is_numbers(&self) -> bool {
        self.filled > 0 && self.numbers * 10 >= self.filled * 9
    }

    /// Its cells are mostly single words.
    pub fn is_terse(&self) -> bool {
        self.is_text() && self.words * 2 <= self.texts * 3
    }

    /// Its cells have two words or more, on average.
    pub fn is_wordy(&self) -> bool {
        self.texts >= 2 && self.words >= self.texts * 2
    }

    /// Its few values repeat, as topics and parts of speech do.
    pub fn is_category(&self) -> bool {
        self.different * 3 <= self.texts * 2
    }
}

impl Table {
    /// Chooses the columns, given the header and the rows under it.
    pub(super) fn new(
        separator: Separator,
        header: Option<&Row>,
        body: &[Row],
        options: &Options,
    ) -> Result<Self, ImportError> {
        let names: Vec<String> = header
            .iter()
            .flat_map(|row| &row.cells)
            .map(|cell| cell.to_string())
            .collect();
        let width = body
            .iter()
            .map(|row| row.cells.len())
            .fold(names.len(), usize::max);
        let find = |column: &Option<Column>, option| {
            column
                .as_ref()
                .map(|c| find(c, option, &names, width))
                .transpose()
        };
        let (words, hints) = (
            find(&options.column, "--column")?,
            find(&options.hint_column, "--hint-column")?,
        );

        let profiles = Profile::all(body);
        let named = |wanted: Name, taken: Option<usize>| {
            let is_named = |&column: &usize| {
                names.get(column).and_then(|name| names::name(name)) == Some(wanted)
            };
            let is_text = |&column: &usize| {
                profiles
                    .get(column)
                    .is_some_and(|profile| profile.texts > 0)
            };
            (0..profiles.len())
                .filter(|&column| Some(column) != taken)
                .filter(is_text)
                .find(is_named)
        };
        let words = words.or_else(|| {
            [Name::Word, Name::MaybeWord]
                .into_iter()
                .find_map(|name| named(name, hints))
        });
        let words = match words {
            Some(words) => words,
            None => likeliest_words(&profiles, hints.or(named(Name::Hint, None)))?,
        };
        let others = || {
            profiles
                .iter()
                .enumerate()
                .filter(|(column, p)| *column != words && p.filled > 0)
        };
        let texts = || others().filter(|(_, profile)| profile.is_text());
        let is_unnamed = |column: usize| {
            names.get(column).and_then(|name| names::name(name)) != Some(Name::Other)
        };
        let wordiest = texts()
            .filter(|(column, _)| is_unnamed(*column))
            .rev()
            .max_by_key(|(_, profile)| profile.words);
        let hints = hints
            .or_else(|| {
                [Name::Hint, Name::Language, Name::MaybeHint]
                    .into_iter()
                    .find_map(|name| named(name, Some(words)))
            })
            .or(wordiest.map(|(column, _)| column));
        let is_counts = hints.is_none()
            && others().any(|(column, _)| column > words)
            && others().all(|(_, p)| p.is_numbers());
        Ok(Self {
            separator,
            words,
            hints,
            names,
            is_counts,
        })
    }

    /// Whether a row repeats the header, as where two files were joined.
    pub fn is_header(&self, row: &Row) -> bool {
        let name = |cell: &str| cell.trim_start_matches('\u{FEFF}').to_owned();
        self.names.len() > 1
            && self
                .names
                .get(self.words)
                .is_some_and(|own| row.cell(self.words).ends_with(own))
            && row
                .cells
                .iter()
                .map(|cell| name(cell))
                .eq(self.names.iter().map(|cell| name(cell)))
    }

    /// Whether a row, if it is the last, sums up those above it.
    pub fn is_total(&self, row: &Row) -> bool {
        const TOTALS: [&str; 7] = [
            "Total",
            "TOTAL",
            "Totals",
            "Grand Total",
            "Sum",
            "Summe",
            "Gesamt",
        ];
        let mut cells = row.filled();
        cells.next().is_some_and(|label| TOTALS.contains(&label))
            && cells.clone().count() > 0
            && cells.all(is_number)
    }

    pub(super) fn used(&self, index: usize) -> UsedColumn {
        UsedColumn {
            index,
            name: self
                .names
                .get(index)
                .filter(|name| !name.is_empty())
                .map(|name| excerpt(name)),
        }
    }
}

fn is_called(cell: &str, name: &str) -> bool {
    let plain = |text: &str| {
        lexlock_core::text::printable(text)
            .trim_start_matches(['#', ' '])
            .to_lowercase()
    };
    cell == name || (!plain(name).is_empty() && plain(cell) == plain(name))
}

fn find(
    column: &Column,
    option: &'static str,
    names: &[String],
    width: usize,
) -> Result<usize, ImportError> {
    let found = match &column.0 {
        Place::Index(index) => Some(*index).filter(|&index| index < width),
        Place::Name(name) => names.iter().position(|cell| is_called(cell, name)),
    };
    found.ok_or_else(|| {
        let mut names = names.to_vec();
        names.resize(width, String::new());
        ImportError::no_such_column(option, column, &names)
    })
}

/// The first column of text, unless it is a category, is mostly empty, or reads like clues.
fn likeliest_words(profiles: &[Profile], hints: Option<usize>) -> Result<usize, ImportError> {
    let fullest = profiles
        .iter()
        .map(|profile| profile.filled)
        .max()
        .unwrap_or(0);
    let usable = || {
        profiles
            .iter()
            .enumerate()
            .filter(|(column, p)| Some(*column) != hints && p.texts > 0)
    };
    let varied =
        || usable().filter(|(_, p)| p.is_text() && !p.is_category() && p.filled * 2 > fullest);
    let Some((first, profile)) = usable()
        .find(|(_, p)| p.is_text())
        .or_else(|| usable().next())
    else {
        return Ok(0);
    };
    let terse = varied()
        .find(|(_, profile)| profile.is_terse())
        .map(|(column, _)| column);
    match terse {
        Some(terse) if profile.is_category() || profile.filled * 2 <= fullest => Ok(terse),
        Some(terse) if profile.words * 2 >= profile.texts * 5 => Err(ImportError::ambiguous(
            format!(
                "column {} holds phrases and column {} single words, and no header says which to play",
                first + 1,
                terse + 1
            ),
            format!("give --column {} or --column {}", first + 1, terse + 1),
        )),
        _ => Ok(first),
    }
}

/// Whether a row is plainly made of column names.
pub(super) fn is_named_header(row: &Row) -> bool {
    let names: Vec<Name> = row
        .filled()
        .take(MOST_COLUMNS)
        .filter_map(names::name)
        .collect();
    let cells = row.filled().count();
    let are_short = row
        .filled()
        .all(|cell| word_count(cell) <= 3 && !is_number(cell));
    let has_key_name = names
        .iter()
        .any(|name| matches!(name, Name::Word | Name::Hint));
    (names.len() >= 2 && (names.len() == cells || (has_key_name && are_short)))
        // `Animal,Hint` is a header, but `hint,a small clue` and `word,noun` are entries.
        || (cells >= 2 && are_short && row.filled().skip(1).any(|cell| names::name(cell) == Some(Name::Hint)))
}

/// How many rows at the top are a title, and whether a header follows them.
pub(super) fn preamble(rows: &[Row], options: &Options) -> Result<(usize, bool), ImportError> {
    if options.header == Header::No {
        return Ok((0, false));
    }
    let top = &rows[..rows.len().min(MOST_TITLE_ROWS)];
    for column in [&options.column, &options.hint_column]
        .into_iter()
        .flatten()
    {
        if let Place::Name(name) = &column.0
            && let Some(at) = top
                .iter()
                .position(|row| row.filled().any(|cell| is_called(cell, name)))
        {
            return Ok((at, true));
        }
    }
    let width = |row: &Row| row.filled().count();
    let stands_apart = |at: usize| {
        rows.get(at + 1)
            .is_some_and(|next| next.line.number > rows[at].last_line + 1)
    };
    // Further down, a row of names is an entry such as `definition,meaning`.
    let is_under_title = |at: usize| {
        let named: Vec<Name> = rows[at].filled().filter_map(names::name).collect();
        let has_word_name = named.contains(&Name::Word);
        // Names of two kinds are no word with its translation.
        let is_certain = has_word_name
            && named
                .iter()
                .any(|name| matches!(name, Name::Hint | Name::Other));
        let is_remark = |row: &Row| {
            let is_phrase = word_count(row.cell(0)) > 1
                || row.line.text.contains(|c: char| c == ':' || c.is_numeric());
            has_word_name
                && (is_phrase || is_certain)
                && !row.cell(0).starts_with(char::is_lowercase)
        };
        at == 0
            || stands_apart(at - 1)
            || rows[..at]
                .iter()
                .all(|row| width(row) < width(&rows[at]) || is_remark(row))
    };
    if let Some(at) = (0..top.len()).find(|&at| is_named_header(&rows[at]) && is_under_title(at)) {
        return Ok((at, true));
    }

    let names_words = |row: &Row| row.filled().next().and_then(names::name) == Some(Name::Word);
    let is_terse = |row: &Row| {
        row.filled()
            .all(|cell| word_count(cell) == 1 && !is_number(cell))
    };
    if super::is_sheet(options)
        && rows
            .first()
            .is_some_and(|row| names_words(row) && is_terse(row))
    {
        return Ok((0, true));
    }

    let narrow = top.iter().position(|row| width(row) > 1).unwrap_or(0);
    let Some((first, body)) = rows[narrow..].split_first() else {
        return Ok((0, false));
    };
    if options.header == Header::Yes {
        let is_full = body.iter().filter(|row| width(row) > 1).count() * 2 >= body.len();
        return Ok((if is_full { narrow } else { 0 }, true));
    }
    if is_unnamed_header(first, body)? {
        return Ok((narrow, true));
    }
    let is_title = |&at: &usize| {
        let text = rows[at].filled().next().unwrap_or_default();
        let is_only_gap = stands_apart(at) && !(narrow..rows.len()).any(stands_apart);
        let is_odd_one_out =
            body.iter().all(|row| width(row) > 1) && (is_only_gap || word_count(text) > 3);
        names::is_title(text)
            || text.ends_with(':')
            || (is_odd_one_out && !text.starts_with(char::is_lowercase))
    };
    Ok((
        (0..narrow).rev().find(is_title).map_or(0, |at| at + 1),
        false,
    ))
}

/// Whether the first full row differs from those under it in the way that a header does.
fn is_unnamed_header(first: &Row, body: &[Row]) -> Result<bool, ImportError> {
    if body.is_empty()
        || first
            .filled()
            .any(|cell| word_count(cell) > 4 || is_number(cell))
    {
        return Ok(false);
    }
    let profiles = Profile::all(body);
    let columns = || {
        profiles
            .iter()
            .enumerate()
            .map(|(column, profile)| (column, first.cell(column), profile))
    };
    let is_label = |cell: &str| has_letters(cell) && !is_number(cell);
    if columns().any(|(_, cell, p)| is_label(cell) && p.filled > 0 && p.numbers == p.filled) {
        return Ok(true);
    }
    if first.filled().count() > 1 && first.filled().all(names::is_title) {
        return Ok(true);
    }
    let is_small = |column: usize| {
        body.iter()
            .all(|row| !row.cell(column).starts_with(char::is_uppercase))
    };
    let has_capitals = first
        .filled()
        .all(|cell| cell.starts_with(char::is_uppercase))
        && columns().any(|(column, cell, profile)| {
            !cell.is_empty() && profile.is_terse() && is_small(column)
        });
    let has_short_hint = columns().any(|(column, cell, profile)| {
        word_count(cell) == 1
            && profile.words >= profile.texts * 3
            && profile.is_text()
            && body.iter().all(|row| word_count(row.cell(column)) != 1)
    });
    let has_word_name = first
        .filled()
        .any(|cell| names::name(cell) == Some(Name::Word));
    let are_single = first.filled().all(|cell| word_count(cell) == 1);
    match (has_word_name, has_capitals, has_short_hint) {
        (true, true, _) | (true, _, true) => Ok(true),
        (false, true, true) if body.len() >= 2 => Ok(true),
        _ if (has_word_name && are_single) || (has_short_hint && are_single && body.len() >= 5) => {
            Err(ImportError::ambiguous(
                format!(
                    "line {} ('{}') may be a header or the first word",
                    first.line.number,
                    excerpt(first.line.trimmed())
                ),
                "give --header yes or --header no",
            ))
        }
        _ => Ok(false),
    }
}
