//! QR codes.

use qrcode::{QrCode, render::svg};

/// An `<svg>` element. `None` if `text` is too long for one.
pub fn svg(text: &str) -> Option<String> {
    let document = QrCode::new(text).ok()?.render::<svg::Color>().module_dimensions(8, 8).build();
    Some(document[document.find("<svg")?..].to_owned())
}
