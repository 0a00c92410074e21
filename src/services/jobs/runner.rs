//! Runs each job by itself. One that fails, panics or is slow holds up no other, and is tried again.

use std::{
    collections::HashMap,
    fmt,
    panic::AssertUnwindSafe,
    sync::Arc,
    time::{Duration, Instant},
};

use futures::FutureExt;
use parking_lot::Mutex;
use tracing::Instrument;

use super::rota::Rota;
use crate::{
    domain::{
        boards::Board,
        ids::{BoardId, PersonId},
        problem::{Code, Problem},
    },
    store::{Chore, Occasion, Result},
};

/// After each failure, until the longest.
const FURTHER_PAUSE: Duration = Duration::from_millis(500);
const LONGEST_PAUSE: Duration = Duration::from_secs(10);
/// Fewer may only be Redis restarting.
const FAILURES_WORTH_TELLING: u32 = 3;
/// A job that has not come up again for this long after its pause is no longer due.
const FORGOTTEN_AFTER: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Job {
    /// Finding the boards, and their unfinished plans and deletions.
    Inventory,
    FindAccountDeletions,
    WatchMemory,
    /// Letting its timers take effect, and finding its chores.
    Sweep(BoardId),
    Chore(BoardId, Chore),
    /// Building its search index before anybody asks.
    Index(BoardId),
    /// With the id of its webhook or packet.
    Appointment(BoardId, Occasion, u32),
    /// Making it, anew or in the place of one that is being cleared.
    Plan(BoardId),
    BoardDeletion(BoardId),
    AccountDeletion(PersonId),
}

impl fmt::Display for Job {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Inventory => write!(formatter, "listing the boards"),
            Self::FindAccountDeletions => write!(formatter, "listing deleted accounts"),
            Self::WatchMemory => write!(formatter, "watching Redis's memory"),
            Self::Sweep(board) => write!(formatter, "sweeping board {board}"),
            Self::Chore(board, chore) => write!(formatter, "{} on board {board}", format!("{chore:?}").to_lowercase()),
            Self::Appointment(board, kind, id) => {
                write!(formatter, "{} {id} on board {board}", format!("{kind:?}").to_lowercase())
            }
            Self::Index(board) => write!(formatter, "indexing board {board}"),
            Self::Plan(board) => write!(formatter, "making board {board}"),
            Self::BoardDeletion(board) => write!(formatter, "removing board {board}"),
            Self::AccountDeletion(person) => write!(formatter, "removing account {person}"),
        }
    }
}

#[derive(Default)]
struct Record {
    /// In a row.
    failures: u32,
    /// `None` while it runs.
    retry_at: Option<Instant>,
}

#[derive(Clone, Default)]
pub struct Jobs {
    /// Of those that are running or have failed.
    records: Arc<Mutex<HashMap<Job, Record>>>,
    pub(super) rota: Arc<Mutex<Rota>>,
    /// An index takes a core, so one is built at a time.
    pub(super) indexing: Arc<tokio::sync::Mutex<()>>,
}

impl Jobs {
    /// Does nothing if the job is running, or is pausing after a failure.
    pub(super) fn start(&self, job: Job, work: impl Future<Output = Result<()>> + Send + 'static) {
        let mut records = self.records.lock();
        if records.get(&job).is_some_and(|record| record.retry_at.is_none_or(|at| Instant::now() < at)) {
            return;
        }
        records.entry(job).or_default().retry_at = None;
        let jobs = self.clone();
        let run = async move {
            let outcome = AssertUnwindSafe(work).catch_unwind().await;
            match outcome {
                // Its board has gone, or is about to.
                Ok(Ok(()) | Err(Problem::Refused(Code::NotFound | Code::BeingCleared))) => jobs.note_success(job),
                Ok(Err(problem)) => jobs.note_failure(job, problem),
                Err(_) => jobs.note_failure(job, "it panicked"),
            }
        };
        // So that what the store logs of the cause names the job.
        tokio::spawn(run.instrument(tracing::info_span!(parent: None, "job", name = %job)).boxed());
    }

    fn note_success(&self, job: Job) {
        if self.records.lock().remove(&job).is_some_and(|record| record.failures > 0) {
            tracing::info!("a job that had failed is done");
        }
    }

    fn note_failure(&self, job: Job, cause: impl fmt::Display) {
        let mut records = self.records.lock();
        let record = records.entry(job).or_default();
        record.failures += 1;
        record.retry_at = Some(Instant::now() + LONGEST_PAUSE.min(FURTHER_PAUSE * (record.failures - 1)));
        tracing::error!(%cause, failures = record.failures, "a job failed, and will be tried again");
    }

    pub(super) fn forget_those_not_due(&self) {
        self.records.lock().retain(|_, record| record.retry_at.is_none_or(|at| Instant::now() < at + FORGOTTEN_AFTER));
    }

    fn that_keep_failing(&self) -> Vec<Job> {
        let records = self.records.lock();
        records.iter().filter(|(_, record)| record.failures >= FAILURES_WORTH_TELLING).map(|(job, _)| *job).collect()
    }

    /// How many keep failing on the whole site.
    pub fn failing(&self) -> usize {
        self.that_keep_failing().len()
    }

    pub fn is_failing_on(&self, board: &Board) -> bool {
        self.that_keep_failing().into_iter().any(|job| match job {
            Job::Sweep(own) | Job::Index(own) | Job::Chore(own, _) | Job::Appointment(own, ..) => own == board.id,
            // A plan goes by the id of the board that is to take this one's place.
            Job::Plan(_) => board.is_being_cleared,
            _ => false,
        })
    }
}
