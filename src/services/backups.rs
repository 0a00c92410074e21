//! The daily backups of a private Redis.

use std::{
    fs,
    os::unix::fs::DirBuilderExt,
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::Result;

use crate::store::Store;

const CHECK_EVERY: Duration = Duration::from_secs(600);
const ENDING: &str = ".backup";

pub struct DailyBackups {
    pub folder: PathBuf,
    pub kept: usize,
}

impl DailyBackups {
    pub async fn keep(self, store: Store) {
        // A new site's first minutes have nothing worth keeping. Any other may only ever run briefly.
        if !self.folder.exists() {
            tokio::time::sleep(CHECK_EVERY).await;
        }
        loop {
            if let Err(error) = self.take_if_due(&store).await {
                tracing::error!("the daily backup failed: {error:#}");
            }
            tokio::time::sleep(CHECK_EVERY).await;
        }
    }

    async fn take_if_due(&self, store: &Store) -> Result<()> {
        let today = self.folder.join(format!("{}{ENDING}", jiff::Timestamp::now().strftime("%F")));
        // A store that has been emptied must not push out the backups that could fill it again.
        if today.exists() || store.inventory().await?.people == 0 {
            return Ok(());
        }
        fs::DirBuilder::new().recursive(true).mode(0o700).create(&self.folder)?;
        files_in(&self.folder, |name| name.starts_with(Store::PARTIAL_BACKUP))?.iter().try_for_each(fs::remove_file)?;
        let contents = store.back_up(&today, &|_, _| ()).await?;
        tracing::info!(file = %today.display(), keys = contents.keys, "took the daily backup");
        let is_daily =
            |name: &str| name.strip_suffix(ENDING).is_some_and(|day| day.parse::<jiff::civil::Date>().is_ok());
        Ok(files_in(&self.folder, is_daily)?.iter().rev().skip(self.kept).try_for_each(fs::remove_file)?)
    }
}

/// In order of name.
fn files_in(folder: &Path, is_wanted: impl Fn(&str) -> bool) -> Result<Vec<PathBuf>> {
    let wanted = fs::read_dir(folder)?.flatten().filter(|entry| entry.file_name().to_str().is_some_and(&is_wanted));
    let mut files: Vec<_> = wanted.map(|entry| entry.path()).collect();
    files.sort();
    Ok(files)
}
