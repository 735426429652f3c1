//! What a user can say about a list, where the file does not say it itself.

use lexlock_core::LetterRules;

use crate::choices::{Column, Format, Header, Role};

/// The choices for reading one list. By default everything is worked out from its bytes.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Options {
    pub(crate) rules: LetterRules,
    pub(crate) rules_chosen: bool,
    pub(crate) stem: String,
    pub(crate) extension: String,
    pub(crate) affixes: Option<Vec<u8>>,
    pub(crate) encoding: Option<String>,
    pub(crate) format: Format,
    pub(crate) separator: Option<String>,
    pub(crate) columns: Vec<(Role, Column)>,
    pub(crate) header: Header,
    pub(crate) keeps_report: bool,
    pub(crate) system_dictionary: bool,
}

impl Options {
    /// Nothing chosen.
    pub fn new() -> Self {
        Self::default()
    }

    /// The letter rules that the user chose. A language in them wins over one that the file names.
    pub fn rules(mut self, rules: LetterRules) -> Self {
        self.rules = rules;
        self.rules_chosen = !rules.language().is_empty();
        self
    }

    /// The letter rules to use unless the file names its language. Their way with accents is kept.
    pub fn fallback_rules(mut self, rules: LetterRules) -> Self {
        self.rules = rules;
        self.rules_chosen = false;
        self
    }

    /// The file's name or path, which hints at the format and at a dictionary's language.
    pub fn file_name(mut self, name: &str) -> Self {
        let name = name.rsplit(['/', '\\']).next().unwrap_or(name);
        let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
        self.stem = stem.into();
        self.extension = extension.to_ascii_lowercase();
        self
    }

    /// The bytes of the `.aff` file beside a Hunspell `.dic`, which name its encoding and language.
    pub fn affixes(mut self, bytes: impl Into<Vec<u8>>) -> Self {
        self.affixes = Some(bytes.into());
        self
    }

    /// The encoding, by a label such as `utf-8`, `latin1` or `windows-1250`.
    pub fn encoding(mut self, label: &str) -> Self {
        self.encoding = Some(label.into());
        self
    }

    /// The layout.
    pub fn format(self, format: Format) -> Self {
        Self { format, ..self }
    }

    /// What parts a word from its hint. `tab` and `\t` stand for a tab.
    pub fn separator(mut self, text: &str) -> Self {
        self.separator = match text {
            "" => None,
            "tab" | "\\t" => Some("\t".into()),
            _ => Some(text.into()),
        };
        self
    }

    /// The column that holds the words.
    pub fn column(self, column: Column) -> Self {
        self.role(Role::Word, column)
    }

    /// The column that holds the hints.
    pub fn hint_column(self, column: Column) -> Self {
        self.role(Role::Hint, column)
    }

    /// Gives a column a role. In a file of several tables, it holds for all as wide as the first.
    pub fn role(mut self, role: Role, column: Column) -> Self {
        self.columns.push((role, column));
        self
    }

    /// Whether the first row is a header.
    pub fn header(self, header: Header) -> Self {
        Self { header, ..self }
    }

    /// Where every entry is skipped, gives an empty list with its report in place of an error.
    pub fn keep_report(mut self) -> Self {
        self.keeps_report = true;
        self
    }

    /// Whether the file is known to be a spelling dictionary, whose possessives are skipped.
    pub fn system_dictionary(mut self, system_dictionary: bool) -> Self {
        self.system_dictionary = system_dictionary;
        self
    }

    pub(crate) fn word_column(&self) -> Option<&Column> {
        Some(&self.columns.iter().find(|own| own.0 == Role::Word)?.1)
    }

    pub(crate) fn is_spreadsheet(&self) -> bool {
        matches!(self.format, Format::Table | Format::Columns)
            || matches!(self.extension.as_str(), "csv" | "tsv" | "tab")
    }

    /// Takes the rules of a language that the file shows, unless one has been chosen.
    pub(crate) fn take_language(&mut self, tag: &str) {
        if let (Ok(rules), false) = (LetterRules::for_language(tag), self.rules_chosen) {
            self.rules = rules.with_accents_kept(self.rules.keeps_accents());
            self.rules_chosen = true;
        }
    }
}
