//! A live event: preparing it, joining it, the host's console, the projector, prize draws and the results.

#[cfg(feature = "ssr")]
mod console;
#[cfg(feature = "ssr")]
mod entries_page;
#[cfg(feature = "ssr")]
mod join_page;
#[cfg(feature = "ssr")]
mod judging_page;
#[cfg(feature = "ssr")]
mod plot;
mod prizes;
#[cfg(feature = "ssr")]
mod programme;
mod projector_page;
#[cfg(feature = "ssr")]
mod results_page;
#[cfg(feature = "ssr")]
mod roster;
mod scenes;
mod status_bar;
#[cfg(feature = "ssr")]
mod upload;

#[cfg(feature = "ssr")]
pub use self::{
    console::ConsolePage,
    entries_page::EntriesPage,
    join_page::JoinPage,
    judging_page::JudgingPage,
    programme::{ProgrammePage, StepPage},
    results_page::ResultsPage,
    roster::{CardsPage, PeoplePage, RowPage},
};
pub use self::{
    prizes::PrizesPage,
    projector_page::ProjectorPage,
    status_bar::{RoundBar, StatusBar, show_voting_status},
};
