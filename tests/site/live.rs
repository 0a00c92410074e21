use std::time::Duration;

use futures::future::join_all;
use serde_json::{Value, json};

use crate::support::{TestSite, Visitor, each};

pub struct Stream {
    response: reqwest::Response,
    unread: Vec<u8>,
    pub all: String,
    to: Option<u64>,
}

impl Stream {
    /// Returns once the stream has said where the board stands.
    pub async fn open(visitor: &Visitor) -> Self {
        let response =
            visitor.request(reqwest::Method::GET, &format!("/api/live?board={}", visitor.board)).send().await.unwrap();
        assert_eq!(response.headers()["content-type"], "text/event-stream");
        let mut stream = Self { response, unread: Vec::new(), all: String::new(), to: None };
        stream.until(|_| true).await;
        stream
    }

    /// Also checks that each frame starts where the last one ended.
    pub async fn until(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        loop {
            let frame = tokio::time::timeout(Duration::from_secs(10), self.next()).await.expect("no such frame came");
            assert_eq!(frame["from"], self.to.map_or(frame["to"].clone(), Value::from));
            self.to = frame["to"].as_u64();
            if is_wanted(&frame) {
                return frame;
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
        let search = async { while !self.next().await.to_string().contains(text) {} };
        tokio::time::timeout(Duration::from_secs(10), search).await.expect("no such frame came");
    }

    async fn next(&mut self) -> Value {
        loop {
            if let Some(end) = self.unread.windows(2).position(|pair| pair == b"\n\n") {
                let event = String::from_utf8(self.unread.drain(..end + 2).collect()).unwrap();
                self.all.push_str(&event);
                return serde_json::from_str(event.strip_prefix("data: ").unwrap()).unwrap();
            }
            self.unread.extend(self.response.chunk().await.unwrap().unwrap());
        }
    }
}

#[tokio::test]
async fn articles_votes_and_packets_reach_viewers_on_every_instance() {
    let site = TestSite::start().await;
    let alice = site.member("Alice").await;
    for (number, origin) in (1..).zip(&site.origins) {
        let mut stream = Stream::open(&site.stranger().at(origin)).await;
        let id = site.owner().publish("Two\n\ndata: lines").await;
        let frame = stream.until(|frame| frame["articles"][0]["id"] == number).await;
        assert_eq!(frame["articles"][0]["title"], "Two  data: lines");

        let score = alice.vote(&id).await.ok()["score"].clone();
        stream.until(|frame| frame["counts"] == json!([[number, 2, score]])).await;

        let packet = site.owner().send_packet("5", "2").await;
        stream.until(|frame| frame["packets"][0]["taken"] == 0).await;
        alice.grab(&packet).await.ok();
        stream.until(|frame| frame["packets"][0]["taken"] == 1).await;
    }
}

#[tokio::test]
async fn viewers_who_come_and_go_in_hundreds_each_get_every_frame() {
    let site = TestSite::start().await;
    let (stranger, mut streams) = (site.stranger(), Vec::new());
    for number in 1..=4 {
        let arrivals = join_all((0..70).map(|_| Stream::open(&stranger)));
        streams.extend(tokio::join!(arrivals, async { site.owner().publish("While they come").await }).0);
        streams.drain(..20 * number);
        let last = site.owner().publish("Once they are there").await;
        let has_last = |frame: &Value| each(&frame["articles"], "id").contains(&json!(last.parse::<u32>().unwrap()));
        join_all(streams.iter_mut().map(|stream| stream.until(has_last))).await;
    }
}

#[tokio::test]
async fn an_article_that_rises_onto_a_first_page_comes_with_its_row() {
    let site = TestSite::start().await;
    for _ in 0..30 {
        site.owner().publish("A").await;
    }
    let mut stream = Stream::open(&site.stranger()).await;
    site.member("Alice").await.vote("28").await.ok();
    assert_eq!(each(&stream.until(|frame| frame["counts"][0][0] == 28).await["articles"], "id"), [28]);
}

#[tokio::test]
async fn nothing_gives_away_an_open_packets_seed_or_untaken_shares() {
    let site = TestSite::start().await;
    let (alice, sender) = (site.member("Alice").await, site.member_with("Sender", "1000000000").await);
    let mut stream = Stream::open(&alice).await;
    let id = sender.send_packet("1000000000", "4").await;
    let taken = alice.grab(&id).await.ok()["amount"].as_str().unwrap().to_owned();
    stream.until(|frame| frame["packets"][0]["taken"] == 1).await;
    assert!(!stream.all.contains(&taken));

    let mut secrets: Vec<String> = site.redis("LRANGE @:packet:1:shares 0 -1").await;
    secrets.push(site.redis("HGET @:packet:1 seed").await);
    assert_eq!(secrets.len(), 4);
    let mut seen = stream.all;
    for viewer in [&sender, &alice, &site.stranger()] {
        for path in ["/", "/b/main/p/1", "/b/main/packets", "/api/packet?board=main&id=1"] {
            seen += &viewer.open(path).await.text;
        }
    }
    let seen = seen.replace(['.', ','], "");
    assert!(secrets.iter().all(|secret| !seen.contains(secret)));
}

#[tokio::test]
async fn the_stream_of_an_unknown_board_is_refused() {
    let site = TestSite::start().await;
    site.stranger().get("live", &[("board", "nowhere")]).await.is_refused(404, "not_found");
}
