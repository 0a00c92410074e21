//! The root: what outlives a page, and which component shows each kind of page.

use std::sync::Arc;

use leptos::prelude::*;

use super::{
    accounts::{SetUpPage, SignInPage, SignUpPage},
    articles::{ArticlePage, ListPage, PublishPage},
    browser::{clock::Clock, drafts::Drafts, live::Live, navigator::Navigator},
    context::{Tab, Ui},
    events::{ConsolePage, PrizesPage, ProjectorPage},
    layout::{Footer, Header, Notice, ProblemPage, keep_current, title},
    packets::{PacketPage, PacketsPage, Rain, SendPage},
    points::{ManagePage, WalletPage},
};
use crate::{
    domain::page::{Page, View},
    ui::erase::Erase,
};

#[component]
pub fn App(first: Arc<Page>) -> impl IntoView {
    let clock = Clock::new(first.board.now_ms);
    // A refused button has no form of its own in which to say why.
    let refused_button = first.refused.as_ref().filter(|refused| refused.typed("form").is_none());
    let notice = RwSignal::new(refused_button.map(|refused| refused.refusal.message.clone()));
    let tab = Tab {
        clock,
        live: Live::new(clock),
        known_prize: StoredValue::new(first.won.clone()),
        navigator: Navigator::new(first, clock),
        notice,
        drafts: Drafts::default(),
        past_rains: RwSignal::default(),
    };

    // Keyed, so that each page starts afresh and nothing typed into one is left in the next.
    view! {
        <For each=move || [tab.navigator.shown.get()] key=|(visit, _)| *visit let((_, page))>
            <Shell tab page />
        </For>
    }
}

#[component]
fn Shell(tab: Tab, page: Arc<Page>) -> impl IntoView {
    Ui::provide(tab, &page);
    keep_current();
    let shown = page.clone();
    Effect::new(move || {
        document().set_title(&title(&shown));
        let _ = document().document_element().map(|root| root.set_attribute("lang", shown.language.tag()));
    });
    if let View::Screen(screen) = &page.view {
        return view! { <ProjectorPage screen=*screen.clone() /> }.erased();
    }
    let is_on_board = !matches!(
        page.view,
        View::SignIn { .. } | View::SignUp { .. } | View::SetUp { .. } | View::Problem(_) | View::Console { .. }
    );
    view! {
        <Header />
        <main id="main" tabindex="-1">
            {content(page.view.clone())}
        </main>
        <Footer />
        {is_on_board.then(|| view! { <Rain /> })}
        <Notice />
    }
    .erased()
}

fn content(view: View) -> AnyView {
    match view {
        View::List(list) => view! { <ListPage list /> }.erased(),
        View::Article(discussion) => view! { <ArticlePage discussion=*discussion /> }.erased(),
        View::Publish => view! { <PublishPage /> }.erased(),
        View::Packets(packets) => view! { <PacketsPage packets /> }.erased(),
        View::Packet { packet, link } => view! { <PacketPage packet link /> }.erased(),
        View::Send(suggestion) => view! { <SendPage suggestion /> }.erased(),
        View::Wallet(wallet) => view! { <WalletPage wallet /> }.erased(),
        View::Manage(books) => view! { <ManagePage books /> }.erased(),
        View::SignIn { next } => view! { <SignInPage next /> }.erased(),
        View::SignUp { next, invitation, refusal } => view! { <SignUpPage next invitation refusal /> }.erased(),
        View::SetUp { token } => view! { <SetUpPage token /> }.erased(),
        View::Screen(_) => unreachable!("the projector has no header or footer"),
        View::Console { console, prizes, link } => view! { <ConsolePage console prizes link /> }.erased(),
        View::Prizes(prizes) => view! { <PrizesPage prizes /> }.erased(),
        #[cfg(feature = "ssr")]
        View::Office(office) => super::office::page(office),
        View::Problem(refusal) => view! { <ProblemPage refusal /> }.erased(),
    }
}
