//! Pictures, made to fit their places. Nothing else of an upload is kept, such as where it was taken.

use std::io::Cursor;

use image::{
    DynamicImage, ImageDecoder, ImageFormat, ImageReader, ImageResult, Limits, Pixel, RgbImage, Rgba, RgbaImage,
    codecs::jpeg::JpegEncoder,
    imageops::{self, FilterType},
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
    Ok((jpeg(&on_ground(&picture, WHITE, 0), QUALITY), picture.dimensions()))
}

pub fn backdrop(upload: &[u8]) -> Result<Vec<u8>, Fault> {
    photograph(upload, 2560, 1440)
}

fn photograph(upload: &[u8], width: u32, height: u32) -> Result<Vec<u8>, Fault> {
    let picture = upright_within(upload, width, height).map_err(|_| Fault::NotPicture)?;
    // JPEG has no transparency, which would otherwise turn black.
    Ok(jpeg(&on_ground(&picture, WHITE, 0), QUALITY))
}

/// A PNG. A transparent logo is given a ground of its own, on which it shows by day and by night.
pub fn logo(upload: &[u8]) -> Result<Vec<u8>, Fault> {
    let logo = upright_within(upload, 640, 200).map_err(|_| Fault::NotPicture)?;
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

fn upright_within(upload: &[u8], width: u32, height: u32) -> ImageResult<RgbaImage> {
    let mut reader = ImageReader::new(Cursor::new(upload)).with_guessed_format()?;
    let mut limits = Limits::default();
    limits.max_alloc = Some(MOST_BYTES_UNPACKED);
    // A decoder also unpacks things that are not the picture, such as a colour profile.
    reader.limits(limits.clone());
    let mut decoder = reader.into_decoder()?;
    limits.reserve(decoder.total_bytes())?;
    let orientation = decoder.orientation()?;
    let shrunk = |picture: DynamicImage, width: u32, height: u32| {
        if picture.width() > width || picture.height() > height { picture.thumbnail(width, height) } else { picture }
    };
    // Turning takes a copy, so it is made small first.
    let mut picture = shrunk(DynamicImage::from_decoder(decoder)?, width.max(height), width.max(height));
    picture.apply_orientation(orientation);
    Ok(shrunk(picture, width, height).into_rgba8())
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
