//! One live stream, as a page opens it.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use tokio::{
    io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader},
    net::TcpStream,
};

use crate::client::number_in;

/// A bare socket, since a full HTTP client for each viewer would take the cores from the server.
pub struct Viewer {
    socket: BufReader<TcpStream>,
    line: String,
    event: Vec<u8>,
}

impl Viewer {
    /// With an empty `token`, it is signed out.
    pub async fn connect(address: &str, board: &str, token: &str) -> Result<Self> {
        let mut socket = TcpStream::connect(address).await?;
        let cookie = if token.is_empty() { String::new() } else { format!("Cookie: session={token}\r\n") };
        let request = format!("GET /api/live?board={board}&personal=on HTTP/1.1\r\nHost: {address}\r\n{cookie}\r\n");
        socket.write_all(request.as_bytes()).await?;
        let mut viewer = Self { socket: BufReader::new(socket), line: String::new(), event: Vec::new() };
        while !viewer.line.ends_with("\r\n\r\n") {
            ensure!(viewer.socket.read_line(&mut viewer.line).await? > 0, "the stream was refused: {}", viewer.line);
        }
        viewer.next_frame().await?;
        Ok(viewer)
    }

    /// Each event is one chunk.
    async fn read_event(&mut self) -> Result<()> {
        self.line.clear();
        self.socket.read_line(&mut self.line).await?;
        self.event.resize(usize::from_str_radix(self.line.trim(), 16)? + "\r\n".len(), 0);
        Ok(self.socket.read_exact(&mut self.event).await.map(drop)?)
    }

    /// Passes over personal events. Gives the frame's `from` and `to`, once all of it has come.
    pub async fn next_frame(&mut self) -> Result<(u64, u64)> {
        self.read_event().await?;
        while self.event.starts_with(b"event:") {
            self.read_event().await?;
        }
        let start = String::from_utf8_lossy(&self.event[..self.event.len().min(60)]);
        number_in(&start, "from").zip(number_in(&start, "to")).context("that was not a frame")
    }

    /// When each frame came, and the change that it went up to.
    pub async fn watch(mut self, duration: Duration) -> Result<Vec<(u64, Instant)>> {
        let mut frames: Vec<(u64, Instant)> = Vec::new();
        let watching = async {
            loop {
                let (from, to) = self.next_frame().await?;
                ensure!(frames.last().is_none_or(|(last, _)| *last == from), "a viewer missed a frame");
                frames.push((to, Instant::now()));
            }
        };
        tokio::time::timeout(duration, watching).await.unwrap_or(Ok(()))?;
        Ok(frames)
    }
}
