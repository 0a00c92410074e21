use leptos::{prelude::*, server_fn::ServerFn};

use crate::{
    api::articles::Publish,
    domain::{
        articles::Article,
        boards::steps::{Kind, Step},
        ids::StepId,
    },
    i18n::Language,
    pages::address::{Place, of_new},
    ui::{
        context::use_ui,
        erase::Erase,
        forms::{Choice, Form, Hidden, Input, TextArea},
    },
};

pub fn invitation_to_post(round: &Step, t: Language) -> &'static str {
    if round.kind == Kind::Questions { t.ask_a_question() } else { t.post_an_article() }
}

#[component]
pub fn PublishPage(step: Option<StepId>) -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    let page = ui.page();
    let round = page.board.round(step);
    let is_question = round.kind == Kind::Questions;
    let must_wait = round.holds_back(page.board.role);
    let then = of_new(Place::Article, &page.board.slug);
    let submit = if is_question { t.ask() } else { t.publish() };
    let name = page.viewer.as_ref().map_or_default(|viewer| viewer.name.clone());
    let signatures = vec![("off".to_owned(), name), ("on".to_owned(), t.anonymous().to_owned())];
    view! {
        <section class="card">
            <h1>{invitation_to_post(&round, t)}</h1>
            <p class="lead" hidden=page.board.steps.len() <= 1>{round.title}</p>
            <p class="lead" hidden=!must_wait>{t.it_will_wait()}</p>
            <Form name="publish" action=Publish::PATH submit has_preview=!is_question keeps_draft=true class="form writing" then>
                {step.map(|step| view! { <Hidden field=Publish::STEP value=step.to_string() /> })}
                <ArticleFields article=Article { step, ..Article::default() } />
                {is_question.then(|| view! { <Choice field=Publish::ANONYMOUS label=t.ask_as() options=signatures value="off" hint=t.anonymous_hint() /> })}
            </Form>
        </section>
    }
}

#[component]
pub fn ArticleFields(article: Article) -> impl IntoView {
    let t = use_ui().t;
    let Article { title, link, content, tags, step, .. } = article;
    if use_ui().page().board.round(step).kind == Kind::Questions && link.is_none() && tags.is_empty() {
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
