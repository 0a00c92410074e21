use std::{path::Path, process::Command, time::Duration};

use futures::future::try_join_all;
use redboard::store::{Draft, Store, StoreOptions};
use rustix::process::Signal;

use crate::{
    outages::serve,
    support::{DURABLE, RedisServer, Server, Stream, eventually, free_port, keyspace, redboard, run, succeeds},
};

const NO_CONFIG: &str = "--rename-command CONFIG ''";
/// As docs/reliability.md gives it.
const RIGHTS: &str = "~club:* +@read +@write +@scripting +@connection +@transaction -@dangerous +info +time \
                      +config|get +bgrewriteaof";

/// Why the server will not start. It must have written nothing.
fn refusal(redis: &RedisServer, options: &str) -> String {
    refusal_at(redis, &redis.url(), options)
}

fn refusal_at(redis: &RedisServer, url: &str, options: &str) -> String {
    let serve = format!("serve --listen 127.0.0.1:0 --redis-url {url} {options}");
    let (code, output) = run(&mut redboard(&serve, Path::new(".")));
    assert_eq!((code, keyspace(redis.url()).len()), (1, 0), "{output}");
    output
}

async fn takes_a_post(server: &Server) {
    let mut stream = Stream::open(&server.visitor).await;
    assert_eq!(server.visitor.sign_up("Alice").await.publish("Kept").await, "1");
    stream.until(|frame| frame.to_string().contains("Kept")).await;
}

#[tokio::test]
async fn a_redis_that_may_lose_writes_is_refused_unless_that_is_accepted() {
    for (settings, change) in [
        (String::new(), "appendonly to yes"),
        (NO_CONFIG.into(), "appendonly to yes"),
        ("--appendonly yes".into(), "appendfsync to always"),
        (format!("{DURABLE} --no-appendfsync-on-rewrite yes"), "no-appendfsync-on-rewrite to no"),
        (format!("{DURABLE} {NO_CONFIG}"), "allow CONFIG GET"),
        (format!("{DURABLE} --rename-command BGREWRITEAOF ''"), "allow BGREWRITEAOF"),
    ] {
        let redis = RedisServer::start(&settings);
        let output = refusal(&redis, "");
        assert!(output.contains(change) && output.contains("--accept-weak-durability"), "{output}");
        takes_a_post(&Server::start(
            &format!("serve --redis-url {} --accept-weak-durability", redis.url()),
            Path::new("."),
        ))
        .await;
    }
}

#[test]
fn no_command_fills_a_weak_redis_unasked_or_founds_a_site_in_order_to_read_it() {
    let (redis, folder) = (RedisServer::start(""), tempfile::tempdir().unwrap());
    succeeds("seed --users 1 --articles 1 --sessions tokens", folder.path());
    succeeds("backup file", folder.path());
    succeeds("export articles.csv", folder.path());
    let filling = ["restore file", "import articles.csv", "seed --users 1 --sessions more"];
    let reading = ["audit", "export out.csv", "user reset-password"];
    for (commands, cause) in [(filling, "--accept-weak-durability"), (reading, "no Redboard site")] {
        for command in commands {
            let (code, output) = run(&mut redboard(&format!("{command} --redis-url {}", redis.url()), folder.path()));
            assert!(code == 1 && output.contains(cause), "{command}: {output}");
        }
    }
    assert_eq!(redis.ask::<u32>("DBSIZE"), 0);
}

#[test]
fn a_redis_that_may_evict_is_always_refused() {
    for settings in ["", NO_CONFIG] {
        let redis = RedisServer::start(&format!("{DURABLE} {settings} --maxmemory-policy volatile-lru"));
        let output = refusal(&redis, "--accept-weak-durability");
        assert!(output.contains("maxmemory-policy from volatile-lru to noeviction"), "{output}");
    }
}

#[test]
fn the_manuals_rights_show_a_weak_setting_and_fewer_are_refused() {
    assert!(include_str!("../../docs/reliability.md").contains(RIGHTS));
    for (settings, rights, cause) in [
        ("--appendfsync everysec", "", "appendfsync to always"),
        ("--no-appendfsync-on-rewrite yes", "", "no-appendfsync-on-rewrite to no"),
        ("", " -config", "+config|get"),
        ("", " -bgrewriteaof", "+bgrewriteaof"),
    ] {
        let redis = RedisServer::start(&format!("{DURABLE} {settings}"));
        // Its log is safe for now, but would not be after the next restart.
        redis.tell("BGREWRITEAOF");
        redis.tell(&format!("ACL SETUSER board on >word {RIGHTS}{rights}"));
        let output = refusal_at(&redis, &format!("redis://board:word@127.0.0.1:{}", redis.port), "--key-prefix club:");
        assert!(output.contains(cause) && output.contains("--accept-weak-durability"), "{output}");
    }
}

#[tokio::test]
async fn a_url_takes_the_place_of_a_folder_that_only_the_environment_names() {
    let (redis, folder) = (RedisServer::start(DURABLE), tempfile::tempdir().unwrap());
    let command = |arguments| {
        let mut command = redboard(arguments, folder.path());
        command.env("REDBOARD_DATA_DIR", "usual").env("REDBOARD_REDIS_URL", redis.url());
        command
    };
    takes_a_post(&Server::spawn(&mut command("serve --listen 127.0.0.1:0"))).await;
    assert!(!keyspace(redis.url()).is_empty() && !folder.path().join("usual").exists());
    let (code, output) = run(&mut command("audit --data-dir other"));
    assert!(code == 1 && output.contains("--data-dir cannot be used with"), "{output}");
}

#[tokio::test]
async fn an_acl_user_over_tls_needs_only_the_keys_of_its_prefix() {
    let (folder, port) = (tempfile::tempdir().unwrap(), free_port());
    let request = "req -x509 -newkey rsa:2048 -nodes -keyout key -out certificate -subj /CN=redis \
                   -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=critical,CA:FALSE";
    assert_eq!(run(Command::new("openssl").args(request.split_whitespace()).current_dir(&folder)).0, 0);
    let place = folder.path().display();
    let tls = format!(
        "--tls-port {port} --tls-cert-file {place}/certificate --tls-key-file {place}/key --tls-auth-clients no"
    );
    let redis = RedisServer::start(&format!("{DURABLE} {tls}"));
    redis.tell(&format!("ACL SETUSER board on >p@ss/word {RIGHTS}"));
    let command = |arguments: &str, password: &str| {
        let url = format!("rediss://board:{password}@127.0.0.1:{port}");
        let mut command = redboard(&format!("{arguments} --key-prefix club: --redis-url {url}"), folder.path());
        command.env("SSL_CERT_FILE", folder.path().join("certificate"));
        command
    };

    let server = Server::spawn(&mut command("serve --listen 127.0.0.1:0", "p%40ss%2Fword"));
    takes_a_post(&server).await;
    assert_eq!(run(&mut command("backup file", "p%40ss%2Fword")).0, 0);
    assert!(keyspace(redis.url()).keys().all(|key| key.starts_with("club:{")));
    let (code, output) = run(&mut command("audit", "wrong"));
    assert!(code == 1 && output.contains("could not connect to Redis at 127.0.0.1"), "{output}");
    let (code, output) = run(command("audit", "p%40ss%2Fword").env_remove("SSL_CERT_FILE"));
    assert!(code == 1 && output.contains("certificate"), "{output}");
}

#[tokio::test]
async fn sites_with_different_prefixes_share_a_redis_and_nothing_else() {
    let redis = RedisServer::start(DURABLE);
    for prefix in ["club", "club2"] {
        takes_a_post(&Server::start(
            &format!("serve --redis-url {} --key-prefix {prefix}", redis.url()),
            Path::new("."),
        ))
        .await;
    }
    let (code, output) = run(&mut redboard("audit --key-prefix {club}", Path::new(".")));
    assert!(code == 2 && output.contains("Latin letters"), "{output}");
}

#[tokio::test]
async fn data_of_a_newer_format_is_refused_and_left_alone() {
    let redis = RedisServer::start(DURABLE);
    Store::open(redis.url()).await.unwrap();
    redis.tell("HSET redboard:{site} format 9999");
    let (before, folder) = (keyspace(redis.url()), tempfile::tempdir().unwrap());
    succeeds("seed --users 1 --sessions tokens", folder.path());
    succeeds("backup older", folder.path());
    for command in ["serve --listen 127.0.0.1:0", "audit", "backup file", "restore older"] {
        let (code, output) = run(&mut redboard(&format!("{command} --redis-url {}", redis.url()), folder.path()));
        assert!(code == 1 && output.contains("format 9999") && output.contains("upgrade Redboard"), "{output}");
    }
    assert_eq!(keyspace(redis.url()), before);
}

async fn with_a_replica() -> (RedisServer, RedisServer) {
    let primary = RedisServer::start(DURABLE);
    let replica = RedisServer::start(&format!("{DURABLE} --replicaof 127.0.0.1 {}", primary.port));
    eventually("the replica is in step", async || primary.ask::<String>("INFO").contains("state=online")).await;
    (primary, replica)
}

#[tokio::test]
async fn neither_a_write_nor_its_retry_is_acknowledged_before_a_replica_has_it() {
    let (primary, replica) = with_a_replica().await;
    let storage = format!("--redis-url {}", primary.url());
    let (_server, user, folder) = serve(&storage);
    let other = Server::start(&format!("serve {storage}"), folder.path());
    assert!(refusal_of_a_replica(&replica).contains("it is a replica"));
    let store = Store::connect(primary.url(), StoreOptions::default()).await.unwrap();
    let (person, board) =
        (store.create_account(&"Late".parse().unwrap(), None).await.unwrap(), store.find_board("main").await.unwrap());

    // Redis must know the script already, or it would only answer that it does not.
    user.vote("2").await.ok();
    replica.signal(Signal::STOP);
    user.vote("1").await.is_refused(503, "unavailable");
    assert_eq!(primary.ask::<u32>("SCARD redboard:{b1}:article:1:voters"), 2);
    // Each retry comes on a new connection, and finds its work done.
    user.at(&other.visitor.origin).vote("1").await.is_refused(503, "unavailable");
    assert!(store.join(board, &person, None).await.is_err());
    let fresh = Store::connect(primary.url(), StoreOptions::default()).await.unwrap();
    assert!(fresh.join(board, &person, None).await.is_err());
    assert_eq!(user.open("/").await.status, 200);

    replica.signal(Signal::CONT);
    eventually("the vote is confirmed", async || user.vote("1").await.status == 409).await;
    assert_eq!(replica.ask::<u32>("SCARD redboard:{b1}:article:1:voters"), 2);
    succeeds(&format!("audit {storage}"), folder.path());
}

/// Without `ReplicatedWrites::wake_server`, this stalls on Valkey 9.1.0.
#[tokio::test]
async fn long_writes_behind_one_that_waits_for_a_replica_are_answered() {
    let (primary, replica) = with_a_replica().await;
    let store = Store::open(primary.url()).await.unwrap();
    let (ann, board) =
        (store.create_account(&"Ann".parse().unwrap(), None).await.unwrap(), store.find_board("main").await.unwrap());
    store.join_long_ago(board, &ann).await.unwrap();
    // Ten of these are more than Redis reads at once.
    let draft = Draft::new("Long".parse().unwrap(), None, Some("长".repeat(7000).parse().unwrap()));
    store.publish(board, ann.id, &draft, None).await.unwrap();

    // All the writes arrive before the primary reads any, and all are read before the replica confirms any.
    primary.signal(Signal::STOP);
    replica.signal(Signal::STOP);
    let wake = async {
        for server in [&primary, &replica] {
            tokio::time::sleep(Duration::from_millis(100)).await;
            server.signal(Signal::CONT);
        }
    };
    let bob = "Bob".parse().unwrap();
    let articles = try_join_all((0..10).map(|_| store.publish(board, ann.id, &draft, None)));
    let (bob, articles, ()) = tokio::join!(store.create_account(&bob, None), articles, wake);
    assert_eq!((bob.map(drop), articles.map(|ids| ids.len())), (Ok(()), Ok(10)));
}

fn refusal_of_a_replica(replica: &RedisServer) -> String {
    run(&mut redboard(&format!("serve --listen 127.0.0.1:0 --redis-url {}", replica.url()), Path::new("."))).1
}

#[tokio::test]
async fn without_its_last_replica_a_site_carries_on_unless_told_to_insist() {
    let (primary, replica) = with_a_replica().await;
    let storage = format!("--redis-url {}", primary.url());
    let (_server, user, folder) = serve(&storage);
    let insisting = Server::start(&format!("serve {storage} --redis-replicas 1"), folder.path());
    user.at(&insisting.visitor.origin).vote("1").await.ok();
    drop(replica);
    eventually("writes are taken again", async || user.vote("2").await.status != 503).await;
    user.vote("3").await.ok();
    user.at(&insisting.visitor.origin).vote("4").await.is_refused(503, "unavailable");
}

#[tokio::test]
async fn a_write_waits_for_every_replica_that_could_be_promoted() {
    let (primary, _first) = with_a_replica().await;
    let second = RedisServer::start(&format!("{DURABLE} --replicaof 127.0.0.1 {}", primary.port));
    eventually("both are in step", async || primary.ask::<String>("INFO").matches("state=online").count() == 2).await;
    let (_server, user, _folder) = serve(&format!("--redis-url {}", primary.url()));
    user.vote("2").await.ok();
    second.signal(Signal::STOP);
    user.vote("1").await.is_refused(503, "unavailable");
    second.signal(Signal::CONT);
    eventually("the vote is confirmed", async || user.vote("1").await.status == 409).await;
}
