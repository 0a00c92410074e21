use futures::future::join_all;
use serde_json::json;

use crate::support::{Reply, Server, TestSite, Visitor, accepted, each, eventually, redboard, run};

const PASSWORD: &str = "correct horse";

async fn sign_in(site: &TestSite, password: &str) -> Reply {
    let firefox = site.stranger().with_header("user-agent", "Mozilla/5.0 (X11; Linux x86_64) Firefox/140.0");
    firefox.post("sign_in", &[("name", "Ann"), ("password", password)]).await
}

fn bearing(site: &TestSite, token: &str) -> Visitor {
    site.stranger().with_header("authorization", &format!("Bearer {token}"))
}

async fn new_token(site: &TestSite, account: &Visitor) -> Visitor {
    bearing(site, account.post("create_token", &[("label", "Bot")]).await.ok()["token"].as_str().unwrap())
}

async fn is_shut_out(site: &TestSite, visitor: &Visitor) {
    for visitor in site.on_both(visitor).take(2) {
        eventually("it is signed out", async || visitor.get("sessions", &[]).await.status == 401).await;
    }
}

fn secret_of(link: Reply) -> String {
    link.ok()["link"].as_str().unwrap().rsplit('=').next().unwrap().to_owned()
}

#[tokio::test]
async fn changing_the_password_takes_the_old_one_and_ends_the_other_sessions() {
    let site = TestSite::start().await;
    let ann = site.stranger().sign_up("Ann").await;
    let (laptop, bot) = (bearing(&site, sign_in(&site, PASSWORD).await.token()), new_token(&site, &ann).await);
    let change =
        async |password| ann.post("change_password", &[("password", password), ("new_password", "a better one")]).await;
    change("not the password").await.is_invalid("password", "not your password");
    change(PASSWORD).await.ok();
    is_shut_out(&site, &laptop).await;
    for still_in in [&ann, &bot] {
        still_in.get("sessions", &[]).await.ok();
    }
    sign_in(&site, PASSWORD).await.is_refused(401, "wrong_credentials");
    sign_in(&site, "a better one").await.ok();
}

#[tokio::test]
async fn sessions_and_tokens_are_listed_and_ended_by_their_holder_only() {
    let site = TestSite::start().await;
    let ann = site.stranger().sign_up("Ann").await;
    let (laptop, bot) = (bearing(&site, sign_in(&site, PASSWORD).await.token()), new_token(&site, &ann).await);
    assert_eq!(bot.article(&bot.publish("From a script").await).await["author"], "Ann");
    let sessions = ann.get("sessions", &[]).await.ok()["sessions"].clone();
    for (label, holder) in [("Firefox · Linux", &laptop), ("Bot", &bot)] {
        let id = sessions.as_array().unwrap().iter().find(|it| it["label"] == label).unwrap()["id"].as_str().unwrap();
        site.owner().post("end_session", &[("id", id)]).await.ok();
        assert!(ann.get("sessions", &[]).await.text.contains(id));
        ann.post("end_session", &[("id", id)]).await.ok();
        is_shut_out(&site, holder).await;
    }
    assert_eq!(each(&ann.get("sessions", &[]).await.ok()["sessions"], "is_current"), [true]);
}

#[tokio::test]
async fn a_reset_link_works_once_and_gives_a_moderator_no_more_power() {
    let site = TestSite::start().await;
    let (ann, moderator, host) =
        (site.stranger().sign_up("Ann").await, site.moderator("Mo").await, site.member("Host").await);
    site.owner().post("allow_host", &[("name", "Host")]).await.ok();
    let link = async |account: &Visitor| moderator.post("make_reset_link", &[("person", &account.id())]).await;
    for powerful in [site.owner(), &host, &moderator, &site.moderator("Mo2").await] {
        link(powerful).await.is_refused(403, "forbidden");
    }

    let (bot, replaced, token) =
        (new_token(&site, &ann).await, secret_of(link(&ann).await), secret_of(link(&ann).await));
    let reset = async |token: &str| {
        site.stranger().post("reset_password", &[("token", token), ("new_password", "a better one")]).await
    };
    reset(&replaced).await.is_refused(403, "link_spent");
    assert_eq!(accepted(&join_all((0..4).map(|_| reset(&token))).await), 1);
    is_shut_out(&site, &ann).await;
    is_shut_out(&site, &bot).await;
    sign_in(&site, "a better one").await.ok();
    assert_eq!(ann.get("moderation_log", &[]).await.ok()["entries"][0]["act"], "reset_link");

    let kept_for_later = secret_of(link(&ann).await);
    site.owner().set_role(&ann, "moderator").await.ok();
    reset(&kept_for_later).await.is_refused(403, "link_spent");
}

#[tokio::test]
async fn the_command_line_rescues_the_owner() {
    let folder = tempfile::tempdir().unwrap();
    run(&mut redboard("seed --users 1 --sessions tokens", folder.path()));
    let server = Server::start("serve", folder.path());
    assert_eq!(run(&mut redboard("user reset-password nobody", folder.path())).0, 1);
    let (_, printed) = run(&mut redboard("user reset-password", folder.path()));
    let token = printed.trim().rsplit('=').next().unwrap();
    server.visitor.post("reset_password", &[("token", token), ("new_password", PASSWORD)]).await.ok();
    server.visitor.post("sign_in", &[("name", "user1"), ("password", PASSWORD)]).await.ok();
}

#[tokio::test]
async fn signing_up_is_open_by_invitation_or_closed() {
    let site = TestSite::start().await;
    let sign_up = async |name: String, invitation: &str| {
        site.stranger().post("sign_up", &[("name", &name), ("password", PASSWORD), ("invitation", invitation)]).await
    };
    site.owner().post("set_sign_up", &[("policy", "invitation")]).await.ok();
    sign_up("Ann".into(), "").await.is_refused(403, "invitation_required");
    let (first, second) =
        (secret_of(site.owner().post("invite", &[]).await), secret_of(site.owner().post("invite", &[]).await));
    sign_up("owner".into(), &first).await.is_refused(409, "name_taken");
    assert_eq!(accepted(&join_all((0..4).map(|number| sign_up(format!("Ann{number}"), &first))).await), 1);
    site.owner().post("set_sign_up", &[("policy", "closed")]).await.ok();
    sign_up("Bob".into(), &second).await.is_refused(403, "sign_up_closed");
    assert!(site.stranger().open("/sign-up").await.text.contains("takes no new accounts"));
}

#[tokio::test]
async fn an_account_takes_its_data_and_leaves_and_the_books_still_balance() {
    let site = TestSite::start().await;
    let (ann, bob, other) =
        (site.stranger().sign_up("Ann").await, site.member("Bob").await, site.owner().publish("B").await);
    ann.grab(&site.owner().send_packet("10", "1").await).await.ok();
    let (packet, id) =
        (ann.send_packet("4", "2").await, ann.post("publish", &[("title", "Diary"), ("content", "Dear")]).await.id());
    ann.comment(&other, "", "Diary too").await.ok();
    ann.vote(&other).await.ok();
    bob.comment(&other, "", "Bob's").await.ok();

    let data = ann.get("account_data", &[]).await;
    assert!(!data.text.contains("argon2"));
    let main = data.ok()["boards"][0].clone();
    assert_eq!(
        (&main["articles"][0]["content"], &main["comments"][0]["content"]),
        (&json!("Dear"), &json!("Diary too"))
    );
    assert_eq!(
        (&main["votes"], each(&main["statement"], "kind")),
        (&json!([1, 2]), vec![json!("send"), json!("grab")])
    );

    site.owner().post("delete_account", &[]).await.is_refused(409, "owns_a_board");
    ann.post("delete_account", &[("erase", "on")]).await.is_invalid("password", "not your password");
    ann.post("delete_account", &[("erase", "on"), ("password", PASSWORD)]).await.ok();
    bob.publish("Kept").await;
    assert_eq!(site.owner().listed("search", &[("q", "Bob")], "title").await, ["Kept", "B"]);
    bob.post("delete_account", &[]).await.ok();
    // Its comment stays, and says "Bob" itself.
    assert_eq!(site.owner().listed("search", &[("q", "Bob")], "title").await, ["B"]);
    is_shut_out(&site, &ann).await;
    for path in ["new", "a/1", &format!("a/{id}"), "p/1", "p/2", &format!("u/{}", ann.id())] {
        let page = site.owner().open(&format!("/b/main/{path}")).await.text;
        assert!(!page.contains("Ann") && !page.contains("Diary"), "{path}");
    }
    assert_eq!(
        each(&site.owner().get("comments", &[("article", &other)]).await.ok()["comments"], "author"),
        ["[deleted]"]
    );
    site.owner().grab(&packet).await.ok();
    site.pass_seconds(86_400).await;
    site.sweep().await;
    assert_eq!(site.owner().post("issue_points", &[("everyone", "on"), ("amount", "1")]).await.ok()["members"], 1);
    site.assert_books_balance().await;
    assert_eq!(site.stranger().sign_up("Ann").await.balance().await, "0.00");
}
