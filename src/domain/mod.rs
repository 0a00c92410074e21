//! The product's rules, value types and replies. Nothing here does I/O, or knows an address or a file format.
//!
//! No two of these modules import each other, even by way of a third. Those marked `ssr` stay out of the
//! browser's download.

// The features.
pub mod accounts;
pub mod articles;
#[cfg(feature = "ssr")]
pub mod attachments;
pub mod boards;
pub mod comments;
pub mod events;
pub mod live;
#[cfg(feature = "ssr")]
pub mod members;
#[cfg(feature = "ssr")]
pub mod moderation;
pub mod packets;
pub mod points;
#[cfg(feature = "ssr")]
pub mod webhooks;

// What several of them are made of.
pub mod amount;
pub(crate) mod choices;
pub mod commands;
pub mod fault;
#[cfg(feature = "ssr")]
pub mod folding;
pub mod ids;
#[cfg(feature = "ssr")]
pub mod markdown;
pub mod names;
pub mod problem;
#[cfg(feature = "ssr")]
pub mod table;
pub mod text;
#[cfg(feature = "ssr")]
pub mod time;
