//! Guessing where text lies on a grid, and at what size and angle.
//!
//! Rows of text make one peak in the spectrum of a window, and columns of equal width make another.
//! The two give the grid's steps under any tilt, and their phases give a cell's centre.

use std::f32::consts::TAU;

use microfft::Complex32;
use microfft::complex::cfft_64;

use crate::geometry::{Frame, Point};
use crate::grey::Grey;

const SIDE: usize = 64;
/// How many rows of text a window may span. Each size of text fits in one or two of the copies.
const ROWS: std::ops::Range<f32> = 4.2..8.2;
/// How many times higher than wide a cell may be.
const ASPECT: std::ops::Range<f32> = 1.15..2.8;
/// The cosine of the sharpest angle between rows and columns.
const SKEW: f32 = 0.42;
const HIGHEST_FREQUENCY: i32 = 23;
/// A window with less spread than this, in grey levels, is blank.
const LEAST_CONTRAST: f32 = 2.0;
/// Windows are spaced out to keep to this number, which bounds the time for a huge picture.
const MOST_WINDOWS: usize = 1200;

type Window = [[f32; SIDE]; SIDE];

/// A cell's frame, which may be upside down, and the strength of the peaks that suggest it.
pub struct Guess {
    pub frame: Frame,
    pub strength: f32,
}

struct Peak {
    /// In cycles a window.
    frequency: Point,
    power: f32,
    /// How far the window's centre is past a crest, in cycles.
    phase: f32,
}

/// Guesses for a copy of the picture that is `scale` times smaller, strongest first.
pub fn guesses(grey: &Grey, scale: f32) -> Vec<Guess> {
    if grey.width.min(grey.height) < SIDE {
        return Vec::new();
    }
    let stride = (grey.pixels.len() / MOST_WINDOWS).isqrt().max(SIDE / 2);
    let taper = std::array::from_fn(|at| 0.5 - 0.5 * (TAU * at as f32 / SIDE as f32).cos());
    let mut guesses = Vec::new();
    for top in (0..=grey.height - SIDE).step_by(stride) {
        for left in (0..=grey.width - SIDE).step_by(stride) {
            let Some(window) = window(grey, left, top, &taper) else {
                continue;
            };
            let peaks = peaks(&window);
            let Some((rows, columns)) = best_pair(&peaks) else {
                continue;
            };
            let middle = Point::new((left + SIDE / 2) as f32, (top + SIDE / 2) as f32);
            let centre = (middle + Point::new(0.5, 0.5)) * scale;
            guesses.push(Guess {
                frame: frame(rows, columns, centre, SIDE as f32 * scale),
                strength: strength(rows, columns),
            });
        }
    }
    guesses.sort_by(|a, b| b.strength.total_cmp(&a.strength));
    guesses
}

/// Cuts a window of unit energy, which fades to nothing at its edges.
fn window(grey: &Grey, left: usize, top: usize, taper: &[f32; SIDE]) -> Option<Window> {
    let rows = || (top..top + SIDE).map(|y| &grey.row(y)[left..left + SIDE]);
    let total: u32 = rows().flatten().map(|&pixel| u32::from(pixel)).sum();
    let mean = total as f32 / (SIDE * SIDE) as f32;
    let mut window = [[0.0; SIDE]; SIDE];
    let mut energy = 0.0;
    for (y, row) in rows().enumerate() {
        for (x, &pixel) in row.iter().enumerate() {
            window[y][x] = (f32::from(pixel) - mean) * taper[x] * taper[y];
        }
        energy += window[y].iter().map(|value| value * value).sum::<f32>();
    }
    // The taper leaves three eighths of the spread.
    let contrast = energy.sqrt() / (0.375 * SIDE as f32);
    if contrast < LEAST_CONTRAST {
        return None;
    }
    let gain = 1.0 / energy.sqrt();
    Some(window.map(|row| row.map(|value| value * gain)))
}

/// The peaks in one half of the spectrum, of which the other half is a mirror image.
fn peaks(window: &Window) -> Vec<Peak> {
    let mut rows = window.map(|row| row.map(|value| Complex32::new(value, 0.0)));
    for row in &mut rows {
        let _ = cfft_64(row);
    }
    let wrap = |frequency: i32| frequency.rem_euclid(SIDE as i32) as usize;
    let mut columns = Vec::new();
    for x in -1..=HIGHEST_FREQUENCY + 1 {
        let mut column = std::array::from_fn(|y| rows[y][wrap(x)]);
        columns.push(*cfft_64(&mut column));
    }
    let value = |x: i32, y: i32| columns[(x + 1) as usize][wrap(y)];
    let power = |x: i32, y: i32| value(x, y).norm_sqr();
    let mut peaks = Vec::new();
    for x in 0..=HIGHEST_FREQUENCY {
        for y in -HIGHEST_FREQUENCY..=HIGHEST_FREQUENCY {
            let here = power(x, y);
            let across = [power(x - 1, y), here, power(x + 1, y)];
            let down = [power(x, y - 1), here, power(x, y + 1)];
            if here < 0.2 || across.iter().chain(&down).any(|&near| near > here) {
                continue;
            }
            // The transform counts phase from the corner, half a cycle a step from the centre.
            let turns = value(x, y).im.atan2(value(x, y).re) / TAU + (x + y) as f32 / 2.0;
            peaks.push(Peak {
                frequency: Point::new(x as f32 + summit(across), y as f32 + summit(down)),
                power: here,
                phase: turns - turns.round(),
            });
        }
    }
    peaks
}

/// How far the true peak is from the middle of three powers.
fn summit(powers: [f32; 3]) -> f32 {
    let [before, middle, after] = powers.map(|power| (power + 1e-9).ln());
    0.5 * (after - before) / (2.0 * middle - before - after).max(1e-3)
}

fn best_pair(peaks: &[Peak]) -> Option<(&Peak, &Peak)> {
    let could_be_rows = |peak: &&Peak| ROWS.contains(&peak.frequency.length());
    peaks
        .iter()
        .filter(could_be_rows)
        .flat_map(|rows| peaks.iter().map(move |columns| (rows, columns)))
        .filter(|(rows, columns)| {
            let down = rows.frequency.length();
            let across = columns.frequency.length();
            ASPECT.contains(&(across / down))
                && rows.frequency.dot(columns.frequency).abs() < SKEW * across * down
        })
        .max_by(|a, b| strength(a.0, a.1).total_cmp(&strength(b.0, b.1)))
}

/// Stripes and edges make one strong peak, so the weaker of the two counts for more.
fn strength(rows: &Peak, columns: &Peak) -> f32 {
    // Pictures have less power at high frequencies, whatever they show.
    let [rows, columns] = [rows, columns].map(|peak| peak.power * peak.frequency.length());
    rows.min(columns) * (rows * columns).sqrt().sqrt()
}

fn frame(rows: &Peak, columns: &Peak, centre: Point, side: f32) -> Frame {
    let area = columns.frequency.cross(rows.frequency);
    let across = Point::new(rows.frequency.y, -rows.frequency.x) * (side / area);
    let down = Point::new(-columns.frequency.y, columns.frequency.x) * (side / area);
    Frame {
        centre: centre - across * columns.phase - down * rows.phase,
        // Text is never mirrored.
        across: across * area.signum(),
        down,
    }
}
