//! A command says what its sender saw, in `seen`, and which press it is, in `request`.

use futures::future::join_all;
use serde_json::Value;

use crate::support::{Fields, Party, Reply, TestSite, Visitor, accepted, eventually};

/// What a screen that is read now has seen.
async fn as_of(visitor: &Visitor) -> String {
    visitor.get("board", &[]).await.ok()["as_of"].to_string()
}

async fn having_seen(visitor: &Visitor, seen: &str, call: &str, fields: Fields<'_>) -> Reply {
    visitor.post(call, &[fields, &[("seen", seen)]].concat()).await
}

#[tokio::test]
async fn of_many_presses_on_one_screen_only_the_first_acts() {
    let (party, guests) = Party::contest(6).await;
    Party::cast(&guests, &[3, 2, 1]).await;
    party.host.cue("hide").await;
    party.host.cue("close").await;
    for (call, fields) in
        [("cue", &[("cue", "reveal_next")][..]), ("draw_prize", &[("prize", "Kettle"), ("count", "1")])]
    {
        let seen = as_of(&party.host).await;
        let consoles = party.site.on_both(&party.host).take(8);
        let replies = join_all(consoles.map(async |host| having_seen(&host, &seen, call, fields).await)).await;
        assert_eq!(accepted(&replies), 1, "{call}");
        replies.iter().filter(|reply| reply.status != 200).for_each(|it| it.is_refused(409, "changed_meanwhile"));
    }
    assert_eq!(party.host.get("prizes", &[]).await.ok()["draws"].as_array().unwrap().len(), 1);
}

#[tokio::test]
async fn votes_do_not_outdate_a_console_but_a_timer_does() {
    let (party, guests) = Party::contest(1).await;
    let seen = as_of(&party.host).await;
    guests[0].vote("1").await.ok();
    having_seen(&party.host, &seen, "cue", &[("cue", "close"), ("after", "60")]).await.ok();

    let seen = as_of(&party.host).await;
    party.site.pass_seconds(61).await;
    having_seen(&party.host, &seen, "cue", &[("cue", "pause")]).await.is_refused(409, "changed_meanwhile");
    assert_eq!(party.host.get("board", &[]).await.ok()["stage"]["voting"], "closed");
}

#[tokio::test]
async fn a_repeat_gets_its_first_answer_whatever_it_has_seen() {
    let (party, _) = Party::contest(3).await;
    let draw = [("prize", "Kettle"), ("count", "1"), ("request", "one press")];
    let before = as_of(&party.host).await;
    for seen in [&before, &before, &as_of(&party.host).await] {
        assert_eq!(having_seen(&party.host, seen, "draw_prize", &draw).await.ok()["number"], 1);
    }
    let after = as_of(&party.host).await;
    assert_eq!(having_seen(&party.host, &after, "draw_prize", &draw).await.ok()["number"], 1);
    assert_eq!(party.host.get("prizes", &[]).await.ok()["draws"].as_array().unwrap().len(), 1);
    for seen in ["soon", "-1", "99999999999999999999"] {
        having_seen(&party.host, seen, "cue", &[("cue", "close")]).await.is_invalid("seen", "whole number");
    }
}

#[tokio::test]
async fn a_command_is_refused_only_if_its_own_subject_has_changed() {
    let site = TestSite::start().await;
    let (owner, moderator) = (site.owner(), site.moderator("Mo").await);
    let (alice, bob) = (site.member("Alice").await, site.member("Bob").await);
    alice.publish("A").await;
    alice.comment("1", "", "One").await.ok();
    let (article, comment, bobs_id) = (("article", "1"), ("comment", "1"), bob.id());
    let person = ("person", &*bobs_id);

    type Call<'a> = (&'a Visitor, &'a str, Fields<'a>);
    let edit: Call = (&alice, "edit_article", &[article, ("title", "Swapped")]);
    let edit_comment: Call = (&alice, "edit_comment", &[comment, ("content", "Swapped")]);
    let report: Call = (&bob, "report", &[article, ("reason", "Spam")]);
    let dismiss: Call = (&moderator, "dismiss_reports", &[article]);
    let cases: [(Call, Call); 10] = [
        (edit, (&moderator, "moderate", &[article, ("status", "listed")])),
        (edit, (&moderator, "mark_article", &[article, ("mark", "pin")])),
        (edit, (&alice, "edit_article", &[article, ("title", "From another tab")])),
        (edit, dismiss),
        (report, dismiss),
        (edit_comment, (&alice, "edit_comment", &[comment, ("content", "From another tab")])),
        (edit_comment, (&moderator, "moderate_comment", &[comment, ("status", "hidden")])),
        (
            (owner, "moderate", &[article, ("status", "hidden")]),
            (&moderator, "moderate", &[article, ("status", "listed")]),
        ),
        ((owner, "set_role", &[person, ("role", "banned")]), (&moderator, "set_role", &[person, ("role", "member")])),
        (
            (owner, "configure_board", &[("board_name", "One")]),
            (owner, "configure_board", &[("board_name", "Another")]),
        ),
    ];
    for ((other, change, changed), (sender, call, fields)) in cases {
        let seen = as_of(sender).await;
        other.post(change, changed).await.ok();
        let stale = having_seen(sender, &seen, call, fields).await;
        assert_eq!(stale.json["code"], "changed_meanwhile", "{call} after {change}");

        let seen = as_of(sender).await;
        let unrelated = owner.publish("Unrelated").await;
        owner.post("delete_article", &[("article", &unrelated)]).await.ok();
        having_seen(sender, &seen, call, fields).await.ok();
    }
}

#[tokio::test]
async fn a_second_release_spares_the_guest_who_has_joined_since() {
    let (party, _) = Party::contest(1).await;
    let seen = as_of(&party.host).await;
    having_seen(&party.host, &seen, "release", &[("row", "0")]).await.ok();
    let rightful = party.guest(1).await;
    having_seen(&party.host, &seen, "release", &[("row", "0")]).await.is_refused(409, "changed_meanwhile");
    rightful.vote("1").await.ok();
}

#[tokio::test]
async fn a_repeated_request_for_a_secret_gives_the_same_one_and_stores_none() {
    let site = TestSite::start().await;
    let (owner, alice) = (site.owner(), site.member("Alice").await.id());
    let mut secrets = Vec::new();
    for (call, field, reply) in [
        ("create_token", ("label", "Bot"), "token"),
        ("invite", ("board", "main"), "link"),
        ("make_reset_link", ("person", &*alice), "link"),
    ] {
        let ask = async |owner: &Visitor, request: &str| {
            let reply: Value = owner.post(call, &[field, ("request", request)]).await.ok()[reply].take();
            reply.as_str().unwrap().rsplit('=').next().unwrap().to_owned()
        };
        let earlier = ask(owner, &format!("an earlier {call}")).await;
        let repeats = join_all(site.on_both(owner).take(4).map(async |owner| ask(&owner, call).await)).await;
        assert!(repeats.iter().all(|secret| *secret == repeats[0] && *secret != earlier), "{repeats:?}");
        secrets.push(repeats[0].clone());
    }

    for key in site.redis::<Vec<String>>("KEYS *:request:*").await {
        let stored: Vec<u8> = site.redis(&format!("GET {key}")).await;
        assert!(secrets.iter().all(|secret| !String::from_utf8_lossy(&stored).contains(secret)));
    }
    let bot = site.stranger().with_header("authorization", &format!("Bearer {}", secrets[0]));
    assert_eq!(bot.get("sessions", &[]).await.ok()["sessions"].as_array().unwrap().len(), 3);
    let reset = [("token", &*secrets[2]), ("new_password", "correct horse")];
    assert_eq!(site.stranger().post("reset_password", &reset).await.ok()["name"], "Alice");
    let log = owner.get("moderation_log", &[]).await.ok();
    assert_eq!(log["entries"].as_array().unwrap().len(), 2, "{log}");
}

#[tokio::test]
async fn what_has_gone_says_so_and_what_never_was_does_not() {
    let site = TestSite::start().await;
    let (owner, alice) = (site.owner(), site.member("Alice").await);
    for title in ["Deleted", "Removed"] {
        owner.publish(title).await;
    }
    owner.post("delete_article", &[("article", "1")]).await.ok();
    owner.post("moderate", &[("article", "2"), ("status", "hidden")]).await.ok();
    for (article, cause) in [("1", "deleted by its author"), ("2", "removed by a moderator"), ("3", "nothing at")] {
        let report = alice.post("report", &[("article", article), ("reason", "Spam")]).await;
        for reply in [alice.vote(article).await, alice.comment(article, "", "Hello").await, report] {
            reply.is_refused(404, "not_found");
            assert!(reply.text.contains(cause), "{}", reply.text);
        }
        let page = alice.open(&format!("/b/main/a/{article}")).await.text;
        assert!(page.contains(cause), "article {article}");
    }
}

#[tokio::test]
async fn a_screen_from_before_a_clear_has_seen_nothing_of_the_new_board() {
    let (party, guests) = Party::contest(6).await;
    Party::cast(&guests, &[3, 2, 1]).await;
    let seen = as_of(&party.host).await;
    party.host.post("clear_rehearsal", &[("confirmation", "party")]).await.ok();
    eventually("both instances have the new board", async || {
        let boards = join_all(party.site.on_both(&party.host).take(2).map(async |host| host.get("board", &[]).await));
        boards.await.iter().all(|board| board.json["stage"]["voting"] == "waiting")
    })
    .await;
    party.guest(1).await;
    for (call, fields) in [
        ("cue", &[("cue", "close")][..]),
        ("moderate", &[("article", "2"), ("status", "hidden")]),
        ("release", &[("row", "0")]),
    ] {
        having_seen(&party.host, &seen, call, fields).await.is_refused(409, "changed_meanwhile");
        having_seen(&party.host, &as_of(&party.host).await, call, fields).await.ok();
    }
}

#[tokio::test]
async fn a_repeated_change_of_settings_is_recognised_after_another() {
    let site = TestSite::start().await;
    let rename = [("board_name", "First"), ("request", "one press")];
    site.owner().post("configure_board", &rename).await.ok();
    site.owner().post("configure_board", &[("board_name", "Second"), ("voting_days", "9")]).await.ok();
    site.owner().post("configure_board", &rename).await.ok();
    assert_eq!(site.owner().get("board", &[]).await.ok()["settings"]["name"], "Second");
}
