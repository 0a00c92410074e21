//! The form for a comment or a reply.

use leptos::{prelude::*, server_fn::ServerFn};

use super::{comment::is_listed, live_comment::LiveComment};
use crate::{
    api::comments::PostComment,
    domain::boards::Board,
    ui::{
        articles::LiveArticle,
        context::use_ui,
        erase::Erase,
        forms::{Form, Hidden, TextArea},
    },
};

pub fn may_comment(board: &Board) -> bool {
    board.offers(board.settings.commenting)
}

/// The stylesheet keeps a shut form on show if something has been written in it.
pub fn writing(name: String, article: &LiveArticle, parent: Option<LiveComment>, then: String) -> AnyView {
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
                <Form name action=PostComment::PATH submit has_preview=true keeps_draft=true class="form writing" then stays=true done=t.comment_posted()>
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
