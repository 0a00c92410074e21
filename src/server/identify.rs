//! Reads who is asking from a request's headers.

use std::sync::Arc;

use axum::{
    http::{HeaderMap, HeaderName, Uri, header, request::Parts},
    response::Response,
};
use cookie::Cookie;
use percent_encoding::percent_decode_str;

use super::proxies::Origin;
use crate::{
    api::{
        caller::{Caller, DONE_COOKIE, LANGUAGE_COOKIE, SCREEN_COOKIE, TICKET_COOKIE},
        fields::Field,
        identities::Tokens,
    },
    i18n::Language,
    services::Site,
    store::TokenHash,
};

pub(super) fn identify(site: &Arc<Site>, request: &Parts) -> Arc<Caller> {
    let mut tokens = Tokens::default();
    let mut language = None;
    let mut done = None;
    let mut ticket = None;
    let mut screen_keys = Vec::new();
    each_cookie(&request.headers, |name, value| match name {
        LANGUAGE_COOKIE => language = Language::from_tag(value),
        DONE_COOKIE => done = Some(percent_decode_str(value).decode_utf8_lossy().into_owned()),
        TICKET_COOKIE => ticket = Some(TokenHash::of(value)),
        name if name.starts_with(SCREEN_COOKIE) => screen_keys.push(value.to_owned()),
        name => tokens.take_cookie(name, value),
    });
    let bearer = text(&request.headers, header::AUTHORIZATION)
        .split_once(' ')
        .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"));
    let origin = request.extensions.get::<Origin>().expect("`every_request.rs` has set it");
    Arc::new(Caller {
        site: site.clone(),
        tokens: bearer.map_or(tokens, |(_, token)| Tokens::bearer(token.trim())),
        language: language.unwrap_or_else(|| Language::negotiate(text(&request.headers, header::ACCEPT_LANGUAGE))),
        done,
        ticket,
        screen_keys: screen_keys.into(),
        address: origin.address,
        came_by_https: origin.is_https,
        host: text(&request.headers, header::HOST).to_owned(),
        agent: request.headers.get(header::USER_AGENT).cloned(),
        new_cookies: Default::default(),
        onwards: Default::default(),
        visit: Default::default(),
    })
}

pub(super) fn each_cookie(headers: &HeaderMap, mut take: impl FnMut(&str, &str)) {
    // Another app on the same host may have set cookies that are not ASCII.
    for line in headers.get_all(header::COOKIE).into_iter().map(|line| String::from_utf8_lossy(line.as_bytes())) {
        for cookie in Cookie::split_parse(&*line).flatten() {
            take(cookie.name(), cookie.value());
        }
    }
}

/// Adds those that the request has set.
pub(super) fn with_cookies(caller: &Caller, mut response: Response) -> Response {
    for cookie in caller.new_cookies.lock().drain(..).filter_map(|cookie| cookie.try_into().ok()) {
        response.headers_mut().append(header::SET_COOKIE, cookie);
    }
    response
}

/// A header's value, or nothing.
pub(super) fn text(headers: &HeaderMap, name: HeaderName) -> &str {
    headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
}

/// For the addresses that are not server functions.
pub(super) fn query_field<T>(uri: &Uri, name: &'static str) -> Field<T> {
    Field::in_query(uri.query().unwrap_or_default(), name)
}
