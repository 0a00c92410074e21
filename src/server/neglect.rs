//! Notices an HTTP/2 connection that is idle, or whose peer takes no replies. The socket cannot tell: such a peer
//! goes on reading and writing frames.

use std::{
    pin::Pin,
    sync::Arc,
    task::{Context, Poll},
    time::{Duration, Instant},
};

use axum::body::{Body, Bytes};
use bytes::Buf;
use hyper::body::{Frame, SizeHint};
use parking_lot::Mutex;

use super::socket::{IDLE, STALLED_WRITE};

const LOOK_EVERY: Duration = Duration::from_secs(5);

/// Of one connection.
#[derive(Clone)]
pub(super) struct Activity(Arc<Mutex<Counts>>);

struct Counts {
    open_requests: usize,
    last_request_ended: Instant,
    unsent_pieces: usize,
    /// Or when the first of the unsent pieces was made, if that is later.
    last_sent: Instant,
}

impl Activity {
    pub fn new() -> Self {
        let now = Instant::now();
        Self(Arc::new(Counts { open_requests: 0, last_request_ended: now, unsent_pieces: 0, last_sent: now }.into()))
    }

    pub fn begin_request(&self) -> OpenRequest {
        self.0.lock().open_requests += 1;
        OpenRequest(self.clone())
    }

    pub async fn until_neglected(&self) {
        while !self.is_neglected() {
            tokio::time::sleep(LOOK_EVERY).await;
        }
    }

    fn is_neglected(&self) -> bool {
        let counts = self.0.lock();
        if counts.unsent_pieces > 0 {
            return counts.last_sent.elapsed() > STALLED_WRITE;
        }
        counts.open_requests == 0 && counts.last_request_ended.elapsed() > IDLE
    }
}

pub(super) struct OpenRequest(Activity);

impl OpenRequest {
    /// It stays open for as long as its reply does.
    pub fn reply_with(self, body: Body) -> WatchedBody {
        WatchedBody { body, request: self }
    }
}

impl Drop for OpenRequest {
    fn drop(&mut self) {
        let mut counts = self.0.0.lock();
        counts.open_requests -= 1;
        counts.last_request_ended = Instant::now();
    }
}

pub(super) struct WatchedBody {
    body: Body,
    request: OpenRequest,
}

impl hyper::body::Body for WatchedBody {
    type Data = Piece;
    type Error = axum::Error;

    fn poll_frame(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
    ) -> Poll<Option<Result<Frame<Piece>, axum::Error>>> {
        let frame = Pin::new(&mut self.body).poll_frame(context);
        frame.map_ok(|frame| frame.map_data(|bytes| Piece::new(bytes, &self.request.0)))
    }

    fn is_end_stream(&self) -> bool {
        self.body.is_end_stream()
    }

    fn size_hint(&self) -> SizeHint {
        self.body.size_hint()
    }
}

/// Part of a reply. It is kept until the peer has made room for all of it.
pub(super) struct Piece {
    bytes: Bytes,
    activity: Activity,
}

impl Piece {
    fn new(bytes: Bytes, activity: &Activity) -> Self {
        let mut counts = activity.0.lock();
        if counts.unsent_pieces == 0 {
            counts.last_sent = Instant::now();
        }
        counts.unsent_pieces += 1;
        Self { bytes, activity: activity.clone() }
    }
}

impl Buf for Piece {
    fn remaining(&self) -> usize {
        self.bytes.remaining()
    }

    fn chunk(&self) -> &[u8] {
        self.bytes.chunk()
    }

    fn advance(&mut self, count: usize) {
        self.activity.0.lock().last_sent = Instant::now();
        self.bytes.advance(count);
    }
}

impl Drop for Piece {
    fn drop(&mut self) {
        self.activity.0.lock().unsent_pieces -= 1;
    }
}
