//! An article's comments.

mod comment;
mod live_comment;
#[cfg(feature = "ssr")]
mod options_page;
mod section;
mod thread;
mod writing;

#[cfg(feature = "ssr")]
pub use self::options_page::CommentOptions;
pub use self::{comment::options_label, section::CommentSection};
