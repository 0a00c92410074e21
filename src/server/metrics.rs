//! `GET /metrics`, on a listener of its own so that the site's address never shows it.

use std::sync::Arc;

use axum::{Router, http::header, routing::get};
use tokio::net::TcpListener;

use crate::services::Site;

const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

pub async fn serve_metrics(site: Arc<Site>, listener: TcpListener) -> std::io::Result<()> {
    let metrics = move || std::future::ready(([(header::CONTENT_TYPE, OPEN_METRICS)], site.metrics_text()));
    axum::serve(listener, Router::new().route("/metrics", get(metrics))).await
}
