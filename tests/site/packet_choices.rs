//! The split, who may grab, and when; and what else can be done with a packet.

use futures::future::join_all;
use redboard::domain::{amount::Points, packets::draw};
use serde_json::{Value, json};

use crate::support::{DAY, Party, Reply, Stream, TestSite, Visitor, accepted, each, hundredths};

async fn send(sender: &Visitor, choices: &[(&str, &str)]) -> Reply {
    sender.post("send_packet", &[&[("total", "10"), ("shares", "3")], choices].concat()).await
}

async fn now(site: &TestSite) -> i64 {
    site.owner().get("board", &[]).await.ok()["now_ms"].as_i64().unwrap() / 1000
}

#[tokio::test]
async fn an_equal_packet_pays_each_the_same_and_has_no_luckiest() {
    let site = TestSite::start().await;
    let crowd = site.crowd(3).await;
    let id = send(site.owner(), &[("split", "equal"), ("each", "1,5")]).await.id();
    for taker in crowd {
        assert_eq!(taker.grab(&id).await.ok()["amount"], "1.50");
    }
    let packet = site.stranger().packet(&id).await;
    assert_eq!(
        [&packet["total"], &packet["state"], &packet["commitment"]],
        [&json!("4.50"), &json!("empty"), &Value::Null]
    );
    assert_eq!(each(&packet["grabs"], "luckiest"), [false; 3]);

    send(site.owner(), &[("split", "equal")]).await.is_invalid("each", "fill");
    send(site.owner(), &[("split", "equal"), ("each", "400000000")]).await.is_invalid("each", "333,333,333.33");
    assert_eq!(send(site.owner(), &[("split", "equal"), ("each", "4000")]).await.json["field"], "each");
    send(site.owner(), &[("split", "fair")]).await.is_invalid("split", "values");
    site.assert_books_balance().await;
}

#[tokio::test]
async fn a_named_packet_is_for_those_named() {
    let site = TestSite::start().await;
    let (ann, li, smith) = (site.member("Ann").await, site.member("李明").await, site.member("Smith, Jo").await);
    let other = site.member("Jo").await;
    let id = send(site.owner(), &[("names", "ann，李明、\r\n\r\nSmith, Jo\n")]).await.id();
    other.grab(&id).await.is_refused(403, "not_invited");
    assert_eq!(
        [&other.packet(&id).await["barred"], &ann.packet(&id).await["barred"]],
        [&json!("not_invited"), &Value::Null]
    );
    assert_eq!(accepted(&join_all([&ann, &li, &smith].map(|named| named.grab(&id))).await), 3);

    let unknown = send(site.owner(), &[("names", "Ann, Nobody")]).await;
    unknown.is_refused(404, "no_such_member");
    assert_eq!([&unknown.json["field"], &unknown.json["message"]], ["names", "No member is named “Nobody”."]);
    send(site.owner(), &[("passphrase", " \u{200B}")]).await.is_invalid("passphrase", "fill");
    send(site.owner(), &[("names", " ")]).await.is_invalid("names", "fill");
    send(site.owner(), &[("audience", "named")]).await.is_invalid("names", "fill");
    send(site.owner(), &[("names", &"Ann,".repeat(501))]).await.is_invalid("names", "500");
    send(site.owner(), &[("names", "Ann"), ("passphrase", "x")]).await.is_invalid("passphrase", "not both");
}

#[tokio::test]
async fn a_passphrase_ignores_case_spacing_and_width_and_is_never_shown() {
    let site = TestSite::start().await;
    let mut stream = Stream::open(&site.stranger()).await;
    let crowd = site.crowd(2).await;
    let id = send(site.owner(), &[("passphrase", "Sesame 芝麻")]).await.id();
    for (taker, typed) in crowd.iter().zip(["sesame芝麻", " ＳＥＳＡＭＥ\u{3000}芝 麻 "]) {
        taker.grab(&id).await.is_refused(403, "wrong_passphrase");
        taker.post("grab", &[("packet", &id), ("passphrase", "sesame")]).await.is_refused(403, "wrong_passphrase");
        let amount = taker.post("grab", &[("packet", &id), ("passphrase", typed)]).await.ok()["amount"].clone();
        assert_eq!(taker.grab(&id).await.ok(), json!({"amount": amount, "repeat": true}));
    }

    stream.until(|frame| frame["packets"][0]["taken"] == 2).await;
    let (mut seen, hash) = (stream.all, site.redis::<String>("HGET @:packet:1 passphrase").await);
    for path in ["/", "/b/main/p/1", "/api/packet?board=main&id=1"] {
        seen += &site.owner().open(path).await.text;
    }
    assert!(!seen.contains("芝麻") && !seen.contains(&hash));
}

#[tokio::test]
async fn guesses_are_limited_across_instances_and_lock_nobody_else_out() {
    let site = TestSite::start().await;
    let (ann, eve) = (site.member("Ann").await, site.member("Eve").await);
    let id = send(site.owner(), &[("passphrase", "right")]).await.id();
    let guess = async |guesser: Visitor, typed| guesser.post("grab", &[("packet", &id), ("passphrase", typed)]).await;
    let guesses = join_all(site.on_both(&eve).take(30).map(|eve| guess(eve, "wrong"))).await;
    assert_eq!(guesses.iter().filter(|reply| reply.status == 403).count(), 10);
    guess(eve.clone(), "right").await.is_refused(429, "rate_limited");
    guess(ann, "right").await.ok();
    site.pass_seconds(60).await;
    guess(eve, "right").await.ok();
}

#[tokio::test]
async fn a_packet_for_members_only_admits_those_who_came_before_it_opens() {
    let site = TestSite::start().await;
    let at_once = send(site.owner(), &[("members_only", "on")]).await.id();
    let later = send(site.owner(), &[("members_only", "true"), ("opens_in", "600")]).await.id();
    site.pass_seconds(1).await;
    let in_time = site.member("Ann").await;
    site.pass_seconds(601).await;
    let late = site.member("Bob").await;

    in_time.grab(&at_once).await.is_refused(403, "joined_too_late");
    late.grab(&later).await.is_refused(403, "joined_too_late");
    in_time.grab(&later).await.ok();
    site.owner().grab(&at_once).await.ok();
    assert!(site.stranger().open("/b/main/p/1").await.text.contains("A new account cannot have a share"));
}

#[tokio::test]
async fn a_timed_packet_opens_at_its_time_and_lasts_from_then() {
    let site = TestSite::start().await;
    let (ann, opens_at) = (site.member("Ann").await, now(&site).await + 2 * DAY);
    let choices = [("opens_at", &*opens_at.to_string()), ("rain", "on"), ("lifetime", "3600"), ("request", "r")];
    let id = send(site.owner(), &choices).await.id();
    assert_eq!(site.owner().balance().await, "9990.00");
    assert_eq!(each(&ann.get("board", &[]).await.ok()["rains"], "opens_at"), [opens_at]);

    for (passing, state) in [(2 * DAY - 60, "waiting"), (60, "open"), (3500, "open"), (100, "closed")] {
        site.pass_seconds(passing).await;
        site.sweep().await;
        assert_eq!(ann.packet(&id).await["state"], state);
        match state {
            "waiting" => ann.grab(&id).await.is_refused(409, "not_open_yet"),
            _ => drop(ann.grab(&id).await.ok()),
        }
    }
    assert_eq!(send(site.owner(), &choices).await.id(), id);
    site.assert_books_balance().await;
}

#[tokio::test]
async fn an_opening_time_must_be_readable_and_near() {
    let site = TestSite::start().await;
    let now = now(&site).await;
    for seconds in [now - 3600, now + 31 * DAY] {
        let reply = send(site.owner(), &[("opens_at", &seconds.to_string())]).await;
        assert_eq!((reply.status, &reply.json["field"]), (422, &json!("opens_at")));
    }
    send(site.owner(), &[("opens_at", "soon")]).await.is_invalid("opens_at", "date");
    send(site.owner(), &[("rain", "on")]).await.is_invalid("rain", "opening time");

    let tomorrow = jiff::Timestamp::from_second(now / 60 * 60 + DAY).unwrap();
    let typed = tomorrow.to_string().replace('Z', "");
    for (zone, hours_ahead) in [("", 0), ("Asia/Shanghai", 8)] {
        let id = send(site.owner(), &[("opens_at", &typed), ("time_zone", zone)]).await.id();
        assert_eq!(site.owner().packet(&id).await["opens_at"], tomorrow.as_second() - hours_ahead * 3600);
    }
}

#[tokio::test]
async fn only_the_chosen_options_fields_count() {
    let site = TestSite::start().await;
    let left_over = [("each", "x"), ("names", "Nobody"), ("passphrase", "x"), ("opens_in", "60"), ("rain", "on")];
    let chosen = [("split", "lucky"), ("audience", "anyone"), ("when", "now")];
    site.member("Ann").await.grab(&send(site.owner(), &[&left_over[..], &chosen].concat()).await.id()).await.ok();
}

#[tokio::test]
async fn a_pinned_packet_shows_on_its_articles_row_and_needs_no_vote() {
    let site = TestSite::start().await;
    let (article, ann) = (site.owner().publish("A").await, site.member("Ann").await);
    send(site.owner(), &[("article", "9")]).await.is_refused(404, "not_found");
    let on_row = async || ann.get("articles", &[]).await.ok()["articles"][0]["packet"].clone();
    for id in [1, 2] {
        send(site.owner(), &[("article", &article)]).await.ok();
        assert_eq!(on_row().await, id);
    }
    ann.grab("2").await.ok();
    for (closed, shown) in [("2", json!(1)), ("1", Value::Null)] {
        site.owner().post("close_packet", &[("packet", closed)]).await.ok();
        assert_eq!(on_row().await, shown);
    }
}

#[tokio::test]
async fn the_sender_closes_early_and_gets_the_rest_once() {
    let site = TestSite::start().await;
    let crowd = site.crowd(20).await;
    let id = site.owner().send_packet("100", "50").await;
    crowd[0].post("close_packet", &[("packet", &id)]).await.is_refused(403, "not_sender");
    let closes =
        site.on_both(site.owner()).take(6).map(async |owner| owner.post("close_packet", &[("packet", &id)]).await.ok());
    let (grabs, closes) = tokio::join!(join_all(crowd.iter().map(|taker| taker.grab(&id))), join_all(closes));

    let paid: u64 =
        grabs.iter().filter(|reply| reply.status == 200).map(|reply| hundredths(&reply.json["amount"])).sum();
    assert!(closes.iter().all(|closed| hundredths(&closed["refunded"]) == 10_000 - paid));
    assert_eq!(hundredths(&site.owner().balance().await), 1_000_000 - paid);
    site.owner().grab(&id).await.is_refused(409, "packet_expired");
    site.assert_books_balance().await;
}

#[tokio::test]
async fn the_seed_is_revealed_at_the_end_and_fits_the_first_commitment() {
    let site = TestSite::start().await;
    let crowd = site.crowd(3).await;
    for takers in [3, 2] {
        let id = send(site.owner(), &[]).await.id();
        let at_first = site.owner().packet(&id).await;
        assert_eq!(at_first["seed"], Value::Null);
        site.pass_seconds(90).await;
        let mut paid = Vec::new();
        for taker in &crowd[..takers] {
            paid.push(Points(hundredths(&taker.grab(&id).await.ok()["amount"])));
        }
        site.owner().post("close_packet", &[("packet", &id)]).await;

        let at_last = site.stranger().packet(&id).await;
        let [commitment, seed] = [&at_first["commitment"], &at_last["seed"]].map(|text| text.as_str().unwrap());
        assert_eq!(draw::check(commitment, seed, Points(1000), 3, &paid), Ok(()));
        assert_eq!(at_last["lasted_ms"].as_u64().map(|ms| ms >= 90_000), (takers == 3).then_some(true));
    }
}

#[tokio::test]
async fn twenty_thousand_people_on_ten_thousand_shares() {
    use futures::{StreamExt, stream};

    let site = TestSite::start().await;
    let join = async |number| site.member(&format!("guest{number}")).await;
    let crowd: Vec<Visitor> = stream::iter(0..20_000).map(join).buffer_unordered(100).collect().await;
    let id = site.owner().send_packet("10000", "10000").await;
    let grab = async |taker: &Visitor| taker.grab(&id).await;
    let replies: Vec<Reply> = stream::iter(&crowd).map(grab).buffer_unordered(50).collect().await;

    let (won, lost): (Vec<_>, Vec<_>) = replies.iter().partition(|reply| reply.status == 200);
    lost.iter().for_each(|reply| reply.is_refused(409, "packet_empty"));
    assert_eq!(
        (won.len(), won.iter().map(|reply| hundredths(&reply.json["amount"])).sum::<u64>()),
        (10_000, 1_000_000)
    );
    let grabs = site.stranger().all_pages("packet", &[("id", &id), ("count", "2000")], "grabs").await;
    assert_eq!(each(&grabs, "person").into_iter().collect::<std::collections::HashSet<_>>().len(), 10_000);
    site.assert_books_balance().await;
}

#[tokio::test]
async fn where_anybody_can_make_an_identity_newcomers_are_left_out_unless_let_in() {
    let party = Party::of("qa", &[]).await;
    let (site, owner) = (&party.site, party.site.owner());
    for host in [owner, &party.host] {
        send(host, &[]).await.ok();
        send(host, &[("members_only", "off")]).await.ok();
    }
    for newcomer in [site.stranger().sign_up("Ann").await, party.nickname("Bo").await] {
        newcomer.grab("1").await.is_refused(403, "joined_too_late");
        newcomer.grab("2").await.ok();
    }

    owner.post("set_sign_up", &[("policy", "invitation")]).await.ok();
    party.host.post("configure_board", &[("joining", "roster")]).await.ok();
    for host in [owner, &party.host] {
        assert_eq!(host.packet(&send(host, &[]).await.id()).await["members_only"], false);
    }
}

#[tokio::test]
async fn on_a_second_board_it_is_the_age_of_the_account_that_counts() {
    let party = Party::of("community", &[]).await;
    let (at_once, later) = (send(&party.host, &[]).await.id(), send(&party.host, &[("opens_in", "600")]).await.id());
    let ann = party.site.stranger().sign_up("Ann").await.on("party");
    assert!(ann.packet(&later).await["barred"].is_null());
    party.site.pass_seconds(700).await;
    assert_eq!(ann.packet(&at_once).await["barred"], "joined_too_late");
    assert!(ann.packet(&later).await["barred"].is_null());
    ann.grab(&later).await.ok();
    ann.grab(&at_once).await.is_refused(403, "joined_too_late");
}

#[tokio::test]
async fn a_named_packet_tells_those_named_and_has_no_more_shares_than_names() {
    let site = TestSite::start().await;
    let [ann, bo] = [site.member("Ann Lee").await, site.member("小波").await];
    let send = async |fields: &[(&str, &str)]| site.owner().post("send_packet", fields).await.id();
    let lucky = send(&[("total", "9"), ("shares", "5"), ("names", "Ann Lee ＠小波, @ann lee")]).await;
    let packet = site.owner().packet(&lucky).await;
    assert_eq!((&packet["shares"], &packet["names"]), (&2.into(), &["Ann Lee", "小波"].as_slice().into()));
    assert!(ann.packet(&lucky).await["names"].is_null());
    let note = &bo.get("inbox", &[]).await.ok()["notes"][0];
    assert_eq!((&note["kind"], note["packet"].to_string()), (&"packet".into(), lucky));
    let equal = send(&[("split", "equal"), ("each", "2"), ("names", "@小波")]).await;
    assert_eq!(site.owner().packet(&equal).await["total"], "2.00");
}

#[tokio::test]
async fn the_shelf_leads_to_every_open_packet_that_it_has_no_room_for() {
    let site = TestSite::start().await;
    for _ in 0..11 {
        site.owner().send_packet("1", "2").await;
    }
    site.owner().post("close_packet", &[("packet", "2")]).await.ok();
    let stranger = site.stranger();
    assert!(stranger.open("/").await.text.contains("/b/main/packets/open?after=4"));
    let all = stranger.all_pages("open_packets", &[], "packets").await;
    assert_eq!(crate::support::each(&all, "id"), [11, 10, 9, 8, 7, 6, 5, 4, 3, 1]);
}
