use futures::future::join_all;

use crate::support::{Party, Visitor, each};

async fn screen(viewer: &Visitor) -> String {
    let page = viewer.open("/b/party/screen").await.text;
    page.split("<script type=\"application/json\"").next().unwrap().to_owned()
}

async fn assert_shows(viewer: &Visitor, parts: &[&str]) {
    let page = screen(viewer).await;
    for part in parts {
        assert!(page.contains(part), "the projector lacks {part}: {page}");
    }
}

#[tokio::test]
async fn entries_that_have_no_room_take_turns_or_are_counted_with_any_tie_at_the_edge() {
    let (party, guests) = Party::contest(8).await;
    let more: String = (6..=25).map(|number| format!("Act {number}\n")).collect();
    party.host.import("entries", more).await.ok();
    for article in 0..23 {
        guests[article / 3].vote(&(article + 1).to_string()).await.ok();
    }
    guests[7].vote("1").await.ok();
    let hall = party.stranger();
    assert_shows(&hall, &["=2", "and 5 more, with 3 also in place 2"]).await;
    assert_shows(&hall.with_header("accept-language", "zh"), &["并列第2", "还有 5 个，其中 3 个并列第 2 名"]).await;

    party.host.cue("hide").await;
    let mut seen = String::new();
    for _ in 0..4 {
        seen += &screen(&hall).await;
        party.site.pass_seconds(5).await;
    }
    assert!(seen.contains("1–20 of 25") && seen.contains("21–25 of 25") && seen.contains("Act 25"));
    assert!(!seen.contains("also in place"));

    for cue in ["close", "reveal"] {
        party.host.cue(cue).await;
    }
    assert_shows(&hall, &["data-scene=\"podium\"", "1st", "and 24 more"]).await;
    assert!(!screen(&hall).await.contains("2nd"), "22 tie for it");
}

#[tokio::test]
async fn rolling_names_draw_nobody_and_give_away_nobody_who_was_left_out() {
    let party = Party::of("contest", &[]).await;
    let rows: String = (1..=30).map(|row| format!("{row},Guest {row}.,Team {},5550{row:03}\n", row % 2)).collect();
    party.host.import("roster", format!("Staff number,Name,Department,Phone\n{rows}")).await.ok();
    let among_all = [("pool", "roster"), ("count", "30"), ("without", "7")];
    let prize = party.host.add_step("prize", "Kettle", &among_all).await;
    party.host.post("roll_names", &[("step", &prize)]).await.is_refused(409, "too_few_guests");
    party.host.post("roll_names", &[("step", &prize), ("count", "26")]).await.ok();
    let hall = party.stranger();
    assert_shows(&party.host, &["data-scene=\"rolling\"", "Drawing 26 winners", "Guest 7."]).await;
    assert_shows(&hall, &["Drawing 26 winners", "G••"]).await;
    assert!(!screen(&hall).await.contains("Guest"));
    assert_eq!(hall.get("prizes", &[]).await.ok()["draws"].as_array().unwrap().len(), 0);

    party.host.post("draw_prize", &[("step", &prize), ("count", "26")]).await.ok();
    let mut pages = screen(&hall).await;
    party.site.pass_seconds(8).await;
    pages += &screen(&hall).await;
    assert!(pages.contains("26 winners · page 1 of 2") && pages.contains("page 2 of 2") && pages.contains("Team 1"));
    for winner in each(&hall.get("screen", &[]).await.ok()["winners"], "name") {
        assert_eq!(pages.matches(winner.as_str().unwrap()).count(), 1, "{winner}");
    }
    for call in ["screen", "prizes"] {
        assert!(!hall.get(call, &[]).await.text.contains("Team"), "{call}");
    }
}

#[tokio::test]
async fn only_a_host_who_is_not_on_the_projectors_own_link_can_step_through_it() {
    let (party, guests) = Party::contest(1).await;
    let console = party.host.open("/b/party/console").await.text;
    let own_link = console.split("/b/party/screen?").nth(1).unwrap().split('"').next().unwrap();
    assert_shows(&party.host, &["form-next", "Close voting"]).await;
    for (viewer, query) in [(&party.host, own_link), (&party.host, "step=1"), (&guests[0], "")] {
        assert!(!viewer.open(&format!("/b/party/screen?{query}")).await.text.contains("form-next"), "{query}");
    }
}

#[tokio::test]
async fn a_reveal_takes_the_projector_back_from_a_later_round() {
    let (party, guests) = Party::contest(3).await;
    Party::cast(&guests, &[3, 2, 1]).await;
    for cue in ["hide", "close"] {
        party.host.cue(cue).await;
    }
    party.host.add_step("poll", "While we wait", &[("options", "Yes\nNo"), ("go", "on")]).await;
    let hall = party.stranger();
    assert_shows(&hall, &["data-scene=\"poll\""]).await;
    party.host.cue_for("1", "reveal_next").await;
    assert_shows(&hall, &["data-scene=\"reveal\"", "Sketch"]).await;
    party.host.cue_for("1", "reveal").await;
    assert_shows(&hall, &["data-scene=\"podium\"", "Choir"]).await;
    party.host.cue_for("2", "show_race").await;
    assert_shows(&hall, &["data-scene=\"poll\""]).await;

    party.host.cue("settle").await;
    assert_shows(&hall, &["Thank you"]).await;
    assert!(!screen(&hall).await.contains("Scan to"));
}

#[tokio::test]
async fn the_checklist_says_what_is_missing_until_it_is_there() {
    let party = Party::of("contest", &[]).await;
    let host = &party.host;
    let console = async || host.open("/b/party/console").await.text;
    host.post("edit_step", &[("step", "1"), ("judges_share", "50")]).await.ok();
    host.add_step("rain", "Rain", &[("total", "20000")]).await;
    let page = console().await;
    for part in
        ["4 things are still missing", "Add the entries", "Invite the judges", "Add the roster", "needs 20,000.00"]
    {
        assert!(page.contains(part), "{part}");
    }
    let imports = [("entries", "Choir\nMagic"), ("roster", "Name\nAnn\nBob")];
    assert!(
        join_all(imports.map(|(kind, table)| host.import(kind, table))).await.iter().all(|reply| reply.status == 200)
    );
    host.post("issue_points", &[("name", "owner"), ("amount", "10000")]).await.ok();
    party.invited("Judge", "1").await;
    host.add_step("prize", "Kettle", &[("without", "Bob")]).await;
    assert!(console().await.contains("Ready to begin"));
    host.post("save_row", &[("row", "1"), ("cell_0", "Robert")]).await.ok();
    assert!(console().await.contains("“Bob” is not on the roster"));
}

#[tokio::test]
async fn with_pages_of_winners_no_phone_shows_a_prize_before_the_last_page() {
    let (party, guests) = Party::contest(30).await;
    party.host.post("draw_prize", &[("prize", "Kettle"), ("count", "30")]).await.ok();
    let is_told = async |path, words| guests[0].open(path).await.text.contains(words);
    for has_been_shown in [false, true] {
        assert_eq!(is_told("/b/party", "You have won").await, has_been_shown);
        assert_eq!(is_told("/b/party/prizes", "How it was drawn").await, has_been_shown);
        party.site.pass_seconds(9).await;
    }
}

#[tokio::test]
async fn the_evening_keeps_its_place_through_side_cues_timers_and_a_removed_act() {
    let party = Party::of("contest", &[("joining", "nickname")]).await;
    let host = &party.host;
    host.import("entries", "Choir\nMagic\nDance").await.ok();
    party.stranger().join(&[("nickname", "Ann")]).await;
    host.post("cue", &[("cue", "spotlight"), ("article", "2")]).await.ok();
    host.post("delete_article", &[("article", "2")]).await.ok();
    assert_shows(host, &["Bring on: Dance"]).await;

    host.post("cue", &[("cue", "spotlight"), ("article", "3")]).await.ok();
    host.post("cue", &[("cue", "open"), ("after", "600")]).await.ok();
    assert_shows(host, &["data-scene=\"act\""]).await;
    party.site.pass_seconds(600).await;
    assert_shows(host, &["data-scene=\"race\""]).await;

    let prize = host.add_step("prize", "Kettle", &[("count", "1"), ("go", "on")]).await;
    host.post("roll_names", &[("step", &prize)]).await.ok();
    for cue in ["close", "open"] {
        host.post("cue", &[("cue", cue), ("step", "1")]).await.ok();
        assert_shows(host, &["data-scene=\"rolling\""]).await;
    }
    host.cue("settle").await;
    host.cue("resume").await;
    assert_shows(host, &["Kettle", "form-next"]).await;

    host.add_step("rain", "Rain", &[("total", "1")]).await;
    host.cue("go").await;
    assert!(!screen(host).await.contains("form-next"), "a clicker waits for the rain");
}
