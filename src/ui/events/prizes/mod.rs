//! Prize draws: the host's form, the projector's scene, and the page on which anybody can check them.

#[cfg(feature = "ssr")]
mod form;
mod page;
mod scene;

#[cfg(feature = "ssr")]
pub use self::form::PrizeForm;
pub use self::{page::PrizesPage, scene::PrizeScene};
