//! Sending a board's news to a chat, or to a program.

use leptos::server_fn::codec::GetUrl;
use serde::{Deserialize, Serialize};

use super::{
    Accepted,
    caller::Caller,
    fields::{Field, apply, call},
};
use crate::{
    domain::{
        boards::Slug,
        fault::Fault,
        ids::WebhookId,
        problem::Refusal,
        text::{Line, RequestId},
        time::TimeOfDay,
        webhooks::{Delivery, Format, Topics, Webhook, WebhookState, WebhookUrl},
    },
    services::webhooks::new_secret,
};

#[derive(Clone, Serialize, Deserialize, schemars::JsonSchema)]
pub struct NewWebhook {
    pub id: WebhookId,
    /// For `json`, Redboard makes it.
    pub secret: Option<String>,
}

/// The owner adds a [webhook](webhooks.md). It tells of those of `articles`, `top`, `packets` and `reports` that are
/// on, and of new articles if none is.
#[apply(call!)]
#[server(endpoint = "add_webhook")]
pub async fn add_webhook(
    board: Field<Slug>,
    url: Field<WebhookUrl>,
    format: Field<Format>,
    signing_secret: Field<Option<Line<200>>>,
    articles: Field<bool>,
    top: Field<bool>,
    daily_at: Field<Option<TimeOfDay>>,
    packets: Field<bool>,
    reports: Field<bool>,
    request: Field<Option<RequestId>>,
) -> Result<NewWebhook, Refusal> {
    let caller = Caller::current();
    let store = &caller.site.store;
    let (visit, owner) = caller.owning(&board).await?;
    let WebhookUrl(address) = url.required()?;
    let format = format.required()?;
    let [top, packets, reports] = [top.is_ticked()?, packets.is_ticked()?, reports.is_ticked()?];
    let webhook = Webhook {
        url: address.to_string(),
        format,
        secret: match format {
            Format::Json => Some(new_secret()),
            Format::Feishu | Format::DingTalk => signing_secret.optional()?.map(|secret| secret.to_string()),
            Format::Slack | Format::WeCom => None,
        },
        topics: Topics { articles: articles.is_ticked()? || !(top || packets || reports), top, packets, reports },
        daily_at: daily_at.optional()?.unwrap_or_default(),
        language: caller.language,
        origin: caller.link_to(""),
    };
    if caller.site.courier.would_refuse(&address).await {
        return Err(url.problem(Fault::NotPublic).into());
    }
    let id = store.add_webhook(&visit.board, owner, &webhook, request.optional()?.as_ref()).await?;
    // A repeated request has the first one's.
    Ok(NewWebhook { id, secret: store.webhook(visit.board.id, id).await?.and_then(|stored| stored.secret) })
}

#[derive(Clone, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Webhooks {
    pub webhooks: Vec<WebhookState>,
}

/// The owner's webhooks, each with how many messages wait and its latest deliveries.
#[apply(call!)]
#[server(endpoint = "webhooks", input = GetUrl)]
pub async fn list_webhooks(board: Field<Slug>) -> Result<Webhooks, Refusal> {
    let caller = Caller::current();
    let (visit, _) = caller.owning(&board).await?;
    Ok(Webhooks { webhooks: caller.site.store.webhooks(visit.board.id).await? })
}

/// The owner sends a test message at once, and is told how that went.
#[apply(call!)]
#[server(endpoint = "test_webhook")]
pub async fn test_webhook(board: Field<Slug>, id: Field<WebhookId>) -> Result<Delivery, Refusal> {
    let caller = Caller::current();
    let (visit, owner) = caller.owning(&board).await?;
    caller.site.limits.test_messages.spend(&owner)?;
    Ok(caller.site.test_webhook(&visit.board, id.required()?).await?)
}

/// The owner removes a webhook, with all that waits for it.
#[apply(call!)]
#[server(endpoint = "remove_webhook")]
pub async fn remove_webhook(board: Field<Slug>, id: Field<WebhookId>) -> Result<Accepted, Refusal> {
    let caller = Caller::current();
    let (visit, _) = caller.owning(&board).await?;
    caller.site.store.remove_webhook(visit.board.id, id.required()?).await?;
    Ok(Accepted {})
}
