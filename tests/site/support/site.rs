use std::{cell::Cell, sync::Arc, time::Duration};

use futures::future::join_all;
use redboard::{
    domain::{
        amount::Points,
        boards::{MAIN, settings::Settings},
        ids::BoardId,
    },
    server,
    services::{Options, Site},
    store::{PrivateRedis, Store, StoreOptions},
};
use redis::{
    ConnectionAddr, FromRedisValue,
    aio::{ConnectionManager, ConnectionManagerConfig},
    cluster::ClusterClient,
    cluster_async::ClusterConnection,
};
use tempfile::TempDir;
use tokio::net::TcpListener;

use super::Visitor;

/// Names a cluster for every `TestSite` to run on, each under a prefix of its own.
pub const CLUSTER_VARIABLE: &str = "REDBOARD_TEST_CLUSTER";

const PATIENCE: Duration = Duration::from_secs(30);

enum Backing {
    Private { server: PrivateRedis, redis: ConnectionManager, _folder: TempDir },
    Cluster { url: String, redis: ClusterConnection, prefix: String },
}

impl Backing {
    async fn start() -> Self {
        if let Ok(url) = std::env::var(CLUSTER_VARIABLE) {
            let redis = ClusterClient::builder([&*url]).response_timeout(PATIENCE).connection_timeout(PATIENCE);
            let redis = redis.build().unwrap().get_async_connection().await.unwrap();
            return Self::Cluster { url, redis, prefix: format!("site{}:", rand::random::<u64>()) };
        }
        let folder = tempfile::tempdir().unwrap();
        let server = PrivateRedis::start(folder.path()).await.unwrap();
        let config = ConnectionManagerConfig::new().set_response_timeout(Some(PATIENCE));
        let redis = redis::Client::open(server.address()).unwrap().get_connection_manager_lazy(config).unwrap();
        Self::Private { server, redis, _folder: folder }
    }

    async fn open(&self) -> Store {
        let store = match self {
            Self::Private { server, .. } => server.connect(StoreOptions::default()).await,
            Self::Cluster { url, prefix, .. } => {
                Store::connect(&**url, StoreOptions { prefix: prefix.parse().unwrap(), ..StoreOptions::default() })
                    .await
            }
        };
        store.as_ref().unwrap().open_site().await.unwrap();
        store.unwrap()
    }
}

/// Two app instances on one Redis. Each new visitor is sent to the other one.
pub struct TestSite {
    pub store: Store,
    pub board: BoardId,
    pub origins: [String; 2],
    backing: Backing,
    http: reqwest::Client,
    visitors: Cell<usize>,
    owner: Option<Visitor>,
}

impl TestSite {
    pub async fn start() -> Self {
        Self::start_with(Options::default).await
    }

    pub async fn start_with(options: fn() -> Options) -> Self {
        let mut site = Self::open(options).await;
        let owner = site.member("owner").await;
        let token = site.store.offer_ownership().await.unwrap().unwrap();
        site.store.claim_site(token.hash(), owner.person(), Settings::default(), false).await.unwrap();
        site.owner = Some(owner);
        site
    }

    pub async fn without_owner() -> Self {
        Self::open(Options::default).await
    }

    async fn open(options: fn() -> Options) -> Self {
        // So that a test that fails on a 503 shows its cause. The first test to get here does it for all.
        let _ = tracing_subscriber::fmt().with_test_writer().with_max_level(tracing::Level::WARN).try_init();
        let backing = Backing::start().await;
        let open = async || backing.open().await;
        let origins = [serve(open().await, options()).await, serve(open().await, options()).await];
        let store = open().await;
        Self {
            board: store.find_board(MAIN).await.unwrap(),
            store,
            origins,
            backing,
            http: Visitor::http_client(),
            visitors: Cell::new(0),
            owner: None,
        }
    }

    pub fn redis_address(&self) -> ConnectionAddr {
        let Backing::Private { server, .. } = &self.backing else { panic!("this test cannot run on a cluster") };
        server.address()
    }

    /// One more instance. Returns a visitor to it.
    pub async fn instance(&self, store: Store, options: Options) -> Visitor {
        Visitor::new(self.http.clone(), serve(store, options).await)
    }

    pub fn owner(&self) -> &Visitor {
        self.owner.as_ref().unwrap()
    }

    pub fn stranger(&self) -> Visitor {
        let number = self.visitors.replace(self.visitors.get() + 1);
        Visitor::new(self.http.clone(), self.origins[number % 2].clone())
    }

    /// Signed in, without the cost of a password.
    pub async fn member(&self, name: &str) -> Visitor {
        let person = self.store.create_account(&name.parse().unwrap(), None).await.unwrap();
        self.store.join(self.board, &person, None).await.unwrap();
        let token = self.store.start_session(person.id).await.unwrap();
        self.stranger().signed_in(person, token.reveal())
    }

    pub async fn moderator(&self, name: &str) -> Visitor {
        let moderator = self.member(name).await;
        self.owner().set_role(&moderator, "moderator").await.ok();
        moderator
    }

    pub async fn member_with(&self, name: &str, points: &str) -> Visitor {
        let member = self.member(name).await;
        let amount: Points = points.parse().unwrap();
        self.store.issue(self.board, self.owner().person().id, Some(member.person().id), amount, None).await.unwrap();
        member
    }

    pub async fn crowd(&self, size: usize) -> Vec<Visitor> {
        join_all((0..size).map(async |number| self.member(&format!("guest{number}")).await)).await
    }

    /// The same visitor on each of the instances in turn, for ever.
    pub fn on_both(&self, visitor: &Visitor) -> impl Iterator<Item = Visitor> {
        self.origins.iter().cycle().map(|origin| visitor.at(origin))
    }

    /// Runs a command whose words are separated by spaces. `@` stands for the main board's root.
    pub async fn redis<T: FromRedisValue>(&self, command: &str) -> T {
        let root = format!("redboard:{{b{}}}", self.board);
        let words: Vec<String> = command.split(' ').map(|word| word.replace('@', &root).replace('␣', " ")).collect();
        let mut command = redis::cmd(&words[0]);
        match &self.backing {
            Backing::Private { redis, .. } => command.arg(&words[1..]).query_async(&mut redis.clone()).await.unwrap(),
            Backing::Cluster { redis, prefix, .. } => {
                for word in &words[1..] {
                    let is_pattern = words[0] == "KEYS" && word.starts_with('*');
                    command.arg(if is_pattern { format!("{prefix}{word}") } else { word.replace("redboard:", prefix) });
                }
                command.query_async(&mut redis.clone()).await.unwrap()
            }
        }
    }

    /// Moves the main board's clock.
    pub async fn pass_seconds(&self, seconds: i64) {
        self.redis::<i64>(&format!("INCRBY @:clock {}", seconds * 1000)).await;
    }

    pub async fn sweep(&self) {
        self.store.sweep(self.board).await.unwrap();
    }

    pub async fn differences(&self) -> Vec<String> {
        self.store.audit(self.board).await.unwrap().differences
    }

    pub async fn assert_books_balance(&self) {
        assert_eq!(self.differences().await, Vec::<String>::new());
    }
}

async fn serve(store: Store, options: Options) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let origin = format!("http://{}", listener.local_addr().unwrap());
    let site: Arc<Site> = Site::start(store, options);
    tokio::spawn(server::serve(site, listener.into(), std::future::pending()));
    origin
}
