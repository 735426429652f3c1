//! How a list was read, as data and as English sentences.

use lexlock_core::text::counted;

use crate::choices::{Format, Role};
use crate::doubt::Doubt;
use crate::skipped::{self, Example, Reason, Skipped};

/// A column of a table, and what it was used for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UsedColumn {
    pub(crate) index: usize,
    pub(crate) name: Option<String>,
    pub(crate) role: Role,
}

impl UsedColumn {
    /// Its number, counted from 1.
    pub fn number(&self) -> usize {
        self.index + 1
    }

    /// Its name in the header, safe to print.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// What it was used for.
    pub fn role(&self) -> Role {
        self.role
    }
}

impl std::fmt::Display for UsedColumn {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "column {}", self.number())?;
        self.name().map_or(Ok(()), |name| write!(f, " ({name})"))
    }
}

/// How a list was read. All its text is safe to print.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    pub(crate) encoding: &'static str,
    pub(crate) encoding_guessed: bool,
    pub(crate) format: Format,
    pub(crate) columns: Vec<UsedColumn>,
    pub(crate) first_rows: Vec<Vec<String>>,
    pub(crate) doubt: Option<Doubt>,
    pub(crate) header: Option<Example>,
    pub(crate) title: Option<Example>,
    pub(crate) hints: usize,
    pub(crate) dictionary: bool,
    pub(crate) skipped: Vec<Skipped>,
}

impl Report {
    /// The encoding's standard name, such as `UTF-8` or `windows-1252`.
    pub fn encoding(&self) -> &'static str {
        self.encoding
    }

    /// Whether the encoding is a legacy one that nothing but the words themselves pointed to.
    pub fn is_encoding_guessed(&self) -> bool {
        self.encoding_guessed
    }

    /// The layout, which is never [`Format::Auto`].
    pub fn format(&self) -> Format {
        self.format
    }

    /// The columns of the file's first table, from the left. A plain list has none.
    pub fn columns(&self) -> &[UsedColumn] {
        &self.columns
    }

    /// The first rows under the header, for a preview, with a shortened cell for each column.
    pub fn first_rows(&self) -> &[Vec<String>] {
        &self.first_rows
    }

    /// Where another reading is plausible: its first answer was taken, and the others are rivals.
    pub fn doubt(&self) -> Option<&Doubt> {
        self.doubt.as_ref()
    }

    /// In a table, where the words came from.
    pub fn word_column(&self) -> Option<&UsedColumn> {
        self.columns_for(Role::Word).next()
    }

    /// In a table, where the hints came from.
    pub fn hint_column(&self) -> Option<&UsedColumn> {
        self.columns_for(Role::Hint).next()
    }

    /// The header that was passed over.
    pub fn header(&self) -> Option<&Example> {
        self.header.as_ref()
    }

    /// The first line of the title that was passed over.
    pub fn title(&self) -> Option<&Example> {
        self.title.as_ref()
    }

    /// How many words have a hint.
    pub fn hints(&self) -> usize {
        self.hints
    }

    /// Whether the list is a dictionary or has thousands of words, so that nobody chose each one.
    pub fn is_dictionary(&self) -> bool {
        self.dictionary
    }

    /// What was left out, by reason. Blank lines and comments are not counted.
    pub fn skipped(&self) -> &[Skipped] {
        &self.skipped
    }

    /// How the list was read and what was skipped, for its owner.
    ///
    /// They say nothing that the other methods do not give as data.
    pub fn sentences(&self) -> Vec<String> {
        let guessed = if self.encoding_guessed {
            " (a guess)"
        } else {
            ""
        };
        let mut lines = vec![format!(
            "Format: {}. Encoding: {}{guessed}.",
            self.format, self.encoding
        )];
        for (role, things) in [
            (Role::Word, "words"),
            (Role::Hint, "hints"),
            (Role::Category, "categories"),
            (Role::Reading, "readings"),
        ] {
            let columns: Vec<_> = self.columns_for(role).map(ToString::to_string).collect();
            if !columns.is_empty() {
                lines.push(format!("The {things} are from {}.", columns.join(", ")));
            }
        }
        for (example, what) in [(&self.title, "title"), (&self.header, "header")] {
            if let Some(example) = example {
                lines.push(format!("Passed over the {what} '{}'.", example.text()));
            }
        }
        if let Some(doubt) = &self.doubt {
            lines.push(format!("Check the reading: {doubt}; {}.", doubt.advice()));
        }
        if self.hints > 0 {
            let words_have = counted(self.hints, "word has", "words have");
            lines.push(format!("{words_have} a hint."));
        }
        if self.dictionary {
            lines.push("It is a dictionary, so offensive words are not dealt.".into());
        }
        for skipped in &self.skipped {
            let examples: Vec<_> = skipped.examples().iter().map(Example::to_string).collect();
            let (count, phrase) = (skipped.count(), skipped.reason().phrase());
            lines.push(format!(
                "Skipped {count} ({phrase}): {}.",
                examples.join(", ")
            ));
        }
        lines
    }

    fn columns_for(&self, role: Role) -> impl Iterator<Item = &UsedColumn> {
        self.columns.iter().filter(move |used| used.role == role)
    }

    pub(crate) fn skip(&mut self, reason: Reason, line: u64, text: &str) {
        skipped::count(&mut self.skipped, reason, line, text);
    }
}
