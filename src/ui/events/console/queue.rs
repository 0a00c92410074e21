//! The console's list of a round's articles, each with what a host can do to it.

use leptos::{prelude::*, server_fn::ServerFn};

use super::cues::step_field;
use crate::{
    api::events::console::GiveCue,
    domain::{
        articles::{Article, ArticleStatus},
        boards::steps::{Kind, Step},
        events::Cue,
    },
    pages::address::Place,
    ui::{
        articles::{author_of, spotlit_label, status_label},
        context::use_ui,
        erase::Erase,
        forms::{Action, Form, Hidden},
        moderation::{
            HostButtons,
            forms::{Details, banning_the_asker},
        },
    },
};

#[component]
pub fn Queue(mut articles: Vec<Article>, round: Step) -> impl IntoView {
    let t = use_ui().t;
    if round.kind == Kind::Questions {
        // The open ones are by their votes. Those that wait come after them, so that a newcomer moves no button.
        let order = [ArticleStatus::Listed, ArticleStatus::Pending, ArticleStatus::Answered, ArticleStatus::Hidden];
        articles.sort_by_key(|article| order.iter().position(|status| *status == article.status));
    } else {
        // So that no vote, approval or newcomer moves a button from under the host's thumb.
        articles.sort_by_key(|article| (article.position.unwrap_or(article.posted_at), article.id));
    }
    let waiting: Vec<_> = articles.iter().filter(|it| it.status == ArticleStatus::Pending).map(|it| it.id).collect();
    let to_waiting = waiting
        .first()
        .map(|first| view! { <a href=format!("#queued-{first}")>{t.await_approval(waiting.len() as u64)}</a> });
    let heading = match round.kind {
        _ if round.id.0 == 0 => t.on_the_board(),
        Kind::Questions => t.the_questions(),
        Kind::Poll => t.poll_options(),
        _ => t.the_entries(),
    };
    view! {
        <section id="queue" class="card" hidden=articles.is_empty()>
            <h2>{heading} " " <small>{to_waiting}</small></h2>
            <ul class="statement queue">{articles.iter().map(|article| line(article, &round)).collect_view()}</ul>
        </section>
    }
    .erased()
}

fn line(article: &Article, round: &Step) -> AnyView {
    let ui = use_ui();
    let t = ui.t;
    let Article { id, status, votes, revised, step, .. } = *article;
    let is_waiting = status == ArticleStatus::Pending;
    let is_question = round.kind == Kind::Questions;
    let is_spotlit = round.spotlight == Some(id) && status == ArticleStatus::Listed;
    let details = article.link.iter().chain(&article.content).filter(|_| is_waiting || is_question).cloned().collect();
    let other_round = step.filter(|step| *step != round.id).map(|_| ui.page().board.round(step).title);
    let facts = [
        Some(if is_spotlit { spotlit_label(round, t) } else { status_label(status, t) }.to_owned()),
        votes.map(|votes| t.votes(votes.into())),
        (!article.prepared).then(|| author_of(article, t).to_owned()),
        other_round,
    ];
    let facts = facts.into_iter().flatten().filter(|fact| !fact.is_empty()).collect::<Vec<_>>().join(" · ");
    let spotlight = move || {
        view! {
            <Form name=format!("spotlight-{id}") action=GiveCue::PATH class="actions small">
                {step_field(step)}
                {(!is_spotlit).then(|| view! { <Hidden field=GiveCue::ARTICLE value=id.to_string() /> })}
                <Action field=GiveCue::CUE value=Cue::Spotlight.as_str() label=if is_spotlit { t.end_the_spotlight() } else { t.spotlight() } />
            </Form>
        }
    };
    view! {
        <li id=format!("queued-{id}") class:waiting=is_waiting || is_spotlit>
            <span class="who">
                <a href=ui.href(Place::Article(id))>{article.title.clone()}</a>
                <small>{facts}</small>
                <Details details />
            </span>
            {(round.id.0 > 0 && round.kind != Kind::Poll && round.is_public && status == ArticleStatus::Listed).then(spotlight)}
            <HostButtons id status revised round=round.clone() />
            {(article.anonymous && status == ArticleStatus::Hidden).then(|| banning_the_asker(article))}
        </li>
    }
    .erased()
}
