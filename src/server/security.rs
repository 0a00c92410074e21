//! The cross-site check, and the headers that guard what a browser shows.

use axum::{
    http::{HeaderValue, header},
    response::Response,
};
use tower::ServiceBuilder;
use tower_http::csrf::CsrfLayer;

use super::{connections::Routes, payload::JSON, refusals::refusal_response};
use crate::{
    domain::problem::{Code, Problem},
    i18n::Language,
    services::Options,
};

/// No inline script or style, and nothing from another site. WASM needs its own permission.
const POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; object-src 'none'; \
                      base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

pub(super) fn protect<Inner: Routes>(routes: Inner, options: &Options) -> anyhow::Result<impl Routes + use<Inner>> {
    let mut cross_site_check = CsrfLayer::new();
    if let Some(origin) = options.public_origin() {
        cross_site_check = cross_site_check.add_trusted_origin(origin)?;
    }
    let refuse = |_| refusal_response(&Problem::from(Code::CrossSite).worded(Language::default()));
    Ok(ServiceBuilder::new()
        .map_response(add_headers)
        .layer(cross_site_check.with_rejection_response(refuse))
        .service(routes))
}

fn add_headers(mut response: Response) -> Response {
    let headers = response.headers_mut();
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, const { HeaderValue::from_static("nosniff") });
    // With that, JSON is never taken for a page.
    if headers.get(header::CONTENT_TYPE).is_some_and(|kind| kind == JSON) {
        return response;
    }
    headers.insert(header::CONTENT_SECURITY_POLICY, const { HeaderValue::from_static(POLICY) });
    // Any stricter, and browsers would withhold the `Origin` that the check needs over plain HTTP.
    headers.insert(header::REFERRER_POLICY, const { HeaderValue::from_static("same-origin") });
    response
}
