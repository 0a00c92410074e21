use std::time::Duration;

use futures::future::join_all;
use rustix::process::{Signal, kill_process};
use tempfile::TempDir;

use crate::support::{
    DURABLE, Fault, Proxy, RedisServer, Reply, Server, Stream, Visitor, eventually, load::seed, succeeds,
};

pub async fn until_healthy(visitor: &Visitor) {
    eventually("the site is back", async || visitor.open("/healthz").await.status == 200).await;
}

/// A seeded site on the store that `storage` names, and one of its users.
pub fn serve(storage: &str) -> (Server, Visitor, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let token = seed(storage, folder.path()).remove(0);
    let server = Server::start(&format!("serve {storage}"), folder.path());
    let user = server.visitor.with_header("authorization", &format!("Bearer {token}"));
    (server, user, folder)
}

async fn send_packet(user: &Visitor) -> Reply {
    user.post("send_packet", &[("total", "10"), ("shares", "2"), ("request", "once")]).await
}

async fn assert_is_away(user: &Visitor) {
    let (votes, page, health) =
        tokio::join!(join_all((0..50).map(|_| user.vote("1"))), user.open("/"), user.open("/healthz"));
    votes.iter().for_each(|reply| reply.is_refused(503, "unavailable"));
    assert!(page.text.contains("Back in a moment"), "{}", page.text);
    for reply in votes.iter().chain([&page, &health]) {
        assert_eq!((reply.status, reply.header("retry-after")), (503, "1"));
    }
}

#[tokio::test]
async fn while_redis_is_dead_or_frozen_requests_are_refused_and_streams_end() {
    let mut redis = RedisServer::start(DURABLE);
    let (server, first, _folder) = serve(&format!("--redis-url {}", redis.url()));
    // One person's hundred tries could run into the limit on votes.
    for (is_frozen, user) in [(false, first), (true, server.visitor.sign_up("Second").await)] {
        let stream = Stream::open(&user).await;
        redis.signal(if is_frozen { Signal::STOP } else { Signal::KILL });
        assert_is_away(&user).await;
        stream.ends().await;
        redis.start_again();
        until_healthy(&user).await;
        let mut stream = Stream::open(&user).await;
        user.publish("Back").await;
        stream.until(|frame| frame["to"] != frame["from"]).await;
    }
}

#[tokio::test]
async fn a_redis_that_is_out_of_memory_can_be_read_and_applies_nothing_by_half() {
    let redis = RedisServer::start(DURABLE);
    let storage = format!("--redis-url {}", redis.url());
    let (_server, user, folder) = serve(&storage);
    redis.tell("CONFIG SET maxmemory 1");
    send_packet(&user).await.is_refused(503, "unavailable");
    assert_eq!((user.open("/").await.status, user.balance().await), (200, "1000.00".into()));
    Stream::open(&user).await;
    redis.tell("CONFIG SET maxmemory 0");
    assert_eq!(send_packet(&user).await.id(), "1");
    succeeds(&format!("audit {storage}"), folder.path());
}

/// A limit on the size of files stands in for the disk: a write is cut short, and then none succeeds.
#[cfg(target_os = "linux")]
#[tokio::test]
async fn on_a_full_disk_nothing_is_half_applied_and_the_site_comes_back_by_itself() {
    use rustix::process::{Resource, Rlimit, prlimit};

    let folder = tempfile::tempdir().unwrap();
    let (token, log) = (seed("", folder.path()).remove(0), std::fs::File::create("/dev/full").unwrap());
    let server = Server::spawn(crate::support::redboard("serve --listen 127.0.0.1:0", folder.path()).stderr(log));
    let user = server.visitor.with_header("authorization", &format!("Bearer {token}"));
    let limit = |process, current| prlimit(Some(process), Resource::Fsize, Rlimit { current, maximum: None }).unwrap();
    user.vote("2").await.ok();
    let files = std::fs::read_dir(folder.path().join("data/appendonlydir")).unwrap().flatten();
    let log = files.filter(|file| file.file_name().to_string_lossy().ends_with(".incr.aof")).last().unwrap();
    let room = Some(log.metadata().unwrap().len() + 200);
    // The server's limit is for each Redis that it starts from now on.
    limit(server.id(), room);
    limit(crate::private_redis::process_id(folder.path()).unwrap(), room);

    send_packet(&user).await.is_refused(503, "unavailable");
    assert_is_away(&user).await;
    limit(server.id(), None);
    until_healthy(&user).await;
    assert_eq!((user.balance().await, &user.article("2").await["votes"]), ("1000.00".into(), &2.into()));
    assert_eq!(send_packet(&user).await.id(), "1");
    succeeds("audit", folder.path());
}

#[tokio::test(flavor = "multi_thread")]
async fn sigterm_lets_a_write_that_is_in_flight_finish() {
    let redis = RedisServer::start(DURABLE);
    let proxy = Proxy::to(redis.port).await;
    let metrics = crate::observing::Metrics::new();
    let (folder, storage) = (tempfile::tempdir().unwrap(), format!("--redis-url {}", proxy.url));
    let token = seed(&storage, folder.path()).remove(0);
    let server = Server::start(&format!("serve {storage} {}", metrics.option()), folder.path());
    let user = server.visitor.with_header("authorization", &format!("Bearer {token}"));
    let stream = Stream::open(&user).await;

    proxy.set(Fault::Stalls);
    let (reply, ()) = tokio::join!(send_packet(&user), async {
        eventually("the request has arrived", async || metrics.read("requests_in_flight").await == 1.0).await;
        kill_process(server.id(), Signal::TERM).unwrap();
        let address = user.origin.strip_prefix("http://").unwrap();
        eventually("it takes no new connections", async || std::net::TcpStream::connect(address).is_err()).await;
        tokio::time::sleep(Duration::from_millis(100)).await;
        proxy.set(Fault::None);
    });
    assert_eq!(reply.id(), "1");
    stream.ends().await;
    assert_eq!(server.stop(), 0);
}
