//! Where a subcommand finds the store.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::store::{PrivateRedis, Store};

#[derive(clap::Args)]
pub(super) struct Storage {
    /// Folder for the private Redis and its data
    #[arg(long, env = "REDBOARD_DATA_DIR", value_name = "DIR", default_value = "data")]
    data_dir: PathBuf,
    /// Use this Redis in place of a private one
    #[arg(long, env = "REDBOARD_REDIS_URL", value_name = "URL", hide_env_values = true, conflicts_with = "data_dir")]
    redis_url: Option<String>,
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
        match &self.redis_url {
            Some(url) => work(Store::open(url.as_str()).await?).await,
            None => with_private_store(&self.data_dir, work).await,
        }
    }
}

pub(super) async fn with_throwaway_store(work: impl AsyncFnOnce(Store) -> Result<()>) -> Result<()> {
    let folder = tempfile::Builder::new().prefix("redboard-").tempdir().context("could not make a temporary folder")?;
    with_private_store(folder.path(), work).await
}

async fn with_private_store(folder: &Path, work: impl AsyncFnOnce(Store) -> Result<()>) -> Result<()> {
    let redis = PrivateRedis::start(folder).await?;
    let result = async { work(Store::open(redis.address()).await?).await }.await;
    redis.stop().await;
    result
}
