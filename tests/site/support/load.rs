//! Clients who record each acknowledgement, and send again whatever got none.

use std::{
    collections::{BTreeMap, HashSet},
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use parking_lot::Mutex;
use rand::{RngExt, seq::IndexedRandom};
use serde_json::Value;
use tokio::task::JoinSet;

use super::{Visitor, eventually, hundredths, redboard, run};

const USERS: usize = 300;
const ARTICLES: u64 = 20;
const POINTS: i64 = 100_000;
const CLIENTS: usize = 6;

/// Seeds the store that `storage` names, and gives the users' tokens. The owner's is left out.
pub fn seed(storage: &str, folder: &Path) -> Vec<String> {
    let sizes = format!("--users {} --articles {ARTICLES} --points {}", USERS + 1, POINTS / 100);
    let (code, output) = run(&mut redboard(&format!("seed {storage} {sizes} --sessions tokens"), folder));
    assert_eq!(code, 0, "{output}");
    std::fs::read_to_string(folder.join("tokens")).unwrap().lines().skip(1).map(String::from).collect()
}

/// What must be so if each acknowledged write happened exactly once.
#[derive(Default)]
struct Record {
    titles: BTreeMap<u64, String>,
    /// By user and article, the authors' own included.
    votes: HashSet<(usize, u64)>,
    packets: Vec<u64>,
    grabs: HashSet<(usize, u64)>,
    gains: BTreeMap<usize, i64>,
    acknowledged: usize,
    unanswered: usize,
}

struct Shared {
    origins: Vec<String>,
    tokens: Vec<String>,
    http: reqwest::Client,
    record: Mutex<Record>,
    is_over: AtomicBool,
}

pub struct Load {
    shared: Arc<Shared>,
    clients: JoinSet<()>,
}

impl Load {
    pub fn start(origins: &[&str], tokens: Vec<String>) -> Self {
        let origins = origins.iter().map(ToString::to_string).collect();
        let (http, record, is_over) = (Visitor::http_client(), Mutex::default(), false.into());
        let shared = Arc::new(Shared { origins, tokens, http, record, is_over });
        Self { clients: (0..CLIENTS).map(|client| shared.clone().play(client)).collect(), shared }
    }

    pub async fn until_more_are_acknowledged(&mut self, more: usize) {
        let wanted = self.shared.record.lock().acknowledged + more;
        eventually("more writes are acknowledged", async || {
            assert!(self.clients.try_join_next().is_none(), "a client has failed");
            self.shared.record.lock().acknowledged >= wanted
        })
        .await;
    }

    /// How many attempts got an error or no reply.
    pub fn unanswered(&self) -> usize {
        self.shared.record.lock().unanswered
    }

    /// Lets each client finish its write, and compares the site with the record.
    pub async fn stop_and_check(self) {
        let Self { shared, clients } = self;
        shared.is_over.store(true, Relaxed);
        clients.join_all().await;
        let record = std::mem::take(&mut *shared.record.lock());
        let Record { titles, votes, packets, grabs, gains, acknowledged, unanswered } = record;
        println!("{acknowledged} writes were acknowledged, and {unanswered} attempts were not");
        assert!(!titles.is_empty() && !grabs.is_empty() && votes.len() > titles.len(), "the load did too little");

        let site = shared.user(0);
        let articles = site.all_pages("articles", &[("sort", "new")], "articles").await;
        assert_eq!(articles.as_array().unwrap().len(), ARTICLES as usize + titles.len());
        let mut counts: BTreeMap<u64, u64> = (1..=ARTICLES).map(|id| (id, 1)).collect();
        votes.iter().for_each(|(_, article)| *counts.entry(*article).or_default() += 1);
        for article in articles.as_array().unwrap() {
            let id = article["id"].as_u64().unwrap();
            assert_eq!(article["votes"], counts[&id], "the votes of article {id}");
            assert!(id <= ARTICLES || article["title"] == titles[&id], "{article}");
        }
        assert_eq!(site.get("packets", &[]).await.ok()["packets"][0]["id"], packets.len());
        for (user, gain) in gains {
            assert_eq!(
                hundredths(&shared.user(user).balance().await) as i64,
                POINTS + gain,
                "the wallet of user {user}"
            );
        }
    }
}

impl Shared {
    fn user(&self, user: usize) -> Visitor {
        let origin = self.origins.choose(&mut rand::rng()).unwrap().clone();
        Visitor::new(self.http.clone(), origin).with_header("authorization", &format!("Bearer {}", self.tokens[user]))
    }

    /// Each client has users of its own, so that it knows what each of them has done.
    async fn play(self: Arc<Self>, client: usize) {
        for turn in (0..).take_while(|_| !self.is_over.load(Relaxed)) {
            let user = rand::random_range(..USERS / CLIENTS) * CLIENTS + client;
            let request = format!("client {client} turn {turn}");
            match turn % 10 {
                0 => self.publish(user, &request).await,
                1 => self.send_packet(user, &request).await,
                2 | 5 | 8 => self.grab(user).await,
                _ => self.vote(user).await,
            }
        }
    }

    /// The reply, and whether it took more than one attempt.
    async fn insist(&self, user: usize, call: &str, fields: &[(&str, &str)]) -> (Value, bool) {
        let deadline = Instant::now() + Duration::from_secs(120);
        for attempt in 0.. {
            let request = self.user(user).request(reqwest::Method::POST, &format!("/api/{call}"));
            let request = request.form(&[fields, &[("board", "main")]].concat()).timeout(Duration::from_secs(40));
            let reply = async { request.send().await.ok()?.bytes().await.ok() }.await;
            let reply: Option<Value> = reply.map(|bytes| serde_json::from_slice(&bytes).unwrap());
            match reply {
                // A vote's or grab's limit is met before Redis is asked, so it says nothing of an earlier attempt.
                Some(reply) if reply["code"] == "rate_limited" => {}
                Some(reply) if reply["code"] != "unavailable" => {
                    self.record.lock().acknowledged += usize::from(reply["code"].is_null());
                    return (reply, attempt > 0);
                }
                _ => self.record.lock().unanswered += 1,
            }
            assert!(Instant::now() < deadline, "{call} was never answered");
            tokio::time::sleep(Duration::from_millis(30)).await;
        }
        unreachable!()
    }

    async fn publish(&self, user: usize, request: &str) {
        let (reply, _) = self.insist(user, "publish", &[("title", request), ("request", request)]).await;
        let Some(id) = reply["id"].as_u64() else { return assert_eq!(reply["code"], "posting_limit") };
        let mut record = self.record.lock();
        assert_eq!(record.titles.insert(id, request.into()), None, "article {id} was lost, and its id given again");
        record.votes.insert((user, id));
    }

    async fn send_packet(&self, user: usize, request: &str) {
        let (reply, _) =
            self.insist(user, "send_packet", &[("total", "3"), ("shares", "4"), ("request", request)]).await;
        let mut record = self.record.lock();
        record.packets.push(reply["id"].as_u64().unwrap_or_else(|| panic!("{reply}")));
        *record.gains.entry(user).or_default() -= 300;
    }

    async fn grab(&self, user: usize) {
        let packet = *self.record.lock().packets.rchunks(4).next().unwrap().choose(&mut rand::rng()).unwrap();
        let (reply, was_retried) = self.insist(user, "grab", &[("packet", &packet.to_string())]).await;
        let mut record = self.record.lock();
        if reply["code"] == "packet_empty" {
            assert!(!record.grabs.contains(&(user, packet)), "a share of packet {packet} was lost");
        } else if record.grabs.insert((user, packet)) {
            assert!(reply["repeat"] == false || was_retried, "{reply}");
            *record.gains.entry(user).or_default() += hundredths(&reply["amount"]) as i64;
        } else {
            assert_eq!(reply["repeat"], true, "a share of packet {packet} was lost");
        }
    }

    async fn vote(&self, user: usize) {
        let article = {
            let (record, mut random) = (self.record.lock(), rand::rng());
            let published = record.titles.keys().rev().nth(random.random_range(..20_usize));
            published.copied().filter(|_| random.random()).unwrap_or_else(|| random.random_range(1..=ARTICLES))
        };
        let (reply, was_retried) = self.insist(user, "vote", &[("article", &article.to_string())]).await;
        let is_new = self.record.lock().votes.insert((user, article));
        let is_right =
            if reply["code"] == "already_voted" { !is_new || was_retried } else { is_new && reply["votes"].is_u64() };
        assert!(is_right, "the vote of user {user} for article {article}: {reply}");
    }
}
