//! Where a subcommand finds the store, and what it may do to it on the way in.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use bytesize::ByteSize;

use crate::store::{Durability, KeyPrefix, PrivateRedis, Store, StoreOptions};

const DATA_DIR_VARIABLE: &str = "REDBOARD_DATA_DIR";
/// An empty Redis takes a few.
const LEAST_MEMORY: ByteSize = ByteSize::mb(8);

#[derive(clap::Args)]
pub(super) struct Storage {
    /// Folder for the private Redis and its data [default: data]
    #[arg(long, env = DATA_DIR_VARIABLE, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// How much memory the private Redis may fill, such as 2GB [default: 40% of the machine or container]
    #[arg(long, env = "REDBOARD_MAX_MEMORY", value_name = "SIZE", value_parser = memory, conflicts_with = "redis_url")]
    max_memory: Option<u64>,
    /// Use this Redis in place of a private one
    #[arg(long, env = "REDBOARD_REDIS_URL", value_name = "URL", hide_env_values = true)]
    redis_url: Option<String>,
    /// What every key starts with, so that sites can share a Redis
    #[arg(long, env = "REDBOARD_KEY_PREFIX", value_name = "PREFIX", default_value_t)]
    key_prefix: KeyPrefix,
    /// Replicas that must have a write before it is acknowledged [default: all of them]
    #[arg(long, env = "REDBOARD_REDIS_REPLICAS", value_name = "N", requires = "redis_url")]
    redis_replicas: Option<u32>,
    /// Write to a Redis that could lose or spoil data in a crash
    #[arg(long, env = "REDBOARD_ACCEPT_WEAK_DURABILITY", value_parser = clap::builder::FalseyValueParser::new())]
    accept_weak_durability: bool,
}

fn memory(typed: &str) -> Result<u64, String> {
    let size = typed.trim().parse::<ByteSize>().ok().filter(|size| *size >= LEAST_MEMORY);
    size.map(|size| size.as_u64()).ok_or_else(|| "give a size of at least 8MB, such as 512MB or 2GB".into())
}

impl Storage {
    /// `None` with someone else's Redis.
    pub fn folder(&self) -> Option<&Path> {
        self.redis_url.is_none().then(|| self.data_dir())
    }

    pub fn data_dir(&self) -> &Path {
        self.data_dir.as_deref().unwrap_or(Path::new("data"))
    }

    /// For `serve`. Founds the site if the store is empty, and upgrades it if it is of an earlier format.
    pub async fn with_site_to_serve(&self, work: impl AsyncFnOnce(Store) -> Result<()>) -> Result<()> {
        let opened = async |store: Store| {
            self.back_up_before_upgrade(&store).await?;
            store.open_site().await?;
            work(store).await
        };
        self.with_store_to_fill(opened).await
    }

    /// For a subcommand that puts data in. Founds the site if the store is empty.
    pub async fn with_site_to_fill(&self, work: impl AsyncFnOnce(Store) -> Result<()>) -> Result<()> {
        let opened = async |store: Store| {
            self.upgrade_unless_in_use(&store).await?;
            store.open_site().await?;
            work(store).await
        };
        self.with_store_to_fill(opened).await
    }

    /// Someone else's Redis is checked before anything is written to it.
    pub async fn with_store_to_fill(&self, work: impl AsyncFnOnce(Store) -> Result<()>) -> Result<()> {
        let checked = async |store: Store| {
            store.check_durability().await?;
            work(store).await
        };
        self.with_store(Durability::Required, checked).await
    }

    /// For a subcommand to which an empty new site would be a wrong answer.
    pub async fn with_existing_site(&self, work: impl AsyncFnOnce(Store) -> Result<()>) -> Result<()> {
        let upgraded = async |store: Store| {
            self.upgrade_unless_in_use(&store).await?;
            work(store).await
        };
        self.with_site_in_any_format(upgraded).await
    }

    pub async fn with_site_in_any_format(&self, work: impl AsyncFnOnce(Store) -> Result<()>) -> Result<()> {
        if let Some(folder) = self.folder().filter(|folder| !PrivateRedis::has_data(folder)) {
            bail!("there is no Redboard data in {}: check --data-dir", folder.display());
        }
        let checked = async |store: Store| {
            ensure!(store.has_site().await?, "there is no Redboard site in this store: check --key-prefix");
            work(store).await
        };
        self.with_store(Durability::OfStoredData, checked).await
    }

    /// An upgrade stops the writes of any earlier Redboard that is serving the site.
    async fn upgrade_unless_in_use(&self, store: &Store) -> Result<()> {
        if !store.needs_upgrade().await? {
            return Ok(());
        }
        let may_be_in_use = self.folder().map_or(Ok(true), PrivateRedis::has_server)?;
        ensure!(
            !may_be_in_use,
            "this site's data is of an earlier format: start `redboard serve` of this version first, which upgrades it"
        );
        self.back_up_before_upgrade(store).await?;
        store.upgrade().await
    }

    async fn back_up_before_upgrade(&self, store: &Store) -> Result<()> {
        match self.folder() {
            Some(folder) => store.back_up_before_upgrade(&PrivateRedis::backups_in(folder)).await,
            None => Ok(()),
        }
    }

    async fn with_store(&self, needed: Durability, work: impl AsyncFnOnce(Store) -> Result<()>) -> Result<()> {
        let durability = if self.accept_weak_durability { Durability::MayBeWeak } else { needed };
        let options = StoreOptions { prefix: self.key_prefix.clone(), replicas: self.redis_replicas, durability };
        if let Some(folder) = self.folder() {
            return with_private_store(folder, self.max_memory, options, work).await;
        }
        // A service's unit may name a folder in the environment, for when it is given no URL.
        let usual_folder = std::env::var_os(DATA_DIR_VARIABLE).filter(|folder| !folder.is_empty()).map(PathBuf::from);
        ensure!(self.data_dir == usual_folder, "--data-dir cannot be used with --redis-url or REDBOARD_REDIS_URL");
        work(Store::connect(self.redis_url.as_deref().unwrap_or_default(), options).await?).await
    }
}

pub(super) async fn with_throwaway_store(work: impl AsyncFnOnce(Store) -> Result<()>) -> Result<()> {
    let folder = tempfile::Builder::new().prefix("redboard-").tempdir().context("could not make a temporary folder")?;
    let on_a_new_site = async |store: Store| {
        store.open_site().await?;
        work(store).await
    };
    with_private_store(folder.path(), None, StoreOptions::default(), on_a_new_site).await
}

async fn with_private_store(
    folder: &Path,
    max_memory: Option<u64>,
    options: StoreOptions,
    work: impl AsyncFnOnce(Store) -> Result<()>,
) -> Result<()> {
    let redis = PrivateRedis::start_within(folder, max_memory).await?;
    let result = async { work(redis.connect(options).await?).await }.await;
    redis.stop().await;
    result
}
