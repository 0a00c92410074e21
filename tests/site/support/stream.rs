use std::time::Duration;

use serde_json::Value;

use super::Visitor;

#[derive(PartialEq)]
enum Kind {
    Frame,
    Personal,
}

pub struct Stream {
    response: reqwest::Response,
    unread: Vec<u8>,
    pub all: String,
    to: Option<u64>,
}

impl Stream {
    /// Returns once the stream has said where the board stands.
    pub async fn open(visitor: &Visitor) -> Self {
        Self::at(visitor, &format!("/api/live?board={}", visitor.board)).await
    }

    /// As a page opens it. Also gives its first personal event.
    pub async fn personal(visitor: &Visitor) -> (Self, Value) {
        let mut stream = Self::at(visitor, &format!("/api/live?board={}&personal=on", visitor.board)).await;
        let first = stream.until_told(|_| true).await;
        (stream, first)
    }

    async fn at(visitor: &Visitor, path: &str) -> Self {
        let response = visitor.request(reqwest::Method::GET, path).send().await.unwrap();
        assert_eq!(response.headers()["content-type"], "text/event-stream");
        let mut stream = Self { response, unread: Vec::new(), all: String::new(), to: None };
        stream.until(|_| true).await;
        stream
    }

    pub async fn until(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        self.until_one_of(Kind::Frame, is_wanted).await
    }

    pub async fn until_told(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        self.until_one_of(Kind::Personal, is_wanted).await
    }

    /// Also checks that each frame starts where the last one ended.
    async fn until_one_of(&mut self, wanted_kind: Kind, is_wanted: impl Fn(&Value) -> bool) -> Value {
        loop {
            let next = tokio::time::timeout(Duration::from_secs(10), self.next()).await;
            let (kind, data) = next.unwrap_or_else(|_| panic!("no such event came among {}", self.all));
            if kind == Kind::Frame {
                assert_eq!(data["from"], self.to.map_or(data["to"].clone(), Value::from));
                self.to = data["to"].as_u64();
            }
            if kind == wanted_kind && is_wanted(&data) {
                return data;
            }
        }
    }

    /// Reads on until the server ends the stream.
    pub async fn ends(mut self) -> String {
        let rest = async {
            while let Some(chunk) = self.response.chunk().await.unwrap() {
                self.all += &String::from_utf8_lossy(&chunk);
            }
        };
        tokio::time::timeout(Duration::from_secs(10), rest).await.expect("the stream did not end");
        self.all
    }

    /// For a viewer who has not been reading, and so may have missed frames.
    pub async fn until_across_gaps(&mut self, text: &str) {
        let search = async { while !self.next().await.1.to_string().contains(text) {} };
        tokio::time::timeout(Duration::from_secs(10), search).await.expect("no such frame came");
    }

    async fn next(&mut self) -> (Kind, Value) {
        loop {
            if let Some(end) = self.unread.windows(2).position(|pair| pair == b"\n\n") {
                let event = String::from_utf8(self.unread.drain(..end + 2).collect()).unwrap();
                self.all.push_str(&event);
                let (kind, data) = match event.strip_prefix("event: you\n") {
                    Some(data) => (Kind::Personal, data),
                    None => (Kind::Frame, &*event),
                };
                return (kind, serde_json::from_str(data.strip_prefix("data: ").unwrap()).unwrap());
            }
            self.unread.extend(self.response.chunk().await.unwrap().unwrap());
        }
    }
}
