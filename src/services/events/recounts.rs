//! Keeps an event's logs for a while, so that a recount asks Redis only for what is new.

use std::{
    sync::{Arc, Weak},
    time::Duration,
};

use tokio::{sync::Mutex, task::spawn_blocking};

use crate::{
    domain::{
        events::results::{Logs, Results},
        ids::{BoardId, StepId},
        problem::Code,
    },
    store::{Result, Store},
};

const KEPT_FOR: Duration = Duration::from_secs(300);

pub struct Recounts {
    board: BoardId,
    logs: parking_lot::Mutex<Weak<Mutex<Logs>>>,
}

impl Recounts {
    pub fn new(board: BoardId) -> Self {
        Self { board, logs: Default::default() }
    }

    pub async fn results(&self, store: &Store, step: Option<StepId>) -> Result<Results> {
        let results = self.recount(store, step, false).await?;
        // What is kept here may be at fault, if Redis has been put back to an earlier state.
        if results.agrees() { Ok(results) } else { self.recount(store, step, true).await }
    }

    async fn recount(&self, store: &Store, step: Option<StepId>, afresh: bool) -> Result<Results> {
        let mut logs = self.logs().lock_owned().await;
        if afresh {
            *logs = Logs::default();
        }
        let count = store.count_with_logs(self.board, step, false, &mut logs).await?;
        Ok(spawn_blocking(move || Results::recount(count, &logs)).await.map_err(|_| Code::Unavailable)?)
    }

    fn logs(&self) -> Arc<Mutex<Logs>> {
        let mut known = self.logs.lock();
        known.upgrade().unwrap_or_else(|| {
            let logs = Arc::default();
            *known = Arc::downgrade(&logs);
            let kept = Arc::clone(&logs);
            tokio::spawn(async move {
                tokio::time::sleep(KEPT_FOR).await;
                drop(kept);
            });
            logs
        })
    }
}
