//! Drawing prizes.

use serde::{Deserialize, Serialize};

use crate::{
    api::{
        Accepted, Reply,
        caller::Caller,
        fields::{Field, apply, call},
    },
    domain::{
        boards::Slug,
        commands::AsOf,
        events::{
            prizes::{DrawNumber, Drawing, Eligibility, LeftOut, Misfit, PrizeName, Rule, Terms, WinnerCount},
            programme::{Details, Prepared},
        },
        fault::Fault,
        ids::{BoardId, PersonId, StepId},
        problem::{Code, Problem, Refusal},
        text::RequestId,
    },
    store::DrawRecord,
};

#[derive(Clone, Debug, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Drawn {
    pub number: u32,
}

/// A host draws `count` winners of `prize`; or of the prepared prize `step`, by default all that are left; or one in
/// place of the winner who is `absent`, by default from their latest `draw`.
#[apply(call!)]
#[server(endpoint = "draw_prize")]
pub async fn draw_prize(
    board: Field<Slug>,
    prize: Field<Option<PrizeName>>,
    step: Field<Option<StepId>>,
    count: Field<Option<WinnerCount>>,
    absent: Field<Option<PersonId>>,
    draw: Field<Option<DrawNumber>>,
    request: Field<Option<RequestId>>,
    seen: Field<Option<AsOf>>,
) -> Result<Drawn, Refusal> {
    let caller = Caller::current();
    let store = &caller.site.store;
    let host = caller.as_host(&board, &request, &seen).await?;
    let drawing = match (absent.optional()?, draw.optional()?, step.optional()?) {
        (Some(absent), None, _) => Drawing::Again(absent),
        (Some(absent), Some(draw), _) => Drawing::AgainIn(absent, draw.get()),
        (None, _, Some(step)) => Drawing::Prepared(step, count.optional()?),
        (None, _, None) => Drawing::New(prize.needed()?, count.needed()?),
    };
    let drawn = async {
        let earlier = store.draw_record(host.board).await?;
        let terms = terms_of(&caller, host.board, &drawing, &earlier).await?;
        Reply::Ok(store.draw_prize(&host, &drawing, &earlier, terms).await?)
    };
    // A repeat may find that its own first try has left nothing to draw.
    match drawn.await {
        Ok(number) => Ok(Drawn { number }),
        Err(refusal) => Ok(Drawn { number: store.earlier_draw(&host, &drawing).await?.ok_or(refusal)? }),
    }
}

/// A host sets names rolling on the projector, for `count` winners of the prepared prize `step`, by default all that
/// are left. Nothing is drawn until `draw_prize`.
#[apply(call!)]
#[server(endpoint = "roll_names")]
pub async fn roll_names(
    board: Field<Slug>,
    step: Field<StepId>,
    count: Field<Option<WinnerCount>>,
    request: Field<Option<RequestId>>,
    seen: Field<Option<AsOf>>,
) -> Result<Accepted, Refusal> {
    let caller = Caller::current();
    let store = &caller.site.store;
    let host = caller.as_host(&board, &request, &seen).await?;
    let drawing = Drawing::Prepared(step.required()?, count.optional()?);
    let earlier = store.draw_record(host.board).await?;
    let terms = terms_of(&caller, host.board, &drawing, &earlier).await?;
    store.roll_names(&host, &drawing, &earlier.prizes, terms).await?;
    Ok(Accepted {})
}

async fn terms_of(caller: &Caller, board: BoardId, drawing: &Drawing, earlier: &DrawRecord) -> Reply<Terms> {
    let redraw = |absent, number| {
        let (draw, winner) = earlier.prizes.win_to_redraw(absent, number).map_err(Problem::from)?;
        Ok(Terms {
            name: draw.name.clone(),
            count: 1,
            step: draw.step,
            rule: draw.rule.clone(),
            left_out: earlier.left_out[draw.number as usize - 1].clone(),
            replaces: Some((draw.number, winner.clone())),
        })
    };
    match drawing {
        Drawing::Again(absent) => redraw(*absent, None),
        Drawing::AgainIn(absent, number) => redraw(*absent, Some(*number)),
        Drawing::New(name, count) => Ok(Terms {
            name: name.to_string(),
            count: count.get() as usize,
            step: None,
            rule: Rule::default(),
            left_out: LeftOut::default(),
            replaces: None,
        }),
        Drawing::Prepared(step, count) => prepared_terms(caller, board, *step, *count, earlier).await,
    }
}

async fn prepared_terms(
    caller: &Caller,
    board: BoardId,
    id: StepId,
    wanted: Option<WinnerCount>,
    earlier: &DrawRecord,
) -> Reply<Terms> {
    let programme = caller.site.store.programme(board).await?;
    let Some(Prepared { step, details: Details::Prize { count, eligibility }, .. }) = programme.find(Some(id)) else {
        return Err(Problem::from(Code::NotFound).into());
    };
    let left = count.saturating_sub(earlier.prizes.drawn_for(Some(id)));
    let count = wanted.map_or(left, WinnerCount::get);
    if left == 0 {
        return Err(Problem::from(Code::PrizeIsDrawn).into());
    } else if count > left {
        return Err(Problem::Invalid {
            field: DrawPrize::COUNT.name,
            fault: Fault::OutOfRange { least: 1, most: left },
        }
        .into());
    }
    let (rule, left_out) = resolve(caller, board, eligibility).await?;
    Ok(Terms { name: step.title.clone(), count: count as usize, step: Some(id), rule, left_out, replaces: None })
}

/// A choice that no longer fits is refused, since a draw without it would be another draw.
pub(super) async fn resolve(caller: &Caller, board: BoardId, eligibility: &Eligibility) -> Reply<(Rule, LeftOut)> {
    let store = &caller.site.store;
    let t = caller.language;
    let members = if eligibility.without.is_empty() { Vec::new() } else { store.all_members(board).await? };
    eligibility.resolve(&store.roster(board).await?.roster, &members).map_err(|misfit| {
        let (field, cause) = match misfit {
            Misfit::NoRoster => ("pool", Fault::NeedsRoster.worded(t)),
            Misfit::NoSuchColumn(heading) => ("column", t.no_such_column(&heading)),
            Misfit::PersonalColumn(heading) => ("column", t.personal_column(&heading)),
            Misfit::NoSuchValue(value) => ("values", t.no_such_value(&value)),
            Misfit::NoSuchName(name) => ("without", t.no_such_guest(&name)),
            Misfit::SharedName(name) => ("without", t.shared_name(&name)),
        };
        Refusal::invalid(field, &cause, t)
    })
}
