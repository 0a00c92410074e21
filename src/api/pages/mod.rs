//! Reads all that a page shows, in one go, for the server to render or the browser to move to.

pub mod asking;
pub mod doorway;
pub mod load;
mod outside;
mod views;
