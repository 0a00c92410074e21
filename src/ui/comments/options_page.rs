//! What can be done to one comment: by its author, by a reader and by a moderator.

use leptos::{prelude::*, server_fn::ServerFn};

use crate::{
    api::{
        comments::{DeleteComment, EditComment},
        moderation::acts::ModerateComment,
    },
    domain::{articles::ArticleStatus, comments::Comment, moderation::Subject},
    pages::address::Place,
    ui::{
        articles::status_label,
        context::use_ui,
        forms::{Form, Hidden, StoredVersion, TextArea},
        layout::Card,
        moderation::forms::{ReasonField, deleting, removal, reporting},
    },
};

#[component]
pub fn CommentOptions(comment: Comment) -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    let Comment { id, article, status, author, content, content_html, .. } = comment.clone();
    let page = ui.href(Place::Comment(id));
    let is_own = ui.viewer == Some(comment.author_id);
    let moderation = (ui.page().board.role.moderates() && status != ArticleStatus::Deleted).then(|| {
        view! {
            <Card heading=t.moderate()>
                <Form name="moderate" action=ModerateComment::PATH done=t.done()>
                    <Hidden field=ModerateComment::COMMENT value=id.to_string() />
                    <ReasonField />
                    <p class="actions">{removal(status, false)}</p>
                </Form>
            </Card>
        }
    });
    let editing = is_own.then(|| {
        let then = page.clone();
        view! {
            <Card heading=t.edit()>
                <Form name="edit" action=EditComment::PATH submit=t.save() has_preview=true keeps_draft=true class="form writing" then done=t.saved()>
                    <Hidden field=EditComment::COMMENT value=id.to_string() />
                    <TextArea field=EditComment::CONTENT label=t.your_comment() hint=t.comment_hint() value=content.clone() />
                    <StoredVersion text=content />
                </Form>
            </Card>
            {deleting(DeleteComment::PATH, DeleteComment::COMMENT, id.0, ui.href(Place::Article(article)))}
        }
    });
    view! {
        <section class="card">
            <h1><a href=page>{t.comment_by(&author)}</a> " " <small>{status_label(status, t)}</small></h1>
            <div class="prose" inner_html=content_html hidden=is_own></div>
        </section>
        {editing}
        {(!is_own && moderation.is_none()).then(|| reporting(Subject::Writing { article, comment: Some(id) }))}
        {moderation}
    }
}
