//! What the pages of events read.

mod guests;
mod running;

use std::str::FromStr;

pub use self::{
    guests::{cards, join, people, row},
    running::{console, entries, judging, programme, results, screen, step},
};
use super::invitations::link_of;
use crate::{
    api::{Reply, pages::asking::OnBoard},
    domain::{events::judging::Invitation, fault::Fault, problem::Code, text::is_blank},
    pages::plain::{PersonalLink, Preview},
};

fn personal_link(on: &OnBoard<'_>, Invitation { token, name, step, person, .. }: Invitation) -> PersonalLink {
    PersonalLink { link: link_of(on.caller, &on.visit.board, &token), token, name, step, person }
}

/// If the address names an upload. A line of headings that will not do is said beside its field.
async fn preview<Line, Guess, Read>(
    on: &OnBoard<'_>,
    read: impl Fn(Option<Line>) -> Read,
) -> Reply<Option<Preview<Guess>>>
where
    Line: FromStr<Err = Fault>,
    Read: Future<Output = Reply<Preview<Guess>>>,
{
    if is_blank(&on.address.text("upload")) {
        return Ok(None);
    }
    let as_asked = async { read(on.field("heading_line").optional()?).await };
    Ok(Some(match as_asked.await {
        Err(refusal) if refusal.code == Code::Invalid => Preview { refusal: Some(refusal), ..read(None).await? },
        preview => preview?,
    }))
}
