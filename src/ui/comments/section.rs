use leptos::{prelude::*, server_fn::ServerFn};

use super::{
    comment::{Pick, branch, is_listed},
    live_comment::LiveComment,
    thread::Thread,
};
use crate::{
    api::comments::{PostComment, VoteComment},
    domain::{
        articles::ArticleStatus,
        boards::Board,
        comments::{Comment, Comments},
        ids::CommentId,
    },
    pages::address::{NEW_ID, Place},
    ui::{
        articles::LiveArticle,
        context::use_ui,
        erase::Erase,
        forms::{ButtonForm, Form, Hidden, TextArea},
    },
};

fn may_comment(board: &Board) -> bool {
    board.offers(board.settings.commenting)
}

/// All of an article's comments, or with a `focus`, that one and its replies.
#[component]
pub fn CommentSection(article: LiveArticle, focus: Option<Comment>, thread: Comments) -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    let page = ui.page();
    let root = focus.as_ref().map(|focus| focus.id);
    let here = ui.href(root.map_or(Place::Article(article.id), Place::Comment));
    let next = thread.next.as_ref().map(|next| format!("{here}?after={next}"));
    let above = focus.as_ref().map(|focus| focus.parent.map_or(Place::Article(article.id), Place::Comment));
    let thread = Thread::follow(ui, article.id, focus, thread);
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
    let voting = |picks, with_replies| {
        let then = format!("{}#comment-{NEW_ID}", page.url);
        view! { <div hidden=move || is_shut.get()><ButtonForm action=VoteComment::PATH then>{branch(thread, picks, with_replies)}</ButtonForm></div> }
    };
    view! {
        <section class="card discussion" hidden=move || !is_used.get()>
            <h2 id="discussion" class:unseen=root.is_some()>{t.discussion()}</h2>
            {above.map(|place| view! { <a class="aside" href=ui.href(place)>{t.in_reply_to()}</a> })}
            {root.map(|id| voting(Pick::Only(id), false))}
            {writing(&article, thread.find(root), format!("{here}?posted={NEW_ID}#comment-{NEW_ID}"))}
            {voting(Pick::RepliesTo(root), true)}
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

/// The stylesheet keeps a shut form on show if something has been written in it.
fn writing(article: &LiveArticle, parent: Option<LiveComment>, then: String) -> AnyView {
    let ui = use_ui();
    let t = ui.t;
    let page = ui.page();
    let id = article.id;
    let parent_id = parent.as_ref().map(|parent| parent.id);
    let is_open = article.reader(move |it| {
        it.status.is_public()
            && parent.as_ref().is_none_or(|parent| is_listed(&parent.known.read()))
            && ui.is(may_comment)
    });
    let is_open = Memo::new(move |_| is_open());
    let is_locked = article.reader(move |it| it.locked && !ui.is(|board| board.role.moderates()));
    let is_locked = Memo::new(move |_| is_locked());
    // Someone whose session ended while they were typing must not lose their text.
    let has_form = ui.viewer.is_some() || page.refused.is_some();
    let way_in = page.way_in(&page.url);
    let lead = move || match (is_open.get(), is_locked.get()) {
        (true, true) => Some((t.it_is_locked(), None)),
        (true, false) if !has_form => Some((t.sign_in_to_comment(), Some(way_in.clone()))),
        _ => None,
    };
    let (label, submit) =
        if parent_id.is_some() { (t.your_reply(), t.reply()) } else { (t.your_comment(), t.comment()) };
    let form = move || {
        view! {
            <div class:shut=move || !is_open.get() || is_locked.get()>
                <Form name="comment" action=PostComment::PATH submit has_preview=true keeps_draft=true class="form writing" then stays=true done=t.comment_posted()>
                    <Hidden field=PostComment::ARTICLE value=id.to_string() />
                    <Hidden field=PostComment::PARENT value=parent_id.map_or_default(|id| id.to_string()) />
                    <TextArea field=PostComment::CONTENT label hint=t.comment_hint() rows=3 />
                </Form>
            </div>
        }
    };
    let lead = move || lead().map(|(words, href)| view! { <a class="lead" href=href>{words}</a> });
    (lead, has_form.then(form)).erased()
}
