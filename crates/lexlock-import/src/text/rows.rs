//! Plain text as a stream of rows.

use std::collections::VecDeque;

use crate::cell::{marks, names};
use crate::text::{Line, Lines, Separator, items};
use crate::{ImportError, Result, Row};

/// A quoted cell can run over this many further lines.
const MOST_CELL_LINES: usize = 50;

/// How a line becomes rows.
#[derive(Default)]
pub(crate) enum Shape {
    #[default]
    Whole,
    /// Up to this many cells.
    Cells(Separator, usize),
    /// A spreadsheet has saved each row of a table as one quoted cell.
    QuotedCells(Separator),
    /// A row for each item between separators.
    Items(Separator),
    /// A row for each word between spaces.
    Spaced,
    /// A row for each item that has a label such as `1.`.
    Labelled,
}

impl Shape {
    /// The items of a line that has many. A title stays whole.
    pub fn items(&self, line: &Line) -> Option<Vec<String>> {
        let text = line.bare();
        let is_title = || text.len() < 80 && (text.ends_with(':') || names::is_title(text));
        let items = match self {
            Self::Items(separator) => items::separated(line, separator),
            Self::Spaced if is_title() => vec![text.into()],
            Self::Spaced => items::spaced(text.trim_end_matches('.')),
            Self::Labelled => items::labelled(text),
            _ => return None,
        };
        let are_titles = items.iter().all(|item| names::is_title(item));
        Some(if are_titles { vec![text.into()] } else { items })
    }
}

#[derive(Default)]
pub(crate) struct TextRows<'a> {
    pub lines: Lines<'a>,
    shape: Shape,
    /// What parts each item of a line from its hint.
    pub within_item: Option<Separator>,
    /// The next line is a header, which is one row however many items it has.
    pub is_header: bool,
    /// What is left of the line.
    items: VecDeque<String>,
    line: Line,
    /// The cells of a row that is done with, to spare millions of allocations.
    pub spare: Vec<String>,
}

impl<'a> TextRows<'a> {
    pub fn new(lines: Lines<'a>, shape: Shape) -> Self {
        Self {
            lines,
            shape,
            ..Self::default()
        }
    }

    /// Up to `count` of the rows to come.
    pub fn take(&mut self, count: usize) -> Result<Vec<Row>> {
        let rows = std::iter::from_fn(|| self.next().transpose());
        rows.take(count).collect()
    }

    pub fn next(&mut self) -> Result<Option<Row>> {
        while !self.items.is_empty() || self.lines.next(&mut self.line)? {
            let line = self.line.number;
            let cells = match (self.items.pop_front(), &self.within_item) {
                (Some(item), Some(separator)) => separator.cells(&item, &[], 2).0,
                (Some(item), None) => vec![item],
                (None, _) => self.split()?,
            };
            let row = Row { line, cells };
            // A plain list keeps its rules, since one may underline the title.
            if !row.first().is_empty() && (matches!(self.shape, Shape::Whole) || !row.is_filler()) {
                return Ok(Some(row));
            }
        }
        Ok(None)
    }

    /// The cells of the line, which has none if it is a comment or leaves items.
    fn split(&mut self) -> Result<Vec<String>> {
        let line = &self.line;
        let may_be_cut =
            matches!(self.shape, Shape::Items(_) | Shape::Spaced) && !line.is_comment();
        match &self.shape {
            _ if line.is_cut && !may_be_cut => Err(ImportError::LineTooLong(line.number)),
            _ if line.is_comment() => Ok(Vec::new()),
            _ if std::mem::take(&mut self.is_header) => Ok(vec![line.bare().into()]),
            Shape::Whole => {
                self.spare.resize(1, String::new());
                line.bare().clone_into(&mut self.spare[0]);
                Ok(std::mem::take(&mut self.spare))
            }
            Shape::Cells(separator, most) => {
                let ahead = MOST_CELL_LINES * usize::from(line.text.contains('"'));
                let (cells, taken) = separator.cells(&line.text, self.lines.peek(ahead)?, *most);
                for _ in 0..taken {
                    self.lines.next(&mut self.line)?;
                }
                Ok(cells)
            }
            Shape::QuotedCells(separator) => {
                let text = marks::unquoted(line.bare()).replace("\"\"", "\"");
                Ok(separator.cells(&text, &[], usize::MAX).0)
            }
            shape => {
                self.items = shape.items(line).unwrap_or_default().into();
                Ok(Vec::new())
            }
        }
    }
}

/// The rows of some lines that are in memory.
pub(crate) fn all(lines: Vec<Line>, separator: &Separator) -> Result<Vec<Row>> {
    let shape = Shape::Cells(separator.clone(), usize::MAX);
    TextRows::new(Lines::of(lines), shape).take(usize::MAX)
}
