//! Who may sign up, and the links that let somebody in.

use leptos::server_fn::codec::GetUrl;
use serde::{Deserialize, Serialize};

use crate::{
    api::{
        Accepted,
        access::main_board,
        caller::Caller,
        fields::{Field, apply, call, shapes::ClockTime},
    },
    domain::{
        accounts::{
            SignUpPolicy,
            entrance::{SiteInvitation, Uses},
        },
        boards::{Board, MAIN, Slug},
        fault::Fault,
        problem::{Code, Problem, Refusal},
        text::{Line, RequestId},
        time::TimeZone,
    },
    pages::{
        address::{Place, Route, with_query},
        onwards::Onwards,
    },
    store::{NewInvitation, TokenHash},
};

const LONGEST_SECONDS: i64 = 366 * 86_400;

/// The site's owner says who may sign up.
#[apply(call!)]
#[server(endpoint = "set_sign_up")]
pub async fn set_sign_up(policy: Field<SignUpPolicy>) -> Result<Accepted, Refusal> {
    let caller = Caller::current();
    caller.site.store.set_sign_up_policy(caller.account().await?.id, policy.required()?).await?;
    Ok(Accepted {})
}

#[derive(Clone, Serialize, Deserialize, schemars::JsonSchema)]
pub struct OneTimeLink {
    pub link: String,
}

impl OneTimeLink {
    pub(super) fn hand_over(caller: &Caller, route: &Route, query: &[(&str, Option<&str>)]) -> Self {
        let link = caller.link_to(&with_query(&route.to_string(), query));
        caller.lead_form(Onwards::Secret(link.clone()));
        Self { link }
    }
}

/// A moderator of `main` makes a link that signs people up and makes them members: of `main`, or of a board `to` that
/// they moderate too. It is for one person and a week, or for as many as `uses` and `until` a time.
#[apply(call!)]
#[server(endpoint = "invite")]
pub async fn invite(
    uses: Field<Option<Uses>>,
    until: Field<Option<ClockTime>>,
    to: Field<Option<Slug>>,
    note: Field<Option<Line<100>>>,
    request: Field<Option<RequestId>>,
) -> Result<OneTimeLink, Refusal> {
    let caller = Caller::current();
    caller.moderating_the_site().await?;
    let ends_at = end_of(&until, &caller.visiting(&main_board()).await?.board)?;
    let slug = if to.is_given() { Field::from_text(to.text().to_owned()) } else { main_board() };
    let by = caller.moderating(&slug).await?;
    if caller.visiting(&slug).await?.board.settings.is_closed {
        return Err(Problem::from(Code::JoiningClosed).into());
    }
    let invitation = NewInvitation {
        by: by.person,
        board: slug.text().trim().into(),
        board_id: by.board,
        uses: uses.optional()?.unwrap_or(Uses::of(1)),
        ends_at,
        note: note.optional()?,
    };
    let token = caller.site.store.invite(&invitation, caller.secret(request.optional()?).await?).await?;
    let next = (invitation.board != MAIN).then(|| Place::Home.on(&invitation.board));
    let query = [("next", next.as_deref()), ("invitation", Some(token.reveal()))];
    Ok(OneTimeLink::hand_over(&caller, &Route::SignUp, &query))
}

fn end_of(until: &Field<Option<ClockTime>>, main: &Board) -> Result<Option<i64>, Problem> {
    if !until.is_given() {
        return Ok(None);
    }
    let zone: TimeZone = main.settings.time_zone.parse().unwrap_or_default();
    let end = zone.moment(until.text()).map_err(|fault| until.problem(fault))?;
    let is_within_reach = (1..=LONGEST_SECONDS).contains(&(end - main.now_ms / 1000));
    if is_within_reach { Ok(Some(end)) } else { Err(until.problem(Fault::NotWithinAYear)) }
}

#[derive(Clone, Debug, Serialize, Deserialize, schemars::JsonSchema)]
pub struct SiteInvitations {
    pub invitations: Vec<SiteInvitation>,
}

/// For a moderator of `main`, the invitations that can still be used.
#[apply(call!)]
#[server(endpoint = "site_invitations", input = GetUrl)]
pub async fn list_site_invitations() -> Result<SiteInvitations, Refusal> {
    let caller = Caller::current();
    caller.moderating_the_site().await?;
    let all = caller.site.store.site_invitations().await?;
    let boards = futures::future::join_all(all.iter().map(|invitation| caller.site.board_of(Some(invitation)))).await;
    let mut invitations = Vec::new();
    for (invitation, board) in all.into_iter().zip(boards) {
        match board {
            Ok(_) | Err(Problem::Refused(Code::JoiningClosed)) => invitations.push(invitation),
            Err(Problem::Refused(Code::InvitationEnded)) => {}
            Err(problem) => return Err(problem.into()),
        }
    }
    Ok(SiteInvitations { invitations })
}

/// A moderator of `main` withdraws one of those. Whoever has used it stays.
#[apply(call!)]
#[server(endpoint = "withdraw_site_invitation")]
pub async fn withdraw_site_invitation(id: Field<Line<64>>) -> Result<Accepted, Refusal> {
    let caller = Caller::current();
    caller.moderating_the_site().await?;
    caller.site.store.withdraw_site_invitation(&id.required()?).await?;
    Ok(Accepted {})
}

/// An account that exists already becomes a member by an invitation.
#[apply(call!)]
#[server(endpoint = "use_invitation")]
pub async fn use_invitation(invitation: Field<String>) -> Result<Accepted, Refusal> {
    let caller = Caller::current();
    caller.site.accept_invitation(&*caller.account().await?, TokenHash::of(invitation.text().trim())).await?;
    Ok(Accepted {})
}
