//! Rows of cells, which every format is turned into.

use crate::{Answer, Doubt, Example, Header, ImportError, Question, Role};

/// A layout is judged from this many rows.
pub(crate) const HEAD_ROWS: usize = 5000;
/// Columns past these are used only when asked for.
pub(crate) const MOST_COLUMNS: usize = 64;

#[derive(Clone, Debug, Default)]
pub(crate) struct Row {
    pub line: u64,
    /// Trimmed and unquoted.
    pub cells: Vec<String>,
}

impl Row {
    /// A lone dash stands for an empty cell.
    pub fn cell(&self, column: usize) -> &str {
        match self.cells.get(column).map_or("", String::as_str) {
            "-" | "–" | "—" => "",
            cell => cell,
        }
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> + Clone {
        self.cells.iter().map(|c| &**c).filter(|c| !c.is_empty())
    }

    /// The first cell that is not empty.
    pub fn first(&self) -> &str {
        self.filled().next().unwrap_or_default()
    }

    pub fn is_wide(&self) -> bool {
        self.filled().nth(1).is_some()
    }

    /// An empty row, a rule under a header, or a comment that a spreadsheet has quoted.
    pub fn is_filler(&self) -> bool {
        let is_rule = |cell: &str| cell.chars().all(|c| "-=:+".contains(c));
        self.cell(0).starts_with("# ") || self.filled().all(is_rule)
    }

    pub fn text(&self) -> String {
        self.filled().collect::<Vec<_>>().join(", ")
    }

    pub fn example(&self) -> Example {
        Example::new(self.line, &self.text())
    }

    /// The error that asks which way the row is meant.
    pub fn ask(&self, question: Question, answers: &[Answer]) -> ImportError {
        ImportError::from(Doubt {
            question,
            example: self.example(),
            answers: answers.into(),
        })
    }
}

pub(crate) fn width<'a>(rows: impl IntoIterator<Item = &'a Row>) -> usize {
    rows.into_iter().fold(0, |n, row| n.max(row.cells.len()))
}

/// One table or list, and what its format says about it.
#[derive(Debug, Default)]
pub(crate) struct Sheet {
    pub rows: Vec<Row>,
    /// The category of its words, unless a row gives another.
    pub category: String,
    /// The names of the columns, where they are no row.
    pub names: Vec<String>,
    pub roles: Vec<Option<Role>>,
    pub header: Header,
}

impl Sheet {
    pub fn new(rows: Vec<Row>, category: String) -> Self {
        Self {
            rows,
            category,
            ..Self::default()
        }
    }
}
