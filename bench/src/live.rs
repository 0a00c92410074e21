//! How long a vote takes to reach those who are watching.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use futures::{StreamExt, TryStreamExt, future::try_join_all, stream};

use crate::{
    client::json,
    crowd::{Vote, vote_steadily},
    figures::{median, ms, percentile, table_head, with_spread},
    servers::{ARTICLES, Server, USERS},
    viewer::Viewer,
    wrk::SECONDS,
};

const VIEWERS: usize = 10_000;
const RUNS: usize = 5;
/// Every viewer is timed on one vote in this many.
const SAMPLED: usize = 11;

pub async fn run() -> Result<()> {
    let seeded = Server::seed(USERS, ARTICLES).await?;
    let mut runs = Vec::new();
    for _ in 0..RUNS {
        let server = Server::serve_a_copy_of(&seeded).await?;
        runs.push(crowded(&server).await?);
        server.stop().await?;
    }
    let [p50, p99, kb] = [0, 1, 2].map(|figure| with_spread(runs.iter().map(|run| run[figure]), figure / 2));
    table_head(&["vote to viewer", "median ms", "p99 ms", "kB a viewer"]);
    println!("| 10,000 viewers during 1,000 votes a second | {p50} | {p99} | {kb} |");

    let server = Server::serve_a_copy_of(&seeded).await?;
    let delays = quiet(&server).await?;
    println!("| one vote on a quiet board | {:.1} | {:.1} | |", median(delays.clone()), percentile(delays, 99));
    server.stop().await.map(drop)
}

async fn crowded(server: &Server) -> Result<[f64; 3]> {
    let before = server.resident_kb()?;
    let connect = |_| Viewer::connect(&server.client.address, "main", "");
    let viewers: Vec<Viewer> = stream::iter(0..VIEWERS).map(connect).buffer_unordered(200).try_collect().await?;
    let watching = viewers.into_iter().map(|viewer| tokio::spawn(viewer.watch(Duration::from_secs(SECONDS + 3))));
    let watching: Vec<_> = watching.collect();
    let votes = vote_steadily(server, SECONDS).await?;
    let kb = (server.resident_kb()? - before) / VIEWERS as f64;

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
    let mut viewer = Viewer::connect(&server.client.address, "main", "").await?;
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
