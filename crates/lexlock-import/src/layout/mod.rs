//! Working out from a list's first lines how to read all of them.

mod detect;
mod marks;
mod names;
pub(crate) mod notes;
pub(crate) mod numbered;
mod plain;
mod row;
mod table;

use crate::collect::is_spelling_dictionary;
use crate::lines::Line;
use crate::{Example, Format, Header, ImportError, Options, Report, hunspell};
pub(crate) use marks::unquoted;
use marks::{Counts, Marks};
pub(crate) use plain::{bare_line, items};
pub(crate) use row::Separator;
pub(crate) use row::{MOST_CELL_LINES, Row, SEPARATORS};
use table::Table;

pub(crate) enum Shape {
    Lines,
    /// Without a separator, spaces part the words.
    Inline(Option<Separator>),
    /// Several labelled entries a line, perhaps each with a dash and its meaning.
    Numbered {
        has_meanings: bool,
    },
    Table(Table),
    Hunspell,
}

pub(crate) struct Plan {
    pub shape: Shape,
    pub marks: Marks,
    /// The lines before this one are a title or a header.
    pub first_line: u64,
}

/// How to read a list that starts with `head`, and the report so far.
pub(crate) fn plan(head: &[Line], options: &Options) -> Result<(Plan, Report), ImportError> {
    let (named_separator, head) = split_separator_line(head);
    let lines: Vec<&Line> = head
        .iter()
        .filter(|line| !line.is_comment() && !bare_line(line).is_empty())
        .collect();
    let first_line = head.first().map_or(u64::MAX, |line| line.number);
    let has_columns = options.column.is_some() || options.hint_column.is_some();
    if options.format == Format::Hunspell
        || (options.format == Format::Auto && !has_columns && hunspell::is_dic(&lines, options))
    {
        let count = lines.first().filter(|line| hunspell::is_count(line));
        let first_line = count.map_or(first_line, |line| line.number + 1);
        let mut report = Report::new(Format::Hunspell);
        report.dictionary = true;
        return Ok((
            Plan {
                shape: Shape::Hunspell,
                marks: Marks::default(),
                first_line,
            },
            report,
        ));
    }

    if matches!(options.format, Format::Auto | Format::Inline)
        && !has_columns
        && let Some(titles) = numbered::detect(&lines)
    {
        let mut planner = Planner {
            options,
            report: Report::new(Format::Inline),
            first_line,
        };
        let (shape, marks) = planner.numbered(&lines, titles)?;
        return Ok((
            Plan {
                shape,
                marks,
                first_line: planner.first_line,
            },
            planner.report,
        ));
    }

    let separator = named_separator.or_else(|| detect::separator(&lines, options.format));
    // A list of one column has no separator, and a tab leaves its commas alone.
    let cell_separator = separator.unwrap_or(Separator::Char('\t'));
    let head = with_commented_header(head, cell_separator, options);
    let rows = Row::all(&head, cell_separator);
    let format = match (options.format, separator) {
        (Format::Auto, _) if has_columns => Format::Table,
        (Format::Auto, Some(separator)) => detect::separated(&rows, separator, options)?,
        (Format::Auto, None) if is_sheet(options) => {
            detect::separated(&rows, cell_separator, options)?
        }
        (Format::Auto, None) => detect::unseparated(&lines)?,
        (Format::Counts, Some(_))
            if rows.iter().filter(|row| row.filled().count() > 1).count() * 2 > rows.len() =>
        {
            Format::Table
        }
        (format, _) => format,
    };
    let mut planner = Planner {
        options,
        report: Report::new(format),
        first_line,
    };
    let (shape, marks) = match format {
        Format::Table => planner.table(&rows, cell_separator)?,
        Format::Inline => planner.inline(&lines, separator)?,
        _ => planner.lines(&lines)?,
    };
    Ok((
        Plan {
            shape,
            marks,
            first_line: planner.first_line,
        },
        planner.report,
    ))
}

struct Planner<'a> {
    options: &'a Options,
    report: Report,
    first_line: u64,
}

impl Planner<'_> {
    fn lines(&mut self, lines: &[&Line]) -> Result<(Shape, Marks), ImportError> {
        let passed = self.pass_over(lines, plain::preamble(lines, self.options));
        let entries: Vec<&str> = lines[passed..].iter().map(|line| bare_line(line)).collect();
        let counts = match self.options.format {
            Format::Lines => Counts::Never,
            Format::Counts => Counts::Surely,
            _ if self
                .report
                .header
                .as_ref()
                .is_some_and(|header| header.text().contains(' ')) =>
            {
                Counts::Surely
            }
            _ => Counts::Perhaps,
        };
        let marks = self.learn(&entries, counts)?;
        if marks.is_counts {
            self.report.format = Format::Counts;
        }
        Ok((Shape::Lines, marks))
    }

    fn inline(
        &mut self,
        lines: &[&Line],
        separator: Option<Separator>,
    ) -> Result<(Shape, Marks), ImportError> {
        let is_title = |line: &&Line| {
            let (text, items) = (bare_line(line), items(line, separator));
            let is_one_phrase = (separator.is_none() || items.len() == 1) && text.len() < 80;
            lines.len() > 1
                && ((is_one_phrase && (text.ends_with(':') || names::is_title(text)))
                    || items.iter().all(|item| names::is_title(item)))
        };
        let preamble = match self.options.header {
            Header::Auto => (usize::from(lines.first().is_some_and(is_title)), false),
            header => (0, header == Header::Yes && !lines.is_empty()),
        };
        let passed = self.pass_over(lines, preamble);
        let items: Vec<_> = lines[passed..]
            .iter()
            .flat_map(|line| items(line, separator))
            .take(5000)
            .collect();
        let entries: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
        Ok((
            Shape::Inline(separator),
            self.learn(&entries, Counts::Never)?,
        ))
    }

    fn numbered(&mut self, lines: &[&Line], titles: usize) -> Result<(Shape, Marks), ImportError> {
        let passed = self.pass_over(
            lines,
            (
                if self.options.header == Header::No {
                    0
                } else {
                    titles
                },
                false,
            ),
        );
        let entries: Vec<&str> = lines[passed..]
            .iter()
            .flat_map(|line| numbered::entries(line))
            .collect();
        let meanings = entries
            .iter()
            .filter(|entry| Separator::Dash.find(entry).is_some())
            .count();
        let shape = Shape::Numbered {
            has_meanings: meanings * 4 >= entries.len() * 3,
        };
        Ok((shape, self.learn(&[], Counts::Never)?))
    }

    fn table(&mut self, rows: &[Row], separator: Separator) -> Result<(Shape, Marks), ImportError> {
        if rows.is_empty() {
            return self.lines(&[]);
        }
        let lines: Vec<&Line> = rows.iter().map(|row| row.line).collect();
        let (titles, has_header) =
            if rows.iter().all(|row| row.cells.len() == 1) && self.options.column.is_none() {
                plain::preamble(&lines, self.options)
            } else {
                table::preamble(rows, self.options)?
            };
        let (passed, body) = rows.split_at(self.pass_over(&lines, (titles, has_header)));
        self.first_line = passed
            .last()
            .map_or(self.first_line, |row| row.last_line + 1);
        let table = Table::new(
            separator,
            passed.last().filter(|_| has_header),
            body,
            self.options,
        )?;
        self.report.word_column = Some(table.used(table.words));
        self.report.hint_column = table.hints.map(|column| table.used(column));
        if table.is_counts && self.options.format != Format::Table {
            self.report.format = Format::Counts;
        }
        let entries: Vec<&str> = body
            .iter()
            .map(|row| row.cell(table.words))
            .filter(|cell| !cell.is_empty())
            .collect();
        let marks = self.learn(&entries, Counts::Never)?;
        Ok((Shape::Table(table), marks))
    }

    /// Notes the title and header, and gives the number of lines that they take.
    fn pass_over(&mut self, lines: &[&Line], (titles, has_header): (usize, bool)) -> usize {
        let example = |line: &&Line| {
            Example::new(
                line.number,
                &line
                    .trimmed()
                    .trim_end_matches(SEPARATORS)
                    .replace('\t', "  "),
            )
        };
        let passed = titles + usize::from(has_header);
        self.report.title = lines[..titles].first().map(example);
        self.report.header = lines[titles..passed].first().map(example);
        self.first_line = lines[..passed]
            .last()
            .map_or(self.first_line, |line| line.number + 1);
        passed
    }

    fn learn(&mut self, entries: &[&str], counts: Counts) -> Result<Marks, ImportError> {
        let mut marks = Marks::learn(entries, counts)?;
        marks.notes = self.options.format != Format::Lines;
        let mut trial = marks;
        let words: Vec<_> = entries.iter().map(|entry| trial.strip(entry)).collect();
        self.report.dictionary = self.options.system_dictionary
            || is_spelling_dictionary(words.iter().map(AsRef::as_ref));
        Ok(marks)
    }
}

fn is_sheet(options: &Options) -> bool {
    options.format == Format::Table || matches!(options.extension.as_str(), "csv" | "tsv" | "tab")
}

/// Takes off the line `sep=;`, by which a file tells Excel its separator.
fn split_separator_line(head: &[Line]) -> (Option<Separator>, &[Line]) {
    let named = head.first().and_then(|line| {
        line.text
            .trim_matches(['"', ' '])
            .strip_prefix("sep=")?
            .parse()
            .ok()
    });
    (
        named.map(Separator::Char),
        &head[usize::from(named.is_some())..],
    )
}

/// The lines again, where a header that looks like a comment (`#,Word,Hint`) is one no longer.
fn with_commented_header(head: &[Line], separator: Separator, options: &Options) -> Vec<Line> {
    let mut head = head.to_vec();
    let comments = head.iter().take_while(|line| line.is_comment()).count();
    let width = |line: &Line| Row::split(line, &[], separator).cells.len();
    let first_width = head.get(comments).map_or(0, width);
    for line in head
        .iter_mut()
        .take(comments + 3)
        .filter(|line| line.trimmed().starts_with('#'))
    {
        let uncommented = Line {
            text: line.trimmed().trim_start_matches('#').into(),
            ..line.clone()
        };
        let row = Row::split(&uncommented, &[], separator);
        let is_header = table::is_named_header(&row) && row.cells.len() >= first_width;
        if is_header && options.header != Header::No {
            *line = uncommented;
            break;
        }
    }
    head
}
