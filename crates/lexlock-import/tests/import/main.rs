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
use lexlock_import::{Column, Format, Header, Import, Options, read, sample};
use proptest::test_runner::{Config, RngSeed};

const FRUIT: &str = "apple|ice cream|pear";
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
    named("list.txt")
}

fn csv() -> Options {
    named("list.csv")
}

fn language(tag: &str) -> Options {
    txt().rules(LetterRules::for_language(tag).unwrap())
}

#[track_caller]
fn import(file: impl AsRef<[u8]>, options: &Options) -> Import {
    read(file.as_ref(), options).unwrap()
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

/// The entries of a file, or why it was refused.
fn outcome(file: &[u8], options: &Options) -> String {
    read(file, options).map_or_else(|error| error.to_string(), |list| listed(&list))
}

#[track_caller]
fn gives(file: impl AsRef<[u8]>, options: &Options, expected: &str) {
    let text = String::from_utf8_lossy(file.as_ref());
    assert_eq!(outcome(file.as_ref(), options), expected, "from {text:?}");
}

#[track_caller]
fn all_give<T: AsRef<[u8]>>(expected: &str, options: &Options, files: &[T]) {
    files.iter().for_each(|file| gives(file, options, expected));
}

/// Checks cases that are written `file ⇒ entries`.
#[track_caller]
fn each_gives(options: &Options, cases: &[&str]) {
    for (file, expected) in cases.iter().map(|case| case.split_once(" ⇒ ").unwrap()) {
        gives(file, options, expected);
    }
}

#[track_caller]
fn refused(file: impl AsRef<[u8]>, options: &Options, part_of_message: &str) {
    let message = outcome(file.as_ref(), options);
    assert!(message.contains(part_of_message), "{message}");
}

fn skipped(import: &Import) -> String {
    let all = import.report.skipped().iter();
    let all = all.map(|own| format!("{} {}", own.reason().key(), own.count()));
    Vec::from_iter(all).join(", ")
}

/// Different made-up words of five letters.
fn many_words(count: usize) -> Vec<String> {
    let letter = |n: usize, place| char::from(b'a' + (n / 26_usize.pow(place) % 26) as u8);
    let word = |n| (0..5).map(|place| letter(n, place)).collect();
    (0..count).map(word).collect()
}

fn language_of(file: impl AsRef<[u8]>, options: &Options) -> String {
    import(file, options).lexicon.rules().language().into()
}

fn column(text: &str) -> Column {
    text.parse().unwrap()
}

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}
