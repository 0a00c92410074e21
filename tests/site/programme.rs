use futures::future::join_all;
use serde_json::{Value, json};

use crate::support::{Party, Stream, Visitor, accepted, each, picture};

async fn titles(viewer: &Visitor) -> Vec<Value> {
    each(&viewer.get("programme", &[]).await.ok()["steps"], "title")
}

#[tokio::test]
async fn each_round_has_its_own_cap_phase_and_hidden_counts() {
    let (party, guests) = Party::contest(2).await;
    let ann = &guests[0];
    Party::cast(&guests[..1], &[1, 1, 1]).await;
    let poll =
        party.host.add_step("poll", "Lunch?", &[("options", "Rice\r\n\r\nNoodles\nSoup"), ("hidden", "on")]).await;
    party.host.cue_for(&poll, "go").await;
    let options = ann.entries(&poll).await;

    assert_eq!(ann.vote(&options[0]).await.ok()["votes"], Value::Null);
    ann.vote(&options[1]).await.is_refused(409, "no_votes_left");
    assert_eq!(guests[1].vote("1").await.ok()["votes"], 2);
    // What leaves the step out means the poll now.
    let board = ann.get("board", &[]).await.ok();
    assert_eq!([&board["spent"], &board["settings"]["votes_per_person"]], [1, 1]);
    assert_eq!(ann.listed("articles", &[], "title").await, ["Rice", "Noodles", "Soup"]);

    party.host.cue("close").await;
    guests[1].vote(&options[0]).await.is_refused(409, "voting_closed");
    guests[1].vote("2").await.ok();
    party.host.post("cue", &[("cue", "close"), ("step", "1"), ("after", "60")]).await.ok();
    party.site.pass_seconds(60).await;
    guests[1].vote("3").await.is_refused(409, "voting_closed");
    party.site.assert_books_balance().await;
}

#[tokio::test]
async fn a_vote_that_is_moved_stands_in_exactly_one_place() {
    let (party, guests) = Party::contest(10).await;
    let poll = party.host.add_step("poll", "Lunch?", &[("options", "A\nB\nC\nD"), ("go", "on")]).await;
    let options = guests[0].entries(&poll).await;
    let race = async |guest| {
        let taps = party.site.on_both(guest).zip(options.iter().cycle().take(12));
        join_all(taps.map(async |(guest, option)| guest.post("vote", &[("article", option), ("move", "on")]).await))
            .await
    };
    assert!(join_all(guests.iter().map(race)).await.iter().all(|replies| accepted(replies) >= 4));
    for guest in &guests {
        assert_eq!(guest.listed("articles", &[], "voted").await.iter().filter(|voted| **voted == true).count(), 1);
    }
    assert_eq!(guests[0].listed("articles", &[], "votes").await.iter().filter_map(Value::as_u64).sum::<u64>(), 10);
    assert!(party.host.open("/b/party/results").await.text.contains("each count is the same"));

    // With three votes each, there is no telling which to move.
    Party::cast(&guests[..1], &[1, 1, 1]).await;
    guests[0].post("vote", &[("article", "4"), ("move", "on")]).await.is_refused(409, "no_votes_left");
    party.site.assert_books_balance().await;
}

#[tokio::test]
async fn a_step_that_has_not_been_reached_is_in_no_page_call_search_feed_or_frame() {
    let (party, guests) = Party::contest(1).await;
    let ann = &guests[0];
    let mut stream = Stream::personal(ann).await.0;
    let final_round = party.host.add_step("contest", "Secret final", &[]).await;
    let entry = [("title", "Secret act"), ("tags", "secrettag"), ("step", &final_round)];
    let entry = party.host.post("publish", &entry).await.id();
    party.host.upload(&format!("kind=picture&article={entry}"), picture(1, 1)).await.ok();
    let slide = party.host.add_step("slide", "Secret slide", &[("text", "Secret words")]).await;
    party.host.upload(&format!("kind=picture&step={slide}"), picture(1, 1)).await.ok();
    party.host.add_step("prize", "Secret prize", &[]).await;
    let last = ann.vote("1").await.ok()["as_of"].clone();
    stream.until(|frame| frame["to"] == last).await;

    let mut seen = stream.all.clone();
    let owner = party.host.id();
    for page in [
        "",
        "/programme",
        "/screen",
        "/screen?step=2",
        "/search?q=act",
        "/feed.atom",
        "/tags",
        "/results?step=2",
        "/u/1",
    ] {
        seen += &ann.open(&format!("/b/party{page}")).await.text;
    }
    for (call, fields) in
        [("programme", &[][..]), ("board", &[]), ("rows", &[("ids", &*entry)]), ("articles_by", &[("person", &owner)])]
    {
        seen += &ann.get(call, fields).await.ok().to_string();
    }
    assert!(seen.contains("Choir") && !seen.to_lowercase().replace("is_secret", "").contains("secret "), "{seen}");
    assert!(!seen.contains("secrettag"));
    ann.get("articles", &[("step", &final_round)]).await.is_refused(404, "no_round");
    ann.get("standings", &[("step", &final_round)]).await.is_refused(404, "no_round");
    ann.get("article", &[("id", &entry)]).await.is_refused(404, "not_found");
    ann.vote(&entry).await.is_refused(404, "not_found");
    for picture in [format!("article={entry}"), format!("step={slide}")] {
        assert_eq!(ann.open(&format!("/picture?board=party&{picture}")).await.status, 404);
    }
    assert_eq!(party.host.entries(&final_round).await, [entry]);

    party.host.cue("go").await;
    assert_eq!(titles(ann).await, ["Party", "Secret final"]);
    assert_eq!(ann.listed("search", &[("q", "secret")], "title").await, ["Secret act"]);
    assert_eq!(ann.get("tags", &[]).await.ok()["tags"][0]["tag"], "secrettag");
}

#[tokio::test]
async fn steps_are_edited_moved_and_removed_before_and_during_the_event() {
    let party = Party::of("contest", &[]).await;
    let host = &party.host;
    let welcome = host.add_step("slide", "Welcome", &[("text", "**Hello**")]).await;
    let poll = host.add_step("poll", "Lunch?", &[("options", "A\nB")]).await;
    host.post("move_step", &[("step", &welcome), ("position", "1")]).await.ok();
    assert_eq!(titles(host).await, ["Welcome", "Party", "Lunch?"]);
    assert_eq!(titles(&party.stranger()).await, ["Welcome"]);

    let seen = host.get("board", &[]).await.ok()["as_of"].to_string();
    host.post("edit_step", &[("step", &welcome), ("title", "Hi"), ("seen", &seen)]).await.ok();
    host.post("edit_step", &[("step", &welcome), ("text", ""), ("seen", &seen)])
        .await
        .is_refused(409, "changed_meanwhile");
    host.cue_for(&welcome, "go").await;
    let screen = party.stranger().get("screen", &[]).await.ok();
    assert_eq!([&screen["step"]["title"], &screen["slide_html"]], ["Hi", "<p><strong>Hello</strong></p>\n"]);

    let next = [("cue", "go"), ("request", "once")];
    join_all(party.site.on_both(host).take(4).map(async |host| host.post("cue", &next).await.ok())).await;
    assert_eq!(host.get("programme", &[]).await.ok()["current"], 1);
    host.cue("go").await;
    let option = host.entries(&poll).await.remove(0);
    host.post("remove_step", &[("step", &poll)]).await.ok();
    assert_eq!(host.get("programme", &[]).await.ok()["current"], 1);
    party.stranger().get("article", &[("id", &option)]).await.is_refused(404, "not_found");
    host.post("cue", &[("cue", "close"), ("step", &poll)]).await.is_refused(404, "no_round");
    host.post("remove_step", &[("step", "1")]).await.ok();
    host.post("remove_step", &[("step", &welcome)]).await.is_refused(409, "last_step");
    for page in ["", "/console", "/programme", "/screen", "/settings"] {
        assert_eq!(host.open(&format!("/b/party{page}")).await.status, 200, "{page}");
    }
    party.site.assert_books_balance().await;
}

#[tokio::test]
async fn a_step_that_makes_no_sense_is_refused_with_its_cause() {
    let (party, _) = Party::contest(1).await;
    for (fields, field, cause) in [
        (&[("kind", "poll"), ("options", "Only\n \n")][..], "options", "at least two"),
        (&[("kind", "contest"), ("judges_share", "101")], "judges_share", "from 0 to 100"),
        (&[("kind", "rain")], "total", "fill this in"),
        (&[("kind", "rain"), ("total", "1"), ("shares", "101")], "total", "at least 1.01"),
        (&[("kind", "prize"), ("without", "Guest 1, Nobody")], "without", "“Nobody”"),
        (&[("kind", "prize"), ("column", "Phone"), ("values", "13800000001")], "column", "would be published"),
    ] {
        party.host.post("add_step", &[&[("title", "T")], fields].concat()).await.is_invalid(field, cause);
    }
    party.site.owner().post("add_step", &[("kind", "slide"), ("title", "T")]).await.is_refused(409, "not_an_event");
}

#[tokio::test]
async fn entries_are_reordered_and_corrected_and_given_many_pictures_at_once() {
    let party = Party::of("contest", &[]).await;
    let host = &party.host;
    let acts: String = (1..=30)
        .map(|act| format!("Song {}\n", char::from(b'@' + act % 26 + 1).to_string().repeat(usize::from(act))))
        .collect();
    host.import("entries", format!("Choir\nMagic\n{acts}")).await.ok();
    host.post("move_entry", &[("article", "32"), ("position", "1")]).await.ok();
    host.post("move_entry", &[("article", "1"), ("position", "99")]).await.ok();
    host.publish("Late").await;
    let order: Vec<String> = [32].into_iter().chain(2..32).chain([1, 33]).map(|id| id.to_string()).collect();
    assert_eq!(party.stranger().entries("1").await, order);

    let cohost = party.invited("Colleague", "").await;
    cohost.post("edit_article", &[("article", "2"), ("byline", "Sales")]).await.ok();
    cohost.post("edit_article", &[("article", "2"), ("title", "Card magic")]).await.ok();
    assert_eq!(host.article("2").await["byline"], "Sales");

    let upload = async |names: &[&str]| {
        let part = |name: &&str| reqwest::multipart::Part::bytes(picture(2, 2)).file_name(name.to_string());
        let form = names.iter().fold(reqwest::multipart::Form::new(), |form, name| form.part("file", part(name)));
        let request = cohost.request(reqwest::Method::POST, "/upload/pictures?board=party&kind=pictures");
        crate::support::Reply::to(request.multipart(form)).await
    };
    upload(&["IMG_1001.png", "choir (final).PNG", "03.png"]).await.ok();
    let pictures = host.listed("articles", &[], "picture").await;
    let with_pictures: Vec<&str> =
        order.iter().zip(pictures).filter(|(_, it)| it.is_string()).map(|(id, _)| &**id).collect();
    assert_eq!(with_pictures, ["32", "3", "1"]);
    upload(&["IMG.png"; 31]).await.is_invalid("file", "more pictures than entries");
}

#[tokio::test]
async fn the_best_go_on_with_all_who_tie_at_the_edge() {
    let (party, guests) = Party::contest(5).await;
    Party::cast(&guests, &[2, 1, 5, 2, 0]).await;
    let send = async |to| party.host.post("send_on", &[("step", "1"), ("best", "2"), ("to", to)]).await;
    send("").await.is_refused(409, "voting_still_open");
    party.host.cue("close").await;
    party.host.cue("hide").await;
    send("").await.is_refused(403, "counts_hidden");
    party.host.cue("reveal").await;
    let last = send("").await.id();
    send(&last).await.ok();

    party.host.cue("go").await;
    party.host.cue("open").await;
    assert_eq!(guests[0].listed("articles", &[], "title").await, ["Choir", "Dance", "Sketch"]);
    assert_eq!(guests[0].vote(&guests[0].entries(&last).await[0]).await.ok()["votes"], 1);
    party.site.assert_books_balance().await;
}

#[tokio::test]
async fn a_prepared_rain_starts_once_in_another_name_and_hosts_take_no_share() {
    let (party, guests) = Party::contest(2).await;
    let cohost = party.invited("Colleague", "").await;
    let too_much = party.host.add_step("rain", "More", &[("total", "10000.01")]).await;
    cohost.post("cue", &[("cue", "go"), ("step", &too_much)]).await.is_refused(409, "insufficient_points");
    assert_eq!(party.host.get("programme", &[]).await.ok()["current"], 1);

    let rain = party.host.add_step("rain", "Happy new year", &[("total", "88"), ("sender", "The chair")]).await;
    join_all(party.site.on_both(&cohost).take(4).map(async |cohost| cohost.cue_for(&rain, "go").await)).await;
    assert_eq!(party.host.balance().await, "9912.00");
    let packet = guests[0].packet("1").await;
    assert_eq!(
        json!([packet["sender"], packet["greeting"], packet["shares"]]),
        json!(["The chair", "Happy new year", 2])
    );
    party.site.pass_seconds(11).await;
    for host in [&party.host, &cohost] {
        host.grab("1").await.is_refused(403, "hosts_take_no_share");
    }
    assert_eq!(accepted(&join_all(guests.iter().map(|guest| guest.grab("1"))).await), 2);

    let one_each = party.host.post("send_packet", &[("total", "2"), ("for_everyone", "on")]).await.id();
    party.host.grab(&one_each).await.is_refused(403, "hosts_take_no_share");
    party.site.assert_books_balance().await;
}

#[tokio::test]
async fn a_clear_restores_what_was_prepared_and_a_copy_has_it_too() {
    let (party, guests) = Party::contest(2).await;
    let host = &party.host;
    host.cue("hide").await;
    let questions = host.add_step("questions", "Ask", &[]).await;
    let prize = host.add_step("prize", "Kettle", &[("without", "00002")]).await;
    host.upload(&format!("kind=picture&step={prize}"), picture(2, 2)).await.ok();
    host.add_step("rain", "Rain", &[("total", "5")]).await;
    host.post("move_entry", &[("article", "5"), ("position", "1")]).await.ok();
    let judge = party.invite("Judge", "1").await;
    party.stranger().accept(&judge).await;
    let prepared = host.get("programme", &[]).await.ok();

    guests[0].vote("1").await.ok();
    for cue in ["close", "reveal", "go"] {
        host.cue(cue).await;
    }
    host.publish("A test question").await;
    host.cue("go").await;
    host.post("draw_prize", &[("step", &prize)]).await.ok();
    host.cue("go").await;
    host.post("copy_event", &[("board_name", "Again"), ("slug", "again")]).await.ok();
    host.post("clear_rehearsal", &[("confirmation", "party")]).await.ok();

    let mut expected = prepared;
    expected["steps"][0]["voting"] = "waiting".into();
    for (board, name) in [("party", "Party"), ("again", "Again")] {
        let host = host.on(board);
        expected["steps"][0]["title"] = name.into();
        assert_eq!(host.get("programme", &[]).await.ok(), expected, "{board}");
        assert_eq!(host.listed("articles", &[], "title").await, ["Band", "Choir", "Magic", "Dance", "Sketch"]);
        assert_eq!(host.entries(&questions).await, [""; 0]);
        assert_eq!(host.balance().await, "10000.00");
        host.download(&format!("/picture?board={board}&step={prize}")).await;
    }
    party
        .stranger()
        .on("again")
        .post("accept_invitation", &[("invitation", &judge)])
        .await
        .is_refused(403, "invitation_ended");
    crate::support::eventually("the judge is back", async || {
        let phone = party.stranger();
        let reply = phone.post("accept_invitation", &[("invitation", &judge)]).await;
        reply.status == 200 && phone.accept(&judge).await.score("1", "9").await.status == 200
    })
    .await;
}

#[tokio::test]
async fn a_step_that_has_its_events_name_follows_it() {
    let Party { host, site: _site } = Party::of("qa", &[]).await;
    host.post("add_step", &[("kind", "slide"), ("title", "Break")]).await.ok();
    host.post("configure_board", &[("board_name", "Town hall")]).await.ok();
    assert_eq!(each(&host.get("programme", &[]).await.ok()["steps"], "title"), ["Town hall", "Break"]);
}

#[tokio::test]
async fn settling_a_clear_and_a_removal_leave_the_steps_that_are_still_to_come_as_they_were() {
    let (party, _) = Party::contest(1).await;
    let host = &party.host;
    let rain = host.add_step("rain", "Rain", &[("total", "5")]).await;
    host.add_step("poll", "Later", &[("options", "A\nB"), ("hidden", "on")]).await;
    let steps = async || host.get("programme", &[]).await.ok()["steps"].clone();
    let prepared = steps().await;
    for cue in ["settle", "resume"] {
        host.cue(cue).await;
    }
    assert_eq!(steps().await[2], prepared[2]);

    host.add_step("poll", "Testing, testing", &[("options", "A\nB"), ("go", "on")]).await;
    host.post("clear_rehearsal", &[("confirmation", "party")]).await.ok();
    assert_eq!(each(&steps().await, "title"), ["Party", "Rain", "Later"]);

    host.cue("open").await;
    host.post("remove_step", &[("step", "1")]).await.ok();
    assert!(host.open("/b/party/console").await.text.contains("Next: Rain"));
    assert_eq!(party.stranger().get("programme", &[]).await.ok()["current"].to_string(), rain);
}
