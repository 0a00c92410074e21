use futures::future::join_all;
use redboard::services::Options;

use crate::support::{Reply, TestSite, Visitor, accepted, eventually, trials};

/// Two instances that trust a proxy on loopback.
async fn behind_a_proxy(site: &TestSite, people_per_address: u32) -> [Visitor; 2] {
    let trusted_proxies = ["127.0.0.1/32", "10.0.0.0/8"].map(|network| network.parse().unwrap()).into();
    let options = Options { trusted_proxies, people_per_address, ..Options::default() };
    [site.instance(site.store.clone(), options.clone()).await, site.instance(site.store.clone(), options).await]
}

fn from(visitor: &Visitor, addresses: &str) -> Visitor {
    visitor.with_header("x-forwarded-for", addresses)
}

async fn sign(visitor: &Visitor, call: &str, name: &str, password: &str) -> Reply {
    visitor.post(call, &[("name", name), ("password", password)]).await
}

async fn watch(visitor: &Visitor) -> reqwest::Response {
    visitor.request(reqwest::Method::GET, "/api/live?board=main").send().await.unwrap()
}

#[tokio::test]
async fn guesses_are_counted_across_instances_and_lock_out_only_the_guesser() {
    let site = TestSite::start().await;
    let instances = behind_a_proxy(&site, 100).await;
    instances[0].sign_up("Alice").await;
    let guess =
        async |turn: usize, name| sign(&from(&instances[turn % 2], "192.0.2.1"), "sign_in", name, "wrong horse").await;
    let replies = join_all((0..30).map(|turn| guess(turn, ["Alice", "ALICE", "alice"][turn % 3]))).await;
    assert_eq!(replies.iter().filter(|reply| reply.status == 401).count(), 20);
    assert!(
        replies.iter().all(|reply| reply.status == 401 || reply.status == 429 && reply.header("retry-after") == "1")
    );
    guess(0, "Bob").await.is_refused(401, "wrong_credentials");
    sign(&from(&instances[0], "192.0.2.2"), "sign_in", "Alice", "correct horse").await.ok();
}

#[tokio::test]
async fn one_address_cannot_try_name_after_name_or_sign_up_without_end() {
    let site = TestSite::start().await;
    let instances = behind_a_proxy(&site, 3).await;
    let at = |turn: usize| from(&instances[turn % 2], &format!("2001:db8:0:1::{turn}"));
    let sign_ups =
        join_all((0..6).map(async |turn| sign(&at(turn), "sign_up", &format!("new{turn}"), "long enough").await)).await;
    assert_eq!(accepted(&sign_ups), 3);
    let guesses =
        join_all((0..10).map(async |turn| sign(&at(turn), "sign_in", &format!("old{turn}"), "long enough").await))
            .await;
    assert_eq!(guesses.iter().filter(|reply| reply.status == 429).count(), 4);

    sign(&from(&instances[0], "2001:db8:0:2::1"), "sign_up", "Neighbour", "long enough").await.ok();
    site.redis::<()>("SET redboard:{site}:clock 1200000").await;
    sign(&at(0), "sign_up", "Later", "long enough").await.ok();
    sign(&at(1), "sign_up", "Too soon", "long enough").await.is_refused(429, "rate_limited");
}

#[tokio::test]
async fn forwarded_addresses_count_only_as_far_as_trusted_proxies_vouch_for_them() {
    let site = TestSite::start().await;
    let direct = site.instance(site.store.clone(), Options { people_per_address: 1, ..Options::default() }).await;
    let [proxied, _] = behind_a_proxy(&site, 1).await;
    for (number, (instance, addresses, status)) in [
        (&direct, "192.0.2.1", 200),
        (&direct, "192.0.2.2", 429),
        (&proxied, "192.0.2.1", 200),
        (&proxied, "192.0.2.9, 192.0.2.1", 429),
        (&proxied, "192.0.2.9, ::ffff:192.0.2.1, 10.1.2.3", 429),
        (&proxied, "192.0.2.1:5000", 429),
        (&proxied, "192.0.2.9, nonsense", 429),
        (&proxied, "nonsense, 192.0.2.2, 10.1.2.3", 200),
    ]
    .into_iter()
    .enumerate()
    {
        let reply = sign(&from(instance, addresses), "sign_up", &format!("new{number}"), "long enough").await;
        assert_eq!(reply.status, status, "{addresses}");
    }
}

#[tokio::test]
async fn a_cookie_is_secure_when_a_trusted_proxy_says_https() {
    let site = TestSite::start().await;
    let [proxied, _] = behind_a_proxy(&site, 1).await;
    for (instance, scheme, is_secure) in
        [(&proxied, "https", true), (&proxied, "http", false), (&site.stranger(), "https", false)]
    {
        let reply = instance.with_header("x-forwarded-proto", scheme).post("set_language", &[("language", "en")]).await;
        assert_eq!(reply.header("set-cookie").contains("Secure"), is_secure, "{reply:?}");
    }
}

#[tokio::test]
async fn streams_are_counted_across_instances_and_strangers_cannot_crowd_out_a_member() {
    let site = TestSite::start().await;
    let instances = behind_a_proxy(&site, 1).await;
    let owner = instances.each_ref().map(|instance| site.owner().at(&instance.origin));
    for (visitors, most) in [(&instances, 4), (&owner, 20)] {
        let mut held = Vec::new();
        for turn in 0..most + 2 {
            held.push(watch(&visitors[turn % 2]).await);
            assert_eq!(held[turn].status(), if turn < most { 200 } else { 429 });
        }
        assert_eq!(watch(&from(&instances[0], "192.0.2.1")).await.status(), 200);
        drop(held.remove(0));
        eventually("the other instance has a place", async || {
            held.push(watch(&visitors[1]).await);
            held.last().unwrap().status() == 200
        })
        .await;
        std::mem::forget(held);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_hall_behind_one_address_meets_no_limit() {
    let (server, _, folder) = crate::outages::serve("");
    let token = std::fs::read_to_string(folder.path().join("tokens")).unwrap().lines().next().unwrap().to_owned();
    let host = server.visitor.with_header("authorization", &format!("Bearer {token}"));
    host.post(
        "create_board",
        &[("board_name", "Party"), ("slug", "party"), ("preset", "community"), ("joining", "nickname")],
    )
    .await
    .ok();
    let started = std::time::Instant::now();
    let guests = join_all((0..trials(60, 2000)).map(async |number| {
        let stream = watch(&server.visitor).await;
        server.visitor.post("join", &[("board", "party"), ("nickname", &format!("guest{number}"))]).await.ok();
        server.visitor.sign_up(&format!("account{number}")).await;
        stream
    }))
    .await;
    println!("{} guests joined, signed up and are watching after {:?}", guests.len(), started.elapsed());
    assert!(guests.iter().all(|stream| stream.status() == 200));
}
