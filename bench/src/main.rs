//! Measures the release binary from outside, and prints Markdown. `scripts/bench` sets it up.

mod boards;
mod changes;
mod client;
mod crowd;
mod figures;
mod files;
mod hot_paths;
mod live;
mod memory;
mod nchan;
mod processes;
mod projector;
mod readers;
mod rehearsal;
mod search;
mod servers;
mod viewer;
mod wide;
mod wrk;

use anyhow::{Result, bail};
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

const PARTS: [&str; 15] = [
    "votes",
    "grabs",
    "pages",
    "flood",
    "live",
    "nchan",
    "changes",
    "readers",
    "rehearsal",
    "projector",
    "search",
    "files",
    "boards",
    "wide",
    "memory",
];

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let maximum = getrlimit(Resource::Nofile).maximum;
    setrlimit(Resource::Nofile, Rlimit { current: maximum.or(Some(10_240)), maximum })?;

    let mut parts: Vec<String> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    if parts.is_empty() {
        parts = PARTS.map(String::from).into();
    }
    for part in parts {
        println!("\n## {part}\n");
        match part.as_str() {
            "votes" => hot_paths::votes().await?,
            "grabs" => hot_paths::grabs().await?,
            "pages" => hot_paths::pages().await?,
            "flood" => hot_paths::flood().await?,
            "live" => live::run().await?,
            "nchan" => nchan::run().await?,
            "readers" => readers::run().await?,
            "boards" => boards::run().await?,
            "changes" => changes::run().await?,
            "rehearsal" => rehearsal::run().await?,
            "projector" => projector::run().await?,
            "search" => search::run().await?,
            "files" => files::run().await?,
            "wide" => wide::run().await?,
            "memory" => memory::run().await?,
            _ => bail!("there is no part {part}: choose from {}", PARTS.join(", ")),
        }
    }
    Ok(())
}
