//! A flower with a petal for each life.

use std::f64::consts::TAU;

const MOST_PETALS: usize = 12;
const PETAL: &str = "()";
const STALK: [&str; 9] = [
    "                ",
    "                ",
    "       @@       ",
    "                ",
    "                ",
    "    __ ||       ",
    "    \\_\\|| __    ",
    "       ||/_/    ",
    "_______||_______",
];
/// Where fallen petals lie on the ground, in the order that they fall.
const FALLEN: [usize; MOST_PETALS] = [11, 4, 13, 2, 9, 6, 15, 0, 10, 5, 12, 3];

pub fn rows(left: usize, lives: usize) -> Vec<String> {
    let petals = lives.min(MOST_PETALS);
    let kept = (left * petals).div_ceil(lives);
    let mut rows = STALK.map(String::from);
    for (number, ground) in (0..petals).rev().zip(FALLEN) {
        if number < kept {
            let (across, up) = (TAU * number as f64 / petals as f64).sin_cos();
            let x = (7.0 + 4.6 * across).round() as usize;
            let y = (2.0 - 2.1 * up).round() as usize;
            rows[y].replace_range(x..x + PETAL.len(), PETAL);
        } else {
            rows[STALK.len() - 1].replace_range(ground..=ground, "o");
        }
    }
    rows.into()
}
