//! Takes a backup of a busy site. Each root is read as of one instant: see `lua/lib/snapshot.lua`.

use std::{collections::HashSet, fs::File, path::Path};

use anyhow::{Context, bail, ensure};
use tokio::sync::mpsc;

use super::{
    archive::{self, Contents},
    copier::Copier,
};
use crate::{
    domain::{
        ids::BoardId,
        problem::{Code, unless},
    },
    store::{
        Report, Result, Store,
        engine::{
            connection::{Done, Root},
            input::input,
            script::{essential, reading},
        },
        migrations::State,
        random_id,
    },
};

/// A snapshot is lost if Redis restarts, or if its board moves to another node.
const ATTEMPTS: usize = 3;

impl Store {
    /// Starts the name of a backup that is still being written, or that was cut short.
    pub const PARTIAL_BACKUP: &str = ".partial-backup-";

    /// The file appears only once it is whole and on disk, and only its owner can read it. The report counts keys.
    pub async fn back_up(&self, path: &Path, report: Report<'_>) -> anyhow::Result<Contents> {
        let contents = self.back_up_while(self.state().await?, path, report).await?;
        contents.context("the data was upgraded during the backup: run it again")
    }

    /// Writes nothing, and gives `None`, if the store leaves `state` meanwhile.
    pub(in crate::store) async fn back_up_while(
        &self,
        state: State,
        path: &Path,
        report: Report<'_>,
    ) -> anyhow::Result<Option<Contents>> {
        let format = state.format.context("there is no Redboard site in this store")?;
        let name = path.display();
        let is_free = File::open(path).map_or(!path.exists(), |file| archive::is_signed(&file));
        ensure!(is_free, "{name} exists and is not a backup, so it is left alone");
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        let failed = || format!("could not write {name}");
        for _ in 0..ATTEMPTS {
            let partial =
                tempfile::Builder::new().prefix(Self::PARTIAL_BACKUP).tempfile_in(folder).with_context(failed)?;
            let file = partial.reopen()?;
            let (pages, mut arrivals) = mpsc::channel(2);
            let writer = tokio::task::spawn_blocking(move || {
                archive::write(&file, format, std::iter::from_fn(|| arrivals.blocking_recv()))
            });
            let id = &random_id();
            let copied =
                self.copy_site(id, Copier::new(self, pages, report)).await.and(self.hold_deletions(id, false).await);
            let contents = writer.await?.with_context(failed)?;
            if self.state().await? != state {
                return Ok(None);
            }
            if unless(Code::ChangedMeanwhile, copied)?.is_some() {
                partial.persist(path).with_context(failed)?;
                File::open(folder)?.sync_all()?;
                return Ok(Some(contents));
            }
        }
        bail!("Redis restarted or moved a board during each of {ATTEMPTS} attempts")
    }

    /// The site comes last, so that it has every person whom a board names. It must name no board that has
    /// not been copied, unless it also has the plan to make it. A replacement has no slug yet, and is made anew.
    async fn copy_site(&self, id: &str, copier: Copier<'_>) -> Result<()> {
        let mut copied = HashSet::new();
        let mut not_yet_made = HashSet::new();
        loop {
            let site = copier.begin(Root::Site, random_id()).await?;
            let mut boards: Vec<(BoardId, bool)> =
                self.call(reading!("backup/boards.lua"), Root::Site, &site.id).await?;
            boards.retain(|(board, _)| !copied.contains(board));
            boards.retain(|(board, is_planned)| !(*is_planned && not_yet_made.contains(board)));
            if boards.is_empty() {
                return copier.copy_site(site).await;
            }
            copier.finish(&site).await?;
            self.hold_deletions(id, true).await?;
            let found = copier.copy_boards(boards.iter().map(|(board, _)| *board).collect()).await?;
            for (board, is_planned) in boards {
                // Not found: it is still to be made, or has been deleted meanwhile.
                if is_planned && !found.contains(&board) {
                    not_yet_made.insert(board);
                } else {
                    copied.insert(board);
                }
            }
        }
    }

    async fn hold_deletions(&self, id: &str, holds: bool) -> Result<()> {
        let hold =
            self.call_unconfirmed::<Done>(essential!("backup/hold_deletions.lua"), Root::Site, input! { id, holds });
        hold.await.map(drop)
    }
}
