//! Every way in which a request can be turned down.

#[cfg(feature = "ssr")]
mod wording;

use serde::{Deserialize, Serialize};

use super::{fault::Fault, ids::ArticleId};

/// The word that a script or a check refuses with. It is also the API's `code`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ssr", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Code {
    SignInRequired,
    WrongCredentials,
    Forbidden,
    CrossSite,
    NotMember,
    OwnerLinkSpent,
    NotFound,
    NoSuchMember,
    NameTaken,
    DuplicateLink,
    AlreadyVoted,
    NotVoted,
    OwnArticle,
    VotingClosed,
    InsufficientPoints,
    TooManyPoints,
    OwnTip,
    NotSender,
    NotInvited,
    JoinedTooLate,
    WrongPassphrase,
    BadOpeningTime,
    NotOpenYet,
    PacketEmpty,
    PacketExpired,
    BoardFinished,
    BoardInUse,
    SlugTaken,
    MainBoardStays,
    VotingNotOpen,
    VotingStillOpen,
    NoVotesLeft,
    CountsHidden,
    WrongClaim,
    ClaimLocked,
    NoRoster,
    HostCannotJoin,
    UploadExpired,
    ChangedMeanwhile,
    TooFewGuests,
    NotSettled,
    FileTooLarge,
    Banned,
    NotAuthor,
    Locked,
    LinkIsFixed,
    TooManyPins,
    PostingLimit,
    NotBanned,
    BallotsAreSecret,
    SignUpClosed,
    InvitationRequired,
    LinkSpent,
    OwnsABoard,
    RosterInUse,
    BeingCleared,
    AuthorIsGone,
    NotAnEvent,
    NoRound,
    TooManySteps,
    LastStep,
    OwnEntry,
    IsAnonymous,
    AnonymityIsForQuestions,
    HostsTakeNoShare,
    PrizeIsDrawn,
    InvitationEnded,
    JoiningClosed,
    ProviderOnly,
    NoProvider,
    ProviderFailed,
    NotAdmitted,
    SignInExpired,
    NotOnRoster,
    ConfirmationRequired,
    IdentityTaken,
    LastWayIn,
    TooManyWebhooks,
    TooManyRecurring,
    TooManyFollowed,
    NoRoomForPictures,
    RequestConflict,
    TooLarge,
    TooSlow,
    Invalid,
    RateLimited,
    Unavailable,
}

impl Code {
    /// Signing in or joining would get past it.
    pub fn is_about_joining(self) -> bool {
        matches!(self, Self::SignInRequired | Self::NotMember)
    }

    /// What was asked for is already so. To a person who pressed twice, that is a success.
    pub fn is_already_done(self) -> bool {
        matches!(self, Self::AlreadyVoted | Self::NotVoted)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    Invalid {
        field: &'static str,
        fault: Fault,
    },
    Refused(Code),
    /// The link is that of this article, which is still open for votes.
    DuplicateLink(ArticleId),
    /// `not_found`, where more can be said.
    Missing(Missing),
    /// Redis has used all the memory that it may.
    Full,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Missing {
    /// By its author.
    Deleted,
    /// By a moderator.
    Removed,
    /// Or private, which a stranger must not be able to tell.
    Board,
}

impl Problem {
    pub fn code(self) -> Code {
        match self {
            Self::Invalid { .. } => Code::Invalid,
            Self::Refused(code) => code,
            Self::DuplicateLink(_) => Code::DuplicateLink,
            Self::Missing(_) => Code::NotFound,
            Self::Full => Code::Unavailable,
        }
    }

    /// The field of a form beside which the message belongs.
    pub fn field(self) -> Option<&'static str> {
        match self {
            Self::Invalid { field, .. } => Some(field),
            Self::DuplicateLink(_) | Self::Refused(Code::LinkIsFixed) => Some("link"),
            Self::Refused(Code::NameTaken | Code::NoSuchMember) => Some("name"),
            Self::Refused(Code::WrongCredentials) => Some("password"),
            Self::Refused(Code::InsufficientPoints) => Some("total"),
            Self::Refused(Code::TooManyPoints) => Some("amount"),
            Self::Refused(Code::WrongPassphrase) => Some("passphrase"),
            Self::Refused(Code::BadOpeningTime) => Some("opens_at"),
            Self::Refused(Code::SlugTaken) => Some("slug"),
            Self::Refused(Code::BoardInUse) => Some("closing"),
            Self::Refused(Code::TooFewGuests) => Some("count"),
            Self::Refused(Code::Invalid) => Some("body"),
            Self::Refused(_) | Self::Missing(_) | Self::Full => None,
        }
    }
}

impl From<Code> for Problem {
    fn from(code: Code) -> Self {
        Self::Refused(code)
    }
}

impl std::fmt::Display for Problem {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Refused(Code::Unavailable) => {
                formatter.write_str("a call to Redis failed, for the cause that is logged above")
            }
            Self::Full => {
                formatter.write_str("Redis is full: raise --max-memory, or the maxmemory of a Redis of your own")
            }
            other => write!(formatter, "{other:?}"),
        }
    }
}

impl std::error::Error for Problem {}

/// `None` in place of one refusal that is no fault here.
pub fn unless<T>(expected: Code, result: Result<T, Problem>) -> Result<Option<T>, Problem> {
    match result {
        Err(problem) if problem.code() == expected => Ok(None),
        other => other.map(Some),
    }
}

/// Names the field that a parser was reading.
pub trait InField<T> {
    fn in_field(self, field: &'static str) -> Result<T, Problem>;
}

impl<T> InField<T> for Result<T, Fault> {
    fn in_field(self, field: &'static str) -> Result<T, Problem> {
        self.map_err(|fault| Problem::Invalid { field, fault })
    }
}

/// A [`Problem`] as the caller gets it, worded in their language.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ssr", derive(schemars::JsonSchema))]
pub struct Refusal {
    pub code: Code,
    pub message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub field: Option<String>,
    /// The article that already has the link.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub article: Option<ArticleId>,
}

impl Refusal {
    /// Moves the message to another field, for a form in which its usual one goes by another name.
    pub fn renaming(mut self, usual: &str, field: &str) -> Self {
        if self.field.as_deref() == Some(usual) {
            self.field = Some(field.into());
        }
        self
    }
}
