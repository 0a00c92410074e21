//! Calls every server function as each role, on a site where nothing but the role stands in its way.

use std::collections::BTreeSet;

use futures::future::join_all;

use crate::support::{Fields, Party, Reply, Visitor, picture};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Role {
    SignedOut,
    GuestElsewhere,
    Banned,
    Guest,
    Member,
    Judge,
    Moderator,
    CoHost,
    Owner,
    HostElsewhere,
}

const ROLES: [Role; 10] = {
    use Role::*;
    [SignedOut, GuestElsewhere, Banned, Guest, Member, Judge, Moderator, CoHost, Owner, HostElsewhere]
};

/// The status that each of `ROLES` gets.
type Statuses = [u16; 10];
const ANYONE: Statuses = [200; 10];
const SIGNED_IN_ANYWHERE: Statuses = [401, 200, 200, 200, 200, 200, 200, 200, 200, 200];
const SIGNED_IN_HERE: Statuses = [401, 401, 200, 200, 200, 200, 200, 200, 200, 200];
const ACCOUNTS: Statuses = [401, 401, 200, 401, 200, 200, 200, 200, 200, 200];
const MEMBERS: Statuses = [401, 401, 403, 200, 200, 200, 200, 200, 200, 200];
const JUDGES: Statuses = [401, 401, 403, 403, 403, 200, 403, 200, 200, 403];
const MODERATORS: Statuses = [401, 401, 403, 403, 403, 403, 200, 200, 200, 403];
const OWNER: Statuses = [401, 401, 403, 403, 403, 403, 403, 403, 200, 403];
const EVENT_HOSTS: Statuses = [401, 401, 403, 403, 403, 403, 403, 200, 200, 403];
const SITE_MODERATORS: Statuses = [401, 401, 403, 401, 403, 403, 200, 403, 200, 403];
const SITE_OWNER: Statuses = [401, 401, 403, 401, 403, 403, 403, 403, 200, 403];
const HOSTS: Statuses = [401, 401, 403, 401, 403, 403, 403, 403, 200, 200];
const NOT_THEIRS: Statuses = [401, 401, 403, 403, 403, 403, 403, 403, 403, 403];
const NO_EDIT_WAITS: Statuses = [401, 401, 403, 403, 403, 403, 409, 409, 409, 403];
const SPENT_LINK: Statuses = [403; 10];

/// Article, comment and packet 1 are the bystander's. The second of each is the caller's own.
const BYSTANDER: (&str, &str) = ("person", "2");
const FIRST: Fields = &[("id", "1")];
const ARTICLE: Fields = &[("article", "1")];
const COMMENT: Fields = &[("comment", "1"), ("content", "Yes")];
const OWN_COMMENT: Fields = &[("comment", "2"), ("content", "No")];
const PACKET: Fields = &[("packet", "1")];
const SECOND_STEP: (&str, &str) = ("step", "2");
const ROW: Fields = &[("row", "0")];
const NEWCOMER: Fields = &[("name", "Newcomer"), ("password", "long enough")];

/// What a board's settings can keep for its judges or its host.
const TAKING_PART: [(&str, Fields); 4] = [
    ("publish", &[("title", "A")]),
    ("vote", ARTICLE),
    ("post_comment", &[("article", "1"), ("content", "Yes")]),
    ("send_packet", &[("total", "1"), ("shares", "1")]),
];

/// In an order in which each can succeed. A value that begins with `$` is looked up as the call is made.
const CALLS: &[(&str, Fields, Statuses)] = &[
    ("sign_up", NEWCOMER, ANYONE),
    ("sign_in", NEWCOMER, ANYONE),
    ("set_language", &[("language", "zh")], ANYONE),
    ("claim_site", &[("token", "guess")], SPENT_LINK),
    ("reset_password", &[("token", "guess"), ("new_password", "long enough")], SPENT_LINK),
    ("finish_sign_up", &[("name", "Vouched")], SPENT_LINK),
    ("link_provider", &[], SPENT_LINK),
    ("boards", &[], ANYONE),
    ("board", &[], ANYONE),
    ("articles", &[], ANYONE),
    ("article", FIRST, ANYONE),
    ("comments", ARTICLE, ANYONE),
    ("comment", FIRST, ANYONE),
    ("rows", &[("ids", "1")], ANYONE),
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
    ("programme", &[], ANYONE),
    ("standings", &[], ANYONE),
    ("candidates", &[("number", "1")], ANYONE),
    ("preview", COMMENT, SIGNED_IN_ANYWHERE),
    ("wallet", &[], SIGNED_IN_HERE),
    ("pending", &[], SIGNED_IN_HERE),
    ("saved", &[], SIGNED_IN_HERE),
    ("inbox", &[], SIGNED_IN_HERE),
    ("following", &[], SIGNED_IN_HERE),
    ("attachments", &[], SIGNED_IN_HERE),
    ("mark_thread_read", ARTICLE, SIGNED_IN_HERE),
    ("revoke_feed_address", &[], SIGNED_IN_HERE),
    ("members_named", &[], MEMBERS),
    ("mark_read", &[("number", "1")], SIGNED_IN_HERE),
    ("sessions", &[], ACCOUNTS),
    ("create_token", &[("label", "Bot")], ACCOUNTS),
    ("end_session", &[("id", "$token")], ACCOUNTS),
    ("account_data", &[], ACCOUNTS),
    ("use_invitation", &[("invitation", "guess")], [401, 401, 403, 401, 403, 403, 403, 403, 403, 403]),
    ("unlink_provider", &[], [401, 401, 409, 401, 409, 409, 409, 409, 409, 409]),
    ("create_board", &[("preset", "qa"), ("board_name", "B")], HOSTS),
    ("join", &[("nickname", "Late")], [200, 200, 403, 200, 200, 200, 200, 409, 409, 200]),
    ("publish", TAKING_PART[0].1, MEMBERS),
    ("vote", ARTICLE, MEMBERS),
    ("unvote", ARTICLE, MEMBERS),
    ("save_article", ARTICLE, MEMBERS),
    ("follow", ARTICLE, MEMBERS),
    ("make_feed_address", &[], MEMBERS),
    ("delete_attachment", &[("id", "00000000000000000000-1x1")], SIGNED_IN_HERE),
    ("post_comment", TAKING_PART[2].1, MEMBERS),
    ("vote_comment", COMMENT, MEMBERS),
    ("unvote_comment", COMMENT, MEMBERS),
    ("report", &[("article", "1"), ("reason", "Spam")], MEMBERS),
    ("report", &[("packet", "1"), ("reason", "Spam")], MEMBERS),
    ("grab", PACKET, MEMBERS),
    ("send_packet", TAKING_PART[3].1, MEMBERS),
    ("tip", &[("article", "1"), ("amount", "1")], MEMBERS),
    ("close_packet", PACKET, NOT_THEIRS),
    ("close_packet", &[("packet", "2")], MEMBERS),
    ("edit_comment", COMMENT, NOT_THEIRS),
    ("edit_comment", OWN_COMMENT, MEMBERS),
    ("delete_comment", COMMENT, NOT_THEIRS),
    ("delete_comment", OWN_COMMENT, MEMBERS),
    ("edit_article", &[("article", "1"), ("title", "B")], NOT_THEIRS),
    ("edit_article", &[("article", "2"), ("title", "B")], MEMBERS),
    ("delete_article", ARTICLE, NOT_THEIRS),
    ("delete_article", &[("article", "2")], MEMBERS),
    ("reports", &[], MODERATORS),
    ("dismiss_reports", ARTICLE, MODERATORS),
    ("dismiss_reports", PACKET, MODERATORS),
    ("remove_packet", PACKET, MODERATORS),
    ("moderate", &[("article", "1"), ("status", "listed")], MODERATORS),
    ("moderate_edit", &[("article", "1"), ("decision", "refuse")], NO_EDIT_WAITS),
    ("find_members", &[], MODERATORS),
    ("add_member", &[("name", "Bystander")], MODERATORS),
    ("replace_join_code", &[], MODERATORS),
    ("moderate_comment", &[("comment", "1"), ("status", "listed")], MODERATORS),
    ("mark_article", &[("article", "1"), ("mark", "pin")], MODERATORS),
    ("ban_asker", &[("article", "1")], [401, 401, 403, 403, 403, 403, 404, 404, 404, 403]),
    ("voters", &[("board", "main"), ("article", "1")], SITE_MODERATORS),
    ("set_role", &[BYSTANDER, ("role", "judge")], EVENT_HOSTS),
    ("set_role", &[BYSTANDER, ("role", "moderator")], OWNER),
    ("set_role", &[BYSTANDER, ("role", "member")], MODERATORS),
    ("set_role", &[BYSTANDER, ("role", "banned")], MODERATORS),
    ("void_votes", &[BYSTANDER], MODERATORS),
    ("make_reset_link", &[BYSTANDER], SITE_MODERATORS),
    ("invite", &[], SITE_MODERATORS),
    ("site_invitations", &[], SITE_MODERATORS),
    ("withdraw_site_invitation", &[("id", "guess")], SITE_MODERATORS),
    ("set_provider", &[], [401, 401, 403, 401, 403, 403, 403, 403, 422, 403]),
    ("remove_provider", &[], SITE_OWNER),
    ("oversee_board", &[], SITE_OWNER),
    ("set_sign_up", &[("policy", "open")], SITE_OWNER),
    ("allow_host", &[("name", "Bystander")], SITE_OWNER),
    ("configure_board", &[], OWNER),
    ("activity", &[], OWNER),
    ("books", &[], OWNER),
    ("issue_points", &[("everyone", "on"), ("amount", "1")], OWNER),
    ("set_welcome_gift", &[("welcome_gift", "0")], OWNER),
    ("add_recurring_packet", &[("total", "1"), ("at", "09:00")], OWNER),
    ("recurring_packets", &[], OWNER),
    ("stop_recurring_packet", FIRST, OWNER),
    ("add_webhook", &[], [401, 401, 403, 403, 403, 403, 403, 403, 422, 403]),
    ("webhooks", &[], OWNER),
    ("test_webhook", FIRST, [401, 401, 403, 403, 403, 403, 403, 403, 404, 403]),
    ("remove_webhook", FIRST, OWNER),
    ("console", &[], EVENT_HOSTS),
    ("cue", &[("cue", "show_race")], EVENT_HOSTS),
    ("draw_prize", &[("prize", "P"), ("count", "1")], EVENT_HOSTS),
    ("add_step", &[("kind", "contest"), ("title", "T"), ("options", "A\nB"), ("go", "on")], EVENT_HOSTS),
    ("edit_step", &[SECOND_STEP, ("judges_share", "50")], EVENT_HOSTS),
    ("roll_names", &[SECOND_STEP], [401, 401, 403, 403, 403, 403, 403, 404, 404, 403]),
    ("set_look", &[("theme", "light")], OWNER),
    ("move_step", &[SECOND_STEP, ("position", "1")], EVENT_HOSTS),
    ("move_entry", &[("article", "1"), ("position", "1")], EVENT_HOSTS),
    ("set_judge", &[SECOND_STEP, ("name", "Lucky")], EVENT_HOSTS),
    ("score", &[("article", "1"), ("value", "5")], NOT_THEIRS),
    ("invite_to_event", &[SECOND_STEP, ("name", "Judge")], EVENT_HOSTS),
    ("invite_to_event", &[("name", "Colleague")], OWNER),
    ("accept_invitation", &[("invitation", "guess")], SPENT_LINK),
    ("withdraw_invitation", &[("invitation", "guess")], EVENT_HOSTS),
    ("cue", &[("cue", "close")], EVENT_HOSTS),
    ("send_on", &[SECOND_STEP, ("best", "1")], EVENT_HOSTS),
    ("remove_step", &[("step", "3")], EVENT_HOSTS),
    ("copy_event", &[("board_name", "Copy")], OWNER),
    ("import_entries", &[("upload", "$entries")], EVENT_HOSTS),
    ("import_articles", &[("board", "main"), ("upload", "$articles")], SITE_OWNER),
    ("import_roster", &[("upload", "$roster")], EVENT_HOSTS),
    ("release", ROW, EVENT_HOSTS),
    ("unlock_row", ROW, EVENT_HOSTS),
    ("save_row", &[("row", "0"), ("cell_0", "Anna")], EVENT_HOSTS),
    ("replace_code", ROW, EVENT_HOSTS),
    ("remove_row", ROW, EVENT_HOSTS),
    ("clear_roster", &[], EVENT_HOSTS),
    ("clear_rehearsal", &[("confirmation", "party")], OWNER),
    ("delete_board", &[("confirmation", "party")], OWNER),
    ("change_password", &[("new_password", "long enough")], ACCOUNTS),
    // Whoever owns a board must delete it first.
    ("delete_account", &[("password", "long enough")], [401, 401, 200, 401, 200, 200, 200, 200, 409, 409]),
    ("sign_out", &[], ANYONE),
];

/// An event that is open to everything, with a bystander's article, comment and packet, and a prize drawn.
async fn furnished_party() -> Party {
    let party = Party::of("qa", &[("commenting", "members")]).await;
    party.host.post("set_welcome_gift", &[("welcome_gift", "100")]).await.ok();
    let bystander = party.site.stranger().sign_up("Bystander").await;
    assert_eq!(bystander.id(), BYSTANDER.1);
    bystander.publish("On the main board").await;

    let bystander = bystander.on("party");
    bystander.comment(&bystander.publish("A").await, "", "Yes").await.ok();
    bystander.post("send_packet", &[("total", "10"), ("shares", "10"), ("members_only", "off")]).await.ok();
    party.host.upload("kind=picture&article=1", picture(1, 1)).await.ok();
    join_all(["Lucky", "Luckier"].map(|nickname| party.nickname(nickname))).await;
    party.host.post("draw_prize", &[("prize", "Kettle"), ("count", "1")]).await.ok();
    party
}

/// An account has its role on the main board too.
async fn somebody_who_is(role: Role, party: &Party) -> Visitor {
    let owner = party.site.owner();
    let appointed = async |role| {
        let member = party.site.member("Caller").await;
        member.post("join", &[]).await.ok();
        owner.set_role(&member, role).await.ok();
        party.host.set_role(&member, role).await.ok();
        member
    };
    let next_door = [("preset", "qa"), ("board_name", "Next door"), ("slug", "next-door")];
    let caller = match role {
        Role::SignedOut => party.stranger(),
        Role::GuestElsewhere => {
            owner.post("create_board", &next_door).await.ok();
            party.stranger().on("next-door").join(&[("nickname", "Caller")]).await
        }
        Role::Banned => appointed("banned").await,
        Role::Guest => party.nickname("Caller").await,
        Role::Member => appointed("member").await,
        Role::Judge => appointed("judge").await,
        Role::Moderator => appointed("moderator").await,
        Role::CoHost => {
            let member = appointed("member").await.on("party");
            member.post("accept_invitation", &[("invitation", &party.invite("Caller", "").await)]).await.ok();
            member
        }
        Role::Owner => owner.clone(),
        Role::HostElsewhere => {
            let host = appointed("member").await;
            owner.post("allow_host", &[("name", "Caller")]).await.ok();
            host.post("create_board", &next_door).await.ok();
            host
        }
    };
    caller.on("party")
}

/// Where the caller has no such thing, any value will do: they are turned away before it is looked at.
async fn look_up(value: &str, caller: &Visitor) -> String {
    let found = match value {
        "$token" => {
            let sessions = caller.get("sessions", &[]).await.json["sessions"].as_array().cloned().unwrap_or_default();
            sessions.iter().find(|session| session["label"] == "Bot").map(|token| token["id"].clone())
        }
        "$entries" => Some(caller.upload("kind=entries", "Choir").await.json["upload"].clone()),
        "$articles" => Some(caller.on("main").upload("kind=articles", "title\nOld").await.json["upload"].clone()),
        "$roster" => Some(caller.upload("kind=roster", "Name,Phone\nAnn,1234").await.json["upload"].clone()),
        _ => return value.to_owned(),
    };
    found.unwrap_or_default().as_str().unwrap_or("none").to_owned()
}

async fn call(caller: &Visitor, name: &str, fields: Fields<'_>) -> Reply {
    let values = join_all(fields.iter().map(|(_, value)| look_up(value, caller))).await;
    let fields: Vec<(&str, &str)> = fields.iter().zip(&values).map(|((name, _), value)| (*name, &**value)).collect();
    let is_read = leptos::server_fn::axum::server_fn_paths()
        .any(|(path, method)| path.strip_prefix("/api/") == Some(name) && method == reqwest::Method::GET);
    if is_read { caller.get(name, &fields).await } else { caller.post(name, &fields).await }
}

/// Describes each reply that does not have the status of the role's column.
async fn surprises(caller: &Visitor, role: Role, calls: &[(&str, Fields<'_>, Statuses)]) -> Vec<String> {
    let mut surprises = Vec::new();
    for (name, fields, statuses) in calls {
        let reply = call(caller, name, fields).await;
        if reply.status != statuses[role as usize] {
            surprises.push(format!("{name} {fields:?} as {role:?} gave {} {}", reply.status, reply.text));
        }
    }
    surprises
}

#[test]
fn the_table_has_every_server_function() {
    let listed: BTreeSet<_> = CALLS.iter().map(|(call, ..)| *call).collect();
    let served = leptos::server_fn::axum::server_fn_paths().map(|(path, _)| &path["/api/".len()..]);
    assert_eq!(listed, served.collect());
}

#[tokio::test]
async fn each_role_may_make_exactly_its_own_calls() {
    let on_a_site_of_its_own = async |role| {
        let party = furnished_party().await;
        surprises(&somebody_who_is(role, &party).await, role, CALLS).await
    };
    let surprises = join_all(ROLES.map(on_a_site_of_its_own)).await.concat();
    assert!(surprises.is_empty(), "{}", surprises.join("\n"));
}

#[tokio::test]
async fn what_a_board_keeps_for_its_judges_or_its_host_is_theirs_alone() {
    for (group, statuses) in [("judges", JUDGES), ("host", EVENT_HOSTS)] {
        let on_a_site_of_its_own = async |role| {
            let party = furnished_party().await;
            let settings = ["posting", "voting", "commenting", "giving"].map(|setting| (setting, group));
            party.host.post("configure_board", &settings).await.ok();
            let calls = TAKING_PART.map(|(name, fields)| (name, fields, statuses));
            surprises(&somebody_who_is(role, &party).await, role, &calls).await
        };
        let surprises = join_all(ROLES.map(on_a_site_of_its_own)).await.concat();
        assert!(surprises.is_empty(), "for {group}: {}", surprises.join("\n"));
    }
}

#[tokio::test]
async fn no_call_tells_an_outsider_or_a_banned_member_of_a_private_board() {
    let party = furnished_party().await;
    let mut outsiders = vec![party.stranger().sign_up("Outsider").await];
    for role in [Role::SignedOut, Role::GuestElsewhere, Role::Banned] {
        outsiders.push(somebody_who_is(role, &party).await);
    }
    party.host.post("configure_board", &[("visibility", "private")]).await.ok();

    let document = redboard::api::openapi::document();
    let takes_a_board = |name: &str| document["paths"][format!("/api/{name}")].to_string().contains("\"board\"");
    for outsider in outsiders {
        for (name, fields, _) in CALLS.iter().filter(|(name, ..)| takes_a_board(name)) {
            let fields: Vec<_> = fields.iter().copied().filter(|(field, _)| *field != "board").collect();
            let reply = call(&outsider, name, &fields).await;
            assert_eq!(reply.status, 404, "{name}: {}", reply.text);
        }
        for page in ["feed.atom", "search?q=a", "tags", "log", "u/1", "c/1", "a/1/options", "p/1/options"] {
            assert_eq!(outsider.open(&format!("/b/party/{page}")).await.status, 404, "{page}");
        }
    }
}
