//! The parts of the console that give cues.

use leptos::{prelude::*, server_fn::ServerFn};

use crate::{
    api::events::console::GiveCue,
    domain::{
        boards::{
            stage::{Phase, Scene, Status},
            steps::{Kind, Step},
        },
        events::{Cue, judging::Progress},
        ids::StepId,
    },
    pages::address::Place,
    ui::{
        context::use_ui,
        erase::Erase,
        events::{
            programme::progress_in_words,
            status_bar::{STATUS_ID, voting_status},
        },
        forms::{Action, Choice, Form, Guarded, Hidden},
    },
};

pub(super) fn step_field(step: Option<StepId>) -> impl IntoView {
    step.map(|step| view! { <Hidden field=GiveCue::STEP value=step.to_string() /> })
}

/// A row of buttons, of which the first is the one that a host most likely wants. Another step's are another form.
pub(super) fn buttons(form: &str, step: Option<StepId>, cues: Vec<(Cue, &'static str)>, leads: bool) -> AnyView {
    let button = move |(index, (cue, label)): (usize, (Cue, _))| view! { <Action field=GiveCue::CUE value=cue.as_str() label is_main=leads && index == 0 /> };
    view! {
        <Form name=step.map_or(form.into(), |step| format!("{form}-{step}")) action=GiveCue::PATH class="actions">
            {step_field(step)}
            {cues.into_iter().enumerate().map(button).collect_view()}
        </Form>
    }
    .erased()
}

/// Cards come and go, so each has an `id`.
pub(super) fn card(id: &'static str, heading: &'static str, hint: String, body: impl IntoView + 'static) -> AnyView {
    view! { <section id=id class="card"><h2>{heading}</h2><p class="hint">{hint}</p>{body.erased()}</section> }.erased()
}

#[component]
pub fn VotingCues(round: Step, judges: Vec<Progress>, is_named: bool) -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    let step = Some(round.id);
    let open = (Cue::Open, t.open_voting());
    let pause = (Cue::Pause, t.pause());
    let close = (Cue::Close, t.close_voting());
    let mut cues = match round.voting {
        Phase::Closed => vec![(Cue::Open, t.reopen_voting())],
        _ if !round.has_an_audience() => vec![close],
        Phase::Waiting => vec![open],
        Phase::Open => vec![close, pause],
        Phase::Paused => vec![open, close],
    };
    cues.extend(round.next_timer().map(|_| (Cue::CancelTimers, t.cancel_timers())));
    let has_no_judges = judges.is_empty();
    let missing: u32 = judges.iter().map(|judge| judge.due - judge.scored).sum();
    let warns = round.is_judged() && (missing > 0 || has_no_judges) && cues.contains(&close);
    cues.retain(|cue| !warns || *cue != close);
    let warning = if has_no_judges { t.no_judges_yet().into() } else { t.scores_are_missing(missing.into()) };
    let closing = move || buttons("closing", step, vec![(Cue::Close, t.close_without_them())], false);
    let timed = [close, open, pause].map(|(cue, label)| (cue.as_str().to_owned(), label.to_owned())).to_vec();
    let spans = [10, 30, 60, 120, 300, 600, 1800, 3600].map(|seconds| (seconds.to_string(), t.span(seconds))).to_vec();
    let likeliest = if round.voting == Phase::Open { Cue::Close } else { Cue::Open };
    let judge = move |it: Progress| view! { <li><bdi class="who">{it.name}</bdi><small>{progress_in_words(it.scored, it.due, t)}</small></li> };
    view! {
        <section id="voting" class="card">
            <p class="lead" hidden=!is_named>{round.title.clone()}</p>
            <h2 id=STATUS_ID data-step=round.id.0>{voting_status(&ui.page().board, &round, ui.tab.clock.now(), t)}</h2>
            {buttons("voting", step, cues, round.voting != Phase::Closed && !warns)}
            {warns.then(|| view! { <Guarded label=t.close_voting()><p class="error">{warning}</p>{closing()}</Guarded> })}
            <ul id="judges" class="statement" hidden=has_no_judges>{judges.into_iter().map(judge).collect_view()}</ul>
            <Form name=format!("timer-{}", round.id) action=GiveCue::PATH submit=t.start_the_timer() class="form inline">
                {step_field(step)}
                <Choice field=GiveCue::CUE label=t.on_a_timer() options=timed value=likeliest.as_str() />
                <Choice field=GiveCue::AFTER label=t.after() options=spans value="60" />
            </Form>
        </section>
    }
    .erased()
}

/// Without a `round`, for a community.
#[component]
pub fn CountCues(round: Option<Step>) -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    let stage = &ui.page().board.stage;
    let step = round.as_ref().map(|round| round.id);
    let (is_hidden, phase) = round.map_or((stage.hidden, stage.voting), |round| (round.hidden, round.voting));
    let (hint, cues) = match (is_hidden, phase) {
        (false, Phase::Closed) => (t.hide_to_reveal(), vec![(Cue::Hide, t.hide_counts())]),
        (false, _) => (t.counts_are_shown(), vec![(Cue::Hide, t.hide_counts())]),
        (true, Phase::Closed) => (t.reveal_hint(), vec![(Cue::RevealNext, t.reveal_next())]),
        (true, _) => (t.counts_are_hidden(), Vec::new()),
    };
    let next = (!cues.is_empty()).then(|| buttons("counts", step, cues, is_hidden));
    // They can be hidden again, but not unseen.
    let reveal = move || buttons("reveal", step, vec![(Cue::Reveal, t.reveal_all_now())], false);
    let all = is_hidden.then(|| view! { <Guarded label=t.reveal_all()>{reveal()}</Guarded> });
    card("counts", t.counts(), hint.into(), (next, all))
}

#[component]
pub fn SceneCues(current: Option<Step>) -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    let shown = ui.page().board.stage.scene;
    let scenes = [
        (Scene::Join, Cue::ShowJoin, t.join_code()),
        (Scene::Race, Cue::ShowRace, t.the_race()),
        (Scene::Rain, Cue::ShowRain, t.last_rain()),
        (Scene::Prize, Cue::ShowPrize, t.last_prize()),
    ];
    let now_showing = scenes.iter().find(|(scene, ..)| *scene == shown).map_or(t.a_slide(), |(.., label)| label);
    // Going to a rain that has not started would start it.
    let again = current.filter(|step| matches!(step.kind, Kind::Slide | Kind::Prize));
    let again = again.map(|step| buttons("again", Some(step.id), vec![(Cue::Go, t.the_current_step())], false));
    let cues = scenes.into_iter().map(|(_, cue, label)| (cue, label)).collect();
    card("scene", t.projector(), t.now_showing(now_showing), (buttons("scene", None, cues, false), again))
}

#[component]
pub fn SettleCues() -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    if ui.page().board.stage.status == Status::Active {
        let settle = move || buttons("settle", None, vec![(Cue::Settle, t.settle_now())], false);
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
        {buttons("settle", None, vec![(Cue::Resume, t.resume())], false)}
    };
    card("downloads", t.downloads(), t.settled_hint().into(), links)
}
