//! What a crowd reads at once is read once, whichever article, thread or packet it is.

use std::{collections::HashMap, hash::Hash, sync::Arc};

use futures::future::BoxFuture;
use parking_lot::Mutex;

use super::batch::{Batcher, Pace};
use crate::{
    domain::ids::{BoardId, PersonId},
    store::{Result, Store},
};

/// `None` is signed out.
pub type Reader = Option<PersonId>;

/// Reads what `Key` names, and gives each reader their copy.
type Read<Key, Output, Scope> = fn(Store, Scope, Key, Vec<Reader>) -> BoxFuture<'static, Result<Vec<Result<Output>>>>;

/// A [`Batcher`] for each key, for as long as somebody is reading that. Each read is given the `Scope`.
pub struct SharedReads<Key, Output, Scope = BoardId> {
    store: Store,
    scope: Scope,
    read: Read<Key, Output, Scope>,
    queues: Mutex<HashMap<Key, Queue<Output>>>,
}

struct Queue<Output> {
    batcher: Arc<Batcher<Reader, Output>>,
    readers: usize,
}

/// Given up when dropped, since a reader may leave at any moment.
struct Place<'a, Key: Eq + Hash, Output> {
    queues: &'a Mutex<HashMap<Key, Queue<Output>>>,
    key: Key,
}

impl<Key, Output, Scope> SharedReads<Key, Output, Scope>
where
    Key: Clone + Eq + Hash + Send + 'static,
    Output: Send + 'static,
    Scope: Clone + Send + 'static,
{
    pub(super) fn new(store: &Store, scope: Scope, read: Read<Key, Output, Scope>) -> Self {
        Self { store: store.clone(), scope, read, queues: Mutex::default() }
    }

    pub async fn read(&self, reader: Reader, key: Key) -> Result<Output> {
        let batcher = self.join_queue(&key);
        let _place = Place { queues: &self.queues, key };
        batcher.submit(reader).await
    }

    pub fn has_readers(&self) -> bool {
        !self.queues.lock().is_empty()
    }

    fn join_queue(&self, key: &Key) -> Arc<Batcher<Reader, Output>> {
        let mut queues = self.queues.lock();
        let queue = queues.entry(key.clone()).or_insert_with_key(|key| {
            let read = self.read;
            let scope = self.scope.clone();
            let key = key.clone();
            let run = move |store, readers| read(store, scope.clone(), key.clone(), readers);
            Queue { batcher: Arc::new(Batcher::start(&self.store, Pace::Gathering, run)), readers: 0 }
        });
        queue.readers += 1;
        queue.batcher.clone()
    }
}

pub(super) fn all_accepted<T>(copies: Vec<T>) -> Vec<Result<T>> {
    copies.into_iter().map(Ok).collect()
}

pub(super) fn same_for_all<T: Clone>(value: T, readers: &[Reader]) -> Vec<Result<T>> {
    vec![Ok(value); readers.len()]
}

impl<Key: Eq + Hash, Output> Drop for Place<'_, Key, Output> {
    fn drop(&mut self) {
        let mut queues = self.queues.lock();
        let queue = queues.get_mut(&self.key).expect("a queue lasts as long as its places");
        queue.readers -= 1;
        if queue.readers == 0 {
            queues.remove(&self.key);
        }
    }
}
