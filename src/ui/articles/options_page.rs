//! What can be done to one article: by its author, by a reader and by a moderator.

use leptos::{prelude::*, server_fn::ServerFn};

use super::{article_page::may_edit, publish_page::ArticleFields, status_label, title_of};
use crate::{
    api::{
        articles::{DeleteArticle, EditArticle, EditForm},
        moderation::{Moderate, acts::MarkArticle},
    },
    domain::{
        articles::{Article, ArticleStatus},
        boards::Role,
        ids::ArticleId,
        moderation::{Mark, Subject, Voter, Voters},
    },
    pages::address::{Place, of_round},
    ui::{
        context::use_ui,
        erase::Erase,
        forms::{Form, Hidden, Input, StoredVersion},
        layout::{Card, Older},
        members::role_label,
        moderation::forms::{ReasonField, banning_the_asker, deleting, removal, reporting},
    },
};

#[component]
pub fn ArticleOptions(article: Article, edited: Option<Box<Article>>, voters: Option<Voters>) -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    let id = article.id;
    let title = title_of(&article, ui.t).to_owned();
    let status = article.status;
    let page = ui.href(Place::Article(id));
    let is_own = may_edit(&article, ui);
    let moderation = ui.page().board.role.moderates().then(|| article_moderation(&article));
    let is_judged = !is_own && moderation.is_some();
    let link = article.link.clone().filter(|_| is_judged);
    let content = article.content_html.clone().filter(|_| is_judged);
    let editing = is_own.then(|| {
        let must_wait = status.is_public() && ui.page().board.round(article.step).holds_back(ui.page().board.role);
        let lead = match &edited {
            Some(edited) if edited.edit_waits => t.your_edit_waits(),
            Some(_) => t.refused_edit_lead(),
            None => t.an_edit_will_wait(),
        };
        let has_lead = must_wait || edited.is_some();
        let done = if must_wait { t.your_edit_waits() } else { t.saved() };
        let article = edited.map_or(article, |edited| *edited);
        let then = if article.prepared { of_round(&ui.href(Place::Entries), article.step) } else { page.clone() };
        let is_entry = article.prepared;
        let byline = article.byline.clone().unwrap_or_default();
        let stored = [Some(&article.title), article.link.as_ref(), article.content.as_ref()];
        let stored = stored.into_iter().flatten().cloned().collect::<Vec<_>>().join("\n\n");
        view! {
            <Card heading=t.edit()>
                <p class="lead" hidden=!has_lead>{lead}</p>
                <Form name="edit" action=EditArticle::PATH submit=t.save() has_preview=true keeps_draft=true class="form writing" then done>
                    <Hidden field=EditArticle::ARTICLE value=id.to_string() />
                    <ArticleFields article />
                    {is_entry.then(|| view! { <Input field=EditForm::BYLINE label=t.byline() value=byline /> })}
                    <StoredVersion text=stored />
                </Form>
            </Card>
            {deleting(DeleteArticle::PATH, DeleteArticle::ARTICLE, id.0, ui.href(Place::Home))}
        }
    });
    view! {
        <div class="toolbar narrow"><h1><a href=page>{title}</a></h1><b>{status_label(status, t)}</b></div>
        {link.map(|link| view! { <p id="link" class="card"><a rel="ugc" href=link.clone()>{link.clone()}</a></p> })}
        {content.map(|html| view! { <div id="content" class="card"><div class="prose" inner_html=html></div></div> })}
        {editing}
        {(!is_own && moderation.is_none()).then(|| reporting(Subject::Writing { article: id, comment: None }))}
        {moderation}
        {voters.map(|voters| view! { <VoterList id voters /> })}
    }
}

fn article_moderation(article: &Article) -> AnyView {
    let t = use_ui().t;
    let id = article.id;
    let status = article.status;
    let pin = if article.pinned { (Mark::Unpin, t.unpin()) } else { (Mark::Pin, t.pin()) };
    let lock = if article.locked { (Mark::Unlock, t.unlock()) } else { (Mark::Lock, t.lock()) };
    let is_withheld = matches!(status, ArticleStatus::Pending | ArticleStatus::Hidden | ArticleStatus::Deleted);
    let mark = move |(mark, label): (Mark, &'static str)| {
        view! { <button class="button" formaction=MarkArticle::PATH name=MarkArticle::MARK.name value=mark.as_str() hidden=is_withheld>{label}</button> }
    };
    let ban = article.anonymous.then(|| banning_the_asker(article));
    view! {
        <Card heading=t.moderate()>
            <Form name="moderate" action=Moderate::PATH done=t.done()>
                <Hidden field=Moderate::ARTICLE value=id.to_string() />
                <ReasonField />
                <div class="actions">{removal(status, status == ArticleStatus::Deleted)} {[pin, lock].map(mark)}</div>
            </Form>
            {ban}
        </Card>
    }
    .erased()
}

#[component]
fn VoterList(id: ArticleId, voters: Voters) -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    let line = move |voter: Voter| {
        let age = voter.created_at.map(|at| t.account_age(&t.span(ui.tab.clock.now() - at)));
        let role = (voter.role != Role::Member).then(|| role_label(voter.role, t));
        view! { <li><a class="who" href=ui.href(Place::Profile(voter.id))><bdi>{voter.name}</bdi></a><small>{role}</small><small>{age}</small></li> }
    };
    view! {
        <Card heading=t.voters() hint=t.voters_hint()>
            <ul class="statement">{voters.voters.into_iter().map(line).collect_view()}</ul>
            <Older place=Place::ArticleOptions(id) after=voters.next />
        </Card>
    }
}
