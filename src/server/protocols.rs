//! One connection: HTTP/1.1 as it is, or TLS and then whichever HTTP the client has chosen.

use std::{net::IpAddr, sync::Arc, time::Duration};

use hyper::{
    server::conn::{http1, http2},
    service::service_fn,
};
use hyper_util::{
    rt::{TokioExecutor, TokioIo, TokioTimer},
    server::graceful::Watcher,
};
use tokio::{
    io::{AsyncRead, AsyncWrite},
    net::TcpStream,
    time::timeout,
};
use tokio_rustls::{TlsAcceptor, server::TlsStream};
use tokio_rustls_acme::acme::ACME_TLS_ALPN_NAME;

use super::{
    connections::Routes,
    every_request::RequestHandler,
    https::HTTP_2,
    neglect::Activity,
    socket::{HEAD, Progress, Socket},
};

/// Also the largest head.
const BUFFER: u32 = 64 << 10;
/// The least that RFC 9113 recommends.
const REQUESTS_AT_ONCE: u32 = 100;
/// A peer that has stopped in the middle of a head cannot answer a ping. Each one wakes a phone's radio, so they
/// are rarer than a stream's heartbeats.
const PING_EVERY: Duration = Duration::from_secs(20);

pub(super) struct Connection<R> {
    pub peer: IpAddr,
    pub handler: Arc<RequestHandler>,
    pub routes: R,
    pub shutdown: Watcher,
}

impl<R: Routes> Connection<R> {
    pub async fn speak_plainly(self, stream: TcpStream) {
        let progress = Arc::<Progress>::default();
        self.speak_http_1(Socket::new(stream, progress.clone()), progress).await;
    }

    pub async fn speak_over_tls(self, stream: TcpStream, tls: TlsAcceptor) {
        let progress = Arc::<Progress>::default();
        let Ok(Ok(stream)) = timeout(HEAD, tls.accept(Socket::new(stream, progress.clone()))).await else { return };
        match stream.get_ref().1.alpn_protocol() {
            // The handshake was all that the authority wanted.
            Some(ACME_TLS_ALPN_NAME) => {}
            Some(HTTP_2) => self.speak_http_2(stream, progress).await,
            _ => self.speak_http_1(stream, progress).await,
        }
    }

    async fn speak_http_1(self, stream: impl AsyncRead + AsyncWrite + Unpin + Send + 'static, progress: Arc<Progress>) {
        let Self { peer, handler, routes, shutdown } = self;
        let answer = service_fn(move |request| {
            progress.begin_request();
            let handler = handler.clone();
            let routes = routes.clone();
            let progress = progress.clone();
            async move {
                let response = handler.answer(request, peer, routes).await;
                progress.end_request();
                Ok::<_, !>(response)
            }
        });
        let connection = http1::Builder::new()
            // The socket has that limit.
            .header_read_timeout(None)
            .max_buf_size(BUFFER as usize)
            .serve_connection(TokioIo::new(stream), answer);
        let _ = shutdown.watch(connection).await;
    }

    async fn speak_http_2(self, stream: TlsStream<Socket>, progress: Arc<Progress>) {
        let Self { peer, handler, routes, shutdown } = self;
        let activity = Activity::new();
        let requests = activity.clone();
        let answer = service_fn(move |request| {
            // It is never ended, so the socket times only the first head: later bytes may be any kind of frame.
            progress.begin_request();
            let open = requests.begin_request();
            let handler = handler.clone();
            let routes = routes.clone();
            async move { Ok::<_, !>(handler.answer(request, peer, routes).await.map(|body| open.reply_with(body))) }
        });
        let connection = http2::Builder::new(TokioExecutor::new())
            .timer(TokioTimer::new())
            .max_header_list_size(BUFFER)
            .max_concurrent_streams(REQUESTS_AT_ONCE)
            .keep_alive_interval(PING_EVERY)
            .keep_alive_timeout(HEAD)
            .serve_connection(TokioIo::new(stream), answer);
        tokio::select! {
            _ = shutdown.watch(connection) => {}
            () = activity.until_neglected() => {}
        }
    }
}
