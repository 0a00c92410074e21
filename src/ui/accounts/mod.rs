//! Signing in and up, claiming a new site, and looking after an account.

#[cfg(feature = "ssr")]
mod account_page;
#[cfg(feature = "ssr")]
mod set_up_page;
mod sign_in_page;

pub use self::sign_in_page::{SignInPage, SignUpPage};
#[cfg(feature = "ssr")]
pub use self::{
    account_page::{AccountPage, ResetPage},
    set_up_page::SetUpPage,
};
