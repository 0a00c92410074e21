//! What the hall sees now, the other things that it could be shown, and the ways to a projector.

use leptos::prelude::*;

use super::cues::buttons;
use crate::{
    domain::{
        boards::{stage::Status, steps::Kind},
        events::Cue,
    },
    pages::{address::Place, plain::Desk},
    ui::{
        context::use_ui,
        erase::Erase,
        events::{programme::LinkField, projector::Moment},
        forms::Folded,
        layout::Sharing,
    },
};

#[component]
pub fn Hall(desk: Desk) -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    let board = &ui.page().board;
    let is_active = board.stage.status == Status::Active;
    let round = desk.console.round.as_ref().filter(|round| round.is_public);
    let scenes = [
        (is_active, Cue::ShowJoin, t.join_code()),
        (
            round.is_some() || !board.settings.is_event(),
            Cue::ShowRace,
            if round.is_some_and(|it| it.kind == Kind::Questions) { t.the_questions() } else { t.the_race() },
        ),
        (board.has_packets && board.settings.is_event(), Cue::ShowRain, t.last_rain()),
        (board.has_prizes, Cue::ShowPrize, t.last_prize()),
        (board.settings.is_event(), Cue::ShowEnd, t.thank_you()),
    ];
    let cues = scenes.into_iter().filter_map(|(applies, cue, label)| applies.then_some((cue, label))).collect();
    let scenes = buttons("scene", round.map(|round| round.id), cues);
    // Going to a rain that has not started would start it.
    let current = desk.programme.find(desk.programme.current).map(|it| &it.step);
    let again = current.filter(|step| is_active && matches!(step.kind, Kind::Slide | Kind::Prize));
    let again = again.map(|step| buttons("again", Some(step.id), vec![(Cue::Go, t.the_current_step())]));
    let moment = Moment::of(&desk.screen);
    let script = moment.script(&desk.screen, t);
    // It may then scroll, which a keyboard must be able to do.
    let is_long = script.len() > 1;
    let script = script.into_iter().map(|line| view! { <li>{line}</li> }).collect_view();
    view! {
        <section id="hall" class="card hall">
            <div class="on-screen" role="status">
                <h2>{t.the_hall_sees()}</h2>
                <p>{moment.in_words(&desk.screen, t)}</p>
                <ul tabindex=is_long.then_some("0")>{script}</ul>
            </div>
            <div class="extras">
                <Folded id="scenes" label=t.show_something_else()><div class="actions small">{again} {scenes}</div></Folded>
            </div>
        </section>
    }
    .erased()
}

#[component]
pub fn Links(projector: String, invitation: String) -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    view! {
        <section id="links" class="card extras" aria-label=t.links_to_share()>
            <a href=ui.href(Place::Screen) target="_blank">{t.open_the_projector()}</a>
            <Folded id="projector-link" label=t.projectors_link()><LinkField link=projector hint=t.projectors_link_hint() /></Folded>
            <Sharing label=t.invite_guests() link=invitation is_open=false />
        </section>
    }
    .erased()
}
