//! A steady 1,000 votes a second, as the background to another measurement.

use std::time::{Duration, Instant};

use anyhow::Result;
use futures::{StreamExt, TryStreamExt, stream};

use crate::{
    client::{number_in, send},
    servers::{ARTICLES, Server},
};

const PER_SECOND: u64 = 1000;

pub struct Vote {
    pub sent: Instant,
    pub acknowledged: Instant,
    /// The change that it was. The baseline has none.
    pub as_of: u64,
}

/// Each vote leaves on time, whether or not earlier ones have been answered.
pub async fn vote_steadily(server: &Server, seconds: u64) -> Result<Vec<Vote>> {
    let started = Instant::now();
    let due = stream::iter(0..seconds * PER_SECOND).then(async |number| {
        let due = started + Duration::from_micros(number * 1_000_000 / PER_SECOND);
        if due > Instant::now() {
            tokio::time::sleep_until(due.into()).await;
        }
        number as usize
    });
    let vote = async |number: usize| {
        // A prime stride visits every article, in no particular order.
        let article = (number * 7919 % ARTICLES + 1).to_string();
        let sent = Instant::now();
        let reply = send(server.client.post(&server.tokens[number], "vote", &[("article", &article)])).await?;
        let as_of = number_in(&reply.text().await?, "as_of").unwrap_or_default();
        Ok(Vote { sent, acknowledged: Instant::now(), as_of })
    };
    due.map(vote).buffer_unordered(PER_SECOND as usize).try_collect().await
}
