//! A member's profile, history, role and inbox.

use std::str::FromStr;

use leptos::server_fn::codec::GetUrl;
use serde::{Deserialize, Serialize};

use crate::api::{
    Accepted,
    caller::Caller,
    fields::{
        Field, apply, call, precautions,
        shapes::{After, HasShape, Shape},
    },
};
use crate::{
    domain::{
        accounts::Person,
        articles::ranking::{Articles, Cursor},
        boards::{Role, Slug},
        choices::choices,
        commands::AsOf,
        comments::Comments,
        fault::Fault,
        ids::{CommentId, PersonId},
        members::{Inbox, Profile},
        points::EntryNumber,
        problem::{Code, Problem, Refusal},
        text::{Line, Reason, RequestId},
    },
    store::{CommentsBy, Selection},
};

/// A person's karma and counts.
#[apply(call!)]
#[server(endpoint = "profile", input = GetUrl)]
pub async fn read_profile(board: Field<Slug>, person: Field<PersonId>) -> Result<Profile, Refusal> {
    let caller = Caller::current();
    Ok(caller.site.profile(&caller.visiting(&board).await?.handle, person.required()?).await?)
}

/// A person's articles, newest first.
#[apply(call!)]
#[server(endpoint = "articles_by", input = GetUrl)]
pub async fn list_articles_by(
    board: Field<Slug>,
    person: Field<PersonId>,
    after: Field<After<Cursor>>,
) -> Result<Articles, Refusal> {
    let (board, viewer) = Caller::current().reading(&board).await?;
    let person = person.required()?;
    let selection = if viewer == Some(person) { Selection::AllBy(person) } else { Selection::By(person) };
    Ok(board.reads.list.read(viewer, (selection, after.cursor()?)).await?)
}

/// A person's comments, newest first.
#[apply(call!)]
#[server(endpoint = "comments_by", input = GetUrl)]
pub async fn list_comments_by(
    board: Field<Slug>,
    person: Field<PersonId>,
    after: Field<After<CommentId>>,
) -> Result<Comments, Refusal> {
    let (board, viewer) = Caller::current().reading(&board).await?;
    let person = person.required()?;
    let page = CommentsBy { person, is_own: viewer == Some(person), after: after.cursor()?, is_rendered: true };
    Ok(board.reads.comments_by.read(viewer, page).await?)
}

/// Ids with commas between.
pub struct Near(Vec<PersonId>);

impl HasShape for Near {
    const SHAPE: Shape = Shape::Text;
}

impl FromStr for Near {
    type Err = Fault;

    fn from_str(typed: &str) -> Result<Self, Fault> {
        const MOST: usize = 50;
        let ids = typed.split(',').take(MOST + 1).map(str::parse).collect::<Result<Vec<_>, _>>()?;
        if ids.len() > MOST { Err(Fault::TooMany { most: MOST }) } else { Ok(Self(ids)) }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Members {
    pub members: Vec<Person>,
}

/// For a writer who has typed `@`: up to eight other members, in whose names a word starts with `q`. Any of the ids in
/// `near`, with commas between, come first.
#[apply(call!)]
#[server(endpoint = "members_named", input = GetUrl)]
pub async fn list_members_named(
    board: Field<Slug>,
    q: Field<Option<Line<200>>>,
    near: Field<Option<Near>>,
) -> Result<Members, Refusal> {
    let visit = Caller::current().visiting(&board).await?;
    let writer = visit.signed_in()?;
    match visit.board.role {
        Role::Banned => return Err(Problem::from(Code::Banned).into()),
        Role::Stranger if !visit.board.is_open_to_accounts() => return Err(Problem::from(Code::NotMember).into()),
        _ => {}
    }
    // A space at its end counts: "Ann " is the start of Ann Lee, and not of Anna.
    let typed = q.optional()?.map_or("", |_| q.text().trim_start());
    let near = near.optional()?.map_or_default(|Near(ids)| ids);
    let found = visit.handle.member_names.to_mention(typed, &near).await?;
    let others = found.into_iter().filter(|member| member.id != writer.id);
    Ok(Members { members: others.map(|it| Person { id: it.id, name: it.name, guest_of: None }).collect() })
}

choices! {
    /// The roles that somebody can be given.
    pub enum NewRole {
        Banned = "banned",
        Member = "member",
        Judge = "judge",
        Moderator = "moderator",
    }
}

/// A moderator bans a member or lets them back in. The owner can also make a judge or a moderator.
#[apply(call!)]
#[server(endpoint = "set_role")]
pub async fn set_role(
    board: Field<Slug>,
    person: Field<PersonId>,
    role: Field<NewRole>,
    reason: Field<Option<Reason>>,
    request: Field<Option<RequestId>>,
    seen: Field<Option<AsOf>>,
) -> Result<Accepted, Refusal> {
    let caller = Caller::current();
    let by = caller.moderating(&board).await?.because(reason.optional()?).with(precautions(&request, &seen)?);
    let role = match role.required()? {
        NewRole::Banned => Role::Banned,
        NewRole::Member => Role::Member,
        NewRole::Judge => Role::Judge,
        NewRole::Moderator => Role::Moderator,
    };
    caller.site.store.set_role(&by, person.required()?, role).await?;
    Ok(Accepted {})
}

/// What the caller has been told: replies, mentions, tips, refunds, what they follow, and moderators' acts.
#[apply(call!)]
#[server(endpoint = "inbox", input = GetUrl)]
pub async fn read_inbox(board: Field<Slug>, after: Field<After<EntryNumber>>) -> Result<Inbox, Refusal> {
    let caller = Caller::current();
    let visit = caller.visiting(&board).await?;
    Ok(caller.site.store.inbox(visit.board.id, visit.signed_in()?.id, after.cursor()?).await?)
}

/// Marks the inbox read up to the note with this `number`.
#[apply(call!)]
#[server(endpoint = "mark_read")]
pub async fn mark_read(board: Field<Slug>, number: Field<EntryNumber>) -> Result<Accepted, Refusal> {
    let caller = Caller::current();
    let visit = caller.visiting(&board).await?;
    caller.site.store.mark_read(visit.board.id, visit.signed_in()?.id, number.required()?).await?;
    Ok(Accepted {})
}
