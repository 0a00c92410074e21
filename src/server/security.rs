//! The cross-site check, and the headers that every response has.

use axum::{
    Router,
    http::{HeaderName, HeaderValue, header},
    response::Response,
};
use tower::{ServiceBuilder, util::MapResponseLayer};
use tower_http::csrf::CsrfLayer;

use super::calls::refusal_response;
use crate::{
    domain::problem::{Code, Problem},
    i18n::Language,
    services::Options,
};

/// No inline script or style, and nothing from another site. WASM needs its own permission.
const POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; object-src 'none'; \
                      base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

const HEADERS: [(HeaderName, &str); 3] = [
    (header::CONTENT_SECURITY_POLICY, POLICY),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    // Any stricter, and browsers would withhold the `Origin` that the check needs over plain HTTP.
    (header::REFERRER_POLICY, "same-origin"),
];

pub(super) fn protect(routes: Router, options: &Options) -> anyhow::Result<Router> {
    let mut cross_site_check = CsrfLayer::new();
    if let Some(url) = &options.public_url {
        cross_site_check = cross_site_check.add_trusted_origin(url.origin().ascii_serialization())?;
    }
    let refuse = |_| refusal_response(&Problem::from(Code::CrossSite).worded(Language::default()));
    let headers = HEADERS.map(|(name, value)| (name, HeaderValue::from_static(value)));
    let add_headers = move |mut response: Response| {
        response.headers_mut().extend(headers.clone());
        response
    };
    Ok(routes.layer(
        ServiceBuilder::new()
            .layer(MapResponseLayer::new(add_headers))
            .layer(cross_site_check.with_rejection_response(refuse)),
    ))
}
