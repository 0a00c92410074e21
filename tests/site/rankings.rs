use redboard::store::Draft;
use serde_json::Value;

use crate::support::{TestSite, Visitor, each};

async fn post_aged(site: &TestSite, age: u32) {
    let draft = Draft::new("A".parse().unwrap(), None, None).aged(age);
    site.store.publish(site.board, site.owner().person().id, &draft, None).await.unwrap();
}

async fn ranked(visitor: &Visitor, sort: &str) -> Vec<Value> {
    each(&visitor.all_pages("articles", &[("sort", sort)], "articles").await, "id")
}

#[tokio::test]
async fn hot_is_by_score_new_by_time_and_top_by_votes() {
    let site = TestSite::start().await;
    for age in [600, 0, 5000, 300] {
        post_aged(&site, age).await;
    }
    let crowd = site.crowd(3).await;
    for (article, votes) in [("1", 2), ("3", 3)] {
        for voter in &crowd[..votes] {
            voter.vote(article).await.ok();
        }
    }
    assert_eq!(ranked(site.owner(), "hot").await, [1, 2, 4, 3]);
    assert_eq!(ranked(site.owner(), "new").await, [2, 4, 1, 3]);
    assert_eq!(ranked(site.owner(), "top").await, [3, 1, 4, 2]);
}

#[tokio::test]
async fn sixty_tied_articles_page_without_a_repeat() {
    let site = TestSite::start().await;
    for _ in 0..60 {
        post_aged(&site, 0).await;
    }
    assert_eq!(site.owner().get("articles", &[]).await.ok()["articles"].as_array().unwrap().len(), 25);
    let oldest_first: Vec<u32> = (1..=60).collect();
    let newest_first: Vec<u32> = (1..=60).rev().collect();
    assert_eq!(ranked(site.owner(), "hot").await, newest_first);
    assert_eq!(ranked(site.owner(), "new").await, newest_first);
    assert_eq!(ranked(site.owner(), "top").await, oldest_first);
}

#[tokio::test]
async fn rows_that_rise_between_pages_are_not_repeated() {
    for (sort, risers, second_page) in [
        ("top", ["25", "30"], (26..=40).filter(|id| *id != 30).collect::<Vec<u32>>()),
        ("hot", ["16", "10"], (1..=15).rev().filter(|id| *id != 10).collect()),
    ] {
        let site = TestSite::start().await;
        for _ in 0..40 {
            post_aged(&site, 0).await;
        }
        let alice = site.member("Alice").await;
        let first = alice.get("articles", &[("sort", sort)]).await.ok();
        for riser in risers {
            alice.vote(riser).await.ok();
        }
        let second = alice.get("articles", &[("sort", sort), ("after", first["next"].as_str().unwrap())]).await.ok();
        assert_eq!(each(&second["articles"], "id"), second_page, "{sort}");
        assert_eq!(second["next"], Value::Null);
    }
}

#[tokio::test]
async fn an_unknown_ranking_or_cursor_is_refused() {
    let site = TestSite::start().await;
    site.stranger().get("articles", &[("sort", "best")]).await.is_invalid("sort", "values");
    site.stranger().get("articles", &[("after", "nan")]).await.is_invalid("after", "values");
    for sort in ["hot", "top"] {
        for after in ["0-0-0", "9223372036854775807-4294967295-4294967295"] {
            site.stranger().get("articles", &[("sort", sort), ("after", after)]).await.ok();
        }
    }
}
