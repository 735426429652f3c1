//! Files and pixels that are decoded, and those that are refused.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::{ImageEncoder, ImageFormat, RgbImage};
use lexlock_sight::{MAX_FILE_BYTES, Picture, PictureError, looks_like_picture};

use crate::support::{TERMINAL, bytes};

const HEIC: &[u8] = b"\0\0\0\x18ftypheic\0\0\0\0mif1heic";

fn encoded(format: ImageFormat) -> Vec<u8> {
    let pixels = RgbImage::from_fn(60, 40, |x, y| [x as u8, y as u8, (x * y) as u8].into());
    let mut file = Cursor::new(Vec::new());
    pixels.write_to(&mut file, format).unwrap();
    file.into_inner()
}

fn refusal(file: &[u8]) -> PictureError {
    Picture::decode(file).unwrap_err()
}

#[test]
fn four_formats_are_decoded_whole_and_refused_when_cut_short() {
    use ImageFormat::{Bmp, Jpeg, Png, WebP};
    for format in [Jpeg, Png, WebP, Bmp] {
        let file = encoded(format);
        assert!(looks_like_picture(&file[..32]), "{format:?}");
        assert_eq!(Picture::decode(&file).unwrap().width(), 60);
        for kept in [32, file.len() / 2, file.len() * 9 / 10] {
            assert_eq!(refusal(&file[..kept]), PictureError::Damaged, "{format:?}");
        }
    }
}

#[test]
fn a_jpeg_may_have_more_after_its_end_as_motion_photos_do() {
    let file = [bytes(TERMINAL), vec![7; 1000]].concat();
    assert!(Picture::decode(&file).is_ok());
}

#[test]
fn exif_orientation_is_applied() {
    // A TIFF header and one entry, which says to turn a quarter clockwise.
    let exif = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let mut file = Vec::new();
    let mut encoder = JpegEncoder::new(&mut file);
    encoder.set_exif_metadata(exif.to_vec()).unwrap();
    encoder.encode_image(&RgbImage::new(60, 40)).unwrap();
    let picture = Picture::decode(&file).unwrap();
    assert_eq!([picture.width(), picture.height()], [40, 60]);
}

#[test]
fn limits_are_checked_before_decoding() {
    let mut file = encoded(ImageFormat::Bmp);
    let side = 20_000_u32.to_le_bytes();
    file[18..26].copy_from_slice(&[side, side].concat());
    assert_eq!(refusal(&file), PictureError::TooManyPixels);
    let huge = vec![0; MAX_FILE_BYTES + 1];
    assert_eq!(refusal(&huge), PictureError::TooManyBytes);
}

#[test]
fn heic_is_named() {
    assert!(looks_like_picture(HEIC));
    assert_eq!(refusal(HEIC), PictureError::Heic);
}

#[test]
fn text_is_no_picture() {
    for text in [
        "",
        "MEND\nMIND\n",
        "BMWS\nBMXS\nCARS\n",
        "0xF5C0 ;}{|<<$->MAN",
    ] {
        assert!(!looks_like_picture(text.as_bytes()), "{text}");
        assert_eq!(refusal(text.as_bytes()), PictureError::UnknownFormat);
    }
}

#[test]
fn pixels_must_fit_their_size() {
    let refusal = |width, height, pixels: &[u8]| Picture::from_rgba(width, height, pixels).err();
    assert_eq!(refusal(2, 2, &[0; 15]), Some(PictureError::WrongSize));
    assert_eq!(refusal(0, 0, &[]), Some(PictureError::WrongSize));
    let most = u32::MAX;
    assert_eq!(refusal(most, most, &[]), Some(PictureError::TooManyPixels));
}
