use futures::future::join_all;

use crate::support::{DAY, TestSite, accepted};

#[tokio::test]
async fn a_vote_is_worth_432_seconds_and_can_be_withdrawn() {
    let site = TestSite::start().await;
    let (id, alice) = (site.owner().publish("A").await, site.member("Alice").await);
    let posted_at = alice.article(&id).await["posted_at"].as_i64().unwrap();

    alice.unvote(&id).await.is_refused(409, "not_voted");
    assert_eq!(alice.vote(&id).await.ok()["votes"], 2);
    alice.vote(&id).await.is_refused(409, "already_voted");
    assert_eq!(alice.article(&id).await["score"], posted_at + 864);
    assert_eq!(alice.article(&id).await["voted"], true);

    assert_eq!(alice.unvote(&id).await.ok()["votes"], 1);
    assert_eq!(alice.article(&id).await["score"], posted_at + 432);
    assert_eq!(alice.article(&id).await["voted"], false);
}

#[tokio::test]
async fn an_authors_own_vote_cannot_be_withdrawn() {
    let site = TestSite::start().await;
    let id = site.owner().publish("A").await;
    site.owner().unvote(&id).await.is_refused(409, "own_article");
    site.owner().vote(&id).await.is_refused(409, "already_voted");
}

#[tokio::test]
async fn a_vote_needs_an_account_and_an_article() {
    let site = TestSite::start().await;
    let id = site.owner().publish("A").await;
    site.stranger().vote(&id).await.is_refused(401, "sign_in_required");
    site.owner().vote("2").await.is_refused(404, "not_found");
    for bad in ["", "one", "-1", "1.5", &"9".repeat(30)] {
        site.owner().vote(bad).await.is_invalid("article", "article");
    }
}

#[tokio::test]
async fn one_account_has_one_vote_however_it_races() {
    let site = TestSite::start().await;
    let (id, alice) = (site.owner().publish("A").await, site.member("Alice").await);
    let votes = join_all(site.on_both(&alice).take(20).map(async |alice| alice.vote(&id).await)).await;
    assert_eq!(accepted(&votes), 1);

    let mixed = site.on_both(&alice).take(60).enumerate().map(async |(turn, alice)| {
        let (reply, change) = if turn % 3 == 0 { (alice.unvote(&id).await, -1) } else { (alice.vote(&id).await, 1) };
        if reply.status == 200 { change } else { 0 }
    });
    let votes = 2 + join_all(mixed).await.into_iter().sum::<i64>();
    let article = alice.article(&id).await;
    assert_eq!(article["votes"], votes);
    assert_eq!(article["voted"], votes == 2);
    assert_eq!(article["score"], article["posted_at"].as_i64().unwrap() + 432 * votes);
    site.assert_books_balance().await;
}

#[tokio::test]
async fn each_vote_of_a_crowd_is_counted_once() {
    let site = TestSite::start().await;
    let ids = [site.owner().publish("A").await, site.owner().publish("B").await];
    let crowd = site.crowd(100).await;
    for id in &ids {
        let replies = join_all(crowd.iter().map(|voter| voter.vote(id))).await;
        let mut counts: Vec<_> = replies.into_iter().map(|reply| reply.ok()["votes"].as_u64().unwrap()).collect();
        counts.sort_unstable();
        assert_eq!(counts, (2..=101).collect::<Vec<_>>());
    }
    site.assert_books_balance().await;
}

#[tokio::test]
async fn voting_closes_after_a_week_and_leaves_no_voters_behind() {
    let site = TestSite::start().await;
    let (id, alice, bob) = (site.owner().publish("A").await, site.member("Alice").await, site.member("Bob").await);
    site.pass_seconds(7 * DAY - 60).await;
    alice.vote(&id).await.ok();
    site.pass_seconds(60).await;

    let late = [alice.vote(&id), bob.vote(&id)];
    let (late, withdrawal, ()) = tokio::join!(join_all(late), alice.unvote(&id), site.sweep());
    late.iter().chain([&withdrawal]).for_each(|reply| reply.is_refused(409, "voting_closed"));
    alice.vote(&id).await.is_refused(409, "voting_closed");
    assert_eq!(site.redis::<Vec<String>>("KEYS *voters").await, Vec::<String>::new());
    assert_eq!(alice.article(&id).await["votes"], 2);
}

#[tokio::test]
async fn an_account_has_a_burst_of_60_votes_and_another_of_grabs() {
    let site = TestSite::start().await;
    let (id, alice) = (site.owner().publish("A").await, site.member("Alice").await);
    let burst = join_all((0..60).map(|_| alice.vote(&id))).await;
    assert!(burst.iter().all(|reply| reply.status != 429));
    let more = join_all((0..100).map(|_| alice.vote(&id))).await;
    let limited = more.iter().find(|reply| reply.status == 429).unwrap();
    limited.is_refused(429, "rate_limited");
    assert_eq!(limited.header("retry-after"), "1");

    site.member("Bob").await.at(&alice.origin).vote(&id).await.ok();
    let grabs = join_all((0..160).map(|_| alice.grab("1"))).await;
    assert!((60..160).contains(&grabs.iter().filter(|reply| reply.status == 404).count()));
}
