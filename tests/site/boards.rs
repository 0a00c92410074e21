use futures::future::join_all;
use serde_json::json;

use crate::support::{Party, Stream, TestSite, accepted, each, eventually, picture};

#[tokio::test]
async fn only_the_owner_and_those_allowed_create_boards() {
    let site = TestSite::start().await;
    let (ann, board) = (site.member("Ann").await, [("preset", "community"), ("board_name", "读书会")]);
    site.stranger().post("create_board", &board).await.is_refused(401, "sign_in_required");
    ann.post("create_board", &board).await.is_refused(403, "forbidden");
    ann.post("allow_host", &[("name", "Ann")]).await.is_refused(403, "forbidden");

    site.owner().post("allow_host", &[("name", "ann")]).await.ok();
    assert_eq!(ann.post("create_board", &board).await.ok()["url"], "/b/2");
    assert_eq!(ann.on("2").balance().await, "10000.00");
    site.owner().on("2").get("books", &[]).await.is_refused(403, "forbidden");
    assert_eq!(each(&site.stranger().get("boards", &[]).await.ok()["boards"], "slug"), ["main", "2"]);

    site.owner().post("allow_host", &[("name", "Ann"), ("revoke", "on")]).await.ok();
    ann.post("create_board", &board).await.is_refused(403, "forbidden");
}

#[tokio::test]
async fn a_slug_goes_to_one_of_those_who_race_for_it() {
    let site = TestSite::start().await;
    let board = [("preset", "qa"), ("board_name", "Ask"), ("slug", "Ask Me")];
    let race = site.on_both(site.owner()).take(10).map(async |owner| owner.post("create_board", &board).await);
    assert_eq!(accepted(&join_all(race).await), 1);
    assert_eq!(site.stranger().open("/b/ask-me").await.status, 200);
    site.owner().post("create_board", &[board[0], board[1], ("slug", "年会")]).await.is_invalid("slug", "Latin");
}

#[tokio::test]
async fn a_preset_is_only_values_of_the_settings() {
    let party = Party::of("qa", &[]).await;
    let contest = [("joining", "roster"), ("posting", "host"), ("giving", "host"), ("ranking", "listed")];
    party.host.post("configure_board", &[&contest[..], &[("votes_per_person", "3")]].concat()).await.ok();
    party.host.post("create_board", &[("preset", "contest"), ("slug", "other"), ("board_name", "Party")]).await.ok();
    party.host.post("set_look", &[("theme", "festive")]).await.ok();
    let settings = async |board| party.host.on(board).get("board", &[]).await.ok()["settings"].clone();
    assert_eq!(settings("party").await, settings("other").await);

    party.host.publish("An act").await;
    party.host.post("configure_board", &[("closing", "days")]).await.is_refused(409, "board_in_use");
}

#[tokio::test]
async fn a_private_board_leaks_through_no_page_call_or_stream() {
    let party = Party::of("qa", &[("visibility", "private")]).await;
    let id = party.host.publish("Secret plan").await;
    party.host.upload("kind=picture&article=1", picture(10, 10)).await.ok();
    party.host.send_packet("10", "2").await;

    let pages = ["", "/top", "/a/1", "/p/1", "/packets", "/screen", "/join", "/join?code=0", "/results", "/prizes"];
    let calls = ["articles", "article", "packet", "packets", "open_packets", "board", "screen", "prizes", "live"];
    let paths = pages.map(|page| format!("/b/party{page}")).into_iter();
    let paths = paths.chain(calls.map(|call| format!("/api/{call}?board=party&id=1")));
    let paths: Vec<_> = paths.chain(["/picture?board=party&article=1".into()]).collect();
    let account = party.site.stranger().sign_up("Ann").await.on("party");
    for outsider in [party.stranger(), account] {
        for path in &paths {
            let reply = outsider.open(path).await;
            assert_eq!(reply.status, 404, "{path}");
            assert!(!reply.text.contains("Secret") && !reply.text.contains("Party"), "{path}");
        }
        for path in ["/boards", "/api/boards", "/api/page?url=/b/party"] {
            assert!(!outsider.open(path).await.text.contains("Party"), "{path}");
        }
        for reply in [outsider.vote(&id).await, outsider.grab("1").await, outsider.post("join", &[]).await] {
            reply.is_refused(404, "not_found");
        }
    }

    let link = party.host.get("screen", &[]).await.ok()["link"].as_str().unwrap().to_owned();
    let guest = party.stranger().join(&[("nickname", "Bo"), ("code", link.split_once("code=").unwrap().1)]).await;
    assert_eq!(guest.article(&id).await["title"], "Secret plan");
    assert_eq!(party.stranger().at(&guest.origin).open("/b/party").await.status, 404);
}

#[tokio::test]
async fn making_a_board_private_ends_the_streams_of_strangers() {
    let party = Party::of("community", &[]).await;
    let stream = Stream::open(&party.stranger()).await;
    party.host.post("configure_board", &[("visibility", "private")]).await.ok();
    party.host.publish("Secret plan").await;
    assert!(!stream.ends().await.contains("Secret"));
}

#[tokio::test]
async fn a_guest_is_nobody_on_any_other_board() {
    let party = Party::of("qa", &[]).await;
    let guest = party.nickname("Bo").await;
    party.stranger().post("join", &[("nickname", "BO")]).await.is_refused(409, "name_taken");
    assert_eq!(guest.article(&guest.publish("Why?").await).await["votes"], 0);

    let id = party.site.owner().publish("On the main board").await;
    guest.on("main").vote(&id).await.is_refused(401, "sign_in_required");
    guest.post("create_board", &[("preset", "qa"), ("board_name", "Mine")]).await.is_refused(401, "sign_in_required");
}

#[tokio::test]
async fn a_refused_question_is_called_a_question() {
    let party = Party::of("qa", &[]).await;
    let (guest, long) = (party.nickname("Bo").await, "?".repeat(1000));
    let id = guest.publish("Why?").await;
    for call in ["publish", "edit_article"] {
        guest.post(call, &[("article", &id), ("title", &long)]).await.is_invalid("title", "Your question: ");
    }
    party.site.owner().post("publish", &[("title", &long)]).await.is_invalid("title", "Title: ");
}

#[tokio::test]
async fn a_post_that_waits_for_approval_is_seen_only_by_its_author_and_the_host() {
    let party = Party::of("qa", &[("approval", "required")]).await;
    let (author, other) = (party.nickname("Bo").await, party.nickname("Cy").await);
    let mut stream = Stream::open(&other).await;
    let id = author.publish("Rude?").await;
    assert_eq!(author.article(&id).await["status"], "pending");
    other.get("article", &[("id", &id)]).await.is_refused(404, "not_found");
    other.vote(&id).await.is_refused(404, "not_found");
    assert_eq!(other.get("articles", &[]).await.ok()["articles"], json!([]));
    assert_eq!(stream.until(|_| true).await["articles"], json!([]));

    let set = async |status| party.host.post("moderate", &[("article", &id), ("status", status)]).await.ok();
    author.post("moderate", &[("article", &id), ("status", "listed")]).await.is_refused(403, "forbidden");
    set("listed").await;
    stream.until(|frame| frame["articles"][0]["title"] == "Rude?").await;
    other.vote(&id).await.ok();
    set("hidden").await;
    other.get("article", &[("id", &id)]).await.is_refused(404, "not_found");
    set("answered").await;
    assert_eq!(other.article(&id).await["votes"], 1);
    assert_eq!(other.get("screen", &[]).await.ok()["standings"], json!([]));
    party.site.assert_books_balance().await;
}

#[tokio::test]
async fn where_judges_vote_a_guest_cannot() {
    let party = Party::of("qa", &[("voting", "judges")]).await;
    let (guest, id) = (party.nickname("Bo").await, party.host.publish("A project").await);
    guest.vote(&id).await.is_refused(403, "forbidden");
    party.host.post("set_role", &[("person", &guest.person().id.to_string()), ("role", "judge")]).await.ok();
    guest.vote(&id).await.ok();
}

#[tokio::test]
async fn an_archived_board_can_be_read_but_not_changed() {
    let party = Party::of("community", &[]).await;
    let (id, ann) = (party.host.publish("A").await, party.site.member("Ann").await.on("party"));
    party.host.send_packet("10", "2").await;
    party.host.cue("archive").await;
    ann.vote(&id).await.is_refused(409, "board_finished");
    ann.post("publish", &[("title", "B")]).await.is_refused(409, "board_finished");
    assert_eq!((&ann.article(&id).await["title"], party.host.balance().await), (&json!("A"), json!("10000.00")));
    party.host.cue("resume").await;
    ann.vote(&id).await.ok();
}

#[tokio::test]
async fn a_deleted_board_leaves_nothing_and_frees_its_slug() {
    let (party, guests) = Party::contest(2).await;
    Party::cast(&guests, &[2]).await;
    party.host.post("delete_board", &[("confirmation", "main")]).await.is_invalid("confirmation", "exactly");
    party.site.owner().post("delete_board", &[("confirmation", "main")]).await.is_refused(409, "main_board_stays");
    party.host.post("delete_board", &[("confirmation", "party")]).await.ok();
    for guest in &guests {
        guest.vote("2").await.is_refused(404, "not_found");
    }
    let keys: Vec<String> = party.site.redis("KEYS @:*").await;
    assert!(keys.iter().all(|key| key.contains(":call:")), "{keys:?}");

    party.host.post("create_board", &[("preset", "qa"), ("slug", "party"), ("board_name", "Anew")]).await.ok();
    for guest in &guests {
        eventually("the new board shows", async || guest.get("board", &[]).await.json["role"] == "stranger").await;
    }
}
