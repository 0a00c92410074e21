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

pub struct Live {
    store: Store,
    board: BoardId,
    /// There is one only while somebody is watching.
    channel: Mutex<Option<Channel>>,
}

struct Channel {
    /// Each event goes with its frame's `access`.
    viewers: broadcast::Sender<(u64, Bytes)>,
    follower: tokio::task::AbortHandle,
    last_sent: Option<Sent>,
}

struct Sent {
    /// Without its news.
    frame: Frame,
    at: Instant,
}

impl Live {
    pub(super) fn new(store: Store, board: BoardId) -> Arc<Self> {
        Arc::new(Self { store, board, channel: Mutex::default() })
    }

    /// Server-sent events. The first says where the board stands. They end if Redis goes away, or
    /// if who may watch has changed since the viewer was let in at `access`.
    pub fn watch(self: &Arc<Self>, access: u64) -> impl Stream<Item = Bytes> + use<> {
        let mut channel = self.channel.lock();
        let channel = channel.get_or_insert_with(|| Channel {
            viewers: broadcast::Sender::new(FRAMES_KEPT),
            follower: tokio::spawn(self.clone().follow()).abort_handle(),
            last_sent: None,
        });
        let greeting = channel.last_sent.as_ref().map(|sent| {
            encode(&Frame { now_ms: sent.frame.now_ms + sent.at.elapsed().as_millis() as i64, ..sent.frame.clone() })
        });
        stream::iter(greeting).chain(stream::unfold(channel.viewers.subscribe(), move |mut frames| async move {
            loop {
                match frames.recv().await {
                    Ok((present, event)) => return (present <= access).then_some((event, frames)),
                    Err(broadcast::error::RecvError::Lagged(_)) => {}
                    Err(broadcast::error::RecvError::Closed) => return None,
                }
            }
        }))
    }

    pub(super) fn close(&self) {
        if let Some(channel) = self.channel.lock().take() {
            channel.follower.abort();
        }
    }

    async fn follow(self: Arc<Self>) {
        let mut follower = self.store.follow(self.board);
        loop {
            let Ok(frame) = follower.next_frame(HEARTBEAT).await else { return self.close() };
            let next_at = tokio::time::Instant::now() + PAUSE;
            if !self.send(&frame) {
                return;
            }
            if frame.to > frame.from {
                tokio::time::sleep_until(next_at).await;
            }
        }
    }

    /// Returns whether anybody is still watching.
    fn send(&self, frame: &Frame) -> bool {
        let (event, &Frame { board, revision, access, to, now_ms, .. }) = (encode(frame), frame);
        let mut slot = self.channel.lock();
        slot.take_if(|channel| {
            channel.last_sent = Some(Sent {
                frame: Frame { board, revision, from: to, to, now_ms, ..Frame::default() },
                at: Instant::now(),
            });
            channel.viewers.send((access, event)).is_err()
        });
        slot.is_some()
    }
}

/// JSON has no raw line breaks, so nothing in it can end the event early.
fn encode(frame: &Frame) -> Bytes {
    format!("data: {}\n\n", serde_json::to_string(frame).expect("a frame is plain data")).into()
}
