//! What surrounds every page, and the parts that pages share.

mod access;
mod footer;
mod header;
mod notice;
mod older;
#[cfg(feature = "ssr")]
mod parts;
mod plain;
mod problem;
mod sharing;
mod standing;

#[cfg(feature = "ssr")]
pub use self::parts::{Card, HostHeading, ago};
pub use self::{
    access::Access,
    footer::Footer,
    header::{Header, Prize},
    notice::Notice,
    older::Older,
    plain::{PLAIN_ID, keep_fresh},
    problem::{ProblemPage, problem_heading},
    sharing::{Sharing, qr_code_of},
    standing::keep_standing,
};
