use leptos::{prelude::*, server_fn::ServerFn};

use super::forms::{Details, NoDefaultButton, SubjectFields, removal};
use crate::{
    api::moderation::{
        Moderate,
        acts::{ModerateComment, ModerateEdit, RemovePacket},
        reports::DismissReports,
    },
    domain::{
        articles::ArticleStatus,
        ids::PersonId,
        markdown::summary,
        moderation::{Complaint, Decision, EarlierText, PacketReport, Queue, Report, Subject},
    },
    i18n::Language,
    pages::address::Place,
    ui::{
        articles::status_label,
        context::use_ui,
        erase::Erase,
        forms::{Action, Form},
        packets::greeting,
    },
};

#[component]
pub fn ReportsPage(queue: Queue) -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    let pending = queue.pending.into_iter().map(|article| Report {
        article,
        comment: None,
        count: 0,
        reasons: Vec::new(),
        earlier_texts: Vec::new(),
    });
    // A packet goes on being shown, and grabbed, until it is dealt with.
    let mut cases: Vec<_> = queue.packets.into_iter().map(|report| Case::of_packet(report, t)).collect();
    cases.extend(queue.reports.into_iter().chain(pending).map(|report| Case::of_writing(report, t)));
    view! {
        <section class="card">
            <h1>{t.reports()}</h1>
            <p class="nobody" hidden=!cases.is_empty()>{t.nothing_waits()}</p>
            <ol>{cases.into_iter().map(|case| view! { <Line case /> }).collect_view()}</ol>
            <p class="aside" hidden=ui.page().board.settings.room_for_pictures() == 0><a href=ui.href(Place::Pictures)>{t.everybodys_pictures()}</a></p>
        </section>
    }
}

/// Something that waits for a moderator.
struct Case {
    subject: Subject,
    /// The call that removes or approves it.
    action: &'static str,
    place: Place,
    excerpt: String,
    /// The rest of what an approval would publish.
    details: Vec<String>,
    earlier_texts: Vec<EarlierText>,
    revised: Option<u64>,
    author_id: PersonId,
    author: String,
    status: ArticleStatus,
    count: u32,
    reasons: Vec<Complaint>,
}

impl Case {
    fn of_writing(Report { article, comment, count, reasons, earlier_texts }: Report, t: Language) -> Self {
        let of_the_article = Self {
            subject: Subject::Writing { article: article.id, comment: comment.as_ref().map(|comment| comment.id) },
            action: if article.edit_waits { ModerateEdit::PATH } else { Moderate::PATH },
            place: Place::Article(article.id),
            excerpt: article.title,
            details: (article.link.into_iter().chain(article.content))
                .chain(article.tags.iter().map(|tag| format!("#{tag}")))
                .collect(),
            earlier_texts,
            revised: article.revised,
            author_id: article.author_id,
            author: if article.anonymous { t.anonymous().into() } else { article.author },
            status: article.status,
            count,
            reasons,
        };
        let Some(comment) = comment else { return of_the_article };
        let start = summary(&comment.content);
        Self {
            action: ModerateComment::PATH,
            place: Place::Comment(comment.id),
            excerpt: format!("{}: {start}", t.comment()),
            details: Vec::from_iter((start != comment.content).then_some(comment.content)),
            revised: comment.revised,
            author_id: comment.author_id,
            author: comment.author,
            status: comment.status,
            ..of_the_article
        }
    }

    fn of_packet(PacketReport { packet, count, reasons }: PacketReport, t: Language) -> Self {
        Self {
            subject: Subject::Packet { packet: packet.id },
            action: RemovePacket::PATH,
            place: Place::Packet(packet.id),
            excerpt: format!("{}: {}", t.red_packet(), greeting(&packet, t)),
            details: Vec::new(),
            earlier_texts: Vec::new(),
            revised: None,
            author_id: packet.sender_id,
            author: packet.sender,
            status: ArticleStatus::Listed,
            count,
            reasons,
        }
    }
}

#[component]
fn Line(case: Case) -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    let Case {
        subject,
        action,
        place,
        excerpt,
        details,
        earlier_texts,
        revised,
        author_id,
        author,
        status,
        count,
        reasons,
    } = case;
    let name = match subject {
        Subject::Writing { article, .. } if action == ModerateEdit::PATH => format!("edit-{article}"),
        Subject::Writing { article, comment } => format!("writing-{article}-{}", comment.unwrap_or_default()),
        Subject::Packet { packet } => format!("packet-{packet}"),
    };
    let typed = ui
        .page()
        .refused
        .clone()
        .filter(|form| form.typed("form") == Some(&name))
        .and_then(|form| form.typed(Moderate::REASON.name).map(String::from));
    let is_an_edit = action == ModerateEdit::PATH;
    let is_deleted = status == ArticleStatus::Deleted;
    let standing = match count {
        0 if is_an_edit => t.an_edit_waits().into(),
        0 => status_label(status, t).into(),
        _ if is_deleted => format!("{} · {}", t.report_count(count.into()), t.since_deleted()),
        _ => t.report_count(count.into()),
    };
    let acts = move || match subject {
        _ if is_deleted => ().erased(),
        _ if is_an_edit => view! {
            <Action field=ModerateEdit::DECISION value=Decision::Approve.as_str() label=t.approve() />
            <Action field=ModerateEdit::DECISION value=Decision::Refuse.as_str() label=t.refuse_the_edit() />
        }
        .erased(),
        subject => removal(status, matches!(subject, Subject::Packet { .. })),
    };
    let earlier = move |EarlierText { title, link, content }| {
        let details = [title, link, content].into_iter().flatten().collect();
        view! { <small>{t.as_reported()}</small><Details details /> }
    };
    let reason = |it: Complaint| view! { <li><bdi>{it.name}</bdi> ": " {it.reason}</li> };
    view! {
        <li id=name.clone() class="excerpt">
            <a href=ui.href(place)>{excerpt}</a>
            <Details details />
            {earlier_texts.into_iter().map(earlier).collect_view()}
            <small><a href=(author_id.0 > 0).then(|| ui.href(Place::Profile(author_id)))><bdi>{author}</bdi></a> " · " {standing}</small>
            <ul class="hint">{reasons.into_iter().map(reason).collect_view()}</ul>
            <Form name=name.clone() action about=revised.unwrap_or_default() done=t.done() class="actions small">
                <SubjectFields subject />
                <NoDefaultButton />
                <p class="field" hidden=is_deleted>
                    <input name=Moderate::REASON.name autocomplete="off" aria-label=t.reason() placeholder=t.public_reason() value=typed />
                </p>
                {acts()}
                <button class="button" formaction=DismissReports::PATH hidden=count == 0>{if is_deleted { t.close_the_reports() } else { t.dismiss_reports() }}</button>
            </Form>
        </li>
    }
}
