//! The product's rules, value types and replies. Nothing here does I/O.
//!
//! Parsers that need large Unicode tables stay out of the browser's download.

pub mod article;
pub mod board;
pub(crate) mod choices;
pub mod draw;
pub mod frame;
pub mod ids;
#[cfg(feature = "ssr")]
pub mod link;
#[cfg(feature = "ssr")]
pub mod markdown;
#[cfg(feature = "ssr")]
pub mod moment;
#[cfg(feature = "ssr")]
pub mod name;
pub mod packet;
pub mod page;
pub mod points;
pub mod problem;
pub mod ranking;
pub mod route;
pub mod text;
pub mod wallet;
#[cfg(feature = "ssr")]
mod wording;
