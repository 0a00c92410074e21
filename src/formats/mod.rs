//! Files that people bring and take away: bytes in, domain values out, and the other way.

pub mod archive;
pub mod picture;
pub mod qr;
pub mod spreadsheet;
pub mod tables;
