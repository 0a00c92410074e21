use futures::{StreamExt, TryStreamExt, future::join_all, stream};
use redboard::store::Draft;
use serde_json::{Value, json};

use crate::support::{DAY, TestSite, each};

#[tokio::test]
async fn a_tags_rankings_follow_each_vote_edit_and_removal_at_once() {
    let site = TestSite::start().await;
    let (owner, ann) = (site.owner(), site.member("Ann").await);
    for tags in ["中国, Rust", "rust", "#rust redis", ""] {
        owner.post("publish", &[("title", "今天发红包"), ("tags", tags)]).await.ok();
    }
    let ranked = async |sort, tag| ann.listed("articles", &[("sort", sort), ("tag", tag)], "id").await;
    ann.vote("2").await.ok();
    assert_eq!(
        [ranked("hot", "rust").await, ranked("new", "RUST").await, ranked("top", "rust").await],
        [[2, 3, 1], [3, 2, 1], [2, 1, 3]]
    );
    ann.unvote("2").await.ok();
    assert_eq!(ranked("top", "rust").await, [1, 2, 3]);

    ann.vote("3").await.ok();
    owner.post("edit_article", &[("article", "3"), ("title", "T"), ("tags", "中国")]).await.ok();
    owner.post("moderate", &[("article", "2"), ("status", "hidden")]).await.ok();
    assert_eq!((ranked("top", "中国").await, ranked("hot", "rust").await), (vec![json!(3), json!(1)], vec![json!(1)]));
    assert_eq!(
        ann.get("tags", &[]).await.ok()["tags"],
        json!([{ "tag": "中国", "articles": 2 }, { "tag": "rust", "articles": 1 }])
    );

    assert_eq!(site.stranger().at(&ann.origin).open("/").await.text.matches("class=\"row\"").count(), 3);
    assert_eq!(site.stranger().at(&ann.origin).open("/?tag=rust").await.text.matches("class=\"row\"").count(), 1);
}

#[tokio::test]
async fn top_of_a_period_is_all_of_top_that_was_posted_in_it() {
    let site = TestSite::start().await;
    site.owner().post("configure_board", &[("voting_days", "365")]).await.ok();
    let crowd = site.crowd(8).await;
    for number in 0..120 {
        let draft = Draft::new("A".parse().unwrap(), None, None).aged(number * 37 % 120 * 30_000 + 1000);
        let id = site.store.publish(site.board, site.owner().person().id, &draft, None).await.unwrap().to_string();
        join_all(
            crowd
                .iter()
                .cycle()
                .skip(number as usize)
                .take(number as usize * 7 % 5)
                .map(async |it| it.vote(&id).await.ok()),
        )
        .await;
    }
    let now = crowd[0].get("board", &[]).await.ok()["now_ms"].as_i64().unwrap() / 1000;
    let all = crowd[0].all_pages("articles", &[("sort", "top")], "articles").await;
    for (period, days, count) in [("day", 1, 3), ("week", 7, 21), ("month", 30, 87), ("all", 999, 120)] {
        let within = all.as_array().unwrap().iter().filter(|it| it["posted_at"].as_i64() > Some(now - days * DAY));
        let expected: Vec<Value> = within.map(|it| it["id"].clone()).collect();
        assert_eq!(expected.len(), count);
        assert_eq!(crowd[0].listed("articles", &[("sort", "top"), ("period", period)], "id").await, expected);
    }
}

#[tokio::test]
async fn the_karma_of_an_author_of_thousands_counts_the_first_and_the_last() {
    let site = TestSite::start().await;
    let (ann, draft) = (site.member("Ann").await, Draft::new("A".parse().unwrap(), None, None).aged(0));
    let publish = |_| site.store.publish(site.board, ann.person().id, &draft, None);
    stream::iter(0..2001).map(publish).buffer_unordered(100).try_collect::<Vec<_>>().await.unwrap();
    for article in ["1", "2001"] {
        site.owner().vote(article).await.ok();
    }
    for reader in site.on_both(site.owner()).take(4) {
        assert_eq!(reader.get("profile", &[("person", &ann.id())]).await.ok()["karma"], 2);
    }
}

#[tokio::test]
async fn a_profile_has_karma_and_history_and_saved_articles_are_ones_own() {
    let site = TestSite::start().await;
    let (ann, crowd) = (site.member("Ann").await, site.crowd(3).await);
    let (kept, removed) = (ann.publish("Kept").await, ann.publish("Removed").await);
    ann.comment(&kept, "", "Mine").await.ok();
    ann.comment(&removed, "", "Under a removed one").await.ok();
    for voter in &crowd {
        for id in [&kept, &removed] {
            voter.vote(id).await.ok();
        }
    }
    crowd[0].post("vote_comment", &[("comment", "1")]).await.ok();
    site.owner().post("moderate", &[("article", &removed), ("status", "hidden")]).await.ok();

    let person = [("person", &*ann.id())];
    assert_eq!(crowd[0].get("profile", &person).await.ok()["karma"], 4);
    assert_eq!(crowd[0].listed("articles_by", &person, "title").await, ["Kept"]);
    assert_eq!(ann.listed("articles_by", &person, "title").await, ["Removed", "Kept"]);
    assert_eq!(each(&crowd[0].get("comments_by", &person).await.ok()["comments"], "title"), ["Kept"]);

    crowd[0].post("save_article", &[("article", &kept)]).await.ok();
    assert_eq!(crowd[0].listed("saved", &[], "title").await, ["Kept"]);
    assert_eq!(crowd[1].listed("saved", &[], "title").await, [""; 0]);
    crowd[0].post("save_article", &[("article", &kept), ("forget", "on")]).await.ok();
    assert_eq!(crowd[0].listed("saved", &[], "title").await, [""; 0]);
}

#[tokio::test]
async fn saved_articles_are_in_the_order_of_saving() {
    let site = TestSite::start().await;
    let owner = site.owner();
    join_all((0..30).map(|_| owner.publish("A"))).await;
    let order: Vec<u32> = (0..30).map(|turn| turn * 7 % 30 + 1).collect();
    for id in order.iter().chain(&order[..1]) {
        owner.post("save_article", &[("article", &id.to_string())]).await.ok();
    }
    assert_eq!(owner.listed("saved", &[], "id").await, order.into_iter().rev().collect::<Vec<_>>());
}
