use std::{collections::HashSet, fs};

use serde_json::Value;

use crate::support::{DURABLE, RedisServer, Server, Stream, TestSite, Visitor, free_port, redboard, run};

/// A server's metrics.
pub struct Metrics(u16);

impl Metrics {
    pub fn new() -> Self {
        Self(free_port())
    }

    pub fn option(&self) -> String {
        format!("--metrics-listen 127.0.0.1:{}", self.0)
    }

    pub async fn read(&self, name: &str) -> f64 {
        let text =
            Visitor::new(Visitor::http_client(), format!("http://127.0.0.1:{}", self.0)).open("/metrics").await.text;
        let start = format!("redboard_{name} ");
        text.lines().find_map(|line| line.strip_prefix(&start)).expect(&text).parse().unwrap()
    }
}

#[tokio::test]
async fn metrics_count_what_happens_and_have_an_address_of_their_own() {
    let (folder, metrics) = (tempfile::tempdir().unwrap(), Metrics::new());
    let server = Server::start(&format!("serve {}", metrics.option()), folder.path());
    assert_eq!(server.visitor.open("/metrics").await.status, 404);
    server.visitor.vote("1").await.is_refused(401, "sign_in_required");
    let _stream = Stream::open(&server.visitor).await;
    for name in [200, 401, 404].map(|status| format!("responses_total{{status=\"{status}\"}}")) {
        assert_eq!(metrics.read(&name).await, 1.0, "{name}");
    }
    assert_eq!((metrics.read("streams").await, metrics.read("response_seconds_count").await), (1.0, 3.0));
    assert!(metrics.read("redis_calls_total").await > 3.0 && metrics.read("connections").await >= 1.0);
}

#[tokio::test]
async fn each_response_has_an_id_of_its_own() {
    let site = TestSite::start().await;
    let mut ids = HashSet::new();
    for path in ["/", "/", "/healthz", "/healthz", "/nowhere", "/api/articles?board=main"] {
        let id = site.stranger().open(path).await.header("x-request-id").to_owned();
        assert!(id.len() == 16 && ids.insert(id));
    }
}

#[tokio::test]
async fn the_log_names_each_request_and_holds_no_secret() {
    let mut redis = RedisServer::start(&format!("{DURABLE} --requirepass open-sesame"));
    let (folder, url) = (tempfile::tempdir().unwrap(), format!("redis://:open-sesame@127.0.0.1:{}", redis.port));
    let log = folder.path().join("log");
    let mut serve = redboard("serve --listen 127.0.0.1:0 --log-format json --log-requests", folder.path());
    let mut server = Server::spawn(serve.env("REDBOARD_REDIS_URL", &url).stderr(fs::File::create(&log).unwrap()));
    let link = server.owner_link();
    server.visitor.open(link.strip_prefix(&server.visitor.origin).unwrap()).await;
    let account = [("name", "Alice"), ("password", "correct horse")];
    let signed_up = server.visitor.post("sign_up", &account).await;
    let alice = server.visitor.with_header("authorization", &format!("Bearer {}", signed_up.token()));
    alice.publish("A").await;
    redis.kill();
    let failed = alice.post("sign_in", &account).await;
    assert_eq!(server.stop(), 0);

    let log = fs::read_to_string(log).unwrap();
    let lines: Vec<Value> = log.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    for (reply, path, status, level) in
        [(&signed_up, "/api/sign_up", 200, "DEBUG"), (&failed, "/api/sign_in", 503, "WARN")]
    {
        let line = lines.iter().find(|line| line["request_id"] == reply.header("x-request-id")).expect(&log);
        assert!(line["path"] == path && line["status"] == status && line["level"] == level, "{line}");
    }
    let mut printed = vec![log];
    for url in [url.clone(), url.replace("redis://", "what://"), format!("{url}/not-a-number")] {
        for arguments in ["audit", "audit --help"] {
            printed.push(run(redboard(arguments, folder.path()).env("REDBOARD_REDIS_URL", &url)).1);
        }
    }
    for secret in ["open-sesame", "correct", "argon2", signed_up.token(), link.split_once("token=").unwrap().1] {
        assert!(printed.iter().all(|text| !text.contains(secret)), "{secret} is in {printed:?}");
    }
}

#[tokio::test]
async fn each_proxy_that_is_not_trusted_is_mentioned_once() {
    for (trusted, forwarded, mentioned) in
        [("192.0.2.1", "192.0.2.7", "peer=127.0.0.1"), ("127.0.0.1", "192.0.2.7, 192.0.2.9", "peer=192.0.2.9")]
    {
        let (folder, log) = (tempfile::tempdir().unwrap(), tempfile::NamedTempFile::new().unwrap());
        let mut serve = redboard(&format!("serve --listen 127.0.0.1:0 --trusted-proxy {trusted}"), folder.path());
        let server = Server::spawn(serve.stderr(log.reopen().unwrap()));
        for _ in 0..2 {
            server.visitor.with_header("x-forwarded-for", forwarded).open("/healthz").await;
        }
        let log = fs::read_to_string(log).unwrap();
        assert!(log.matches("--trusted-proxy").count() == 1 && log.contains(mentioned), "{log}");
    }
}
