//! What a viewer is told on their own stream.

use serde_json::{Value, json};

use crate::support::{Party, Stream, TestSite, each};

#[tokio::test]
async fn a_balance_and_a_badge_reach_their_owner_and_nobody_else() {
    let site = TestSite::start().await;
    let (alice, bob) = (site.member("Alice").await, site.member("Bob").await);
    let article = alice.publish("A").await;
    let (mut alices, first) = Stream::personal(&alice).await;
    assert_eq!((&first["person"], &first["balance"]), (&json!(alice.person().id), &json!("0.00")));
    let mut others = [Stream::open(&alice).await, Stream::personal(&bob).await.0];
    let told_so_far = others.each_ref().map(|stream| stream.all.matches("event:").count());

    site.owner().post("issue_points", &[("name", "Alice"), ("amount", "777")]).await.ok();
    alices.until_told(|you| you["balance"] == "777.00").await;
    let packet = site.owner().send_packet("5", "1").await;
    alice.grab(&packet).await.ok();
    alices.until_told(|you| you["balance"] == "782.00").await;
    site.owner().comment(&article, "", "Hello").await.ok();
    alices.until_told(|you| you["unread"] == 1).await;
    let number = alice.get("inbox", &[]).await.ok()["notes"][0]["number"].to_string();
    alice.post("mark_read", &[("number", &number)]).await.ok();
    alices.until_told(|you| you["unread"] == 0).await;

    site.owner().publish("The last").await;
    for (stream, told) in others.iter_mut().zip(told_so_far) {
        stream.until(|frame| each(&frame["articles"], "title").contains(&json!("The last"))).await;
        assert_eq!(stream.all.matches("event:").count(), told, "{}", stream.all);
        assert!(!stream.all.contains("777.00") && !stream.all.contains("782.00"), "{}", stream.all);
    }
}

#[tokio::test]
async fn a_second_phone_learns_of_votes_and_a_winner_of_their_prize() {
    let (party, guests) = Party::contest(1).await;
    let (mut stream, _) = Stream::personal(&party.guest(1).await).await;
    guests[0].vote("2").await.ok();
    assert_eq!(stream.until_told(|you| you["spent"] == 1).await["votes"], json!([[2, true]]));
    guests[0].unvote("2").await.ok();
    assert_eq!(stream.until_told(|you| you["spent"] == 0).await["votes"], json!([[2, false]]));

    party.host.post("draw_prize", &[("prize", "Kettle"), ("count", "1")]).await.ok();
    stream.until_told(|you| you["won"] == "Kettle").await;
}

#[tokio::test]
async fn a_moderator_is_told_how_much_is_waiting() {
    let site = TestSite::start().await;
    let (moderator, alice) = (site.moderator("Mo").await, site.member("Alice").await);
    let article = site.owner().publish("A").await;
    let (mut stream, first) = Stream::personal(&moderator).await;
    assert_eq!(first["waiting"], 0);
    alice.post("report", &[("article", &article), ("reason", "Spam")]).await.ok();
    stream.until_told(|you| you["waiting"] == 1).await;
    assert_eq!(Stream::personal(&alice).await.1["waiting"], 0);
    site.owner().post("dismiss_reports", &[("article", &article)]).await.ok();
    stream.until_told(|you| you["waiting"] == 0).await;
}

#[tokio::test]
async fn a_ban_ends_one_stream_of_a_private_board_and_leaves_the_others() {
    let party = Party::of("community", &[("visibility", "private")]).await;
    let (alice, bob) = (party.site.member("Alice").await.on("party"), party.site.member("Bob").await.on("party"));
    let (alices, mut bobs) = (Stream::personal(&alice).await.0, Stream::personal(&bob).await.0);
    party.host.set_role(&alice, "banned").await.ok();
    party.host.publish("Not for Alice").await;
    assert!(!alices.ends().await.contains("Not for Alice"));
    bobs.until(|frame| frame["articles"][0]["title"] == "Not for Alice").await;
}

#[tokio::test]
async fn a_session_that_has_ended_is_told_nothing_more() {
    let site = TestSite::start().await;
    let alice = site.member("Alice").await;
    let (stream, _) = Stream::personal(&alice).await;
    alice.post("sign_out", &[]).await.ok();
    site.owner().post("issue_points", &[("name", "Alice"), ("amount", "777")]).await.ok();
    assert!(!stream.ends().await.contains("777.00"));
    assert_eq!(Stream::personal(&alice).await.1["person"], Value::Null);
}

#[tokio::test]
async fn a_voter_is_told_of_their_vote_only_with_a_row_that_may_be_new_to_their_page() {
    let site = TestSite::start().await;
    let (owner, alice) = (site.owner(), site.member("Alice").await);
    let article = owner.publish("A").await;
    alice.vote(&article).await.ok();
    site.pass_seconds(60).await;
    let (mut stream, _) = Stream::personal(&alice).await;
    owner.comment(&article, "", "Hello").await.ok();
    stream.until(|frame| frame["articles"][0]["comments"] == 1).await;
    owner.post("edit_article", &[("article", &article), ("tags", "fresh")]).await.ok();
    stream.until(|frame| frame["articles"][0]["tags"] == json!(["fresh"])).await;
    assert_eq!(stream.all.matches("event:").count(), 1);
    stream.until_told(|you| you["votes"] == json!([[1, true]])).await;

    alice.publish("Her own").await;
    stream.until_told(|you| you["votes"] == json!([[2, true]])).await;
}
