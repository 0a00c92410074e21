//! What surrounds every page.

mod footer;
mod header;
mod notice;
mod older;
mod problem;
mod sharing;
mod title;

pub use footer::Footer;
pub use header::Header;
pub use notice::Notice;
pub use older::Older;
pub use problem::ProblemPage;
pub use sharing::Sharing;
pub use title::title;
