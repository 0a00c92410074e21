//! The HTTP side: what is served where, and what every request passes through.

mod assets;
mod calls;
mod connections;
mod demo;
mod document;
mod downloads;
mod every_request;
mod feeds;
mod identify;
mod look;
mod manifest;
mod metrics;
mod page_cache;
mod pages;
mod payload;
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
use tower::{ServiceExt, service_fn};

pub use self::metrics::serve_metrics;
use self::{every_request::RequestHandler, page_cache::PageCache};
use crate::{
    api::openapi,
    domain::boards::MAIN,
    pages::{DATA_PATH, address::DEMO_HOST},
    services::Site,
};

/// What every handler can reach.
struct App {
    site: Arc<Site>,
    page_cache: PageCache,
}

/// Serves until `stop`, then finishes the requests that are in flight.
pub async fn serve(
    site: Arc<Site>,
    listener: TcpListener,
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
    connections::serve(listener, RequestHandler::new(site.clone()), security::protect(dispatch, &site.options)?, stop)
        .await;
    tokio::join!(site.boards.save_views(), site.stream_limits.report_closed_streams());
    Ok(())
}

async fn health(State(app): State<Arc<App>>) -> (StatusCode, &'static str) {
    match app.site.store.find_board(MAIN).await {
        Ok(_) => (StatusCode::OK, "ok\n"),
        Err(_) => (StatusCode::SERVICE_UNAVAILABLE, "Redis is not answering\n"),
    }
}
