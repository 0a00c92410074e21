//! Packets that the owner sends each day or week.

use super::{Terms, split};
use crate::{
    domain::{
        boards::Board,
        ids::{BoardId, PersonId, RecurringId},
        packets::{
            draw::Seed,
            recurring::{Recurring, Scheduled},
        },
        problem::{Code, InField},
        text::RequestId,
    },
    store::{
        Appointment, Result, Store,
        engine::{
            connection::{Done, unavailable},
            input::input,
            requests::Request,
            script::{essential, reading, writing},
        },
        events::roster::to_json,
    },
};

fn next_ms(packet: &Recurring, board: &Board) -> i64 {
    packet.next(&board.settings.time_zone.parse().unwrap_or_default(), board.now_ms)
}

impl Store {
    pub async fn add_recurring(
        &self,
        board: &Board,
        person: PersonId,
        packet: &Recurring,
        request: Option<&RequestId>,
    ) -> Result<RecurringId> {
        let request = Request::new(request, ("add_recurring_packet", packet));
        let added = input! { person, packet: to_json(packet), next_ms: next_ms(packet, board), request };
        self.call_once(writing!("packets/recurring/add.lua"), board.id, added).await
    }

    pub async fn stop_recurring(&self, board: BoardId, id: RecurringId) -> Result<()> {
        self.call::<Done>(essential!("packets/recurring/stop.lua"), board, id).await.map(drop)
    }

    /// Oldest first.
    pub async fn recurring(&self, board: BoardId) -> Result<Vec<Scheduled>> {
        let mut stored: Vec<(RecurringId, String, i64)> =
            self.call(reading!("packets/recurring/list.lua"), board, ()).await?;
        stored.sort();
        let scheduled = |(id, json, next_ms): (RecurringId, String, i64)| {
            Ok(Scheduled { id, packet: serde_json::from_str(&json).map_err(unavailable)?, next_at: next_ms / 1000 })
        };
        stored.into_iter().map(scheduled).collect()
    }

    /// However many of its times have passed, it is sent once.
    pub async fn send_recurring(&self, board: &Board, due: Appointment, members_only: bool) -> Result<()> {
        let found = self.recurring(board.id).await?.into_iter().find(|it| it.id.0 == due.id);
        let Scheduled { id, packet, .. } = found.ok_or(Code::NotFound)?;
        let terms = Terms {
            is_for_everyone: packet.shares.is_none(),
            greeting: packet.greeting.as_ref().and_then(|greeting| greeting.parse().ok()),
            members_only,
            ..packet.pot(self.guest_count(board.id).await?).in_field("total")?.into()
        };
        let sender = board.owner.unwrap_or_default();
        let sent = input! { id, due_ms: due.due_ms, next_ms: next_ms(&packet, board), packet: split(sender, &terms, Seed(rand::random()), None) };
        self.call::<Done>(writing!("packets/recurring/send.lua"), board.id, sent).await.map(drop)
    }
}
