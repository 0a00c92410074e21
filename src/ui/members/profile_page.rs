use leptos::{prelude::*, server_fn::ServerFn};

use crate::{
    api::{accounts::credentials::MakeResetLink, members::profiles::SetRole, moderation::acts::VoidVotes},
    domain::{
        boards::Role,
        comments::{Comment, Comments},
        members::Profile,
    },
    i18n::Language,
    pages::address::Place,
    ui::{
        articles::status_label,
        context::use_ui,
        erase::Erase,
        forms::{Action, Form, Guarded, Hidden},
        layout::{Card, ago},
        moderation::forms::ReasonField,
    },
};

pub fn role_label(role: Role, t: Language) -> &'static str {
    match role {
        Role::Stranger => t.not_joined(),
        Role::Banned => t.banned(),
        Role::Member => t.has_joined(),
        Role::Panelist | Role::Judge => t.judge(),
        Role::Moderator => t.moderator(),
        Role::CoHost => t.cohost(),
        Role::Owner => t.owner(),
    }
}

#[component]
pub fn ProfilePage(profile: Profile, comments: Option<Comments>, may_reset: bool) -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    let here = ui.href(Place::Profile(profile.id));
    let role = (!matches!(profile.role, Role::Member | Role::Stranger)).then(|| role_label(profile.role, t));
    let joined = profile.joined_at.map_or(t.imported_author().into(), |at| t.joined_ago(&ago(at)));
    let may_moderate = ui.page().board.role.moderates()
        && ui.viewer != Some(profile.id)
        && profile.joined_at.is_some()
        && !profile.role.hosts();
    let shows_comments = comments.is_some();
    let history = comments.map(|comments| view! { <CommentHistory comments here=here.clone() /> });
    let figure = |label: &'static str, value: u64| view! { <div><dt>{label}</dt><dd class="points">{value}</dd></div> };
    view! {
        <section class="card">
            <h1><bdi>{profile.name.clone()}</bdi> " " <small>{role}</small></h1>
            <dl class="figures even">
                {profile.karma.map(|karma| figure(t.karma(), karma))}
                {figure(t.articles(), profile.articles.into())}
                {figure(t.discussion(), profile.comments.into())}
            </dl>
            <p class="hint">{joined}</p>
        </section>
        {may_moderate.then(|| view! { <Powers profile may_reset /> })}
        <div class="column">
            <nav class="tabs" aria-label=t.history()>
                <a href=here.clone() aria-current=(!shows_comments).then_some("page")>{t.articles()}</a>
                <a href=format!("{here}?show=comments") aria-current=shows_comments.then_some("page")>{t.discussion()}</a>
            </nav>
            {history}
        </div>
    }
}

#[component]
fn CommentHistory(comments: Comments, here: String) -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    let line = move |comment: Comment| {
        let title = comment.title.filter(|title| !title.is_empty()).unwrap_or_else(|| t.deleted().into());
        view! {
            <li id=format!("comment-{}", comment.id) class="excerpt">
                <a href=ui.href(Place::Comment(comment.id))>{title}</a>
                <div class="prose" inner_html=comment.content_html></div>
                <small>{t.votes(comment.votes.into())} " · " {ago(comment.posted_at)} " " {status_label(comment.status, t)}</small>
            </li>
        }
    };
    view! {
        <p class="nobody" hidden=!comments.comments.is_empty()>{t.no_articles()}</p>
        <ol>{comments.comments.into_iter().map(line).collect_view()}</ol>
        {comments.next.map(|next| view! { <a class="button more" rel="next" href=format!("{here}?show=comments&after={next}")>{t.more()}</a> })}
    }
}

/// What a moderator can do about a member.
#[component]
fn Powers(profile: Profile, may_reset: bool) -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    let is_owner = ui.page().board.role == Role::Owner;
    let role = profile.role;
    let roles = match role {
        Role::Banned => vec![(Role::Member, t.unban())],
        Role::Moderator if is_owner => vec![(Role::Member, t.dismiss_moderator())],
        Role::Moderator => return ().erased(),
        Role::Member | Role::Judge if is_owner => {
            vec![(Role::Banned, t.ban()), (Role::Moderator, t.make_a_moderator())]
        }
        _ => vec![(Role::Banned, t.ban())],
    };
    view! {
        <Card heading=t.moderate()>
            <Form name="role" action=SetRole::PATH done=t.done()>
                <Hidden field=SetRole::PERSON value=profile.id.to_string() />
                <ReasonField />
                <p class="actions">
                    {roles.into_iter().map(|(role, label)| view! { <Action field=SetRole::ROLE value=role.as_str() label /> }).collect_view()}
                    <button class="button" formaction=MakeResetLink::PATH hidden=!may_reset || role == Role::Stranger>{t.make_reset_link()}</button>
                </p>
            </Form>
            {(role == Role::Banned).then(|| view! {
                <Guarded label=t.void_votes()>
                    <Form name="void" action=VoidVotes::PATH submit=t.void_for_good() done=t.votes_voided() class="form festive">
                        <Hidden field=VoidVotes::PERSON value=profile.id.to_string() />
                        <ReasonField />
                    </Form>
                </Guarded>
            })}
        </Card>
    }
    .erased()
}
