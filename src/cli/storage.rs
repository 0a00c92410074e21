//! Where a subcommand finds the store.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::store::{KeyPrefix, PrivateRedis, Store, StoreOptions};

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

impl Storage {
    /// `None` with someone else's Redis.
    pub fn folder(&self) -> Option<&Path> {
        self.redis_url.is_none().then_some(&self.data_dir)
    }

    /// For a subcommand to which an empty new store would be a wrong answer.
    pub fn require_existing(&self) -> Result<()> {
        if let Some(folder) = self.folder() {
            ensure!(
                PrivateRedis::has_data(folder),
                "there is no Redboard data in {}: check --data-dir",
                folder.display()
            );
        }
        Ok(())
    }

    pub async fn with_store(&self, work: impl AsyncFnOnce(Store) -> Result<()>) -> Result<()> {
        self.with_bare_store(async |store| with_site(store, work).await).await
    }

    /// Without founding a site in it.
    pub async fn with_bare_store(&self, work: impl AsyncFnOnce(Store) -> Result<()>) -> Result<()> {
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
