//! `redboard backup`

use std::path::PathBuf;

use anyhow::Result;

use super::{progress, storage::Storage};

#[derive(clap::Args)]
pub(super) struct Options {
    #[command(flatten)]
    storage: Storage,
    /// The file to write. An earlier backup there is replaced
    #[arg(env = "REDBOARD_FILE")]
    file: PathBuf,
}

pub(super) async fn run(Options { storage, file }: Options) -> Result<()> {
    storage
        .with_site_in_any_format(async |store| {
            store.check_durability().await?;
            let contents = store.back_up(&file, &progress::bar("keys")).await?;
            println!("Backed up {} board(s) and {} keys to {}.", contents.boards.len(), contents.keys, file.display());
            Ok(())
        })
        .await
}
