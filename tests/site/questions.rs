use serde_json::Value;

use crate::support::{Party, Stream, each};

#[tokio::test]
async fn joining_needs_no_nickname_and_a_repeat_is_the_same_guest() {
    let party = Party::of("qa", &[]).await;
    let request = [("request", "0123456789abcdef0123456789abcdef")];
    party.nickname("Guest 3").await;
    let first = party.stranger().join(&request).await;
    assert_eq!(first.person().name, "Guest 4");
    assert_eq!(party.stranger().join(&request).await.person(), first.person());
    first.publish("Why?").await;
}

#[tokio::test]
async fn an_anonymous_asker_is_named_nowhere_even_when_they_are_banned() {
    let party = Party::of("qa", &[]).await;
    party.host.post("set_welcome_gift", &[("welcome_gift", "5")]).await.ok();
    let other = party.nickname("Other").await;
    let asker = party.nickname("Zelda").await;
    let mut stream = Stream::open(&party.host).await;
    let id = asker.post("publish", &[("title", "Why so late?"), ("content", "@Other"), ("anonymous", "on")]).await.id();
    other.vote(&id).await.ok();
    other.post("report", &[("article", &id), ("reason", "Rude")]).await.ok();
    other.post("tip", &[("article", &id), ("amount", "1")]).await.is_refused(409, "is_anonymous");
    assert_eq!(
        [&asker.article(&id).await["own"], &other.article(&id).await["own"]],
        [&Value::Bool(true), &Value::Null]
    );
    party.host.post("cue", &[("cue", "spotlight"), ("article", &id)]).await.ok();
    let profile = async || party.host.get("profile", &[("person", &asker.id())]).await.ok();
    let before = profile().await;
    assert_eq!([&before["articles"], &before["karma"]], [0, 0]);

    party.host.post("ban_asker", &[("article", &id)]).await.ok();
    asker.post("publish", &[("title", "Again")]).await.is_refused(403, "banned");
    asker.vote(&id).await.is_refused(403, "banned");
    assert_eq!(profile().await, before);
    assert!(!party.host.open("/b/party/people").await.text.contains("Banned"));
    party.host.cue("settle").await;
    stream.until(|frame| frame["stage"]["status"] == "settled").await;

    let mut seen = stream.all + &other.get("inbox", &[]).await.text;
    for page in [
        "",
        "/a/1",
        "/a/1/options",
        "/console",
        "/screen",
        "/reports",
        "/log",
        "/results",
        "/feed.atom",
        "/search?q=late",
    ] {
        seen += &party.host.open(&format!("/b/party{page}")).await.text;
    }
    for call in ["articles", "console", "screen", "reports", "moderation_log"] {
        seen += &party.host.get(call, &[]).await.text;
    }
    seen += &party.host.open("/download?board=party&table=ranking").await.text;
    assert!(
        seen.contains("Why so late?")
            && !seen.contains("Zelda")
            && !seen.contains(&format!("\"author_id\":{}", asker.id()))
    );
    assert_eq!(party.host.listed("search", &[("q", "Zelda")], "id").await, [0; 0]);
    assert_eq!(party.host.listed("articles_by", &[("person", &asker.id())], "id").await, [0; 0]);

    party.host.cue("resume").await;
    party.host.post("ban_asker", &[("article", &id), ("revoke", "on")]).await.ok();
    asker.post("delete_article", &[("article", &id)]).await.ok();
    party
        .site
        .owner()
        .post("publish", &[("title", "A"), ("anonymous", "on")])
        .await
        .is_refused(409, "anonymity_is_for_questions");
}

#[tokio::test]
async fn answered_questions_make_way_for_open_ones_on_phones_the_console_and_the_projector() {
    let party = Party::of("qa", &[]).await;
    let guest = party.nickname("Ann").await;
    for number in 1..=110 {
        let id = party.host.publish(&format!("Old {number}")).await;
        party.nickname("").await.vote(&id).await.ok();
        party.host.post("moderate", &[("article", &id), ("status", "answered")]).await.ok();
    }
    guest.post("publish", &[("title", "Quiet"), ("content", "All of it")]).await.ok();
    guest.vote(&guest.publish("Loud").await).await.ok();

    let listed = guest.listed("articles", &[], "title").await;
    assert_eq!((&listed[..3], listed.len()), (&["Loud", "Quiet", "Old 1"].map(Value::from)[..], 112));
    let console = party.host.get("console", &[]).await.ok()["articles"].clone();
    assert_eq!([&console[0]["title"], &console[1]["content"], &console[1]["author"]], ["Loud", "All of it", "Ann"]);
    for cue in ["reveal", "hide"] {
        party.host.cue(cue).await;
        assert_eq!(party.stranger().get("screen", &[]).await.ok()["standings"].as_array().unwrap().len(), 2);
        assert!(each(&party.host.get("console", &[]).await.ok()["articles"], "title").contains(&"Loud".into()));
    }

    party.host.post("cue", &[("cue", "spotlight"), ("article", "111")]).await.ok();
    assert_eq!(party.stranger().get("screen", &[]).await.ok()["spotlight"]["content"], "All of it");
    party.host.post("moderate", &[("article", "111"), ("status", "answered")]).await.ok();
    assert_eq!(party.stranger().get("screen", &[]).await.ok()["spotlight"], Value::Null);
    party.site.assert_books_balance().await;
}

#[tokio::test]
async fn an_asker_and_nobody_else_sees_that_their_question_is_waiting() {
    let party = Party::of("qa", &[("approval", "required")]).await;
    let (asker, other) = (party.nickname("Ann").await, party.nickname("Bo").await);
    let mut stream = Stream::personal(&asker).await.0;
    let id = asker.post("publish", &[("title", "When is lunch?"), ("anonymous", "on")]).await.id();
    stream.until_told(|you| you["pending"] == 1).await;
    assert!(asker.open("/b/party").await.text.contains("When is lunch?"));
    assert!(!other.open("/b/party").await.text.contains("When is lunch?"));
    party.host.post("moderate", &[("article", &id), ("status", "listed")]).await.ok();
    stream.until_told(|you| you["pending"] == 0).await;
    assert_eq!(asker.listed("pending", &[], "id").await, [0; 0]);
}
