//! The site's addresses. Each is read and written here only.

use std::fmt;

use super::{
    board::MAIN,
    ids::{ArticleId, PacketId},
    ranking::Ranking,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Board(String, Place),
    SignIn,
    SignUp,
    SetUp,
}

/// A page of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    List(Ranking),
    Article(ArticleId),
    Publish,
    Packets,
    Packet(PacketId),
    Send,
    Wallet,
    Manage,
}

impl Route {
    pub fn parse(path: &str) -> Option<Self> {
        let segments: Vec<&str> = path.split('/').filter(|segment| !segment.is_empty()).collect();
        Some(match segments[..] {
            [] => Self::Board(MAIN.into(), Place::List(Ranking::Hot)),
            ["sign-in"] => Self::SignIn,
            ["sign-up"] => Self::SignUp,
            ["set-up"] => Self::SetUp,
            ["b", slug, ref rest @ ..] => Self::Board(slug.into(), Place::parse(rest)?),
            _ => return None,
        })
    }

    /// This address, told where the visitor goes afterwards.
    pub fn returning_to(&self, next: &str) -> String {
        format!("{self}?next={}", form_urlencoded::byte_serialize(next.as_bytes()).collect::<String>())
    }
}

impl Place {
    fn parse(segments: &[&str]) -> Option<Self> {
        Some(match segments {
            [] => Self::List(Ranking::Hot),
            ["a", id] => Self::Article(id.parse().ok()?),
            ["p", id] => Self::Packet(id.parse().ok()?),
            ["publish"] => Self::Publish,
            ["packets"] => Self::Packets,
            ["send"] => Self::Send,
            ["wallet"] => Self::Wallet,
            ["manage"] => Self::Manage,
            [ranking] => Self::List(ranking.parse().ok()?),
            _ => return None,
        })
    }

    pub fn on(self, slug: &str) -> String {
        match self {
            Self::List(Ranking::Hot) if slug == MAIN => "/".into(),
            Self::List(Ranking::Hot) => format!("/b/{slug}"),
            Self::List(ranking) => format!("/b/{slug}/{}", ranking.as_str()),
            Self::Article(id) => format!("/b/{slug}/a/{id}"),
            Self::Packet(id) => format!("/b/{slug}/p/{id}"),
            Self::Publish => format!("/b/{slug}/publish"),
            Self::Packets => format!("/b/{slug}/packets"),
            Self::Send => format!("/b/{slug}/send"),
            Self::Wallet => format!("/b/{slug}/wallet"),
            Self::Manage => format!("/b/{slug}/manage"),
        }
    }
}

impl fmt::Display for Route {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Board(slug, place) => formatter.write_str(&place.on(slug)),
            Self::SignIn => formatter.write_str("/sign-in"),
            Self::SignUp => formatter.write_str("/sign-up"),
            Self::SetUp => formatter.write_str("/set-up"),
        }
    }
}

/// `address` if it stays on this site, and otherwise `/`. Browsers read `//host` and `/\host` as
/// other sites, and skip tabs and line breaks while they do.
pub fn local_or_home(address: &str) -> &str {
    let is_plain = address.bytes().all(|byte| byte.is_ascii_graphic() && byte != b'\\');
    if is_plain && address.starts_with('/') && !address.starts_with("//") { address } else { "/" }
}

/// Where a form leads once it is accepted. A final `0` stands for the id in the reply.
pub fn destination(then: &str, id: Option<u64>) -> String {
    let then = local_or_home(then);
    match (then.strip_suffix('0'), id) {
        (Some(start), Some(id)) if start.ends_with(['/', '-']) => format!("{start}{id}"),
        _ => then.to_owned(),
    }
}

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
