//! What the plain pages show. They are only forms and lists, so only the server renders them, and a hall of phones
//! does not download their code. The browser is given their HTML.

use std::sync::Arc;

use super::View;
use crate::domain::{
    accounts::{Device, Person, SignUpPolicy},
    articles::{Article, tags::TagCount},
    boards::{Board, activity::Day},
    comments::{Comment, Comments},
    events::{
        Console, entries,
        prizes::Prizes,
        results::Results,
        roster::{Columns, Labels},
    },
    members::{Inbox, Member, Profile},
    moderation::{Log, Queue, Voters},
    packets::Packet,
    points::{Books, Wallet},
    problem::Refusal,
    table::Grid,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PlainView {
    Directory(Directory),
    Join(Invitation),
    Settings {
        link: String,
    },
    People(People),
    Entries(Entries),
    Results(Arc<Results>),
    Account(Account),
    Reset {
        token: String,
        name: String,
    },
    ArticleOptions {
        article: Box<Article>,
        voters: Option<Voters>,
    },
    CommentOptions(Comment),
    PacketOptions(Box<Packet>),
    /// Without `comments`, their articles follow.
    Profile {
        profile: Profile,
        comments: Option<Comments>,
        may_reset: bool,
    },
    Search {
        query: String,
        refusal: Option<Refusal>,
    },
    Tags(Vec<TagCount>),
    Saved,
    Wallet(Wallet),
    Manage(Books),
    /// `link` is where guests join.
    Console {
        console: Console,
        prizes: Arc<Prizes>,
        link: String,
    },
    Inbox(Inbox),
    Reports(Queue),
    Log(Log),
    Dashboard(Vec<Day>),
}

impl From<PlainView> for View {
    fn from(plain: PlainView) -> Self {
        Self::Plain(plain, None)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Account {
    pub devices: Vec<Device>,
    pub sign_up: SignUpPolicy,
    pub owns_the_site: bool,
    pub may_invite: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Directory {
    pub boards: Vec<Board>,
    pub may_create: bool,
    /// Only the site's owner is told who else may create boards.
    pub hosts: Option<Vec<Person>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub code: String,
    pub next: String,
    /// Where joining is by roster and there is one.
    pub labels: Option<Labels>,
}

/// An uploaded table, before it is taken in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preview<Choice> {
    pub upload: String,
    pub sheet: Option<String>,
    /// Only its first rows.
    pub grid: Grid,
    pub count: usize,
    pub guess: Choice,
    /// Who is there already, and would be changed.
    pub changed: Vec<String>,
    /// Why it was not read from the line that was asked for.
    pub refusal: Option<Refusal>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct People {
    pub preview: Option<Preview<Columns>>,
    pub query: String,
    pub on_roster: usize,
    pub found: Vec<Listing>,
}

/// A row of the roster, a member, or both.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    pub name: String,
    pub cells: Vec<String>,
    pub row: Option<u32>,
    pub member: Option<Member>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entries {
    pub preview: Option<Preview<entries::Columns>>,
    pub entries: Vec<Article>,
}
