//! A connection that is closed if a request's head trickles in, or if its peer stops reading.

use std::{
    io::{self, IoSlice},
    pin::Pin,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    task::{Context, Poll, ready},
    time::Duration,
};

use tokio::{
    io::{AsyncRead, AsyncWrite, ReadBuf},
    net::TcpStream,
    time::{Sleep, sleep},
};

/// From a head's first byte to its last. hyper's own timer also runs while a connection is idle, so it
/// has to be long.
pub(super) const HEAD: Duration = Duration::from_secs(10);
pub(super) const STALLED_WRITE: Duration = Duration::from_secs(30);

/// Tells the socket where hyper has got to.
#[derive(Default)]
pub(super) struct Progress {
    is_answering: AtomicBool,
    has_part_of_a_head: AtomicBool,
}

impl Progress {
    pub fn begin_request(&self) {
        self.is_answering.store(true, Relaxed);
        self.has_part_of_a_head.store(false, Relaxed);
    }

    pub fn end_request(&self) {
        self.is_answering.store(false, Relaxed);
    }
}

pub(super) struct Socket {
    stream: TcpStream,
    progress: Arc<Progress>,
    head: Timer,
    write: Timer,
}

/// Starts when it is first polled.
#[derive(Default)]
struct Timer(Option<Pin<Box<Sleep>>>);

impl Timer {
    fn fail_after<T>(&mut self, time: Duration, context: &mut Context<'_>) -> Poll<io::Result<T>> {
        ready!(self.0.get_or_insert_with(|| Box::pin(sleep(time))).as_mut().poll(context));
        Poll::Ready(Err(io::ErrorKind::TimedOut.into()))
    }
}

impl Socket {
    pub fn new(stream: TcpStream, progress: Arc<Progress>) -> Self {
        Self { stream, progress, head: Timer::default(), write: Timer::default() }
    }
}

impl AsyncRead for Socket {
    fn poll_read(self: Pin<&mut Self>, context: &mut Context<'_>, buffer: &mut ReadBuf<'_>) -> Poll<io::Result<()>> {
        let Self { stream, progress, head, .. } = self.get_mut();
        let read = Pin::new(stream).poll_read(context, buffer);
        let is_in_head = progress.has_part_of_a_head.load(Relaxed);
        if !is_in_head {
            *head = Timer::default();
            progress.has_part_of_a_head.store(read.is_ready() && !progress.is_answering.load(Relaxed), Relaxed);
        }
        if is_in_head && read.is_pending() { head.fail_after(HEAD, context) } else { read }
    }
}

impl AsyncWrite for Socket {
    fn poll_write(self: Pin<&mut Self>, context: &mut Context<'_>, bytes: &[u8]) -> Poll<io::Result<usize>> {
        self.poll_write_vectored(context, &[IoSlice::new(bytes)])
    }

    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        slices: &[IoSlice<'_>],
    ) -> Poll<io::Result<usize>> {
        let written = Pin::new(&mut self.stream).poll_write_vectored(context, slices);
        if written.is_pending() {
            return self.write.fail_after(STALLED_WRITE, context);
        }
        self.write = Timer::default();
        written
    }

    fn is_write_vectored(&self) -> bool {
        true
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(context)
    }
}
