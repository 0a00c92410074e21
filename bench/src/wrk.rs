//! One run of wrk with `load.lua`.

use anyhow::{Context, Result, ensure};
use tokio::process::Command;

use crate::servers::{PACKETS, SHARES, Server};

pub const SECONDS: u64 = 5;
pub const FEW: usize = 64;
pub const A_HALL: usize = 1000;

#[derive(Clone, Copy)]
pub enum Work {
    Votes { articles: usize },
    Grabs,
    Page { signed_in: bool },
}

#[derive(Clone, Copy)]
pub struct Run {
    pub replies: u64,
    pub rate: f64,
    pub p99_ms: f64,
    /// Of the server and its Redis, for each reply.
    pub processor_us: f64,
}

pub async fn run(server: &Server, work: Work, connections: usize) -> Result<Run> {
    let arguments = match work {
        Work::Votes { articles } => format!("votes tokens {SECONDS} {articles}"),
        Work::Grabs => format!("grabs tokens {SECONDS} {PACKETS} {SHARES}"),
        Work::Page { signed_in: true } => format!("page tokens {SECONDS}"),
        Work::Page { signed_in: false } => format!("page /dev/null {SECONDS}"),
    };
    let processor_before = server.processor_ms()?;
    let output = Command::new("wrk")
        .args([
            "--threads=1",
            &format!("--connections={connections}"),
            "--timeout=10s",
            &format!("--duration={}s", SECONDS + 1),
        ])
        .args(["--script", concat!(env!("CARGO_MANIFEST_DIR"), "/load.lua")])
        .args([&format!("http://{}", server.client.address), "--"])
        .args(arguments.split(' '))
        .current_dir(server.folder.path())
        .output()
        .await?;
    let processor_ms = server.processor_ms()? - processor_before;
    let report = String::from_utf8([output.stdout, output.stderr].concat())?;
    let line = report.lines().find_map(|line| line.strip_prefix("RESULT ")).with_context(|| report.clone())?;
    let numbers = line.split(' ').map(str::parse).collect::<Result<Vec<f64>, _>>()?;
    let [replies, failed, seconds, p99_us] = numbers[..].try_into()?;
    ensure!(failed == 0.0, "{failed} of {replies} requests failed:\n{report}");
    let processor_us = processor_ms * 1000.0 / replies;
    Ok(Run { replies: replies as u64, rate: replies / seconds, p99_ms: p99_us / 1000.0, processor_us })
}
