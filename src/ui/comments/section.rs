use leptos::{prelude::*, server_fn::ServerFn};

use super::{
    comment::{Pick, VOTES_FORM, branch},
    thread::Thread,
    writing::{may_comment, writing},
};
use crate::{
    api::comments::VoteComment,
    domain::{
        articles::ArticleStatus,
        comments::{Comment, Comments},
        ids::CommentId,
    },
    pages::address::{NEW_ID, Place, with_query},
    ui::{articles::LiveArticle, context::use_ui, erase::Erase, forms::ButtonForm},
};

/// All of an article's comments, or with a `focus`, that one and its replies.
#[component]
pub fn CommentSection(
    article: LiveArticle,
    focus: Option<Comment>,
    thread: Comments,
    read_up_to: Option<CommentId>,
) -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    let page = ui.page();
    let root = focus.as_ref().map(|focus| focus.id);
    let here = ui.href(root.map_or(Place::Article(article.id), Place::Comment));
    let next = thread.next.as_ref().map(|next| {
        with_query(&here, &[("after", Some(next)), ("read", read_up_to.map(|id| id.to_string()).as_deref())])
    });
    let above = focus.as_ref().map(|focus| focus.parent.map_or(Place::Article(article.id), Place::Comment));
    let thread = Thread::follow(ui, article.clone(), focus, thread, read_up_to);
    Effect::new(move || {
        if let Some(id) = ui.made.get() {
            untrack(|| thread.show_own(CommentId(id)));
        }
    });

    // A moderator has taken the article down, and its comments with it. No frame tells of those meanwhile.
    let is_shut = article.reader(|it| it.status == ArticleStatus::Hidden && it.title.is_empty());
    let is_shut = Memo::new(move |_| is_shut());
    Effect::watch(move || is_shut.get(), move |is_shut, _, _| (!is_shut).then(|| thread.read_again()), false);
    let has_refusal = page.refused.is_some();
    let is_used = Memo::new(move |before: Option<&bool>| {
        before == Some(&true) || has_refusal || ui.is(may_comment) || !thread.shown.read().is_empty()
    });
    let listing =
        |picks, with_replies| view! { <div hidden=move || is_shut.get()>{branch(thread, picks, with_replies)}</div> };
    view! {
        <section class="card discussion" hidden=move || !is_used.get()>
            <h2 id="discussion" class:unseen=root.is_some()>{t.discussion()}</h2>
            <ButtonForm id=VOTES_FORM action=VoteComment::PATH then=format!("{}#comment-{NEW_ID}", page.url) />
            {above.map(|place| view! { <a class="aside" href=ui.href(place)>{t.in_reply_to()}</a> })}
            {root.map(|id| listing(Pick::Only(id), false))}
            {writing("comment".into(), &article, thread.find(root), format!("{here}?posted={NEW_ID}#comment-{NEW_ID}"))}
            {listing(Pick::RepliesTo(root), true)}
            <a class="button more" rel="next" hidden=next.is_none() href=next>{t.more()}</a>
            <div class="offer">
                <button hidden=move || thread.held.read().is_empty() on:click=move |_| thread.show_held()>
                    {t.show_new_comments()}
                </button>
            </div>
        </section>
    }
    .erased()
}
