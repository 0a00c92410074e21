use std::collections::HashSet;

use futures::future::join_all;
use redboard::domain::comments::Parent;
use serde_json::{Value, json};

use crate::support::{DAY, Stream, TestSite, Visitor, accepted, each};

async fn thread(reader: &Visitor) -> Value {
    reader.get("comments", &[("article", "1")]).await.ok()["comments"].clone()
}

#[tokio::test]
async fn a_thread_has_each_comment_before_its_replies_and_the_best_first() {
    let site = TestSite::start().await;
    let (id, ann, bob) = (site.owner().publish("A").await, site.member("Ann").await, site.member("Bob").await);
    for (parent, content) in [("", "First"), ("", "**重要。**请看"), ("1", "<script>"), ("3", "Deeper")] {
        ann.comment(&id, parent, content).await.ok();
    }
    assert_eq!(each(&thread(&bob).await, "id"), [1, 3, 4, 2]);
    let votes = site.on_both(&bob).take(10).map(async |bob| bob.post("vote_comment", &[("comment", "2")]).await);
    assert_eq!(accepted(&join_all(votes).await), 1);
    ann.post("unvote_comment", &[("comment", "2")]).await.is_refused(409, "own_article");

    let comments = thread(&bob).await;
    assert_eq!(each(&comments, "id"), [2, 1, 3, 4]);
    assert_eq!((&comments[0]["votes"], &comments[0]["voted"]), (&json!(2), &json!(true)));
    assert_eq!(comments[0]["content_html"], "<p><strong>重要。</strong>请看</p>\n");
    assert!(!bob.open("/b/main/a/1").await.text.contains("<script>"));
    assert_eq!(bob.article(&id).await["comments"], 4);
    ann.comment(&site.owner().publish("B").await, "1", "Elsewhere").await.is_refused(404, "not_found");
}

#[tokio::test]
async fn a_comment_sent_twice_is_posted_once_and_bad_text_not_at_all() {
    let site = TestSite::start().await;
    let (id, ann) = (site.owner().publish("A").await, site.member("Ann").await);
    let comment = [("article", "1"), ("content", "Once"), ("request", "r")];
    let ids = join_all(site.on_both(&ann).take(6).map(async |ann| ann.post("post_comment", &comment).await.id())).await;
    assert_eq!(ids, ["1"; 6]);
    ann.comment(&id, "", "\u{200B}").await.is_invalid("content", "fill");
    ann.comment(&id, "", &"长".repeat(10_001)).await.is_invalid("content", "10000");
    ann.comment(&id, "", &">".repeat(9000)).await.is_invalid("content", "nested");
    ann.post("publish", &[("title", "B"), ("content", &"- ".repeat(20_000))]).await.ok();
    ann.post("publish", &[("title", "B"), ("content", &"> - ".repeat(10_000))]).await.is_invalid("content", "nested");
    assert_eq!(each(&thread(&ann).await, "content"), ["Once"]);
}

#[tokio::test]
async fn every_comment_of_a_wide_or_deep_thread_is_reached_once_in_bounded_pages() {
    let site = TestSite::start().await;
    let (id, author) = (site.owner().publish("A").await, site.owner().person().id);
    let (article, text) = (id.parse().unwrap(), "Yes".parse().unwrap());
    let post = |parent| site.store.post_comment(site.board, author, Parent { article, comment: parent }, &text, None);
    let mut parent = None;
    for _ in 0..500 {
        parent = Some(post(parent).await.unwrap());
    }
    assert!(join_all((0..1500).map(|_| post(None))).await.iter().all(Result::is_ok));

    let (mut seen, mut unread) = (HashSet::new(), vec![String::new()]);
    while let Some(parent) = unread.pop() {
        let comments =
            site.stranger().all_pages("comments", &[("article", &id), ("parent", &parent)], "comments").await;
        let parents = each(&comments, "parent");
        for comment in comments.as_array().unwrap() {
            assert!(seen.insert(comment["id"].as_u64()));
            unread.extend(
                (comment["replies"] != 0 && !parents.contains(&comment["id"])).then(|| comment["id"].to_string()),
            );
        }
    }
    assert_eq!(seen.len(), 2000);
    assert_eq!(site.stranger().open("/b/main/a/1").await.text.matches("class=\"comment\"").count(), 200);
    assert_eq!(site.stranger().open("/b/main/c/500").await.status, 200);
}

#[tokio::test]
async fn only_its_author_edits_or_deletes_a_comment_and_its_replies_stay() {
    let site = TestSite::start().await;
    let (id, ann, bob) = (site.owner().publish("A").await, site.member("Ann").await, site.member("Bob").await);
    let mut stream = Stream::open(&site.stranger()).await;
    for (author, parent) in [(&ann, ""), (&bob, "1"), (&ann, "")] {
        author.comment(&id, parent, "Regrettable").await.ok();
    }
    stream.until(|frame| frame["comments"].as_array().unwrap().contains(&json!([1, 3]))).await;
    for call in ["edit_comment", "delete_comment"] {
        ann.post(call, &[("comment", "2"), ("content", "Mine")]).await.is_refused(403, "not_author");
    }
    bob.post("edit_comment", &[("comment", "2"), ("content", "Better")]).await.ok();
    for comment in ["1", "3", "3"] {
        ann.post("delete_comment", &[("comment", comment)]).await.ok();
    }
    let comments = thread(&ann).await;
    assert_eq!([each(&comments, "content"), each(&comments, "author")], [["", "Better"], ["", "Bob"]]);
    assert!(comments[1]["edited_at"].is_i64());
    assert_eq!(ann.article(&id).await["comments"], 1);
    bob.post("delete_comment", &[("comment", "2")]).await.ok();
    assert_eq!(thread(&ann).await, json!([]));
}

#[tokio::test]
async fn only_its_author_edits_or_deletes_an_article_and_its_comments_stay() {
    let site = TestSite::start().await;
    let (ann, bob) = (site.member("Ann").await, site.member("Bob").await);
    let id = ann.post("publish", &[("title", "Regrettable"), ("link", "example.com/typo"), ("tags", "x")]).await.id();
    let edit = async |who: &Visitor, link| {
        who.post("edit_article", &[("article", &id), ("title", "Regret"), ("link", link)]).await
    };
    edit(&bob, "").await.is_refused(403, "not_author");
    edit(&ann, "example.com/a").await.ok();
    bob.post("publish", &[("title", "B"), ("link", "example.com/typo")]).await.ok();
    edit(&ann, "example.com/typo").await.is_refused(409, "duplicate_link");
    bob.vote(&id).await.ok();
    edit(&ann, "example.com/spam").await.is_refused(409, "link_is_fixed");
    edit(&ann, "example.com/a").await.ok();

    bob.comment(&id, "", "Stays").await.ok();
    bob.post("delete_article", &[("article", &id)]).await.is_refused(403, "not_author");
    ann.post("delete_article", &[("article", &id)]).await.ok();
    let page = site.stranger().open("/b/main/a/1").await.text;
    assert!(page.contains("Stays") && !page.contains("Regret") && !page.contains("Ann"));
    assert_eq!(bob.listed("articles", &[], "title").await, ["B"]);
    site.owner().post("moderate", &[("article", &id), ("status", "listed")]).await.is_refused(404, "not_found");
    bob.post("publish", &[("title", "C"), ("link", "example.com/a")]).await.ok();
    site.assert_books_balance().await;
}

#[tokio::test]
async fn the_inbox_has_replies_mentions_tips_and_refunds() {
    let site = TestSite::start().await;
    let (li, ann) = (site.member_with("李明", "10").await, site.member_with("Ann Lee", "10").await);
    let (id, other) = (li.publish("A").await, site.owner().publish("B").await);
    site.member("Ann").await;
    li.comment(&id, "", "To myself, @李明").await.ok();
    ann.comment(&id, "1", "A reply, @李明").await.ok();
    ann.comment(&other, "", "请@李明看看").await.ok();
    li.comment(&other, "", "`@Ann Lee` me@Ann.example @Annie").await.ok();
    li.post("publish", &[("title", "C"), ("content", "Thanks, @ann lee!")]).await.ok();
    ann.post("tip", &[("article", &id), ("amount", "2.5")]).await.ok();
    li.send_packet("3", "2").await;
    site.pass_seconds(DAY).await;
    site.sweep().await;

    let notes = li.get("inbox", &[]).await.ok()["notes"].clone();
    assert_eq!(each(&notes, "kind"), ["refund", "tip", "mention", "reply"]);
    assert_eq!((&notes[0]["amount"], &notes[3]["text"]), (&json!("3.00"), &json!("A reply, @李明")));
    assert_eq!(each(&ann.get("inbox", &[]).await.ok()["notes"], "title"), ["C"]);
    assert_eq!(li.get("board", &[]).await.ok()["unread"], 4);
    assert!(li.open("/b/main/inbox").await.text.contains("Ann Lee tipped you 2.50"));
    assert_eq!(li.get("board", &[]).await.ok()["unread"], 0);
}

#[tokio::test]
async fn a_new_account_has_tighter_posting_limits_on_all_instances_together() {
    let site = TestSite::start().await;
    let ann = site.member("Ann").await;
    let flood = async || {
        join_all(site.on_both(&ann).take(40).map(async |ann| ann.post("publish", &[("title", "A")]).await)).await
    };
    let first_day = flood().await;
    assert_eq!(accepted(&first_day), 10);
    first_day.iter().find(|reply| reply.status != 200).unwrap().is_refused(429, "posting_limit");
    assert_eq!(accepted(&join_all((0..40).map(|_| ann.comment("1", "", "Yes"))).await), 30);
    site.pass_seconds(DAY).await;
    assert_eq!(accepted(&flood().await), 40);
}
