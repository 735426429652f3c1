//! Lists as people save them, through the public interface.

mod dictionaries;
mod encodings;
mod kinds;
mod plain;
mod properties;
mod readings;
mod refusals;
mod sampling;
mod tables;
mod typed;
#[cfg(feature = "workbooks")]
mod workbooks;

use lexlock_core::{Entry, LetterRules};
use lexlock_import::{Format, Import, Options, read};
use proptest::test_runner::{Config, RngSeed};

const GROUPS: &str = "cat@Pets|dog@Pets|pie@Food|jam@Food";

fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

fn named(name: &str) -> Options {
    Options::new().file_name(name)
}

fn txt() -> Options {
    Options::new().file_name("list.txt")
}

fn csv() -> Options {
    Options::new().file_name("list.csv")
}

fn language(tag: &str) -> Options {
    txt().rules(LetterRules::for_language(tag).unwrap())
}

#[track_caller]
fn import(file: impl AsRef<[u8]>, options: &Options) -> Import {
    match read(file.as_ref(), options) {
        Ok(import) => import,
        Err(error) => panic!("{:?}: {error}", String::from_utf8_lossy(file.as_ref())),
    }
}

/// The entries as `word|word=hint/reading@category`.
fn listed(import: &Import) -> String {
    let entry = |entry: Entry| {
        let mut text = entry.text().to_owned();
        text.extend(entry.hint().map(|hint| format!("={hint}")));
        text.extend(entry.reading().map(|reading| format!("/{reading}")));
        text.extend(entry.categories().map(|name| format!("@{name}")));
        text
    };
    Vec::from_iter(import.lexicon.entries().map(entry)).join("|")
}

/// Checks that each file gives the entries, and shows all that do not.
#[track_caller]
fn all_give<T: AsRef<[u8]>>(expected: &str, options: &Options, files: &[T]) {
    let outcome = |file: &T| {
        read(file.as_ref(), options).map_or_else(|error| error.to_string(), |i| listed(&i))
    };
    let outcomes = files
        .iter()
        .map(|file| (String::from_utf8_lossy(file.as_ref()), outcome(file)));
    let wrong: Vec<_> = outcomes
        .filter(|(_, outcome)| outcome != expected)
        .collect();
    assert!(wrong.is_empty(), "expected {expected}, but got {wrong:#?}");
}

#[track_caller]
fn gives(file: impl AsRef<[u8]>, options: &Options, expected: &str) {
    all_give(expected, options, &[file]);
}

#[track_caller]
fn refused(file: impl AsRef<[u8]>, options: &Options, part_of_message: &str) {
    let message = match read(file.as_ref(), options) {
        Ok(import) => panic!("it was read as {}", listed(&import)),
        Err(error) => error.to_string(),
    };
    assert!(message.contains(part_of_message), "{message}");
}

fn skipped(import: &Import) -> Vec<(&'static str, usize)> {
    import
        .report
        .skipped()
        .iter()
        .map(|skipped| (skipped.reason().key(), skipped.count()))
        .collect()
}

/// Different made-up words of five letters.
fn many_words(count: usize) -> impl Iterator<Item = String> {
    (0..count).map(|n| {
        (0..5)
            .map(|place| char::from(b'a' + (n / 26_usize.pow(place) % 26) as u8))
            .collect()
    })
}

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}
