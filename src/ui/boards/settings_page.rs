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
            settings::{Approval, Joining, Settings, Visibility, Who},
            stage::Status,
        },
        events::Cue,
    },
    pages::address::Place,
    ui::{
        articles::ranking_label,
        context::use_ui,
        erase::Erase,
        forms::{Action, Choice, Folded, Form, Input, options},
        layout::{HostHeading, Sharing},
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
                <Input field=SettingsForm::TIME_ZONE required=true label=t.time_zone() value=settings.time_zone.clone() />
                <h2>{t.people()}</h2>
                {visibility(settings.visibility)}
                {joining(&settings)}
                <Choice field=SettingsForm::COMMENTING label=t.who_may_comment() options=who_options() value=settings.commenting.as_str() />
                <Choice field=SettingsForm::GIVING label=t.who_may_give() options=who_options() value=settings.giving.as_str() />
                <Input field=SettingsForm::PICTURE_MEGABYTES required=true label=t.room_for_pictures() value=settings.room_for_pictures().to_string() hint=t.room_for_pictures_hint() />
                {(!is_event).then(|| view! { <CommunityFields settings /> })}
                {is_event.then(|| view! { <p class="hint"><a href=ui.href(Place::Programme)>{t.rounds_have_their_own()}</a></p> })}
            </Form>
        </section>
        <div class="card extras">
            {(!is_event).then(|| view! { <a href=ui.href(Place::Import)>{t.import_articles()}</a> })}
            <Sharing label=t.join_code() link is_open=false />
            {is_event.then(copying)}
            {(is_event && !is_main).then(|| for_good("clear", ClearRehearsal::PATH, t.clear_the_rehearsal(), t.clear_hint()))}
            <Folded id="archiving" label>
                <Form name="archive" action=GiveCue::PATH done=t.done()>
                    <p class="hint">{t.archive_hint()}</p>
                    <Action field=GiveCue::CUE value=cue.as_str() label />
                </Form>
            </Folded>
            {(!is_main).then(|| for_good("delete", DeleteBoard::PATH, t.delete_the_board(), t.delete_hint()))}
        </div>
    }
}

fn copying() -> AnyView {
    let t = use_ui().t;
    view! {
        <Folded id="copying" label=t.copy_for_next_time()>
            <Form name="copy" action=CopyEvent::PATH submit=t.make_the_copy() done=t.done()>
                <p class="hint">{t.copy_hint()}</p>
                <Input field=CopyEvent::BOARD_NAME label=t.name_of_the_copy() />
            </Form>
        </Folded>
    }
    .erased()
}

fn for_good(name: &'static str, action: &'static str, label: &'static str, hint: &'static str) -> AnyView {
    let ui = use_ui();
    let asked = ui.t.type_to_confirm(&ui.page().board.slug);
    view! {
        <Folded id=name label>
            <Form name action submit=label done=ui.t.done() class="form festive">
                <p class="hint">{hint}</p>
                <Input field=DeleteBoard::CONFIRMATION label=ui.t.confirmation() hint=asked />
            </Form>
        </Folded>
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

/// A community has no roster, unless it has been given one already.
fn joining(settings: &Settings) -> AnyView {
    let t = use_ui().t;
    let mut ways =
        options([(Joining::Account.as_str(), t.with_an_account()), (Joining::Nickname.as_str(), t.with_a_nickname())]);
    let offers_a_roster = settings.is_event() || settings.joining == Joining::Roster;
    ways.extend(offers_a_roster.then(|| (Joining::Roster.as_str().into(), t.by_roster_row().into())));
    let hint = if offers_a_roster { t.joining_hint() } else { t.community_joining_hint() };
    view! { <Choice field=SettingsForm::JOINING label=t.how_people_join() options=ways value=settings.joining.as_str() hint /> }.erased()
}

/// An event has these for each round, on that round's page.
#[component]
fn CommunityFields(settings: Settings) -> impl IntoView {
    let t = use_ui().t;
    let offered = Ranking::ALL.into_iter().filter(|it| *it != Ranking::Listed || *it == settings.ranking);
    let rankings = offered.map(|ranking| (ranking.as_str().into(), ranking_label(ranking, t).into())).collect();
    let worth = t.votes_per_day_hint(&t.span(86_400 / i64::from(settings.votes_per_day)));
    view! {
        <h2>{t.posts_and_votes()}</h2>
        <Choice field=SettingsForm::POSTING label=t.who_may_post() options=who_options() value=settings.posting.as_str() />
        <Choice field=SettingsForm::APPROVAL label=t.new_posts() options=approval_options() value=settings.approval.as_str() />
        <Choice field=SettingsForm::VOTING label=t.who_may_vote() options=who_options() value=settings.voting.as_str() />
        <Choice field=SettingsForm::RANKING label=t.default_ranking() options=rankings value=settings.ranking.as_str() />
        <Input field=SettingsForm::VOTES_PER_DAY required=true label=t.votes_per_day() value=settings.votes_per_day.to_string() hint=worth />
        <Input field=SettingsForm::VOTING_DAYS required=true label=t.voting_days() value=settings.voting_days.to_string() />
    }
    .erased()
}
