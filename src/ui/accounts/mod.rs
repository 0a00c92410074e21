//! Signing in and up, and claiming a new site.

mod set_up;
mod sign_in;

pub use set_up::SetUpPage;
pub use sign_in::{SignInPage, SignUpPage};
