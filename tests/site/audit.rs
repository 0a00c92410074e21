use futures::future::join_all;

use crate::support::TestSite;

#[tokio::test]
async fn the_audit_names_the_place_that_was_tampered_with() {
    for (tampering, place) in [
        ("HSET @:wallets 2 999999␣0␣3", "wallet of person 2"),
        ("HSET @:wallets 77 500␣0␣0", "wallet of person 77"),
        ("HDEL @:wallets 2", "wallet of person 2"),
        ("HINCRBY @ issued 1", "total issued"),
        ("LSET @:packet:1:shares 0 99999", "packet 1: share 2"),
        ("RPOP @:packet:1:shares", "packet 1"),
        ("HSET @:packet:1:takers 2 99999", "packet 1: grab 1"),
        ("ZREM @:expiries 1", "packet 1"),
        ("DEL @:packet:1", "packet 1"),
        ("XDEL @:ledger 0-2", "ledger entry 2"),
        ("SADD @:article:1:voters 77", "article 1: it counts 2 votes but has 3 voters"),
        ("DEL @:ranking:hot", "article 1"),
    ] {
        let site = TestSite::start().await;
        let alice = site.member("Alice").await;
        alice.vote(&site.owner().publish("A").await).await.ok();
        alice.grab(&site.owner().send_packet("10", "3").await).await.ok();
        site.sweep().await;
        site.assert_books_balance().await;

        site.redis::<redis::Value>(tampering).await;
        let differences = site.differences().await;
        assert!(differences.iter().any(|found| found.starts_with(place)), "{tampering}: {differences:?}");
    }
}

#[tokio::test]
async fn the_audit_raises_no_false_alarm_on_a_busy_board() {
    let site = TestSite::start().await;
    let crowd = site.crowd(30).await;
    let play = async {
        for _ in 0..15 {
            let (packet, article) = (site.owner().send_packet("10", "25").await, site.owner().publish("A").await);
            join_all(crowd.iter().map(async |one| tokio::join!(one.grab(&packet), one.vote(&article)))).await;
        }
    };
    let audit_for_ever = async {
        loop {
            site.assert_books_balance().await;
        }
    };
    tokio::select! { () = play => {}, () = audit_for_ever => {} }
}
