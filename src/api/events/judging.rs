//! Judges, their scores, and a round's standings.

use leptos::server_fn::codec::GetUrl;
use serde::{Deserialize, Serialize};

use crate::{
    api::{
        Accepted,
        caller::Caller,
        fields::{
            Field, apply, call,
            shapes::{HasShape, Shape},
        },
    },
    domain::{
        boards::Slug,
        events::judging::Score,
        ids::{ArticleId, PersonId, StepId},
        problem::Refusal,
        text::Line,
    },
};

impl HasShape for Score {
    const SHAPE: Shape = Shape::Amount;
}

/// A host names a member, by `person` or by `name`, as a judge of the contest `step`, or with `revoke` no longer.
#[apply(call!)]
#[server(endpoint = "set_judge")]
pub async fn set_judge(
    board: Field<Slug>,
    step: Field<Option<StepId>>,
    person: Field<Option<PersonId>>,
    name: Field<Option<Line<200>>>,
    revoke: Field<bool>,
) -> Result<Accepted, Refusal> {
    let caller = Caller::current();
    let store = &caller.site.store;
    let host = caller.as_host(&board, &Field::default(), &Field::default()).await?;
    let person = match person.optional()? {
        Some(person) => person,
        None => store.find_member(host.board, &name.needed()?).await?,
    };
    store.set_judge(&host, step.optional()?, person, !revoke.is_ticked()?).await?;
    Ok(Accepted {})
}

/// A judge gives an entry a `value` from 1 to 10, with one decimal. A later one takes its place.
#[apply(call!)]
#[server(endpoint = "score")]
pub async fn give_score(
    board: Field<Slug>,
    article: Field<ArticleId>,
    value: Field<Score>,
) -> Result<Accepted, Refusal> {
    let caller = Caller::current();
    let (board, judge) = caller.acting_on(&board).await?;
    caller.site.limits.votes.spend(&judge)?;
    caller.site.store.score(board.id, judge, article.required()?, value.required()?).await?;
    Ok(Accepted {})
}

#[derive(Clone, Debug, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Standings {
    /// Best first.
    pub standings: Vec<Placed>,
}

/// The figures are decimal strings.
#[derive(Clone, Debug, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Placed {
    pub article: ArticleId,
    pub place: u32,
    pub votes: u32,
    /// How many it has been given.
    pub scores: usize,
    pub mean: String,
    pub judges_part: String,
    pub audience_part: String,
    pub result: String,
}

/// The places of the round `step`, unless its counts are hidden.
#[apply(call!)]
#[server(endpoint = "standings", input = GetUrl)]
pub async fn read_standings(board: Field<Slug>, step: Field<Option<StepId>>) -> Result<Standings, Refusal> {
    let visit = Caller::current().visiting(&board).await?;
    let placings = visit.handle.reads.standings.read(None, (step.optional()?, visit.board.role.hosts())).await?;
    let standings = placings.iter().map(|placing| Placed {
        article: placing.entry.article.id,
        place: placing.place,
        votes: placing.entry.votes,
        scores: placing.entry.scores.len(),
        mean: placing.mean.to_string(),
        judges_part: placing.judges_part.to_string(),
        audience_part: placing.audience_part.to_string(),
        result: placing.result.to_string(),
    });
    Ok(Standings { standings: standings.collect() })
}
