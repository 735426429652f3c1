//! JSON: a list of words, of rows or of objects, perhaps grouped by category.

use indexmap::{IndexMap, IndexSet};
use serde::de::IgnoredAny;

use crate::cell::names::{self, Name};
use crate::cell::{share, word_count};
use crate::limits::{Limit, MAX_CELLS, MAX_JSON_DEPTH};
use crate::problem::{Result, detail};
use crate::sheet::{MOST_COLUMNS, Row, Sheet};
use crate::text::lines::is_comment;
use crate::{Flaw, Format, Problem};

/// Unlike `serde_json::Value`, it keeps the order of an object's keys.
#[derive(serde::Deserialize)]
#[serde(untagged)]
enum Node {
    Text(String),
    Number(f64),
    List(Vec<Node>),
    Object(Box<Object>),
    Other(IgnoredAny),
}

type Object = IndexMap<String, Node>;

impl Node {
    /// As a cell. Of several values, such as a word's hints, the first is taken.
    fn text(&self) -> String {
        match self {
            Self::Text(text) => text.trim().into(),
            Self::Number(number) => number.to_string(),
            Self::List(items) => items.iter().take(1).map(Self::text).collect(),
            Self::Object(fields) => fields.values().take(1).map(Self::text).collect(),
            Self::Other(_) => String::new(),
        }
    }

    fn is_plain(&self) -> bool {
        !matches!(self, Self::List(_) | Self::Object(_))
    }
}

pub(crate) fn read(text: &str) -> Result<Sheet> {
    let uncommented = |line| if is_comment(line) { "" } else { line };
    let lines: Vec<&str> = text.lines().map(str::trim).map(uncommented).collect();
    let text = &lines.join("\n");
    check_limits(text)?;
    let mut table = Table::default();
    // Several values in a row are JSON Lines.
    let are_lines = text.contains("}\n{");
    for node in serde_json::Deserializer::from_str(text).into_iter() {
        table.walk(&node.map_err(damaged)?, "", are_lines)?;
    }
    let mut sheet = Sheet::new(table.rows);
    if table.names.iter().any(|key| key.parse::<u8>().is_err()) {
        sheet.names = table.names.into_iter().collect();
    }
    Ok(sheet)
}

fn damaged(error: serde_json::Error) -> Problem {
    let flaw = match error.to_string().split_once(" at line ") {
        Some((cause, _)) if !error.is_eof() => Flaw::Syntax(detail(cause)),
        _ => Flaw::EndsEarly,
    };
    Problem::Damaged(Format::Json, error.line() as u64, flaw)
}

/// Counts values and levels before any memory is spent on them.
fn check_limits(text: &str) -> Result<(), Limit> {
    let unescaped = text.replace("\\\\", "").replace("\\\"", "");
    let mut depth = 0_usize;
    let mut commas = 0;
    for byte in unescaped.split('"').step_by(2).flat_map(str::bytes) {
        match byte {
            b'[' | b'{' if depth == MAX_JSON_DEPTH => return Err(Limit::JsonDepth),
            b',' if commas + 1 == MAX_CELLS => return Err(Limit::Cells),
            b'[' | b'{' => depth += 1,
            b']' | b'}' => depth = depth.saturating_sub(1),
            b',' => commas += 1,
            _ => {}
        }
    }
    Ok(())
}

/// All the entries of a file as one table, in which a group's name is a column like any other.
#[derive(Default)]
struct Table {
    names: IndexSet<String>,
    rows: Vec<Row>,
    cells: usize,
}

impl Table {
    fn push(&mut self, fields: &[(&str, String)], group: &str) -> Result<(), Limit> {
        let group = [("category", group.chars().take(100).collect::<String>())];
        let mut cells = Vec::new();
        for (name, text) in group.iter().filter(|g| !g.1.is_empty()).chain(fields) {
            let (at, _) = self.names.insert_full((*name).into());
            self.names.truncate(MOST_COLUMNS);
            cells.resize(cells.len().max(at + 1), String::new());
            cells[at].clone_from(text);
        }
        cells.truncate(MOST_COLUMNS);
        self.cells += cells.len();
        let line = self.rows.len() as u64 + 1;
        self.rows.push(Row { line, cells });
        (self.cells <= MAX_CELLS).then_some(()).ok_or(Limit::Cells)
    }

    fn walk(&mut self, node: &Node, group: &str, is_item: bool) -> Result<(), Limit> {
        match node {
            Node::List(cells) if is_item && cells.iter().all(Node::is_plain) => {
                let numbers = Vec::from_iter((0..cells.len()).map(|at| at.to_string()));
                let fields = numbers.iter().zip(cells).map(|(n, c)| (&**n, c.text()));
                self.push(&Vec::from_iter(fields), group)
            }
            Node::List(items) => items.iter().try_for_each(|i| self.walk(i, group, true)),
            Node::Object(own) if is_record(own, is_item) => self.push(&cells_of(own), group),
            Node::Object(fields) => self.object(fields, group),
            _ if is_item => self.push(&[("word", node.text())], group),
            _ => Ok(()),
        }
    }

    /// An object whose keys are categories or words, or that holds a list beside facts about it.
    fn object(&mut self, fields: &Object, group: &str) -> Result<(), Limit> {
        let list = |name| field(fields, name, false);
        if let (Some(Node::List(words)), Some(Node::List(hints))) =
            (list(Name::Word), list(Name::Hint))
        {
            for (at, word) in words.iter().enumerate() {
                let hint = hints.get(at).map(Node::text).unwrap_or_default();
                self.push(&[("word", word.text()), ("hint", hint)], group)?;
            }
            return Ok(());
        }
        let is_glossary = share(fields, |(key, value)| are_clues(key, value)) > 0.9;
        let labels = [Name::Category, Name::Lesson, Name::MaybeWord];
        let label = labels.iter().find_map(|&name| field(fields, name, true));
        let label = label.map(Node::text);
        for (key, value) in fields {
            let own = vec![("key", key.clone())];
            match value {
                _ if is_glossary => self.push(&[own[0].clone(), ("value", value.text())], group)?,
                Node::Object(inner) if is_record(inner, false) => {
                    self.push(&[own, cells_of(inner)].concat(), group)?;
                }
                _ if matches!(key.as_str(), "tags" | "authors" | "meta" | "metadata") => {}
                _ if holds_words(key) => {
                    self.walk(value, label.as_deref().unwrap_or(group), false)?
                }
                _ => self.walk(value, label.as_ref().unwrap_or(key), false)?,
            }
        }
        Ok(())
    }
}

/// Whether a key only says that words follow, and so names no category.
fn holds_words(key: &str) -> bool {
    const KEYS: &str = "data items entries list cards questions puzzles levels categories results";
    let is_words = names::name(key) == Some(Name::Word) && key != "phrases";
    is_words || KEYS.split(' ').any(|own| own.eq_ignore_ascii_case(key))
}

fn field(fields: &Object, name: Name, is_plain: bool) -> Option<&Node> {
    let fits =
        |own: &(&String, &Node)| own.1.is_plain() == is_plain && names::name(own.0) == Some(name);
    Some(fields.iter().take(MOST_COLUMNS).find(fits)?.1)
}

fn cells_of(fields: &Object) -> Vec<(&str, String)> {
    Vec::from_iter(fields.iter().map(|(key, value)| (&**key, value.text())))
}

/// Whether an object is one entry, whose keys name its columns.
fn is_record(fields: &Object, is_item: bool) -> bool {
    let lists = || {
        fields
            .iter()
            .filter(|own| !own.1.is_plain())
            .map(|own| own.0)
    };
    let is_flat = lists().all(|key| names::name(key) == Some(Name::Hint));
    let is_field = |key: &String| names::name(key).is_some() && !names::is_list_name(key);
    let are_fields =
        (is_item && fields.len() > 1) || share(fields.keys().take(24), is_field) >= 0.5;
    let has_word = field(fields, Name::Word, true).is_some() && (is_item || fields.len() < 8);
    let is_entry = has_word || (is_flat && are_fields) || (is_item && fields.len() > 3);
    is_entry && !lists().any(|key| holds_words(key))
}

/// Whether a value tells of its key, rather than being the phrases of a category.
fn are_clues(key: &str, node: &Node) -> bool {
    let is_sentence = |item: &Node| item.is_plain() && word_count(&item.text()) > 2;
    let are_few =
        matches!(node, Node::List(all) if all.len() <= 5 && share(all, is_sentence) > 0.5);
    node.is_plain() || (are_few && !key.ends_with('s') && !names::is_list_name(key))
}
