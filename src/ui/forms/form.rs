//! A form that is sent to a server function.

use leptos::{context::Provider, prelude::*, server_fn::ServerFn};

use super::{
    answers::{refusal_html, reply_html},
    fields::hidden,
};
use crate::{
    api::comments::Preview,
    domain::problem::Refusal,
    pages::address::Place,
    ui::{
        context::use_ui,
        erase::{Children, Erase},
    },
};

/// What a form shares with its fields.
pub(super) struct FormState {
    pub name: String,
    /// These two are there when it was sent without JavaScript. A field takes a refusal that is its own.
    pub refusal: Option<Refusal>,
    pub typed: Option<Vec<(String, String)>>,
}

/// `action` is a server function's path. Once it accepts, the visitor goes to `then` (see
/// [`Onwards`](crate::pages::onwards::Onwards)), or stays and sees the page brought up to date; `done` is said in
/// passing. Without `submit`, its children have the buttons.
#[component]
pub fn Form(
    /// No other form of the page has the same.
    #[prop(into)]
    name: String,
    #[prop(into)] action: String,
    /// The slug of the one that it acts on, if that is not the page's.
    #[prop(optional)]
    board: Option<String>,
    #[prop(optional)] submit: Option<&'static str>,
    #[prop(optional)] has_file: bool,
    #[prop(optional)] has_preview: bool,
    #[prop(optional)] keeps_draft: bool,
    #[prop(optional, into)] then: Option<String>,
    /// With a script it stays even though it has a `then`.
    #[prop(optional)]
    stays: bool,
    #[prop(optional)] done: Option<&'static str>,
    /// The `revised` of the text that it passes judgement on, or 0.
    #[prop(optional)]
    about: Option<u64>,
    #[prop(default = "form")] class: &'static str,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let ui = use_ui();
    let page = ui.page();
    let refused = page.refused.clone().filter(|refused| refused.typed("form") == Some(&name));
    let answered = page.answered.clone().filter(|answered| answered.form == name);
    ui.answers_shown.update_value(|shown| *shown += u32::from(refused.is_some() || answered.is_some()));
    let reply = answered.as_ref().map(|answered| reply_html(ui, &answered.onwards));
    let state = StoredValue::new(FormState {
        name: name.clone(),
        refusal: refused.as_ref().map(|refused| refused.refusal.clone()),
        typed: refused.map(|refused| refused.typed).or(answered.map(|answered| answered.typed)),
    });
    let fields = view! { <Provider value=state>{children.map(Children::view)}</Provider> };
    let answer = state.read_value().refusal.as_ref().map(|refusal| refusal_html(ui, refusal)).or(reply);
    let has_answer = answer.is_some();

    view! {
        <form
            id=format!("form-{name}")
            class=class
            method="post"
            action=action
            enctype=has_file.then_some("multipart/form-data")
            data-stays=stays || then.is_none()
            data-keeps-draft=keeps_draft
            data-about=about
        >
            {hidden("form", name.clone())}
            {hidden("board", board.unwrap_or_else(|| page.board.slug.clone()))}
            {hidden("from", page.url.clone())}
            {hidden("then", then.clone().unwrap_or_else(|| page.url.clone()))}
            {hidden("request", page.request.as_ref().map_or_default(|request| format!("{request}-{name}")))}
            {hidden("seen", page.board.as_of.max(about.unwrap_or_default()).to_string())}
            {done.map(|done| hidden("done", done.into()))}
            {fields}
            {submit.map(|label| view! { <button class="button primary">{label}</button> })}
            {has_preview.then(|| view! { <button class="button" formaction=Preview::PATH formnovalidate>{ui.t.preview()}</button> })}
            {has_preview.then(|| view! {
                // `public/pictures.js` does it in place.
                <a class="attach" href=ui.href(Place::Pictures) target="_blank" data-failed=ui.t.no_connection() hidden=page.board.settings.room_for_pictures() == 0>{ui.t.add_a_picture()}</a>
            })}
            // The browser scrolls to what has `autofocus`, even without JavaScript.
            <div data-answer="" tabindex="-1" autofocus=has_answer inner_html=answer></div>
        </form>
    }
    .erased()
}

/// For buttons that each carry their own value and handle their own click, such as votes. Without
/// JavaScript they send this form, and come back to `then`. They are its children, or name its `id`.
#[component]
pub fn ButtonForm(
    action: &'static str,
    then: String,
    #[prop(optional)] id: Option<&'static str>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let page = use_ui().page();
    view! {
        <form id=id method="post" action=action on:submit=|event| event.prevent_default()>
            {hidden("board", page.board.slug.clone())}
            {hidden("from", page.url.clone())}
            {hidden("then", then)}
            {hidden("way_in", page.entrance().to_string())}
            {children.map(Children::view)}
        </form>
    }
}

/// Folds away what cannot be undone, so that it takes two presses.
#[component]
pub fn Guarded(label: &'static str, children: Children) -> impl IntoView {
    let (children, has_answer) = with_answer(children);
    view! { <details class="guarded" open=has_answer><summary>{label}</summary>{children}</details> }.erased()
}

/// Folds away a form that few want. Back finds it as it was left.
#[component]
pub fn Folded(id: &'static str, label: &'static str, children: Children) -> impl IntoView {
    let (children, has_answer) = with_answer(children);
    view! { <details id=id open=has_answer><summary>{label}</summary>{children}</details> }.erased()
}

/// Also says whether a form among them has an answer to show.
fn with_answer(children: Children) -> (AnyView, bool) {
    let shown = use_ui().answers_shown;
    let before = shown.get_value();
    let children = children.view();
    (children, shown.get_value() > before)
}

/// For a form that edits `text`. The stylesheet shows it once the form has been refused because that had changed.
#[cfg(feature = "ssr")]
#[component]
pub fn StoredVersion(text: String) -> impl IntoView {
    view! { <div class="unsent stored-version"><b>{use_ui().t.stored_version()}</b><pre>{text}</pre></div> }
}
