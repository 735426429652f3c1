//! Turning the rows of a sheet into entries.

use lexlock_core::text::excerpt;

use crate::cell::marks::{Marks, unquoted};
use crate::cell::{is_capital, is_number, is_possessive, notes, share, word_count};
use crate::collect::{Collector, Found};
use crate::problem::{Problem, Result};
use crate::sheet::{HEAD_ROWS, MOST_COLUMNS, Row, Sheet};
use crate::table::{header, headings, roles};
use crate::{Answer, Doubt, Format, Header, Options, Question, Reason, Report, Role, UsedColumn};

const PREVIEW_ROWS: usize = 8;

/// Reads the tables of a document. A name that they all share is no category.
pub(crate) fn read_all(
    mut sheets: Vec<Sheet>,
    options: &Options,
    out: &mut Collector,
) -> Result<()> {
    sheets.retain(|sheet| !sheet.rows.is_empty());
    if sheets.iter().all(|one| one.category == sheets[0].category) {
        sheets.iter_mut().for_each(|sheet| sheet.category.clear());
    }
    let without_roles = options.clone().roles(Vec::new());
    let mut missing = None;
    let mut has_read = false;
    for sheet in sheets {
        let takes_roles = !has_read || width(&sheet.rows) == options.roles.len();
        let options = if takes_roles { options } else { &without_roles };
        match Reader::read(sheet, options, out) {
            // The column that was asked for may be in another table.
            Err(problem @ Problem::NoSuchColumn(..)) => missing = missing.or(Some(problem)),
            other => has_read = other.map(|_| true)?,
        }
    }
    missing.filter(|_| !has_read).map_or(Ok(()), Err)
}

fn width(rows: &[Row]) -> usize {
    rows.iter().map(|row| row.cells.len()).fold(1, usize::max)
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
        if let Some(total) = (rows.len() < HEAD_ROWS)
            .then(|| rows.pop_if(is_total))
            .flatten()
        {
            out.report.skip(Reason::Heading, total.line, &total.text());
        }
        let head = &rows[..rows.len().min(HEAD_ROWS)];
        let (titles, has_header) = match (sheet.header, options.header) {
            (Header::No, _) | (_, Header::No) => (0, false),
            _ if head.is_empty() || !sheet.names.is_empty() => (0, false),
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
        let width = sheet.names.len().max(width(body));
        sheet.names.resize(width, String::new());

        let is_typed = !matches!(report.format, Format::Json | Format::Kvtml);
        let mut reader = Self {
            is_typed,
            ..Self::default()
        };
        reader.has_notes = reader.is_typed && options.format != Format::Lines;
        reader.headings = headings::standing_out(if has_header { body } else { head });
        reader.names = sheet.names.clone();
        let entries: Vec<&Row> = body.iter().filter(|row| !reader.is_heading(row)).collect();
        // The title is the first of the headings, if there are more.
        let title = head[..titles].last().filter(|_| entries.len() < body.len());
        let title = title.and_then(|row| headings::name(row, &reader.headings));
        reader.section = title.unwrap_or(&sheet.category).into();
        reader.learn(roles::choose(&sheet, &entries, options)?, &entries);
        reader.learn_marks(&entries, options, report)?;
        if report.columns.is_empty() && (width > 1 || report.format == Format::Table) {
            reader.describe(&entries, options, report);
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

    fn learn(&mut self, roles: Vec<Role>, rows: &[&Row]) {
        self.words = Vec::from_iter((0..roles.len()).filter(|&at| roles[at] == Role::Word));
        self.are_lists = self.words.len() > 1 && !roles.contains(&Role::Hint);
        self.roles = roles;
        self.fills_down = share(rows, |row| self.cell(row, Role::Category).is_empty()) >= 0.5;
    }

    fn learn_marks(&mut self, rows: &[&Row], options: &Options, out: &mut Report) -> Result<()> {
        let cells = rows.iter().map(|row| self.cell(row, Role::Word));
        let words: Vec<&str> = cells.filter(|w| self.is_typed && !w.is_empty()).collect();
        self.marks = Marks::learn(&words);
        let is_sure = out.format == Format::Counts || self.names[0].contains(' ');
        if out.format == Format::Counts || (out.format == Format::Lines && self.has_notes) {
            let answers = [Format::Lines, Format::Counts].map(Answer::Format);
            let doubt = || Doubt::new(Question::CountOrPhrase, rows[0], &answers);
            let counted = self.marks.with_counts(&words, is_sure);
            self.marks = counted.ok_or_else(|| Problem::Unclear(doubt()))?;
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
        let may_be_name = |cell: &str| is_capital(cell) && word_count(cell) <= 2;
        let first = rows.first().filter(|row| row.filled().all(may_be_name));
        let first = first.filter(|_| is_bare && options.is_spreadsheet());
        report.doubt = first.map(|row| header::doubt(row, false));
    }

    fn cell<'a>(&self, row: &'a Row, role: Role) -> &'a str {
        let column = self.roles.iter().position(|&own| own == role);
        column.map_or("", |at| row.cell(at))
    }

    /// Whether a row names a section, or repeats the header as where two files were joined.
    fn is_heading(&self, row: &Row) -> bool {
        let names_section = self.is_typed && headings::name(row, &self.headings).is_some();
        names_section || (self.names.len() > 1 && row.cells == self.names)
    }

    /// Adds the words that a row has in some of the columns of words.
    pub fn take(&mut self, row: &Row, columns: &[usize], out: &mut Collector) {
        let is_heading = self.is_heading(row);
        let mut category = self.cell(row, Role::Category).to_owned();
        if let Some(at) = self.roles.iter().position(|&role| role == Role::Category)
            && is_number(&category)
            && !self.names[at].is_empty()
        {
            category = format!("{} {category}", self.names[at]);
        }
        if is_heading && let Some(name) = headings::name(row, &self.headings) {
            self.section = name.into();
        } else if self.fills_down && !is_heading && !category.is_empty() {
            self.section.clone_from(&category);
        }
        let is_skipped = is_heading || self.words.iter().all(|&at| row.cell(at).is_empty());
        if is_skipped && columns[0] == self.words[0] {
            let reason = if is_heading {
                Reason::Heading
            } else {
                Reason::MissingWord
            };
            out.report.skip(reason, row.line, &row.text());
        }
        for &at in columns
            .iter()
            .filter(|&&at| !is_skipped && !row.cell(at).is_empty())
        {
            let mut found = Found::new(row.line, self.marks.strip(row.cell(at)));
            let mut hints = Vec::new();
            if self.has_notes {
                let (word, notes) = notes::split(found.word);
                found.word = unquoted(word);
                hints = notes;
            }
            hints.extend(Some(self.cell(row, Role::Hint)).filter(|hint| !hint.is_empty()));
            let hint = hints.join("; ");
            let list = if self.are_lists { &*self.names[at] } else { "" };
            let mut categories = [&category, list, &self.section].into_iter();
            found.hint = &hint;
            found.category = categories.find(|name| !name.is_empty()).unwrap_or("");
            found.reading = self.cell(row, Role::Reading);
            out.add(found);
        }
    }
}
