use futures::future::join_all;
use serde_json::json;

use crate::support::{DAY, TestSite, each, eventually};

#[tokio::test]
async fn a_report_waits_until_it_is_dealt_with_and_the_act_is_logged_in_public() {
    let site = TestSite::start().await;
    let (ann, crowd, moderator) = (site.member("Ann").await, site.crowd(2).await, site.moderator("Mo").await);
    let (rude, fine) = (ann.publish("Rude title").await, ann.publish("Fine").await);
    ann.comment(&fine, "", "Rude words").await.ok();
    for (reporter, article, comment) in [(0, "1", ""), (0, "1", ""), (1, "1", ""), (0, "2", ""), (1, "2", "1")] {
        crowd[reporter].post("report", &[("article", article), ("comment", comment), ("reason", "Spam")]).await.ok();
    }
    let waiting = async || each(&moderator.get("reports", &[]).await.ok()["reports"], "count");
    assert_eq!(waiting().await, [2, 1, 1]);
    assert!(moderator.open("/b/main/reports").await.text.contains("Rude words"));

    moderator.post("moderate", &[("article", &rude), ("status", "hidden"), ("reason", "Abuse")]).await.ok();
    moderator.post("moderate_comment", &[("comment", "1"), ("status", "hidden")]).await.ok();
    moderator.post("dismiss_reports", &[("article", &fine)]).await.ok();
    assert_eq!(waiting().await, [0; 0]);
    let profile = format!("u/{}", ann.id());
    for path in [
        "a/1",
        "a/2",
        "c/1",
        "log",
        "new",
        "feed.atom",
        "search?q=title",
        &profile,
        &format!("{profile}?show=comments"),
    ] {
        assert!(!crowd[0].open(&format!("/b/main/{path}")).await.text.contains("Rude"), "{path}");
    }
    ann.post("edit_comment", &[("comment", "1"), ("content", "Again")]).await.is_refused(409, "locked");

    moderator.post("moderate_comment", &[("comment", "1"), ("status", "listed")]).await.ok();
    assert!(crowd[0].open("/b/main/a/2").await.text.contains("Rude words"));
    let log = site.stranger().get("moderation_log", &[]).await.ok()["entries"].clone();
    assert_eq!(each(&log, "act"), ["restore", "remove", "remove", "appoint"]);
    assert_eq!((&log[2]["by_name"], &log[2]["reason"]), (&json!("Mo"), &json!("Abuse")));
}

#[tokio::test]
async fn a_pinned_article_leads_hot_once_and_a_locked_one_takes_no_comments() {
    let site = TestSite::start().await;
    let (ann, moderator) = (site.member("Ann").await, site.moderator("Mo").await);
    let id = ann.publish("Rules").await;
    site.pass_seconds(DAY).await;
    join_all((0..40).map(|_| site.owner().publish("Newer"))).await;
    let mark =
        async |article: &str, mark| moderator.post("mark_article", &[("article", article), ("mark", mark)]).await;
    mark(&id, "pin").await.ok();
    assert_eq!(ann.listed("articles", &[], "id").await, [1].into_iter().chain((2..=41).rev()).collect::<Vec<_>>());
    assert_eq!(ann.article(&id).await["on_front_page"], true);
    for other in ["2", "3", "4", "5"] {
        mark(other, "pin").await.ok();
    }
    mark("6", "pin").await.is_refused(409, "too_many_pins");
    mark(&id, "unpin").await.ok();
    assert_eq!(ann.listed("articles", &[], "id").await[..5], [5, 4, 3, 2, 41]);

    mark(&id, "lock").await.ok();
    ann.comment(&id, "", "But").await.is_refused(409, "locked");
    ann.post("edit_article", &[("article", &id), ("title", "But")]).await.is_refused(409, "locked");
    moderator.comment(&id, "", "Enough").await.ok();
    mark(&id, "unlock").await.ok();
    ann.comment(&id, "", "Thanks").await.ok();
}

#[tokio::test]
async fn a_moderator_bans_members_only_and_appoints_nobody() {
    let site = TestSite::start().await;
    let (ann, moderator, other) = (site.member("Ann").await, site.moderator("Mo").await, site.moderator("Mo2").await);
    for (member, role) in [(&other, "banned"), (&other, "member"), (site.owner(), "banned"), (&ann, "moderator")] {
        moderator.set_role(member, role).await.is_refused(403, "forbidden");
    }
    site.owner().set_role(&ann, "owner").await.is_invalid("role", "not one of");
    let id = site.owner().publish("A").await;
    moderator.set_role(&ann, "banned").await.ok();
    for ann in site.on_both(&ann).take(2) {
        ann.vote(&id).await.is_refused(403, "banned");
    }
    moderator.set_role(&ann, "member").await.ok();
    ann.vote(&id).await.ok();
}

#[tokio::test]
async fn a_moderator_sees_open_votes_and_voids_those_of_a_banned_account() {
    let site = TestSite::start().await;
    let (puppet, moderator) = (site.member("Puppet").await, site.moderator("Mo").await);
    let closed = site.owner().publish("Old").await;
    puppet.vote(&closed).await.ok();
    site.pass_seconds(7 * DAY).await;
    let open = site.owner().post("publish", &[("title", "New"), ("tags", "x")]).await.id();
    puppet.vote(&open).await.ok();
    let voters = moderator.get("voters", &[("article", &open)]).await.ok()["voters"].clone();
    assert_eq!(each(&voters, "name"), ["Puppet", "owner"]);
    assert!(voters[0]["created_at"].is_i64());
    moderator.get("voters", &[("article", &closed)]).await.is_refused(409, "voting_closed");

    let person = [("person", &*puppet.id())];
    moderator.post("void_votes", &person).await.is_refused(409, "not_banned");
    moderator.set_role(&puppet, "banned").await.ok();
    assert_eq!(moderator.post("void_votes", &person).await.ok()["votes"], 1);
    assert_eq!(moderator.listed("articles", &[("sort", "new")], "votes").await, [1, 2]);
    site.assert_books_balance().await;
}

#[tokio::test]
async fn an_edit_waits_for_approval_where_a_post_would() {
    let site = TestSite::start().await;
    let (ann, moderator) = (site.member("Ann").await, site.moderator("Mo").await);
    let id = ann.publish("Harmless").await;
    site.owner().post("configure_board", &[("approval", "required")]).await.ok();
    ann.post("edit_article", &[("article", &id), ("title", "Spam")]).await.ok();
    assert_eq!(moderator.listed("articles", &[], "title").await, ["Harmless"]);
    assert_eq!(each(&moderator.get("reports", &[]).await.ok()["pending"], "title"), ["Spam"]);
}

#[tokio::test]
async fn the_dashboard_counts_each_day_in_the_boards_time_zone() {
    let site = TestSite::start().await;
    let (owner, ann) = (site.owner(), site.member("Ann").await);
    owner.post("configure_board", &[("time_zone", "Asia/Shanghai")]).await.ok();
    let now = owner.get("board", &[]).await.ok()["now_ms"].as_i64().unwrap() / 1000;
    // To an hour before midnight in Shanghai, and then past it, on one day in UTC.
    site.pass_seconds(DAY - now % DAY + 15 * 3600).await;
    let id = owner.publish("A").await;
    site.pass_seconds(2 * 3600).await;
    ann.vote(&id).await.ok();
    ann.comment(&id, "", "Yes").await.ok();
    ann.grab(&owner.send_packet("2.5", "1").await).await.ok();
    for path in ["/", "/", "/b/main/a/1"] {
        ann.open(path).await;
    }
    let days = async || owner.get("activity", &[]).await.ok()["days"].clone();
    eventually("the visits are saved", async || days().await[29]["visits"] == 3).await;
    let days = days().await;
    assert_eq!((&days[28]["posts"], &days[28]["votes"]), (&json!(1), &json!(0)));
    assert_eq!(
        json!(["posts", "votes", "comments", "points"].map(|figure| &days[29][figure])),
        json!([0, 1, 1, "2.50"])
    );
}

#[tokio::test]
async fn deleting_neither_undoes_a_removal_nor_saves_a_banned_accounts_votes() {
    let site = TestSite::start().await;
    let (ann, puppet, owner) = (site.member("Ann").await, site.member("Puppet").await, site.owner());
    let (removed, restored) = (ann.publish("A").await, ann.publish("B").await);
    ann.comment(&removed, "", "Somebody's address").await.ok();
    puppet.vote(&restored).await.ok();
    let set = async |id: &str, status| owner.post("moderate", &[("article", id), ("status", status)]).await.ok();
    set(&removed, "hidden").await;
    ann.post("delete_article", &[("article", &removed)]).await.ok();
    site.stranger().get("comments", &[("article", &removed)]).await.is_refused(404, "not_found");

    set(&restored, "hidden").await;
    owner.set_role(&puppet, "banned").await.ok();
    puppet.post("delete_account", &[]).await.ok();
    assert_eq!(owner.post("void_votes", &[("person", &puppet.id())]).await.ok()["votes"], 1);
    set(&restored, "listed").await;
    assert_eq!(owner.article(&restored).await["votes"], 1);
    site.assert_books_balance().await;
}

#[tokio::test]
async fn the_log_can_be_read_when_it_names_somebody_who_never_joined() {
    let site = TestSite::start().await;
    let outsider = site.store.create_account(&"Outsider".parse().unwrap(), None).await.unwrap();
    site.owner().post("make_reset_link", &[("person", &outsider.id.to_string())]).await.ok();
    assert_eq!(each(&site.stranger().get("moderation_log", &[]).await.ok()["entries"], "act"), ["reset_link"]);
}
