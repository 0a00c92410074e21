//! The parts of the console that give cues.

use leptos::{prelude::*, server_fn::ServerFn};

use crate::{
    api::events::console::GiveCue,
    domain::{
        boards::{
            stage::{Phase, Status},
            steps::{Kind, Step},
        },
        events::{Cue, judging::Progress, moves::missing_scores},
        ids::StepId,
    },
    pages::address::Place,
    ui::{
        context::use_ui,
        erase::Erase,
        events::{moves::missing_in_words, programme::progress_in_words, status_bar::ticking_status},
        forms::{Action, Choice, Folded, Form, Guarded, Hidden},
    },
};

pub(super) fn step_field(step: Option<StepId>) -> impl IntoView {
    step.map(|step| view! { <Hidden field=GiveCue::STEP value=step.to_string() /> })
}

/// A row of buttons. Another step's are another form.
pub(super) fn buttons(form: &str, step: Option<StepId>, cues: Vec<(Cue, &'static str)>) -> AnyView {
    let is_empty = cues.is_empty();
    let button = move |(cue, label): (Cue, _)| view! { <Action field=GiveCue::CUE value=cue.as_str() label /> };
    let form = view! {
        <Form name=step.map_or(form.into(), |step| format!("{form}-{step}")) action=GiveCue::PATH class="actions">
            {step_field(step)}
            {cues.into_iter().map(button).collect_view()}
        </Form>
    };
    (!is_empty).then_some(form).erased()
}

/// `offered` is on the large button already.
#[component]
pub fn VotingCues(round: Step, judges: Vec<Progress>, offered: Option<Cue>) -> impl IntoView {
    let t = use_ui().t;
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
    let missing = missing_scores(&round, &judges).filter(|_| cues.contains(&close));
    cues.retain(|(cue, _)| Some(*cue) != offered && (missing.is_none() || *cue != Cue::Close));
    let warned_close = missing.map(|missing| {
        view! {
            <Guarded label=t.close_voting()>
                <p class="error">{missing_in_words(missing, t)}</p>
                {buttons("closing", step, vec![(Cue::Close, t.close_without_them())])}
            </Guarded>
        }
    });
    let timed = [close, open, pause].map(|(cue, label)| (cue.as_str().to_owned(), label.to_owned())).to_vec();
    let spans = [10, 30, 60, 120, 300, 600, 1800, 3600].map(|seconds| (seconds.to_string(), t.span(seconds))).to_vec();
    let likeliest = if round.voting == Phase::Open { Cue::Close } else { Cue::Open };
    let id = round.id;
    let judge = move |it: Progress| view! { <li><bdi class="who">{it.name}</bdi><small>{progress_in_words(it.scored, it.due, t)}</small></li> };
    let has_no_judges = judges.is_empty();
    view! {
        <div>
            <p class="hint">{round.title.clone()}</p>
            <h2 id="voting-status">{ticking_status(&round)}</h2>
        </div>
        {buttons("voting", step, cues)}
        {warned_close}
        <ul id="judges" class="statement" hidden=has_no_judges>{judges.into_iter().map(judge).collect_view()}</ul>
        <Folded id="timer" label=t.set_a_timer()>
            <Form name=format!("timer-{id}") action=GiveCue::PATH submit=t.start_the_timer() class="form inline">
                {step_field(step)}
                <Choice field=GiveCue::CUE label=t.on_a_timer() options=timed value=likeliest.as_str() />
                <Choice field=GiveCue::AFTER label=t.after() options=spans value="60" />
            </Form>
        </Folded>
    }
    .erased()
}

/// Without a `round`, for a community.
#[component]
pub fn CountCues(round: Option<Step>, offered: Option<Cue>) -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    let stage = &ui.page().board.stage;
    let step = round.as_ref().map(|round| round.id);
    let has_no_winner = round.as_ref().is_some_and(|round| round.kind == Kind::Questions);
    let (is_hidden, phase) = round.map_or((stage.hidden, stage.voting), |round| (round.hidden, round.voting));
    let (hint, mut cues) = match (is_hidden, phase) {
        (false, Phase::Closed) => (t.hide_to_reveal(), vec![(Cue::Hide, t.hide_counts())]),
        (false, _) => (t.counts_are_shown(), vec![(Cue::Hide, t.hide_counts())]),
        (true, Phase::Closed) => (t.reveal_hint(), vec![(Cue::RevealNext, t.reveal_next())]),
        (true, _) => (t.counts_are_hidden(), Vec::new()),
    };
    cues.retain(|(cue, _)| Some(*cue) != offered);
    // They can be hidden again, but not unseen.
    let reveal = move || buttons("reveal", step, vec![(Cue::Reveal, t.reveal_all_now())]);
    let all = is_hidden.then(|| view! { <Guarded label=t.reveal_all()>{reveal()}</Guarded> });
    view! { <div id="count-cues" class="count-cues"><p class="hint" hidden=has_no_winner && !is_hidden>{hint}</p>{buttons("counts", step, cues)}{all}</div> }.erased()
}

#[component]
pub fn SettleCues() -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    if ui.page().board.stage.status == Status::Active {
        let settle = move || buttons("settle", None, vec![(Cue::Settle, t.settle_now())]);
        return view! {
            <div id="settle" class="card extras"><Guarded label=t.it_is_over()><p class="hint">{t.settle_hint()}</p>{settle()}</Guarded></div>
        }
        .erased();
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
        {buttons("settle", None, vec![(Cue::Resume, t.resume())])}
    };
    view! { <section id="downloads" class="card"><h2>{t.downloads()}</h2><p class="hint">{t.settled_hint()}</p>{links}</section> }.erased()
}
