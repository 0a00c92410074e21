//! The pages for preparing an event, running it and judging it.

use super::{personal_link, preview};
use crate::{
    api::{
        Reply,
        events::{console::read_console, entries, programme::visible_programme, read_screen},
        pages::asking::OnBoard,
    },
    domain::{
        boards::{Role, settings::Visibility},
        ids::StepId,
        problem::{Code, Problem},
    },
    pages::{
        View,
        address::{Place, of_round, with_query},
        plain::{Desk, Entries, PersonalLink, PlainView, Preparation, RunningOrder},
    },
};

fn step_asked_for(on: &OnBoard<'_>) -> Result<Option<StepId>, Problem> {
    on.field::<Option<StepId>>("step").optional()
}

fn require_an_event(on: &OnBoard<'_>) -> Result<(), Problem> {
    if on.visit.board.settings.is_event() { Ok(()) } else { Err(Code::NotFound.into()) }
}

/// The full address of a projector that nobody need be signed in on.
fn projector(on: &OnBoard<'_>, step: Option<StepId>) -> String {
    let board = &on.visit.board;
    let key = (board.settings.visibility == Visibility::Private).then_some(board.screen_key.as_str());
    on.caller.link_to(&of_round(&with_query(&Place::Screen.on(&board.slug), &[("key", key)]), step))
}

/// Those for judges of `step`, or without one for co-hosts.
async fn links_for(on: &OnBoard<'_>, step: Option<StepId>) -> Reply<Vec<PersonalLink>> {
    let all = on.caller.site.store.invitations(on.visit.board.id).await?;
    Ok(all.into_iter().filter(|it| it.step == step).map(|it| personal_link(on, it)).collect())
}

pub async fn console(on: &OnBoard<'_>) -> Reply<View> {
    let desk = Desk {
        console: read_console(on.board(), on.field("step")).await?,
        programme: visible_programme(on.caller, &on.board()).await?,
        prizes: on.visit.handle.reads.prizes.read(None, ()).await?,
        link: on.caller.invitation_to(&on.visit.board),
        projector: projector(on, None),
    };
    Ok(PlainView::Console(Box::new(desk)).into())
}

pub async fn screen(on: &OnBoard<'_>) -> Reply<View> {
    Ok(View::Screen(Box::new(read_screen(on.board(), on.field("step")).await?), step_asked_for(on)?))
}

pub async fn programme(on: &OnBoard<'_>) -> Reply<View> {
    require_an_event(on)?;
    let programme = visible_programme(on.caller, &on.board()).await?;
    let cohosts = if on.visit.board.role == Role::Owner { links_for(on, None).await? } else { Vec::new() };
    Ok(PlainView::Programme(RunningOrder { programme, cohosts }).into())
}

pub async fn step(on: &OnBoard<'_>, id: StepId) -> Reply<View> {
    on.caller.hosting(&on.board()).await?;
    let store = &on.caller.site.store;
    let board = on.visit.board.id;
    let programme = store.programme(board).await?;
    let prepared = programme.find(Some(id)).ok_or(Problem::from(Code::NotFound))?.clone();
    let judges = if prepared.step.kind.is_round() { store.console(board, Some(id)).await?.judges } else { Vec::new() };
    let roster = store.roster(board).await?.roster;
    let columns = (0..).zip(&roster.headings).filter(|(column, _)| !roster.columns.is_personal(*column));
    let preparation = Preparation {
        prepared,
        programme,
        judges,
        links: links_for(on, Some(id)).await?,
        columns: (!roster.is_empty()).then(|| columns.map(|(_, heading)| heading.clone()).collect()),
        projector: projector(on, Some(id)),
    };
    Ok(PlainView::Step(Box::new(preparation)).into())
}

pub async fn judging(on: &OnBoard<'_>, id: StepId) -> Reply<View> {
    let card = on.caller.site.store.scorecard(on.visit.board.id, on.visit.signed_in()?.id, id).await?;
    Ok(PlainView::Judging(Box::new(card)).into())
}

pub async fn results(on: &OnBoard<'_>) -> Reply<View> {
    require_an_event(on)?;
    Ok(PlainView::Results(on.visit.handle.reads.results.read(None, step_asked_for(on)?).await?).into())
}

pub async fn entries(on: &OnBoard<'_>) -> Reply<View> {
    on.caller.hosting(&on.board()).await?;
    let store = &on.caller.site.store;
    let board = &on.visit.board;
    let upload = on.address.text("upload");
    let preview = preview(on, |line| entries::preview(board.id, &upload, line)).await?;
    if !board.settings.is_event() {
        return Ok(PlainView::Entries(Box::new(Entries { round: None, preview, entries: Vec::new() })).into());
    }
    let step = step_asked_for(on)?.or(board.stage.round);
    let programme = store.programme(board.id).await?;
    let round = programme.rounds().find(|round| Some(round.id) == step).ok_or(Problem::from(Code::NoRound))?;
    let entries = store.entries(board.id, round.id).await?;
    Ok(PlainView::Entries(Box::new(Entries { round: Some(round.clone()), preview, entries })).into())
}
