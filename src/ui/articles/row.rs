use leptos::prelude::*;

use super::{live_article::LiveArticle, vote_button::VoteButton};
use crate::{
    domain::{
        article::{Article, ArticleStatus},
        route::{Place, with_query},
        settings::Who,
    },
    i18n::Language,
    ui::{context::use_ui, erase::Erase},
};

#[component]
pub fn Row(article: LiveArticle) -> impl IntoView {
    let ui = use_ui();
    let (id, page) = (article.id, ui.href(Place::Article(article.id)));
    let (link, domain) = article.read(|it| (it.link.clone(), it.domain().map(String::from)));
    let picture = article.read(|it| it.picture_url(&ui.page().board.slug));
    let has_talk = ui.page().board.settings.commenting != Who::Host || article.read(|it| it.comments > 0);
    let talk = has_talk.then(|| {
        let label = article.reader(move |it| ui.t.comments(it.comments.into()));
        view! { <a class="talk" href=page.clone() aria-label=label aria-describedby=format!("title-{id}")>{article.reader(|it| it.comments)}</a> }
    });
    view! {
        <li class="row" id=format!("article-{id}")>
            <VoteButton article=article.clone() />
            <div>
                <a class="title" id=format!("title-{id}") rel=link.is_some().then_some("ugc") href=link.unwrap_or_else(|| page.clone())>
                    {article.reader(|it| it.title.clone())}
                </a>
                {article.read(|it| tag_links(&it.tags))}
                {domain.map(|domain| view! { <span class="domain">{domain}</span> })}
                <Facts article page />
            </div>
            {picture.map(|picture| view! { <img src=picture alt="" width="64" height="64" loading="lazy" /> })}
            {talk}
        </li>
    }
    .erased()
}

pub fn tag_links(tags: &[String]) -> impl IntoView + use<> {
    let ui = use_ui();
    let link = |tag: &String| view! { <a class="tag" href=with_query(&ui.href(Place::Home), &[("tag", Some(tag))])>{tag.clone()}</a> };
    tags.iter().map(link).collect::<Vec<_>>()
}

/// The line under a title. Its age is the link to the article's own `page`.
#[component]
pub fn Facts(article: LiveArticle, page: String) -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    let (author, posted_at) = article.read(|it| (it.byline.clone().unwrap_or_else(|| it.author.clone()), it.posted_at));
    let is_entry = ui.page().board.settings.posting == Who::Host && article.read(|it| it.closes_at.is_none());
    let profile = article
        .read(|it| (it.byline.is_none() && !it.author.is_empty()).then(|| ui.href(Place::Profile(it.author_id))));
    let chip = move |id| view! { <a class="chip" href=ui.href(Place::Packet(id))><span>{t.red_packet()}</span></a> };
    let pinned = article.reader(move |it| it.packet.map(chip));
    view! {
        <p class="facts">
            {pinned}
            <a class="author" href=profile hidden=is_entry && article.read(|it| it.byline.is_none())><bdi>{author}</bdi></a>
            <a href=page hidden=is_entry>{move || t.ago(ui.now() - posted_at)}</a>
            <span class="views" hidden=is_entry>{article.reader(move |it| t.views(it.views))}</span>
            <span class="standing">{article.reader(move |it| standing(it, ui.now(), t))}</span>
        </p>
    }
}

fn standing(article: &Article, now: i64, t: Language) -> String {
    let (Some(score), Some(closes_at), ArticleStatus::Listed) = (article.score, article.closes_at, article.status)
    else {
        return status_label(article.status, t).into();
    };
    let left = score - now;
    match (left >= 0, now >= closes_at) {
        _ if article.pinned => t.pinned().into(),
        (true, false) => t.time_left(&t.span(left)),
        (true, true) => t.closed_with_time_left(&t.span(left)),
        (false, true) => t.voting_closed().into(),
        (false, false) => t.off_the_front_page().into(),
    }
}

pub fn status_label(status: ArticleStatus, t: Language) -> &'static str {
    match status {
        ArticleStatus::Listed => "",
        ArticleStatus::Answered => t.answered(),
        ArticleStatus::Pending => t.awaiting_approval(),
        ArticleStatus::Hidden => t.hidden(),
        ArticleStatus::Deleted => t.deleted(),
    }
}
