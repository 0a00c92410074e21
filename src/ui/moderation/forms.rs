//! The parts that the forms for reporting, removing and deleting share.

use leptos::{prelude::*, server_fn::ServerFn};

use crate::{
    api::{
        fields::Declared,
        moderation::{
            Moderate,
            acts::BanAsker,
            reports::{SendReport, SubjectForm},
        },
    },
    domain::{
        articles::{Article, ArticleStatus},
        attachments::AttachmentId,
        moderation::Subject,
    },
    ui::{
        context::use_ui,
        erase::Erase,
        forms::{Action, Form, Guarded, Hidden, Input},
        layout::Card,
    },
};

pub fn deleting(action: &'static str, field: Declared, id: u32, then: String) -> AnyView {
    let t = use_ui().t;
    view! {
        <div class="card extras">
            <Guarded label=t.delete()>
                <Form name="delete" action submit=t.delete_for_good() then done=t.deleted() class="form festive">
                    <Hidden field value=id.to_string() />
                    <p class="hint">{t.replies_stay()}</p>
                </Form>
            </Guarded>
        </div>
    }
    .erased()
}

pub fn reporting(subject: Subject) -> AnyView {
    let t = use_ui().t;
    view! {
        <Card heading=t.report() hint=t.report_hint()>
            <Form name="report" action=SendReport::PATH submit=t.send_report() done=t.reported()>
                <SubjectFields subject />
                <Input field=SendReport::REASON label=t.reason() />
            </Form>
        </Card>
    }
    .erased()
}

/// The fields that name it to a server function.
fn fields_of(subject: Subject) -> Vec<(Declared, String)> {
    match subject {
        Subject::Writing { article, comment } => {
            vec![
                (SubjectForm::ARTICLE, article.to_string()),
                (SubjectForm::COMMENT, comment.map(|id| id.to_string()).unwrap_or_default()),
            ]
        }
        Subject::Packet { packet } => vec![(SubjectForm::PACKET, packet.to_string())],
    }
}

#[component]
pub fn SubjectFields(subject: Subject) -> impl IntoView {
    fields_of(subject).into_iter().map(|(field, value)| view! { <Hidden field value /> }).collect_view()
}

#[component]
pub fn ReasonField() -> impl IntoView {
    let t = use_ui().t;
    view! { <NoDefaultButton /> <Input field=Moderate::REASON label=t.reason() hint=t.reason_hint() /> }
}

/// With a button that cannot be pressed first in its form, Enter in a field does nothing by accident.
#[component]
pub fn NoDefaultButton() -> impl IntoView {
    view! { <button disabled hidden></button> }
}

/// With `is_final`, there is no restoring what is removed.
pub fn removal(status: ArticleStatus, is_final: bool) -> AnyView {
    let t = use_ui().t;
    let listing = match status {
        ArticleStatus::Pending => Some(t.approve()),
        ArticleStatus::Hidden => Some(t.restore()),
        _ => None,
    };
    let remove = |label| view! { <Action field=Moderate::STATUS value=ArticleStatus::Hidden.as_str() label /> };
    view! {
        {listing.map(|label| view! { <Action field=Moderate::STATUS value=ArticleStatus::Listed.as_str() label /> })}
        {match status {
            ArticleStatus::Hidden => ().erased(),
            _ if is_final => view! { <Guarded label=t.remove()>{remove(t.remove_for_good())}</Guarded> }.erased(),
            _ => remove(t.remove()).erased(),
        }}
    }
    .erased()
}

/// What an article has besides its title, as plain text, for whoever is to approve it.
#[component]
pub fn Details(details: Vec<String>) -> impl IntoView {
    let ui = use_ui();
    let text = details.join("\n");
    let picture = |id: AttachmentId| {
        let address = id.address(&ui.page().board.slug);
        let thumbnail = format!("{address}&size=thumbnail");
        view! { <a href=address target="_blank"><img src=thumbnail alt=ui.t.its_picture() width="64" height="64" /></a> }
    };
    let pictures: Vec<_> = AttachmentId::all_in(&text).map(picture).collect();
    let pictures = (!pictures.is_empty()).then(|| view! { <span class="actions">{pictures}</span> });
    (!text.is_empty()).then(|| view! { <span class="details" tabindex="0">{text}</span>{pictures} })
}

/// For an anonymous question.
pub fn banning_the_asker(article: &Article) -> AnyView {
    let t = use_ui().t;
    let id = article.id;
    let (label, revoke) = if article.asker_banned { (t.unban_the_asker(), "on") } else { (t.ban_the_asker(), "off") };
    view! {
        <Guarded label>
            <Form name=format!("ban-asker-{id}") action=BanAsker::PATH done=t.done() class="actions small">
                <Hidden field=BanAsker::ARTICLE value=id.to_string() />
                <p class="hint">{t.ban_asker_hint()}</p>
                <Action field=BanAsker::REVOKE value=revoke label />
            </Form>
        </Guarded>
    }
    .erased()
}
