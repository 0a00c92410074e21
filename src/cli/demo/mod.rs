//! `redboard simulate --serve`: a throw-away site, on which a made-up crowd keeps a community going and holds a party.

mod community;
mod party;
mod party_plan;

use anyhow::Result;
use rand::rngs::StdRng;

use self::{community::Community, party::Party};
use super::{crowd::Crowd, serve, simulate, storage::with_throwaway_store};
use crate::services::{self, Site};

pub(super) async fn run(options: &simulate::Options, random: StdRng) -> Result<()> {
    let (listener, site_options) = options.address.bind()?;
    with_throwaway_store(async |store| {
        let crowd = Crowd::gather_named(store.clone(), options.users, party_plan::name_of).await?;
        let owner = crowd.owner().clone();
        party_plan::prepare(&store, &owner).await?;
        let demo = Some((owner.id, party_plan::made_up("Visitor")));
        let mut party = Party::new(store.clone(), owner);
        let site = Site::start(store, services::Options { demo, ..site_options });
        let mut community = Community::found(crowd, random, options).await?;
        println!("This is a demo. Everything on it is thrown away when it stops.");
        tokio::select! {
            result = serve::until_stopped(site, listener.into()) => result,
            () = community.for_ever() => Ok(()),
            () = party.for_ever() => Ok(()),
        }
    })
    .await
}
