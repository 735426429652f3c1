//! Reading the tables of the built-in lists.

use super::{Category, Facts, Lexicon, ListError, Role};
use crate::text::excerpt;
use crate::{LetterRules, Word};

/// What the words under one `@` line share.
struct Section {
    weight: u16,
    role: Role,
    /// A place in the lexicon's categories.
    category: Option<usize>,
}

impl Lexicon {
    /// Reads built-in tables, which are trusted to hold each word and each category once.
    ///
    /// A line `@WEIGHT ROLE` opens a section, where the role is `base`, `inflected` or `withheld`;
    /// a category's id and name may follow. Every other line is a word, and after tabs its reading,
    /// hint and emoji, which may be empty or left out.
    pub fn from_tables(tables: &[&str], rules: LetterRules) -> Result<Self, ListError> {
        let mut lexicon = Self {
            rules,
            curated: true,
            ..Self::default()
        };
        lexicon
            .text
            .reserve(tables.iter().map(|table| table.len()).sum());
        let mut section = Section {
            weight: 1,
            role: Role::Base,
            category: None,
        };
        for line in tables.iter().flat_map(|table| short_lines(table)) {
            if let Some(terms) = line.strip_prefix('@') {
                section = lexicon
                    .open_section(terms)
                    .ok_or_else(|| ListError::Section(excerpt(line)))?;
                continue;
            }
            let (text, columns) =
                line.split_at(line.bytes().position(|b| b == b'\t').unwrap_or(line.len()));
            let facts = Facts {
                weight: section.weight,
                role: section.role,
                ..lexicon.append(text)?
            };
            if !columns.is_empty() {
                lexicon.read_columns(facts.start, columns)?;
            }
            if let Some(number) = section.category {
                lexicon.filed.insert(facts.start, vec![number]);
            }
            lexicon.facts.push(facts);
        }
        Ok(lexicon)
    }

    fn open_section(&mut self, terms: &str) -> Option<Section> {
        let mut terms = terms.splitn(4, ' ');
        let weight = terms.next()?.parse().ok();
        let weight = weight.filter(|weight| (1..=1000).contains(weight))?;
        let role = match terms.next()? {
            "base" => Role::Base,
            "inflected" => Role::Inflected,
            "withheld" => Role::Withheld,
            _ => return None,
        };
        let mut category = None;
        if let Some(id) = terms.next() {
            category = Some(self.categories.len());
            self.categories
                .push(Category::translated(id, terms.next()?)?);
        }
        Some(Section {
            weight,
            role,
            category,
        })
    }

    fn read_columns(&mut self, start: u32, columns: &str) -> Result<(), ListError> {
        let mut columns = columns.split('\t').skip(1);
        let mut next = || columns.next().filter(|column| !column.is_empty());
        if let Some(reading) = next() {
            let reading = Word::new(reading, self.rules)?;
            self.readings.insert(start, reading.as_str().into());
        }
        if let Some(hint) = next() {
            self.hints.insert(start, hint.into());
        }
        if let Some(emoji) = next() {
            self.emoji.insert(start, emoji.into());
        }
        Ok(())
    }
}

/// Like `str::lines`, whose search is built for long lines and slows the start.
fn short_lines(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let end = text
            .bytes()
            .position(|byte| byte == b'\n')
            .or((!text.is_empty()).then_some(text.len()))?;
        let line = &text[..end];
        text = text.get(end + 1..).unwrap_or_default();
        Some(line.strip_suffix('\r').unwrap_or(line))
    })
}
