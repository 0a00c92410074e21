//! Reading an event's programme, and preparing its steps.

use leptos::server_fn::codec::GetUrl;
use serde::{Deserialize, Serialize};

use super::step_form::StepForm;
use crate::{
    api::{
        Accepted, Created,
        caller::Caller,
        fields::{Field, apply, call},
    },
    domain::{
        boards::{
            Slug,
            steps::{Kind, Step},
        },
        commands::AsOf,
        events::programme::{Changes, Details, MOST_OPTIONS, Place, Programme, StepTitle},
        fault::Fault,
        ids::StepId,
        problem::{Code, Problem, Refusal},
        text::{RequestId, Title, is_blank},
    },
    pages::onwards::Onwards,
    store::NewStep,
};

#[derive(Clone, Debug, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Steps {
    pub steps: Vec<ListedStep>,
    pub current: Option<StepId>,
}

#[derive(Clone, Debug, Serialize, Deserialize, schemars::JsonSchema)]
pub struct ListedStep {
    #[serde(flatten)]
    pub step: Step,
    /// What has been prepared for it. Guests see only a slide's.
    pub details: Option<Details>,
}

/// All of it for a host, and for anybody else what has been reached or opened.
pub(super) async fn visible_programme(caller: &Caller, board: &Field<Slug>) -> Result<Programme, Problem> {
    let visit = caller.visiting(board).await?;
    let programme = Programme::clone(&*visit.handle.reads.programme.read(None, ()).await?);
    Ok(if visit.board.role.hosts() { programme } else { programme.in_public() })
}

/// An event's steps, in order. Only hosts see those that have not been reached or opened.
#[apply(call!)]
#[server(endpoint = "programme", input = GetUrl)]
pub async fn read_programme(board: Field<Slug>) -> Result<Steps, Refusal> {
    let Programme { steps, current, .. } = visible_programme(&Caller::current(), &board).await?;
    let steps = steps
        .into_iter()
        .map(|it| ListedStep { step: it.step, details: Some(it.details).filter(|it| *it != Details::Round) });
    Ok(Steps { steps: steps.collect(), current })
}

fn options_in(field: &Field<Option<String>>, kind: Kind) -> Result<Vec<Title>, Problem> {
    let lines: Vec<&str> = field.text().split(['\n', '\r']).filter(|line| !is_blank(line)).collect();
    match (kind, lines.len()) {
        (Kind::Poll, 0 | 1) => Err(field.problem(Fault::TooFewOptions)),
        (_, count) if count > MOST_OPTIONS => Err(field.problem(Fault::TooMany { most: MOST_OPTIONS })),
        (Kind::Poll | Kind::Contest, _) => {
            lines.into_iter().map(|line| line.parse().map_err(|fault| field.problem(fault))).collect()
        }
        _ => Ok(Vec::new()),
    }
}

/// A host adds a step at the end of the programme, or with `go` after the current one, and goes there. `options` are
/// the entries of a poll or a contest, one on each line.
#[apply(call!)]
#[server(endpoint = "add_step")]
pub async fn add_step(
    board: Field<Slug>,
    kind: Field<Kind>,
    title: Field<StepTitle>,
    options: Field<Option<String>>,
    go: Field<bool>,
    request: Field<Option<RequestId>>,
    #[server(flatten)] form: StepForm,
) -> Result<Created<StepId>, Refusal> {
    let caller = Caller::current();
    let host = caller.as_host(&board, &request, &Field::default()).await?;
    let kind = kind.required()?;
    // A rain spends points, so it starts only on a cue.
    if go.is_ticked()? && kind == Kind::Rain {
        return Err(go.problem(Fault::Unrecognised).into());
    }
    let new = NewStep {
        step: Changes { title: Some(title.required()?), ..form.changes(kind)? }.for_new(kind),
        options: options_in(&options, kind)?,
        details: form.details(&caller, host.board, kind, Details::Round).await?,
        go: go.is_ticked()?,
    };
    let id = caller.site.store.add_step(&host, new).await?;
    caller.lead_form(Onwards::ThenWithId(id.0));
    Ok(Created { id })
}

/// A host changes a step. A field that is left out stays.
#[apply(call!)]
#[server(endpoint = "edit_step")]
pub async fn edit_step(
    board: Field<Slug>,
    step: Field<StepId>,
    title: Field<Option<StepTitle>>,
    request: Field<Option<RequestId>>,
    seen: Field<Option<AsOf>>,
    #[server(flatten)] form: StepForm,
) -> Result<Accepted, Refusal> {
    let caller = Caller::current();
    let store = &caller.site.store;
    let host = caller.as_host(&board, &request, &seen).await?;
    let programme = store.programme(host.board).await?;
    let old = programme.find(Some(step.required()?)).ok_or(Problem::from(Code::NotFound))?;
    let changes = Changes { title: title.optional()?, ..form.changes(old.step.kind)? };
    let details = form.details(&caller, host.board, old.step.kind, old.details.clone()).await?;
    store.edit_step(&host, old, changes, &details, (&title, &form)).await?;
    Ok(Accepted {})
}

/// A host puts a step at a `position`, counted from 1.
#[apply(call!)]
#[server(endpoint = "move_step")]
pub async fn move_step(board: Field<Slug>, step: Field<StepId>, position: Field<Place>) -> Result<Accepted, Refusal> {
    let caller = Caller::current();
    let host = caller.as_host(&board, &Field::default(), &Field::default()).await?;
    caller.site.store.move_step(&host, step.required()?, position.required()?).await?;
    Ok(Accepted {})
}

/// A host removes a step, with its articles and their votes. Once a round has opened, only the owner can.
#[apply(call!)]
#[server(endpoint = "remove_step")]
pub async fn remove_step(
    board: Field<Slug>,
    step: Field<StepId>,
    request: Field<Option<RequestId>>,
) -> Result<Accepted, Refusal> {
    let caller = Caller::current();
    let host = caller.as_host(&board, &request, &Field::default()).await?;
    caller.site.store.remove_step(&host, step.required()?).await?;
    Ok(Accepted {})
}
