//! The way into a private site or board.

use futures::future::join_all;

use crate::support::{DAY, Fields, Party, Reply, TestSite, Visitor, accepted, each};

async fn private_site() -> TestSite {
    let site = TestSite::start().await;
    site.owner().post("configure_board", &[("visibility", "private")]).await.ok();
    site.owner().post("set_sign_up", &[("policy", "invitation")]).await.ok();
    site
}

async fn invitation(by: &Visitor, fields: Fields<'_>) -> String {
    by.post("invite", fields).await.ok()["link"].as_str().unwrap().rsplit('=').next().unwrap().into()
}

async fn sign_up(site: &TestSite, name: &str, invitation: &str) -> Reply {
    site.stranger().post("sign_up", &[("name", name), ("password", "long enough"), ("invitation", invitation)]).await
}

#[tokio::test]
async fn a_private_sites_pages_offer_sign_in_and_tell_nothing() {
    let site = private_site().await;
    site.owner().publish("Secret").await;
    for path in ["/b/main/a/1", "/b/main/a/2", "/b/nowhere/a/1"] {
        site.stranger().open(path).await.leads_to(&format!("/sign-in?next={}", path.replace('/', "%2F")));
    }
    site.stranger().get("article", &[("id", "1")]).await.is_refused(404, "not_found");
}

#[tokio::test]
async fn an_invitation_makes_as_many_members_as_it_is_for_until_it_ends_or_is_withdrawn() {
    let site = private_site().await;
    let owner = site.owner();
    let for_three = invitation(owner, &[("uses", "3")]).await;
    let replies = join_all(["Ann", "Bob", "Cy", "Di", "Ed"].map(|name| sign_up(&site, name, &for_three))).await;
    assert_eq!(accepted(&replies), 3);
    for reply in replies.iter().filter(|reply| reply.status == 200) {
        let member = site.stranger().with_header("cookie", &format!("session={}", reply.token()));
        assert_eq!(member.get("board", &[]).await.ok()["role"], "member");
    }

    let withdrawn = invitation(owner, &[("uses", "9"), ("note", "Sales")]).await;
    let listed = owner.get("site_invitations", &[]).await.ok()["invitations"].take();
    assert_eq!(each(&listed, "note"), ["Sales"]);
    for _ in 0..2 {
        owner.post("withdraw_site_invitation", &[("id", listed[0]["id"].as_str().unwrap())]).await.ok();
    }
    sign_up(&site, "Flo", &withdrawn).await.is_refused(403, "invitation_required");

    let now = owner.get("board", &[]).await.ok()["now_ms"].as_i64().unwrap() / 1000;
    owner.post("invite", &[("until", &(now - 1).to_string())]).await.is_invalid("until", "coming year");
    invitation(owner, &[("until", &(now + DAY).to_string())]).await;
    assert_eq!(owner.get("site_invitations", &[]).await.ok()["invitations"][0]["ends_at"], now + DAY);
}

#[tokio::test]
async fn an_account_from_before_can_use_an_invitation_but_a_banned_one_stays_out() {
    let site = TestSite::start().await;
    let (owner, banned) = (site.owner(), site.member("Bob").await);
    owner.post("configure_board", &[("visibility", "private")]).await.ok();
    owner.post("set_role", &[("person", &banned.id()), ("role", "banned"), ("reason", "Rude")]).await.ok();
    let outsider = site.stranger().sign_up("Ann").await;
    assert!(outsider.open("/").await.text.contains("Ask a moderator for an invitation"));

    let token = invitation(owner, &[("uses", "2")]).await;
    for _ in 0..2 {
        outsider.post("use_invitation", &[("invitation", &token)]).await.ok();
    }
    assert_eq!(outsider.get("board", &[]).await.ok()["role"], "member");
    assert_eq!(owner.get("site_invitations", &[]).await.ok()["invitations"][0]["used"], 1);
    banned.post("use_invitation", &[("invitation", &token)]).await.is_refused(403, "banned");
    assert!(banned.open("/").await.text.contains("reason: Rude"));
}

#[tokio::test]
async fn a_replaced_code_and_closed_joining_let_nobody_in_but_whom_a_moderator_adds() {
    let party = Party::of("community", &[("visibility", "private")]).await;
    let (host, ann, bob) =
        (&party.host, party.stranger().sign_up("Ann").await, party.stranger().sign_up("Bob Lee").await);
    let code = async || party.site.redis::<String>("HGET @ code").await;
    let old = code().await;
    host.post("replace_join_code", &[("request", "a-second-tap")]).await.ok();
    let new = code().await;
    host.post("replace_join_code", &[("request", "a-second-tap")]).await.ok();
    assert_eq!(code().await, new);
    ann.post("join", &[("code", &old)]).await.is_refused(404, "not_found");
    ann.post("join", &[("code", &new)]).await.ok();

    host.post("configure_board", &[("closed", "on")]).await.ok();
    bob.post("join", &[("code", &new)]).await.is_refused(403, "joining_closed");
    ann.publish("Members stay").await;
    host.post("add_member", &[("name", "bob lee")]).await.ok();
    assert_eq!(each(&bob.get("inbox", &[]).await.ok()["notes"], "kind"), ["added"]);

    assert_eq!(each(&host.get("find_members", &[("q", "lee")]).await.ok()["members"], "name"), ["Bob Lee"]);
    host.set_role(&bob, "banned").await.ok();
    assert_eq!(each(&host.get("find_members", &[("q", "bob")]).await.ok()["members"], "role"), ["banned"]);
    host.post("add_member", &[("name", "Bob Lee")]).await.is_invalid("name", "banned");
}

#[tokio::test]
async fn the_sites_owner_can_moderate_or_delete_any_hosts_board() {
    let site = TestSite::start().await;
    let (host, owner) = (site.member("Hugo").await.on("club"), site.owner().on("club"));
    site.owner().post("allow_host", &[("name", "Hugo")]).await.ok();
    let club = [("preset", "community"), ("board_name", "Club"), ("slug", "club"), ("visibility", "private")];
    host.post("create_board", &club).await.ok();
    let article = host.publish("Rude").await;

    owner.post("oversee_board", &[]).await.ok();
    owner.post("moderate", &[("article", &article), ("status", "hidden")]).await.ok();
    assert_eq!(each(&host.get("moderation_log", &[]).await.ok()["entries"], "act"), ["remove", "appoint"]);
    owner.post("oversee_board", &[("stop", "on")]).await.ok();
    assert_ne!(owner.get("reports", &[]).await.status, 200);
    owner.post("delete_board", &[("confirmation", "club")]).await.ok();
    host.get("board", &[]).await.is_refused(404, "not_found");
}

#[tokio::test]
async fn an_invitation_outlives_a_clear_but_not_its_makers_role() {
    let party = Party::of("qa", &[("visibility", "private"), ("joining", "account")]).await;
    let (site, moderator) = (&party.site, party.site.member("Mo").await);
    let to_the_party = invitation(site.owner(), &[("to", "party")]).await;
    party.host.post("configure_board", &[("closed", "on")]).await.ok();
    party.host.post("clear_rehearsal", &[("confirmation", "party")]).await.ok();
    let id = sign_up(site, "Ann", &to_the_party).await.ok()["id"].to_string();
    assert_eq!(party.host.get("profile", &[("person", &id)]).await.ok()["role"], "member");

    moderator.post("join", &[]).await.ok();
    site.owner().set_role(&moderator, "moderator").await.ok();
    let orphan = invitation(&moderator, &[]).await;
    site.owner().set_role(&moderator, "member").await.ok();
    sign_up(site, "Bob", &orphan).await.is_refused(403, "invitation_ended");
    assert_eq!(each(&site.owner().get("site_invitations", &[]).await.ok()["invitations"], "id").len(), 0);
}
