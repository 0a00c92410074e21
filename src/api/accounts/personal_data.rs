//! Taking one's data away, and deleting one's account.

use leptos::server_fn::codec::GetUrl;

use super::credentials::confirm;
use crate::{
    api::{
        Accepted,
        caller::Caller,
        fields::{Field, apply, call},
    },
    domain::{
        accounts::Password,
        boards::Role,
        problem::{Code, Problem, Refusal},
    },
    services::accounts::personal_data::{self, PersonalData},
};

/// All that the site holds about the caller.
#[apply(call!)]
#[server(endpoint = "account_data", input = GetUrl)]
pub async fn read_account_data() -> Result<PersonalData, Refusal> {
    let caller = Caller::current();
    Ok(personal_data::of(&caller.site, &*caller.account().await?).await?)
}

/// Deletes the account, and with `erase` its articles and comments. It takes the `password`, if there is one.
#[apply(call!)]
#[server(endpoint = "delete_account")]
pub async fn delete_account(password: Field<Option<Password>>, erase: Field<bool>) -> Result<Accepted, Refusal> {
    let caller = Caller::current();
    let account = confirm(&caller, &password).await?;
    if caller.site.roles_of(account.id).await?.contains(&Role::Owner) {
        return Err(Problem::from(Code::OwnsABoard).into());
    }
    let session = caller.account_session().await?.token;
    caller.site.store.delete_account(&account, erase.is_ticked()?).await?;
    caller.forget(session);
    Ok(Accepted {})
}
