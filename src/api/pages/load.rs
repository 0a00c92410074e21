//! Which reads make up each page.

use super::office;
use crate::{
    api::{Field, Reply, access::Visit, articles, caller::Caller, events, packets, points},
    domain::{
        article::Article,
        board::{Board, MAIN},
        ids::ArticleId,
        page::{List, Page, RefusedForm, Suggestion, View},
        problem::{Code, Problem},
        route::{Place, Route, local_or_home},
    },
    store::{Token, TokenHash},
};

pub(super) struct Address<'a> {
    route: Option<Route>,
    query: &'a str,
}

impl<'a> Address<'a> {
    fn parse(url: &'a str) -> Self {
        let (path, query) = url.split_once('?').unwrap_or((url, ""));
        Self { route: Route::parse(path), query }
    }

    pub fn field(&self, name: &str) -> Field {
        Field::in_query(self.query, name)
    }
}

pub async fn page(url: &str, refused: Option<RefusedForm>) -> Page {
    let caller = Caller::current();
    let url = local_or_home(url.split('#').next().unwrap_or_default());
    let address = Address::parse(url);
    // The board is read first, so that all else on the page is at least as fresh as its `as_of`.
    let visit = match &address.route {
        Some(Route::Board(slug, Place::Join)) => {
            caller.invited(&Field::of(slug), address.field("code").text()).await.map(Some)
        }
        Some(Route::Board(slug, _)) => caller.visiting(&Field::of(slug)).await.map(Some),
        // The site's own pages borrow the main board's heading, unless that board is private.
        _ => Ok(caller.visiting(&Field::of(MAIN)).await.ok()),
    };
    let view = match &visit {
        Ok(visit) => view(&caller, visit.as_deref(), &address, refused.is_some()).await,
        Err(problem) => Err((*problem).into()),
    };

    let (board, viewer) = match visit.ok().flatten() {
        Some(visit) => (visit.board.clone(), visit.person.clone()),
        None => (Board::placeholder(), caller.account().await.ok()),
    };
    let is_personal = viewer.is_some() || matches!(view, Ok(View::Office(_)));
    Page {
        url: url.to_owned(),
        language: caller.language,
        demo: caller.site.options.demo,
        request: is_personal.then(|| Token::random().reveal()[..32].to_owned()),
        viewer: viewer.as_deref().cloned(),
        board,
        refused,
        view: view.unwrap_or_else(View::Problem),
    }
}

/// Where a visitor must go before they can see `page`, if they must.
pub fn detour(page: &Page) -> Option<String> {
    let is_for_guests =
        matches!(Address::parse(&page.url).route, Some(Route::Board(_, Place::Publish | Place::Send | Place::Wallet)));
    match &page.view {
        View::Problem(refusal) if refusal.code == Code::SignInRequired && is_for_guests => Some(page.way_in(&page.url)),
        View::Problem(refusal) if refusal.code == Code::SignInRequired => Some(Route::SignIn.returning_to(&page.url)),
        _ => None,
    }
}

/// `has_draft` keeps a form on show for someone whose session ended while they were typing.
async fn view(caller: &Caller, visit: Option<&Visit>, address: &Address<'_>, has_draft: bool) -> Reply<View> {
    let next = || local_or_home(address.field("next").text()).to_owned();
    let (board, place, visit) = match (&address.route, visit) {
        (Some(Route::SignIn), _) => return Ok(View::SignIn { next: next() }),
        (Some(Route::SignUp), _) => return Ok(View::SignUp { next: next() }),
        (Some(Route::SetUp), _) => return set_up(caller, address.field("token").text()).await,
        (Some(Route::Directory), _) => return Ok(View::Office(office::directory(caller).await?)),
        (Some(Route::Board(slug, place)), Some(visit)) => (Field::of(slug), *place, visit),
        _ => return Err(Problem::from(Code::NotFound).into()),
    };
    if matches!(place, Place::Publish | Place::Send) && !has_draft {
        visit.signed_in()?;
    }
    let after = address.field("after");
    Ok(match place {
        Place::Home => View::List(list(board, Field::default(), after).await?),
        Place::List(ranking) => View::List(list(board, Field::of(ranking.as_str()), after).await?),
        Place::Article(id) => open_article(visit, board, id).await?,
        Place::Publish => View::Publish,
        Place::Packets => View::Packets(packets::packets(board, after).await?),
        Place::Packet(id) => View::Packet {
            link: caller.link_to(&place.on(board.text())),
            packet: packets::packet(board, Field::of(id), after, Field::default()).await?,
        },
        Place::Send => View::Send(suggestion(board, address).await?),
        Place::Wallet => View::Wallet(points::wallet(board, after).await?),
        Place::Manage => View::Manage(points::books(board).await?),
        Place::Screen => View::Screen(Box::new(events::screen(board).await?)),
        Place::Console => View::Console {
            console: events::console(board.clone()).await?,
            prizes: events::prizes(board).await?,
            link: caller.invitation_to(&visit.board),
        },
        Place::Prizes => View::Prizes(events::prizes(board).await?),
        Place::Join => View::Office(office::invitation(caller, visit, address).await?),
        Place::Results => View::Office(office::results(caller, visit).await?),
        Place::Settings => View::Office(office::settings(caller, &board).await?),
        Place::People => View::Office(office::people(caller, &board, address).await?),
        Place::Entries => View::Office(office::entries(caller, &board, address).await?),
    })
}

async fn set_up(caller: &Caller, token: &str) -> Reply<View> {
    caller.site.store.check_owner_link(TokenHash::of(token)).await?;
    Ok(View::SetUp { token: token.to_owned() })
}

async fn suggestion(board: Field, address: &Address<'_>) -> Reply<Suggestion> {
    let [total, shares] = ["total", "shares"].map(|name| address.field(name).text().to_owned());
    let id = address.field("article");
    let article = if id.is_given() { Some(articles::article(board, id).await?) } else { None };
    Ok(Suggestion {
        total,
        shares,
        article: article.map(|article| Article { content: None, content_html: None, ..article }),
    })
}

async fn list(board: Field, sort: Field, after: Field) -> Reply<List> {
    let start = Some(after.text().to_owned()).filter(|after| !after.is_empty());
    let rows = articles::articles(board.clone(), sort, after);
    let (rows, open) = tokio::try_join!(rows, packets::open_packets(board))?;
    Ok(List { after: start, rows, packets: open.packets })
}

async fn open_article(visit: &Visit, board: Field, id: ArticleId) -> Reply<View> {
    let mut article = articles::article(board, Field::of(id)).await?;
    article.views += visit.handle.count_view(id);
    // The page needs only the HTML.
    article.content = None;
    Ok(View::Article(article))
}
