//! What brings a member back: new comments, what they follow, pictures and code, recurring packets and a feed.

use std::process::Command;

use serde_json::{Value, json};

use crate::support::{DAY, TestSite, Visitor, each, eventually, picture, run};

async fn notes(member: &Visitor, field: &str) -> Vec<Value> {
    each(&member.get("inbox", &[]).await.ok()["notes"], field)
}

#[tokio::test]
async fn a_row_counts_the_comments_of_others_since_its_thread_was_read() {
    let site = TestSite::start().await;
    let (ann, bob) = (site.member("Ann").await, site.member("Bob").await);
    let article = bob.publish("Lunch").await;
    bob.comment(&article, "", "Old").await.ok();
    let new = async || ann.listed("articles", &[], "new_comments").await.remove(0);
    assert_eq!(new().await, Value::Null);

    ann.open("/b/main/a/1").await;
    assert_eq!(new().await, 0);
    for (writer, text) in [(&bob, "Fresh"), (&ann, "Mine"), (&bob, "Regretted")] {
        writer.comment(&article, "", text).await.ok();
    }
    assert_eq!(new().await, 2);
    bob.post("delete_comment", &[("comment", "4")]).await.ok();
    assert!(ann.open("/b/main/new").await.text.contains(", 1 new"));
    assert!(!site.member("Cy").await.open("/b/main/new").await.text.contains(", 1 new"));

    let marked = async || ann.open("/b/main/a/1").await.text.matches(r#"class="fresh""#).count();
    assert_eq!((marked().await, marked().await, new().await), (1, 0, json!(0)));
}

#[tokio::test]
async fn a_follower_is_told_once_of_what_anybody_may_see() {
    let site = TestSite::start().await;
    let (owner, ann, bob) = (site.owner(), site.member("Ann").await, site.member("Bob").await);
    let article = owner.publish("Lunch").await;
    for interest in [("article", &*article), ("tag", "rust"), ("tag", "#Rust"), ("tag", "redis")] {
        ann.post("follow", &[interest]).await.ok();
    }
    assert_eq!(ann.get("following", &[]).await.ok()["tags"], json!(["redis", "rust"]));

    ann.comment(&article, "", "Mine").await.ok();
    bob.comment(&article, "", "Noodles").await.ok();
    eventually("she was told", async || notes(&ann, "kind").await == ["followed"]).await;
    bob.comment(&article, "1", "@Ann yes").await.ok();
    assert_eq!(notes(&ann, "kind").await, ["reply", "followed"]);

    owner.post("configure_board", &[("approval", "required")]).await.ok();
    let waits = bob.post("publish", &[("title", "Both"), ("tags", "rust, redis")]).await.id();
    ann.post("follow", &[("article", &waits)]).await.is_refused(404, "not_found");
    ann.post("follow", &[("article", &article), ("stop", "on")]).await.ok();
    owner.comment(&article, "", "Unheard").await.ok();
    assert_eq!(notes(&ann, "kind").await.len(), 2);
    owner.post("moderate", &[("article", &waits), ("status", "listed")]).await.ok();
    eventually("she was told", async || notes(&ann, "kind").await.len() > 2).await;
    assert_eq!(notes(&ann, "title").await, ["Both", "Lunch", "Lunch"]);
}

#[tokio::test]
async fn a_picture_in_a_text_lasts_and_one_in_none_frees_its_room() {
    let site = TestSite::start().await;
    let (owner, ann) = (site.owner(), site.member("Ann").await);
    let attach = async |width| ann.upload("kind=attachment", picture(width, 20)).await;
    let (used, unused) = (attach(30).await.ok(), attach(40).await.ok());
    assert_eq!(attach(30).await.ok(), used);
    ann.upload("kind=attachment", "<svg onload=alert(1)>").await.is_refused(422, "invalid");

    let id = ann.post("publish", &[("title", "Look"), ("content", used["markdown"].as_str().unwrap())]).await.id();
    let html = ann.article(&id).await["content_html"].to_string();
    assert!(html.contains("<img") && html.contains(r#"width=\"30\""#), "{html}");
    let status = async |visitor: &Visitor, picture: &Value| {
        visitor.open(&format!("/picture?board=main&attachment={}", picture["id"].as_str().unwrap())).await.status
    };
    site.pass_seconds(DAY + 1).await;
    eventually("the unused one went", async || status(&ann, &unused).await == 404).await;
    assert_eq!(status(&site.stranger(), &used).await, 200);

    owner.post("configure_board", &[("visibility", "private"), ("picture_megabytes", "1")]).await.ok();
    assert_eq!((status(&site.stranger(), &used).await, status(&ann, &used).await), (404, 200));
    site.redis::<()>("HSET @ attachment_bytes 1048500").await;
    attach(50).await.is_refused(409, "no_room_for_pictures");
    let picture = [("id", used["id"].as_str().unwrap())];
    site.member("Bob").await.post("delete_attachment", &picture).await.is_refused(403, "not_author");
    owner.post("delete_attachment", &picture).await.ok();
    assert_eq!(status(&ann, &used).await, 404);
}

#[tokio::test]
async fn code_is_coloured_and_stays_text() {
    let site = TestSite::start().await;
    let html = async |content| site.owner().post("preview", &[("content", content)]).await.ok()["html"].to_string();
    let rust = html("```rust\nfn main() { \"<script>\" } // no\n```").await;
    assert!(rust.matches("<span class=").count() >= 3 && rust.contains("&lt;script&gt;"), "{rust}");
    let unknown = html("```\"><b>\n<script>\n```").await;
    assert!(!["<span", "<b>", "<script"].iter().any(|tag| unknown.contains(tag)), "{unknown}");
}

#[tokio::test]
async fn a_recurring_packet_is_sent_once_each_time_while_it_can_be_paid_for() {
    let site = TestSite::start().await;
    let (owner, crowd) = (site.owner(), site.crowd(3).await);
    let daily = [("total", "6000"), ("at", "09:30"), ("request", "a-second-tap")];
    let id = owner.post("add_recurring_packet", &daily).await.id();
    assert_eq!(owner.post("add_recurring_packet", &daily).await.id(), id);
    let next_at = async || owner.get("recurring_packets", &[]).await.ok()["packets"][0]["next_at"].as_i64().unwrap();
    let first = next_at().await;
    assert_eq!(first % DAY, 9 * 3600 + 1800);
    owner.post("configure_board", &[("time_zone", "Asia/Shanghai")]).await.ok();
    let first = next_at().await;
    assert_eq!(first % DAY, 3600 + 1800);

    // A server that was down for days sends one, and not one for each.
    site.pass_seconds(3 * DAY).await;
    eventually("it was sent", async || next_at().await > first).await;
    assert_eq!(each(&owner.get("packets", &[]).await.ok()["packets"], "shares"), [3]);
    for guest in crowd {
        guest.grab("1").await.ok();
    }
    site.pass_seconds(DAY).await;
    eventually("the owner was told", async || notes(owner, "kind").await == ["packet_unpaid"]).await;
    assert_eq!(owner.balance().await, "4000.00");
    owner.post("stop_recurring_packet", &[("id", &id)]).await.ok();
    assert_eq!(owner.get("recurring_packets", &[]).await.ok()["packets"], json!([]));
    site.assert_books_balance().await;
}

/// The titles that sfeed has collected, after it has fetched the feed once more. `None` if it could not.
async fn read_with_sfeed(url: &str, folder: &std::path::Path) -> Option<Vec<String>> {
    let feeds = folder.join("feeds");
    std::fs::write(folder.join("rc"), format!("sfeedpath='{}'\nfeeds() {{ feed board '{url}'; }}\n", feeds.display()))
        .unwrap();
    let mut update = Command::new("sfeed_update");
    update.arg(folder.join("rc")).env("no_proxy", "*");
    let (_, said) = tokio::task::spawn_blocking(move || run(&mut update)).await.unwrap();
    let items = std::fs::read_to_string(feeds.join("board")).unwrap();
    let mut titles: Vec<String> = items.lines().map(|item| item.split('\t').nth(1).unwrap().into()).collect();
    titles.sort();
    (!said.contains("FAIL")).then_some(titles)
}

#[tokio::test]
async fn a_feed_reader_follows_a_private_board_until_its_address_is_revoked_or_its_member_banned() {
    let site = TestSite::start().await;
    let (owner, ann, folder) = (site.owner(), site.member("Ann").await, tempfile::tempdir().unwrap());
    owner.post("configure_board", &[("visibility", "private")]).await.ok();
    let address = async || ann.post("make_feed_address", &[]).await.ok()["url"].as_str().unwrap().to_owned();
    let url = address().await;
    assert_eq!(address().await, url);

    owner.publish("A & B").await;
    assert_eq!(read_with_sfeed(&url, folder.path()).await.unwrap(), ["A & B"]);
    owner.publish("年会").await;
    assert_eq!(read_with_sfeed(&url, folder.path()).await.unwrap(), ["A & B", "年会"]);
    let key = url.rsplit('=').next().unwrap();
    site.stranger().get("articles", &[("key", key)]).await.is_refused(404, "not_found");

    ann.post("revoke_feed_address", &[]).await.ok();
    assert_eq!(read_with_sfeed(&url, folder.path()).await, None);
    let url = address().await;
    assert!(read_with_sfeed(&url, folder.path()).await.is_some());
    owner.set_role(&ann, "banned").await.ok();
    assert_eq!(read_with_sfeed(&url, folder.path()).await, None);
}
