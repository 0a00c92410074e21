//! How moderators find members, and let people in.

use leptos::server_fn::codec::GetUrl;
use serde::{Deserialize, Serialize};

use crate::{
    api::{
        Accepted,
        caller::Caller,
        fields::{Field, apply, call},
    },
    domain::{
        boards::{Role, Slug},
        commands::Precautions,
        fault::Fault,
        members::Member,
        names::Name,
        problem::{Code, Refusal, unless},
        text::{Line, RequestId},
    },
};

const LATEST: i64 = 30;

#[derive(Clone, Debug, Serialize, Deserialize, schemars::JsonSchema)]
pub struct FoundMembers {
    pub members: Vec<Member>,
}

/// For a moderator: up to 40 who have ever joined, in whose names a word starts with `q`; or the latest to join.
#[apply(call!)]
#[server(endpoint = "find_members", input = GetUrl)]
pub async fn find_members(board: Field<Slug>, q: Field<Option<Line<200>>>) -> Result<FoundMembers, Refusal> {
    let caller = Caller::current();
    let store = &caller.site.store;
    let id = caller.moderating(&board).await?.board;
    let Some(typed) = q.optional()? else {
        return Ok(FoundMembers { members: store.latest_members(id, LATEST).await?.into_iter().rev().collect() });
    };
    // A name as it would sign in may be spelled otherwise.
    let named = unless(Code::NoSuchMember, store.find_member(id, &typed).await)?;
    let mut members = store.members(id, named.as_slice()).await?;
    let alike = caller.visiting(&board).await?.handle.member_names.starting_with(&typed, &[]).await?;
    members.extend(alike.into_iter().filter(|member| Some(member.id) != named));
    Ok(FoundMembers { members })
}

/// A moderator makes the account of this `name` a member, even while joining is closed.
#[apply(call!)]
#[server(endpoint = "add_member")]
pub async fn add_member(board: Field<Slug>, name: Field<Name>) -> Result<Member, Refusal> {
    let caller = Caller::current();
    let store = &caller.site.store;
    let by = caller.moderating(&board).await?;
    let account = store.find_account(&name.required()?).await?.person;
    store.add_member(&by, &account).await?;
    let member = store.members(by.board, &[account.id]).await?.remove(0);
    if member.role == Role::Banned { Err(name.problem(Fault::IsBanned).into()) } else { Ok(member) }
}

/// A moderator gives a private board a new `code`. Its members stay, and its old link lets nobody in.
#[apply(call!)]
#[server(endpoint = "replace_join_code")]
pub async fn replace_join_code(board: Field<Slug>, request: Field<Option<RequestId>>) -> Result<Accepted, Refusal> {
    let caller = Caller::current();
    let by = caller.moderating(&board).await?.with(Precautions { request: request.optional()?, seen: None });
    caller.site.store.replace_join_code(&by).await?;
    Ok(Accepted {})
}
