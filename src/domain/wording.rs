//! Puts a [`Problem`] into words.

use super::{
    points::Points,
    problem::{Code, Fault, Problem, Refusal},
};
use crate::i18n::Language;

impl Problem {
    pub fn worded(self, language: Language) -> Refusal {
        let message = match self {
            Self::Invalid { field, fault } => language.in_field(label(field, language), &fault.worded(language)),
            other => reason(other.code(), language),
        };
        let article = if let Self::DuplicateLink(id) = self { Some(id) } else { None };
        Refusal { code: self.code(), message, field: self.field().map(Into::into), article }
    }
}

/// A field that only programs fill in goes by its name in the API.
fn label(field: &str, t: Language) -> &str {
    match field {
        "amount" => t.amount(),
        "content" => t.content(),
        "board_name" => t.board_name(),
        "slug" => t.slug(),
        "confirmation" => t.confirmation(),
        "nickname" => t.nickname(),
        "file" => t.file(),
        "pasted" => t.or_paste(),
        "rows" => t.rows(),
        "heading_line" => t.heading_line(),
        "name_column" => t.name_column(),
        "key_column" => t.key_column(),
        "secret_column" => t.secret_column(),
        "detail_column" => t.detail_column(),
        "title_column" => t.title_column(),
        "byline_column" => t.byline_column(),
        "text_column" => t.text_column(),
        "votes_per_person" => t.votes_per_person(),
        "prize" => t.prize(),
        "count" => t.winner_count(),
        "key" | "secret" => t.your_details(),
        "each" => t.each(),
        "names" => t.names(),
        "opens_at" => t.opens_at(),
        "passphrase" => t.passphrase(),
        "rain" => t.rain(),
        "time_zone" => t.time_zone(),
        "welcome_gift" => t.welcome_gift(),
        "greeting" => t.greeting(),
        "lifetime" => t.lifetime(),
        "link" => t.link(),
        "name" => t.name(),
        "password" => t.password(),
        "shares" => t.shares(),
        "site_name" => t.site_name(),
        "title" => t.title(),
        "total" => t.total(),
        "votes_per_day" => t.votes_per_day(),
        "voting_days" => t.voting_days(),
        other => other,
    }
}

impl Fault {
    pub fn worded(self, t: Language) -> String {
        match self {
            Fault::Required => t.required().into(),
            Fault::TooShort { least } => t.too_short(least),
            Fault::TooLong { most } => t.too_long(most),
            Fault::TooManyBytes { most } => t.too_many_bytes(most),
            Fault::NotWebLink => t.not_web_link().into(),
            Fault::NotWholeNumber => t.not_whole_number().into(),
            Fault::OutOfRange { least, most } => t.out_of_range(least, most),
            Fault::NotAmount => t.not_amount().into(),
            Fault::NotPositive => t.not_positive().into(),
            Fault::TooPrecise => t.too_precise().into(),
            Fault::AmountTooLarge { most } => t.amount_too_large(&most.grouped()),
            Fault::SharesTooSmall { least_total } => t.shares_too_small(&least_total.grouped()),
            Fault::Unrecognised => t.unrecognised().into(),
            Fault::NotTime => t.not_time().into(),
            Fault::NotTimeZone => t.not_time_zone().into(),
            Fault::TooManyNames { most } => t.too_many_names(most),
            Fault::OneAudienceOnly => t.one_audience_only().into(),
            Fault::NotSlug => t.not_slug().into(),
            Fault::NameDiffers => t.name_differs().into(),
            Fault::NotPicture => t.not_picture().into(),
            Fault::NotTable => t.not_table().into(),
            Fault::NoRows => t.no_rows().into(),
            Fault::SameColumn => t.same_column().into(),
            Fault::KeyDiffers => t.key_differs().into(),
            Fault::TableTooLarge { rows, columns } => t.table_too_large(rows, columns),
            Fault::BlankCell { line } => t.blank_cell(line),
            Fault::LongCell { line, most } => t.long_cell(line, most),
            Fault::DamagedNumber { line } => t.damaged_number(line),
            Fault::RepeatedKey { first, second } => t.repeated_key(first, second),
            Fault::RainNeedsTime => t.rain_needs_time().into(),
        }
    }
}

fn reason(code: Code, t: Language) -> String {
    match code {
        Code::SignInRequired => t.sign_in_required(),
        Code::WrongCredentials => t.wrong_credentials(),
        Code::Forbidden => t.forbidden(),
        Code::CrossSite => t.cross_site(),
        Code::NotMember => t.not_member(),
        Code::OwnerLinkSpent => t.owner_link_spent(),
        Code::NotFound => t.not_found(),
        Code::NoSuchMember => t.no_such_member(),
        Code::NameTaken => t.name_taken(),
        Code::DuplicateLink => t.duplicate_link(),
        Code::AlreadyVoted => t.already_voted(),
        Code::NotVoted => t.not_voted(),
        Code::OwnArticle => t.own_article(),
        Code::VotingClosed => t.voting_has_closed(),
        Code::InsufficientPoints => t.insufficient_points(),
        Code::TooManyPoints => return t.too_many_points(&Points::MOST_ON_A_BOARD.grouped()),
        Code::OwnTip => t.own_tip(),
        Code::NotSender => t.not_sender(),
        Code::NotInvited => t.not_invited(),
        Code::JoinedTooLate => t.joined_too_late(),
        Code::WrongPassphrase => t.wrong_passphrase(),
        Code::BadOpeningTime => t.bad_opening_time(),
        Code::NotOpenYet => t.not_open_yet(),
        Code::PacketEmpty => t.packet_empty(),
        Code::PacketExpired => t.packet_expired(),
        Code::BoardFinished => t.board_finished(),
        Code::BoardInUse => t.board_in_use(),
        Code::SlugTaken => t.slug_taken(),
        Code::MainBoardStays => t.main_board_stays(),
        Code::VotingNotOpen => t.voting_not_open(),
        Code::VotingStillOpen => t.voting_still_open(),
        Code::NoVotesLeft => t.no_votes_left(),
        Code::WrongClaim => t.wrong_claim(),
        Code::ClaimLocked => t.claim_locked(),
        Code::NoRoster => t.no_roster(),
        Code::HostCannotJoin => t.host_cannot_join(),
        Code::UploadExpired => t.upload_expired(),
        Code::ChangedMeanwhile => t.changed_meanwhile(),
        Code::TooFewGuests => t.too_few_guests(),
        Code::NotSettled => t.not_settled(),
        Code::FileTooLarge => t.file_too_large(),
        Code::CountsHidden => t.counts_are_hidden(),
        Code::RequestConflict => t.request_conflict(),
        Code::TooLarge => t.too_large(),
        Code::Invalid => t.not_a_form(),
        Code::RateLimited => t.rate_limited(),
        Code::Unavailable => t.unavailable(),
    }
    .into()
}
