//! A board's webhooks, and their outboxes.

use std::time::Duration;

use serde::Deserialize;

use super::{
    Appointment, Result, Store,
    engine::{
        connection::Done,
        input::input,
        requests::Request,
        script::{essential, reading, writing},
    },
    random_id,
};
use crate::domain::{
    boards::Board,
    ids::{BoardId, PacketId, PersonId, WebhookId},
    text::RequestId,
    webhooks::{Delivery, News, Webhook, WebhookState},
};

/// The next that a webhook is to be told.
#[derive(Deserialize)]
pub struct Message {
    pub webhook: Webhook,
    pub number: u64,
    pub at_ms: i64,
    pub news: News,
    /// Of the attempts before this one, in a row.
    pub failures: u32,
    #[serde(skip)]
    attempt: String,
}

fn next_top(webhook: &Webhook, board: &Board) -> i64 {
    webhook.daily_at.next(&board.settings.time_zone.parse().unwrap_or_default(), None, board.now_ms)
}

impl Store {
    pub async fn add_webhook(
        &self,
        board: &Board,
        person: PersonId,
        webhook: &Webhook,
        request: Option<&RequestId>,
    ) -> Result<WebhookId> {
        // A secret that Redboard has made up would differ in a repeat.
        let request = Request::new(request, ("add_webhook", &webhook.url, webhook.format, webhook.topics));
        let top_ms = webhook.topics.top.then(|| next_top(webhook, board));
        self.call_once(writing!("webhooks/add.lua"), board.id, input! { person, webhook, top_ms, request }).await
    }

    pub async fn remove_webhook(&self, board: BoardId, id: WebhookId) -> Result<()> {
        self.call::<Done>(essential!("webhooks/remove.lua"), board, id).await.map(drop)
    }

    pub async fn webhooks(&self, board: BoardId) -> Result<Vec<WebhookState>> {
        self.call(reading!("webhooks/list.lua"), board, ()).await
    }

    pub async fn webhook(&self, board: BoardId, id: WebhookId) -> Result<Option<Webhook>> {
        Ok(self.webhooks(board).await?.into_iter().find(|it| it.id == id).map(|it| it.webhook))
    }

    /// If one is due. No other instance gets it until the `lease` is over.
    pub async fn take_message(&self, board: BoardId, id: WebhookId, lease: Duration) -> Result<Option<Message>> {
        let attempt = random_id();
        let asked = input! { id, attempt: &attempt, lease_ms: lease.as_millis() as u64 };
        let mut taken: Vec<Message> = self.call_once(essential!("webhooks/take.lua"), board, asked).await?;
        Ok(taken.pop().map(|message| Message { attempt, ..message }))
    }

    pub async fn finish_message(
        &self,
        board: BoardId,
        id: WebhookId,
        message: &Message,
        delivery: &Delivery,
        pause: Duration,
    ) -> Result<()> {
        let outcome = input! { id, attempt: &message.attempt, delivery, pause_ms: pause.as_millis() as u64 };
        self.call::<Done>(essential!("webhooks/finish.lua"), board, outcome).await.map(drop)
    }

    pub async fn record_test(&self, board: BoardId, id: WebhookId, delivery: &Delivery, pause: Duration) -> Result<()> {
        let outcome = input! { id, delivery, pause_ms: pause.as_millis() as u64 };
        self.call_once::<Done>(essential!("webhooks/tested.lua"), board, outcome).await.map(drop)
    }

    pub async fn queue_top(&self, board: &Board, due: Appointment) -> Result<()> {
        let id = WebhookId(due.id);
        let Some(webhook) = self.webhook(board.id, id).await? else { return Ok(()) };
        let top = input! { id, due_ms: due.due_ms, next_ms: next_top(&webhook, board) };
        self.call::<Done>(essential!("webhooks/top.lua"), board.id, top).await.map(drop)
    }

    pub async fn announce_opening(&self, board: BoardId, packet: PacketId) -> Result<()> {
        self.call::<Done>(essential!("webhooks/opening.lua"), board, packet).await.map(drop)
    }
}
