//! Where a subcommand finds the store.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::store::{Durability, KeyPrefix, PrivateRedis, Store, StoreOptions};

#[derive(clap::Args)]
pub(super) struct Storage {
    /// Folder for the private Redis and its data
    #[arg(long, env = "REDBOARD_DATA_DIR", value_name = "DIR", default_value = "data")]
    data_dir: PathBuf,
    /// Use this Redis in place of a private one
    #[arg(long, env = "REDBOARD_REDIS_URL", value_name = "URL", hide_env_values = true, conflicts_with = "data_dir")]
    redis_url: Option<String>,
    /// What every key starts with, so that sites can share a Redis
    #[arg(long, env = "REDBOARD_KEY_PREFIX", value_name = "PREFIX", default_value_t)]
    key_prefix: KeyPrefix,
    /// Replicas that must have a write before it is acknowledged [default: 1 where there is one]
    #[arg(long, env = "REDBOARD_REDIS_REPLICAS", value_name = "N", requires = "redis_url")]
    redis_replicas: Option<u32>,
}

/// For a subcommand that puts data in.
#[derive(clap::Args)]
pub(super) struct Destination {
    #[command(flatten)]
    storage: Storage,
    /// Write to a Redis that could lose acknowledged writes in a crash
    #[arg(long, env = "REDBOARD_ACCEPT_WEAK_DURABILITY", value_parser = clap::builder::FalseyValueParser::new())]
    accept_weak_durability: bool,
}

impl Destination {
    /// `None` with someone else's Redis.
    pub fn folder(&self) -> Option<&Path> {
        self.storage.redis_url.is_none().then_some(&self.storage.data_dir)
    }

    /// Founds the site if the store is empty.
    pub async fn with_site(&self, work: impl AsyncFnOnce(Store) -> Result<()>) -> Result<()> {
        self.with_store(async |store| with_site(store, work).await).await
    }

    /// Someone else's Redis is checked before anything is written to it.
    pub async fn with_store(&self, work: impl AsyncFnOnce(Store) -> Result<()>) -> Result<()> {
        let durability = if self.accept_weak_durability { Durability::MayBeWeak } else { Durability::Required };
        let checked = async |store: Store| {
            if self.folder().is_none() {
                store.check_fitness(durability).await?;
            }
            work(store).await
        };
        self.storage.with_store(checked).await
    }
}

impl Storage {
    /// For a subcommand to which an empty new site would be a wrong answer.
    pub async fn with_existing_site(&self, work: impl AsyncFnOnce(Store) -> Result<()>) -> Result<()> {
        ensure!(
            self.redis_url.is_some() || PrivateRedis::has_data(&self.data_dir),
            "there is no Redboard data in {}: check --data-dir",
            self.data_dir.display()
        );
        let checked = async |store: Store| {
            ensure!(store.has_site().await?, "there is no Redboard site in this store: check --key-prefix");
            store.finish_founding().await?;
            work(store).await
        };
        self.with_store(checked).await
    }

    async fn with_store(&self, work: impl AsyncFnOnce(Store) -> Result<()>) -> Result<()> {
        let options = StoreOptions { prefix: self.key_prefix.clone(), replicas: self.redis_replicas };
        match &self.redis_url {
            Some(url) => work(Store::connect(url.as_str(), options).await?).await,
            None => with_private_store(&self.data_dir, options, work).await,
        }
    }
}

async fn with_site(store: Store, work: impl AsyncFnOnce(Store) -> Result<()>) -> Result<()> {
    store.found_site().await?;
    work(store).await
}

pub(super) async fn with_throwaway_store(work: impl AsyncFnOnce(Store) -> Result<()>) -> Result<()> {
    let folder = tempfile::Builder::new().prefix("redboard-").tempdir().context("could not make a temporary folder")?;
    with_private_store(folder.path(), StoreOptions::default(), async |store| with_site(store, work).await).await
}

async fn with_private_store(
    folder: &Path,
    options: StoreOptions,
    work: impl AsyncFnOnce(Store) -> Result<()>,
) -> Result<()> {
    let redis = PrivateRedis::start(folder).await?;
    let result = async { work(redis.connect(options).await?).await }.await;
    redis.stop().await;
    result
}
