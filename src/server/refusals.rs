//! A refusal as an HTTP response.

use axum::{
    Json,
    http::StatusCode,
    response::{IntoResponse, Response},
};

use crate::{
    api::caller::Caller,
    domain::problem::{Code, Refusal},
    store::Result,
};

pub(super) fn refusal_response(refusal: &Refusal) -> Response {
    (status_of(refusal), Json(refusal)).into_response()
}

pub(super) fn or_refusal(caller: &Caller, response: Result<Response>) -> Response {
    response.unwrap_or_else(|problem| refusal_response(&problem.worded(caller.language)))
}

pub(super) fn status_of(refusal: &Refusal) -> StatusCode {
    use Code::*;
    match refusal.code {
        SignInRequired | WrongCredentials => StatusCode::UNAUTHORIZED,
        Forbidden | CrossSite | NotMember | Banned | NotAuthor | NotSender | OwnerLinkSpent | LinkSpent
        | SignUpClosed | InvitationRequired | NotInvited | JoinedTooLate | WrongPassphrase | WrongClaim
        | CountsHidden | BallotsAreSecret | HostsTakeNoShare | InvitationEnded | JoiningClosed | ProviderOnly
        | NotAdmitted | SignInExpired | NotOnRoster | ConfirmationRequired => StatusCode::FORBIDDEN,
        NotFound | NoSuchMember | NoRound | UploadExpired | NoProvider => StatusCode::NOT_FOUND,
        TooSlow => StatusCode::REQUEST_TIMEOUT,
        AlreadyVoted
        | NotVoted
        | OwnArticle
        | VotingClosed
        | VotingNotOpen
        | NoVotesLeft
        | InsufficientPoints
        | TooManyPoints
        | OwnTip
        | AuthorIsGone
        | NotOpenYet
        | PacketEmpty
        | PacketExpired
        | DuplicateLink
        | LinkIsFixed
        | Locked
        | TooManyPins
        | RequestConflict
        | NameTaken
        | SlugTaken
        | BoardFinished
        | BeingCleared
        | BoardInUse
        | MainBoardStays
        | OwnsABoard
        | NotBanned
        | NoRoster
        | RosterInUse
        | HostCannotJoin
        | VotingStillOpen
        | TooFewGuests
        | NotSettled
        | ChangedMeanwhile
        | NotAnEvent
        | TooManySteps
        | LastStep
        | OwnEntry
        | IsAnonymous
        | AnonymityIsForQuestions
        | PrizeIsDrawn
        | IdentityTaken
        | LastWayIn
        | TooManyWebhooks
        | TooManyRecurring
        | TooManyFollowed
        | NoRoomForPictures => StatusCode::CONFLICT,
        TooLarge | FileTooLarge => StatusCode::PAYLOAD_TOO_LARGE,
        Invalid | BadOpeningTime => StatusCode::UNPROCESSABLE_ENTITY,
        RateLimited | PostingLimit | ClaimLocked => StatusCode::TOO_MANY_REQUESTS,
        ProviderFailed => StatusCode::BAD_GATEWAY,
        Unavailable => StatusCode::SERVICE_UNAVAILABLE,
    }
}
