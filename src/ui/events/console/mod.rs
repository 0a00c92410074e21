//! The host's console.

mod cues;
mod prize_forms;
mod queue;
mod rain_form;
mod running_order;

use leptos::prelude::*;

use self::{
    cues::{CountCues, SceneCues, SettleCues, VotingCues},
    prize_forms::{PreparedPrize, PrizeForm, Winners},
    queue::Queue,
    rain_form::RainForm,
    running_order::{QuickPoll, RunningOrder},
};
use super::{prizes::rule_in_words, programme::LinkField};
use crate::{
    domain::{
        boards::{
            Role,
            settings::{Joining, Who},
            stage::Status,
            steps::Step,
        },
        events::{
            Console,
            prizes::Prizes,
            programme::{Details, Prepared},
        },
    },
    pages::{
        address::{Place, of_round},
        plain::Desk,
    },
    ui::{context::use_ui, erase::Erase, forms::Folded, layout::Sharing},
};

#[component]
pub fn ConsolePage(desk: Desk) -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    let page = ui.page();
    let Desk { console: Console { joined, voted, purse, round, judges, articles }, programme, prizes, link, projector } =
        desk;
    let is_event = page.board.settings.is_event();
    let is_running = is_event && page.board.stage.status == Status::Active;
    let shown = round.clone().unwrap_or_else(|| page.board.round(None));
    let current = programme.find(programme.current).cloned();
    let is_named = programme.steps.len() > 1;
    // Where guests post, their posts are what a host is busy with.
    let queue_leads = shown.posting != Who::Host;
    let queue = || view! { <Queue articles=articles.clone() round=shown.clone() /> };
    let prepared_prize = current.as_ref().and_then(|current| prepared_prize(current, &prizes));
    let of_the_round = round
        .clone()
        .map(|round| view! { <VotingCues round=round.clone() judges is_named /> <CountCues round=Some(round) /> });
    let current = current.map(|current| current.step);
    view! {
        <div class="console">
            <section class="card">
                <h1>{t.console()}</h1>
                <dl class="figures even" hidden=!is_event>
                    <div><dt>{t.have_joined()}</dt><dd class="points">{joined}</dd></div>
                    <div><dt>{t.have_voted()}</dt><dd class="points">{voted}</dd></div>
                </dl>
                <Preparations round=shown.clone() projector=projector.clone() is_named />
                <div class="extras">
                    <Sharing label=t.join_code() link is_open=false />
                    <Folded id="projector-link" label=t.projectors_link()><LinkField link=projector hint=t.projectors_link_hint() /></Folded>
                </div>
            </section>
            {is_running.then(|| view! { <RunningOrder programme /> {prepared_prize} })}
            {queue_leads.then(queue)}
            {is_running.then(|| view! { {of_the_round} <Winners prizes /> <QuickPoll /> <RainForm purse /> <PrizeForm /> <SceneCues current /> })}
            {(!is_event).then(|| view! { <CountCues round=None /> })}
            {is_event.then(|| view! { <SettleCues /> })}
            {(!queue_leads).then(queue)}
        </div>
    }
}

fn prepared_prize(current: &Prepared, prizes: &Prizes) -> Option<AnyView> {
    let Details::Prize { count, eligibility } = &current.details else { return None };
    let left = count.saturating_sub(prizes.drawn_for(Some(current.step.id)));
    let rule = rule_in_words(&eligibility.rule(), use_ui().t);
    Some(view! { <PreparedPrize step=current.step.clone() left rule /> }.erased())
}

/// Links to what a host sets up beforehand, in the order in which to do it.
#[component]
fn Preparations(round: Step, projector: String, is_named: bool) -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    let board = &ui.page().board;
    let is_event = board.settings.is_event();
    let has_roster = board.settings.joining == Joining::Roster;
    let entries = of_round(&ui.href(Place::Entries), is_event.then_some(round.id));
    let settings = if is_event { t.settings_and_rehearsal() } else { t.settings() };
    let steps = [
        (round.posting == Who::Host && !is_named, entries, t.add_the_entries(), None),
        (has_roster, ui.href(Place::People), t.roster_and_guests(), None),
        (is_event, ui.href(Place::Programme), t.plan_the_programme(), None),
        (true, projector, t.open_the_projector(), Some("_blank")),
        (!has_roster, ui.href(Place::People), t.people(), None),
        (board.role == Role::Owner, ui.href(Place::Settings), settings, None),
    ];
    let step = |(applies, href, label, target): (bool, String, &'static str, Option<&'static str>)| {
        applies.then(|| view! { <li><a href=href target=target>{label}</a></li> })
    };
    view! { <ol class="steps">{steps.into_iter().filter_map(step).collect_view()}</ol> }.erased()
}
