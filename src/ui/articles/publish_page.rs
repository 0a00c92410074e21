use leptos::{prelude::*, server_fn::ServerFn};

use crate::{
    api::articles::Publish,
    domain::{article::Article, ids::ArticleId, page::Page, route::Place},
    ui::{
        context::use_ui,
        erase::Erase,
        forms::{Form, Input, Kind, TextArea},
    },
};

pub fn invitation_to_post(page: &Page) -> &'static str {
    if page.board.settings.takes_questions() { page.language.ask_a_question() } else { page.language.post_an_article() }
}

#[component]
pub fn PublishPage() -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    let fields = move || {
        if ui.page().board.settings.takes_questions() {
            view! {
                <Input name="title" label=t.your_question() />
                <TextArea name="content" label=t.content() hint=t.content_hint() />
            }
            .erased()
        } else {
            view! { <ArticleFields article=Article::default() /> }.erased()
        }
    };
    view! {
        <section class="card">
            <h1>{invitation_to_post(&ui.page())}</h1>
            <Form name="publish" action=Publish::PATH submit=t.publish() has_preview=true class="form writing" then=ui.href(Place::Article(ArticleId(0)))>
                {fields()}
            </Form>
        </section>
    }
}

#[component]
pub fn ArticleFields(article: Article) -> impl IntoView {
    let t = use_ui().t;
    let Article { title, link, content, tags, .. } = article;
    view! {
        <Input name="title" label=t.title() value=title />
        <Input name="link" label=t.link() kind=Kind::Link optional=true hint=t.optional() placeholder="https://" value=link.unwrap_or_default() />
        <Input name="tags" label=t.tags() optional=true hint=t.tags_hint() value=tags.join(", ") />
        <TextArea name="content" label=t.content() hint=t.content_hint() value=content.unwrap_or_default() />
    }
    .erased()
}
