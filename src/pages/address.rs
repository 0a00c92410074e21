//! The site's addresses. Each is read and written here only.

use std::fmt;

use crate::domain::{
    articles::{
        Article,
        ranking::{Filter, Ranking},
    },
    boards::{
        Board, MAIN,
        look::{Emblem, Look},
        settings::Visibility,
        steps::Step,
    },
    ids::{ArticleId, CommentId, PacketId, PersonId, StepId},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Board(String, Place),
    SignIn,
    SignUp,
    SetUp,
    Directory,
    /// Who may sign up, and who may create boards.
    Site,
    Account,
    Reset,
    /// For somebody whom the provider has vouched for, and who has no account yet.
    Welcome,
}

/// Where a visitor leaves for the site's OpenID provider, and comes back. They are links and not forms, which may not
/// lead to another site.
pub const PROVIDER_START: &str = "/sign-in/start";
pub const PROVIDER_CALLBACK: &str = "/sign-in/callback";

/// Where a visitor to a demo becomes a host of its event.
pub const DEMO_HOST: &str = "/demo/host";
/// The slug of a demo's event.
pub const DEMO_PARTY: &str = "party";

/// The pages that belong to no board.
const SITE_PAGES: [(Route, &str); 8] = [
    (Route::SignIn, "sign-in"),
    (Route::SignUp, "sign-up"),
    (Route::SetUp, "set-up"),
    (Route::Directory, "boards"),
    (Route::Site, "site"),
    (Route::Account, "account"),
    (Route::Reset, "reset"),
    (Route::Welcome, "welcome"),
];

/// Defines [`Place`]. Each line is a page, and its path below `/b/SLUG/`.
macro_rules! places {
    ($($(#[$doc:meta])* $place:ident $(($part:ident: $type:ty))? = $path:literal;)+) => {
        /// A page of a board.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Place {
            /// In the board's default ranking.
            Home,
            $($(#[$doc])* $place $(($type))?,)+
        }

        impl Place {
            fn parse(path: &str) -> Option<Self> {
                $(if let Some(_part) = part_in_braces($path, path) {
                    return Some(Self::$place $((_part.parse::<$type>().ok()?))?);
                })+
                None
            }

            pub fn on(self, slug: &str) -> String {
                match self {
                    Self::Home if slug == MAIN => "/".into(),
                    Self::Home => format!("/b/{slug}"),
                    $(Self::$place $(($part))? => format!(concat!("/b/{}/", $path), slug $(, $part)?),)+
                }
            }
        }
    };
}

places! {
    Settings = "settings";
    Look = "look";
    Dashboard = "dashboard";
    Import = "import";
    Webhooks = "webhooks";

    Profile(id: PersonId) = "u/{}";
    Inbox = "inbox";
    Following = "following";
    /// The personal address of a private board's feed.
    Feed = "feed";
    Pictures = "pictures";

    Article(id: ArticleId) = "a/{}";
    /// Editing, reporting or moderating it.
    ArticleOptions(id: ArticleId) = "a/{}/options";
    Publish = "publish";
    Search = "search";
    Tags = "tags";
    Saved = "saved";

    Comment(id: CommentId) = "c/{}";
    CommentOptions(id: CommentId) = "c/{}/options";

    Reports = "reports";
    Log = "log";

    Wallet = "wallet";
    Manage = "manage";

    Packets = "packets";
    /// Those that the shelf has no room for.
    OpenPackets = "packets/open";
    Packet(id: PacketId) = "p/{}";
    PacketOptions(id: PacketId) = "p/{}/options";
    Send = "send";

    Join = "join";
    Console = "console";
    Screen = "screen";
    Prizes = "prizes";
    Programme = "programme";
    /// Preparing it.
    Step(id: StepId) = "steps/{}";
    /// A judge's own page.
    Judging(id: StepId) = "steps/{}/scores";
    People = "people";
    Row(number: u32) = "people/{}";
    Cards = "cards";
    Entries = "entries";
    Results = "results";

    /// Last, since any one word fits its path.
    List(ranking: Ranking) = "{}";
}

/// If `path` fits `pattern`, what stands in the place of any `{}`.
fn part_in_braces<'a>(pattern: &str, path: &'a str) -> Option<&'a str> {
    let Some((before, after)) = pattern.split_once("{}") else { return (pattern == path).then_some("") };
    path.strip_prefix(before)?.strip_suffix(after).filter(|part| !part.contains('/'))
}

impl Route {
    pub fn parse(path: &str) -> Option<Self> {
        let segments: Vec<&str> = path.split('/').filter(|segment| !segment.is_empty()).collect();
        match segments[..] {
            [] => Some(Self::Board(MAIN.into(), Place::Home)),
            ["b", slug] => Some(Self::Board(slug.into(), Place::Home)),
            ["b", slug, ref rest @ ..] => Some(Self::Board(slug.into(), Place::parse(&rest.join("/"))?)),
            [word] => SITE_PAGES.into_iter().find(|(_, name)| *name == word).map(|(route, _)| route),
            _ => None,
        }
    }

    /// This address, told where the visitor goes afterwards.
    pub fn returning_to(&self, next: &str) -> String {
        with_query(&self.to_string(), &[("next", Some(next))])
    }
}

impl fmt::Display for Route {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Self::Board(slug, place) = self {
            return formatter.write_str(&place.on(slug));
        }
        let (_, name) = SITE_PAGES.into_iter().find(|(route, _)| route == self).expect("it is in SITE_PAGES");
        write!(formatter, "/{name}")
    }
}

/// For a form that leads to the article or packet that it makes. `place` gives that from its id.
pub fn of_new<Id: Default>(place: fn(Id) -> Place, slug: &str) -> String {
    place(Id::default()).on(slug).trim_end_matches('0').to_owned() + NEW_ID
}

/// `path` with those of `fields` that have a value.
pub fn with_query(path: &str, fields: &[(&str, Option<&str>)]) -> String {
    let mut address = path.to_owned();
    for (name, value) in fields.iter().filter_map(|(name, value)| Some((*name, (*value)?))) {
        let separator = if address.contains('?') { "&" } else { "?" };
        address.extend([separator, name, "="]);
        address.extend(form_urlencoded::byte_serialize(value.as_bytes()));
    }
    address
}

/// The list at `path`, from the start or `after` a cursor.
pub fn of_list(path: &str, filter: &Filter, after: Option<&str>) -> String {
    let period = filter.period.seconds().map(|_| filter.period.as_str());
    with_query(&of_round(path, filter.step), &[("tag", filter.tag.as_deref()), ("period", period), ("after", after)])
}

#[cfg(feature = "ssr")]
pub fn of_search(slug: &str, query: &str, order: crate::domain::articles::search::Order) -> String {
    let order = Some(order).filter(|order| *order != Default::default()).map(|order| order.as_str());
    with_query(&Place::Search.on(slug), &[("q", Some(query)), ("order", order)])
}

/// Where people join. For a private board it holds the code, which only the server knows.
pub fn invitation(board: &Board) -> String {
    let code = (board.settings.visibility == Visibility::Private).then_some(board.code.as_str());
    with_query(&Place::Join.on(&board.slug), &[("code", code)])
}

pub fn picture_of(article: &Article, slug: &str) -> Option<String> {
    let version = article.picture.as_ref()?;
    Some(format!("/picture?board={slug}&article={}&version={version}", article.id))
}

pub fn thumbnail_of(article: &Article, slug: &str) -> Option<String> {
    Some(picture_of(article, slug)? + "&size=thumbnail")
}

pub fn emblem_of(board: &Board, emblem: Emblem) -> Option<String> {
    let version = board.settings.look.version_of(emblem)?;
    Some(format!("/picture?board={}&of={}&version={version}", board.slug, emblem.as_str()))
}

/// The stylesheet of its accent colour, if it has its own.
pub fn accent_of(look: &Look) -> Option<String> {
    Some(format!("/accent.css?colour={}", look.accent.as_ref()?))
}

pub fn picture_of_step(step: &Step, slug: &str) -> Option<String> {
    let version = step.picture.as_ref()?;
    Some(format!("/picture?board={slug}&step={}&version={version}", step.id))
}

/// The page at `path`, for the round `step` if there is one.
pub fn of_round(path: &str, step: Option<StepId>) -> String {
    with_query(path, &[("step", step.map(|step| step.to_string()).as_deref())])
}

pub fn feed_of(slug: &str, tag: Option<&str>) -> String {
    with_query(&format!("/b/{slug}/feed.atom"), &[("tag", tag)])
}

/// Where a link called Feed leads.
pub fn way_to_feed(board: &Board, tag: Option<&str>) -> String {
    match board.settings.visibility {
        Visibility::Public => feed_of(&board.slug, tag),
        Visibility::Private => with_query(&Place::Feed.on(&board.slug), &[("tag", tag)]),
    }
}

/// `address` if it stays on this site, and otherwise `/`. Browsers read `//host` and `/\host` as
/// other sites, and skip tabs and line breaks while they do.
pub fn local_or_home(address: &str) -> &str {
    let is_plain = address.bytes().all(|byte| byte.is_ascii_graphic() && byte != b'\\');
    if is_plain && address.starts_with('/') && !address.starts_with("//") { address } else { "/" }
}

/// Stands in the address that a form leads to, in place of an id that only its reply can tell.
pub const NEW_ID: &str = "{id}";

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_on_another_site_becomes_home() {
        for address in ["https://a.example", "//a.example", "/\\a.example", "/\t/a.example", "/a\nb", ""] {
            assert_eq!(local_or_home(address), "/", "{address:?}");
        }
        assert_eq!(local_or_home("/b/main/top?after=1-2-3"), "/b/main/top?after=1-2-3");
    }
}
