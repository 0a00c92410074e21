//! The product's rules, value types and replies. Nothing here does I/O.
//!
//! Parsers that need large Unicode tables stay out of the browser's download.

pub mod account;
#[cfg(feature = "ssr")]
pub mod archive;
pub mod article;
pub mod board;
pub(crate) mod choices;
pub mod comment;
#[cfg(feature = "ssr")]
pub mod community;
pub mod draw;
#[cfg(feature = "ssr")]
pub mod entries;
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
#[cfg(feature = "ssr")]
pub mod office;
#[cfg(feature = "ssr")]
pub mod oversight;
pub mod packet;
pub mod page;
#[cfg(feature = "ssr")]
pub mod picture;
pub mod points;
pub mod prize;
pub mod problem;
pub mod ranking;
#[cfg(feature = "ssr")]
pub mod results;
#[cfg(feature = "ssr")]
pub mod roster;
pub mod route;
#[cfg(feature = "ssr")]
pub mod search;
pub mod settings;
#[cfg(feature = "ssr")]
pub mod spreadsheet;
pub mod stage;
#[cfg(feature = "ssr")]
pub mod table;
#[cfg(feature = "ssr")]
pub mod tags;
pub mod text;
pub mod wallet;
#[cfg(feature = "ssr")]
mod wording;
