use futures::future::join_all;
use serde_json::{Value, json};

use crate::support::{Party, Stream, accepted, each};

#[tokio::test]
async fn the_cap_on_votes_holds_when_raced_across_two_instances() {
    let (party, guests) = Party::contest(20).await;
    let race = async |guest| {
        let tries = party.site.on_both(guest).zip(["1", "2", "3", "4", "5"].into_iter().cycle().take(20));
        accepted(&join_all(tries.map(async |(guest, act)| guest.vote(act).await)).await)
    };
    assert_eq!(join_all(guests.iter().map(race)).await, [3; 20]);
    let acts = guests[0].get("articles", &[]).await.ok()["articles"].clone();
    assert_eq!(each(&acts, "votes").iter().filter_map(Value::as_u64).sum::<u64>(), 60);

    let act = |voted| acts.as_array().unwrap().iter().find(|act| act["voted"] == voted).unwrap()["id"].to_string();
    guests[0].vote(&act(false)).await.is_refused(409, "no_votes_left");
    guests[0].unvote(&act(true)).await.ok();
    guests[0].vote(&act(false)).await.ok();
    party.site.assert_books_balance().await;
}

#[tokio::test]
async fn a_vote_that_races_the_close_is_counted_and_acknowledged_or_refused() {
    let (party, guests) = Party::contest(200).await;
    let (early, late) = guests.split_at(100);
    let votes = async |guests: &[crate::support::Visitor]| join_all(guests.iter().map(|guest| guest.vote("1"))).await;
    let (mut replies, (), more) = tokio::join!(votes(early), party.host.cue("close"), votes(late));
    replies.extend(more);
    replies.iter().filter(|reply| reply.status != 200).for_each(|reply| reply.is_refused(409, "voting_closed"));
    assert_eq!(party.host.article("1").await["votes"], accepted(&replies));

    // Whoever lost the reply to a counted vote hears that it counted.
    for (first, again) in replies.iter().zip(votes(&guests).await) {
        again.is_refused(409, if first.status == 200 { "already_voted" } else { "voting_closed" });
    }
}

#[tokio::test]
async fn reopening_lets_nobody_vote_twice() {
    let (party, guests) = Party::contest(1).await;
    Party::cast(&guests, &[1, 1]).await;
    party.host.cue("pause").await;
    guests[0].vote("3").await.is_refused(409, "voting_not_open");
    party.host.cue("close").await;
    guests[0].unvote("1").await.is_refused(409, "voting_closed");
    party.site.pass_seconds(30 * 86_400).await;
    party.site.sweep().await;
    party.host.cue("open").await;
    guests[0].vote("1").await.is_refused(409, "already_voted");
    guests[0].vote("3").await.ok();
    guests[0].vote("4").await.is_refused(409, "no_votes_left");
}

#[tokio::test]
async fn a_timer_takes_effect_by_the_clock() {
    let (party, guests) = Party::contest(1).await;
    party.host.post("cue", &[("cue", "close"), ("after", "600")]).await.ok();
    party.site.pass_seconds(540).await;
    guests[0].vote("1").await.ok();
    party.site.pass_seconds(60).await;
    guests[0].vote("2").await.is_refused(409, "voting_closed");

    party.host.post("cue", &[("cue", "open"), ("after", "60")]).await.ok();
    guests[0].vote("2").await.is_refused(409, "voting_closed");
    party.site.pass_seconds(60).await;
    guests[0].vote("2").await.ok();
}

#[tokio::test]
async fn only_the_host_gives_cues_and_in_a_contest_only_the_host_gives_points() {
    let (party, guests) = Party::contest(2).await;
    guests[0].grab(&party.host.send_packet("10", "1").await).await.ok();
    for (call, fields) in [
        ("cue", &[("cue", "close")][..]),
        ("publish", &[("title", "Me")]),
        ("send_packet", &[("total", "1"), ("shares", "1")]),
        ("tip", &[("article", "1"), ("amount", "1")]),
    ] {
        guests[0].post(call, fields).await.is_refused(403, "forbidden");
    }
    party.host.vote("1").await.is_refused(403, "forbidden");
}

#[tokio::test]
async fn hidden_counts_are_in_no_page_call_or_stream_and_the_order_gives_nothing_away() {
    let (party, guests) = Party::contest(8).await;
    party.host.cue("hide").await;
    let mut stream = Stream::open(&guests[0]).await;
    Party::cast(&guests, &[1, 0, 7, 3]).await;
    let tally = guests[7].vote("5").await.ok();
    assert_eq!((&tally["votes"], &tally["score"]), (&Value::Null, &Value::Null));
    stream.until(|frame| frame["to"] == tally["as_of"]).await;

    let mut seen = stream.all;
    for viewer in [&party.host, &guests[0], &party.stranger()] {
        for sort in ["hot", "new", "top", "listed"] {
            let acts = viewer.get("articles", &[("sort", sort)]).await.ok()["articles"].clone();
            assert_eq!(each(&acts, "id"), [1, 2, 3, 4, 5]);
            seen += &acts.to_string();
        }
        for page in ["", "/top", "/hot", "/a/3", "/screen", "/console", "/entries"] {
            seen += &viewer.open(&format!("/b/party{page}")).await.text;
        }
        assert_eq!(viewer.open("/b/party/results").await.status, 403);
    }
    for field in ["votes", "score", "place", "result", "reveals"] {
        let name = format!("\"{field}\":");
        assert!(seen.split(&name).skip(1).all(|value| value.starts_with("null")), "{field}");
    }
    assert!(seen.contains("\"votes\":null") && !seen.contains("\"counts\":[["));
}

#[tokio::test]
async fn the_reveal_goes_from_last_to_first_and_shows_ties_as_ties() {
    let (party, guests) = Party::contest(6).await;
    party.host.cue("hide").await;
    Party::cast(&guests, &[2, 5, 0, 2, 3]).await;
    party.host.post("cue", &[("cue", "reveal_next")]).await.is_refused(409, "voting_still_open");
    party.host.cue("close").await;
    for (unrevealed, places) in [(4, &[5][..]), (2, &[3, 3, 5]), (1, &[2, 3, 3, 5]), (0, &[1, 2, 3, 3, 5])] {
        assert_eq!(guests[0].article("2").await["votes"], Value::Null);
        party.host.cue("reveal_next").await;
        let screen = party.stranger().get("screen", &[]).await.ok();
        assert_eq!(
            (&screen["unrevealed"], json!(each(&screen["standings"], "place"))),
            (&json!(unrevealed), json!(places))
        );
    }
    assert_eq!(guests[0].article("2").await["votes"], 5);
}

#[tokio::test]
async fn hiding_an_entry_gives_its_votes_back() {
    let (party, guests) = Party::contest(1).await;
    Party::cast(&guests, &[1, 1, 1]).await;
    party.host.post("moderate", &[("article", "2"), ("status", "hidden")]).await.ok();
    guests[0].vote("4").await.ok();
    party.host.post("moderate", &[("article", "2"), ("status", "listed")]).await.ok();
    guests[0].vote("2").await.is_refused(409, "no_votes_left");

    party.host.cue("close").await;
    party.host.post("moderate", &[("article", "1"), ("status", "hidden")]).await.ok();
    party.host.cue("open").await;
    guests[0].vote("2").await.ok();
    assert!(party.host.open("/b/party/results").await.text.contains("each count is the same"));
    party.site.assert_books_balance().await;
}

#[tokio::test]
async fn the_recount_forgets_a_ballot_that_redis_no_longer_has() {
    let (party, guests) = Party::contest(2).await;
    Party::cast(&guests, &[2]).await;
    let results = async || party.stranger().open("/b/party/results").await.text;
    let log_a_ballot = "return(redis.call('XADD',KEYS[1],'0-*','1',cmsgpack.pack({{'999',1}})))";
    let ballot: String = party.site.redis(&format!("EVAL {log_a_ballot} 1 @:ballots")).await;
    assert!(results().await.contains("a count differs"));
    party.site.redis::<u32>(&format!("XDEL @:ballots {ballot}")).await;
    assert!(results().await.contains("each count is the same"));
}

#[tokio::test]
async fn the_recount_notices_a_count_that_was_tampered_with() {
    let (party, guests) = Party::contest(3).await;
    Party::cast(&guests, &[3, 1]).await;
    guests[0].unvote("1").await.ok();
    let results = async || party.stranger().open("/b/party/results").await.text;
    assert!(results().await.contains("each count is the same") && results().await.contains("<polyline"));
    party.site.sweep().await;
    let leader: Vec<String> = party.site.redis("ZRANGE @:ranking:top 0 0").await;
    party.site.redis::<String>(&format!("ZINCRBY @:ranking:top -1 {}", leader[0])).await;
    assert!(results().await.contains("a count differs"));
}

#[tokio::test]
async fn only_a_board_that_was_made_as_a_qa_shows_just_five_on_the_projector() {
    let settings = [("posting", "members"), ("joining", "nickname"), ("votes_per_person", "0")];
    for (preset, shown) in [("contest", 8), ("qa", 5)] {
        let party = Party::of(preset, &settings).await;
        party.host.post("configure_board", &[("joining", "account")]).await.ok();
        party.host.post("clear_rehearsal", &[("confirmation", "party")]).await.ok();
        for number in 1..=8 {
            party.host.publish(&format!("Number {number}")).await;
        }
        let screen = party.host.get("screen", &[]).await.ok();
        assert_eq!(screen["standings"].as_array().unwrap().len(), shown, "{preset}");
        assert_eq!(party.host.open("/b/party/publish").await.text.contains("Ask a question"), preset == "qa");
    }
}
