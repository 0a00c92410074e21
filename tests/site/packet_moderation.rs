use futures::future::join_all;
use serde_json::json;

use crate::support::{Party, Stream, TestSite, Visitor, each};

async fn send_abuse(sender: &Visitor, more: &[(&str, &str)]) -> String {
    let packet = [("split", "equal"), ("each", "1"), ("shares", "2"), ("greeting", "Abuse")];
    sender.post("send_packet", &[&packet, more].concat()).await.id()
}

#[tokio::test]
async fn a_reported_packet_is_removed_once_with_a_refund_and_its_greeting_is_gone() {
    let site = TestSite::start().await;
    let (sender, ann) = (site.member_with("Eve", "2").await, site.member("Ann").await);
    let (moderator, id) = (site.moderator("Mo").await, send_abuse(&sender, &[]).await);
    ann.grab(&id).await.ok();
    let report = [("packet", &*id), ("reason", "Rude")];
    ann.post("report", &report).await.ok();
    moderator.post("dismiss_reports", &report).await.ok();
    assert_eq!(moderator.get("board", &[]).await.ok()["waiting"], 0);
    ann.post("report", &report).await.ok();
    let queue = moderator.get("reports", &[]).await.ok();
    assert_eq!(queue["packets"][0]["reasons"], json!([{ "name": "Ann", "reason": "Rude" }]));
    assert!(moderator.open("/b/main/reports").await.text.contains("Red packet: Abuse"));

    let mut stream = Stream::open(&ann).await;
    let race = site.on_both(&moderator).take(8).map(async |it| it.post("remove_packet", &report).await.ok());
    assert_eq!(join_all(race).await, vec![json!({ "refunded": "1.00" }); 8]);
    stream.until(|frame| frame["packets"][0]["removed"] == true).await;
    assert_eq!((sender.balance().await, ann.balance().await), (json!("1.00"), json!("1.00")));
    assert_eq!(each(&sender.get("inbox", &[]).await.ok()["notes"], "kind"), ["removed", "refund"]);
    moderator.grab(&id).await.is_refused(409, "packet_expired");
    ann.post("report", &report).await.is_refused(404, "not_found");
    for path in ["/", "/b/main/p/1", "/b/main/p/1/options", "/b/main/packets", "/api/packets?board=main"] {
        let reply = ann.open(path).await;
        assert!(reply.status == 200 && !reply.text.contains("Abuse"), "{path}");
    }
    assert_eq!(moderator.get("reports", &[]).await.ok()["packets"], json!([]));
    assert_eq!(each(&ann.get("moderation_log", &[]).await.ok()["entries"], "packet"), [json!(1), json!(null)]);
    site.assert_books_balance().await;
}

#[tokio::test]
async fn a_ban_ends_all_of_its_subjects_packets_and_nobody_elses() {
    let site = TestSite::start().await;
    let (sender, kept) = (site.member_with("Eve", "900").await, site.owner().send_packet("1", "1").await);
    join_all((0..450).map(|_| send_abuse(&sender, &[("opens_in", "60"), ("rain", "on")]))).await;
    site.owner().set_role(&sender, "banned").await.ok();
    assert_eq!(
        each(&site.stranger().get("open_packets", &[]).await.ok()["packets"], "id"),
        [kept.parse::<u32>().unwrap()]
    );
    assert_eq!(site.stranger().get("board", &[]).await.ok()["rains"], json!([]));
    assert_eq!(sender.balance().await, "900.00");
    site.assert_books_balance().await;
}

#[tokio::test]
async fn a_sender_who_has_deleted_their_account_can_still_be_banned() {
    let site = TestSite::start().await;
    let sender = site.stranger().sign_up("Eve").await;
    site.owner().post("issue_points", &[("name", "Eve"), ("amount", "2")]).await.ok();
    let id = send_abuse(&sender, &[("opens_in", "600"), ("rain", "on")]).await;
    sender.post("delete_account", &[("password", "correct horse")]).await.ok();
    assert!(site.owner().open(&format!("/b/main/u/{}", sender.id())).await.text.contains(">Ban<"));
    site.owner().set_role(&sender, "banned").await.ok();
    let packet = site.stranger().packet(&id).await;
    assert_eq!((&packet["state"], &packet["greeting"]), (&json!("closed"), &json!(null)));
    assert_eq!(site.stranger().get("board", &[]).await.ok()["rains"], json!([]));
    site.assert_books_balance().await;
}

#[tokio::test]
async fn a_greeting_can_be_removed_after_the_event_has_been_settled() {
    let party = Party::of("qa", &[]).await;
    let id = send_abuse(&party.host, &[]).await;
    party.host.cue("settle").await;
    party.host.post("remove_packet", &[("packet", &id)]).await.ok();
    assert!(!party.host.open("/download?board=party&table=budget").await.text.contains("Abuse"));
    party.site.assert_books_balance().await;
}
