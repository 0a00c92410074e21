//! `redboard user`

use anyhow::{Context, Result};
use url::Url;

use super::{parsed, storage::Storage};
use crate::{
    domain::{
        names::Name,
        problem::{Code, unless},
    },
    pages::address::Route,
    store::Secret,
    store::Store,
};

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Print a link at which an account's holder can choose a new password
    ResetPassword {
        /// The account [default: the site's owner]
        #[arg(value_parser = parsed::<Name>)]
        name: Option<Name>,
        #[command(flatten)]
        storage: Storage,
        /// The address that visitors use
        #[arg(long, env = "REDBOARD_PUBLIC_URL", value_name = "URL", default_value = "http://127.0.0.1:3000")]
        public_url: Url,
    },
}

pub(super) async fn run(Command::ResetPassword { name, storage, public_url }: Command) -> Result<()> {
    let offer = async |store: Store| {
        let person = match &name {
            Some(name) => {
                let account = unless(Code::NoSuchMember, store.find_account(name).await)?;
                account.with_context(|| format!("no account is called {}", &**name))?.person.id
            }
            None => store.hosts().await?.owner.context("this site has no owner yet: serve prints the link for that")?,
        };
        store.check_durability().await?;
        let token = store.offer_reset(person, None, Secret::unrepeatable()).await?;
        println!(
            "To choose a new password for {}, open this link. It works once, for a day:",
            store.find_reset(token.hash()).await?.person.name
        );
        println!("  {}{}?token={}", public_url.origin().ascii_serialization(), Route::Reset, token.reveal());
        Ok(())
    };
    storage.with_existing_site(offer).await
}
