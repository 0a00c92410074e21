//! Lets calls travel together. Those that arrive while a batch is in flight form the next one, so a lone call is a
//! batch of one, and a crowd shares one script and one write to disk. Only a batch that follows a crowd's waits to fill.

use std::time::Duration;

use futures::FutureExt;
use tokio::sync::{mpsc, oneshot};

use crate::{
    domain::problem::Code,
    store::{Result, Store},
};

/// Keeps one script short enough not to hold up other boards.
const LARGEST_BATCH: usize = 512;
/// Below this, what a script costs however little it does is a large part of each call.
const FULL_ENOUGH: usize = 64;
const LONGEST_QUEUE: usize = 32_768;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Pace {
    /// For a write, such as a vote.
    Prompt,
    /// For a read, of which a page makes several in turn. Requests that have come but are not yet read can join first.
    Gathering,
}

impl Pace {
    /// After a batch of `last` calls, during which more have `queued`: if that is a crowd, how many the next batch waits
    /// for, and for how long at most.
    fn wait_in_a_crowd(self, last: usize, queued: usize) -> Option<(usize, Duration)> {
        match self {
            Self::Prompt if last >= 8 => Some(((last + queued).min(FULL_ENOUGH), Duration::from_millis(3))),
            Self::Gathering if last >= 4 => Some((FULL_ENOUGH / 2, Duration::from_millis(1))),
            _ => None,
        }
    }
}

pub(super) struct Batcher<Input, Output> {
    queue: mpsc::Sender<(Input, oneshot::Sender<Result<Output>>)>,
}

impl<Input: Send + 'static, Output: Send + 'static> Batcher<Input, Output> {
    /// `run` gives one result for each input, in order, or fails as a whole.
    pub fn start<Run>(store: &Store, pace: Pace, run: impl Fn(Store, Vec<Input>) -> Run + Send + 'static) -> Self
    where
        Run: Future<Output = Result<Vec<Result<Output>>>> + Send,
    {
        let (queue, mut arrivals) = mpsc::channel(LONGEST_QUEUE);
        let store = store.clone();
        let serving = async move {
            let mut batch = Vec::new();
            let mut size = LARGEST_BATCH;
            let mut wait = None;
            while arrivals.recv_many(&mut batch, size).await > 0 {
                if let Some((enough, patience)) = wait {
                    let _ = tokio::time::timeout(patience, gather(&mut arrivals, &mut batch, enough)).await;
                } else if pace == Pace::Gathering {
                    tokio::task::yield_now().await;
                }
                let room = size - batch.len();
                batch.extend(std::iter::from_fn(|| arrivals.try_recv().ok()).take(room));
                let (inputs, waiters): (_, Vec<oneshot::Sender<_>>) = batch.drain(..).unzip();
                let results = match run(store.clone(), inputs).await {
                    Ok(results) => results,
                    Err(problem) => waiters.iter().map(|_| Err(problem)).collect(),
                };
                // While Redis works on one batch, this process answers the last and takes in the next.
                // Left alone, large and small batches alternate, and each side waits for the other.
                size = (waiters.len() + arrivals.len()).div_ceil(2).clamp(FULL_ENOUGH, LARGEST_BATCH);
                wait = pace.wait_in_a_crowd(waiters.len(), arrivals.len());
                for (waiter, result) in waiters.into_iter().zip(results) {
                    // The visitor may have left. Their write stands all the same.
                    let _ = waiter.send(result);
                }
            }
        };
        tokio::spawn(serving.boxed());
        Self { queue }
    }

    pub async fn submit(&self, input: Input) -> Result<Output> {
        let (waiter, result) = oneshot::channel();
        self.queue.try_send((input, waiter)).map_err(|_| Code::Unavailable)?;
        result.await.map_err(|_| Code::Unavailable)?
    }
}

async fn gather<T>(arrivals: &mut mpsc::Receiver<T>, batch: &mut Vec<T>, enough: usize) {
    while batch.len() < enough && arrivals.recv_many(batch, enough - batch.len()).await > 0 {}
}
