//! A call's fields, declared once.
//!
//! A server function takes a [`Field`] for each, and is marked `#[apply(call!)]`. The parser, the form's
//! inputs, the OpenAPI document and the manual's table all follow from its signature and its doc comment.

mod declaring;
#[cfg(feature = "ssr")]
mod reading;
pub mod shapes;

use std::{
    fmt::{self, Display},
    marker::PhantomData,
};

pub(super) use macro_rules_attribute::apply;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub(super) use self::declaring::{call, constants, form};
#[cfg(feature = "ssr")]
pub use self::reading::InQuery;
#[cfg(feature = "ssr")]
pub(super) use self::reading::precautions;
use self::shapes::Shape;

/// The text that was sent for a `T`, which is a type of [`shapes`].
///
/// Any text, or none, is a `Field`. So a bad or missing one reaches the function, which refuses it by name,
/// where Leptos would answer 500 before the function ran.
pub struct Field<T> {
    name: &'static str,
    text: Option<String>,
    holds: PhantomData<fn() -> T>,
}

/// What a call says of one of its fields. `Publish::TITLE` is that of `title` in `publish`.
#[derive(Clone, Copy)]
pub struct Declared {
    pub name: &'static str,
    pub shape: Shape,
    pub is_required: bool,
}

/// A field that is called by one of Rust's own words is declared as `r#word`.
pub(super) const fn name_of(identifier: &'static str) -> &'static str {
    if let [b'r', b'#', ..] = identifier.as_bytes() { identifier.split_at(2).1 } else { identifier }
}

impl<T> Field<T> {
    pub fn of(value: T) -> Self
    where
        T: Display,
    {
        Self::from_text(value.to_string())
    }

    /// For what is not yet known to be a `T`, or is only passed on.
    pub fn from_text(text: impl Into<Option<String>>) -> Self {
        Self { name: "", text: text.into(), holds: PhantomData }
    }

    pub fn in_query(query: &str, name: &'static str) -> Self {
        let found = form_urlencoded::parse(query.as_bytes()).find(|(key, _)| key == name);
        Self::from_text(found.map(|(_, value)| value.into_owned())).named(name)
    }

    pub(super) fn named(self, name: &'static str) -> Self {
        Self { name, ..self }
    }

    #[cfg(not(feature = "ssr"))]
    pub(super) fn to_send(&self, identifier: &'static str) -> (&'static str, Option<&str>) {
        (name_of(identifier), self.text.as_deref())
    }

    pub fn text(&self) -> &str {
        self.text.as_deref().unwrap_or_default()
    }
}

impl<T: Display> Field<Option<T>> {
    pub fn maybe(value: Option<T>) -> Self {
        Self::from_text(value.map(|value| value.to_string()))
    }
}

impl<T> Default for Field<T> {
    fn default() -> Self {
        Self::from_text(None)
    }
}

impl<T> Clone for Field<T> {
    fn clone(&self) -> Self {
        Self::from_text(self.text.clone()).named(self.name)
    }
}

/// Shows no contents, which may be a password.
impl<T> fmt::Debug for Field<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("Field")
    }
}

impl<T> Serialize for Field<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.text.serialize(serializer)
    }
}

impl<'de, T> Deserialize<'de> for Field<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Option::<String>::deserialize(deserializer).map(Self::from_text)
    }
}
