use serde_json::json;

use crate::support::{TestSite, each};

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
