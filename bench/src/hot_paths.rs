//! Votes, grabs and the board page under wrk, in runs that alternate with the baseline's.

use std::{
    cell::Cell,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use futures::future::try_join_all;
use redis::Commands;
use tempfile::TempDir;

use crate::{
    client::{number_in, send},
    crowd::{Vote, vote_steadily},
    figures::{median, ms, table_head, with_spread},
    servers::{ARTICLES, Kind, PACKETS, SHARES, Server, USERS, redboard},
    viewer::Viewer,
    wrk::{self, A_HALL, FEW, Run, SECONDS, Work},
};

const RUNS: usize = 5;
const COLUMNS: [&str; 9] = [
    "work",
    "Redboard /s",
    "baseline /s",
    "times the rate",
    "p99 ms",
    "baseline p99 ms",
    "processor µs",
    "baseline µs",
    "times as many for the processor time",
];

/// Each ratio is that of a run and the baseline's next.
async fn compare(seeded: &TempDir, label: &str, measure: impl AsyncFn(&Server) -> Result<Run>) -> Result<()> {
    let measured = async |server: Server| {
        let run = measure(&server).await?;
        server.stop().await.map(|_| run)
    };
    let mut pairs = Vec::new();
    for _ in 0..RUNS {
        pairs.push([
            measured(Server::serve_a_copy_of(seeded).await?).await?,
            measured(Server::baseline().await?).await?,
        ]);
    }
    let medians = |figure: fn(&Run) -> f64| [0, 1].map(|side| median(pairs.iter().map(|pair| figure(&pair[side]))));
    let [rate, its_rate] = medians(|run| run.rate);
    let [p99, its_p99] = medians(|run| run.p99_ms);
    let [time, its_time] = medians(|run| run.processor_us);
    let faster = with_spread(pairs.iter().map(|[own, its]| own.rate / its.rate), 2);
    let thriftier = with_spread(pairs.iter().map(|[own, its]| its.processor_us / own.processor_us), 2);
    println!(
        "| {label} | {rate:.0} | {its_rate:.0} | {faster} | {p99:.1} | {its_p99:.1} | {time:.0} | {its_time:.0} | {thriftier} |"
    );
    Ok(())
}

/// With a viewer on Redboard, so that the work of frames is counted. The baseline has none.
async fn while_watched(server: &Server, work: Work, connections: usize) -> Result<Run> {
    if server.kind == Kind::Baseline {
        return wrk::run(server, work, connections).await;
    }
    let mut viewer = Viewer::connect(&server.client.address, "main", "").await?;
    let watch = async {
        loop {
            viewer.next_frame().await?;
        }
    };
    tokio::select! {
        run = wrk::run(server, work, connections) => run,
        failed = watch => failed,
    }
}

async fn check_stored(server: &Server, stored: u64, run: Run) -> Result<Run> {
    ensure!(stored == run.replies, "{stored} are stored, but {} were acknowledged", run.replies);
    if server.kind == Kind::Redboard {
        redboard("audit --data-dir .", server.folder.path()).await?;
    }
    Ok(run)
}

async fn cast_votes(server: &Server, articles: usize, connections: usize) -> Result<Run> {
    let run = while_watched(server, Work::Votes { articles }, connections).await?;
    let mut redis = server.redis()?;
    let mut stored = 0;
    for article in 1..=articles {
        stored += match server.kind {
            // Without its author.
            Kind::Redboard => redis.scard::<_, u64>(format!("redboard:{{b1}}:article:{article}:voters"))? - 1,
            Kind::Baseline => redis.scard(format!("voters:{article}"))?,
        };
    }
    check_stored(server, stored, run).await
}

pub async fn votes() -> Result<()> {
    let seeded = &Server::seed(USERS, ARTICLES).await?;
    table_head(&COLUMNS);
    compare(seeded, "votes, over 1,000 articles", async |server| cast_votes(server, ARTICLES, FEW).await).await?;
    compare(seeded, "votes, piled on 25", async |server| cast_votes(server, 25, FEW).await).await?;
    compare(seeded, "votes, 1,000 connections", async |server| cast_votes(server, ARTICLES, A_HALL).await).await
}

async fn grab_packets(server: &Server, connections: usize) -> Result<Run> {
    let is_redboard = server.kind == Kind::Redboard;
    for sender in server.tokens.iter().take(if is_redboard { PACKETS } else { 0 }) {
        let packet = [("total", "10000"), ("shares", &SHARES.to_string())];
        send(server.client.post(sender, "send_packet", &packet)).await?;
    }
    let run = while_watched(server, Work::Grabs, connections).await?;
    let mut redis = server.redis()?;
    let mut stored = 0;
    for packet in 1..=PACKETS {
        stored += match server.kind {
            Kind::Redboard => redis.hlen::<_, u64>(format!("redboard:{{b1}}:packet:{packet}:takers"))?,
            Kind::Baseline => redis.zcard(format!("grabs:{packet}"))?,
        };
    }
    check_stored(server, stored, run).await
}

pub async fn grabs() -> Result<()> {
    let seeded = &Server::seed(USERS, ARTICLES).await?;
    table_head(&COLUMNS);
    compare(seeded, "grabs, on one packet at a time", async |server| grab_packets(server, FEW).await).await?;
    compare(seeded, "grabs, 1,000 connections", async |server| grab_packets(server, A_HALL).await).await
}

pub async fn pages() -> Result<()> {
    let seeded = &Server::seed(USERS, ARTICLES).await?;
    table_head(&COLUMNS);
    let [signed_out, signed_in] = [false, true].map(|signed_in| Work::Page { signed_in });
    compare(seeded, "board page, signed out", async |server| wrk::run(server, signed_out, FEW).await).await?;
    let stalest = Cell::new(Duration::ZERO);
    compare(seeded, "the same, during 1,000 votes a second", async |server| {
        let (run, votes, pages) =
            tokio::try_join!(wrk::run(server, signed_out, FEW), vote_steadily(server, SECONDS), sample_pages(server))?;
        if server.kind == Kind::Redboard {
            stalest.set(stalest.get().max(staleness(&pages, &votes)?));
        }
        Ok(run)
    })
    .await?;
    compare(seeded, "board page, signed in", async |server| {
        check_own_vote_shows(server).await?;
        wrk::run(server, signed_in, FEW).await
    })
    .await?;
    compare(seeded, "the same, during 1,000 votes a second", async |server| {
        Ok(tokio::try_join!(wrk::run(server, signed_in, FEW), vote_steadily(server, SECONDS))?.0)
    })
    .await?;
    println!("\nThe stalest signed-out page lacked a vote that was {:.0} ms old.", ms(stalest.get()));
    Ok(())
}

/// When each page came, and the change that it was as of.
async fn sample_pages(server: &Server) -> Result<Vec<(Instant, Option<u64>)>> {
    let end = Instant::now() + Duration::from_secs(SECONDS);
    let mut pages = Vec::new();
    while Instant::now() < end {
        let page = send(server.client.get("", "/")).await?.text().await?;
        pages.push((Instant::now(), number_in(&page, "as_of")));
        tokio::time::sleep(Duration::from_millis(10)).await;
    }
    Ok(pages)
}

fn staleness(pages: &[(Instant, Option<u64>)], votes: &[Vote]) -> Result<Duration> {
    pages.iter().try_fold(Duration::ZERO, |stalest, (received, as_of)| {
        let as_of = as_of.context("the page has no as_of")?;
        let first_missing = votes.iter().filter(|vote| vote.as_of > as_of).map(|vote| vote.acknowledged).min();
        Ok(stalest.max(first_missing.map_or(Duration::ZERO, |vote| received.saturating_duration_since(vote))))
    })
}

async fn check_own_vote_shows(server: &Server) -> Result<()> {
    send(server.client.post(&server.tokens[1], "vote", &[("article", &ARTICLES.to_string())])).await?;
    for (reader, votes) in [(1, 1), (2, 0)] {
        let page = send(server.client.get(&server.tokens[reader], "/")).await?.text().await?;
        ensure!(page.matches("aria-pressed=\"true\"").count() == votes, "a reader's own votes are wrong in the page");
    }
    Ok(())
}

/// Each name signs up and then in, so that no limit spares the server a hash.
pub async fn flood() -> Result<()> {
    let seeded = Server::seed(USERS, ARTICLES).await?;
    table_head(&["work", "votes /s", "p99 ms", "passwords hashed /s"]);
    for flooders in [0, 64] {
        let mut runs = Vec::new();
        for _ in 0..RUNS {
            let server = Server::serve_a_copy_of(&seeded).await?;
            let end = Instant::now() + Duration::from_secs(SECONDS);
            let hashed = Cell::new(0_u32);
            let flood = try_join_all((0..flooders).map(async |flooder| {
                for turn in (0..).take_while(|_| Instant::now() < end) {
                    let account = [("name", &*format!("f{flooder}-{}", turn / 2)), ("password", "long enough")];
                    send(server.client.post("", ["sign_up", "sign_in"][turn % 2], &account)).await?;
                    hashed.set(hashed.get() + u32::from(Instant::now() < end));
                }
                Ok(())
            }));
            let (run, _) = tokio::try_join!(cast_votes(&server, ARTICLES, FEW), flood)?;
            runs.push([run.rate, run.p99_ms, f64::from(hashed.get()) / SECONDS as f64]);
            server.stop().await?;
        }
        let [rate, p99, hashes] = [0, 1, 2].map(|figure| median(runs.iter().map(|run| run[figure])));
        println!("| votes, with {flooders} connections signing in | {rate:.0} | {p99:.2} | {hashes:.0} |");
    }
    Ok(())
}
