use leptos::{prelude::*, server_fn::ServerFn};

use crate::{
    api::articles::Publish,
    domain::{
        articles::{Article, ranking::Ranking},
        boards::settings::Approval,
    },
    pages::{
        Page,
        address::{Place, of_new},
    },
    ui::{
        context::use_ui,
        erase::Erase,
        forms::{Form, Input, TextArea},
    },
};

pub fn invitation_to_post(page: &Page) -> &'static str {
    if page.board.is_qa { page.language.ask_a_question() } else { page.language.post_an_article() }
}

#[component]
pub fn PublishPage() -> impl IntoView {
    let ui = use_ui();
    let page = ui.page();
    let settings = &page.board.settings;
    let is_question = page.board.is_qa;
    // A question that waits for approval is on no list yet.
    let is_listed_question = is_question && settings.approval == Approval::None;
    let then =
        if is_listed_question { ui.href(Place::List(Ranking::New)) } else { of_new(Place::Article, &page.board.slug) };
    let submit = if is_question { ui.t.ask() } else { ui.t.publish() };
    view! {
        <section class="card">
            <h1>{invitation_to_post(&page)}</h1>
            <Form name="publish" action=Publish::PATH submit has_preview=!is_question keeps_draft=true class="form writing" then>
                <ArticleFields article=Article::default() />
            </Form>
        </section>
    }
}

#[component]
pub fn ArticleFields(article: Article) -> impl IntoView {
    let t = use_ui().t;
    let Article { title, link, content, tags, .. } = article;
    if use_ui().page().board.is_qa && link.is_none() && tags.is_empty() {
        return view! {
            <Input field=Publish::TITLE label=t.your_question() value=title />
            <TextArea field=Publish::CONTENT label=t.details() hint=t.optional() rows=3 value=content.unwrap_or_default() />
        }
        .erased();
    }
    view! {
        <Input field=Publish::TITLE label=t.title() value=title />
        <Input field=Publish::LINK label=t.link() hint=t.optional() placeholder="https://" value=link.unwrap_or_default() />
        <Input field=Publish::TAGS label=t.tags() hint=t.tags_hint() value=tags.join(", ") />
        <TextArea field=Publish::CONTENT label=t.content() hint=t.content_hint() value=content.unwrap_or_default() />
    }
    .erased()
}
