//! Backups. They hold each key's elements, so they know nothing of features and fit any Redis.

mod archive;
mod copier;
mod pieces;
mod reader;
mod restore;
mod take;

pub use archive::{Archive, Contents};
