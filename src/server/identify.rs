//! Reads who is asking from a request's headers.

use std::sync::Arc;

use axum::http::{HeaderMap, HeaderName, header, request::Parts};
use cookie::Cookie;

use super::proxies::Origin;
use crate::{
    api::caller::{Caller, LANGUAGE_COOKIE, SESSION_COOKIE},
    i18n::Language,
    services::Site,
    store::TokenHash,
};

pub(super) fn identify(site: &Arc<Site>, request: &Parts) -> Arc<Caller> {
    let (mut token, mut language) = (None, None);
    // Another app on the same host may have set cookies that are not ASCII.
    let lines =
        request.headers.get_all(header::COOKIE).into_iter().map(|line| String::from_utf8_lossy(line.as_bytes()));
    for line in lines {
        for cookie in Cookie::split_parse(&*line).flatten() {
            match cookie.name() {
                SESSION_COOKIE => token = Some(TokenHash::of(cookie.value())),
                LANGUAGE_COOKIE => language = Language::from_tag(cookie.value()),
                _ => {}
            }
        }
    }
    let bearer = text(&request.headers, header::AUTHORIZATION)
        .split_once(' ')
        .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"));
    let origin = request.extensions.get::<Origin>().expect("reception has seen each request");
    Arc::new(Caller {
        site: site.clone(),
        token: bearer.map(|(_, token)| TokenHash::of(token.trim())).or(token),
        language: language.unwrap_or_else(|| Language::negotiate(text(&request.headers, header::ACCEPT_LANGUAGE))),
        address: origin.address,
        came_by_https: origin.is_https,
        host: text(&request.headers, header::HOST).to_owned(),
        agent: request.headers.get(header::USER_AGENT).cloned(),
        new_cookie: Default::default(),
        visit: Default::default(),
    })
}

/// A header's value, or nothing.
pub(super) fn text(headers: &HeaderMap, name: HeaderName) -> &str {
    headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
}
