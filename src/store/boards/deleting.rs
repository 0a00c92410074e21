//! Deleting a board. It is recorded on the site first, and its keys are then removed in steps.

use tokio::time::{Duration, Instant, sleep};

use crate::{
    domain::{boards::Board, ids::BoardId},
    store::{
        Result, Store,
        engine::{
            connection::{Done, Root::Site},
            input::input,
            script::essential,
        },
    },
};

/// The first step shuts a deleted board. On a large site, a job removes the rest of its keys.
const STEPS_WHILE_ONE_WAITS: usize = 5;
/// After a step, the job leaves Redis to others for so many times as long. On a large site it takes thousands.
const RESTS_FOR_A_STEP: u32 = 4;
const LONGEST_REST: Duration = Duration::from_millis(200);

impl Store {
    pub async fn delete_board(&self, board: &Board) -> Result<()> {
        let _: Done =
            self.call(essential!("boards/delete.lua"), Site, input! { slug: &board.slug, id: board.id }).await?;
        self.begin_removing_keys(board.id).await
    }

    pub(in crate::store) async fn begin_removing_keys(&self, board: BoardId) -> Result<()> {
        self.remove_keys(board, STEPS_WHILE_ONE_WAITS, 0).await
    }

    pub async fn finish_removing_keys(&self, board: BoardId) -> Result<()> {
        self.remove_keys(board, usize::MAX, RESTS_FOR_A_STEP).await
    }

    /// Does nothing unless the board is being deleted. Each step scans a part of all keys, whichever board they are of.
    async fn remove_keys(&self, board: BoardId, steps: usize, rests: u32) -> Result<()> {
        if !self.inventory().await?.being_deleted.contains(&board) {
            return Ok(());
        }
        let mut cursor = "0".to_owned();
        for _ in 0..steps {
            let started = Instant::now();
            cursor = self.call(essential!("boards/remove_keys.lua"), board, &cursor).await?;
            if cursor == "0" {
                return self.call::<Done>(essential!("boards/finish_deletion.lua"), Site, board).await.map(drop);
            }
            sleep(LONGEST_REST.min(rests * started.elapsed())).await;
        }
        Ok(())
    }
}
