//! Whether someone else's Redis is set up to keep what it acknowledges.

use std::collections::HashMap;

use anyhow::{Context, Result, bail, ensure};
use redis::{InfoDict, RedisResult, aio::MultiplexedConnection};

use super::{Transport, servers::connect_to};

/// With `appendfsync everysec`, one write may happen to be flushed at once, but not several in a row.
const PROBES: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Durability {
    Required,
    MayBeWeak,
}

impl Transport {
    /// `probe` is a key that may be written.
    pub async fn check_fitness(&self, durability: Durability, probe: &str) -> Result<()> {
        let probe = (!self.line.servers.is_cluster()).then_some(probe);
        for address in self.line.servers.addresses.iter() {
            let place = address.addr();
            match connect_to(address).await {
                Ok(mut node) => {
                    check(&mut node, durability, probe).await.with_context(|| format!("Redis at {place}"))?
                }
                Err(error) => tracing::warn!(%place, %error, "could not check the settings of a Redis"),
            }
        }
        Ok(())
    }
}

async fn check(node: &mut MultiplexedConnection, durability: Durability, probe: Option<&str>) -> Result<()> {
    let info: InfoDict = redis::cmd("INFO").query_async(node).await?;
    let text = |name| info.get::<String>(name).unwrap_or_default();
    check_version(&info)?;
    ensure!(text("role") != "slave" || text("cluster_enabled") == "1", "it is a replica: give the URL of its primary");
    let policy = text("maxmemory_policy");
    ensure!(
        policy == "noeviction",
        "it may evict balances and votes: change maxmemory-policy from {policy} to noeviction"
    );
    let change = if text("aof_enabled") == "1" { flushing(node, probe).await } else { Some("appendonly to yes") };
    match (change, durability) {
        (Some(change), Durability::Required) => bail!(
            "it would lose acknowledged writes in a crash: set {change}, or accept that with --accept-weak-durability"
        ),
        (Some(change), _) => {
            tracing::warn!("a crash of Redis can lose acknowledged writes; to stop that, set {change}")
        }
        (None, _) => {}
    }
    Ok(())
}

pub fn check_version(info: &InfoDict) -> Result<()> {
    let version: String = info.get("redis_version").unwrap_or_default();
    let major = version.split('.').next().and_then(|major| major.parse().ok());
    ensure!(major >= Some(7_u32), "it is version {version}, and Redboard needs 7.0 or later");
    Ok(())
}

/// What must be changed for the append-only file to be flushed before each reply.
async fn flushing(node: &mut MultiplexedConnection, probe: Option<&str>) -> Option<&'static str> {
    const ALWAYS: &str = "appendfsync to always";
    let asked = redis::cmd("CONFIG").arg("GET").arg("*appendfsync*").query_async(node).await;
    let settings: HashMap<String, String> = asked.unwrap_or_default();
    if let Some(when) = settings.get("appendfsync") {
        let pauses = settings.get("no-appendfsync-on-rewrite").is_some_and(|value| value == "yes");
        return (when != "always").then_some(ALWAYS).or(pauses.then_some("no-appendfsync-on-rewrite to no"));
    }
    if let Some(key) = probe
        && let Ok(is_flushed) = is_flushed_at_once(node, key).await
    {
        return (!is_flushed).then_some(ALWAYS);
    }
    tracing::warn!("this Redis does not show its settings: make sure that it has appendfsync always");
    None
}

/// Needs Redis 7.2. In a transaction, `WAITAOF` answers without waiting.
async fn is_flushed_at_once(node: &mut MultiplexedConnection, key: &str) -> RedisResult<bool> {
    for _ in 0..PROBES {
        redis::cmd("SET").arg(key).arg("").arg("EX").arg(60).exec_async(node).await?;
        let ((flushed, _),): ((u32, u32),) =
            redis::pipe().atomic().cmd("WAITAOF").arg(&[1, 0, 0]).query_async(node).await?;
        if flushed == 0 {
            return Ok(false);
        }
    }
    Ok(true)
}
