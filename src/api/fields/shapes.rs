//! The types that a field can hold, and what a form or a program needs to know of each.

use std::marker::PhantomData;

use crate::{
    domain::{
        accounts::{NewPassword, Password},
        amount::Points,
        articles::{
            ArticleIds,
            link::Link,
            tags::{Tag, Tags},
        },
        boards::{Slug, settings::ZoneName},
        choices::Choice,
        commands::AsOf,
        ids::{ArticleId, CommentId, PacketId, PersonId, StepId},
        names::Name,
        packets::Passphrase,
        points::typed::PointsOrZero,
        text::{Bounded, Line, Markdown},
    },
    i18n::Language,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Text,
    Link,
    Password,
    NewPassword,
    Amount,
    Number { least: u32, most: u32 },
    Time,
    TimeOfDay,
    OneOf(&'static [&'static str]),
    YesOrNo,
}

pub trait HasShape {
    const SHAPE: Shape;
    const IS_REQUIRED: bool = true;
}

/// Unix seconds, or what a clock shows. Its text is read once its time zone is known.
pub struct ClockTime;

/// The `next` of the page before, or nothing for the first page. It holds a `T`, but to a caller is only text.
pub struct After<T>(PhantomData<T>);

impl<T> HasShape for After<T> {
    const SHAPE: Shape = Shape::Text;
    const IS_REQUIRED: bool = false;
}

macro_rules! shapes {
    ($($shape:expr => $($type:ty),+;)+) => {
        $($(impl HasShape for $type {
            const SHAPE: Shape = $shape;
        })+)+
    };
}

shapes! {
    Shape::Text => String, Name, Slug, Tag, Tags, Passphrase, ZoneName, ArticleIds, AsOf;
    Shape::Link => Link;
    Shape::Password => Password;
    Shape::NewPassword => NewPassword;
    Shape::Amount => Points, PointsOrZero;
    Shape::Number { least: 0, most: u32::MAX } => PersonId, ArticleId, CommentId, PacketId, StepId;
    Shape::Time => ClockTime;
    Shape::OneOf(&["en", "zh"]) => Language;
}

impl<const MOST: usize> HasShape for Line<MOST> {
    const SHAPE: Shape = Shape::Text;
}

impl<const MOST: usize> HasShape for Markdown<MOST> {
    const SHAPE: Shape = Shape::Text;
}

impl<const LEAST: u32, const MOST: u32> HasShape for Bounded<LEAST, MOST> {
    const SHAPE: Shape = Shape::Number { least: LEAST, most: MOST };
}

impl<T: Choice> HasShape for T {
    const SHAPE: Shape = Shape::OneOf(T::WORDS);
}

/// A box that is not ticked is not sent.
impl HasShape for bool {
    const SHAPE: Shape = Shape::YesOrNo;
    const IS_REQUIRED: bool = false;
}

impl<T: HasShape> HasShape for Option<T> {
    const SHAPE: Shape = T::SHAPE;
    const IS_REQUIRED: bool = false;
}

#[cfg(feature = "ssr")]
shapes! {
    Shape::Text => crate::domain::boards::palette::Colour, crate::domain::attachments::AttachmentId;
    Shape::Link => crate::domain::accounts::provider::Issuer, crate::domain::webhooks::WebhookUrl;
    Shape::TimeOfDay => crate::domain::time::TimeOfDay;
    Shape::Number { least: 0, most: u32::MAX } => crate::domain::ids::WebhookId, crate::domain::ids::RecurringId;
}
