//! The HTTP side: what is served where, and what every request passes through.

mod assets;
mod calls;
mod connections;
mod demo;
mod document;
mod downloads;
mod every_request;
mod feeds;
pub mod https;
mod identify;
mod look;
mod manifest;
mod metrics;
mod neglect;
mod page_cache;
mod pages;
mod payload;
mod protocols;
mod provider;
mod proxies;
mod qr;
mod refusals;
mod reloading;
mod request_body;
mod security;
mod socket;
mod streams;
mod uploads;
mod viewer;

use std::sync::Arc;

use axum::{
    Json, Router,
    extract::{DefaultBodyLimit, Request, State},
    http::StatusCode,
    routing::{get, post},
};
use futures::FutureExt;
use tokio::net::TcpListener;
use tokio_rustls::TlsAcceptor;
use tower::{ServiceExt, service_fn};

pub use self::metrics::serve_metrics;
use self::{every_request::RequestHandler, page_cache::PageCache};
use crate::{
    api::openapi,
    domain::boards::MAIN,
    pages::{
        DATA_PATH,
        address::{DEMO_HOST, PROVIDER_CALLBACK, PROVIDER_START},
    },
    services::Site,
};

/// What every handler can reach.
struct App {
    site: Arc<Site>,
    page_cache: PageCache,
}

pub struct Listeners {
    pub main: TcpListener,
    pub https: Option<Https>,
}

pub struct Https {
    pub tls: TlsAcceptor,
    /// It stands for port 80, and sends its visitors on to the site's public address.
    pub redirecting: TcpListener,
}

impl From<TcpListener> for Listeners {
    fn from(main: TcpListener) -> Self {
        Self { main, https: None }
    }
}

/// Serves until `stop`, then finishes the requests that are in flight.
pub async fn serve(
    site: Arc<Site>,
    listeners: Listeners,
    stop: impl Future<Output = ()> + Send + 'static,
) -> anyhow::Result<()> {
    // Rendering needs Leptos to know the runtime. It is an error only to say so twice.
    let _ = any_spawner::Executor::init_tokio();
    let app = Arc::new(App { site: site.clone(), page_cache: PageCache::default() });
    let routes = Router::new()
        .route(streams::PATH, get(streams::live))
        .route(DATA_PATH, get(pages::data))
        .route("/assets/{file}", get(assets::asset))
        .route("/qr.svg", get(qr::code))
        .route("/upload", post(uploads::upload).layer(DefaultBodyLimit::max(uploads::LARGEST_BODY)))
        .route("/upload/pictures", post(uploads::upload).layer(DefaultBodyLimit::max(uploads::LARGEST_BATCH)))
        .route("/picture", get(look::picture))
        .route("/accent.css", get(look::accent))
        .route("/download", get(downloads::download))
        .route("/b/{slug}/feed.atom", get(feeds::feed))
        .route(openapi::PATH, get(async || Json(openapi::document())))
        .route(manifest::PATH, get(manifest::manifest))
        .route(PROVIDER_START, get(provider::start))
        .route(PROVIDER_CALLBACK, get(provider::callback))
        .route(DEMO_HOST, get(demo::host))
        .route("/healthz", get(health))
        .fallback(get(pages::page))
        .with_state(app.clone());
    // Server functions have a table of their own, so a router before it would only cost each vote time.
    let dispatch = service_fn(move |request: Request| {
        let path = request.uri().path();
        if path.starts_with("/api/") && ![streams::PATH, openapi::PATH, DATA_PATH].contains(&path) {
            calls::call(app.clone(), request).map(Ok).boxed()
        } else {
            routes.clone().oneshot(request).boxed()
        }
    });

    let stop = async {
        stop.await;
        site.boards.close_streams();
    };
    let stop = stop.shared();
    let protected = security::protect(dispatch, &site.options)?;
    let serve_on = |listener, tls, redirects_to| {
        let handler = RequestHandler::new(site.clone(), redirects_to);
        connections::serve(listener, tls, handler, protected.clone(), stop.clone())
    };
    match listeners.https {
        Some(Https { tls, redirecting }) => {
            let origin = site.options.public_origin();
            tokio::join!(serve_on(listeners.main, Some(tls), None), serve_on(redirecting, None, origin));
        }
        None => serve_on(listeners.main, None, None).await,
    }
    tokio::join!(site.boards.save_views(), site.stream_limits.report_closed_streams());
    Ok(())
}

async fn health(State(app): State<Arc<App>>) -> (StatusCode, &'static str) {
    match app.site.store.find_board(MAIN).await {
        Ok(_) => (StatusCode::OK, "ok\n"),
        Err(_) => (StatusCode::SERVICE_UNAVAILABLE, "Redis is not answering\n"),
    }
}
