//! Forms that work with and without JavaScript, and show a refusal beside its field either way.

mod fields;
mod form;

#[cfg(feature = "ssr")]
pub use fields::FileInput;
pub use fields::{Action, Choice, Hidden, Input, Kind, Switch, TextArea, TickBox, TimeZoneField};
pub use form::{ButtonForm, Form, Guarded};
