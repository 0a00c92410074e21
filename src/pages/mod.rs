//! Addresses, and the value that each page shows. The server renders it, and the browser hydrates from it.

pub mod address;
#[cfg(feature = "ssr")]
pub mod entering;
#[cfg(feature = "ssr")]
pub mod importing;
pub mod onwards;
#[cfg(feature = "ssr")]
pub mod plain;

use serde::{Deserialize, Serialize};

use self::{
    address::{Place, Route},
    onwards::Onwards,
};
use crate::{
    domain::{
        accounts::Person,
        articles::{
            Article,
            ranking::{Articles, Ranking},
        },
        boards::{Board, settings::Joining},
        comments::{Comment, Comments},
        events::prizes::{Luck, Prizes},
        ids::{CommentId, PersonId, StepId},
        packets::{Packet, Packets},
        problem::Refusal,
    },
    i18n::Language,
};

/// Where the browser reads a [`Page`]. It is no part of the API.
pub const DATA_PATH: &str = "/api/page";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Page {
    pub url: String,
    /// On the pages for signing in and up, where they lead.
    pub next: Option<String>,
    pub language: Language,
    pub is_demo: bool,
    pub viewer: Option<Person>,
    /// The viewer has no account here.
    pub is_guest: bool,
    /// For the board's owner, what is wrong with the site.
    pub warnings: Vec<String>,
    pub board: Board,
    /// Who the viewer is on it. On the page of their account, that may be a guest.
    pub on_the_board: Option<PersonId>,
    /// The address at which they could join it again.
    pub invitation: String,
    /// The viewer's prizes on it.
    pub luck: Luck,
    /// Makes this page's forms safe to repeat without JavaScript. Signed-out pages are shared, and
    /// have none.
    pub request: Option<String>,
    pub refused: Option<RefusedForm>,
    pub answered: Option<AnsweredForm>,
    /// What a form that led here without JavaScript has to say.
    pub done: Option<String>,
    pub view: View,
}

impl Page {
    pub fn path(&self) -> &str {
        self.url.split('?').next().unwrap_or_default()
    }

    pub fn route(&self) -> Option<Route> {
        Route::parse(self.path())
    }

    /// It has nothing around it, and a script of its own.
    pub fn is_a_projector(&self) -> bool {
        matches!(self.route(), Some(Route::Board(_, Place::Screen))) && !matches!(self.view, View::Problem(_))
    }

    /// Where a visitor goes to become able to take part.
    pub fn entrance(&self) -> Route {
        match self.board.settings.joining {
            Joining::Account => Route::SignIn,
            Joining::Nickname | Joining::Roster => Route::Board(self.board.slug.clone(), Place::Join),
        }
    }

    /// Where to come back to after signing in or up from here.
    pub fn destination(&self) -> &str {
        self.next.as_ref().unwrap_or(&self.url)
    }

    /// The entrance, and then back to `next`.
    pub fn way_in(&self, next: &str) -> String {
        self.entrance().returning_to(next)
    }
}

/// A form that was sent without JavaScript, to be shown again with what was typed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RefusedForm {
    pub typed: Vec<(String, String)>,
    pub refusal: Refusal,
}

/// The same, for a form whose reply is to be shown beside it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AnsweredForm {
    pub form: String,
    pub typed: Vec<(String, String)>,
    pub onwards: Onwards,
}

impl RefusedForm {
    /// The fields of a form-encoded body that may be shown again.
    pub fn typed_in(body: &[u8]) -> Vec<(String, String)> {
        form_urlencoded::parse(body)
            .into_owned()
            .filter(|(name, _)| !name.ends_with("password") && !name.ends_with("_secret"))
            .collect()
    }

    pub fn typed(&self, name: &str) -> Option<&str> {
        self.typed.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum View {
    List(List),
    Article(Box<Discussion>),
    /// On an event, in this round.
    Publish(Option<StepId>),
    Packets(Packets),
    /// `link` is its full address, for sharing.
    Packet {
        packet: Packet,
        link: String,
    },
    Send(Suggestion),
    Problem(Refusal),
    Prizes(Prizes),
    /// A plain page, as the server knows it.
    #[cfg(feature = "ssr")]
    #[serde(skip)]
    Plain(plain::PlainView, Option<Rows>),
    /// The same, as the browser gets it.
    Html(Html),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Html {
    pub heading: String,
    /// Empty at a page load, when it is in the document already.
    pub html: String,
    pub rows: Option<Rows>,
}

/// Live rows, in a fixed order, below a plain page.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rows {
    pub articles: Vec<Article>,
    /// The address of the next page.
    pub more: Option<String>,
    /// What to say if there are none.
    pub nothing: String,
}

#[cfg(feature = "ssr")]
impl Rows {
    /// `address` is that of their first page.
    pub fn new(list: Articles, address: &str, nothing: &str) -> Self {
        let more = list.next.map(|next| address::with_query(address, &[("after", Some(&next))]));
        Self { articles: list.articles, more, nothing: nothing.into() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Discussion {
    pub article: Article,
    /// On a comment's own page, that comment. The thread is then of its replies.
    pub focus: Option<Comment>,
    pub thread: Comments,
    /// For a member of a community: comments with higher ids are new to them.
    pub read_up_to: Option<CommentId>,
    /// For those who share its link: the start of its text.
    #[serde(skip)]
    pub summary: String,
    /// Also for them: the site's own address.
    #[serde(skip)]
    pub origin: String,
}

/// What the form for sending a packet starts with.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Suggestion {
    pub total: String,
    pub shares: String,
    pub members_only: bool,
    /// The article to pin it to.
    pub article: Option<Article>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct List {
    /// The ranking that its address names, if any. While counts are hidden its rows are in another.
    pub asked_for: Option<Ranking>,
    /// The cursor that it starts after, unless it starts at the top.
    pub after: Option<String>,
    /// Its address names no round, so it moves on with the programme.
    pub follows: bool,
    pub rows: Articles,
    /// The viewer's own that wait for approval.
    pub pending: Vec<Article>,
    pub packets: Packets,
    /// What the board says about itself, in HTML.
    pub about: Option<String>,
    /// The viewer follows the tag that it is narrowed to.
    pub follows_tag: bool,
    /// Nobody has opened the owner's link yet.
    pub is_unclaimed: bool,
}
