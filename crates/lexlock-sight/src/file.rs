//! What can be told of a picture's file without decoding it.

use imagesize::ImageType;

use crate::picture::{PictureError, count_pixels};

/// The largest file that [`check_file`] passes: 100 MiB.
pub const MAX_FILE_BYTES: usize = 100 << 20;

/// Whether a file begins as a picture does. Its first 32 bytes are enough.
///
/// This is true of HEIC, GIF, TIFF and AVIF too, so that [`check_file`] can say what is wrong
/// with them, and they are not taken for text.
pub fn looks_like_picture(bytes: &[u8]) -> bool {
    kind(bytes).is_some()
}

/// Refuses a file that is too large, cut short, or not JPEG, PNG, WebP or BMP. It decodes nothing.
pub fn check_file(bytes: &[u8]) -> Result<(), PictureError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(PictureError::TooManyBytes);
    }
    let is_whole = match kind(bytes) {
        Some(ImageType::Jpeg) => is_whole_jpeg(bytes),
        Some(ImageType::Png) => bytes.windows(4).rev().any(|name| name == b"IEND"),
        Some(ImageType::Webp | ImageType::Bmp) => true,
        _ if is_heic(bytes) => return Err(PictureError::Heic),
        _ => return Err(PictureError::UnknownFormat),
    };
    let size = imagesize::blob_size(bytes).map_err(|_| PictureError::Damaged)?;
    // A bitmap whose rows run from the top has a negative height.
    let side = |pixels: usize| (pixels as i32).unsigned_abs();
    count_pixels(side(size.width), side(size.height))?;
    is_whole.then_some(()).ok_or(PictureError::Damaged)
}

/// A list of words can begin with "BM" or "GIF8", but has no zero in its first bytes.
fn kind(bytes: &[u8]) -> Option<ImageType> {
    let is_binary = bytes.iter().take(32).any(|&byte| byte == 0 || byte == 0xFF);
    imagesize::image_type(bytes).ok().filter(|_| is_binary)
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
