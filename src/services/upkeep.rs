//! Work that nobody asks for. A step that fails is logged by the store, and tried again next time.

use std::{
    sync::{Arc, Weak},
    time::Duration,
};

use super::{Site, seats::RECOUNT_EVERY};
use crate::store::Result;

const TWICE_A_SECOND: Duration = Duration::from_millis(500);

pub(super) fn start(site: &Arc<Site>) {
    let site = Arc::downgrade(site);
    tokio::spawn(repeat(site.clone(), TWICE_A_SECOND, sweep_boards));
    tokio::spawn(repeat(site.clone(), TWICE_A_SECOND, async |site| site.boards.save_views().await));
    tokio::spawn(repeat(site.clone(), TWICE_A_SECOND, async |site| site.seats.report_departures().await));
    tokio::spawn(repeat(site.clone(), RECOUNT_EVERY, async |site| site.seats.recount().await));
    tokio::spawn(repeat(site.clone(), Duration::from_secs(5), async |site| site.store.finish_burials().await));
    tokio::spawn(repeat(site.clone(), Duration::from_secs(5), async |site| site.store.finish_departures().await));
    tokio::spawn(repeat(site, Duration::from_secs(60), async |site| site.limits.forget_idle_callers()));
}

async fn repeat<Job: Future>(site: Weak<Site>, pause: Duration, job: impl Fn(Arc<Site>) -> Job) {
    while let Some(site) = site.upgrade() {
        job(site).await;
        tokio::time::sleep(pause).await;
    }
}

async fn sweep_boards(site: Arc<Site>) -> Result<()> {
    site.store.finish_founding().await?;
    site.boards.reconcile().await?;
    for (_, board) in site.store.census().await?.boards {
        let _ = site.store.sweep(board).await;
    }
    Ok(())
}
