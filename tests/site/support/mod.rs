mod binary;
mod browser;
mod cluster;
mod keyspace;
pub mod load;
mod party;
mod proxy;
mod receiver;
mod redis_server;
mod site;
mod stream;
mod visitor;

use std::time::{Duration, Instant};

pub use binary::{Server, redboard, run, succeeds};
pub use browser::Browser;
pub use cluster::Cluster;
pub use keyspace::keyspace;
pub use party::Party;
pub use proxy::{Fault, Proxy};
pub use receiver::{Conduct, Received, Receiver};
pub use redis_server::{DURABLE, RedisServer, copy_data, free_port, usual_program};
use serde_json::Value;
pub use site::{CLUSTER_VARIABLE, TestSite};
pub use stream::Stream;
pub use visitor::{Fields, Reply, Visitor};

pub const DAY: i64 = 86_400;

/// Whether `scripts/soak` is asking for the long form of each trial.
pub fn is_soak() -> bool {
    std::env::var_os("REDBOARD_SOAK").is_some()
}

pub fn trials(short: usize, long: usize) -> usize {
    if is_soak() { long } else { short }
}

/// Waits for something that happens in the background. The deadline only keeps a failure from hanging.
pub async fn eventually(what: &str, mut has_happened: impl AsyncFnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(30);
    while !has_happened().await {
        assert!(Instant::now() < deadline, "it never came about that {what}");
        tokio::time::sleep(Duration::from_millis(20)).await;
    }
}

pub fn hundredths(amount: &Value) -> u64 {
    amount.as_str().unwrap().replace('.', "").parse().unwrap()
}

/// One field of each item of a JSON list.
pub fn each(items: &Value, field: &str) -> Vec<Value> {
    items.as_array().unwrap().iter().map(|item| item[field].clone()).collect()
}

pub fn accepted(replies: &[Reply]) -> usize {
    replies.iter().filter(|reply| reply.status == 200).count()
}

/// A PNG.
pub fn picture(width: u32, height: u32) -> Vec<u8> {
    let mut png = std::io::Cursor::new(Vec::new());
    image::RgbaImage::new(width, height).write_to(&mut png, image::ImageFormat::Png).unwrap();
    png.into_inner()
}
