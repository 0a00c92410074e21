//! Encodes each frame of a watched board once, and hands the same bytes to every viewer.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use bytes::Bytes;
use futures::{Stream, StreamExt, stream};
use parking_lot::Mutex;
use tokio::sync::broadcast;

use crate::{
    domain::{
        frame::{Frame, HEARTBEAT},
        ids::BoardId,
    },
    store::Store,
};

/// After a frame with news. The first change after a quiet spell goes out at once.
const PAUSE: Duration = Duration::from_millis(200);
/// A viewer who is further behind loses the oldest frames, sees the gap, and reads the state again.
const FRAMES_KEPT: usize = 16;
/// Viewers are woken a row at a time. Woken all at once, they would stand before each vote in the runtime's queue.
const ROW: usize = 64;

pub struct Live {
    store: Store,
    board: BoardId,
    /// There is one only while somebody is watching.
    channel: Mutex<Option<Channel>>,
}

struct Channel {
    rows: Vec<Row>,
    follower: tokio::task::AbortHandle,
}

struct Row {
    viewers: broadcast::Sender<Arc<Sent>>,
    last_sent: Option<Arc<Sent>>,
}

struct Sent {
    event: Bytes,
    /// The frame without its news.
    standing: Frame,
    at: Instant,
}

impl Channel {
    fn row_with_room(&mut self) -> &Row {
        let place = self.rows.iter().position(|row| row.viewers.receiver_count() < ROW).unwrap_or_else(|| {
            let last_sent = self.rows.last().and_then(|row| row.last_sent.clone());
            self.rows.push(Row { viewers: broadcast::Sender::new(FRAMES_KEPT), last_sent });
            self.rows.len() - 1
        });
        &self.rows[place]
    }
}

impl Drop for Channel {
    fn drop(&mut self) {
        self.follower.abort();
    }
}

impl Sent {
    fn new(frame: &Frame) -> Arc<Self> {
        let &Frame { board, revision, access, to, now_ms, .. } = frame;
        let standing = Frame { board, revision, access, from: to, to, now_ms, ..Frame::default() };
        Arc::new(Self { event: encode(frame), standing, at: Instant::now() })
    }

    fn greeting(&self) -> Bytes {
        encode(&Frame { now_ms: self.standing.now_ms + self.at.elapsed().as_millis() as i64, ..self.standing.clone() })
    }
}

impl Live {
    pub(super) fn new(store: Store, board: BoardId) -> Arc<Self> {
        Arc::new(Self { store, board, channel: Mutex::default() })
    }

    /// Server-sent events. The first says where the board stands. They end if Redis goes away, or
    /// if who may watch has changed since the viewer was let in at `access`.
    pub fn watch(self: &Arc<Self>, access: u64) -> impl Stream<Item = Bytes> + use<> {
        let mut channel = self.channel.lock();
        let start = || Channel { rows: Vec::new(), follower: tokio::spawn(self.clone().follow()).abort_handle() };
        let row = channel.get_or_insert_with(start).row_with_room();
        let greeting = row.last_sent.as_deref().map(Sent::greeting);
        stream::iter(greeting).chain(stream::unfold(row.viewers.subscribe(), move |mut frames| async move {
            loop {
                match frames.recv().await {
                    Ok(sent) => return (sent.standing.access <= access).then(|| (sent.event.clone(), frames)),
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
            let Ok(frame) = follower.next_frame(HEARTBEAT).await else { return self.close() };
            let next_at = tokio::time::Instant::now() + PAUSE;
            if !self.send(Sent::new(&frame)).await {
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
        while self.send_to_row(place, &sent) {
            place += 1;
            tokio::task::yield_now().await;
        }
        let mut slot = self.channel.lock();
        slot.take_if(|channel| {
            channel.rows.retain(|row| row.viewers.receiver_count() > 0);
            channel.rows.is_empty()
        });
        slot.is_some()
    }

    /// Returns whether there is such a row.
    fn send_to_row(&self, place: usize, sent: &Arc<Sent>) -> bool {
        let mut slot = self.channel.lock();
        let Some(row) = slot.as_mut().and_then(|channel| channel.rows.get_mut(place)) else { return false };
        // A row that has only just been added may have started from this frame.
        if row.last_sent.replace(sent.clone()).is_none_or(|last| !Arc::ptr_eq(&last, sent)) {
            let _ = row.viewers.send(sent.clone());
        }
        true
    }
}

/// JSON has no raw line breaks, so nothing in it can end the event early.
fn encode(frame: &Frame) -> Bytes {
    format!("data: {}\n\n", serde_json::to_string(frame).expect("a frame is plain data")).into()
}
