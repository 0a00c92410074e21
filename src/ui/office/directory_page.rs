use leptos::{prelude::*, server_fn::ServerFn};

use super::options;
use crate::{
    api::founding::{AllowHost, CreateBoard},
    domain::{
        board::Board,
        office::Directory,
        page::Person,
        route::Place,
        settings::{Preset, Visibility},
        stage::Status,
    },
    ui::{
        context::use_ui,
        erase::Erase,
        forms::{Action, Choice, Form, Hidden, Input, TimeZoneField},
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
                <Input name="board_name" label=t.board_name() />
                <Choice name="preset" label=t.preset() options=presets value=Preset::Contest.as_str() hint=t.preset_hint() />
                {super::settings_page::visibility(Visibility::Public)}
                <Input name="slug" label=t.slug() optional=true hint=t.slug_hint() />
                <TimeZoneField />
            </Form>
        </section>
    }
    .erased()
}

#[component]
fn Hosts(hosts: Vec<Person>) -> impl IntoView {
    let t = use_ui().t;
    let line = move |host: Person| view! { <li><bdi class="who">{host.name.clone()}</bdi><Action name="name" value=host.name label=t.remove() /></li> };
    view! {
        <section class="card">
            <h2>{t.who_may_create()}</h2>
            <Form name="revoke" action=AllowHost::PATH class="small">
                <Hidden name="revoke" value="on" />
                <ul class="statement">{hosts.into_iter().map(line).collect_view()}</ul>
            </Form>
            <Form name="allow" action=AllowHost::PATH submit=t.allow()>
                <Input name="name" label=t.name() />
            </Form>
        </section>
    }
    .erased()
}
