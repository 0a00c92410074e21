//! The fields that describe a packet: three independent choices, and a few details.

use crate::{
    api::fields::{Field, apply, form, shapes::ClockTime},
    domain::{
        amount::Points,
        boards::settings::ZoneName,
        choices::choices,
        ids::ArticleId,
        packets::{Audience, Delay, Lifetime, Passphrase, ShareCount, Split},
        text::Greeting,
    },
};

choices! {
    pub enum When {
        Now = "now",
        In = "in",
        At = "at",
    }
}

/// The page sends every field, so `split`, `audience` and `when` say which count. A program may leave
/// `audience` and `when` out, and give only the fields that it means.
#[apply(form!)]
pub struct PacketForm {
    split: Field<Option<Split>>,
    total: Field<Option<Points>>,
    each: Field<Option<Points>>,
    shares: Field<Option<ShareCount>>,
    /// Without `shares`, there is one for each member but the hosts, who can then take none.
    for_everyone: Field<bool>,

    audience: Field<Option<Audience>>,
    names: Field<Option<String>>,
    passphrase: Field<Option<Passphrase>>,
    /// Left out, it is on wherever anybody can make an identity.
    members_only: Field<bool>,

    when: Field<Option<When>>,
    opens_in: Field<Option<Delay>>,
    opens_at: Field<Option<ClockTime>>,
    time_zone: Field<Option<ZoneName>>,
    rain: Field<bool>,

    greeting: Field<Option<Greeting>>,
    lifetime: Field<Option<Lifetime>>,
    article: Field<Option<ArticleId>>,
}
