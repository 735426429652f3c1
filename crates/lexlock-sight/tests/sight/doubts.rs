//! What cannot be seen is doubted.

use image::imageops;
use image::{Rgb, RgbImage};
use lexlock_sight::{Doubt, Reading};

use crate::support::{TERMINAL, bounds, expected, is_right, pixels, read_pixels};

/// Reads the terminal with so many pixels cut from its left, top, right and bottom.
fn read_cropped([left, top, right, bottom]: [u32; 4]) -> Reading {
    let whole = pixels(TERMINAL);
    let width = whole.width() - left - right;
    let height = whole.height() - top - bottom;
    read_pixels(&imageops::crop_imm(&whole, left, top, width, height).to_image()).unwrap()
}

#[test]
fn without_the_header_the_words_are_read_and_the_tries_doubted() {
    let reading = read_cropped([0, 215, 0, 0]);
    assert!(is_right(&reading, &expected(TERMINAL)));
    assert_eq!(reading.tries, None);
    assert_eq!(reading.doubts, [Doubt::Tries]);
}

#[test]
fn the_left_addresses_are_not_needed() {
    let reading = read_cropped([235, 0, 0, 0]);
    assert!(is_right(&reading, &expected(TERMINAL)));
}

#[test]
fn without_the_log_the_spent_try_is_missed() {
    let reading = read_cropped([0, 0, 395, 0]);
    assert_eq!(reading.clues, []);
    assert!(reading.doubts.contains(&Doubt::MissingClues));
}

#[test]
fn rows_outside_the_picture_are_a_doubt() {
    for margins in [[0, 0, 0, 150], [0, 290, 0, 0], [0, 0, 470, 0]] {
        let reading = read_cropped(margins);
        assert!(reading.doubts.contains(&Doubt::CutOff), "{margins:?}");
    }
}

#[test]
fn no_word_is_made_up_for_rows_outside_the_picture() {
    let all: Vec<String> = serde_json::from_value(expected(TERMINAL)["words"].take()).unwrap();
    for margins in [
        [0, 0, 0, 125],
        [0, 0, 0, 205],
        [0, 320, 0, 0],
        [0, 0, 770, 0],
    ] {
        let reading = read_cropped(margins);
        for word in &reading.words {
            // A word that runs off the picture has only its start.
            let starts_alike = |real: &String| real[..2] == word.text[..2];
            let is_real = all.iter().any(starts_alike);
            assert!(is_real, "{margins:?}: {}", word.text);
        }
        let is_guess = |doubt: &Doubt| matches!(doubt, Doubt::MissedWord { .. });
        assert!(!reading.doubts.iter().any(is_guess), "{reading:?}");
    }
}

#[test]
fn a_word_under_glare_is_never_dropped_in_silence() {
    let clear = pixels(TERMINAL);
    for word in read_pixels(&clear).unwrap().words {
        let mut glared = clear.clone();
        let [left, top, width, height] = bounds(&word.outlines[0]);
        let glare = RgbImage::from_pixel(width, height, Rgb([235; 3]));
        imageops::replace(&mut glared, &glare, left.into(), top.into());
        let reading = read_pixels(&glared).unwrap();
        let is_honest = is_right(&reading, &expected(TERMINAL)) || !reading.doubts.is_empty();
        assert!(is_honest, "{}", word.text);
    }
}

#[test]
fn a_log_in_another_language_is_a_doubt() {
    let reading = read_pixels(&pixels("foreign-log.jpg")).unwrap();
    assert!(is_right(&reading, &expected("foreign-log.jpg")));
    let text = "Treffer: 1".into();
    assert!(reading.doubts.contains(&Doubt::LogLine { text }));
}
