//! The picture reader, as the web page calls it. Its weights are large, so it is a module of its
//! own that loads only when a player brings a picture. A call that fails throws a [`Problem`].

use lexlock_play::Problem;
use lexlock_play::solver::read_picture;
use lexlock_sight::{MAX_FILE_BYTES, Picture, PictureError, Reading};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

fn thrown(problem: impl Into<Problem>) -> JsValue {
    let problem = problem.into().into_js();
    problem.map_or(JsValue::UNDEFINED, JsValue::from)
}

/// Refuses a file by its size, so that it need not be loaded.
#[wasm_bindgen(js_name = checkSize)]
pub fn check_size(bytes: f64) -> Result<(), JsValue> {
    if bytes > MAX_FILE_BYTES as f64 {
        return Err(thrown(PictureError::TooManyBytes));
    }
    Ok(())
}

/// Refuses a file that the browser should not decode.
#[wasm_bindgen(js_name = checkFile)]
pub fn check_file(bytes: &[u8]) -> Result<(), JsValue> {
    lexlock_sight::check_file(bytes).map_err(thrown)
}

/// What to throw for a file that the browser could not decode.
#[wasm_bindgen]
pub fn damaged() -> JsValue {
    thrown(PictureError::Damaged)
}

/// Reads the RGBA bytes of an `ImageData`. `words` has a known word on each line.
#[wasm_bindgen]
pub fn read(pixels: &[u8], width: u32, height: u32, words: &str) -> Result<Ts<Reading>, JsValue> {
    let picture = Picture::from_rgba(width, height, pixels).map_err(thrown)?;
    let reading = read_picture(&picture, &[words]).map_err(thrown)?;
    Ok(reading.into_ts().map_err(JsError::from)?)
}
