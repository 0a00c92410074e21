//! Delivers what waits in each webhook's outbox: at least once, in order, and on any instance.

mod chats;
mod courier;
mod json;
mod wording;

use std::time::Duration;

use self::{
    chats::{Chat, Verdict},
    courier::{Answer, Request},
};
pub use self::{courier::Courier, json::new_secret};
use super::{Site, outgoing::PATIENCE};
use crate::{
    domain::{
        boards::Board,
        ids::WebhookId,
        problem::Code,
        text::without_controls,
        webhooks::{Delivery, News, Outcome, Webhook},
    },
    pages::address::Place,
    store::{Result, random_id},
};

/// If an instance dies during an attempt, the next is made after this.
const LEASE: Duration = PATIENCE.saturating_add(Duration::from_secs(5));
const LONGEST_PAUSE: Duration = Duration::from_secs(600);
/// Of what a receiver may ask for.
const LONGEST_WAIT: Duration = Duration::from_secs(3600);
const LONGEST_DETAIL: usize = 200;

/// All that a message is made from.
struct Letter<'a> {
    /// The same at each attempt.
    id: String,
    at_ms: i64,
    news: &'a News,
    board: &'a Board,
    webhook: &'a Webhook,
    origin: String,
}

impl Letter<'_> {
    fn link(&self, place: Place) -> String {
        self.origin.clone() + &place.on(&self.board.slug)
    }
}

impl Site {
    /// Until the outbox is empty, or the receiver needs a pause.
    pub(super) async fn deliver(&self, board: &Board, id: WebhookId) -> Result<()> {
        while let Some(message) = self.store.take_message(board.id, id, LEASE).await? {
            // After a restore, numbers come again.
            let lasting_id = format!("msg_{}_{}_{}", board.id, message.number, message.at_ms);
            let letter = self.letter(lasting_id, message.at_ms, &message.news, board, &message.webhook);
            let (delivery, least_pause) = self.send(&letter).await;
            let backing_off = Duration::from_secs(1 << message.failures.min(10)).min(LONGEST_PAUSE);
            let pause = if delivery.outcome == Outcome::Failed { least_pause.max(backing_off) } else { least_pause };
            let delivery = Delivery { number: Some(message.number), ..delivery };
            self.store.finish_message(board.id, id, &message, &delivery, pause).await?;
        }
        Ok(())
    }

    /// At once, whatever is waiting.
    pub async fn test_webhook(&self, board: &Board, id: WebhookId) -> Result<Delivery> {
        let webhook = self.store.webhook(board.id, id).await?.ok_or(Code::NotFound)?;
        let letter = self.letter(format!("msg_test_{}", random_id()), board.now_ms, &News::Test, board, &webhook);
        let (mut delivery, pause) = self.send(&letter).await;
        delivery.at = board.now_ms / 1000;
        self.store.record_test(board.id, id, &delivery, pause).await?;
        Ok(delivery)
    }

    fn letter<'a>(&self, id: String, at_ms: i64, news: &'a News, board: &'a Board, webhook: &'a Webhook) -> Letter<'a> {
        let origin = self.options.public_origin().unwrap_or_else(|| webhook.origin.clone());
        Letter { id, at_ms, news, board, webhook, origin }
    }

    /// Also gives how long the receiver must then be left alone.
    async fn send(&self, letter: &Letter<'_>) -> (Delivery, Duration) {
        let chat = Chat::of(letter.webhook.format);
        let now = jiff::Timestamp::now();
        let request: Request = chat.map_or_else(|| json::request(letter, now), |chat| chat.request(letter, now));
        let mut pause = chat.map_or_default(Chat::pace);
        let (outcome, detail) = match self.courier.post(request).await {
            Ok(answer) => {
                let (outcome, detail, wait) = judge(&answer, chat);
                pause = pause.max(wait.min(LONGEST_WAIT));
                (outcome, detail)
            }
            Err(cause) => (Outcome::Failed, cause),
        };
        let detail = without_controls(&detail).chars().take(LONGEST_DETAIL).collect();
        (Delivery { number: None, topic: letter.news.topic(), outcome, detail, at: 0 }, pause)
    }
}

fn judge(answer: &Answer, chat: Option<Chat>) -> (Outcome, String, Duration) {
    let body = String::from_utf8_lossy(&answer.body);
    let detail = format!("{} {}", answer.status.as_u16(), body.trim());
    // Any other failure would meet the next message too, so nothing is gained by giving this one up.
    let is_about_the_message = matches!(answer.status.as_u16(), 400 | 413 | 422);
    let is_passing = !answer.status.is_success() && !is_about_the_message;
    match chat.map_or(Verdict::AsItsStatus, |chat| chat.verdict(&body)) {
        Verdict::Later(wait) => (Outcome::Failed, detail, wait.max(answer.retry_after)),
        _ if is_passing => (Outcome::Failed, detail, answer.retry_after),
        Verdict::AsItsStatus if answer.status.is_success() => (Outcome::Delivered, String::new(), Duration::ZERO),
        _ => (Outcome::Refused, detail, Duration::ZERO),
    }
}
