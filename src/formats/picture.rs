//! Pictures, made to fit their places. Nothing else of an upload is kept, such as where it was taken.

use std::io::Cursor;

use image::{
    DynamicImage, ImageDecoder, ImageFormat, ImageReader, ImageResult, Limits, Pixel, RgbImage, Rgba, RgbaImage,
    codecs::jpeg::JpegEncoder,
    imageops::{self, FilterType},
    metadata::Orientation::{Rotate90, Rotate90FlipH, Rotate270, Rotate270FlipH},
};

use crate::domain::fault::Fault;

/// Room for a 60-megapixel photograph.
const MOST_BYTES_UNPACKED: u64 = 192 << 20;
const QUALITY: u8 = 82;
/// Twice its place in a row, for a phone's dense screen.
const THUMBNAIL_SIDE: u32 = 128;
/// So that a ballot of 25 takes under 250 kB.
const MOST_THUMBNAIL_BYTES: usize = 9000;
const WHITE: Rgba<u8> = Rgba([255; 4]);
const NEARLY_BLACK: Rgba<u8> = Rgba([0x21, 0x1d, 0x1a, 255]);

/// For an entry, a prize or a slide: a small upright JPEG.
pub fn resized(upload: &[u8]) -> Result<Vec<u8>, Fault> {
    photograph(upload, 800, 800)
}

/// For a post or a comment, with its width and height. A tall screenshot stays legible.
pub fn attachment(upload: &[u8]) -> Result<(Vec<u8>, (u32, u32)), Fault> {
    let picture = upright_within(upload, 1600, 3200).map_err(|_| Fault::NotPicture)?;
    let picture = opaque(picture);
    Ok((jpeg(&picture, QUALITY), picture.dimensions()))
}

pub fn backdrop(upload: &[u8]) -> Result<Vec<u8>, Fault> {
    photograph(upload, 2560, 1440)
}

fn photograph(upload: &[u8], width: u32, height: u32) -> Result<Vec<u8>, Fault> {
    let picture = upright_within(upload, width, height).map_err(|_| Fault::NotPicture)?;
    Ok(jpeg(&opaque(picture), QUALITY))
}

/// JPEG has no transparency, which would otherwise turn black.
fn opaque(picture: DynamicImage) -> RgbImage {
    if picture.has_alpha() { on_ground(&picture.into_rgba8(), WHITE, 0) } else { picture.into_rgb8() }
}

/// A PNG. A transparent logo is given a ground of its own, on which it shows by day and by night.
pub fn logo(upload: &[u8]) -> Result<Vec<u8>, Fault> {
    let logo = upright_within(upload, 640, 200).map_err(|_| Fault::NotPicture)?.into_rgba8();
    let lightness: Vec<u8> = logo.pixels().filter(|pixel| pixel[3] > 127).map(|pixel| pixel.to_luma()[0]).collect();
    let is_pale = 2 * lightness.iter().filter(|lightness| **lightness > 200).count() > lightness.len();
    let is_opaque = lightness.len() == logo.pixels().len();
    let margin = if is_opaque { 0 } else { logo.height() / 8 };
    let mut png = Cursor::new(Vec::new());
    on_ground(&logo, if is_pale { NEARLY_BLACK } else { WHITE }, margin)
        .write_to(&mut png, ImageFormat::Png)
        .map_err(|_| Fault::NotPicture)?;
    Ok(png.into_inner())
}

/// A square from the middle of a stored picture.
pub fn thumbnail(stored: &[u8]) -> Result<Vec<u8>, Fault> {
    let whole = image::load_from_memory(stored).map_err(|_| Fault::NotPicture)?;
    let square = whole.resize_to_fill(THUMBNAIL_SIDE, THUMBNAIL_SIDE, FilterType::Triangle).into_rgb8();
    let mut attempts = [75, 55, 35].into_iter().map(|quality| jpeg(&square, quality));
    Ok(attempts.find(|jpeg| jpeg.len() <= MOST_THUMBNAIL_BYTES).unwrap_or_else(|| jpeg(&square, 15)))
}

fn upright_within(upload: &[u8], width: u32, height: u32) -> ImageResult<DynamicImage> {
    let mut reader = ImageReader::new(Cursor::new(upload)).with_guessed_format()?;
    let mut limits = Limits::default();
    limits.max_alloc = Some(MOST_BYTES_UNPACKED);
    // A decoder also unpacks things that are not the picture, such as a colour profile.
    reader.limits(limits.clone());
    let mut decoder = reader.into_decoder()?;
    limits.reserve(decoder.total_bytes())?;
    let orientation = decoder.orientation()?;
    let mut picture = DynamicImage::from_decoder(decoder)?;
    // Turning takes a copy, so it is made small first.
    let is_on_its_side = matches!(orientation, Rotate90 | Rotate270 | Rotate90FlipH | Rotate270FlipH);
    let (width, height) = if is_on_its_side { (height, width) } else { (width, height) };
    if picture.width() > width || picture.height() > height {
        picture = picture.thumbnail(width, height);
    }
    picture.apply_orientation(orientation);
    Ok(picture)
}

fn on_ground(picture: &RgbaImage, ground: Rgba<u8>, margin: u32) -> RgbImage {
    let mut flat = RgbaImage::from_pixel(picture.width() + 2 * margin, picture.height() + 2 * margin, ground);
    imageops::overlay(&mut flat, picture, margin.into(), margin.into());
    DynamicImage::from(flat).into_rgb8()
}

fn jpeg(picture: &RgbImage, quality: u8) -> Vec<u8> {
    let mut jpeg = Vec::new();
    JpegEncoder::new_with_quality(&mut jpeg, quality)
        .encode_image(picture)
        .expect("a small picture is written to memory");
    jpeg
}

#[cfg(test)]
mod tests {
    use image::{GenericImageView, ImageEncoder};

    use super::*;

    #[test]
    fn a_photograph_that_was_taken_on_its_side_is_fitted_as_it_stands_upright() {
        // Exif with one entry: turn it by a quarter.
        let exif = b"MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
        let mut upload = Vec::new();
        let mut encoder = JpegEncoder::new(&mut upload);
        encoder.set_exif_metadata(exif.into()).unwrap();
        encoder.encode_image(&RgbImage::new(300, 900)).unwrap();
        assert_eq!(upright_within(&upload, 640, 200).unwrap().dimensions(), (600, 200));
    }
}
