//! The one large button.

use leptos::{prelude::*, server_fn::ServerFn};

use super::{cues::step_field, is_turned_to_a_round};
use crate::{
    api::{events::console::GiveCue, moderation::Moderate},
    domain::{
        articles::ArticleStatus,
        boards::steps::Kind,
        events::{Cue, moves::Move},
    },
    pages::{address::Place, plain::Desk},
    ui::{
        context::use_ui,
        erase::Erase,
        events::{moves::MoveForm, programme::summary, projector::Moment},
        forms::{Form, Hidden},
    },
};

pub(super) fn dock(desk: &Desk) -> Option<AnyView> {
    let ui = use_ui();
    let next = desk.next.clone()?;
    let moment = Moment::of(&desk.screen);
    let note = if let Move::Go(prepared) = &next { Some(summary(prepared, ui.t)) } else { None };
    let then = is_turned_to_a_round().then(|| ui.href(Place::Console));
    let question = next_question(desk).filter(|_| matches!(next, Move::Go(_) | Move::End));
    // To move on now would take the rain off the projector, leave questions unanswered, or end before the start.
    let can_wait =
        moment.is_of_rain_to_come() || question.is_some() || (next == Move::End && !desk.programme.has_begun);
    let stops = matches!(next, Move::Stop(..));
    let dock = view! {
        <div id="dock" class="dock" class:patient=can_wait class:festive=stops>
            <p class="hint">{note}</p>
            <MoveForm name="next" next asks_how_many=true then />
            {question}
        </div>
    };
    Some(dock.erased())
}

/// During a Q&A it takes the open questions in turn. A clicker does not, or it could never leave them.
fn next_question(desk: &Desk) -> Option<AnyView> {
    let t = use_ui().t;
    let round = desk.console.round.as_ref();
    let round = round.filter(|round| round.kind == Kind::Questions && Some(round.id) == desk.programme.current)?;
    let is_open = |status, step| status == ArticleStatus::Listed && step == Some(round.id);
    let mut open = desk.console.articles.iter().filter(|it| is_open(it.status, it.step));
    if let Some(spotlit) = open.clone().find(|it| Some(it.id) == round.spotlight) {
        let id = spotlit.id;
        let form = view! {
            <Form name="answered" action=Moderate::PATH about=spotlit.revised.unwrap_or_default() class="move question">
                <Hidden field=Moderate::ARTICLE value=id.to_string() />
                <Hidden field=Moderate::STATUS value=ArticleStatus::Answered.as_str() />
                <button class="button primary"><span>{t.it_is_answered()}</span></button>
            </Form>
        };
        return Some(form.erased());
    }
    let top = open.next()?;
    let (step, id, label) = (round.id, top.id, t.show_the_question(&top.title));
    let form = view! {
        <Form name="top-question" action=GiveCue::PATH class="move question">
            {step_field(Some(step))}
            <Hidden field=GiveCue::ARTICLE value=id.to_string() />
            <Hidden field=GiveCue::CUE value=Cue::Spotlight.as_str() />
            <button class="button primary"><span>{label}</span></button>
        </Form>
    };
    Some(form.erased())
}
