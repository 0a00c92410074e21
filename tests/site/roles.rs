//! Calls every server function as each role. A call that is let through may still be refused for
//! another reason, such as a vote that has been cast, but never with 401, 403 or 5xx.

use std::collections::BTreeSet;

use crate::support::{Fields, TestSite, Visitor, picture};

const ROLES: [&str; 6] = ["signed out", "banned", "member", "moderator", "owner", "another board's owner"];

/// For each of `ROLES`, the status that turns it away, or 0.
type Access = [u16; 6];
const ANYONE: Access = [0; 6];
const SIGNED_IN: Access = [401, 0, 0, 0, 0, 0];
const MEMBERS: Access = [401, 403, 0, 0, 0, 0];
const MODERATORS: Access = [401, 403, 403, 0, 0, 403];
const OWNER: Access = [401, 403, 403, 403, 0, 403];
/// Article 1, comment 1 and packet 1 are the member's.
const AUTHOR: Access = [401, 403, 0, 403, 403, 403];
const NOBODY: Access = [403; 6];

const ARTICLE: Fields = &[("article", "1")];
const COMMENT: Fields = &[("comment", "1"), ("content", "Yes")];
const FIRST: Fields = &[("id", "1")];
/// Somebody who has none of the roles.
const BYSTANDER: (&str, &str) = ("person", "2");

/// Those that end a session or an account come last.
const CALLS: &[(&str, Fields, Access)] = &[
    ("sign_up", &[("name", "Newcomer"), ("password", "long enough")], ANYONE),
    ("sign_in", &[("name", "Newcomer"), ("password", "long enough")], ANYONE),
    ("set_language", &[("language", "zh")], ANYONE),
    ("claim_site", &[("token", "guess")], NOBODY),
    ("reset_password", &[("token", "guess"), ("new_password", "long enough")], NOBODY),
    ("page", &[("url", "/")], ANYONE),
    ("boards", &[], ANYONE),
    ("board", &[], ANYONE),
    ("articles", &[], ANYONE),
    ("article", FIRST, ANYONE),
    ("comments", ARTICLE, ANYONE),
    ("comment", FIRST, ANYONE),
    ("search", &[("q", "a")], ANYONE),
    ("tags", &[], ANYONE),
    ("profile", &[BYSTANDER], ANYONE),
    ("articles_by", &[BYSTANDER], ANYONE),
    ("comments_by", &[BYSTANDER], ANYONE),
    ("moderation_log", &[], ANYONE),
    ("packet", FIRST, ANYONE),
    ("packets", &[], ANYONE),
    ("open_packets", &[], ANYONE),
    ("screen", &[], ANYONE),
    ("prizes", &[], ANYONE),
    ("candidates", &[("number", "1")], ANYONE),
    ("preview", COMMENT, SIGNED_IN),
    ("wallet", &[], SIGNED_IN),
    ("saved", &[], SIGNED_IN),
    ("inbox", &[], SIGNED_IN),
    ("mark_read", &[("number", "1")], SIGNED_IN),
    ("sessions", &[], SIGNED_IN),
    ("end_session", &[("id", "none")], SIGNED_IN),
    ("create_token", &[("label", "Bot")], SIGNED_IN),
    ("account_data", &[], SIGNED_IN),
    ("create_board", &[("preset", "qa"), ("board_name", "B")], [401, 403, 403, 403, 0, 0]),
    ("join", &[], MEMBERS),
    ("publish", &[("title", "A")], MEMBERS),
    ("vote", ARTICLE, MEMBERS),
    ("unvote", ARTICLE, MEMBERS),
    ("save_article", ARTICLE, MEMBERS),
    ("post_comment", &[("article", "1"), ("content", "Yes")], MEMBERS),
    ("vote_comment", COMMENT, MEMBERS),
    ("unvote_comment", COMMENT, MEMBERS),
    ("report", &[("article", "1"), ("reason", "Spam")], MEMBERS),
    ("send_packet", &[("total", "1"), ("shares", "1")], MEMBERS),
    ("grab", &[("packet", "1")], MEMBERS),
    ("tip", &[("article", "1"), ("amount", "1")], MEMBERS),
    ("reports", &[], MODERATORS),
    ("dismiss_reports", ARTICLE, MODERATORS),
    ("moderate", &[("article", "1"), ("status", "listed")], MODERATORS),
    ("moderate_comment", &[("comment", "1"), ("status", "listed")], MODERATORS),
    ("mark_article", &[("article", "1"), ("mark", "pin")], MODERATORS),
    ("voters", ARTICLE, MODERATORS),
    ("set_role", &[BYSTANDER, ("role", "banned")], MODERATORS),
    ("void_votes", &[BYSTANDER], MODERATORS),
    ("make_reset_link", &[BYSTANDER], MODERATORS),
    ("invite", &[], MODERATORS),
    ("set_sign_up", &[("policy", "open")], OWNER),
    ("allow_host", &[("name", "Bystander")], OWNER),
    ("configure_board", &[], OWNER),
    ("activity", &[], OWNER),
    ("books", &[], OWNER),
    ("issue_points", &[("everyone", "on"), ("amount", "1")], OWNER),
    ("set_welcome_gift", &[("welcome_gift", "0")], OWNER),
    ("console", &[], OWNER),
    ("cue", &[("cue", "show_race")], OWNER),
    ("draw_prize", &[("prize", "P"), ("count", "1")], OWNER),
    ("import_roster", &[("upload", "none")], OWNER),
    ("clear_roster", &[], OWNER),
    ("import_entries", &[("upload", "none")], OWNER),
    ("release", &[("row", "0")], OWNER),
    ("unlock_row", &[("row", "0")], OWNER),
    ("clear_rehearsal", &[("confirmation", "main")], OWNER),
    ("delete_board", &[("confirmation", "main")], OWNER),
    ("close_packet", &[("packet", "1")], AUTHOR),
    ("edit_comment", COMMENT, AUTHOR),
    ("delete_comment", COMMENT, AUTHOR),
    ("edit_article", &[("article", "1"), ("title", "B")], AUTHOR),
    ("delete_article", ARTICLE, AUTHOR),
    ("change_password", &[("new_password", "long enough")], SIGNED_IN),
    ("delete_account", &[("password", "long enough")], SIGNED_IN),
    ("sign_out", &[], ANYONE),
];

async fn one_of_each_role(site: &TestSite) -> [Visitor; 6] {
    assert_eq!(site.member("Bystander").await.id(), BYSTANDER.1);
    let (banned, member) = (site.member("Banned").await, site.member_with("Member", "100").await);
    member.comment(&member.publish("A").await, "", "Yes").await.ok();
    member.send_packet("10", "10").await;
    site.owner().upload("kind=picture&article=1", picture(1, 1)).await.ok();
    site.owner().set_role(&banned, "banned").await.ok();
    let neighbour = site.member("Neighbour").await;
    site.owner().post("allow_host", &[("name", "Neighbour")]).await.ok();
    neighbour.post("create_board", &[("preset", "community"), ("board_name", "Next door")]).await.ok();
    [site.stranger(), banned, member, site.moderator("Moderator").await, site.owner().clone(), neighbour]
}

#[tokio::test]
async fn each_role_may_make_exactly_its_own_calls() {
    let site = TestSite::start().await;
    let callers = one_of_each_role(&site).await;
    let served: Vec<_> =
        leptos::server_fn::axum::server_fn_paths().map(|(path, method)| (&path["/api/".len()..], method)).collect();
    let listed: BTreeSet<_> = CALLS.iter().map(|(call, ..)| *call).collect();
    assert_eq!(listed, served.iter().map(|(call, _)| *call).collect(), "the table must have every server function");

    for (call, fields, access) in CALLS {
        let is_read = served.contains(&(*call, reqwest::Method::GET));
        for ((caller, role), refusal) in callers.iter().zip(ROLES).zip(access) {
            let reply = if is_read { caller.get(call, fields).await } else { caller.post(call, fields).await };
            let turned_away = if matches!(reply.status, 200 | 404 | 409) { 0 } else { reply.status };
            assert_eq!(turned_away, *refusal, "{call} as {role}: {}", reply.text);
        }
    }
}

#[tokio::test]
async fn no_call_tells_an_outsider_or_a_banned_member_of_a_private_board() {
    let site = TestSite::start().await;
    let [stranger, banned, ..] = one_of_each_role(&site).await;
    site.owner().post("configure_board", &[("visibility", "private")]).await.ok();
    let (outsider, document) = (site.stranger().sign_up("Outsider").await, redboard::api::openapi::document());
    for caller in [stranger, banned, outsider] {
        for (call, fields, _) in CALLS {
            let operation = &document["paths"][format!("/api/{call}")];
            if operation.to_string().contains("\"board\"") {
                let reply = if operation["get"].is_null() {
                    caller.post(call, fields).await
                } else {
                    caller.get(call, fields).await
                };
                assert_eq!(reply.status, 404, "{call}: {}", reply.text);
            }
        }
        for page in ["feed.atom", "search?q=a", "tags", "log", "u/1", "c/1", "a/1/options"] {
            assert_eq!(caller.open(&format!("/b/main/{page}")).await.status, 404, "{page}");
        }
    }
}
