use leptos::{prelude::*, server_fn::ServerFn};

use crate::{
    api::articles::Publish,
    domain::{ids::ArticleId, route::Place},
    ui::{
        context::use_ui,
        forms::{Form, Input, Kind, TextArea},
    },
};

#[component]
pub fn PublishPage() -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    view! {
        <section class="card">
            <h1>{t.post_an_article()}</h1>
            <Form name="publish" action=Publish::PATH submit=t.publish() then=ui.href(Place::Article(ArticleId(0)))>
                <Input name="title" label=t.title() />
                <Input name="link" label=t.link() kind=Kind::Link optional=true hint=t.optional() placeholder="https://" />
                <TextArea name="content" label=t.content() hint=t.content_hint() />
            </Form>
        </section>
    }
}
