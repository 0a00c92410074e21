//! A live event: the host's console, the projector and the prize draws.

mod console_page;
mod cues;
mod giveaways;
mod moderation;
mod prize_scene;
mod prizes_page;
mod projector_page;
mod scenes;
mod status_bar;

pub use console_page::ConsolePage;
pub use moderation::Moderation;
pub use prizes_page::PrizesPage;
pub use projector_page::ProjectorPage;
pub use status_bar::StatusBar;
