//! The network's input: one cell and its surroundings, straightened and evened in contrast.

use crate::geometry::{Frame, Point};
use crate::grey::Grey;

// These five are repeated in `training/cells.py`.
const WIDTH: usize = 20;
const HEIGHT: usize = 22;
const SAMPLES_ACROSS: f32 = 12.0;
const SAMPLES_DOWN: f32 = 18.0;
/// Added to the contrast, in grey levels, so that a blank cell is not stretched into noise.
const FLAT: f32 = 3.0;

pub const SIZE: usize = WIDTH * HEIGHT;

/// Cuts a patch from a copy of the picture that is `scale` times smaller.
pub fn cut(grey: &Grey, scale: f32, frame: &Frame) -> [f32; SIZE] {
    let across = frame.across * (1.0 / (SAMPLES_ACROSS * scale));
    let down = frame.down * (1.0 / (SAMPLES_DOWN * scale));
    let centre = frame.centre * (1.0 / scale) - Point::new(0.5, 0.5);
    let first = centre - across * ((WIDTH - 1) as f32 / 2.0) - down * ((HEIGHT - 1) as f32 / 2.0);
    let mut patch = [0.0; SIZE];
    for (y, row) in patch.chunks_mut(WIDTH).enumerate() {
        let mut point = first + down * y as f32;
        for value in row {
            *value = grey.sample(point.x, point.y);
            point = point + across;
        }
    }
    let mean = patch.iter().sum::<f32>() / SIZE as f32;
    let squares: f32 = patch.iter().map(|value| (value - mean).powi(2)).sum();
    let gain = 1.0 / ((squares / SIZE as f32).sqrt() + FLAT);
    patch.map(|value| (value - mean) * gain)
}
