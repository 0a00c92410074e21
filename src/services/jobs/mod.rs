//! Work that nobody asks for. What is due is found from the stored state, so any instance does it.

mod rota;
mod runner;

use std::{
    sync::{Arc, atomic::Ordering::Relaxed},
    time::{Duration, Instant},
};

use futures::FutureExt;

use self::runner::Job;
pub use self::runner::Jobs;
use super::{Site, live::stream_limits::RECOUNT_EVERY, search::LONG_BACKLOG};
use crate::{
    domain::ids::{BoardId, PacketId, WebhookId},
    store::{Appointment, Occasion, Result},
};

const TWICE_A_SECOND: Duration = Duration::from_millis(500);
/// From here on, the log and the owners' pages say how full Redis is.
pub const WORRYING_PERCENT: u32 = 80;

pub(super) fn start(site: &Arc<Site>) {
    repeat(site, TWICE_A_SECOND, async |site| {
        site.jobs.forget_those_not_due();
        site.jobs.start(Job::Inventory, start_board_jobs(site.clone()));
    });
    repeat(site, Duration::from_secs(2), async |site| {
        site.jobs.start(Job::FindAccountDeletions, start_account_deletions(site.clone()));
        site.jobs.start(Job::WatchMemory, watch_memory(site.clone()));
    });
    repeat(site, TWICE_A_SECOND, async |site| site.boards.save_views().await);
    repeat(site, TWICE_A_SECOND, async |site| site.stream_limits.report_closed_streams().await);
    repeat(site, RECOUNT_EVERY, async |site| site.stream_limits.recount().await);
    repeat(site, Duration::from_secs(60), async |site| site.limits.forget_idle_callers());
}

/// For as long as the site is there.
fn repeat<Work>(site: &Arc<Site>, pause: Duration, work: impl Fn(Arc<Site>) -> Work + Send + 'static)
where
    Work: Future<Output = ()> + Send,
{
    let site = Arc::downgrade(site);
    let repeating = async move {
        while let Some(site) = site.upgrade() {
            work(site).await;
            tokio::time::sleep(pause).await;
        }
    };
    tokio::spawn(repeating.boxed());
}

async fn start_board_jobs(site: Arc<Site>) -> Result<()> {
    // Before the inventory, which then has each of these that is still there.
    let known = site.boards.known();
    let edition = site.jobs.rota.lock().edition.clone();
    let inventory = site.store.inventory_since(&edition).await?;
    let mut rota = site.jobs.rota.lock();
    rota.follow(&inventory, Instant::now());
    for (slug, _) in known.iter().filter(|(_, board)| !rota.has(*board)) {
        site.boards.let_go(slug);
    }
    for board in inventory.planned {
        let store = site.store.clone();
        site.jobs.start(Job::Plan(board), async move { store.carry_out_plan(board).await });
    }
    for board in inventory.being_deleted {
        let store = site.store.clone();
        site.jobs.start(Job::BoardDeletion(board), async move { store.finish_removing_keys(board).await });
    }
    for (board, slug) in rota.due(&site.store.take_used_boards(), Instant::now()) {
        site.jobs.start(Job::Sweep(board), start_chores(site.clone(), board, slug));
    }
    Ok(())
}

async fn start_chores(site: Arc<Site>, board: BoardId, slug: String) -> Result<()> {
    let due = site.store.due(board).await?;
    site.jobs.rota.lock().note_answer(board, &due, Instant::now());
    if due.texts > LONG_BACKLOG {
        site.jobs.start(Job::Index(board), prepare_search(site.clone(), slug, due.texts));
    }
    for appointment in due.appointments {
        let job = Job::Appointment(board, appointment.kind, appointment.id);
        site.jobs.start(job, keep(site.clone(), board, appointment));
    }
    for chore in due.chores {
        let store = site.store.clone();
        site.jobs.start(Job::Chore(board, chore), async move { store.do_chore(board, chore).await });
    }
    Ok(())
}

async fn prepare_search(site: Arc<Site>, slug: String, texts: u32) -> Result<()> {
    let _turn = site.jobs.indexing.lock().await;
    site.boards.get(&slug).await?.search.prepare(texts).await
}

async fn keep(site: Arc<Site>, board: BoardId, due: Appointment) -> Result<()> {
    let store = &site.store;
    let read_board = async || store.visit(board, &[None]).await.map(|mut boards| boards.remove(0));
    match due.kind {
        Occasion::Delivery => site.deliver(&read_board().await?, WebhookId(due.id)).await,
        Occasion::Top => store.queue_top(&read_board().await?, due).await,
        Occasion::Opening => store.announce_opening(board, PacketId(due.id)).await,
        Occasion::Recurring => {
            let board = read_board().await?;
            store.send_recurring(&board, due, site.lets_anybody_in(&board).await?).await
        }
    }
}

async fn start_account_deletions(site: Arc<Site>) -> Result<()> {
    for deletion in site.store.account_deletions().await? {
        let store = site.store.clone();
        site.jobs.start(Job::AccountDeletion(deletion.person), async move {
            store.finish_account_deletion(&deletion).await
        });
    }
    Ok(())
}

/// Logs each further five points, so that a site which hovers at one figure says it once.
async fn watch_memory(site: Arc<Site>) -> Result<()> {
    let boards = site.jobs.rota.lock().busy(Instant::now());
    let percent = site.store.memory_percent(&boards).await?;
    let before = site.memory_percent.swap(percent, Relaxed);
    if percent >= WORRYING_PERCENT && percent / 5 > before / 5 {
        tracing::warn!(
            percent,
            "Redis is filling its memory, and at 100 percent takes nothing new: delete boards, or raise --max-memory \
             (the maxmemory of a Redis of your own)"
        );
    }
    Ok(())
}
