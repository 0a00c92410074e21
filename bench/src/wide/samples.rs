//! Inputs that were not made for the benchmark.

use anyhow::Result;
use image::{codecs::jpeg::JpegEncoder, imageops::FilterType};

/// Markdown with tables and code, in English and Chinese.
pub fn page_of_the_manual(turn: usize) -> &'static str {
    let pages = [
        include_str!("../../../docs/events.md"),
        include_str!("../../../docs/events.zh.md"),
        include_str!("../../../docs/operating.md"),
        include_str!("../../../docs/webhooks.md"),
        include_str!("../../../README.md"),
    ];
    pages[turn % pages.len()]
}

/// A JPEG, as from a phone's camera.
pub fn photo((width, height): (u32, u32)) -> Result<Vec<u8>> {
    let screenshot = image::load_from_memory(include_bytes!("../../../docs/images/projector.png"))?;
    let mut jpeg = Vec::new();
    let resized = screenshot.resize_exact(width, height, FilterType::Triangle).into_rgb8();
    JpegEncoder::new_with_quality(&mut jpeg, 95).encode_image(&resized)?;
    Ok(jpeg)
}
