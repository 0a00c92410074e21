//! A member's profile and inbox, what they follow, and how they are let in.

mod admitting;
mod following_pages;
mod inbox_page;
mod profile_page;

pub use self::{
    admitting::Admitting,
    following_pages::{FeedPage, FollowingPage},
    inbox_page::InboxPage,
    profile_page::{ProfilePage, role_label},
};
