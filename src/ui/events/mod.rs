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
mod moves;
mod now_card;
#[cfg(feature = "ssr")]
mod plot;
mod prizes_page;
#[cfg(feature = "ssr")]
mod programme;
#[cfg(feature = "ssr")]
mod projector;
#[cfg(feature = "ssr")]
mod results_page;
#[cfg(feature = "ssr")]
mod roster;
mod status_bar;

#[cfg(feature = "ssr")]
pub use self::{
    console::ConsolePage,
    entries_page::EntriesPage,
    join_page::JoinPage,
    judging_page::JudgingPage,
    programme::{ProgrammePage, StepPage},
    projector::ProjectorPage,
    results_page::ResultsPage,
    roster::{CardsPage, PeoplePage, RowPage},
};
pub use self::{
    prizes_page::PrizesPage,
    status_bar::{RoundBar, StatusBar},
};
