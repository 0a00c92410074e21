//! The links that make somebody a co-host or a judge.

use serde::{Deserialize, Serialize};

use crate::{
    api::{
        Accepted,
        access::Visit,
        caller::Caller,
        fields::{Field, apply, call},
    },
    domain::{
        accounts::Person,
        boards::{Board, Role, Slug, settings::Joining},
        events::judging::Invitation,
        ids::StepId,
        names::Name,
        problem::{Code, Problem, Refusal},
        text::RequestId,
    },
    pages::address::{invitation, with_query},
};

#[derive(Clone, Debug, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Invited {
    pub invitation: String,
    pub link: String,
}

pub(super) fn link_of(caller: &Caller, board: &Board, token: &str) -> String {
    caller.link_to(&with_query(&invitation(board), &[(AcceptInvitation::INVITATION.name, Some(token))]))
}

/// Makes a link for one person, called `name`: a host's for a judge of the contest `step`, or without one, the
/// owner's for a co-host.
#[apply(call!)]
#[server(endpoint = "invite_to_event")]
pub async fn invite_to_event(
    board: Field<Slug>,
    name: Field<Name>,
    step: Field<Option<StepId>>,
    request: Field<Option<RequestId>>,
) -> Result<Invited, Refusal> {
    let caller = Caller::current();
    let host = caller.as_host(&board, &request, &Field::default()).await?;
    let invitation = caller.site.store.invite_to_event(&host, &name.required()?, step.optional()?).await?;
    Ok(Invited { link: link_of(&caller, &caller.visiting(&board).await?.board, &invitation), invitation })
}

/// Ends such a link, and the place of whoever has accepted it.
#[apply(call!)]
#[server(endpoint = "withdraw_invitation")]
pub async fn withdraw_invitation(board: Field<Slug>, invitation: Field<String>) -> Result<Accepted, Refusal> {
    let caller = Caller::current();
    let host = caller.as_host(&board, &Field::default(), &Field::default()).await?;
    caller.site.store.withdraw_invitation(&host, invitation.text()).await?;
    Ok(Accepted {})
}

pub(super) async fn find(caller: &Caller, board: &Board, token: &str) -> Result<Invitation, Problem> {
    let all = caller.site.store.invitations(board.id).await?;
    Ok(all.into_iter().find(|invitation| invitation.token == token.trim()).ok_or(Code::InvitationEnded)?)
}

/// Takes the place that a link invites to: as the caller, or as a new guest, who gets the session cookie. It signs
/// such a guest in again on any phone, and nobody else. A private board also takes its `code`.
#[apply(call!)]
#[server(endpoint = "accept_invitation")]
pub async fn accept_invitation(
    board: Field<Slug>,
    invitation: Field<String>,
    code: Field<Option<String>>,
) -> Result<Person, Refusal> {
    let caller = Caller::current();
    let store = &caller.site.store;
    let visit = caller.invited(&board, code.text()).await?;
    let board = visit.board.id;
    caller.site.sign_in_limits.join(caller.address).await?;
    let invitation = find(&caller, &visit.board, invitation.text()).await?;
    let taker = taker(&visit, &invitation)?;
    let candidate = match (invitation.person, taker) {
        (_, Some(taker)) => taker.clone(),
        (Some(id), None) => Person { id, name: invitation.name.clone(), guest_of: Some(board) },
        (None, None) => store.create_guest(board, &invitation.name).await?,
    };
    let accepted = store.accept_invitation(board, &invitation.token, &candidate, taker.is_none()).await?;
    let id = accepted.person.unwrap_or(candidate.id);
    if Some(id) == visit.viewer() {
        return Ok(candidate);
    } else if !accepted.signs_in {
        return Err(Problem::from(Code::InvitationEnded).into());
    }
    let guest = Person { id, name: store.members(board, &[id]).await?.remove(0).name, guest_of: Some(board) };
    caller.remember(&guest, &store.start_session(id).await?).await?;
    Ok(guest)
}

/// The caller, if the place is to be theirs as they are.
fn taker<'a>(visit: &'a Visit, invitation: &Invitation) -> Result<Option<&'a Person>, Problem> {
    let person = visit.person.as_deref();
    let role = visit.board.role;
    let is_account = person.is_some_and(|person| person.guest_of.is_none());
    match invitation.person {
        Some(holder) if Some(holder) == visit.viewer() => Ok(person),
        _ if role == Role::Banned => Err(Code::Banned.into()),
        // They are only trying the link that they have made.
        _ if role.hosts() => Err(Code::HostCannotJoin.into()),
        Some(_) if !invitation.signs_in && person.is_none() => Err(Code::SignInRequired.into()),
        Some(_) if !invitation.signs_in || (is_account && role.is_member()) => Err(Code::InvitationEnded.into()),
        Some(_) => Ok(None),
        // The details of a row are too easy to come by to guard the console.
        None if invitation.step.is_none() && !is_account && visit.board.settings.joining == Joining::Roster => Ok(None),
        None => Ok(person.filter(|_| is_account || role.is_member())),
    }
}
