//! Accepts connections and speaks HTTP/1.1 on each.

use std::{convert::Infallible, net::SocketAddr, pin::pin, time::Duration};

use axum::{
    body::Body,
    extract::{ConnectInfo, Request},
    response::Response,
    serve::Listener,
};
use hyper::{server::conn::http1, service::service_fn};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    server::graceful::GracefulShutdown,
};
use tokio::net::TcpListener;
use tower::{Service, ServiceExt};

/// A connection that has not sent a whole request head for this long is closed.
const IDLE: Duration = Duration::from_secs(75);
/// For the requests that are in flight when the server is told to stop.
const GRACE: Duration = Duration::from_secs(10);

pub(super) trait Routes:
    Service<Request, Response = Response, Error = Infallible, Future: Send> + Clone + Send + 'static
{
}

impl<T: Service<Request, Response = Response, Error = Infallible, Future: Send> + Clone + Send + 'static> Routes for T {}

/// Does what `axum::serve` does, with the timeouts that it lacks.
pub(super) async fn serve(mut listener: TcpListener, routes: impl Routes, stop: impl Future<Output = ()>) {
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(IDLE);
    let (connections, mut stop) = (GracefulShutdown::new(), pin!(stop));
    loop {
        let (socket, peer) = tokio::select! {
            accepted = Listener::accept(&mut listener) => accepted,
            () = &mut stop => break,
        };
        let _ = socket.set_nodelay(true);
        let routes = routes.clone();
        let answer = service_fn(move |mut request: hyper::Request<_>| {
            request.extensions_mut().insert(ConnectInfo::<SocketAddr>(peer));
            routes.clone().oneshot(request.map(Body::new))
        });
        tokio::spawn(connections.watch(http.serve_connection(TokioIo::new(socket), answer)));
    }
    drop(listener);
    let _ = tokio::time::timeout(GRACE, connections.shutdown()).await;
}
