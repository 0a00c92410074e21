//! Packets that the owner sends each day or week.

use leptos::server_fn::codec::GetUrl;
use serde::{Deserialize, Serialize};

use crate::{
    api::{
        Accepted, Created,
        caller::Caller,
        fields::{Field, apply, call},
    },
    domain::{
        amount::Points,
        boards::Slug,
        ids::RecurringId,
        packets::{
            ShareCount,
            recurring::{Recurring, Scheduled},
        },
        problem::Refusal,
        text::{Greeting, RequestId},
        time::{TimeOfDay, Weekday},
    },
};

/// The owner has a lucky packet sent from their wallet `at` a time of each day, or of each week's `weekday`. Without
/// `shares`, it has one for each other member.
#[apply(call!)]
#[server(endpoint = "add_recurring_packet")]
pub async fn add_recurring_packet(
    board: Field<Slug>,
    total: Field<Points>,
    at: Field<TimeOfDay>,
    weekday: Field<Option<Weekday>>,
    shares: Field<Option<ShareCount>>,
    greeting: Field<Option<Greeting>>,
    request: Field<Option<RequestId>>,
) -> Result<Created<RecurringId>, Refusal> {
    let caller = Caller::current();
    let (visit, owner) = caller.owning(&board).await?;
    let packet = Recurring {
        total: total.required()?,
        shares: shares.optional()?.map(ShareCount::get),
        weekday: weekday.optional()?,
        at: at.required()?,
        greeting: greeting.optional()?.map(|greeting| greeting.to_string()),
    };
    packet.pot(1).map_err(|fault| total.problem(fault))?;
    Ok(Created {
        id: caller.site.store.add_recurring(&visit.board, owner, &packet, request.optional()?.as_ref()).await?,
    })
}

#[derive(Clone, Debug, Serialize, Deserialize, schemars::JsonSchema)]
pub struct RecurringPackets {
    pub packets: Vec<Scheduled>,
}

/// Those, with when each is next sent.
#[apply(call!)]
#[server(endpoint = "recurring_packets", input = GetUrl)]
pub async fn list_recurring_packets(board: Field<Slug>) -> Result<RecurringPackets, Refusal> {
    let caller = Caller::current();
    let (visit, _) = caller.owning(&board).await?;
    Ok(RecurringPackets { packets: caller.site.store.recurring(visit.board.id).await? })
}

/// The owner ends one of those.
#[apply(call!)]
#[server(endpoint = "stop_recurring_packet")]
pub async fn stop_recurring_packet(board: Field<Slug>, id: Field<RecurringId>) -> Result<Accepted, Refusal> {
    let caller = Caller::current();
    let (visit, _) = caller.owning(&board).await?;
    caller.site.store.stop_recurring(visit.board.id, id.required()?).await?;
    Ok(Accepted {})
}
