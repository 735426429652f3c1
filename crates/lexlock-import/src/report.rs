//! What was read, and what was skipped and why.

use lexlock_core::text::{counted, excerpt};

use crate::Format;

/// Why an entry of a list was left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Reason {
    /// The list already has the word, perhaps in another case.
    Duplicate,
    /// It is a form like `cat's` in a spelling dictionary.
    Possessive,
    /// It is all digits and signs.
    NoLetters,
    /// It holds a control character or an escape sequence.
    ControlCharacters,
    /// It holds bytes that are not text in the file's encoding.
    InvalidBytes,
    /// It is longer than a word or phrase can be.
    TooLong,
    /// Its row has other cells, but none in the column of words.
    MissingWord,
    /// Hunspell's flags say that it is forbidden, or only a part of other words.
    NotAWord,
    /// It ends in a colon, repeats the header, or is a table's total.
    Heading,
}

impl Reason {
    /// A name in snake case that never changes, for scripts.
    pub fn key(self) -> &'static str {
        self.names().0
    }

    /// A few words for people, which read well before a colon and a count.
    pub fn phrase(self) -> &'static str {
        self.names().1
    }

    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Duplicate => ("duplicate", "already in the list"),
            Self::Possessive => ("possessive", "possessive in a dictionary"),
            Self::NoLetters => ("no_letters", "no letters"),
            Self::ControlCharacters => ("control_characters", "control characters"),
            Self::InvalidBytes => (
                "invalid_bytes",
                "bytes not valid in this encoding (see --encoding)",
            ),
            Self::TooLong => ("too_long", "too long for a word or phrase"),
            Self::MissingWord => ("missing_word", "row without a word"),
            Self::NotAWord => ("not_a_word", "not a word by itself, says the .aff file"),
            Self::Heading => ("heading", "heading or total"),
        }
    }
}

/// A piece of the file, short and safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Example {
    line: u64,
    text: String,
}

impl Example {
    pub(crate) fn new(line: u64, text: &str) -> Self {
        Self {
            line,
            text: excerpt(text.trim()),
        }
    }

    /// Its line, counted from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// Its start, with control characters spelled out.
    pub fn text(&self) -> &str {
        &self.text
    }
}

/// The entries that were left out for one reason.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Skipped {
    reason: Reason,
    count: usize,
    examples: Vec<Example>,
}

impl Skipped {
    /// Why.
    pub fn reason(&self) -> Reason {
        self.reason
    }

    /// How many.
    pub fn count(&self) -> usize {
        self.count
    }

    /// The first few.
    pub fn examples(&self) -> &[Example] {
        &self.examples
    }
}

/// A column of a table that was used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UsedColumn {
    pub(crate) index: usize,
    pub(crate) name: Option<String>,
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
    pub(crate) word_column: Option<UsedColumn>,
    pub(crate) hint_column: Option<UsedColumn>,
    pub(crate) header: Option<Example>,
    pub(crate) title: Option<Example>,
    pub(crate) hints: usize,
    pub(crate) dictionary: bool,
    skipped: Vec<Skipped>,
}

impl Report {
    pub(crate) fn new(format: Format) -> Self {
        Self {
            format,
            ..Self::default()
        }
    }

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

    /// In a table, where the words came from.
    pub fn word_column(&self) -> Option<&UsedColumn> {
        self.word_column.as_ref()
    }

    /// In a table, where the hints came from.
    pub fn hint_column(&self) -> Option<&UsedColumn> {
        self.hint_column.as_ref()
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
    pub fn sentences(&self) -> Vec<String> {
        let guessed = if self.is_encoding_guessed() {
            " (a guess)"
        } else {
            ""
        };
        let skipped = |skipped: &Skipped| {
            let examples = skipped
                .examples()
                .iter()
                .map(|one| format!("'{}' on line {}", one.text(), one.line()));
            let examples = examples.collect::<Vec<_>>().join(", ");
            format!(
                "Skipped {} ({}): {examples}.",
                skipped.count(),
                skipped.reason().phrase()
            )
        };
        let facts = [
            Some(format!(
                "Format: {}. Encoding: {}{guessed}.",
                self.format(),
                self.encoding()
            )),
            self.word_column()
                .map(|column| format!("The words are from {column}.")),
            self.hint_column()
                .map(|column| format!("The hints are from {column}.")),
            self.title()
                .map(|title| format!("Passed over the title '{}'.", title.text())),
            self.header()
                .map(|header| format!("Passed over the header '{}'.", header.text())),
            (self.hints() > 0).then(|| {
                format!(
                    "{} a hint.",
                    counted(self.hints(), "word has", "words have")
                )
            }),
            self.is_dictionary()
                .then(|| "It is a dictionary, so offensive words are not dealt.".into()),
        ];
        facts
            .into_iter()
            .flatten()
            .chain(self.skipped().iter().map(skipped))
            .collect()
    }

    pub(crate) fn skip(&mut self, reason: Reason, line: u64, text: &str) {
        const EXAMPLES: usize = 3;
        let at = self
            .skipped
            .binary_search_by_key(&reason, Skipped::reason)
            .unwrap_or_else(|at| {
                self.skipped.insert(
                    at,
                    Skipped {
                        reason,
                        count: 0,
                        examples: Vec::new(),
                    },
                );
                at
            });
        let skipped = &mut self.skipped[at];
        skipped.count = skipped.count.saturating_add(1);
        if skipped.examples.len() < EXAMPLES {
            skipped.examples.push(Example::new(line, text));
        }
    }
}
