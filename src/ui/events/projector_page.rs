use leptos::{html::Main, prelude::*};

use super::{
    prizes::PrizeScene,
    scenes::{Race, RainScene},
    status_bar::voting_status,
};
use crate::{
    api::{Reply, events::read_screen},
    domain::{boards::stage::Scene, events::Screen},
    ui::{
        browser::{live::News, slide::slide_rows},
        context::use_ui,
        erase::Erase,
        layout::qr_code_of,
    },
};

/// It reads all that it shows at each change, so after any outage one read puts it right.
#[component]
pub fn ProjectorPage(screen: Screen) -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    let link = screen.link.clone();
    let element = NodeRef::<Main>::new();
    let screen = RwSignal::new(screen);
    let take_in = move |reply: Reply<Screen>| {
        let Ok(fresh) = reply else { return };
        let order = |screen: &Screen| screen.standings.iter().map(|it| it.article.id).collect::<Vec<_>>();
        match element.get_untracked().filter(|_| screen.with_untracked(order) != order(&fresh)) {
            Some(element) => slide_rows(&element, || screen.set(fresh)),
            None => screen.set(fresh),
        }
    };
    let read_again = ui.rereading(move || read_screen(ui.board()), take_in);
    ui.follow(move |news| {
        if !matches!(news, News::Personal(..)) {
            read_again();
        }
    });
    let scene = Memo::new(move |_| match &*screen.read() {
        Screen { board, rain: None, .. } if board.stage.scene == Scene::Rain => Scene::Race,
        Screen { board, prize: None, .. } if board.stage.scene == Scene::Prize => Scene::Race,
        Screen { board, .. } => board.stage.scene,
    });
    let stage = move || match scene.get() {
        Scene::Join => ().erased(),
        Scene::Race => view! { <Race screen /> }.erased(),
        Scene::Rain => view! { <RainScene screen /> }.erased(),
        Scene::Prize => view! { <PrizeScene screen /> }.erased(),
    };
    let is_event = ui.page().board.settings.is_event();
    view! {
        <main id="main" class="projector" data-scene=move || scene.get().as_str() node_ref=element>
            <header>
                <h1>{move || screen.read().board.settings.name.clone()}</h1>
                <p role="timer">{move || is_event.then(|| voting_status(&screen.read().board, ui.now(), t))}</p>
            </header>
            <div class="stage">{stage}</div>
            <div class="invitation">
                <img src=qr_code_of(&link) alt=t.qr_code() />
                <b>{t.scan_to_join()}</b>
                <span>{link.split_once("://").map(|(_, address)| breakable(address))}</span>
                <p>{move || is_event.then(|| screen.with(|it| t.joined_and_voted(it.joined, it.voted)))}</p>
            </div>
        </main>
    }
}

/// People type it, so a line must not end in the middle of a word.
fn breakable(address: &str) -> impl IntoView + use<> {
    address.split_inclusive(['/', '?']).map(|part| view! { <bdi>{part.to_owned()}</bdi> }).collect_view()
}
