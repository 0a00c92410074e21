//! The parts of the console that give cues.

use leptos::{prelude::*, server_fn::ServerFn};

use super::status_bar::{STATUS_ID, voting_status};
use crate::{
    api::events::GiveCue,
    domain::{
        boards::stage::{Phase, Scene, Status},
        events::Cue,
    },
    pages::address::Place,
    ui::{
        context::use_ui,
        erase::Erase,
        forms::{Action, Choice, Form, Guarded},
    },
};

/// A row of buttons, of which the first is the one that a host most likely wants.
fn buttons(form: &'static str, cues: Vec<(Cue, &'static str)>, leads: bool) -> AnyView {
    let button = move |(index, (cue, label)): (usize, (Cue, _))| view! { <Action field=GiveCue::CUE value=cue.as_str() label is_main=leads && index == 0 /> };
    view! {
        <Form name=form action=GiveCue::PATH class="actions">
            {cues.into_iter().enumerate().map(button).collect_view()}
        </Form>
    }
    .erased()
}

/// Cards come and go, so each has an `id`.
pub(in crate::ui::events) fn card(
    id: &'static str,
    heading: &'static str,
    hint: String,
    body: impl IntoView + 'static,
) -> AnyView {
    view! { <section id=id class="card"><h2>{heading}</h2><p class="hint">{hint}</p>{body.erased()}</section> }.erased()
}

#[component]
pub fn VotingCues() -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    let stage = ui.page().board.stage.clone();
    let pause = (Cue::Pause, t.pause());
    let close = (Cue::Close, t.close_voting());
    let mut cues = match stage.voting {
        Phase::Waiting => vec![(Cue::Open, t.open_voting())],
        Phase::Open => vec![close, pause],
        Phase::Paused => vec![(Cue::Open, t.open_voting()), close],
        Phase::Closed => vec![(Cue::Open, t.reopen_voting())],
    };
    cues.extend(stage.next_timer().map(|_| (Cue::CancelTimers, t.cancel_timers())));
    let timed = [(Cue::Close, t.close_voting()), (Cue::Open, t.open_voting()), (Cue::Pause, t.pause())];
    let timed = timed.map(|(cue, label)| (cue.as_str().to_owned(), label.to_owned())).to_vec();
    let spans = [10, 30, 60, 120, 300, 600, 1800, 3600].map(|seconds| (seconds.to_string(), t.span(seconds))).to_vec();
    let likeliest = if stage.voting == Phase::Open { Cue::Close } else { Cue::Open };
    view! {
        <section id="voting" class="card">
            <h2 id=STATUS_ID>{voting_status(&ui.page().board, ui.tab.clock.now(), t)}</h2>
            {buttons("voting", cues, stage.voting != Phase::Closed)}
            <Form name="timer" action=GiveCue::PATH submit=t.start_the_timer() class="form inline">
                <Choice field=GiveCue::CUE label=t.on_a_timer() options=timed value=likeliest.as_str() />
                <Choice field=GiveCue::AFTER label=t.after() options=spans value="60" />
            </Form>
        </section>
    }
    .erased()
}

#[component]
pub fn CountCues() -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    let stage = ui.page().board.stage.clone();
    let (hint, cues) = match (stage.hidden, stage.voting) {
        (false, Phase::Closed) => (t.hide_to_reveal(), vec![(Cue::Hide, t.hide_counts())]),
        (false, _) => (t.counts_are_shown(), vec![(Cue::Hide, t.hide_counts())]),
        (true, Phase::Closed) => (t.reveal_hint(), vec![(Cue::RevealNext, t.reveal_next())]),
        (true, _) => (t.counts_are_hidden(), Vec::new()),
    };
    let next = (!cues.is_empty()).then(|| buttons("counts", cues, stage.hidden));
    // They can be hidden again, but not unseen.
    let reveal = move || buttons("reveal", vec![(Cue::Reveal, t.reveal_all_now())], false);
    let all = stage.hidden.then(|| view! { <Guarded label=t.reveal_all()>{reveal()}</Guarded> });
    card("counts", t.counts(), hint.into(), (next, all))
}

#[component]
pub fn SceneCues() -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    let shown = ui.page().board.stage.scene;
    let scenes = [
        (Scene::Join, Cue::ShowJoin, t.join_code()),
        (Scene::Race, Cue::ShowRace, t.the_race()),
        (Scene::Rain, Cue::ShowRain, t.last_rain()),
        (Scene::Prize, Cue::ShowPrize, t.last_prize()),
    ];
    let now_showing = scenes.iter().find(|(scene, ..)| *scene == shown).map_or("", |(.., label)| label);
    let cues = scenes.into_iter().map(|(_, cue, label)| (cue, label)).collect();
    card("scene", t.projector(), t.now_showing(now_showing), buttons("scene", cues, false))
}

#[component]
pub fn SettleCues() -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    if ui.page().board.stage.status == Status::Active {
        let settle = move || buttons("settle", vec![(Cue::Settle, t.settle_now())], false);
        return card(
            "settle",
            t.settle(),
            t.settle_hint().into(),
            view! { <Guarded label=t.it_is_over()>{settle()}</Guarded> },
        );
    }
    let download = |query: &str, label: &'static str, is_main: bool| {
        let href = format!("/download?board={}{query}", ui.page().board.slug);
        view! { <a class="button" class:primary=is_main href=href download>{label}</a> }
    };
    let links = view! {
        <p class="actions">
            {download("", t.workbook(), true)} <a class="button" href=ui.href(Place::Results)>{t.results()}</a>
        </p>
        <p class="actions small">
            "CSV" {download("&table=people", t.people(), false)} {download("&table=ranking", t.ranking(), false)}
            {download("&table=prizes", t.prizes(), false)} {download("&table=budget", t.budget(), false)}
        </p>
        {buttons("settle", vec![(Cue::Resume, t.resume())], false)}
    };
    card("downloads", t.downloads(), t.settled_hint().into(), links)
}
