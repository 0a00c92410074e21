//! What the plain pages show. They are only forms and lists, so only the server renders them, and a hall of phones
//! does not download their code. The browser is given their HTML.

use std::sync::Arc;

use super::{
    View,
    entering::{Offer, Outside, OwnAccount, SigningUp, SiteAccess, Welcome},
    importing::{ArchiveChoice, Importing, RosterChoice},
};
use crate::domain::{
    articles::{Article, search::Order, tags::TagCount},
    attachments::Attachments,
    boards::{activity::Day, directory::ListedBoard, steps::Step},
    comments::{Comment, Comments},
    events::{
        Console, entries,
        judging::{Progress, Scorecard},
        moves::Move,
        prizes::Prizes,
        programme::{Prepared, Programme},
        results::Results,
        roster::Labels,
        screen::Screen,
    },
    ids::{PersonId, StepId},
    members::{Following, Inbox, Member, Profile},
    moderation::{Log, Queue, Voters},
    packets::{Packet, recurring::Scheduled},
    points::{Books, Wallet},
    problem::Refusal,
    webhooks::WebhookState,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PlainView {
    Directory(Directory),
    Site(Box<SiteAccess>),
    SignIn(Option<Offer>),
    SignUp(SigningUp),
    Welcome(Welcome),
    Outside(Outside),
    SetUp {
        token: String,
    },
    /// In Markdown.
    Look {
        about: String,
    },
    Screen(Box<Show>),
    Join(Invitation),
    Settings {
        link: String,
    },
    People(People),
    Entries(Box<Entries>),
    Results(Arc<Results>),
    Account(OwnAccount),
    Reset {
        token: String,
        name: String,
    },
    ArticleOptions {
        article: Box<Article>,
        /// As it would be once its waiting edit is approved.
        edited: Option<Box<Article>>,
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
    Search(Searching),
    Import(Importing<ArchiveChoice>),
    Tags(Vec<TagCount>),
    Saved,
    Wallet(Wallet),
    Manage(Books, Vec<Scheduled>),
    Webhooks(Vec<WebhookState>),
    Following(Following),
    /// With its address, if the viewer has made one.
    Feed(Option<String>),
    Pictures(Attachments),
    Console(Box<Desk>),
    Programme(RunningOrder),
    Step(Box<Preparation>),
    Judging(Box<Scorecard>),
    Row(RosterRow),
    Cards(Cards),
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
pub struct Searching {
    pub query: String,
    pub order: Order,
    /// How many articles were found, if there was a search.
    pub total: Option<usize>,
    /// The index is still being built, so the newest articles have not been searched.
    pub is_partial: bool,
    pub refusal: Option<Refusal>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Directory {
    pub boards: Vec<ListedBoard>,
    /// For the site's owner, those of other hosts.
    pub overseen: Vec<ListedBoard>,
    pub may_create: bool,
    pub runs_the_site: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub code: String,
    pub next: String,
    /// Where joining is by roster and there is one.
    pub labels: Option<Labels>,
    /// Where there is a roster, for finding their row.
    pub provider: Option<Offer>,
    /// In HTML.
    pub about: Option<String>,
    /// From a printed card.
    pub personal_code: String,
    /// If the address is a co-host's or a judge's link.
    pub personal: Option<PersonalLink>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PersonalLink {
    pub token: String,
    pub name: String,
    /// For a judge.
    pub step: Option<StepId>,
    /// Who has accepted it.
    pub person: Option<PersonId>,
    /// Its full address.
    pub link: String,
}

/// All that the console shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Desk {
    pub console: Console,
    pub programme: Programme,
    pub prizes: Arc<Prizes>,
    pub screen: Screen,
    /// The projector's own link.
    pub projector: String,
    pub next: Option<Move>,
    pub lacks_a_roster: bool,
    /// Until the programme has begun, each prize whose choice of people no longer fits, and why.
    pub misfits: Vec<(StepId, String)>,
}

/// All that the projector shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Show {
    pub screen: Screen,
    pub remote: Remote,
}

/// What a presenter's clicker does.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Remote {
    pub next: Option<Move>,
    pub back: Option<Move>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RunningOrder {
    /// For a guest, only what they may see.
    pub programme: Programme,
    /// Only for the owner.
    pub cohosts: Vec<PersonalLink>,
}

/// One step, for its host.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preparation {
    pub prepared: Prepared,
    pub programme: Programme,
    pub judges: Vec<Progress>,
    pub links: Vec<PersonalLink>,
    /// The roster's headings by which a draw can be narrowed. `None` if there is no roster.
    pub columns: Option<Vec<String>>,
    /// The address of a projector that is fixed to it.
    pub projector: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RosterRow {
    pub number: u32,
    pub name: String,
    pub headings: Vec<String>,
    pub cells: Vec<String>,
    pub code: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cards {
    /// Where a guest types their code.
    pub link: String,
    pub cards: Vec<GuestCard>,
    /// The row at which the next page starts.
    pub next: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GuestCard {
    pub name: String,
    pub detail: String,
    pub code: String,
    pub qr_svg: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct People {
    pub importing: Importing<RosterChoice>,
    pub query: String,
    pub on_roster: usize,
    /// None if there is no roster.
    pub headings: Vec<String>,
    pub has_codes: bool,
    pub found: Vec<Listing>,
    /// The address at which people join.
    pub link: String,
    /// The viewer can make invitations to the site.
    pub may_invite: bool,
}

/// A row of the roster, a member, or both.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    pub name: String,
    pub cells: Vec<String>,
    pub row: Option<u32>,
    pub code: Option<String>,
    pub member: Option<Member>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entries {
    /// A community has none.
    pub round: Option<Step>,
    pub importing: Importing<entries::Columns>,
    pub entries: Vec<Article>,
}
