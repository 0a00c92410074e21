use serde_json::{Value, json};

use crate::support::{Party, Stream, Visitor, each};

async fn judged_party(share: &str, judges: usize) -> (Party, Vec<Visitor>, Vec<Visitor>) {
    let (party, guests) = Party::contest(4).await;
    party.host.post("edit_step", &[("step", "1"), ("judges_share", share)]).await.ok();
    let mut panel = Vec::new();
    for number in 1..=judges {
        panel.push(party.invited(&format!("Judge {number}"), "1").await);
    }
    (party, guests, panel)
}

async fn standings(party: &Party) -> Value {
    party.stranger().get("standings", &[("step", "1")]).await.ok()["standings"].clone()
}

#[tokio::test]
async fn a_result_is_the_judges_share_of_the_mean_and_the_rest_by_votes() {
    let (party, guests, judges) = judged_party("60", 2).await;
    Party::cast(&guests, &[4, 1, 2]).await;
    for (judge, act, value) in
        [(0, "1", "5"), (1, "1", "3"), (1, "1", "6"), (0, "2", "10"), (1, "2", "9,5"), (0, "3", "8.8")]
    {
        judges[judge].score(act, value).await.ok();
    }
    let standings = standings(&party).await;
    assert_eq!(each(&standings, "article"), [1, 3, 2, 4, 5]);
    assert_eq!(each(&standings, "result"), ["73.00", "72.80", "68.50", "0.00", "0.00"]);
    assert_eq!(each(&standings, "place"), [1, 2, 3, 4, 4]);
    let page = party.stranger().open("/b/party/results").await.text;
    assert!(
        page.contains("60 × mean score ÷ 10 + 40 × votes")
            && page.contains("58.50")
            && page.contains("each count is the same")
    );

    party.site.redis::<u32>(&format!("HSET @:article:3:scores {} 99", judges[0].id())).await;
    assert!(party.stranger().open("/b/party/results").await.text.contains("a count differs"));
}

#[tokio::test]
async fn only_a_judge_scores_and_never_their_own_entry_or_after_the_close() {
    let (party, guests, judges) = judged_party("100", 1).await;
    guests[0].vote("1").await.is_refused(403, "forbidden");
    for outsider in [&guests[0], &party.host] {
        outsider.score("1", "9").await.is_refused(403, "forbidden");
    }
    judges[0].score("1", "10.5").await.is_invalid("value", "from 1 to 10");
    party.host.post("edit_step", &[("step", "1"), ("posting", "members")]).await.ok();
    party.host.post("set_judge", &[("step", "1"), ("name", "guest 1")]).await.ok();
    let own = guests[0].publish("Mine").await;
    guests[0].score(&own, "10").await.is_refused(409, "own_entry");
    party.host.post("edit_article", &[("article", "2"), ("byline", "Guest 1")]).await.ok();
    guests[0].score("2", "10").await.is_refused(409, "own_entry");

    guests[0].score("1", "2").await.ok();
    judges[0].score("1", "8").await.ok();
    assert_eq!(standings(&party).await[0]["result"], "50.00");
    party.host.post("set_judge", &[("step", "1"), ("person", &guests[0].id()), ("revoke", "on")]).await.ok();
    assert_eq!(standings(&party).await[0]["result"], "80.00");

    party.host.cue("close").await;
    judges[0].score("1", "8").await.ok();
    judges[0].score("1", "9").await.is_refused(409, "voting_closed");
    party.host.post("set_judge", &[("step", "1"), ("person", &guests[0].id())]).await.is_refused(409, "voting_closed");
}

#[tokio::test]
async fn hidden_scores_are_in_no_page_call_or_stream_but_the_host_sees_who_has_finished() {
    let (party, guests, judges) = judged_party("50", 2).await;
    party.host.cue("hide").await;
    let mut stream = Stream::personal(&party.host).await.0;
    for act in ["1", "2", "3", "4", "5"] {
        judges[0].score(act, if act == "4" { "9.7" } else { "7.3" }).await.ok();
    }
    judges[1].score("4", "9.7").await.ok();
    let last = guests[0].vote("1").await.ok()["as_of"].clone();
    stream.until(|frame| frame["to"] == last).await;

    let console = party.host.get("console", &[]).await.ok();
    assert_eq!([each(&console["judges"], "scored"), each(&console["judges"], "due")], [[5, 1], [5, 5]]);
    assert!(party.host.open("/b/party/console").await.text.contains("4 scores are still missing"));
    let mut seen = stream.all + &console.to_string();
    for viewer in [&party.host, &guests[0]] {
        for page in ["", "/screen", "/console", "/programme", "/steps/1", "/steps/1/scores", "/a/4", "/results"] {
            seen += &viewer.open(&format!("/b/party{page}")).await.text;
        }
        viewer.get("standings", &[]).await.is_refused(403, "counts_hidden");
        assert_eq!(json!(each(&viewer.get("screen", &[]).await.ok()["standings"], "result")), json!(vec![(); 5]));
    }
    for figure in ["9.7", "7.3", "48.50", "86.50", "36.50"] {
        assert!(!seen.contains(figure), "{figure}");
    }
    let own = judges[1].open("/b/party/steps/1/scores").await.text;
    assert!(own.contains("You gave 9.7") && own.contains("4 left to score") && !own.contains("7.3"));

    party.host.cue("close").await;
    for (unrevealed, results) in [(2, &["36.50"; 3][..]), (1, &["48.50", "36.50", "36.50", "36.50"])] {
        party.host.cue("reveal_next").await;
        let screen = party.stranger().get("screen", &[]).await.ok();
        assert_eq!(
            (&screen["unrevealed"], json!(each(&screen["standings"], "result"))),
            (&json!(unrevealed), json!(results))
        );
    }
    party.host.cue("reveal_next").await;
    assert_eq!(standings(&party).await[0]["result"], "86.50");
}

#[tokio::test]
async fn the_formula_is_fixed_by_the_close_and_the_judges_go_on_with_the_best() {
    let (party, _, judges) = judged_party("60", 1).await;
    let last_round = party.host.add_step("contest", "Final", &[("judges_share", "100")]).await;
    judges[0].score("1", "9").await.ok();
    party.host.cue("close").await;
    party.host.post("edit_step", &[("step", "1"), ("judges_share", "0")]).await.is_refused(409, "voting_closed");
    party
        .host
        .post("edit_step", &[("step", "1"), ("title", "Heat"), ("judges_share", "60"), ("trim_scores", "off")])
        .await
        .ok();
    party.host.post("send_on", &[("step", "1"), ("best", "1"), ("to", &last_round)]).await.ok();
    party.host.cue("go").await;
    judges[0].score(&party.host.entries(&last_round).await[0], "8").await.ok();
}
