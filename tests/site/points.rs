use futures::future::join_all;
use serde_json::json;

use crate::support::{TestSite, Visitor, accepted, each};

#[tokio::test]
async fn only_the_owner_issues_points() {
    let site = TestSite::start().await;
    let alice = site.member("Alice").await;
    let gift = [("name", "alice"), ("amount", "１２．５")];
    alice.post("issue_points", &gift).await.is_refused(403, "forbidden");
    alice.get("books", &[]).await.is_refused(403, "forbidden");
    site.owner().post("issue_points", &[("name", "Nobody"), ("amount", "1")]).await.is_refused(404, "no_such_member");
    site.owner().post("issue_points", &gift).await.ok();
    assert_eq!(alice.balance().await, "12.50");

    alice.send_packet("2.50", "2").await;
    let books = site.owner().get("books", &[]).await.ok();
    assert_eq!([&books["issued"], &books["balances"], &books["held"]], ["10012.50", "10010.00", "2.50"]);
    site.assert_books_balance().await;
}

#[tokio::test]
async fn a_board_has_at_most_a_hundred_billion_points() {
    let site = TestSite::start().await;
    let issue = async |amount| site.owner().post("issue_points", &[("name", "owner"), ("amount", amount)]).await;
    for _ in 0..99 {
        issue("1,000,000,000").await.ok();
    }
    issue("999,989,999.99").await.ok();
    assert_eq!(site.owner().balance().await, "99999999999.99");
    issue("0.02").await.is_refused(409, "too_many_points");
    issue("0.01").await.ok();
    assert_eq!(site.owner().balance().await, "100000000000.00");
    site.assert_books_balance().await;
}

#[tokio::test]
async fn the_statement_explains_the_balance_page_by_page() {
    let site = TestSite::start().await;
    let alice = site.member_with("Alice", "100").await;
    for _ in 0..15 {
        alice.grab(&site.owner().send_packet("2", "1").await).await.ok();
        alice.send_packet("1", "1").await;
    }
    let wallet = alice.get("wallet", &[]).await.ok();
    assert_eq!([&wallet["balance"], &wallet["received"], &wallet["sent"]], ["115.00", "130.00", "15.00"]);

    let statement = alice.all_pages("wallet", &[], "statement").await;
    assert_eq!(each(&statement, "kind"), [["send", "grab"].repeat(15), vec!["issue"]].concat());
    assert_eq!(each(&statement, "balance")[..3], ["115.00", "116.00", "114.00"]);
    assert_eq!([&statement[1]["other"], &statement[1]["outgoing"]], [&json!("owner"), &json!(false)]);
    alice.get("wallet", &[("after", "1")]).await.is_refused(404, "not_found");
}

#[tokio::test]
async fn a_tip_goes_to_the_author_once() {
    let site = TestSite::start().await;
    let (alice, bob) = (site.member_with("Alice", "10").await, site.member("Bob").await);
    let article = bob.publish("A").await;
    let tip = async |giver: Visitor, amount, request| {
        giver.post("tip", &[("article", &article), ("amount", amount), ("request", request)]).await
    };
    for reply in join_all(site.on_both(&alice).take(10).map(|alice| tip(alice, "2,5", "once"))).await {
        assert_eq!(reply.ok(), json!({"tips": "2.50"}));
    }
    assert_eq!(accepted(&join_all(site.on_both(&alice).take(10).map(|alice| tip(alice, "2.5", ""))).await), 3);
    tip(bob.clone(), "1", "").await.is_refused(409, "own_tip");
    tip(alice.clone(), "-1", "").await.is_invalid("amount", "zero");

    assert_eq!([alice.balance().await, bob.balance().await], ["0.00", "10.00"]);
    assert_eq!(
        [&alice.article(&article).await["tips"], &alice.article(&article).await["votes"]],
        [&json!("10.00"), &json!(1)]
    );
    assert_eq!(bob.get("wallet", &[]).await.ok()["statement"][0]["other"], "Alice");
    site.assert_books_balance().await;
}

#[tokio::test]
async fn an_issue_to_all_pays_each_present_member_once() {
    let site = TestSite::start().await;
    let crowd = site.crowd(450).await;
    let to_all = [("everyone", "on"), ("amount", "3"), ("request", "r")];
    crowd[0].post("issue_points", &to_all).await.is_refused(403, "forbidden");
    for reply in
        join_all(site.on_both(site.owner()).take(4).map(async |owner| owner.post("issue_points", &to_all).await)).await
    {
        assert_eq!(reply.ok(), json!({"members": 451}));
    }
    assert_eq!([crowd[0].balance().await, crowd[449].balance().await], ["3.00", "3.00"]);
    assert_eq!(site.member("Later").await.balance().await, "0.00");
    assert_eq!(site.owner().get("books", &[]).await.ok()["issued"], "11353.00");
    let too_much = [("everyone", "on"), ("amount", "1000000000")];
    site.owner().post("issue_points", &too_much).await.is_refused(409, "too_many_points");
    site.assert_books_balance().await;
}

#[tokio::test]
async fn a_new_member_gets_the_welcome_gift_once() {
    let site = TestSite::start().await;
    let earlier = site.member("Earlier").await;
    earlier.post("set_welcome_gift", &[("welcome_gift", "8")]).await.is_refused(403, "forbidden");
    site.owner().post("set_welcome_gift", &[("welcome_gift", "8")]).await.ok();
    let alice = site.stranger().sign_up("Alice").await;
    site.stranger().post("sign_in", &[("name", "Alice"), ("password", "correct horse")]).await.ok();
    site.owner().post("set_welcome_gift", &[("welcome_gift", "0")]).await.ok();
    let later = site.member("Later").await;
    assert_eq!([earlier.balance().await, alice.balance().await, later.balance().await], ["0.00", "8.00", "0.00"]);
    site.assert_books_balance().await;
}

/// Redis 7.2.0 to 7.2.4 would write each of these numbers, or a sum of them, with an exponent.
#[tokio::test]
async fn round_amounts_are_paid_exactly_once() {
    let site = TestSite::start().await;
    let (owner, crowd) = (site.owner(), site.crowd(600).await);
    for _ in 0..2 {
        owner.post("issue_points", &[("name", "owner"), ("amount", "1,000,000.00"), ("request", "once")]).await.ok();
    }
    assert_eq!(owner.balance().await, "1010000.00");
    owner.post("issue_points", &[("everyone", "on"), ("amount", "5000")]).await.ok();
    assert_eq!((crowd[0].balance().await, crowd[599].balance().await), ("5000.00".into(), "5000.00".into()));

    owner.post("issue_points", &[("name", "owner"), ("amount", "1000000000")]).await.ok();
    let packet = owner.post("send_packet", &[("split", "equal"), ("each", "1000000"), ("shares", "3")]).await.id();
    assert_eq!(crowd[0].grab(&packet).await.ok()["amount"], "1000000.00");
    assert_eq!(owner.post("close_packet", &[("packet", &packet)]).await.ok()["refunded"], "2000000.00");
    let tip = [("article", &*crowd[1].publish("A").await), ("amount", "10000000")];
    assert_eq!(owner.post("tip", &tip).await.ok()["tips"], "10000000.00");
    owner.post("set_welcome_gift", &[("welcome_gift", "1000000")]).await.ok();
    assert_eq!(site.member("Ann").await.balance().await, "1000000.00");
    assert_eq!(owner.get("books", &[]).await.ok()["issued"], "1005015000.00");
    site.assert_books_balance().await;
}

#[tokio::test]
async fn an_issue_to_all_skips_the_banned() {
    let site = TestSite::start().await;
    let (ann, eve) = (site.member("Ann").await, site.member("Eve").await);
    let issue = async || site.owner().post("issue_points", &[("everyone", "on"), ("amount", "1")]).await.ok();
    site.owner().set_role(&eve, "banned").await.ok();
    assert_eq!(issue().await["members"], 2);
    let packet = site.owner().post("send_packet", &[("total", "1"), ("for_everyone", "on")]).await.id();
    assert_eq!(ann.packet(&packet).await["shares"], 1);
    site.owner().set_role(&eve, "member").await.ok();
    assert_eq!(issue().await["members"], 3);
    assert_eq!((ann.balance().await, eve.balance().await), ("2.00".into(), "1.00".into()));
    site.assert_books_balance().await;
}

#[tokio::test]
async fn a_tip_that_nobody_could_use_is_refused() {
    let site = TestSite::start().await;
    let (leaver, banned) = (site.member("Ann").await, site.member("Eve").await);
    leaver.publish("Left").await;
    banned.publish("Banned").await;
    leaver.post("delete_account", &[]).await.ok();
    site.owner().set_role(&banned, "banned").await.ok();
    let imported = redboard::domain::articles::imported::Record {
        title: "Imported".parse().unwrap(),
        link: None,
        content: None,
        tags: None,
        author: "Old hand".into(),
        source_id: String::new(),
        comments: Vec::new(),
        posted_at: None,
        votes: 1,
    };
    site.store.import(site.board, vec![imported], &|_, _| ()).await.unwrap();
    for article in ["1", "2", "3"] {
        site.owner().post("tip", &[("article", article), ("amount", "1")]).await.is_refused(409, "author_is_gone");
    }
    assert_eq!(site.owner().balance().await, "10000.00");
}
