//! Options for which words to use, which every command takes.

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use lexlock_play::{List, Vocabulary};

use super::numbers::between;
use crate::files::{ListFile, Reading};

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum VocabularyArg {
    Common,
    All,
}

#[derive(Clone, Debug, Args)]
#[command(next_help_heading = "Words")]
pub struct ListArgs {
    /// Use this word list: text, CSV, a workbook, JSON, Markdown, Anki, Hunspell or KVTML; - is standard input
    #[arg(long, global = true, value_name = "FILE")]
    pub dict: Option<PathBuf>,
    /// The built-in list (en, es, fa, zh and many more) or, with your own words, their letter rules
    #[arg(long, global = true, value_name = "TAG")]
    pub lang: Option<String>,
    /// Only the words of one category, such as animals; `categories` names them
    #[arg(long, global = true, value_name = "NAME")]
    pub category: Option<String>,
    /// How much of the built-in list [default: games deal common words; solvers know all]
    #[arg(long, global = true, value_enum)]
    pub vocabulary: Option<VocabularyArg>,
    /// Count e, é and è as different letters
    #[arg(long, global = true)]
    pub keep_accents: bool,
    /// The list's encoding, such as utf-16le, latin1 or windows-1250
    #[arg(long, global = true, value_name = "LABEL", hide_short_help = true)]
    pub encoding: Option<String>,
    /// The list's layout: auto, lines, inline, table, columns, counts, json, markdown, anki, hunspell or kvtml
    #[arg(long, global = true, value_name = "NAME", hide_short_help = true)]
    pub format: Option<String>,
    /// What parts a word from its hint, such as / or tab
    #[arg(
        long,
        global = true,
        value_name = "TEXT",
        hide_short_help = true,
        allow_hyphen_values = true
    )]
    pub separator: Option<String>,
    /// The column of a table that holds the words, by name or number
    #[arg(long, global = true, value_name = "COLUMN", hide_short_help = true)]
    pub column: Option<String>,
    /// The column of a table that holds the hints, by name or number
    #[arg(long, global = true, value_name = "COLUMN", hide_short_help = true)]
    pub hint_column: Option<String>,
    /// The column of a table that holds the categories, by name or number
    #[arg(long, global = true, value_name = "COLUMN", hide_short_help = true)]
    pub category_column: Option<String>,
    /// The column of a table that holds the pinyin, by name or number
    #[arg(long, global = true, value_name = "COLUMN", hide_short_help = true)]
    pub reading_column: Option<String>,
    /// A column of a table that is not to be used; it may be given again
    #[arg(long, global = true, value_name = "COLUMN", hide_short_help = true)]
    pub ignore_column: Vec<String>,
    /// Whether the list's first row names its columns
    #[arg(long, global = true, value_name = "yes|no", hide_short_help = true)]
    pub header: Option<String>,
}

#[derive(Debug, Args)]
pub struct WordsArgs {
    /// Print the words, one a line
    #[arg(long = "list")]
    pub print_all: bool,
    /// Only words of this many letters
    #[arg(long, value_name = "N", value_parser = between(1, 128))]
    pub length: Option<usize>,
    /// Print this many different words at random, in one pass over a file of any size
    #[arg(long, value_name = "N")]
    pub sample: Option<usize>,
}

impl ListArgs {
    pub fn list(&self) -> List {
        List {
            language: self.lang.clone().unwrap_or_default(),
            keeps_accents: self.keep_accents,
            category: self.category.clone(),
            vocabulary: self.vocabulary.map(|vocabulary| match vocabulary {
                VocabularyArg::Common => Vocabulary::Common,
                VocabularyArg::All => Vocabulary::All,
            }),
            own: self
                .dict
                .clone()
                .map(|path| ListFile::new(path, self.reading()).into()),
        }
    }

    pub fn reading(&self) -> Reading {
        Reading {
            encoding: self.encoding.clone(),
            format: self.format.clone(),
            column: self.column.clone(),
            hint_column: self.hint_column.clone(),
            category_column: self.category_column.clone(),
            reading_column: self.reading_column.clone(),
            ignored_columns: self.ignore_column.clone(),
            separator: self.separator.clone(),
            header: self.header.clone(),
        }
    }
}
