//! Measures the reader on a folder of pictures that has an `expected.json`.
//!
//! `cargo run --release -p lexlock-sight --example measure -- FOLDER [WORD_LIST...]`
//!
//! It names each picture that is wrong or doubted, and then sums up each subfolder. The time is
//! the processor's, from a file's bytes to the reading.

use std::collections::BTreeMap;
use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use cpu_time::ProcessTime;
use lexlock_sight::{Picture, Reading, WordList, read};
use serde_json::{Value, json};

#[derive(Default)]
struct Tally {
    right: usize,
    right_but_doubted: usize,
    wrong_without_doubt: usize,
    not_found: usize,
    wrong_tries_without_doubt: usize,
    tricks_expected: usize,
    tricks_found: usize,
    milliseconds: Vec<u128>,
}

impl Tally {
    fn add(&mut self, name: &str, reading: &Reading, expected: &Value) {
        let words: Vec<&str> = reading.words.iter().map(|word| &*word.text).collect();
        let clues = reading.clues.iter();
        let clues: Vec<Value> = clues.map(|c| json!([c.word, c.likeness])).collect();
        let is_right = json!(words) == expected["words"] && json!(clues) == expected["clues"];
        let are_tries_right = json!(reading.tries) == expected["tries"];
        let is_doubted = !reading.doubts.is_empty();
        self.right += usize::from(is_right);
        self.right_but_doubted += usize::from(is_right && is_doubted);
        self.wrong_without_doubt += usize::from(!is_right && !is_doubted);
        self.wrong_tries_without_doubt += usize::from(!are_tries_right && !is_doubted);
        let mut tricks: Vec<&str> = reading.tricks.iter().map(|trick| &*trick.text).collect();
        for trick in expected["tricks"].as_array().into_iter().flatten() {
            self.tricks_expected += 1;
            if let Some(place) = tricks.iter().position(|text| trick == text) {
                tricks.swap_remove(place);
                self.tricks_found += 1;
            }
        }
        if !is_right || !are_tries_right {
            println!(
                "{name}: WRONG {words:?} {} {:?}",
                json!(clues),
                reading.tries
            );
        }
        for doubt in &reading.doubts {
            println!("{name}: {doubt}");
        }
    }

    fn print(&mut self, group: &str) {
        self.milliseconds.sort_unstable();
        let count = self.milliseconds.len();
        println!(
            "{group}: {} of {count} right, {} of them doubted; {} not found; with no doubt, {} \
             wrong and {} with wrong tries; {} of {} tricks; median {} ms, slowest {} ms",
            self.right,
            self.right_but_doubted,
            self.not_found,
            self.wrong_without_doubt,
            self.wrong_tries_without_doubt,
            self.tricks_found,
            self.tricks_expected,
            self.milliseconds[count / 2],
            self.milliseconds[count - 1],
        );
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = env::args_os().skip(1).map(PathBuf::from);
    let folder = arguments.next().ok_or("name a folder of pictures")?;
    let lists: Vec<String> = arguments
        .map(fs::read_to_string)
        .collect::<Result<_, _>>()?;
    let lists: Vec<&str> = lists.iter().map(String::as_str).collect();
    let expected: BTreeMap<String, Value> =
        serde_json::from_slice(&fs::read(folder.join("expected.json"))?)?;

    let mut tallies: BTreeMap<&str, Tally> = BTreeMap::new();
    for (name, expected) in &expected {
        let bytes = fs::read(folder.join(name))?;
        let start = ProcessTime::now();
        let known = WordList::new(&lists);
        let reading = read(
            &Picture::decode(&bytes)?,
            Some(&|word| known.contains(word)),
        );
        let group = name.split_once('/').map_or("all", |(group, _)| group);
        let tally = tallies.entry(group).or_default();
        tally.milliseconds.push(start.elapsed().as_millis());
        match reading {
            Ok(reading) => tally.add(name, &reading, expected),
            Err(error) => {
                tally.not_found += 1;
                println!("{name}: {error}");
            }
        }
    }
    for (group, tally) in &mut tallies {
        tally.print(group);
    }
    Ok(())
}
