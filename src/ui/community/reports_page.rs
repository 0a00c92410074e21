use leptos::{prelude::*, server_fn::ServerFn};

use super::options_page::{NoDefaultButton, removal};
use crate::{
    api::{
        articles::Moderate,
        moderation::{DismissReports, ModerateComment},
    },
    domain::{
        markdown::summary,
        oversight::{Complaint, Queue, Report},
        page::RefusedForm,
        route::Place,
    },
    ui::{
        articles::status_label,
        context::use_ui,
        forms::{Form, Hidden},
    },
};

#[component]
pub fn ReportsPage(queue: Queue) -> impl IntoView {
    let t = use_ui().t;
    let pending =
        queue.pending.into_iter().map(|article| Report { article, comment: None, count: 0, reasons: Vec::new() });
    let waiting: Vec<_> = queue.reports.into_iter().chain(pending).collect();
    view! {
        <section class="card">
            <h1>{t.reports()}</h1>
            <p class="nobody" hidden=!waiting.is_empty()>{t.nothing_waits()}</p>
            <ol>{waiting.into_iter().map(|report| view! { <Line report /> }).collect_view()}</ol>
        </section>
    }
}

#[component]
fn Line(report: Report) -> impl IntoView {
    let ui = use_ui();
    let (t, Report { article, comment, count, reasons }) = (ui.t, report);
    let (action, place, author, status) = match &comment {
        Some(it) => (ModerateComment::PATH, Place::Comment(it.id), (it.author_id, it.author.clone()), it.status),
        None => (Moderate::PATH, Place::Article(article.id), (article.author_id, article.author), article.status),
    };
    let subject = (article.id.to_string(), comment.as_ref().map(|it| it.id.to_string()).unwrap_or_default());
    let is_about_this =
        |form: &RefusedForm| form.typed("article").zip(form.typed("comment")) == Some((&subject.0, &subject.1));
    let typed = ui.page().refused.clone().filter(is_about_this).and_then(|form| form.typed("reason").map(String::from));
    let what =
        comment.as_ref().map_or(article.title, |comment| format!("{}: {}", t.comment(), summary(&comment.content)));
    let standing = if count == 0 { status_label(status, t).into() } else { t.report_count(count.into()) };
    let reason = |it: Complaint| view! { <li><bdi>{it.name}</bdi> ": " {it.reason}</li> };
    view! {
        <li class="excerpt">
            <a href=ui.href(place)>{what}</a>
            <small><a href=ui.href(Place::Profile(author.0))><bdi>{author.1}</bdi></a> " · " {standing}</small>
            <ul class="hint">{reasons.into_iter().map(reason).collect_view()}</ul>
            <Form name="queue" action class="actions small">
                <Hidden name="article" value=subject.0 />
                <Hidden name="comment" value=subject.1 />
                <NoDefaultButton />
                <p class="field">
                    <input name="reason" autocomplete="off" aria-label=t.reason() placeholder=t.public_reason() value=typed />
                </p>
                {removal(status)}
                <button class="button" formaction=DismissReports::PATH hidden=count == 0>{t.dismiss_reports()}</button>
            </Form>
        </li>
    }
}
