use leptos::{prelude::*, server_fn::ServerFn};

use super::settings_page::visibility;
use crate::{
    api::boards::{
        managing::{AllowHost, CreateBoard},
        settings_form::SettingsForm,
    },
    domain::{
        accounts::Person,
        boards::{
            Board,
            settings::{Preset, Visibility},
            stage::Status,
        },
    },
    pages::{address::Place, plain::Directory},
    ui::{
        context::use_ui,
        erase::Erase,
        forms::{Action, Choice, Form, Hidden, Input, TimeZoneField, options},
    },
};

#[component]
pub fn DirectoryPage(directory: Directory) -> impl IntoView {
    let t = use_ui().t;
    let line = move |board: Board| {
        let notes = [
            Some(if board.settings.is_event() { t.an_event() } else { t.a_community() }),
            (board.settings.visibility == Visibility::Private).then(|| t.private()),
            (board.stage.status != Status::Active).then(|| t.finished()),
        ];
        let notes = notes.into_iter().flatten().collect::<Vec<_>>().join(" · ");
        view! { <li><a class="who" href=Place::Home.on(&board.slug)>{board.settings.name}</a><small>{notes}</small></li> }
    };
    view! {
        <section class="card">
            <h1>{t.all_boards()}</h1>
            <ul class="statement">{directory.boards.into_iter().map(line).collect_view()}</ul>
        </section>
        {directory.may_create.then(|| view! { <NewBoard /> })}
        {directory.hosts.map(|hosts| view! { <Hosts hosts /> })}
    }
}

#[component]
fn NewBoard() -> impl IntoView {
    let t = use_ui().t;
    let presets = options([
        (Preset::Contest.as_str(), t.contest_preset()),
        (Preset::Questions.as_str(), t.questions_preset()),
        (Preset::Community.as_str(), t.community_preset()),
    ]);
    view! {
        <section class="card">
            <h2>{t.new_board()}</h2>
            <Form name="create" action=CreateBoard::PATH submit=t.create_the_board()>
                <Input field=CreateBoard::BOARD_NAME label=t.board_name() />
                <Choice field=CreateBoard::PRESET label=t.preset() options=presets value=Preset::Contest.as_str() hint=t.preset_hint() />
                {visibility(Visibility::Public)}
                <Input field=CreateBoard::SLUG label=t.slug() hint=t.slug_hint() />
                <TimeZoneField field=SettingsForm::TIME_ZONE />
            </Form>
        </section>
    }
    .erased()
}

#[component]
fn Hosts(hosts: Vec<Person>) -> impl IntoView {
    let t = use_ui().t;
    let line = move |host: Person| view! { <li><bdi class="who">{host.name.clone()}</bdi><Action field=AllowHost::NAME value=host.name label=t.remove() /></li> };
    view! {
        <section class="card">
            <h2>{t.who_may_create()}</h2>
            <Form name="revoke" action=AllowHost::PATH done=t.done() class="small">
                <Hidden field=AllowHost::REVOKE value="on" />
                <ul class="statement">{hosts.into_iter().map(line).collect_view()}</ul>
            </Form>
            <Form name="allow" action=AllowHost::PATH submit=t.allow() done=t.done()>
                <Input field=AllowHost::NAME label=t.name() />
            </Form>
        </section>
    }
    .erased()
}
