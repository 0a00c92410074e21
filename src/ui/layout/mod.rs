//! What surrounds every page.

mod current;
mod footer;
mod header;
mod notice;
mod older;
mod problem;
mod sharing;
mod title;

pub use current::keep_current;
pub use footer::Footer;
pub use header::Header;
pub use notice::Notice;
pub use older::Older;
pub use problem::ProblemPage;
pub use sharing::{Sharing, qr_code_of};
pub use title::title;
