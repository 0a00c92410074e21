use leptos::{ev, prelude::*, server_fn::ServerFn};

use super::{live_comment::LiveComment, thread::Thread, writing::writing};
use crate::{
    api::comments::{UnvoteComment, VoteComment},
    domain::{articles::ArticleStatus, comments::Comment, ids::CommentId},
    pages::address::Place,
    ui::{
        context::{Ui, use_ui},
        erase::Erase,
    },
};

/// The id of the `ButtonForm` for `VoteComment`. It is not around the comments, which can have forms of their own.
pub const VOTES_FORM: &str = "comment-votes";

/// The comments that `picks` picks, and with `with_replies` theirs.
pub fn branch(thread: Thread, picks: Pick, with_replies: bool) -> AnyView {
    let each = move || thread.shown.read().iter().filter(|it| picks.includes(it)).cloned().collect::<Vec<_>>();
    view! { <ol class="comments"><For each key=|comment| comment.id children=move |comment| one(thread, comment, with_replies) /></ol> }
        .erased()
}

#[derive(Clone, Copy)]
pub enum Pick {
    Only(CommentId),
    RepliesTo(Option<CommentId>),
}

impl Pick {
    fn includes(self, comment: &LiveComment) -> bool {
        match self {
            Self::Only(id) => comment.id == id,
            Self::RepliesTo(parent) => comment.parent == parent,
        }
    }
}

fn one(thread: Thread, comment: LiveComment, with_replies: bool) -> AnyView {
    let ui = use_ui();
    let t = ui.t;
    let id = comment.id;
    let Comment { posted_at, replies, author_id, .. } = *comment.known.read_untracked();
    let own_page = ui.href(Place::Comment(id));
    let picks = Pick::RepliesTo(Some(id));
    let on_this_page = thread.shown.read_untracked().iter().filter(|it| picks.includes(it)).count() as u32;
    let elsewhere = if with_replies { replies.saturating_sub(on_this_page) } else { 0 };
    let is_blank = |it: &Comment| it.author.is_empty();
    let note = move |it: &Comment| match it.status {
        ArticleStatus::Hidden => t.removed(),
        ArticleStatus::Deleted => t.deleted(),
        _ => it.edited_at.map_or("", |_| t.was_edited()),
    };
    let is_new = thread.read_up_to.is_some_and(|last| id > last) && Some(author_id) != ui.viewer;
    let is_replying = Memo::new(move |_| thread.replying.read().contains(&id));
    let reply_form = move || {
        let form =
            || writing(format!("reply-{id}"), &thread.live_article.get_value(), thread.find(Some(id)), String::new());
        is_replying.get().then(|| untrack(form))
    };
    // Without a script, the link leads to a page that has the form.
    let reply_here = move |click: ev::MouseEvent| {
        click.prevent_default();
        thread.toggle_reply(id, true);
    };
    view! {
        <li class="comment" id=format!("comment-{id}")>
            <p class="facts">
                <a class="author" id=format!("by-{id}") href=comment.reader(move |it| ui.href(Place::Profile(it.author_id))) hidden=comment.reader(is_blank)>
                    <bdi>{comment.reader(|it| it.author.clone())}</bdi>
                </a>
                <a href=own_page.clone()>{move || t.ago(ui.now() - posted_at)}</a>
                <span>{comment.reader(note)}</span>
                {is_new.then(|| view! { <b class="fresh">{t.unread()}</b> })}
            </p>
            <details id=format!("fold-{id}") open>
                <summary><span class="unseen">{t.fold()}</span></summary>
                <div id=format!("said-{id}")>
                    <div class="prose" inner_html=comment.reader(|it| it.content_html.clone())></div>
                    <p class="facts" hidden=comment.reader(is_blank)>
                        {vote_button(ui, comment.clone())}
                        <a id=format!("reply-{id}") href=own_page.clone() on:click=reply_here hidden=comment.reader(move |it| !(is_listed(it) && with_replies))>{t.reply()}</a>
                        <a href=ui.href(Place::CommentOptions(id)) hidden=ui.viewer.is_none()>
                            {comment.reader(move |it| options_label(ui.viewer == Some(it.author_id), ui))}
                        </a>
                    </p>
                </div>
                {reply_form}
                {with_replies.then(|| branch(thread, picks, true))}
                {(elsewhere > 0).then(|| view! { <a class="aside" href=own_page.clone()>{t.more_replies(elsewhere.into())}</a> })}
            </details>
        </li>
    }
    .erased()
}

pub fn is_listed(comment: &Comment) -> bool {
    comment.status == ArticleStatus::Listed
}

fn vote_button(ui: Ui, comment: LiveComment) -> impl IntoView {
    let id = comment.id;
    let [for_action, for_state, for_count] = [(); 3].map(|()| comment.votes());
    view! {
        <button
            id=comment.vote_button_id()
            class="vote"
            form=VOTES_FORM
            name=VoteComment::COMMENT.name
            value=id.0
            formaction=move || for_action().1.then_some(UnvoteComment::PATH)
            aria-pressed=move || if for_state().1 { "true" } else { "false" }
            aria-describedby=format!("by-{id}")
            hidden=comment.reader(|it| !is_listed(it))
            disabled=comment.reader(move |it| Some(it.author_id) == ui.viewer)
            on:click=move |_| comment.toggle_vote(ui)
        >
            <span class="unseen">{ui.t.vote()}</span>
            <span class="count">{move || for_count().0}</span>
        </button>
    }
}

/// What the viewer would go to the options of something by `author` for.
pub fn options_label(may_edit: bool, ui: Ui) -> &'static str {
    if may_edit {
        ui.t.edit()
    } else if ui.is(|board| board.role.moderates()) {
        ui.t.moderate()
    } else {
        ui.t.report()
    }
}
