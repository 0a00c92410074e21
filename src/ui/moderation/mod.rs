//! Reporting, what moderators do, and the log of it.

#[cfg(feature = "ssr")]
pub mod forms;
mod host_buttons;
#[cfg(feature = "ssr")]
mod log_page;
#[cfg(feature = "ssr")]
mod reports_page;

pub use self::host_buttons::HostButtons;
#[cfg(feature = "ssr")]
pub use self::{log_page::LogPage, reports_page::ReportsPage};
