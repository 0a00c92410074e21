use leptos::{prelude::*, server_fn::ServerFn};

use super::{live_article::LiveArticle, rewards::Rewards, row::Facts, vote_button::VoteButton};
use crate::{
    api::votes::Vote,
    domain::{article::Article, board::Role},
    ui::{context::use_ui, events::Moderation, forms::ButtonForm},
};

#[component]
pub fn ArticlePage(mut article: Article) -> impl IntoView {
    let ui = use_ui();
    let (id, url, content) = (article.id, ui.page().url.clone(), article.content_html.take());
    let (title, link, closes_at) = (article.title.clone(), article.link.clone(), article.closes_at);
    let picture = article.picture_url(&ui.page().board.slug);
    let status = article.status;
    let is_host = ui.page().board.role == Role::Owner;
    let article = follow(LiveArticle::new(article));
    let (for_button, for_rewards) = (article.clone(), article.clone());
    let closing = move || {
        closes_at
            .map(|closes_at| closes_at - ui.now())
            .filter(|left| *left > 0)
            .map(|left| ui.t.voting_closes_in(&ui.t.span(left)))
    };
    view! {
        <article class="card article">
            <header>
                <ButtonForm action=Vote::PATH then=url.clone()>
                    <VoteButton article=for_button />
                </ButtonForm>
                <div>
                    <h1 id=format!("title-{id}")>{title}</h1>
                    {link.map(|link| view! { <a class="source" rel="ugc" href=link.clone()>{link.clone()}</a> })}
                    <Facts article page=url />
                </div>
            </header>
            {picture.map(|picture| view! { <img class="picture" src=picture alt="" /> })}
            {content.map(|html| view! { <div class="prose" inner_html=html></div> })}
            <p class="hint">{closing}</p>
            {is_host.then(|| view! { <Moderation id status /> })}
        </article>
        <Rewards article=for_rewards />
    }
}

fn follow(article: LiveArticle) -> LiveArticle {
    let ui = use_ui();
    let (for_frames, for_reads) = (article.clone(), article.clone());
    ui.follow(move |frame| for_frames.apply(frame), move || for_reads.read_again(ui));
    article
}
