//! The files in `tests/lists`, each against its reading in `expected.json`.

use std::fs;
use std::path::Path;

use serde_json::{Map, Value, json};

use super::*;

#[test]
fn every_file_gives_its_expected_reading() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/lists");
    let expected = fs::read(folder.join("expected.json")).unwrap();
    let cases: Map<String, Value> = serde_json::from_slice(&expected).unwrap();
    assert_eq!(cases.len() + 1, fs::read_dir(&folder).unwrap().count());
    for (name, case) in cases {
        if name.ends_with(".xlsx") && !cfg!(feature = "workbooks") {
            continue;
        }
        let list = import(fs::read(folder.join(&name)).unwrap(), &named(&name));
        let mut words: Vec<_> = list.entries().map(|entry| entry.word).collect();
        let mut wanted: Vec<String> = serde_json::from_value(case["words"].clone()).unwrap();
        words.sort();
        wanted.sort();
        assert_eq!(words, wanted, "{name}");
        for entry in list.entries() {
            assert_eq!(json!(entry.hint), case["hints"][entry.word], "{name}");
            assert_eq!(json!(entry.reading), case["readings"][entry.word], "{name}");
        }
        for (category, words) in case["categories"].as_object().into_iter().flatten() {
            let is_in = |entry: &Entry| entry.categories.contains(&category.as_str());
            let own: Vec<_> = list.entries().filter(is_in).map(|e| e.word).collect();
            assert_eq!(&json!(own), words, "{name}");
        }
    }
}
