//! The server functions, which are the HTTP API: the browser and scripts call the same ones.
//!
//! Each declares its fields and their types in its signature (see [`fields`]). It finds who is asking before
//! it reads them, so that a stranger learns nothing from a refusal.

#![allow(clippy::too_many_arguments, reason = "they are a call's fields, which its callers give by name")]

use serde::{Deserialize, Serialize};

// The features. Those marked `ssr` have no call that the browser's half makes.
pub mod accounts;
pub mod articles;
#[cfg(feature = "ssr")]
pub mod attachments;
pub mod boards;
pub mod comments;
pub mod events;
pub mod members;
pub mod moderation;
pub mod packets;
pub mod points;
#[cfg(feature = "ssr")]
pub mod webhooks;

// What they share.
#[cfg(feature = "ssr")]
pub mod access;
#[cfg(feature = "ssr")]
pub mod caller;
pub mod client;
#[cfg(feature = "ssr")]
pub mod dispatch;
pub mod fields;
#[cfg(feature = "ssr")]
pub mod identities;
#[cfg(feature = "ssr")]
pub mod openapi;
#[cfg(feature = "ssr")]
pub mod pages;
mod refusal;
#[cfg(feature = "ssr")]
pub mod tables;

pub type Reply<T> = Result<T, crate::domain::problem::Refusal>;

/// For a call of many steps, which must not stop half-way if its caller goes away.
#[cfg(feature = "ssr")]
async fn to_the_end<T: Send + 'static>(
    steps: impl Future<Output = crate::store::Result<T>> + Send + 'static,
) -> crate::store::Result<T> {
    tokio::spawn(steps).await.map_err(|_| crate::domain::problem::Code::Unavailable)?
}

/// The reply to a call that makes something.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "ssr", derive(schemars::JsonSchema))]
pub struct Created<Id> {
    pub id: Id,
}

/// The reply to a call that has nothing to report: `{}`.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "ssr", derive(schemars::JsonSchema))]
pub struct Accepted {}
