//! Redboard: a live voting board with red packets.
//!
//! Imports run one way, from the top of this list to the bottom:
//!
//! - `cli`: one file for each subcommand.
//! - `server`: Axum. Middleware, assets, the page cache, streams.
//! - [`ui`]: Leptos pages and components, rendered on the server and hydrated in the browser.
//! - [`api`]: the server functions. Each finds who is asking, parses, and makes one call.
//! - `services`: what one instance keeps running. Sessions, batches, limits, live frames, upkeep.
//! - `store`: Redis, and the Lua scripts that hold the rules of each state change.
//! - [`domain`]: value types, replies and pure rules.
//! - [`i18n`]: translations, which any module may use.

// Leptos gives a view a type that is as deep as the view.
#![recursion_limit = "256"]

pub mod api;
#[cfg(feature = "ssr")]
pub mod cli;
pub mod domain;
pub mod i18n;
#[cfg(feature = "ssr")]
pub mod server;
#[cfg(feature = "ssr")]
pub mod services;
#[cfg(feature = "ssr")]
pub mod store;
pub mod ui;
