//! Signing in and up, claiming a new site, and looking after an account.

mod account_page;
mod outside_page;
mod provider_form;
mod set_up_page;
mod sign_in_page;
mod welcome_page;

pub use self::{
    account_page::{AccountPage, ResetPage},
    outside_page::OutsidePage,
    provider_form::ProviderCard,
    set_up_page::SetUpPage,
    sign_in_page::{SignInPage, SignUpPage, provider_button},
    welcome_page::WelcomePage,
};
