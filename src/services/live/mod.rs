//! Encodes each frame of a watched board once, and hands the same bytes to every viewer.

mod sent;
pub mod stream_limits;

use std::{sync::Arc, time::Duration};

use futures::{Stream, StreamExt, stream};
use parking_lot::Mutex;
use tokio::sync::broadcast;

pub use self::sent::{Sent, event};
use crate::{
    domain::{ids::BoardId, live::HEARTBEAT},
    store::Store,
};

/// After a frame with news. The first change after a quiet spell goes out at once.
const PAUSE: Duration = Duration::from_millis(200);
/// A viewer who is further behind loses the oldest frames, sees the gap, and reads the state again.
const FRAMES_KEPT: usize = 16;
/// Viewers are woken a group at a time. Woken all at once, they would stand before each vote in the runtime's queue.
const GROUP_SIZE: usize = 64;

pub struct Live {
    store: Store,
    board: BoardId,
    /// There is one only while somebody is watching.
    channel: Mutex<Option<Channel>>,
}

struct Channel {
    groups: Vec<Group>,
    follower: tokio::task::AbortHandle,
}

struct Group {
    viewers: broadcast::Sender<Arc<Sent>>,
    last_sent: Option<Arc<Sent>>,
}

impl Channel {
    fn group_with_room(&mut self) -> &Group {
        let place =
            self.groups.iter().position(|group| group.viewers.receiver_count() < GROUP_SIZE).unwrap_or_else(|| {
                let last_sent = self.groups.last().and_then(|group| group.last_sent.clone());
                self.groups.push(Group { viewers: broadcast::Sender::new(FRAMES_KEPT), last_sent });
                self.groups.len() - 1
            });
        &self.groups[place]
    }
}

impl Drop for Channel {
    fn drop(&mut self) {
        self.follower.abort();
    }
}

impl Live {
    pub(super) fn new(store: Store, board: BoardId) -> Arc<Self> {
        Arc::new(Self { store, board, channel: Mutex::default() })
    }

    /// The first says where the board stands. They end if Redis goes away.
    pub fn watch(self: &Arc<Self>) -> impl Stream<Item = Arc<Sent>> + use<> {
        let mut channel = self.channel.lock();
        let start = || Channel { groups: Vec::new(), follower: tokio::spawn(self.clone().follow()).abort_handle() };
        let group = channel.get_or_insert_with(start).group_with_room();
        let first = group.last_sent.as_deref().map(Sent::for_a_newcomer);
        stream::iter(first).chain(stream::unfold(group.viewers.subscribe(), async |mut frames| {
            loop {
                match frames.recv().await {
                    Ok(sent) => return Some((sent, frames)),
                    Err(broadcast::error::RecvError::Lagged(_)) => {}
                    Err(broadcast::error::RecvError::Closed) => return None,
                }
            }
        }))
    }

    pub(super) fn close(&self) {
        self.channel.lock().take();
    }

    async fn follow(self: Arc<Self>) {
        let mut follower = self.store.follow(self.board);
        loop {
            let Ok((frame, concerns)) = follower.next_frame(HEARTBEAT).await else { return self.close() };
            let next_at = tokio::time::Instant::now() + PAUSE;
            if !self.send(Sent::new(&frame, concerns)).await {
                return;
            }
            if frame.to > frame.from {
                tokio::time::sleep_until(next_at).await;
            }
        }
    }

    /// Returns whether anybody is still watching.
    async fn send(&self, sent: Arc<Sent>) -> bool {
        let mut place = 0;
        while self.send_to_group(place, &sent) {
            place += 1;
            tokio::task::yield_now().await;
        }
        let mut slot = self.channel.lock();
        slot.take_if(|channel| {
            channel.groups.retain(|group| group.viewers.receiver_count() > 0);
            channel.groups.is_empty()
        });
        slot.is_some()
    }

    /// Returns whether there is such a group.
    fn send_to_group(&self, place: usize, sent: &Arc<Sent>) -> bool {
        let mut slot = self.channel.lock();
        let Some(group) = slot.as_mut().and_then(|channel| channel.groups.get_mut(place)) else { return false };
        // A group that has only just been added may have started from this frame.
        if group.last_sent.replace(sent.clone()).is_none_or(|last| !Arc::ptr_eq(&last, sent)) {
            let _ = group.viewers.send(sent.clone());
        }
        true
    }
}
