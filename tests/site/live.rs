use futures::future::join_all;
use serde_json::{Value, json};

use crate::support::{Party, Stream, TestSite, each};

#[tokio::test]
async fn articles_votes_and_packets_reach_viewers_on_every_instance() {
    let site = TestSite::start().await;
    let alice = site.member("Alice").await;
    for (number, origin) in (1..).zip(&site.origins) {
        let mut stream = Stream::open(&site.stranger().at(origin)).await;
        let id = site.owner().publish("Two\n\ndata: lines").await;
        let frame = stream.until(|frame| frame["articles"][0]["id"] == number).await;
        assert_eq!(frame["articles"][0]["title"], "Two  data: lines");

        let score = alice.vote(&id).await.ok()["score"].clone();
        stream.until(|frame| frame["counts"] == json!([[number, 2, score]])).await;

        let packet = site.owner().send_packet("5", "2").await;
        stream.until(|frame| frame["packets"][0]["taken"] == 0).await;
        alice.grab(&packet).await.ok();
        stream.until(|frame| frame["packets"][0]["taken"] == 1).await;
    }
}

#[tokio::test]
async fn viewers_who_come_and_go_in_hundreds_each_get_every_frame() {
    let site = TestSite::start().await;
    let (stranger, mut streams) = (site.stranger(), Vec::new());
    for number in 1..=4 {
        let arrivals = join_all((0..70).map(|_| Stream::open(&stranger)));
        streams.extend(tokio::join!(arrivals, async { site.owner().publish("While they come").await }).0);
        streams.drain(..20 * number);
        let last = site.owner().publish("Once they are there").await;
        let has_last = |frame: &Value| each(&frame["articles"], "id").contains(&json!(last.parse::<u32>().unwrap()));
        join_all(streams.iter_mut().map(|stream| stream.until(has_last))).await;
    }
}

#[tokio::test]
async fn an_article_that_rises_onto_a_first_page_comes_with_its_row() {
    let site = TestSite::start().await;
    for _ in 0..30 {
        site.owner().publish("A").await;
    }
    let mut stream = Stream::open(&site.stranger()).await;
    site.member("Alice").await.vote("28").await.ok();
    assert_eq!(each(&stream.until(|frame| frame["counts"][0][0] == 28).await["articles"], "id"), [28]);
}

#[tokio::test]
async fn nothing_gives_away_an_open_packets_seed_or_untaken_shares() {
    let site = TestSite::start().await;
    let (alice, sender) = (site.member("Alice").await, site.member_with("Sender", "1000000000").await);
    let mut stream = Stream::open(&alice).await;
    let id = sender.send_packet("1000000000", "4").await;
    let taken = alice.grab(&id).await.ok()["amount"].as_str().unwrap().to_owned();
    stream.until(|frame| frame["packets"][0]["taken"] == 1).await;
    assert!(!stream.all.contains(&taken));

    let mut secrets: Vec<String> = site.redis("LRANGE @:packet:1:shares 0 -1").await;
    secrets.push(site.redis("HGET @:packet:1 seed").await);
    assert_eq!(secrets.len(), 4);
    let mut seen = stream.all;
    for viewer in [&sender, &alice, &site.stranger()] {
        for path in ["/", "/b/main/p/1", "/b/main/packets", "/api/packet?board=main&id=1"] {
            seen += &viewer.open(path).await.text;
        }
    }
    let seen = seen.replace(['.', ','], "");
    assert!(secrets.iter().all(|secret| !seen.contains(secret)));
}

#[tokio::test]
async fn the_stream_of_an_unknown_board_is_refused() {
    let site = TestSite::start().await;
    site.stranger().get("live", &[("board", "nowhere")]).await.is_refused(404, "not_found");
}

#[tokio::test]
async fn a_frame_says_what_was_removed_and_how_a_comment_stands() {
    let site = TestSite::start().await;
    let (owner, alice) = (site.owner(), site.member("Alice").await);
    let (kept, deleted, hidden) = (owner.publish("A").await, owner.publish("B").await, owner.publish("C").await);
    for content in ["One", "Two"] {
        owner.comment(&kept, "", content).await.ok();
    }
    owner.comment(&hidden, "", "Three").await.ok();
    let mut stream = Stream::open(&site.stranger()).await;

    owner.post("delete_article", &[("article", &deleted)]).await.ok();
    stream.until(|frame| frame["removed"] == json!([[2, "deleted"]])).await;
    owner.post("moderate", &[("article", &hidden), ("status", "hidden")]).await.ok();
    stream.until(|frame| frame["removed"] == json!([[3, "hidden"]])).await;
    owner.post("delete_comment", &[("comment", "3")]).await.ok();
    alice.post("vote_comment", &[("comment", "1")]).await.ok();
    stream.until(|frame| frame["comment_counts"] == json!([[1, 2]])).await;
    assert!(!stream.all.contains("removed_comments"), "nothing is said of a hidden article's comments");
    owner.post("moderate_comment", &[("comment", "2"), ("status", "hidden")]).await.ok();
    stream.until(|frame| frame["removed_comments"] == json!([[2, "hidden"]])).await;

    owner.post("edit_article", &[("article", &kept), ("title", "New"), ("link", "https://new.example/")]).await.ok();
    let frame = stream.until(|frame| frame["articles"][0]["title"] == "New").await;
    assert_eq!(frame["articles"][0]["link"], "https://new.example/");
}

#[tokio::test]
async fn a_frame_carries_the_stage_the_settings_and_counts_that_are_revealed() {
    let (party, guests) = Party::contest(2).await;
    let mut stream = Stream::open(&party.stranger()).await;
    party.host.cue("hide").await;
    stream.until(|frame| frame["stage"]["hidden"] == true).await;
    Party::cast(&guests, &[2, 1]).await;
    party.host.post("configure_board", &[("board_name", "Gala")]).await.ok();
    let frame = stream.until(|frame| frame["settings"]["name"] == "Gala").await;
    assert_eq!((&frame["counts"], &frame["steps"][0]["hidden"]), (&json!([]), &json!(true)));

    party.host.cue("reveal").await;
    let frame = stream.until(|frame| frame["stage"]["hidden"] == false).await;
    let mut counts: Vec<(u32, u32, i64)> = serde_json::from_value(frame["counts"].clone()).unwrap();
    counts.sort_unstable();
    assert_eq!(counts.iter().map(|(_, votes, _)| *votes).collect::<Vec<_>>(), [2, 1, 0, 0, 0]);
}
