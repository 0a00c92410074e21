//! The list of boards, and a board's settings and dashboard.

mod dashboard_page;
mod directory_page;
mod settings_page;

pub use self::{
    dashboard_page::DashboardPage,
    directory_page::DirectoryPage,
    settings_page::{SettingsPage, approval_options, who_options},
};
