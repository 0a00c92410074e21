//! The HTTP side: what is served where, and what every request passes through.

mod assets;
mod calls;
mod document;
mod identify;
mod page_cache;
mod pages;
mod payload;
mod security;
mod streams;

use std::{net::SocketAddr, sync::Arc};

use axum::{
    Router,
    extract::State,
    http::StatusCode,
    routing::{any, get},
    serve::ListenerExt,
};
use tokio::net::TcpListener;

use self::page_cache::PageCache;
use crate::{domain::board::MAIN, services::Site};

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
    let routes = Router::new()
        .route("/api/live", get(streams::live))
        .route("/api/{call}", any(calls::call))
        .route("/assets/{file}", get(assets::asset))
        .route("/healthz", get(health))
        .fallback(get(pages::page))
        .with_state(Arc::new(App { site: site.clone(), page_cache: PageCache::default() }));
    let service = security::protect(routes, &site.options)?;

    let listener = listener.tap_io(|connection| drop(connection.set_nodelay(true)));
    let closing = site.clone();
    axum::serve(listener, service.into_make_service_with_connect_info::<SocketAddr>())
        .with_graceful_shutdown(async move {
            stop.await;
            closing.boards.close_streams();
        })
        .await?;
    site.boards.save_views().await;
    Ok(())
}

async fn health(State(app): State<Arc<App>>) -> (StatusCode, &'static str) {
    match app.site.store.find_board(MAIN).await {
        Ok(_) => (StatusCode::OK, "ok\n"),
        Err(_) => (StatusCode::SERVICE_UNAVAILABLE, "Redis is not answering\n"),
    }
}
