//! How long a vote takes to reach those who are watching.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use futures::{StreamExt, TryStreamExt, future::try_join_all, stream};
use tokio::{
    io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader},
    net::TcpStream,
};

use crate::{
    client::{json, number_in},
    crowd::{Vote, vote_steadily},
    figures::{median, ms, percentile, table_head},
    servers::{Kind, Server},
    wrk::SECONDS,
};

const VIEWERS: usize = 10_000;
const RUNS: usize = 3;
/// Every viewer is timed on one vote in this many.
const SAMPLED: usize = 11;

/// A bare socket, since a full HTTP client for each viewer would take the cores from the server.
pub struct Viewer {
    socket: BufReader<TcpStream>,
    line: String,
    event: Vec<u8>,
}

impl Viewer {
    pub async fn connect(address: &str, board: &str) -> Result<Self> {
        let mut socket = TcpStream::connect(address).await?;
        socket.write_all(format!("GET /api/live?board={board} HTTP/1.1\r\nHost: {address}\r\n\r\n").as_bytes()).await?;
        let mut viewer = Self { socket: BufReader::new(socket), line: String::new(), event: Vec::new() };
        while !viewer.line.ends_with("\r\n\r\n") {
            ensure!(viewer.socket.read_line(&mut viewer.line).await? > 0, "the stream was refused: {}", viewer.line);
        }
        viewer.next_frame().await?;
        Ok(viewer)
    }

    /// Each frame is one chunk. Gives its `from` and `to`, once all of it has come.
    pub async fn next_frame(&mut self) -> Result<(u64, u64)> {
        self.line.clear();
        self.socket.read_line(&mut self.line).await?;
        self.event.resize(usize::from_str_radix(self.line.trim(), 16)? + "\r\n".len(), 0);
        self.socket.read_exact(&mut self.event).await?;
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

pub async fn run() -> Result<()> {
    let mut runs = Vec::new();
    for _ in 0..RUNS {
        let server = Server::start(Kind::Redboard).await?;
        runs.push(crowded(&server).await?);
        server.stop().await?;
    }
    let [p50, p99, kb] = [0, 1, 2].map(|figure| median(runs.iter().map(|run| run[figure])));
    table_head(&["vote to viewer", "median ms", "p99 ms", "kB a viewer"]);
    println!("| 10,000 viewers during 1,000 votes a second | {p50:.0} | {p99:.0} | {kb:.1} |");

    let server = Server::start(Kind::Redboard).await?;
    let delays = quiet(&server).await?;
    println!("| one vote on a quiet board | {:.1} | {:.1} | |", median(delays.clone()), percentile(delays, 99));
    server.stop().await.map(drop)
}

async fn crowded(server: &Server) -> Result<[f64; 3]> {
    let before = server.resident_kb()?;
    let connect = |_| Viewer::connect(&server.client.address, "main");
    let viewers: Vec<Viewer> = stream::iter(0..VIEWERS).map(connect).buffer_unordered(200).try_collect().await?;
    let watching = viewers.into_iter().map(|viewer| tokio::spawn(viewer.watch(Duration::from_secs(SECONDS + 3))));
    let watching: Vec<_> = watching.collect();
    let votes = vote_steadily(server, SECONDS).await?;
    let kb = (server.resident_kb()? - before) * 1.024 / VIEWERS as f64;

    let mut delays = Vec::new();
    for frames in try_join_all(watching).await? {
        let frames = frames?;
        for Vote { sent, as_of, .. } in votes.iter().step_by(SAMPLED) {
            let (_, seen) = frames.iter().find(|(to, _)| to >= as_of).context("a vote never reached a viewer")?;
            delays.push(ms(*seen - *sent));
        }
    }
    Ok([median(delays.clone()), percentile(delays, 99), kb])
}

async fn quiet(server: &Server) -> Result<Vec<f64>> {
    let mut viewer = Viewer::connect(&server.client.address, "main").await?;
    let mut delays = Vec::new();
    for token in &server.tokens[..20] {
        tokio::time::sleep(Duration::from_millis(300)).await;
        let sent = Instant::now();
        let (vote, (_, to)) =
            tokio::try_join!(json(server.client.post(token, "vote", &[("article", "1")])), viewer.next_frame())?;
        delays.push(ms(sent.elapsed()));
        ensure!(vote["as_of"] == to, "the frame was not that of the vote");
    }
    Ok(delays)
}
