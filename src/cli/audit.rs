//! `redboard audit`

use anyhow::{Result, ensure};

use super::storage::Storage;
use crate::store::{Audit, Store};

#[derive(clap::Args)]
pub(super) struct Options {
    #[command(flatten)]
    storage: Storage,
}

pub(super) async fn run(Options { storage }: Options) -> Result<()> {
    storage.with_existing_site(async |store| report(&store).await).await
}

/// Prints each board's totals and differences. Fails if there is any difference.
pub(super) async fn report(store: &Store) -> Result<()> {
    let mut found = 0;
    for (slug, board) in store.census().await?.boards {
        let Audit { articles, packets, entries, books, differences } = store.audit(board).await?;
        println!("Board {slug}: articles {articles}, packets {packets}, ledger entries {entries}");
        println!("  issued {}, in balances {}, held in packets {}", books.issued, books.balances, books.held);
        for difference in &differences {
            println!("  DIFFERENCE in board {slug}, {difference}");
        }
        found += differences.len();
    }
    ensure!(found == 0, "the audit found {found} difference(s)");
    println!("The books balance, and every vote count matches its voters.");
    Ok(())
}
