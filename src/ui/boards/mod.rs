//! The list of boards, who comes in to the site, and a board's settings, look and dashboard.

mod dashboard_page;
mod directory_page;
mod invitations;
mod look_page;
mod new_board;
mod settings_page;
mod site_page;

pub use self::{
    dashboard_page::DashboardPage,
    directory_page::DirectoryPage,
    look_page::LookPage,
    new_board::{crowd_field, preset_field},
    settings_page::{SettingsPage, approval_options, who_options},
    site_page::SitePage,
};
