//! Signing in and up, claiming a new site, and looking after an account.

mod account_page;
mod set_up_page;
mod sign_in_page;

pub use self::{
    account_page::{AccountPage, ResetPage},
    set_up_page::SetUpPage,
    sign_in_page::{SignInPage, SignUpPage},
};
