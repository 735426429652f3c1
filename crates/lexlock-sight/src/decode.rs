//! The bytes of a file, turned into a picture.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, GrayImage, ImageDecoder, ImageReader};

use crate::file::check_file;
use crate::picture::{Picture, PictureError, count_pixels};

impl Picture {
    /// Decodes a JPEG, PNG, WebP or BMP file, and turns it as its EXIF data say.
    ///
    /// The limits of bytes and pixels are checked before any pixel is decoded.
    pub fn decode(bytes: &[u8]) -> Result<Self, PictureError> {
        check_file(bytes)?;
        let format = image::guess_format(bytes).map_err(refusal)?;
        let mut decoder = ImageReader::with_format(Cursor::new(bytes), format)
            .into_decoder()
            .map_err(refusal)?;
        let (width, height) = decoder.dimensions();
        // A file can give one size in its header and another further on.
        count_pixels(width, height)?;
        let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
        let picture = match DynamicImage::from_decoder(decoder).map_err(refusal)? {
            DynamicImage::ImageLuma8(pixels) => Self::from_grey(width, height, &pixels),
            DynamicImage::ImageRgba8(pixels) => Self::from_rgba(width, height, &pixels),
            other => Self::from_rgb(width, height, &other.into_rgb8()),
        }?;
        turn(picture, orientation)
    }
}

/// Turning comes after the colour is dropped, when there is a third as much to move.
fn turn(picture: Picture, orientation: Orientation) -> Result<Picture, PictureError> {
    if orientation == Orientation::NoTransforms {
        return Ok(picture);
    }
    let pixels = picture.grey().pixels.clone();
    let grey = GrayImage::from_raw(picture.width(), picture.height(), pixels);
    let mut image = DynamicImage::from(grey.ok_or(PictureError::WrongSize)?);
    image.apply_orientation(orientation);
    Picture::from_grey(image.width(), image.height(), image.as_bytes())
}

fn refusal(error: image::ImageError) -> PictureError {
    match error {
        image::ImageError::Limits(_) => PictureError::TooManyPixels,
        _ => PictureError::Damaged,
    }
}
