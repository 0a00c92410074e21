//! A live event: preparing it, joining it, the host's console, the projector, prize draws and the results.

#[cfg(feature = "ssr")]
mod console_page;
#[cfg(feature = "ssr")]
mod cues;
#[cfg(feature = "ssr")]
mod entries_page;
#[cfg(feature = "ssr")]
mod join_page;
#[cfg(feature = "ssr")]
mod people_page;
#[cfg(feature = "ssr")]
mod plot;
mod prizes;
mod projector_page;
#[cfg(feature = "ssr")]
mod rain_form;
#[cfg(feature = "ssr")]
mod results_page;
mod scenes;
mod status_bar;
#[cfg(feature = "ssr")]
mod upload;

#[cfg(feature = "ssr")]
pub use self::{
    console_page::ConsolePage, entries_page::EntriesPage, join_page::JoinPage, people_page::PeoplePage,
    results_page::ResultsPage,
};
pub use self::{
    prizes::PrizesPage,
    projector_page::ProjectorPage,
    status_bar::{StatusBar, show_voting_status},
};
