use leptos::{prelude::*, server_fn::ServerFn};

use crate::{
    api::{
        boards::{
            managing::{ClearRehearsal, ConfigureBoard, CopyEvent, DeleteBoard},
            settings_form::SettingsForm,
        },
        events::console::GiveCue,
    },
    domain::{
        articles::ranking::Ranking,
        boards::{
            MAIN,
            settings::{Approval, Closing, Joining, Settings, Visibility, Who},
            stage::Status,
        },
        events::Cue,
    },
    pages::address::Place,
    ui::{
        articles::ranking_label,
        context::use_ui,
        erase::Erase,
        forms::{Action, Choice, Form, Input, options},
        layout::{Card, HostHeading, Sharing},
    },
};

#[component]
pub fn SettingsPage(link: String) -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    let board = ui.page().board.clone();
    let is_event = board.settings.is_event();
    let is_main = board.slug == MAIN;
    let settings = board.settings.clone();
    let (cue, label) =
        if board.stage.status == Status::Archived { (Cue::Resume, t.unarchive()) } else { (Cue::Archive, t.archive()) };
    let then = ui.href(if is_event { Place::Console } else { Place::Home });
    view! {
        <HostHeading heading=t.settings() />
        <section class="card">
            <Form name="settings" action=ConfigureBoard::PATH submit=t.save() then done=t.saved()>
                <Input field=ConfigureBoard::BOARD_NAME required=true label=t.board_name() value=settings.name.clone() />
                <AccessFields settings=settings.clone() />
                <VotingFields settings=settings.clone() />
                <Input field=SettingsForm::TIME_ZONE required=true label=t.time_zone() value=settings.time_zone />
            </Form>
        </section>
        <div class="card extras"><Sharing label=t.join_code() link is_open=false /></div>
        {is_event.then(copying)}
        {(is_event && !is_main).then(|| for_good("clear", ClearRehearsal::PATH, t.clear_the_rehearsal(), t.clear_hint()))}
        <section class="card">
            <h2>{t.archive()}</h2>
            <p class="hint">{t.archive_hint()}</p>
            <Form name="archive" action=GiveCue::PATH done=t.done() class="actions"><Action field=GiveCue::CUE value=cue.as_str() label /></Form>
        </section>
        {(!is_main).then(|| for_good("delete", DeleteBoard::PATH, t.delete_the_board(), t.delete_hint()))}
    }
}

fn copying() -> AnyView {
    let t = use_ui().t;
    view! {
        <Card heading=t.copy_for_next_time() hint=t.copy_hint()>
            <Form name="copy" action=CopyEvent::PATH submit=t.make_the_copy() done=t.done()>
                <Input field=CopyEvent::BOARD_NAME label=t.name_of_the_copy() />
            </Form>
        </Card>
    }
    .erased()
}

/// Whether the form has the settings of the board's one round. With more steps, each has them on its own page.
fn has_round_settings() -> bool {
    let board = &use_ui().page().board;
    !board.settings.is_event() || (board.steps.len() == 1 && board.step(board.stage.round).is_some())
}

fn for_good(name: &'static str, action: &'static str, label: &'static str, hint: &'static str) -> AnyView {
    let ui = use_ui();
    let asked = ui.t.type_to_confirm(&ui.page().board.slug);
    view! {
        <section class="card festive">
            <h2>{label}</h2>
            <p class="hint">{hint}</p>
            <Form name action submit=label done=ui.t.done()><Input field=DeleteBoard::CONFIRMATION label=ui.t.confirmation() hint=asked /></Form>
        </section>
    }
    .erased()
}

pub fn who_options() -> Vec<(String, String)> {
    let t = use_ui().t;
    options([
        (Who::Members.as_str(), t.every_member()),
        (Who::Judges.as_str(), t.judges_and_host()),
        (Who::Host.as_str(), t.host_only()),
    ])
}

pub fn approval_options() -> Vec<(String, String)> {
    let t = use_ui().t;
    options([(Approval::None.as_str(), t.appear_at_once()), (Approval::Required.as_str(), t.wait_for_approval())])
}

pub(super) fn visibility(chosen: Visibility) -> AnyView {
    let t = use_ui().t;
    let options =
        options([(Visibility::Public.as_str(), t.anyone()), (Visibility::Private.as_str(), t.members_by_invitation())]);
    view! { <Choice field=SettingsForm::VISIBILITY label=t.who_may_see() options value=chosen.as_str() /> }.erased()
}

#[component]
fn AccessFields(settings: Settings) -> impl IntoView {
    let t = use_ui().t;
    let ways = options([
        (Joining::Account.as_str(), t.with_an_account()),
        (Joining::Nickname.as_str(), t.with_a_nickname()),
        (Joining::Roster.as_str(), t.by_roster_row()),
    ]);
    view! {
        {visibility(settings.visibility)}
        <Choice field=SettingsForm::JOINING label=t.how_people_join() options=ways value=settings.joining.as_str() hint=t.joining_hint() />
        {has_round_settings().then(|| view! {
            <Choice field=SettingsForm::POSTING label=t.who_may_post() options=who_options() value=settings.posting.as_str() />
            <Choice field=SettingsForm::APPROVAL label=t.new_posts() options=approval_options() value=settings.approval.as_str() />
            <Choice field=SettingsForm::VOTING label=t.who_may_vote() options=who_options() value=settings.voting.as_str() />
        })}
        <Choice field=SettingsForm::COMMENTING label=t.who_may_comment() options=who_options() value=settings.commenting.as_str() />
        <Choice field=SettingsForm::GIVING label=t.who_may_give() options=who_options() value=settings.giving.as_str() />
    }
    .erased()
}

#[component]
fn VotingFields(settings: Settings) -> impl IntoView {
    let t = use_ui().t;
    let rankings = options(Ranking::ALL.map(|ranking| (ranking.as_str(), ranking_label(ranking, t))));
    let closings =
        options([(Closing::Days.as_str(), t.after_some_days()), (Closing::Cue.as_str(), t.on_the_hosts_cue())]);
    let worth = t.votes_per_day_hint(&t.span(86_400 / i64::from(settings.votes_per_day)));
    view! {
        <Choice field=SettingsForm::CLOSING label=t.when_voting_closes() options=closings value=settings.closing.as_str() hint=t.closing_hint() />
        <div class="if-days">
            <Input field=SettingsForm::VOTING_DAYS required=true label=t.voting_days() value=settings.voting_days.to_string() />
        </div>
        {has_round_settings().then(|| view! {
            <div class="if-cue">
                <Input field=SettingsForm::VOTES_PER_PERSON required=true label=t.votes_per_person() value=settings.votes_per_person.to_string() hint=t.zero_is_no_limit() />
            </div>
            <Choice field=SettingsForm::RANKING label=t.default_ranking() options=rankings value=settings.ranking.as_str() />
        })}
        <Input field=SettingsForm::VOTES_PER_DAY required=true label=t.votes_per_day() value=settings.votes_per_day.to_string() hint=worth />
    }
    .erased()
}
