//! Turning the rows of a sheet into entries.

use lexlock_core::{Details, text::excerpt};

use crate::cell::marks::{Marks, unquoted};
use crate::cell::{Name, is_capital, is_chinese, is_number, is_possessive, names, notes, share};
use crate::sheet::width;
use crate::table::{header, roles};
use crate::{
    Answer, Collector, Format, HEAD_ROWS, Header, ImportError, MOST_COLUMNS, Options, Question,
    Reason, Report, Result, Role, Row, Sheet, UsedColumn,
};

const PREVIEW_ROWS: usize = 8;

/// Reads the tables of a document. A name that they all share is no category.
pub(crate) fn read(mut sheets: Vec<Sheet>, options: &Options, out: &mut Collector) -> Result<()> {
    sheets.retain(|sheet| !sheet.rows.is_empty());
    if !sheets.iter().all(is_aside) {
        let asides = sheets.extract_if(.., |sheet| is_aside(sheet));
        for row in asides.flat_map(|sheet| sheet.rows) {
            out.report.skip(Reason::Prose, row.line, &row.text());
        }
    }
    if sheets.iter().all(|one| one.category == sheets[0].category) {
        sheets.iter_mut().for_each(|sheet| sheet.category.clear());
    }
    let mut unchosen = options.clone();
    unchosen.columns.clear();
    let mut outcome = Ok(());
    let mut first_width = None;
    for sheet in sheets {
        let own = width(&sheet.rows);
        let differs = first_width.is_some_and(|first| first != own);
        match Reader::read(sheet, if differs { &unchosen } else { options }, out) {
            // The column that was asked for may be in another table.
            Err(error @ ImportError::NoSuchColumn { .. }) => outcome = outcome.and(Err(error)),
            other => first_width = other.map(|_| first_width.or(Some(own)))?,
        }
    }
    first_width.map_or(outcome, |_| Ok(()))
}

/// Whether a sheet or a section holds instructions, or only such columns as pupils and scores.
fn is_aside(sheet: &Sheet) -> bool {
    const NOTES: &str = "instructions|readme|read me|about|info|notes|anleitung";
    let is_other = |cell| names::name(cell) == Some(Name::Other);
    let is_register = sheet.rows[0].is_wide() && sheet.rows[0].filled().all(is_other);
    is_register || NOTES.split('|').any(|n| n == sheet.category.to_lowercase())
}

/// Whether a row, if it is the last, sums up those above it.
fn is_total(row: &mut Row) -> bool {
    const TOTALS: [&str; 6] = ["total", "totals", "grand total", "sum", "summe", "gesamt"];
    let is_label = is_capital(row.first()) && TOTALS.contains(&&*row.first().to_lowercase());
    is_label && row.is_wide() && row.filled().skip(1).all(is_number)
}

/// What was learned from the first rows of a sheet.
#[derive(Default)]
pub(crate) struct Reader {
    names: Vec<String>,
    roles: Vec<Role>,
    /// The columns of words.
    pub words: Vec<usize>,
    /// Each column of words is a list, named by its header.
    are_lists: bool,
    /// A category is written only on the first row of its group.
    fills_down: bool,
    /// Its cells were typed, so that they may hold numbering, notes and headings.
    is_typed: bool,
    has_notes: bool,
    headings: Vec<u64>,
    marks: Marks,
    /// The category of the rows that name none.
    section: String,
}

impl Reader {
    /// Reads a sheet, and is then ready to take the rest of a stream.
    pub fn read(mut sheet: Sheet, options: &Options, out: &mut Collector) -> Result<Self> {
        let mut rows = std::mem::take(&mut sheet.rows);
        let is_whole = rows.len() < HEAD_ROWS;
        if let Some(total) = rows.pop_if(|row| is_whole && is_total(row)) {
            out.report.skip(Reason::Heading, total.line, &total.text());
        }
        let head = &rows[..rows.len().min(HEAD_ROWS)];
        let (titles, has_header) = match (sheet.header, options.header) {
            (Header::No, _) | (_, Header::No) => (0, false),
            _ if head.is_empty() || !sheet.names.concat().is_empty() => (0, false),
            (Header::Yes, _) => (0, true),
            _ => header::find(head, options)?,
        };
        let report = &mut out.report;
        let body = &head[titles + usize::from(has_header)..];
        if has_header {
            report.header.get_or_insert(head[titles].example());
            sheet.names = head[titles].cells.clone();
        }
        if titles > 0 {
            report.title.get_or_insert(head[0].example());
        }
        let width = sheet.names.len().max(width(body)).max(1);
        sheet.names.resize(width, String::new());

        let is_typed = !matches!(report.format, Format::Json | Format::Kvtml);
        let mut reader = Self {
            names: sheet.names.clone(),
            is_typed,
            has_notes: is_typed && options.format != Format::Lines,
            headings: header::standing_out(if has_header { body } else { head }),
            ..Self::default()
        };
        let entries: Vec<&Row> = body.iter().filter(|row| !reader.is_heading(row)).collect();
        // The title is the first of the headings, if there are more.
        let title = head[..titles].last().filter(|_| entries.len() < body.len());
        let title = title.and_then(|row| header::heading(row, &reader.headings));
        reader.section = title.unwrap_or(&sheet.category).into();
        reader.roles = roles::choose(&sheet, &entries, options)?;
        reader.words = Vec::from_iter((0..width).filter(|&at| reader.roles[at] == Role::Word));
        let differ = matches!(reader.words[..], [a, b, ..] if sheet.names[a] != sheet.names[b]);
        reader.are_lists = differ && !reader.roles.contains(&Role::Hint);
        reader.fills_down = share(&entries, |row| reader.category(row).is_empty()) >= 0.5;
        reader.learn_marks(&entries, options, report)?;
        if report.columns.is_empty() && (width > 1 || report.format == Format::Table) {
            reader.describe(&entries, options, report);
        }

        if is_chinese(entries.iter().map(|row| reader.cell(row, Role::Word))) {
            out.set_language("zh");
        }

        // Each list is kept together, in its own order.
        let columns = reader.words.clone();
        for columns in columns.chunks(if reader.are_lists { 1 } else { width }) {
            for row in &rows[head.len() - body.len()..] {
                reader.take(row, columns, out);
            }
        }
        Ok(reader)
    }

    fn learn_marks(&mut self, rows: &[&Row], options: &Options, out: &mut Report) -> Result<()> {
        let cells = rows.iter().map(|row| self.cell(row, Role::Word));
        let words: Vec<&str> = cells.filter(|w| self.is_typed && !w.is_empty()).collect();
        self.marks = Marks::learn(&words);
        let is_sure = out.format == Format::Counts || self.names[0].contains(' ');
        if out.format == Format::Counts || (out.format == Format::Lines && self.has_notes) {
            let answers = [Format::Lines, Format::Counts].map(Answer::Format);
            let counted = self.marks.with_counts(&words, is_sure);
            self.marks = counted.ok_or_else(|| rows[0].ask(Question::CountOrPhrase, &answers))?;
        }
        if self.marks.is_counts {
            out.format = Format::Counts;
        }
        // Only a spelling dictionary has possessives in bulk.
        let possessives = share(self.marks.stripped(&words), is_possessive);
        out.dictionary |= options.system_dictionary || (words.len() >= 1000 && possessives >= 0.02);
        Ok(())
    }

    /// Puts the columns and the first rows into the report.
    fn describe(&self, rows: &[&Row], options: &Options, report: &mut Report) {
        let used = self.roles.iter().rposition(|&role| role != Role::Ignored);
        let shown = 0..self.roles.len().min(used.unwrap_or(0) + MOST_COLUMNS);
        for index in shown.clone() {
            let name = Some(excerpt(&self.names[index])).filter(|name| !name.is_empty());
            let role = self.roles[index];
            report.columns.push(UsedColumn { index, name, role });
        }
        let cells = |row: &&Row| shown.clone().map(|at| excerpt(row.cell(at))).collect();
        report.first_rows = rows.iter().take(PREVIEW_ROWS).map(cells).collect();
        let counted = share(rows, |row| is_number(row.cell(self.words[0] + 1)));
        let is_plain = report.format == Format::Table && options.format != Format::Table;
        if is_plain && counted >= 0.9 && used == Some(self.words[0]) {
            report.format = Format::Counts;
        }
        let is_bare = options.header == Header::Auto && self.names.concat().is_empty();
        let may_be_name = |cell: &str| is_capital(cell) && notes::word_count(cell) <= 2;
        let has_names = rows.first().is_some_and(|r| r.filled().all(may_be_name));
        report.may_have_header = has_names && is_bare && options.is_spreadsheet();
    }

    fn cell<'a>(&self, row: &'a Row, role: Role) -> &'a str {
        let column = self.roles.iter().position(|&own| own == role);
        column.map_or("", |at| row.cell(at))
    }

    /// Whether a row names a section, or repeats the header as where two files were joined.
    fn is_heading(&self, row: &Row) -> bool {
        let names_section = self.is_typed && header::heading(row, &self.headings).is_some();
        names_section || (self.names.len() > 1 && row.cells == self.names)
    }

    /// Adds the words that a row has in some of the columns of words.
    pub fn take(&mut self, row: &Row, columns: &[usize], out: &mut Collector) {
        let is_heading = self.is_heading(row);
        let category = self.category(row);
        if is_heading && let Some(name) = header::heading(row, &self.headings) {
            self.section = name.into();
        } else if self.fills_down && !is_heading && !category.is_empty() {
            self.section.clone_from(&category);
        }
        let is_blank = self.words.iter().all(|&at| row.cell(at).is_empty());
        let missing = is_blank.then_some(Reason::MissingWord);
        if let Some(reason) = is_heading.then_some(Reason::Heading).or(missing) {
            // Where each column is a list, the row comes once for each.
            if columns[0] == self.words[0] {
                out.report.skip(reason, row.line, &row.text());
            }
            return;
        }
        for &at in columns.iter().filter(|&&at| !row.cell(at).is_empty()) {
            let mut word = self.marks.strip(row.cell(at));
            let mut hints = Vec::new();
            if self.has_notes {
                (word, hints) = notes::split(word);
                word = unquoted(word);
            }
            // Lists that stand side by side each have their hints to the right.
            let beside = (at..self.roles.len()).find(|&own| self.roles[own] == Role::Hint);
            let hint = beside.map_or(self.cell(row, Role::Hint), |own| row.cell(own));
            hints.extend(Some(hint).filter(|hint| !hint.is_empty()));
            let hint = hints.join("; ");
            let (reading, hint) = notes::pinyin(word, self.cell(row, Role::Reading), &hint);
            let list = if self.are_lists { &*self.names[at] } else { "" };
            let categories = [&category, list, &self.section];
            let mut details = Details::default();
            details.hint = Some(hint).filter(|hint| !hint.is_empty());
            details.category = categories.into_iter().find(|name| !name.is_empty());
            details.reading = reading;
            out.add(row.line, word, details);
        }
    }

    /// A bare number gets the name of its column, as in `Week 3`.
    fn category(&self, row: &Row) -> String {
        match self.roles.iter().position(|&role| role == Role::Category) {
            Some(at) if is_number(row.cell(at)) => format!("{} {}", self.names[at], row.cell(at)),
            _ => self.cell(row, Role::Category).into(),
        }
    }
}
