//! What a member follows, here and in a feed reader.

use leptos::{prelude::*, server_fn::ServerFn};

use crate::{
    api::members::{
        Follow,
        following::{MakeFeedAddress, RevokeFeedAddress},
    },
    domain::members::{FollowedArticle, Following},
    pages::address::{Place, with_query},
    ui::{
        context::use_ui,
        erase::Erase,
        forms::{Action, Form, Guarded, Hidden},
    },
};

#[component]
pub fn FollowingPage(following: Following) -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    let is_empty = following.tags.is_empty() && following.articles.is_empty();
    let line = move |words: String, href: String, field, value: String| {
        view! { <li><a class="who" href=href>{words}</a><Action field value label=t.unfollow() /></li> }
    };
    let tag = move |tag: String| {
        line(format!("#{tag}"), with_query(&ui.href(Place::Home), &[("tag", Some(&tag))]), Follow::TAG, tag)
    };
    let article = move |FollowedArticle { id, title }| {
        let title = if title.is_empty() { t.deleted().into() } else { title };
        line(title, ui.href(Place::Article(id)), Follow::ARTICLE, id.to_string())
    };
    view! {
        <section class="card">
            <h1>{t.what_you_follow()}</h1>
            <p class="nobody" hidden=!is_empty>{t.following_hint()}</p>
            <Form name="unfollow" action=Follow::PATH done=t.done() class="small">
                <Hidden field=Follow::STOP value="on" />
                <ul class="statement">{following.tags.into_iter().map(tag).collect_view()}{following.articles.into_iter().map(article).collect_view()}</ul>
            </Form>
        </section>
    }
}

#[component]
pub fn FeedPage(address: Option<String>) -> impl IntoView {
    let t = use_ui().t;
    let body = match address {
        None => view! { <Form name="make" action=MakeFeedAddress::PATH submit=t.make_my_address() /> }.erased(),
        Some(address) => view! {
            <div class="field"><label for="address">{t.your_feed_address()}</label><input id="address" readonly value=address /></div>
            <Guarded label=t.revoke()>
                <Form name="revoke" action=RevokeFeedAddress::PATH submit=t.revoke_for_good() done=t.done() class="form festive" />
            </Guarded>
        }
        .erased(),
    };
    view! { <section class="card"><h1>{t.feed()}</h1><p class="lead">{t.private_feed_lead()}</p>{body}</section> }
}
