use leptos::prelude::*;

use super::{
    live_article::{LiveArticle, is_gone},
    vote_button::vote_button,
};
use crate::{
    domain::{
        articles::{Article, ArticleStatus},
        boards::{
            Board,
            settings::Who,
            steps::{Kind, Step},
        },
    },
    i18n::Language,
    pages::address::{Place, thumbnail_of, with_query},
    ui::{context::Ui, erase::Erase, escaped},
};

/// A row's parts are plain functions that are handed `ui` and `board`: a page would look them up hundreds of times.
/// Whatever it takes from `ui`, or from the board's state, must also tell rows apart in `shared_rows`.
pub fn row(ui: Ui, board: &Board, article: LiveArticle) -> AnyView {
    let id = article.id;
    let title_id = format!("title-{id}");
    let leads_to = article.reader(move |it| it.link.clone().unwrap_or_else(|| ui.href(Place::Article(id))));
    let title = article.reader(move |it| {
        it.found.as_ref().map_or_else(|| escaped(title_of(it, ui.t)), |found| found.title_html.clone())
    });
    let domain = |it: &Article| it.domain().map(|domain| view! { <span class="domain">{domain.to_owned()}</span> });
    let picture = move |it: &Article| {
        thumbnail_of(it, &ui.page().board.slug)
            .map(|picture| view! { <img src=picture alt="" width="64" height="64" loading="lazy" /> })
    };
    let has_no_talk = move |it: &Article| it.comments == 0 && ui.is(|board| board.settings.commenting == Who::Host);
    view! {
        <li class="row" class:gone=article.reader(is_gone) class:spotlit=article.reader(move |it| spotlit_in(it, ui).is_some()) id=format!("article-{id}")>
            {vote_button(ui, board, article.clone())}
            <div>
                <a class="title" id=title_id.clone() rel=article.reader(|it| it.link.is_some().then_some("ugc")) href=leads_to inner_html=title></a>
                {article.reader(move |it| tag_links(ui, &it.tags))}
                {article.reader(domain)}
                {article.read(|it| it.found.is_some()).then(|| excerpt(ui, &article))}
                {facts(ui, board, &article)}
            </div>
            {article.reader(picture)}
            <a
                class="talk"
                id=format!("talk-{id}")
                href=Place::Article(id).on(&board.slug)
                hidden=article.reader(has_no_talk)
                data-new=article.reader(|it| new_comments(it).map(|new| format!("+{new}")))
                aria-label=article.reader(move |it| talk_label(it, ui.t))
                aria-describedby=title_id
            >
                {article.reader(|it| it.comments)}
            </a>
        </li>
    }
    .erased()
}

fn new_comments(article: &Article) -> Option<u32> {
    article.new_comments.filter(|new| *new > 0)
}

fn talk_label(article: &Article, t: Language) -> String {
    t.comments(article.comments.into()) + &new_comments(article).map_or_default(|new| t.of_which_new(new))
}

/// What a search has found in its text, or in a comment.
fn excerpt(ui: Ui, article: &LiveArticle) -> AnyView {
    let comment = article.read(|it| it.found.as_ref().and_then(|found| found.comment));
    let lead = if comment.is_some() { ui.t.in_a_comment() } else { "" };
    let html = article.reader(move |it| Some([lead, it.found.as_ref()?.excerpt_html.as_ref()?].concat()));
    let href = ui.href(comment.map_or(Place::Article(article.id), Place::Comment));
    view! { <a class="found-text" href=href inner_html=move || html().unwrap_or_default()></a> }.erased()
}

pub fn tag_links(ui: Ui, tags: &[String]) -> impl IntoView + use<> {
    let href = |tag| with_query(&ui.href(Place::Home), &[("tag", Some(tag))]);
    tags.iter().map(|tag| view! { <a class="tag" href=href(tag)>{tag.clone()}</a> }).collect::<Vec<_>>()
}

/// The line under a title. Its age is the link to the article's own page.
pub fn facts(ui: Ui, board: &Board, article: &LiveArticle) -> impl IntoView + use<> {
    let t = ui.t;
    let author = article.reader(move |it| author_of(it, t).to_owned());
    let has_profile = article.read(|it| it.byline.is_none() && !it.author.is_empty() && !it.prepared);
    let profile = has_profile.then(|| Place::Profile(article.read(|it| it.author_id)).on(&board.slug));
    let posted_at = article.read(|it| it.posted_at);
    let is_entry = article.read(|it| it.prepared);
    let chip = move |id| view! { <a class="chip" href=ui.href(Place::Packet(id))><span>{t.red_packet()}</span></a> };
    view! {
        <p class="facts">
            {article.reader(move |it| it.packet.map(chip))}
            <a class="author" href=profile hidden=article.reader(|it| it.prepared && it.byline.is_none())><bdi>{author}</bdi></a>
            <a id=format!("age-{}", article.id) href=Place::Article(article.id).on(&board.slug) hidden=is_entry>{move || t.ago(ui.now() - posted_at)}</a>
            <span class="views" hidden=is_entry>{article.reader(move |it| t.views(it.views))}</span>
            <span class="standing">{article.reader(move |it| standing(it, ui))}</span>
        </p>
    }
}

pub fn author_of(article: &Article, t: Language) -> &str {
    if article.anonymous { t.anonymous() } else { article.byline.as_ref().unwrap_or(&article.author) }
}

/// Its round, if that has it in the spotlight.
fn spotlit_in(article: &Article, ui: Ui) -> Option<Step> {
    let round = ui.round(Some(article.step?));
    (round.spotlight == Some(article.id) && article.status == ArticleStatus::Listed).then_some(round)
}

fn standing(article: &Article, ui: Ui) -> String {
    let t = ui.t;
    let now = ui.now();
    if let Some(round) = spotlit_in(article, ui) {
        return spotlit_label(&round, t).into();
    }
    let (Some(score), Some(closes_at), ArticleStatus::Listed) = (article.score, article.closes_at, article.status)
    else {
        return if is_gone(article) { "" } else { status_label(article.status, t) }.into();
    };
    let left = score - now;
    match (left >= 0, now >= closes_at) {
        _ if article.pinned => t.pinned().into(),
        (_, true) => t.voting_closed().into(),
        (true, false) => t.time_left(&t.span(left)),
        (false, false) => t.off_the_front_page().into(),
    }
}

pub fn spotlit_label(round: &Step, t: Language) -> &'static str {
    if round.kind == Kind::Questions { t.being_answered() } else { t.on_stage() }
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

/// What is left of one that is gone has none.
pub fn title_of(article: &Article, t: Language) -> &str {
    match article.status {
        _ if !is_gone(article) => &article.title,
        ArticleStatus::Deleted => t.deleted(),
        _ => t.removed(),
    }
}
