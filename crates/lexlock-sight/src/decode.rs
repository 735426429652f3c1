//! The bytes of a file, turned into a picture.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, GrayImage, ImageDecoder, ImageFormat, ImageReader};

use crate::picture::{Picture, PictureError, count_pixels};

/// The largest file that [`Picture::decode`] takes.
pub const MAX_FILE_BYTES: usize = 100_000_000;

/// Whether a file begins as a picture does. Its first 32 bytes are enough.
///
/// This is true of HEIC, GIF, TIFF and AVIF too, so that [`Picture::decode`] can say what is
/// wrong with them, and they are not taken for text.
pub fn looks_like_picture(bytes: &[u8]) -> bool {
    let is_other = matches!(
        image::guess_format(bytes),
        Ok(ImageFormat::Gif | ImageFormat::Tiff | ImageFormat::Avif)
    );
    is_other || is_heic(bytes) || readable_format(bytes).is_some()
}

impl Picture {
    /// Decodes a JPEG, PNG, WebP or BMP file, and turns it as its EXIF data say.
    ///
    /// The limits of bytes and pixels are checked before any pixel is decoded.
    pub fn decode(bytes: &[u8]) -> Result<Self, PictureError> {
        if bytes.len() > MAX_FILE_BYTES {
            return Err(PictureError::TooManyBytes);
        }
        if is_heic(bytes) {
            return Err(PictureError::Heic);
        }
        let format = readable_format(bytes).ok_or(PictureError::UnknownFormat)?;
        let mut decoder = ImageReader::with_format(Cursor::new(bytes), format)
            .into_decoder()
            .map_err(refusal)?;
        let (width, height) = decoder.dimensions();
        count_pixels(width, height)?;
        if format == ImageFormat::Jpeg && !is_whole_jpeg(bytes) {
            return Err(PictureError::Damaged);
        }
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

fn readable_format(bytes: &[u8]) -> Option<ImageFormat> {
    let format = image::guess_format(bytes).ok()?;
    let is_readable = match format {
        ImageFormat::Jpeg | ImageFormat::Png | ImageFormat::WebP => true,
        // A list of words can begin with "BM", but has no zeros where a bitmap reserves them.
        ImageFormat::Bmp => bytes.get(6..10) == Some(&[0; 4]),
        _ => false,
    };
    is_readable.then_some(format)
}

fn is_heic(bytes: &[u8]) -> bool {
    const BRANDS: [&[u8]; 6] = [b"heic", b"heix", b"heim", b"heis", b"hevc", b"mif1"];
    bytes.get(4..8) == Some(b"ftyp") && BRANDS.iter().any(|&brand| bytes[8..].starts_with(brand))
}

/// The decoder fills a JPEG that is cut short with grey, which would hide words without a sign.
fn is_whole_jpeg(bytes: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xDA;
    const END_OF_IMAGE: [u8; 2] = [0xFF, 0xD9];
    // Segments are stepped over, since a thumbnail inside one has an end of its own.
    let mut at = 2;
    loop {
        match bytes.get(at..at + 4) {
            Some([0xFF, START_OF_SCAN, ..]) => {
                return bytes[at..]
                    .windows(2)
                    .rev()
                    .any(|pair| pair == END_OF_IMAGE);
            }
            Some(&[0xFF, marker, high, low]) if marker != 0xFF => {
                at += 2 + usize::from(u16::from_be_bytes([high, low]));
            }
            Some(_) => at += 1,
            None => return false,
        }
    }
}
