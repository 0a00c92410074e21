//! Which reads make up each page.

use crate::{
    api::{Field, Reply, articles, boards, caller::Caller, packets, points},
    domain::{
        article::Article,
        board::{Board, MAIN},
        ids::ArticleId,
        page::{List, Page, RefusedForm, Suggestion, View},
        problem::{Code, Problem},
        ranking::Ranking,
        route::{Place, Route, local_or_home},
    },
    store::{Token, TokenHash},
};

struct Address<'a> {
    route: Option<Route>,
    query: &'a str,
}

impl<'a> Address<'a> {
    fn parse(url: &'a str) -> Self {
        let (path, query) = url.split_once('?').unwrap_or((url, ""));
        Self { route: Route::parse(path), query }
    }

    fn field(&self, name: &str) -> Field {
        Field::in_query(self.query, name)
    }
}

pub async fn page(url: &str, refused: Option<RefusedForm>) -> Page {
    let caller = Caller::current();
    let mut url = local_or_home(url.split('#').next().unwrap_or_default()).to_owned();
    let address = Address::parse(&url);
    let viewer = caller.viewer().await.ok().flatten();
    let slug = Field::of(if let Some(Route::Board(slug, _)) = &address.route { slug } else { MAIN });
    // The board is read first, so that all else on the page is at least as fresh as its `as_of`.
    let board = boards::board(slug).await;
    let view = match &board {
        Ok(_) => view(&caller, &address, refused.is_some()).await,
        Err(refusal) => Err(refusal.clone()),
    };

    let view = match view {
        Ok(view) => view,
        Err(refusal) if refusal.code == Code::SignInRequired => {
            let sign_in = Route::SignIn.returning_to(&url);
            View::SignIn { next: std::mem::replace(&mut url, sign_in) }
        }
        Err(refusal) => View::Problem(refusal),
    };
    Page {
        url,
        language: caller.language,
        demo: caller.site.options.demo,
        request: viewer.is_some().then(|| Token::random().reveal()[..32].to_owned()),
        viewer: viewer.as_deref().cloned(),
        board: board.unwrap_or_else(|_| Board::placeholder()),
        refused,
        view,
    }
}

/// `has_draft` keeps a form on show for someone whose session ended while they were typing.
async fn view(caller: &Caller, address: &Address<'_>, has_draft: bool) -> Reply<View> {
    let next = || local_or_home(address.field("next").text()).to_owned();
    let (board, place) = match address.route.as_ref().ok_or(Problem::from(Code::NotFound))? {
        Route::SignIn => return Ok(View::SignIn { next: next() }),
        Route::SignUp => return Ok(View::SignUp { next: next() }),
        Route::SetUp => return set_up(caller, address.field("token").text()).await,
        Route::Board(slug, place) => (Field::of(slug), *place),
    };
    if matches!(place, Place::Publish | Place::Send) && !has_draft {
        caller.person().await?;
    }
    let after = address.field("after");
    Ok(match place {
        Place::List(ranking) => View::List(list(board, ranking, after).await?),
        Place::Article(id) => open_article(caller, board, id).await?,
        Place::Publish => View::Publish,
        Place::Packets => View::Packets(packets::packets(board, after).await?),
        Place::Packet(id) => View::Packet {
            link: caller.link_to(&place.on(board.text())),
            packet: packets::packet(board, Field::of(id), after, Field::default()).await?,
        },
        Place::Send => View::Send(suggestion(board, address).await?),
        Place::Wallet => View::Wallet(points::wallet(board, after).await?),
        Place::Manage => View::Manage(points::books(board).await?),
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

async fn list(board: Field, ranking: Ranking, after: Field) -> Reply<List> {
    let start = Some(after.text().to_owned()).filter(|after| !after.is_empty());
    let rows = articles::articles(board.clone(), Field::of(ranking.as_str()), after);
    let (rows, open) = tokio::try_join!(rows, packets::open_packets(board))?;
    Ok(List { ranking, after: start, rows, packets: open.packets })
}

async fn open_article(caller: &Caller, board: Field, id: ArticleId) -> Reply<View> {
    let handle = caller.board(&board).await?;
    let mut article = articles::article(board, Field::of(id)).await?;
    article.views += handle.count_view(id);
    // The page needs only the HTML.
    article.content = None;
    Ok(View::Article(article))
}
