//! The list reader, as the web page calls it. Its encoding tables are large, so it is a module of
//! its own that loads only when a player brings a list.

use lexlock_core::LetterRules;
use lexlock_import::{Import, Options};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// What the player said about a list. An empty text leaves the choice to the reader.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ReadOptions {
    file_name: String,
    language: String,
    keeps_accents: bool,
    encoding: String,
    format: String,
    column: String,
    hint_column: String,
    header: String,
}

/// A list that was read.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ReadList {
    /// A word a line, and after a tab its hint.
    entries: String,
    count: usize,
    language: String,
    keeps_accents: bool,
    is_dictionary: bool,
    /// Sentences on how it was read, and what was skipped.
    report: Vec<String>,
    first_words: Vec<String>,
}

/// The largest file that [`read`] takes, so that a larger one need not be loaded to be refused.
#[wasm_bindgen(js_name = maxFileBytes)]
pub fn max_file_bytes() -> usize {
    lexlock_import::limits::MAX_FILE_BYTES
}

/// Reads a list, with the `.aff` file of a Hunspell dictionary if there is one.
#[wasm_bindgen]
pub fn read(
    bytes: &[u8],
    affixes: Option<Vec<u8>>,
    chosen: Ts<ReadOptions>,
) -> Result<Ts<ReadList>, JsError> {
    let mut options = options(&chosen.to_rust()?)?;
    if let Some(affixes) = affixes {
        options = options.affixes(affixes);
    }
    let Import {
        lexicon, report, ..
    } = lexlock_import::read(bytes, &options)?;
    let mut entries = String::new();
    for entry in lexicon.entries() {
        entries += entry.text();
        entries.extend(entry.hint().into_iter().flat_map(|hint| ["\t", hint]));
        entries += "\n";
    }
    let list = ReadList {
        entries,
        count: lexicon.len(),
        language: lexicon.rules().language().into(),
        keeps_accents: lexicon.rules().keeps_accents(),
        is_dictionary: report.is_dictionary(),
        report: report.sentences(),
        first_words: lexicon
            .entries()
            .take(8)
            .map(|entry| entry.text().into())
            .collect(),
    };
    Ok(list.into_ts()?)
}

fn options(chosen: &ReadOptions) -> Result<Options, JsError> {
    fn given(text: &str) -> Option<&str> {
        Some(text.trim()).filter(|text| !text.is_empty())
    }
    let rules = given(&chosen.language)
        .map(LetterRules::for_language)
        .transpose()?
        .unwrap_or_default();
    let mut options = Options::new()
        .file_name(&chosen.file_name)
        .rules(rules.with_accents_kept(chosen.keeps_accents));
    if let Some(label) = given(&chosen.encoding) {
        options = options.encoding(label);
    }
    if let Some(format) = given(&chosen.format) {
        options = options.format(format.parse()?);
    }
    if let Some(column) = given(&chosen.column) {
        options = options.column(column.parse()?);
    }
    if let Some(column) = given(&chosen.hint_column) {
        options = options.hint_column(column.parse()?);
    }
    if let Some(header) = given(&chosen.header) {
        options = options.header(header.parse()?);
    }
    Ok(options)
}
