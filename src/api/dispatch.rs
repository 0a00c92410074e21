//! Finds a server function by its address, and runs it. Leptos's own way builds a second request and response.

use std::{collections::HashMap, sync::LazyLock};

use axum::http::Method;
use bytes::Bytes;
use futures::{FutureExt, future::BoxFuture};
use leptos::server_fn::{ServerFn, inventory};
use serde::{Serialize, de::DeserializeOwned};

use super::{Reply, openapi::Call};
use crate::domain::problem::{Code, Problem, Refusal};

/// Takes the fields, form-encoded, and gives the reply in JSON.
pub(super) type Run = fn(&[u8]) -> Reply<BoxFuture<'static, Reply<Bytes>>>;

static CALLS: LazyLock<HashMap<&str, &Call>> =
    LazyLock::new(|| inventory::iter::<Call>().map(|call| (call.path, call)).collect());

pub async fn dispatch(method: &Method, path: &str, fields: &[u8]) -> Reply<Bytes> {
    let call = CALLS.get(path).filter(|call| (call.method)() == method).ok_or(Problem::from(Code::NotFound))?;
    (call.run)(fields)?.await
}

pub(super) fn run<Function>(fields: &[u8]) -> Reply<BoxFuture<'static, Reply<Bytes>>>
where
    Function: ServerFn<Output: Serialize, Error = Refusal> + DeserializeOwned + 'static,
{
    // As in Leptos: brackets may come encoded.
    let arguments = serde_qs::Config::new(5, false).deserialize_bytes::<Function>(fields);
    let reply = arguments.map_err(|_| Problem::from(Code::Invalid))?.run_body();
    Ok(reply.map(|reply| Ok(serde_json::to_vec(&reply?).expect("a reply is plain data").into())).boxed())
}
