//! A finished response body, sent in the best encoding that the client takes.

use std::{io::Write, sync::OnceLock};

use axum::{
    body::{Body, Bytes},
    http::{HeaderMap, HeaderValue, StatusCode, header},
    response::Response,
};
use flate2::{Compression, write::GzEncoder};
use sha2::{Digest, Sha256};

use super::identify::text;

pub(super) const HTML: HeaderValue = HeaderValue::from_static("text/html; charset=utf-8");
pub(super) const JSON: HeaderValue = HeaderValue::from_static("application/json");

/// Anything smaller fits in one packet as it is.
const SMALLEST_TO_COMPRESS: usize = 1024;
/// Nearly the size of the default level, in well under half of its time.
const GZIP_LEVEL: Compression = Compression::new(3);

pub(super) struct Payload {
    status: StatusCode,
    content_type: HeaderValue,
    caching: &'static str,
    vary: &'static str,
    etag: Option<HeaderValue>,
    location: Option<HeaderValue>,
    plain: Bytes,
    gzip: OnceLock<Bytes>,
    brotli: Option<Bytes>,
}

impl Payload {
    /// For one visitor only. Back would show a stored copy even after they have signed out.
    pub fn new(content_type: HeaderValue, plain: impl Into<Bytes>) -> Self {
        Self {
            status: StatusCode::OK,
            content_type,
            caching: "private, no-store",
            vary: "accept-encoding, accept-language, cookie",
            etag: None,
            location: None,
            plain: plain.into(),
            gzip: OnceLock::new(),
            brotli: None,
        }
    }

    pub fn redirect(address: &str) -> Self {
        Self { status: StatusCode::SEE_OTHER, location: address.try_into().ok(), ..Self::new(HTML, "") }
    }

    pub fn with_status(self, status: StatusCode) -> Self {
        Self { status, ..self }
    }

    /// For many visitors, each of whom must ask whether it is still current.
    pub fn shared(self) -> Self {
        let etag = format!("W/\"{}\"", hex::encode(&Sha256::digest(&self.plain)[..12]));
        Self { caching: "no-cache", etag: etag.try_into().ok().filter(|_| self.status.is_success()), ..self }
    }

    /// For a file whose address changes with its contents.
    pub fn immutable(self, gzip: Bytes, brotli: Bytes) -> Self {
        let caching = "public, max-age=31536000, immutable";
        Self { caching, vary: "accept-encoding", gzip: gzip.into(), brotli: Some(brotli), ..self }
    }

    pub fn respond(&self, request: &HeaderMap) -> Response {
        let mut response = Response::new(Body::empty());
        let headers = response.headers_mut();
        headers.reserve(10);
        headers.insert(header::CACHE_CONTROL, HeaderValue::from_static(self.caching));
        headers.insert(header::VARY, HeaderValue::from_static(self.vary));
        headers.extend(self.location.clone().map(|address| (header::LOCATION, address)));
        if let Some(etag) = &self.etag {
            headers.insert(header::ETAG, etag.clone());
            if text(request, header::IF_NONE_MATCH).split(',').any(|known| known.trim() == etag) {
                *response.status_mut() = StatusCode::NOT_MODIFIED;
                return response;
            }
        }
        let (encoding, bytes) = self.encoded(text(request, header::ACCEPT_ENCODING));
        headers.extend(encoding.map(|encoding| (header::CONTENT_ENCODING, HeaderValue::from_static(encoding))));
        headers.insert(header::CONTENT_TYPE, self.content_type.clone());
        *response.status_mut() = self.status;
        *response.body_mut() = Body::from(bytes.clone());
        response
    }

    fn encoded(&self, accepted: &str) -> (Option<&'static str>, &Bytes) {
        match &self.brotli {
            _ if self.plain.len() < SMALLEST_TO_COMPRESS => (None, &self.plain),
            Some(brotli) if accepts(accepted, "br") => (Some("br"), brotli),
            _ if accepts(accepted, "gzip") => (Some("gzip"), self.gzip.get_or_init(|| gzip(&self.plain))),
            _ => (None, &self.plain),
        }
    }
}

fn accepts(accepted: &str, encoding: &str) -> bool {
    accepted.split(',').any(|choice| {
        let (name, weight) = choice.split_once(';').unwrap_or((choice, ""));
        name.trim() == encoding && weight.trim().strip_prefix("q=").and_then(|q| q.parse().ok()) != Some(0.0_f32)
    })
}

fn gzip(plain: &[u8]) -> Bytes {
    let mut encoder = GzEncoder::new(Vec::with_capacity(plain.len() / 4), GZIP_LEVEL);
    encoder.write_all(plain).and_then(|()| encoder.finish()).expect("writing to memory cannot fail").into()
}
