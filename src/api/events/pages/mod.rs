//! What the pages of events read.

mod guests;
mod running;

pub use self::{
    guests::{cards, join, people, row},
    running::{console, entries, judging, programme, results, screen, step},
};
use super::invitations::link_of;
use crate::{api::pages::asking::OnBoard, domain::events::judging::Invitation, pages::plain::PersonalLink};

fn personal_link(on: &OnBoard<'_>, Invitation { token, name, step, person, .. }: Invitation) -> PersonalLink {
    PersonalLink { link: link_of(on.caller, &on.visit.board, &token), token, name, step, person }
}
