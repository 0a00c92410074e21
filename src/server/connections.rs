//! Accepts connections, for as long as there is room.

use std::{pin::pin, sync::Arc, time::Duration};

use axum::{extract::Request, response::Response, serve::Listener};
use futures::FutureExt;
use hyper_util::server::graceful::GracefulShutdown;
use rustix::process::{Resource, getrlimit};
use tokio::{
    io::{AsyncWriteExt, copy, sink},
    net::{TcpListener, TcpStream},
    sync::Semaphore,
};
use tokio_rustls::TlsAcceptor;
use tower::Service;

use super::{
    every_request::{Counted, RequestHandler},
    protocols::Connection,
};

/// For the requests that are in flight when the server is told to stop.
const GRACE: Duration = Duration::from_secs(10);
const MOST_CONNECTIONS: u64 = 65_536;
/// Of the limit on open files, for reaching Redis and for turning visitors away.
const SPARE_FILES: u64 = 128;
const TURNED_AWAY_AT_ONCE: usize = 32;
const FULL: &str =
    "HTTP/1.1 503 Service Unavailable\r\nretry-after: 2\r\nconnection: close\r\ncontent-length: 0\r\n\r\n";

pub(super) trait Routes:
    Service<Request, Response = Response, Error = !, Future: Send> + Clone + Send + 'static
{
}

impl<T: Service<Request, Response = Response, Error = !, Future: Send> + Clone + Send + 'static> Routes for T {}

/// Does what `axum::serve` does, with the timeouts and bounds that it lacks.
pub(super) async fn serve(
    mut listener: TcpListener,
    tls: Option<TlsAcceptor>,
    handler: RequestHandler,
    routes: impl Routes,
    stop: impl Future<Output = ()>,
) {
    let files = getrlimit(Resource::Nofile).current.unwrap_or(u64::MAX);
    let most = files.saturating_sub(SPARE_FILES).clamp(1, MOST_CONNECTIONS) as i64;
    let handler = Arc::new(handler);
    let turning_away = Arc::new(Semaphore::new(TURNED_AWAY_AT_ONCE));
    let connections = GracefulShutdown::new();
    let mut stop = pin!(stop);
    loop {
        let (stream, peer) = tokio::select! {
            accepted = Listener::accept(&mut listener) => accepted,
            () = &mut stop => break,
        };
        let Some(counted) = Counted::unless_at(most, &handler.site.metrics.connections) else {
            handler.site.metrics.shed.inc();
            // There is no saying so without a handshake.
            if tls.is_some() {
                continue;
            }
            let turn = turning_away.clone().acquire_owned().await;
            tokio::spawn(async move {
                turn_away(stream).await;
                drop(turn);
            });
            continue;
        };
        let _ = stream.set_nodelay(true);
        let connection = Connection {
            peer: peer.ip(),
            handler: handler.clone(),
            routes: routes.clone(),
            shutdown: connections.watcher(),
        };
        let talk = match &tls {
            Some(tls) => connection.speak_over_tls(stream, tls.clone()).boxed(),
            None => connection.speak_plainly(stream).boxed(),
        };
        tokio::spawn(talk.map(|()| drop(counted)));
    }
    drop(listener);
    let _ = tokio::time::timeout(GRACE, connections.shutdown()).await;
}

/// Closing with the request unread would reset the connection, and the answer could be lost.
async fn turn_away(mut stream: TcpStream) {
    let answer = async {
        stream.write_all(FULL.as_bytes()).await?;
        copy(&mut stream, &mut sink()).await
    };
    let _ = tokio::time::timeout(Duration::from_millis(250), answer).await;
}
