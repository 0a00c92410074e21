//! `redboard user`

use anyhow::{Context, Result};
use url::Url;

use super::{domain::domain_name, parsed, storage::Storage};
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
        /// The address that visitors use [default: http://127.0.0.1:3000]
        #[arg(long, env = "REDBOARD_PUBLIC_URL", value_name = "URL")]
        public_url: Option<Url>,
        /// The same, as serve is given it for HTTPS
        #[arg(long, env = "REDBOARD_DOMAIN", value_name = "NAME", value_parser = domain_name)]
        domain: Option<String>,
    },
}

pub(super) async fn run(Command::ResetPassword { name, storage, public_url, domain }: Command) -> Result<()> {
    let origin =
        public_url.map(|url| url.origin().ascii_serialization()).or(domain.map(|name| format!("https://{name}")));
    let origin = origin.as_deref().unwrap_or("http://127.0.0.1:3000");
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
        println!("  {origin}{}?token={}", Route::Reset, token.reveal());
        Ok(())
    };
    storage.with_existing_site(offer).await
}
