//! Joining a board.

use crate::{
    api::{
        caller::Caller,
        fields::{Field, apply, call},
    },
    domain::{
        accounts::Person,
        boards::{Role, Slug, settings::Joining},
        events::roster::Claim,
        ids::BoardId,
        names::Name,
        problem::{Code, Problem, Refusal},
        text::{Line, RequestId},
    },
};

/// Joins with the caller's account, a `nickname` or none, or a row of the roster: by its `key` and `secret`, or its
/// `personal_code`. A guest gets the session cookie. A private board also takes its `code`. A repeated `request`
/// gives the same guest's session, so it counts only if it has 32 characters or more: make it random.
#[apply(call!)]
#[server(endpoint = "join")]
pub async fn join(
    board: Field<Slug>,
    code: Field<Option<String>>,
    nickname: Field<Option<Name>>,
    key: Field<Option<Line<200>>>,
    secret: Field<Option<Line<200>>>,
    personal_code: Field<Option<Line<200>>>,
    request: Field<Option<RequestId>>,
) -> Result<Person, Refusal> {
    let caller = Caller::current();
    let store = &caller.site.store;
    let visit = caller.invited(&board, code.text()).await?;
    match visit.board.role {
        Role::Owner | Role::CoHost => return Err(Problem::from(Code::HostCannotJoin).into()),
        Role::Banned => return Err(Problem::from(Code::Banned).into()),
        Role::Member | Role::Panelist | Role::Judge | Role::Moderator => return Ok(visit.signed_in()?.clone()),
        Role::Stranger => {}
    }
    let guest = match visit.board.settings.joining {
        Joining::Roster => {
            let labels = store.roster_labels(visit.board.id).await?;
            let is_by_code = labels.secret.is_none() || personal_code.is_given();
            if !is_by_code && !caller.site.reads.entrance.read(None, ()).await?.takes_passwords() {
                return Err(Problem::from(Code::ProviderOnly).into());
            }
            let claim = if is_by_code {
                Claim::by_code(&personal_code.needed()?)
            } else {
                Claim::by_details(&key.needed()?, &secret.needed()?, labels.last)
            };
            caller.site.sign_in_limits.join(caller.address).await?;
            store.claim_row(visit.board.id, &claim, false).await.map_err(|problem| match problem.code() {
                Code::WrongClaim if is_by_code => {
                    Refusal { message: caller.language.wrong_code().into(), ..problem.into() }
                }
                _ => problem.into(),
            })?
        }
        Joining::Nickname if nickname.is_given() || visit.person.is_none() => {
            let joined = by_nickname(&caller, visit.board.id, nickname.optional()?, request.optional()?).await;
            joined.map_err(|problem| Refusal::from(problem).renaming("name", Join::NICKNAME.name))?
        }
        Joining::Nickname | Joining::Account => {
            let account = caller.account().await?;
            store.join_with_account(visit.board.id, &account).await?;
            return Ok(Person::clone(&account));
        }
    };
    caller.remember(&guest, &store.start_session(guest.id).await?).await?;
    Ok(guest)
}

/// Claims the row of somebody whom the site's provider has just said to be `known_as` that.
pub(in crate::api) async fn join_as_vouched(
    caller: &Caller,
    board: &Field<Slug>,
    code: &str,
    known_as: &[String],
) -> Result<(), Problem> {
    let store = &caller.site.store;
    let visit = caller.invited(board, code).await?;
    match visit.board.role {
        Role::Banned => return Err(Code::Banned.into()),
        Role::Stranger if visit.board.settings.joining != Joining::Roster => return Err(Code::NoRoster.into()),
        Role::Stranger => {}
        _ => return Ok(()),
    }
    let roster = visit.handle.reads.vouching.read(None, ()).await?;
    let claim = known_as.iter().find_map(|value| roster.claim_for(value)).ok_or(Code::NotOnRoster)?;
    let guest = store.claim_row(visit.board.id, &claim, true).await?;
    caller.remember(&guest, &store.start_session(guest.id).await?).await
}

async fn by_nickname(
    caller: &Caller,
    board: BoardId,
    name: Option<Name>,
    request: Option<RequestId>,
) -> Result<Person, Problem> {
    // A repeated request is given the same guest, so its id must be as hard to guess as a token.
    let request = request.filter(|id| id.len() >= 32);
    caller.site.sign_in_limits.join(caller.address).await?;
    let Some(name) = name else {
        return caller.site.store.join_unnamed(board, caller.language.a_guest(), request.as_ref()).await;
    };
    let guest = caller.site.store.create_guest(board, &name).await?;
    Ok(Person { id: caller.site.store.join(board, &guest, request.as_ref()).await?, ..guest })
}
