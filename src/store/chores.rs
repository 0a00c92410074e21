//! What a board has to do in steps that are short enough for votes to pass between. Each chore is found
//! from the stored state, so any instance may do it, at any time, and it carries on after a crash.

use serde::Deserialize;

use super::{
    Result, Store,
    engine::{
        connection::Done,
        script::{essential, writing},
    },
};
use crate::domain::{ids::BoardId, time::TimeZone};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Chore {
    /// Removing the open packets of those who have been banned.
    Bans,
    /// Bringing the rankings up to date with the latest counts.
    Ranking,
    Refunds,
    Sealing,
    Rescoring,
    /// Paying an issue to all members.
    Grants,
    /// Telling followers, and taking back notes of what has gone.
    Inboxes,
    /// Removing pictures that no text shows.
    Attachments,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Occasion {
    /// A webhook has messages waiting.
    Delivery,
    /// A webhook's daily top five.
    Top,
    /// A timed packet has opened.
    Opening,
    Recurring,
}

/// Something that was set for a time, which has now come. It takes more than a script: a clock's zone, chance or
/// the network.
#[derive(Clone, Copy, Deserialize)]
pub struct Appointment {
    pub kind: Occasion,
    /// Of the webhook, the packet or the recurring packet.
    pub id: u32,
    pub due_ms: i64,
}

#[derive(Deserialize)]
pub struct Due {
    pub chores: Vec<Chore>,
    pub appointments: Vec<Appointment>,
    /// Until time alone makes something due, if it ever will.
    pub quiet_ms: Option<u64>,
    /// How many articles and comments the board has.
    pub texts: u32,
}

impl Store {
    /// Also lets the board's timers take effect.
    pub async fn due(&self, board: BoardId) -> Result<Due> {
        self.call_unconfirmed(essential!("chores/due.lua"), board, ()).await
    }

    /// Moves what is set for a time of day to that time in the board's new zone.
    pub async fn follow_time_zone(&self, board: BoardId, zone: &TimeZone, now_ms: i64) -> Result<()> {
        let packets = self.recurring(board).await?.into_iter();
        let packets = packets.map(|it| (format!("recurring {}", it.id), it.packet.next(zone, now_ms)));
        let tops = self.webhooks(board).await?.into_iter();
        let tops = tops.map(|it| (format!("top {}", it.id), it.webhook.daily_at.next(zone, None, now_ms)));
        let moves: Vec<_> = packets.chain(tops).collect();
        self.call::<Done>(essential!("boards/move_appointments.lua"), board, moves).await.map(drop)
    }

    pub async fn do_chore(&self, board: BoardId, chore: Chore) -> Result<()> {
        let step = match chore {
            Chore::Bans => essential!("chores/bans.lua"),
            Chore::Ranking => essential!("chores/ranking.lua"),
            Chore::Refunds => essential!("chores/refunds.lua"),
            Chore::Sealing => essential!("chores/sealing.lua"),
            Chore::Rescoring => essential!("chores/rescoring.lua"),
            Chore::Grants => writing!("chores/grants.lua"),
            Chore::Inboxes => essential!("chores/inboxes.lua"),
            Chore::Attachments => essential!("chores/attachments.lua"),
        };
        while self.call_unconfirmed(step, board, ()).await? {}
        Ok(())
    }

    /// Does all the chores that are due, and stops at the first failure.
    pub async fn sweep(&self, board: BoardId) -> Result<()> {
        for chore in self.due(board).await?.chores {
            self.do_chore(board, chore).await?;
        }
        Ok(())
    }
}
