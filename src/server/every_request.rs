//! What happens to every request: it gets an id, is shed if there is no room, and is counted and logged.

use std::{
    net::IpAddr,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
    time::Instant,
};

use axum::{
    body::Body,
    http::{HeaderName, HeaderValue, Request, header::RETRY_AFTER},
    response::{IntoResponse, Redirect, Response},
};
use hyper::body::Incoming;
use prometheus_client::metrics::gauge::Gauge;
use tower::ServiceExt;

use super::{
    connections::Routes,
    identify::identify,
    proxies::Origin,
    refusals::refusal_response,
    request_body::{RequestBody, Room},
};
use crate::{
    domain::problem::{Code, Problem},
    services::Site,
};

const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");
/// Several halls pressing the same button in the same instant.
const MOST_IN_FLIGHT: i64 = 16_384;

pub(super) struct RequestHandler {
    pub site: Arc<Site>,
    /// For port 80, the origin to which every request is sent on.
    redirects_to: Option<String>,
    room: Room,
    /// Starts at random, so that instances do not share ids.
    next_id: AtomicU64,
}

/// One of what a gauge counts, for as long as it lives.
pub(super) struct Counted(Gauge);

impl Counted {
    pub fn unless_at(most: i64, gauge: &Gauge) -> Option<Self> {
        let before = gauge.inc();
        let counted = Self(gauge.clone());
        (before < most).then_some(counted)
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        self.0.dec();
    }
}

impl RequestHandler {
    pub fn new(site: Arc<Site>, redirects_to: Option<String>) -> Self {
        Self { site, redirects_to, room: Room::default(), next_id: AtomicU64::new(rand::random()) }
    }

    pub async fn answer(&self, request: Request<Incoming>, peer: IpAddr, routes: impl Routes) -> Response {
        if let Some(origin) = &self.redirects_to {
            let path = request.uri().path_and_query().map(|path| path.as_str()).filter(|path| path.starts_with('/'));
            return Redirect::permanent(&format!("{origin}{}", path.unwrap_or("/"))).into_response();
        }
        let metrics = &self.site.metrics;
        let started = Instant::now();
        let mut id = [0; 16];
        hex::encode_to_slice(self.next_id.fetch_add(1, Relaxed).to_be_bytes(), &mut id).expect("it fits");
        let origin = Origin::of(peer, request.headers(), &self.site.options.trusted_proxies);
        let mut request = request.map(|body| RequestBody::new(body, &self.room));
        request.extensions_mut().insert(origin);
        let method = request.method().clone();
        let uri = request.uri().clone();
        let _share = request.body().share.clone();

        let mut response = if let Some(_counted) = Counted::unless_at(MOST_IN_FLIGHT, &metrics.requests_in_flight) {
            let Ok(response) = routes.oneshot(request.map(Body::new)).await;
            response
        } else {
            metrics.shed.inc();
            refusal_response(
                &Problem::from(Code::Unavailable).worded(identify(&self.site, &request.into_parts().0).language),
            )
        };

        let status = response.status().as_u16();
        let took = started.elapsed();
        let request_id = str::from_utf8(&id).expect("hex is text");
        // Never the query, which may hold a one-time link's token or a board's code.
        macro_rules! log {
            ($level:ident) => {
                tracing::$level!(request_id, %method, path = uri.path(), status, ms = took.as_millis() as u64,
                    address = %origin.address, "answered")
            };
        }
        if status >= 500 {
            log!(warn);
        } else {
            log!(debug);
        }
        if status == 503 || status == 429 {
            response.headers_mut().entry(RETRY_AFTER).or_insert(HeaderValue::from_static("1"));
        }
        metrics.count_response(status, took);
        response.headers_mut().insert(REQUEST_ID, HeaderValue::from_bytes(&id).expect("hex is fit for a header"));
        response
    }
}
