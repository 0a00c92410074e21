use std::{sync::atomic::Ordering, time::Duration};

use crate::{
    private_redis::kill_redis,
    support::{
        DURABLE, Fault, Proxy, RedisServer, Server, free_port,
        load::{Load, seed},
        redboard, succeeds, trials,
    },
};

async fn a_random_moment(within_ms: u64) {
    tokio::time::sleep(Duration::from_micros(rand::random_range(..within_ms * 1000))).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn killing_the_app_redis_or_both_loses_and_doubles_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let (tokens, serve) = (seed("", folder.path()), format!("serve --listen 127.0.0.1:{}", free_port()));
    let start = || Server::spawn(&mut redboard(&serve, folder.path()));
    let mut server = start();
    let mut load = Load::start(&[&server.visitor.origin], tokens);
    for round in 0..trials(9, 200) {
        load.until_more_are_acknowledged(20).await;
        a_random_moment(50).await;
        if round % 3 != 0 {
            kill_redis(folder.path());
        }
        if round % 3 != 1 {
            drop(server);
            server = start();
        }
    }
    assert!(load.unanswered() > 0);
    load.stop_and_check().await;
    succeeds("audit", folder.path());
}

#[tokio::test(flavor = "multi_thread")]
async fn lost_replies_and_stalls_lose_and_double_nothing() {
    let (folder, mut redis) = (tempfile::tempdir().unwrap(), RedisServer::start(DURABLE));
    let (direct, proxy) = (format!("--redis-url {}", redis.url()), Proxy::to(redis.port).await);
    let (tokens, port) = (seed(&direct, folder.path()), free_port());
    let serve = format!("serve --redis-url {} --listen 127.0.0.1:{port}", proxy.url);
    let start = || Server::spawn(&mut redboard(&serve, folder.path()));
    let (mut server, other) = (start(), Server::start(&format!("serve --redis-url {}", proxy.url), folder.path()));
    let mut load = Load::start(&[&server.visitor.origin, &other.visitor.origin], tokens);
    for round in 0..trials(6, 200) {
        load.until_more_are_acknowledged(20).await;
        let fault =
            if round % 10 == 2 { Fault::SwallowsReplies } else { [Fault::DropsReplies, Fault::Stalls][round % 2] };
        proxy.set(fault);
        // Now and then for longer than the app waits, so that clients have to ask again.
        tokio::time::sleep(Duration::from_millis(if round % 50 < 2 { 3500 } else { 20 })).await;
        a_random_moment(200).await;
        if round % 4 == 3 {
            redis.start_again();
        }
        // The server that is not kept is killed with its replies outstanding.
        let kept = (round % 3 != 2).then_some(server);
        proxy.set(Fault::None);
        server = kept.unwrap_or_else(start);
    }
    assert!(load.unanswered() > 0 && proxy.lost.load(Ordering::Relaxed) > 0);
    for server in [&server, &other] {
        crate::outages::until_healthy(&server.visitor).await;
    }
    load.stop_and_check().await;
    succeeds(&format!("audit {direct}"), folder.path());
}
