//! The network that reads one patch. `training/train.py` writes its weights, and gives their format.

use std::sync::LazyLock;

use crate::glyph::OUTPUTS;
use crate::patch;

/// Every layer's inputs come in whole eights.
const SIZES: [usize; 5] = [patch::SIZE, 320, 192, 128, OUTPUTS];
/// Inputs are rounded to this many steps, which keeps every sum well within 32 bits.
const INPUT_STEPS: f32 = 4095.0;

static LAYERS: LazyLock<Vec<Layer>> = LazyLock::new(|| {
    let mut bytes: &[u8] = include_bytes!("weights.bin");
    SIZES
        .windows(2)
        .map(|sizes| Layer::take(&mut bytes, sizes[0], sizes[1]))
        .collect()
});

pub fn run(patch: &[f32]) -> Vec<f32> {
    let mut values = LAYERS[0].apply(patch);
    for layer in &LAYERS[1..] {
        for value in &mut values {
            *value = value.max(0.0);
        }
        values = layer.apply(&values);
    }
    values
}

struct Layer {
    scales: Vec<f32>,
    biases: Vec<f32>,
    /// Widened from bytes, since every processor multiplies 16-bit numbers eight at a time.
    weights: Vec<i16>,
}

impl Layer {
    fn take(bytes: &mut &[u8], inputs: usize, units: usize) -> Self {
        let mut take = |count: usize| bytes.split_off(..count).expect("the weights fit SIZES");
        let floats = |bytes: &[u8]| {
            let (floats, _) = bytes.as_chunks();
            floats.iter().copied().map(f32::from_le_bytes).collect()
        };
        let widen = |byte: &u8| i16::from(byte.cast_signed());
        Self {
            scales: floats(take(4 * units)),
            biases: floats(take(4 * units)),
            weights: take(inputs * units).iter().map(widen).collect(),
        }
    }

    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    fn apply(&self, inputs: &[f32]) -> Vec<f32> {
        let largest = inputs
            .iter()
            .fold(1e-6, |most, input| input.abs().max(most));
        let gain = INPUT_STEPS / largest;
        let steps: Vec<i16> = inputs.iter().map(|input| (input * gain) as i16).collect();
        let step_size = 1.0 / gain;
        let mut outputs = self.biases.clone();
        for (unit, weights) in self.weights.chunks_exact(steps.len()).enumerate() {
            let sum = dot(weights.as_chunks().0, steps.as_chunks().0);
            outputs[unit] += sum as f32 * self.scales[unit] * step_size;
        }
        outputs
    }
}

/// Most of a reading's time is spent here, and the compiler alone uses half of each instruction.
#[cfg(not(target_arch = "wasm32"))]
fn dot(weights: &[[i16; 8]], steps: &[[i16; 8]]) -> i32 {
    use wide::{i16x8, i32x4};
    let mut sums = i32x4::ZERO;
    for (&weights, &steps) in weights.iter().zip(steps) {
        sums += i16x8::from(weights).dot(i16x8::from(steps));
    }
    sums.reduce_add()
}

/// The same for a browser, where `wide` would need a flag on the whole build.
#[cfg(target_arch = "wasm32")]
#[target_feature(enable = "simd128")]
fn dot(weights: &[[i16; 8]], steps: &[[i16; 8]]) -> i32 {
    use std::arch::wasm32::{i16x8, i32x4_add, i32x4_dot_i16x8, i32x4_extract_lane, i32x4_splat};
    let load = |v: &[i16; 8]| i16x8(v[0], v[1], v[2], v[3], v[4], v[5], v[6], v[7]);
    let mut sums = i32x4_splat(0);
    for (weights, steps) in weights.iter().zip(steps) {
        sums = i32x4_add(sums, i32x4_dot_i16x8(load(weights), load(steps)));
    }
    i32x4_extract_lane::<0>(sums)
        + i32x4_extract_lane::<1>(sums)
        + i32x4_extract_lane::<2>(sums)
        + i32x4_extract_lane::<3>(sums)
}
