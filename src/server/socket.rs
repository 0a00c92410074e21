//! A connection that is closed if it is idle, if a request's head trickles in, or if its peer stops reading.

use std::{
    io::{self, IoSlice, Write},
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
    time::{Instant, Sleep, sleep},
};

/// Since the last reply. A stream's heartbeats come far sooner.
pub(super) const IDLE: Duration = Duration::from_secs(75);
/// From a head's first byte to its last.
pub(super) const HEAD: Duration = Duration::from_secs(10);
pub(super) const STALLED_WRITE: Duration = Duration::from_secs(30);
/// Up to this size, copying a reply's head and body together costs less than handing the kernel both.
const SMALL_REPLY: usize = 512;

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
    written_at: Instant,
    /// Set again only when it has run out, so that no request has to set a timer.
    idle: Pin<Box<Sleep>>,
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
        let idle = Box::pin(sleep(IDLE));
        Self { stream, progress, head: Timer::default(), write: Timer::default(), written_at: Instant::now(), idle }
    }

    fn fail_when_idle(&mut self, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        loop {
            ready!(self.idle.as_mut().poll(context));
            let now = Instant::now();
            let busy_at = if self.progress.is_answering.load(Relaxed) { now } else { self.written_at };
            if busy_at + IDLE <= now {
                return Poll::Ready(Err(io::ErrorKind::TimedOut.into()));
            }
            self.idle.as_mut().reset(busy_at + IDLE);
        }
    }

    fn write_slices(&mut self, context: &mut Context<'_>, slices: &[IoSlice<'_>]) -> Poll<io::Result<usize>> {
        let stream = Pin::new(&mut self.stream);
        let length: usize = slices.iter().map(|slice| slice.len()).sum();
        if length > SMALL_REPLY {
            return stream.poll_write_vectored(context, slices);
        }
        let mut whole = [0; SMALL_REPLY];
        let length = (&mut whole[..]).write_vectored(slices)?;
        stream.poll_write(context, &whole[..length])
    }
}

impl AsyncRead for Socket {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        let Self { stream, progress, head, .. } = &mut *self;
        let read = Pin::new(stream).poll_read(context, buffer);
        let is_in_head = progress.has_part_of_a_head.load(Relaxed);
        if !is_in_head {
            *head = Timer::default();
            progress.has_part_of_a_head.store(read.is_ready() && !progress.is_answering.load(Relaxed), Relaxed);
        }
        match read {
            Poll::Pending if is_in_head => head.fail_after(HEAD, context),
            Poll::Pending => self.fail_when_idle(context),
            ready => ready,
        }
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
        let written = self.write_slices(context, slices);
        if written.is_pending() {
            return self.write.fail_after(STALLED_WRITE, context);
        }
        self.write = Timer::default();
        self.written_at = Instant::now();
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
