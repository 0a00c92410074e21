use leptos::{html::Main, prelude::*};

use super::{
    prizes::PrizeScene,
    scenes::{Race, RainScene, Words},
    status_bar::voting_status,
};
use crate::{
    api::{Reply, events::read_screen, fields::Field},
    domain::{boards::stage::Scene, events::screen::Screen, ids::StepId},
    ui::{
        browser::{live::News, slide::slide_rows},
        context::use_ui,
        erase::Erase,
        layout::qr_code_of,
    },
};

/// It reads all that it shows at each change, so after any outage one read puts it right.
#[component]
pub fn ProjectorPage(screen: Screen, step: Option<StepId>) -> impl IntoView {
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
    let read_again = ui.rereading(move || read_screen(ui.board(), Field::maybe(step)), take_in);
    ui.follow(move |news| {
        if !matches!(news, News::Personal(..)) {
            read_again();
        }
    });
    let scene = Memo::new(move |_| screen.with(|it| (it.scene, it.spotlight.is_some())));
    let stage = move || match scene.get() {
        (Scene::Join, _) => ().erased(),
        (Scene::Race, false) => view! { <Race screen /> }.erased(),
        (Scene::Race, true) | (Scene::Slide, _) => view! { <Words screen /> }.erased(),
        (Scene::Rain, _) => view! { <RainScene screen /> }.erased(),
        (Scene::Prize, _) => view! { <PrizeScene screen /> }.erased(),
    };
    // In a programme, a round is spoken of only while it is on show.
    let round =
        move || screen.with(|it| it.round.clone().filter(|_| it.scene == Scene::Race || it.board.steps.len() == 1));
    let heading = move || round().map_or_else(|| screen.read().board.settings.name.clone(), |round| round.title);
    let status = move || round().map(|round| voting_status(&screen.read().board, &round, ui.now(), t));
    let is_event = ui.page().board.settings.is_event();
    view! {
        <main id="main" class="projector" data-scene=move || scene.get().0.as_str() node_ref=element>
            <header>
                <h1>{heading}</h1>
                <p role="timer">{status}</p>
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
