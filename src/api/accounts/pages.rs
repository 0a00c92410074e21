//! What the pages of accounts read.

use super::{credentials::list_sessions, provider::Newcomer};
use crate::{
    api::{Reply, caller::Caller, pages::asking::Address},
    domain::problem::{Code, Problem, unless},
    pages::{
        View,
        entering::{Offer, OwnAccount, SigningUp, Welcome},
        plain::PlainView,
    },
    store::TokenHash,
};

fn worded(caller: &Caller, code: Code) -> String {
    Problem::from(code).worded(caller.language).message
}

pub async fn sign_in(caller: &Caller) -> Reply<View> {
    Ok(PlainView::SignIn(Offer::of(&*caller.site.reads.entrance.read(None, ()).await?)).into())
}

pub async fn sign_up(caller: &Caller, address: &Address) -> Reply<View> {
    let site = &caller.site;
    let invitation = address.text("invitation");
    let account = unless(Code::SignInRequired, caller.account().await)?.map(|account| account.id);
    let entrance = site.store.entrance_with(TokenHash::of(invitation.trim()), account).await?;
    let (invited_to, hindrance) = match site.board_of(entrance.invitation.as_ref()).await {
        Ok(Some(board)) => (Some(site.store.visit(board, &[None]).await?.remove(0).settings.name), None),
        Ok(None) => (None, (!invitation.is_empty()).then_some(Code::InvitationEnded)),
        Err(problem) => (None, Some(problem.code())),
    };
    let is_by_provider = entrance.provider.as_ref().is_some_and(|provider| provider.grants_membership);
    let by_policy = entrance.refusal().filter(|_| account.is_none() && !is_by_provider);
    let signing_up = SigningUp {
        invitation,
        invited_to,
        refusal: hindrance.or(by_policy).map(|code| worded(caller, code)),
        takes_passwords: entrance.takes_passwords() && entrance.refusal().is_none(),
        has_account: account.is_some(),
        provider: Offer::of(&entrance),
    };
    Ok(PlainView::SignUp(signing_up).into())
}

pub async fn welcome(caller: &Caller) -> Reply<View> {
    let account = match unless(Code::SignInRequired, caller.account().await)? {
        Some(person) => Some(caller.site.account(&person).await?),
        None => None,
    };
    // They have gone Back to it.
    if account.is_some() && caller.ticket.is_none() {
        return sign_in(caller).await;
    }
    let Newcomer { ticket, provider, entrance } = Newcomer::of(caller).await?;
    let welcome = Welcome {
        refusal: entrance.refusal().filter(|_| !provider.grants_membership).map(|code| worded(caller, code)),
        provider: provider.label,
        suggested_name: ticket.name,
        has_password: account.as_ref().is_some_and(|account| account.password.is_some()),
        account: account.map(|account| account.person),
    };
    Ok(PlainView::Welcome(welcome).into())
}

pub async fn set_up(caller: &Caller, address: &Address) -> Reply<View> {
    let token = address.text("token");
    caller.site.store.check_owner_link(TokenHash::of(&token)).await?;
    Ok(PlainView::SetUp { token }.into())
}

pub async fn account(caller: &Caller) -> Reply<View> {
    let session = caller.account_session().await?;
    let account = caller.site.account(&session.person).await?;
    let entrance = caller.site.store.entrance().await?;
    let own = OwnAccount {
        devices: list_sessions().await?.sessions,
        provider: Offer::of(&entrance),
        is_linked: entrance.provider.zip(account.identity).is_some_and(|(provider, own)| provider.has_issued(&own)),
        has_password: account.password.is_some(),
        is_confirmed: caller.site.store.is_confirmed(session.token).await?,
    };
    Ok(PlainView::Account(own).into())
}

pub async fn reset(caller: &Caller, address: &Address) -> Reply<View> {
    let token = address.text("token");
    let name = caller.site.store.find_reset(TokenHash::of(&token)).await?.person.name;
    Ok(PlainView::Reset { token, name }.into())
}
