use leptos::{prelude::*, server_fn::ServerFn};

use super::{HostHeading, options};
use crate::{
    api::{
        events::GiveCue,
        founding::{ClearRehearsal, ConfigureBoard, DeleteBoard},
    },
    domain::{
        board::MAIN,
        ranking::Ranking,
        route::Place,
        settings::{Approval, Closing, Joining, Settings, Visibility, Who},
        stage::{Cue, Status},
    },
    ui::{
        context::use_ui,
        erase::Erase,
        forms::{Action, Choice, Form, Input, Kind},
        layout::Sharing,
    },
};

#[component]
pub fn SettingsPage(link: String) -> impl IntoView {
    let ui = use_ui();
    let (t, board) = (ui.t, ui.page().board.clone());
    let (is_event, is_main, settings) = (board.settings.is_event(), board.slug == MAIN, board.settings.clone());
    let (cue, label) =
        if board.stage.status == Status::Archived { (Cue::Resume, t.unarchive()) } else { (Cue::Archive, t.archive()) };
    let then = ui.href(if is_event { Place::Console } else { Place::Home });
    view! {
        <HostHeading heading=t.settings() />
        <section class="card">
            <Form name="settings" action=ConfigureBoard::PATH submit=t.save() then>
                <Input name="board_name" label=t.board_name() value=settings.name.clone() />
                <AccessFields settings=settings.clone() />
                <VotingFields settings=settings.clone() />
                <Input name="time_zone" label=t.time_zone() value=settings.time_zone />
            </Form>
        </section>
        <div class="card extras"><Sharing label=t.join_code() link is_open=false /></div>
        {(is_event && !is_main).then(|| for_good("clear", ClearRehearsal::PATH, t.clear_the_rehearsal(), t.clear_hint()))}
        <section class="card">
            <h2>{t.archive()}</h2>
            <p class="hint">{t.archive_hint()}</p>
            <Form name="archive" action=GiveCue::PATH class="actions"><Action name="cue" value=cue.as_str() label /></Form>
        </section>
        {(!is_main).then(|| for_good("delete", DeleteBoard::PATH, t.delete_the_board(), t.delete_hint()))}
    }
}

fn for_good(name: &'static str, action: &'static str, label: &'static str, hint: &'static str) -> AnyView {
    let ui = use_ui();
    let asked = ui.t.type_to_confirm(&ui.page().board.slug);
    view! {
        <section class="card festive">
            <h2>{label}</h2>
            <p class="hint">{hint}</p>
            <Form name action submit=label><Input name="confirmation" label=ui.t.confirmation() hint=asked /></Form>
        </section>
    }
    .erased()
}

pub(super) fn visibility(chosen: Visibility) -> AnyView {
    let t = use_ui().t;
    let options =
        options([(Visibility::Public.as_str(), t.anyone()), (Visibility::Private.as_str(), t.members_by_invitation())]);
    view! { <Choice name="visibility" label=t.who_may_see() options value=chosen.as_str() /> }.erased()
}

#[component]
fn AccessFields(settings: Settings) -> impl IntoView {
    let t = use_ui().t;
    let who = || {
        options([
            (Who::Members.as_str(), t.every_member()),
            (Who::Judges.as_str(), t.judges_and_host()),
            (Who::Host.as_str(), t.host_only()),
        ])
    };
    let ways = options([
        (Joining::Account.as_str(), t.with_an_account()),
        (Joining::Nickname.as_str(), t.with_a_nickname()),
        (Joining::Roster.as_str(), t.by_roster_row()),
    ]);
    let approvals =
        options([(Approval::None.as_str(), t.appear_at_once()), (Approval::Required.as_str(), t.wait_for_approval())]);
    view! {
        {visibility(settings.visibility)}
        <Choice name="joining" label=t.how_people_join() options=ways value=settings.joining.as_str() hint=t.joining_hint() />
        <Choice name="posting" label=t.who_may_post() options=who() value=settings.posting.as_str() />
        <Choice name="approval" label=t.new_posts() options=approvals value=settings.approval.as_str() />
        <Choice name="commenting" label=t.who_may_comment() options=who() value=settings.commenting.as_str() />
        <Choice name="voting" label=t.who_may_vote() options=who() value=settings.voting.as_str() />
        <Choice name="giving" label=t.who_may_give() options=who() value=settings.giving.as_str() />
    }
    .erased()
}

#[component]
fn VotingFields(settings: Settings) -> impl IntoView {
    let t = use_ui().t;
    let rankings = options(Ranking::ALL.map(|ranking| (ranking.as_str(), ranking.label(t))));
    let closings =
        options([(Closing::Days.as_str(), t.after_some_days()), (Closing::Cue.as_str(), t.on_the_hosts_cue())]);
    let worth = t.votes_per_day_hint(&t.span(86_400 / i64::from(settings.votes_per_day)));
    view! {
        <Choice name="closing" label=t.when_voting_closes() options=closings value=settings.closing.as_str() hint=t.closing_hint() />
        <div class="if-days">
            <Input name="voting_days" label=t.voting_days() kind=Kind::Count value=settings.voting_days.to_string() />
        </div>
        <div class="if-cue">
            <Input name="votes_per_person" label=t.votes_per_person() kind=Kind::Count value=settings.votes_per_person.to_string() hint=t.zero_is_no_limit() />
        </div>
        <Choice name="ranking" label=t.default_ranking() options=rankings value=settings.ranking.as_str() />
        <Input name="votes_per_day" label=t.votes_per_day() kind=Kind::Count value=settings.votes_per_day.to_string() hint=worth />
    }
    .erased()
}
