//! The host's console.

use leptos::server_fn::codec::GetUrl;

use crate::{
    api::{
        Accepted,
        caller::Caller,
        fields::{Field, apply, call},
    },
    domain::{
        boards::Slug,
        commands::AsOf,
        events::{Console, Cue},
        ids::{ArticleId, StepId},
        packets::Delay,
        problem::Refusal,
        text::RequestId,
    },
    store::Press,
};

/// One press on a host's console, for the round `step`. `go` makes `step` current, or without one the next. `open`,
/// `pause` and `close` can wait until `after` some seconds. `spotlight` takes an `article`, or without one ends it.
#[apply(call!)]
#[server(endpoint = "cue")]
pub async fn give_cue(
    board: Field<Slug>,
    cue: Field<Cue>,
    step: Field<Option<StepId>>,
    after: Field<Option<Delay>>,
    article: Field<Option<ArticleId>>,
    request: Field<Option<RequestId>>,
    seen: Field<Option<AsOf>>,
) -> Result<Accepted, Refusal> {
    let caller = Caller::current();
    let host = caller.as_host(&board, &request, &seen).await?;
    let press =
        Press { cue: cue.required()?, step: step.optional()?, after: after.optional()?, article: article.optional()? };
    let members_only =
        press.cue == Cue::Go && caller.site.lets_anybody_in(&caller.visiting(&board).await?.board).await?;
    caller.site.store.cue(&host, press, members_only).await?;
    Ok(Accepted {})
}

/// What a host's console shows of the round `step`.
#[apply(call!)]
#[server(endpoint = "console", input = GetUrl)]
pub async fn read_console(board: Field<Slug>, step: Field<Option<StepId>>) -> Result<Console, Refusal> {
    let caller = Caller::current();
    let (visit, _) = caller.hosting(&board).await?;
    Ok(caller.site.store.console(visit.board.id, step.optional()?).await?)
}
