//! Moderation tells those whom it touches, and leaves no stale traces.

use serde_json::{Value, json};

use crate::support::{DAY, TestSite, Visitor, each, eventually, picture};

/// The kind and the reason of each note, newest first.
async fn told(member: &Visitor) -> Value {
    let notes = member.get("inbox", &[]).await.ok()["notes"].take();
    notes.as_array().unwrap().iter().map(|note| json!([note["kind"], note["reason"]])).collect()
}

async fn site_with_approval() -> (TestSite, Visitor) {
    let site = TestSite::start().await;
    site.owner().post("configure_board", &[("approval", "required")]).await.ok();
    let ann = site.member("Ann").await;
    (site, ann)
}

#[tokio::test]
async fn an_author_hears_once_of_each_verdict_with_its_reason() {
    let (site, ann) = site_with_approval().await;
    assert!(ann.open("/b/main/publish").await.text.contains("once a moderator has approved it"));
    let (fine, rude) = (ann.publish("Fine").await, ann.publish("Rude").await);
    for _ in 0..2 {
        site.owner().post("moderate", &[("article", &fine), ("status", "listed")]).await.ok();
        site.owner().post("moderate", &[("article", &rude), ("status", "hidden"), ("reason", "Off topic")]).await.ok();
    }
    site.owner().post("set_role", &[("person", &ann.id()), ("role", "banned"), ("reason", "Spam")]).await.ok();
    assert_eq!(told(&ann).await, json!([["banned", "Spam"], ["refused", "Off topic"], ["approved", null]]));
    assert!(ann.open("/b/main/a/2").await.text.contains("reason: Off topic"));
}

#[tokio::test]
async fn a_posts_time_on_the_front_page_starts_when_it_is_approved() {
    let (site, ann) = site_with_approval().await;
    let waited = ann.publish("Waited").await;
    site.pass_seconds(8 * DAY).await;
    site.owner().publish("Meanwhile").await;
    site.pass_seconds(3600).await;
    site.owner().post("moderate", &[("article", &waited), ("status", "listed")]).await.ok();
    for ranking in ["hot", "new"] {
        assert_eq!(ann.listed("articles", &[("ranking", ranking)], "title").await, ["Waited", "Meanwhile"]);
    }
    site.owner().vote(&waited).await.ok();
    site.assert_books_balance().await;
}

#[tokio::test]
async fn an_article_stays_up_and_pinned_while_its_edit_waits() {
    let (site, ann) = site_with_approval().await;
    let (owner, id) = (site.owner(), ann.publish("First").await);
    owner.post("moderate", &[("article", &id), ("status", "listed")]).await.ok();
    owner.post("mark_article", &[("article", &id), ("mark", "pin")]).await.ok();
    let shown = async || {
        let article = site.stranger().article(&id).await;
        json!([article["title"], article["pinned"]])
    };
    for (title, decision, then) in [("Rude", "refuse", "First"), ("Second", "approve", "Second")] {
        ann.post("edit_article", &[("article", &id), ("title", title)]).await.ok();
        assert_eq!(shown().await, json!(["First", true]));
        assert!(owner.open("/b/main/reports").await.text.contains(title));
        owner.post("moderate_edit", &[("article", &id), ("decision", decision), ("reason", "So")]).await.ok();
        assert_eq!(shown().await, json!([then, true]));
        assert!(ann.open("/b/main/a/1/options").await.text.contains(&format!(r#"value="{title}""#)));
    }
    assert_eq!(told(&ann).await, json!([["edit_approved", "So"], ["edit_refused", "So"], ["approved", null]]));
}

#[tokio::test]
async fn voiding_keeps_its_reason_and_covers_comments() {
    let site = TestSite::start().await;
    let (owner, ann, puppet) = (site.owner(), site.member("Ann").await, site.member("Puppet").await);
    let article = ann.publish("Lunch").await;
    ann.comment(&article, "", "Noodles").await.ok();
    let before = ann.get("comment", &[("id", "1")]).await.ok()["votes"].take();
    puppet.vote(&article).await.ok();
    puppet.post("vote_comment", &[("comment", "1")]).await.ok();
    owner.set_role(&puppet, "banned").await.ok();

    let voided = owner.post("void_votes", &[("person", &puppet.id()), ("reason", "A ring")]).await.ok();
    assert_eq!(voided, json!({ "votes": 1, "comment_votes": 1 }));
    assert_eq!(ann.get("comment", &[("id", "1")]).await.ok()["votes"], before);
    assert_eq!(ann.get("moderation_log", &[]).await.ok()["entries"][0]["reason"], "A ring");
    site.assert_books_balance().await;
}

#[tokio::test]
async fn what_is_deleted_keeps_its_reports_and_what_is_removed_leaves_inboxes_and_counts() {
    let site = TestSite::start().await;
    let (owner, ann, bob) = (site.owner(), site.member("Ann").await, site.member("Bob").await);
    let (anns, deleted, hidden) =
        (ann.publish("Lunch").await, bob.publish("Rude title").await, bob.publish("Ad").await);
    bob.comment(&anns, "", "Rude words").await.ok();
    ann.post("report", &[("article", &deleted), ("reason", "Abuse")]).await.ok();
    bob.post("delete_article", &[("article", &deleted)]).await.ok();
    assert!(owner.open("/b/main/reports").await.text.contains("Rude title"));
    owner.post("dismiss_reports", &[("article", &deleted)]).await.ok();
    assert_eq!(owner.get("reports", &[]).await.ok()["reports"], json!([]));

    assert_eq!(told(&ann).await, json!([["reply", null]]));
    owner.post("moderate_comment", &[("comment", "1"), ("status", "hidden")]).await.ok();
    owner.post("moderate", &[("article", &hidden), ("status", "hidden")]).await.ok();
    eventually("the badge went", async || ann.get("board", &[]).await.ok()["unread"] == 0).await;
    assert_eq!(told(&ann).await, json!([]));
    bob.comment(&anns, "", "Under one that goes").await.ok();
    owner.post("moderate", &[("article", &anns), ("status", "hidden")]).await.ok();
    let profile = ann.get("profile", &[("person", &bob.id())]).await.ok();
    assert_eq!((&profile["articles"], &profile["comments"]), (&json!(0), &json!(0)));
    owner.post("moderate", &[("article", &anns), ("status", "listed")]).await.ok();
    assert_eq!(ann.get("profile", &[("person", &bob.id())]).await.ok()["comments"], 1);
}

#[tokio::test]
async fn an_author_cannot_edit_a_reported_text_or_its_picture_away_but_can_erase_their_account() {
    let site = TestSite::start().await;
    let (owner, bob) = (site.owner(), site.member("Bob").await);
    let shown = bob.upload("kind=attachment", picture(9, 9)).await.ok();
    let id = bob.post("publish", &[("title", "Mild"), ("content", shown["markdown"].as_str().unwrap())]).await.id();
    for title in ["Nasty", "Nice"] {
        owner.post("report", &[("article", &id), ("reason", "Abuse")]).await.ok();
        bob.post("edit_article", &[("article", &id), ("title", title), ("content", "")]).await.ok();
    }
    bob.post("delete_attachment", &[("id", shown["id"].as_str().unwrap())]).await.is_refused(409, "locked");
    assert_eq!(each(&owner.get("attachments", &[]).await.ok()["pictures"], "is_used"), [true]);
    let queue = async || owner.open("/b/main/reports").await.text;
    let page = queue().await;
    assert!(["Mild", "Nasty", "Nice", "size=thumbnail"].iter().all(|part| page.contains(part)));

    bob.post("delete_article", &[("article", &id)]).await.ok();
    assert!(queue().await.contains("Nasty"));
    bob.post("delete_account", &[("erase", "on")]).await.ok();
    eventually("the texts went", async || !queue().await.contains("Nasty")).await;
}

#[tokio::test]
async fn a_download_has_reports_comment_votes_and_greetings() {
    let site = TestSite::start().await;
    let (owner, ann) = (site.owner(), site.member_with("Ann", "1").await);
    owner.comment(&owner.publish("Lunch").await, "", "Noodles").await.ok();
    ann.post("vote_comment", &[("comment", "1")]).await.ok();
    ann.post("report", &[("article", "1"), ("reason", "Too salty")]).await.ok();
    ann.post("send_packet", &[("total", "1"), ("shares", "1"), ("greeting", "恭喜")]).await.ok();
    let data = ann.get("account_data", &[]).await.ok()["boards"][0].take();
    assert_eq!(each(&data["reports"], "reason"), ["Too salty"]);
    assert_eq!(data["comment_votes"], json!([1]));
    assert_eq!(each(&data["greetings"], "greeting"), ["恭喜"]);
}

#[tokio::test]
async fn a_new_password_ends_tokens_only_if_asked_to() {
    let site = TestSite::start().await;
    let ann = site.stranger().sign_up("Ann").await;
    ann.post("create_token", &[("label", "Bot")]).await.ok();
    for (end_tokens, left) in [("off", 2), ("on", 1)] {
        let change = [("password", "correct horse"), ("new_password", "correct horse"), ("end_tokens", end_tokens)];
        ann.post("change_password", &change).await.ok();
        assert_eq!(each(&ann.get("sessions", &[]).await.ok()["sessions"], "id").len(), left);
    }
}
