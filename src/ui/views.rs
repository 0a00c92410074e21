//! For each kind of view, its heading and the component that shows it.

#[cfg(feature = "ssr")]
use std::borrow::Cow;

use leptos::prelude::*;

#[cfg(feature = "ssr")]
use super::{accounts, attachments, boards, comments, members, moderation, points, webhooks};
use super::{
    articles,
    context::use_ui,
    erase::Erase,
    events,
    layout::{self, PLAIN_ID},
    packets,
};
use crate::pages::{Page, Rows, View};
#[cfg(feature = "ssr")]
use crate::{
    i18n::Language,
    pages::{Html, plain::PlainView},
};

struct Shown<'a> {
    /// Empty on a board's front page.
    heading: String,
    /// Not yet made, since a title needs only the heading.
    content: Box<dyn FnOnce() -> AnyView + 'a>,
}

fn shown<'a, Content: Erase>(heading: &str, content: impl FnOnce() -> Content + 'a) -> Shown<'a> {
    Shown { heading: heading.into(), content: Box::new(|| content().erased()) }
}

/// What the browser's tab says.
#[cfg(feature = "ssr")]
pub fn title(page: &Page) -> String {
    title_under(page, &page.board.settings.name)
}

pub(super) fn title_under(page: &Page, board: &str) -> String {
    match show(page).heading.as_str() {
        "" => board.into(),
        heading => format!("{heading} · {board}"),
    }
}

/// The page as it is sent: a plain one with this `html` in place of what that was made from.
#[cfg(feature = "ssr")]
pub fn for_the_browser(page: &Page, html: String) -> Cow<'_, Page> {
    let View::Plain(_, rows) = &page.view else { return Cow::Borrowed(page) };
    let view = View::Html(Html { heading: show(page).heading, html, rows: rows.clone() });
    Cow::Owned(Page { view, ..page.clone() })
}

#[cfg(feature = "ssr")]
pub(super) fn plain_content(page: &Page) -> AnyView {
    let View::Plain(plain, _) = &page.view else { return ().erased() };
    (layout::sections(page, plain), (show_plain(plain, page.language).content)()).erased()
}

/// `plain` is the element that holds a plain page.
fn with_rows(plain: AnyView, rows: Option<Rows>) -> impl IntoView {
    layout::keep_fresh(use_ui());
    (plain, rows.map(|rows| view! { <articles::FoundRows rows /> }))
}

pub(super) fn content(page: &Page) -> AnyView {
    (show(page).content)()
}

fn show(page: &Page) -> Shown<'_> {
    let t = page.language;
    match &page.view {
        View::List(list) => {
            shown(articles::list_heading(list, page), || view! { <articles::ListPage list=list.clone() /> })
        }
        View::Article(discussion) => shown(articles::title_of(&discussion.article, t), || {
            view! { <articles::ArticlePage discussion=*discussion.clone() /> }
        }),
        View::Publish(step) => shown(
            articles::invitation_to_post(&page.board.round(*step), t),
            || view! { <articles::PublishPage step=*step /> },
        ),

        View::Packets(all) => shown(t.red_packets(), || view! { <packets::PacketsPage packets=all.clone() /> }),
        View::Packet { packet, link } => shown(&t.packet_from(&packet.sender), || {
            view! { <packets::PacketPage packet=packet.clone() link=link.clone() /> }
        }),
        View::Send(suggestion) => {
            shown(t.send_a_packet(), || view! { <packets::SendPage suggestion=suggestion.clone() /> })
        }

        View::Prizes(prizes) => shown(t.prizes(), || view! { <events::PrizesPage prizes=prizes.clone() /> }),

        View::Problem(refusal) => {
            shown(layout::problem_heading(refusal, t), || view! { <layout::ProblemPage refusal=refusal.clone() /> })
        }
        #[cfg(feature = "ssr")]
        View::Plain(plain, rows) => shown(&show_plain(plain, t).heading, || {
            with_rows(view! { <div id=PLAIN_ID>{plain_content(page)}</div> }.erased(), rows.clone())
        }),
        View::Html(plain) => shown(&plain.heading, || {
            with_rows(view! { <div id=PLAIN_ID inner_html=plain.html.clone()></div> }.erased(), plain.rows.clone())
        }),
    }
}

#[cfg(feature = "ssr")]
fn show_plain(plain: &PlainView, t: Language) -> Shown<'_> {
    match plain {
        PlainView::SignIn(provider) => {
            shown(t.sign_in(), || view! { <accounts::SignInPage provider=provider.clone() /> })
        }
        PlainView::SignUp(it) => shown(t.sign_up(), || view! { <accounts::SignUpPage signing_up=it.clone() /> }),
        PlainView::Welcome(it) => shown(t.welcome_heading(), || view! { <accounts::WelcomePage welcome=it.clone() /> }),
        PlainView::Outside(it) => {
            shown(t.members_only_here(), || view! { <accounts::OutsidePage outside=it.clone() /> })
        }
        PlainView::SetUp { token } => {
            shown(t.set_up_your_site(), || view! { <accounts::SetUpPage token=token.clone() /> })
        }
        PlainView::Account(own) => shown(t.account(), || view! { <accounts::AccountPage own=own.clone() /> }),
        PlainView::Reset { token, name } => {
            shown(t.choose_a_password(), || view! { <accounts::ResetPage token=token.clone() name=name.clone() /> })
        }

        PlainView::Directory(all) => {
            shown(t.all_boards(), || view! { <boards::DirectoryPage directory=all.clone() /> })
        }
        PlainView::Site(access) => shown(t.who_comes_in(), || view! { <boards::SitePage access=*access.clone() /> }),
        PlainView::Look { about } => shown(t.look(), || view! { <boards::LookPage about=about.clone() /> }),
        PlainView::Settings { link } => shown(t.settings(), || view! { <boards::SettingsPage link=link.clone() /> }),
        PlainView::Dashboard(days) => shown(t.dashboard(), || view! { <boards::DashboardPage days=days.clone() /> }),

        PlainView::Profile { profile, comments, may_reset } => shown(&profile.name, || {
            view! { <members::ProfilePage profile=profile.clone() comments=comments.clone() may_reset=*may_reset /> }
        }),
        PlainView::Inbox(inbox) => shown(t.inbox(), || view! { <members::InboxPage inbox=inbox.clone() /> }),
        PlainView::Following(it) => {
            shown(t.what_you_follow(), || view! { <members::FollowingPage following=it.clone() /> })
        }
        PlainView::Feed(address) => shown(t.feed(), || view! { <members::FeedPage address=address.clone() /> }),
        PlainView::Pictures(own) => {
            shown(t.your_pictures(), || view! { <attachments::PicturesPage own=own.clone() /> })
        }
        PlainView::Webhooks(all) => shown(t.webhooks(), || view! { <webhooks::WebhooksPage all=all.clone() /> }),

        PlainView::ArticleOptions { article, edited, voters } => shown(articles::title_of(article, t), || {
            view! { <articles::ArticleOptions article=*article.clone() edited=edited.clone() voters=voters.clone() /> }
        }),
        PlainView::Search(it) => shown(t.search(), || view! { <articles::SearchPage searching=it.clone() /> }),
        PlainView::Import(it) => shown(t.import_articles(), || view! { <articles::ImportPage importing=it.clone() /> }),
        PlainView::Tags(tags) => shown(t.tags(), || view! { <articles::TagsPage tags=tags.clone() /> }),
        PlainView::Saved => shown(t.saved_articles(), || view! { <articles::SavedPage /> }),

        PlainView::CommentOptions(comment) => {
            shown(t.comment(), || view! { <comments::CommentOptions comment=comment.clone() /> })
        }

        PlainView::Reports(queue) => shown(t.reports(), || view! { <moderation::ReportsPage queue=queue.clone() /> }),
        PlainView::Log(log) => shown(t.moderation_log(), || view! { <moderation::LogPage log=log.clone() /> }),

        PlainView::Wallet(wallet) => shown(t.wallet(), || view! { <points::WalletPage wallet=wallet.clone() /> }),
        PlainView::Manage(books, recurring) => {
            shown(t.manage(), || view! { <points::ManagePage books=*books recurring=recurring.clone() /> })
        }

        PlainView::PacketOptions(packet) => {
            shown(t.red_packet(), || view! { <packets::PacketOptions packet=*packet.clone() /> })
        }

        PlainView::Console(desk) => shown(t.console(), || view! { <events::ConsolePage desk=*desk.clone() /> }),
        PlainView::Screen(show) => shown(t.projector(), || view! { <events::ProjectorPage show=*show.clone() /> }),
        PlainView::Programme(order) => shown(t.programme(), || view! { <events::ProgrammePage order=order.clone() /> }),
        PlainView::Step(it) => {
            shown(&it.prepared.step.title, || view! { <events::StepPage preparation=*it.clone() /> })
        }
        PlainView::Judging(card) => shown(t.your_scores(), || view! { <events::JudgingPage card=*card.clone() /> }),
        PlainView::Row(row) => shown(&row.name, || view! { <events::RowPage row=row.clone() /> }),
        PlainView::Cards(cards) => shown(t.cards(), || view! { <events::CardsPage cards=cards.clone() /> }),
        PlainView::Join(invitation) => shown(t.join(), || view! { <events::JoinPage invitation=invitation.clone() /> }),
        PlainView::People(people) => shown(t.people(), || view! { <events::PeoplePage people=people.clone() /> }),
        PlainView::Entries(entries) => {
            shown(t.entries(), || view! { <events::EntriesPage entries=*entries.clone() /> })
        }
        PlainView::Results(results) => shown(t.results(), || view! { <events::ResultsPage results=results.clone() /> }),
    }
}
