use leptos::prelude::*;

use super::{live_article::LiveArticle, vote_button::VoteButton};
use crate::{
    domain::{article::Article, route::Place},
    i18n::Language,
    ui::context::use_ui,
};

#[component]
pub fn Row(article: LiveArticle) -> impl IntoView {
    let ui = use_ui();
    let (id, page) = (article.id, ui.href(Place::Article(article.id)));
    let (title, link, domain) = article.read(|it| (it.title.clone(), it.link.clone(), it.domain().map(String::from)));
    view! {
        <li class="row" id=format!("article-{id}")>
            <VoteButton article=article.clone() />
            <div>
                <a class="title" id=format!("title-{id}") rel=link.is_some().then_some("ugc") href=link.unwrap_or_else(|| page.clone())>
                    {title}
                </a>
                {domain.map(|domain| view! { <span class="domain">{domain}</span> })}
                <Facts article page />
            </div>
        </li>
    }
}

/// The line under a title. Its age is the link to the article's own `page`.
#[component]
pub fn Facts(article: LiveArticle, page: String) -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    let (author, posted_at) = article.read(|it| (it.author.clone(), it.posted_at));
    let chip = move |id| view! { <a class="chip" href=ui.href(Place::Packet(id))>{t.red_packet()}</a> };
    let pinned = article.reader(move |it| it.packet.map(chip));
    view! {
        <p class="facts">
            {pinned}
            <bdi>{author}</bdi>
            <a href=page>{move || t.ago(ui.now() - posted_at)}</a>
            <span class="views">{article.reader(move |it| t.views(it.views))}</span>
            <span class="standing">{article.reader(move |it| standing(it, ui.now(), t))}</span>
        </p>
    }
}

fn standing(article: &Article, now: i64, t: Language) -> String {
    let left = article.score - now;
    match (left >= 0, now >= article.closes_at) {
        (true, false) => t.time_left(&t.span(left)),
        (true, true) => t.closed_with_time_left(&t.span(left)),
        (false, true) => t.voting_closed().into(),
        (false, false) => t.off_the_front_page().into(),
    }
}
