//! What surrounds every page, and the parts that pages share.

mod access;
mod header;
mod menu;
mod notice;
mod older;
#[cfg(feature = "ssr")]
mod parts;
mod plain;
mod prize;
mod problem;
#[cfg(feature = "ssr")]
mod sections;
mod sharing;
mod standing;

pub use self::{
    access::Access,
    header::Header,
    menu::Footer,
    notice::Notice,
    older::Older,
    plain::{PLAIN_ID, keep_fresh},
    prize::{AFTER_THE_HALL, Prize, is_the_hall_behind},
    problem::{ProblemPage, problem_heading},
    sharing::Sharing,
    standing::keep_standing,
};
#[cfg(feature = "ssr")]
pub use self::{
    parts::{Card, HostHeading, ago},
    sections::sections,
    sharing::qr_code_of,
};
