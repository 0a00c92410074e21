use leptos::{prelude::*, server_fn::ServerFn};

use super::{
    live_article::{LiveArticle, is_gone},
    rewards::Rewards,
    row::{facts, tag_links, title_of},
    vote_button::{VoteForm, vote_button},
};
use crate::{
    api::{
        articles::{SaveArticle, read_article},
        fields::Field,
        members::Follow,
    },
    domain::{
        articles::{Article, ArticleStatus},
        live::Frame,
        problem::Code,
    },
    pages::{
        Discussion,
        address::{Place, picture_of},
    },
    ui::{
        browser::live::News,
        comments::{CommentSection, options_label},
        context::{Ui, use_ui},
        erase::Erase,
        forms::{Form, Hidden},
        moderation::HostButtons,
    },
};

#[component]
pub fn ArticlePage(discussion: Discussion) -> impl IntoView {
    let ui = use_ui();
    let Discussion { article, focus, thread, read_up_to, .. } = discussion;
    let article = LiveArticle::new(article);
    // The `revised` of the text that is on show.
    let revised = RwSignal::new(article.read(|it| it.revised));
    follow(ui, article.clone(), revised);
    let head = if focus.is_some() {
        let title = article.reader(move |it| title_of(it, ui.t).to_owned());
        view! { <div class="toolbar narrow"><h1><a href=ui.href(Place::Article(article.id))>{title}</a></h1></div> }
            .erased()
    } else {
        view! { <ArticleCard article=article.clone() revised /> <Rewards article=article.clone() /> }.erased()
    };
    view! { {head} <CommentSection article focus thread read_up_to /> }
}

/// A frame has all of an article but its text. So it is read only when that may have changed, or by those few
/// who still see it once it is withheld.
fn follow(ui: Ui, article: LiveArticle, revised: RwSignal<Option<u64>>) {
    let id = article.id;
    let is_own = article.read(|it| it.is_by(ui.viewer));
    let step = article.read(|it| it.step);
    let article = StoredValue::new(article);
    let read_again = ui.rereading(
        move || read_article(ui.board(), Field::of(id)),
        move |reply| match reply {
            Ok(fresh) => {
                article.read_value().refresh_in_full(&fresh);
                revised.set(fresh.revised);
            }
            Err(refusal) if refusal.code == Code::NotFound => {
                let article = article.read_value();
                article.remove(ArticleStatus::Hidden, article.read(|it| it.as_of));
            }
            Err(_) => {}
        },
    );
    let is_privy = move || is_own || ui.is(|board| board.role.moderates());
    let apply = move |frame: &Frame| {
        let article = article.get_value();
        let stays_in_sight = frame.removed.contains(&(id, ArticleStatus::Hidden)) && is_privy();
        if stays_in_sight {
            article.apply_changes(frame)
        } else {
            article.apply(frame)
        }
        let is_shown = frame.hides(step) == Some(false);
        let is_behind = |it: &Article| it.revised > revised.get_untracked() || (is_shown && it.votes.is_none());
        if stays_in_sight || article.read(|it| it.status.is_public() && is_behind(it)) {
            read_again();
        }
    };
    ui.follow(move |news| match news {
        News::Frame(frame) => apply(frame),
        News::Personal(personal, as_of) => {
            article.read_value().apply_personal(personal, as_of);
            if is_privy()
                && article.read_value().read(|it| matches!(it.status, ArticleStatus::Pending | ArticleStatus::Hidden))
            {
                read_again();
            }
        }
        News::Gap => read_again(),
    });
}

#[component]
fn ArticleCard(article: LiveArticle, revised: RwSignal<Option<u64>>) -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    let id = article.id;
    let page = ui.page();
    let button = vote_button(ui, &page.board, article.clone());
    let source = |it: &Article| {
        it.link.clone().map(|link| view! { <a class="source" rel="ugc" href=link.clone()>{link.clone()}</a> })
    };
    let picture = move |it: &Article| {
        picture_of(it, &ui.page().board.slug).map(|picture| view! { <img class="picture" src=picture alt="" /> })
    };
    let content = article.reader(|it| it.content_html.clone());
    let content = Memo::new(move |_| content());
    let is_host = page.board.role.hosts() && page.board.settings.is_event();
    view! {
        <article id=format!("article-{id}") class="card article" class:gone=article.reader(is_gone)>
            <header>
                <VoteForm then=page.url.clone()>{button}</VoteForm>
                <div>
                    <h1 id=format!("title-{id}")>{article.reader(move |it| title_of(it, t).to_owned())}</h1>
                    {article.reader(source)}
                    {article.reader(move |it| tag_links(ui, &it.tags))}
                    {facts(ui, &page.board, &article)}
                </div>
            </header>
            {article.reader(picture)}
            <div class="prose" hidden=move || content.read().is_none() inner_html=move || content.get().unwrap_or_default()></div>
            <p class="hint">{article.reader(move |it| footnote(it, ui))}</p>
            {ui.viewer.map(|_| own_links(&article))}
            {is_host.then(|| host_buttons(&article, revised))}
        </article>
    }
    .erased()
}

fn footnote(article: &Article, ui: Ui) -> String {
    let t = ui.t;
    if is_gone(article) {
        return if article.status == ArticleStatus::Deleted { t.it_was_deleted() } else { t.it_was_taken_down() }
            .into();
    }
    let waiting = article.edit_waits.then(|| t.your_edit_waits().into());
    let reason = article.reason.iter().filter(|reason| !reason.is_empty()).map(|reason| t.moderators_reason(reason));
    let edited = article.edited_at.map(|at| t.edited(&t.ago(ui.now() - at)));
    // While it is on the front page, its time there is the one countdown.
    let is_off_the_front_page = article.score.is_none_or(|score| score < ui.now());
    let left =
        article.closes_at.map(|closes_at| closes_at - ui.now()).filter(|left| *left > 0 && is_off_the_front_page);
    let closing = left.map(|left| t.voting_closes_in(&t.span(left)));
    reason.chain(waiting).chain(edited).chain(closing).collect::<Vec<_>>().join(" ")
}

pub(super) fn may_edit(article: &Article, ui: Ui) -> bool {
    article.is_by(ui.viewer) || (article.prepared && ui.is(|board| board.role.hosts()))
}

fn own_links(article: &LiveArticle) -> AnyView {
    let ui = use_ui();
    let id = article.id;
    let is_event = ui.page().board.settings.is_event();
    let options = article.reader(move |it| options_label(may_edit(it, ui), ui));
    let has_no_options = article.reader(move |it| is_gone(it) && !ui.is(|board| board.role.moderates()));
    let forget = article.reader(|it| if it.saved { "on" } else { "off" });
    let label = article.reader(move |it| if it.saved { ui.t.unsave() } else { ui.t.save_for_later() });
    let may_not_save = article.reader(move |it| is_event || !it.status.is_public());
    let stop = article.reader(|it| if it.followed { "on" } else { "off" });
    let following = article.reader(move |it| if it.followed { ui.t.following() } else { ui.t.follow() });
    view! {
        <Form name="save" action=SaveArticle::PATH class="actions small">
            <Hidden field=SaveArticle::ARTICLE value=id.to_string() />
            <button class="button" name=SaveArticle::FORGET.name value=forget hidden=may_not_save.clone()>{label}</button>
            <button class="button" formaction=Follow::PATH name=Follow::STOP.name value=stop hidden=may_not_save>{following}</button>
            <a class="button" href=ui.href(Place::ArticleOptions(id)) hidden=has_no_options>{options}</a>
        </Form>
    }
    .erased()
}

/// They are made anew only when they would do something else.
fn host_buttons(article: &LiveArticle, revised: RwSignal<Option<u64>>) -> AnyView {
    let ui = use_ui();
    let id = article.id;
    let status = article.reader(|it| it.status);
    let step = article.read(|it| it.step);
    let case = Memo::new(move |_| (status(), revised.get(), ui.round(step).returns_votes()));
    let buttons = move || {
        let (status, revised, _) = case.get();
        untrack(|| view! { <HostButtons id status revised round=ui.round(step) /> }.erased())
    };
    buttons.erased()
}
