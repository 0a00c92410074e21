//! The pages for preparing an event, running it and judging it.

use super::personal_link;
use crate::{
    api::{
        Reply,
        events::{console::read_console, drawing::resolve, entries, programme::visible_programme, screen::read_screen},
        fields::Field,
        pages::asking::OnBoard,
    },
    domain::{
        boards::{Role, settings::Joining, stage::Status},
        events::{
            Console,
            prizes::{Eligibility, Prizes},
            programme::{Details, Programme},
        },
        ids::StepId,
        problem::{Code, Problem, unless},
    },
    pages::{
        View,
        address::{Place, of_round, with_query},
        plain::{Desk, Entries, PersonalLink, PlainView, Preparation, Remote, RunningOrder, Show},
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
    on.caller.link_to(&of_round(&with_query(&Place::Screen.on(&board.slug), &[("key", Some(&board.screen_key))]), step))
}

/// Those for judges of `step`, or without one for co-hosts.
async fn links_for(on: &OnBoard<'_>, step: Option<StepId>) -> Reply<Vec<PersonalLink>> {
    let all = on.caller.site.store.invitations(on.visit.board.id).await?;
    Ok(all.into_iter().filter(|it| it.step == step).map(|it| personal_link(on, it)).collect())
}

/// `console` is of any round.
async fn remote(on: &OnBoard<'_>, programme: &Programme, prizes: &Prizes, console: Option<&Console>) -> Reply<Remote> {
    let board = &on.visit.board;
    if board.stage.status != Status::Active {
        return Ok(Remote::default());
    }
    let judged = programme.find(programme.current).map(|it| &it.step).filter(|step| step.is_judged());
    let judges = match (judged, console) {
        (None, _) => Vec::new(),
        (_, Some(console)) if console.round.as_ref().map(|round| round.id) == programme.current => {
            console.judges.clone()
        }
        (Some(round), _) => on.caller.site.store.console(board.id, Some(round.id)).await?.judges,
    };
    Ok(Remote { next: programme.next_move(prizes, &judges), back: programme.move_back() })
}

async fn misfits(on: &OnBoard<'_>, programme: &Programme) -> Vec<(StepId, String)> {
    let mut misfits = Vec::new();
    for prepared in programme.steps.iter().filter(|_| !programme.has_begun) {
        if let Details::Prize { eligibility, .. } = &prepared.details
            && *eligibility != Eligibility::default()
            && let Err(refusal) = resolve(on.caller, on.visit.board.id, eligibility).await
        {
            misfits.push((prepared.step.id, refusal.message));
        }
    }
    misfits
}

pub async fn console(on: &OnBoard<'_>) -> Reply<View> {
    let board = &on.visit.board;
    let console = read_console(on.board(), on.field("step")).await?;
    let programme = visible_programme(on.caller, &on.board()).await?;
    let prizes = on.visit.handle.reads.prizes.read(None, ()).await?;
    let needs_a_roster = board.settings.joining == Joining::Roster;
    let labels = async || unless(Code::NoRoster, on.caller.site.store.roster_labels(board.id).await);
    let desk = Desk {
        next: remote(on, &programme, &prizes, Some(&console)).await?.next,
        lacks_a_roster: needs_a_roster && labels().await?.is_none(),
        misfits: misfits(on, &programme).await,
        console,
        programme,
        prizes,
        screen: read_screen(on.board(), Field::default()).await?,
        projector: projector(on, None),
    };
    Ok(PlainView::Console(Box::new(desk)).into())
}

/// A projector's own link gives no cues, whoever may be signed in on its browser.
pub async fn screen(on: &OnBoard<'_>) -> Reply<View> {
    let screen = read_screen(on.board(), on.field("step")).await?;
    let is_presenting =
        on.visit.board.role.hosts() && on.address.text("key").is_empty() && step_asked_for(on)?.is_none();
    let remote = if is_presenting {
        let programme = visible_programme(on.caller, &on.board()).await?;
        let prizes = on.visit.handle.reads.prizes.read(None, ()).await?;
        remote(on, &programme, &prizes, None).await?
    } else {
        Remote::default()
    };
    Ok(PlainView::Screen(Box::new(Show { screen, remote })).into())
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
    let importing = entries::preview(on).await?;
    if !board.settings.is_event() {
        return Ok(PlainView::Entries(Box::new(Entries { round: None, importing, entries: Vec::new() })).into());
    }
    let step = step_asked_for(on)?.or(board.stage.round);
    let programme = store.programme(board.id).await?;
    let round = programme.rounds().find(|round| Some(round.id) == step).ok_or(Problem::from(Code::NoRound))?;
    let entries = store.entries(board.id, round.id).await?;
    Ok(PlainView::Entries(Box::new(Entries { round: Some(round.clone()), importing, entries })).into())
}
