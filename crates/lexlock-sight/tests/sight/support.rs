//! Loading the test pictures, and comparing readings with the right ones.

use std::fs;
use std::path::{Path, PathBuf};

use image::RgbImage;
use lexlock_sight::{NoTerminal, Outline, Picture, Reading, read};
use serde_json::{Value, json};

pub const TERMINAL: &str = "terminal.jpg";

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/pictures")
}

pub fn bytes(name: &str) -> Vec<u8> {
    fs::read(folder().join(name)).unwrap()
}

pub fn pixels(name: &str) -> RgbImage {
    image::load_from_memory(&bytes(name)).unwrap().into_rgb8()
}

pub fn expected(name: &str) -> Value {
    serde_json::from_slice::<Value>(&bytes("expected.json")).unwrap()[name].take()
}

/// Reads with no list of words to help.
pub fn read_pixels(pixels: &RgbImage) -> Result<Reading, NoTerminal> {
    let picture = Picture::from_rgb(pixels.width(), pixels.height(), pixels).unwrap();
    read(&picture, None)
}

pub fn is_right(reading: &Reading, expected: &Value) -> bool {
    let words: Vec<&str> = reading.words.iter().map(|word| &*word.text).collect();
    let clues = reading.clues.iter();
    let clues: Vec<Value> = clues.map(|c| json!([c.word, c.likeness])).collect();
    json!(words) == expected["words"] && json!(clues) == expected["clues"]
}

#[track_caller]
pub fn assert_right(reading: &Reading, name: &str) {
    let expected = expected(name);
    assert!(is_right(reading, &expected), "{name}: {reading:?}");
    assert_eq!(json!(reading.tries), expected["tries"], "{name}");
}

/// The left, top, width and height of the upright box around an outline.
pub fn bounds(outline: &Outline) -> [u32; 4] {
    let least = |axis: usize| {
        outline
            .corners
            .iter()
            .map(|c| c[axis] as u32)
            .min()
            .unwrap()
    };
    let most = |axis: usize| {
        outline
            .corners
            .iter()
            .map(|c| c[axis] as u32)
            .max()
            .unwrap()
    };
    [least(0), least(1), most(0) - least(0), most(1) - least(1)]
}
