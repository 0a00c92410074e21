//! Which reads make up the view at each address. One that takes more than a line is in its feature's `pages.rs`.

use super::asking::{Address, Occasion, OnBoard};
use crate::{
    api::{
        Reply, access::Visit, accounts, articles, attachments, boards, caller::Caller, comments, events, members,
        moderation, packets, points, webhooks,
    },
    domain::problem::{Code, Problem},
    pages::{
        View,
        address::{Place, Route},
        plain::PlainView,
    },
};

pub(super) async fn read_view(
    caller: &Caller,
    visit: Option<&Visit>,
    address: &Address,
    occasion: &Occasion,
) -> Reply<View> {
    let not_found = Problem::from(Code::NotFound);
    let route = address.route.as_ref().ok_or(not_found)?;
    Ok(match route {
        Route::SignIn => accounts::pages::sign_in(caller).await?,
        Route::Welcome => accounts::pages::welcome(caller).await?,
        Route::SignUp => accounts::pages::sign_up(caller, address).await?,
        Route::SetUp => accounts::pages::set_up(caller, address).await?,
        Route::Account => accounts::pages::account(caller).await?,
        Route::Reset => accounts::pages::reset(caller, address).await?,
        Route::Directory => boards::pages::directory(caller).await?,
        Route::Site => boards::pages::site(caller).await?,
        Route::Board(_, place) => {
            view_on_board(&OnBoard { caller, visit: visit.ok_or(not_found)?, address, occasion }, *place).await?
        }
    })
}

async fn view_on_board(on: &OnBoard<'_>, place: Place) -> Reply<View> {
    Ok(match place {
        Place::Settings => boards::pages::settings(on).await?,
        Place::Look => boards::pages::look(on).await?,
        Place::Dashboard => PlainView::Dashboard(boards::managing::read_activity(on.board()).await?.days).into(),
        Place::Webhooks => PlainView::Webhooks(webhooks::list_webhooks(on.board()).await?.webhooks).into(),

        Place::Profile(person) => members::pages::profile(on, person).await?,
        Place::Inbox => members::pages::inbox(on).await?,
        Place::Following => PlainView::Following(members::following::list_following(on.board()).await?).into(),
        Place::Feed => members::pages::feed(on).await?,
        Place::Pictures => {
            PlainView::Pictures(attachments::list_attachments(on.board(), on.field("after")).await?).into()
        }

        Place::Home => articles::pages::list(on, None).await?,
        Place::List(ranking) => articles::pages::list(on, Some(ranking)).await?,
        Place::Article(id) => articles::pages::discussion(on, id, None).await?,
        Place::ArticleOptions(id) => articles::pages::options(on, id).await?,
        Place::Publish => articles::pages::publish(on)?,
        Place::Search => articles::pages::search(on).await?,
        Place::Import => articles::importing::page(on).await?,
        Place::Tags => PlainView::Tags(articles::search::list_tags(on.board()).await?.tags).into(),
        Place::Saved => articles::pages::saved(on).await?,

        Place::Comment(id) => comments::pages::thread(on, id).await?,
        Place::CommentOptions(id) => comments::pages::options(on, id).await?,

        Place::Reports => PlainView::Reports(moderation::reports::list_reports(on.board()).await?).into(),
        Place::Log => PlainView::Log(moderation::acts::read_log(on.board(), on.field("after")).await?).into(),

        Place::Wallet => PlainView::Wallet(points::read_wallet(on.board(), on.field("after")).await?).into(),
        Place::Manage => {
            let recurring = packets::recurring::list_recurring_packets(on.board()).await?.packets;
            PlainView::Manage(points::read_books(on.board()).await?, recurring).into()
        }

        Place::Packets => View::Packets(packets::list_packets(on.board(), on.field("after")).await?),
        Place::OpenPackets => View::Packets(packets::list_open_packets(on.board(), on.field("after")).await?),
        Place::Packet(id) => packets::pages::packet(on, id).await?,
        Place::PacketOptions(id) => packets::pages::options(on, id).await?,
        Place::Send => packets::pages::send(on).await?,

        Place::Join => events::pages::join(on).await?,
        Place::Console => events::pages::console(on).await?,
        Place::Screen => events::pages::screen(on).await?,
        Place::Prizes => View::Prizes(events::prizes::list_prizes(on.board()).await?),
        Place::Programme => events::pages::programme(on).await?,
        Place::Step(id) => events::pages::step(on, id).await?,
        Place::Judging(id) => events::pages::judging(on, id).await?,
        Place::People => events::pages::people(on).await?,
        Place::Row(number) => events::pages::row(on, number).await?,
        Place::Cards => events::pages::cards(on).await?,
        Place::Entries => events::pages::entries(on).await?,
        Place::Results => events::pages::results(on).await?,
    })
}
