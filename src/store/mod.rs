//! Redis, the system of record. Knows no HTTP and no Leptos.
//!
//! Each method runs a script from the folder of `lua/` that has its module's name. `engine` gets scripts to
//! Redis, and `lua/lib/keys.lua` names every key.

mod accounts;
mod articles;
mod attachments;
mod audit;
mod backup;
mod boards;
mod chores;
mod comments;
mod engine;
mod events;
mod limits;
mod live;
mod members;
mod migrations;
mod moderation;
mod packets;
mod points;
mod rendering;
mod site;
mod uploads;
mod webhooks;

pub use self::{
    accounts::{
        Account, Credential,
        deletion::AccountDeletion,
        invitations::NewInvitation,
        provider::Ticket,
        sessions::{Revoked, SESSION_SECONDS, Session},
        token::{Secret, Token, TokenHash, random_id},
    },
    articles::{
        Draft, Edit,
        lists::Selection,
        searching::{Seen, Texts, TopIds},
        votes::{Ballot, BallotAct},
    },
    audit::Audit,
    backup::{Archive, Contents},
    boards::{Hosts, look::Restyling},
    chores::{Appointment, Chore, Due, Occasion},
    comments::CommentsBy,
    engine::{
        connection::{KeyPrefix, Store, StoreOptions},
        private::PrivateRedis,
        readers::Readers,
        transport::Durability,
    },
    events::{
        Press,
        prizes::DrawRecord,
        programme::{Host, NewStep},
    },
    limits::Allowance,
    live::{Concerns, Follower},
    moderation::Moderator,
    packets::{Admission, Attempt, Opening, Terms, reading::Takers},
    rendering::rendering,
    site::Inventory,
    webhooks::Message,
};

pub type Result<T> = std::result::Result<T, crate::domain::problem::Problem>;

/// Is told, as long work goes on, how much of it is done and how much there is.
pub type Report<'a> = &'a (dyn Fn(usize, usize) + Sync);
