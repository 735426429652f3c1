//! The word lists that the Hangman benchmarks share.

use std::path::Path;
use std::{env, fs};

use lexlock_core::{LetterRules, Lexicon};

/// Some of the built-in English tables, as one list.
pub fn built_in(names: &[&str]) -> Lexicon {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../data/lists");
    let read = |name: &&str| {
        fs::read_to_string(folder.join(name)).expect("the built-in lists are in data/lists")
    };
    let tables: Vec<String> = names.iter().map(read).collect();
    let tables: Vec<&str> = tables.iter().map(String::as_str).collect();
    Lexicon::from_tables(&tables, LetterRules::default())
        .expect("the built-in lists are well formed")
}

/// The ENABLE list, if `LEXLOCK_CORPUS` names its folder.
pub fn enable() -> Option<Lexicon> {
    let Some(folder) = env::var_os("LEXLOCK_CORPUS") else {
        eprintln!("LEXLOCK_CORPUS is not set, so ENABLE is left out");
        return None;
    };
    let text = fs::read_to_string(Path::new(&folder).join("enable1.txt"))
        .expect("the corpus has enable1.txt");
    Some(Lexicon::from_words(text.lines(), LetterRules::default()))
}
