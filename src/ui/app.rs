//! The root: what outlives a page, and what surrounds every page.

use std::sync::Arc;

use leptos::{prelude::*, task::tick};

use super::{
    ACCENT_ID,
    browser::dom,
    context::{Tab, Ui},
    erase::Erase,
    forms::{self, Unsent},
    layout::{Access, Footer, Header, Notice, Prize, keep_standing},
    packets::{Opener, Opening, Rain},
    views::{content, title_under},
};
use crate::pages::{
    Page,
    address::{Place, Route, accent_of},
};

#[component]
pub fn App(first: Arc<Page>) -> impl IntoView {
    let tab = Tab::new(first);
    // Keyed, so that each page starts afresh and nothing typed into one is left in the next.
    view! {
        <For each=move || [tab.navigator.shown.get()] key=|(visit, _)| *visit let((_, page))>
            <Shell tab page />
        </For>
    }
}

#[component]
fn Shell(tab: Tab, page: Arc<Page>) -> impl IntoView {
    let ui = Ui::provide(tab, &page);
    keep_standing(ui);
    let access = Access::follow(ui);
    let opener = Opener::provide(ui);
    let content = content(&page);
    forms::enhance(ui);
    finish_arriving(ui);

    // The projector has no header or footer.
    if page.is_a_projector() {
        return view! { {access.explanation()} <div class="page" hidden=move || access.is_shut_out()>{content}</div> <Notice /> }.erased();
    }
    // Rain would fall between a host and their buttons, or over a password.
    let has_rain = !matches!(
        page.route(),
        None | Some(
            Route::SignIn
                | Route::SignUp
                | Route::SetUp
                | Route::Reset
                | Route::Welcome
                | Route::Board(_, Place::Console)
        )
    );
    view! {
        <div id="surround" class="page">
            <Header />
            <main id="main" tabindex="-1" class:incomplete=move || ui.is_incomplete.get()>
                {access.explanation()}
                <Unsent />
                <div hidden=move || access.is_shut_out()>{content}</div>
            </main>
            <Footer />
            <div class="banners"><Prize /> {access.banner()}</div>
        </div>
        <Opening opener />
        {has_rain.then(|| view! { <Rain /> })}
        <Notice />
    }
    .erased()
}

fn finish_arriving(ui: Ui) {
    Effect::new(move || {
        document().set_title(&title_under(&ui.page(), &ui.state.read().settings.name));
        let look = &ui.state.read().settings.look;
        document().document_element().inspect(|root| {
            dom::set_attribute(root, "lang", Some(ui.t.tag()));
            dom::set_attribute(root, "data-theme", Some(look.theme.as_str()));
        });
        let accent = accent_of(look);
        if let Some(link) = dom::by_id(ACCENT_ID).filter(|link| link.get_attribute("href") != accent) {
            dom::set_attribute(&link, "href", accent.as_deref());
        }
    });
    Effect::new(move || {
        if !ui.is_incomplete.get() {
            // What has just changed reaches the document first.
            ui.call(tick(), move |()| ui.tab.navigator.arrive());
        }
        dom::mark_document("data-hydrated", true);
    });
}

/// A plain page's HTML, without what surrounds it.
#[cfg(feature = "ssr")]
pub fn plain_content(page: Arc<Page>) -> AnyView {
    Ui::provide(Tab::new(page.clone()), &page);
    super::views::plain_content(&page)
}
