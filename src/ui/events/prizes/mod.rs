//! Prize draws: the projector's scene, and the page on which anybody can check them.

mod page;
mod scene;

#[cfg(feature = "ssr")]
pub use self::page::rule_in_words;
pub use self::{page::PrizesPage, scene::PrizeScene};
