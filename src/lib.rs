//! Redboard: a live voting board with red packets.
//!
//! Imports run one way, from the top of this list to the bottom:
//!
//! - `cli`: one file for each subcommand.
//! - `server`: Axum. Middleware, assets, the page cache, streams.
//! - [`ui`]: Leptos pages and components, rendered on the server and hydrated in the browser.
//! - [`api`]: the server functions. Each finds who is asking, reads its fields, and calls the layers below.
//! - `services`: what one instance keeps running. Sessions, batches, limits, live frames, jobs.
//! - `store`: Redis, and the Lua scripts that hold the rules of each state change.
//! - [`pages`]: addresses, and the value that each page shows.
//! - `formats`: tables, workbooks, archives and pictures, from and to bytes.
//! - [`domain`]: value types, replies and pure rules.
//! - [`i18n`]: translations, which any module may use.
//!
//! A feature has one name in every layer: `accounts`, `boards`, `members`, `articles`, `comments`, `attachments`,
//! `moderation`, `points`, `packets`, `events` and `webhooks`.

// Leptos gives a view a type that is as deep as the view.
#![recursion_limit = "256"]

pub mod api;
#[cfg(feature = "ssr")]
pub mod cli;
pub mod domain;
#[cfg(feature = "ssr")]
pub mod formats;
pub mod i18n;
pub mod pages;
#[cfg(feature = "ssr")]
pub mod server;
#[cfg(feature = "ssr")]
pub mod services;
#[cfg(feature = "ssr")]
pub mod store;
pub mod ui;

/// Smaller to download than the standard one.
#[cfg(all(feature = "hydrate", target_family = "wasm"))]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
