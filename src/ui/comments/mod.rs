//! An article's comments.

mod comment;
mod section;
mod thread;

pub use comment::options_label;
pub use section::CommentSection;
