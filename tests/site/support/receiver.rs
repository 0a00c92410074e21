use std::{collections::VecDeque, sync::Arc};

use axum::{
    Router,
    http::{HeaderMap, StatusCode, Uri},
    response::IntoResponse,
};
use parking_lot::Mutex;
use serde_json::Value;
use tokio::net::TcpListener;

use super::eventually;

#[derive(Clone)]
pub enum Conduct {
    Answer(u16, &'static str),
    /// With this status and header.
    Say(u16, &'static str, String),
    Hang,
}

#[derive(Clone)]
pub struct Received {
    pub address: Uri,
    pub headers: HeaderMap,
    pub text: String,
    pub json: Value,
}

/// Stands in for whatever a webhook leads to. When it has no `Conduct` left, it takes each message as every chat would.
#[derive(Clone)]
pub struct Receiver {
    pub url: String,
    received: Arc<Mutex<Vec<Received>>>,
}

impl Receiver {
    pub async fn start(conduct: impl Into<VecDeque<Conduct>>) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let receiver =
            Self { url: format!("http://{}/hook", listener.local_addr().unwrap()), received: Arc::default() };
        let (received, conduct) = (receiver.received.clone(), Arc::new(Mutex::new(conduct.into())));
        let take = move |address: Uri, headers: HeaderMap, text: String| async move {
            received.lock().push(Received {
                address,
                headers,
                json: serde_json::from_str(&text).unwrap_or_default(),
                text,
            });
            let next = conduct.lock().pop_front().unwrap_or(Conduct::Answer(200, r#"{"code":0,"errcode":0}"#));
            let status = |number| StatusCode::from_u16(number).unwrap();
            match next {
                Conduct::Answer(number, body) => (status(number), body).into_response(),
                Conduct::Say(number, name, value) => (status(number), [(name, value)]).into_response(),
                Conduct::Hang => std::future::pending().await,
            }
        };
        tokio::spawn(axum::serve(listener, Router::new().fallback(take)).into_future());
        receiver
    }

    pub fn so_far(&self) -> Vec<Received> {
        self.received.lock().clone()
    }

    /// Every attempt counts.
    pub async fn after(&self, count: usize) -> Vec<Received> {
        eventually(&format!("{count} messages came"), async || self.received.lock().len() >= count).await;
        self.so_far()
    }
}
