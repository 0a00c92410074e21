use futures::future::join_all;
use redboard::services::Options;

use crate::support::{Reply, TestSite, Visitor, accepted, eventually};

async fn sign(visitor: &Visitor, call: &str, name: &str, password: &str) -> Reply {
    visitor.post(call, &[("name", name), ("password", password)]).await
}

#[tokio::test]
async fn a_name_that_looks_taken_is_refused_and_signing_in_ignores_case() {
    let site = TestSite::start().await;
    site.stranger().sign_up("Alice").await;
    for name in ["alice", "аlice", "Ａlice", "Ali\u{200B}ce"] {
        sign(&site.stranger(), "sign_up", name, "another one").await.is_refused(409, "name_taken");
    }
    assert_eq!(sign(&site.stranger(), "sign_in", " ALICE ", "correct horse").await.ok()["name"], "Alice");
    assert_eq!(site.stranger().sign_up("李明").await.person().name, "李明");
}

#[tokio::test]
async fn a_name_goes_to_one_of_those_who_race_for_it() {
    let site = TestSite::start().await;
    let replies = join_all((0..8).map(async |_| sign(&site.stranger(), "sign_up", "Kim", "long enough").await)).await;
    assert_eq!(accepted(&replies), 1);
}

#[tokio::test]
async fn wrong_credentials_are_refused_alike_and_guessing_is_limited() {
    let site = TestSite::start().await;
    let visitor = site.stranger();
    visitor.sign_up("Alice").await;
    for (name, password) in
        [("Alice", "wrong horse"), ("Alice", "x"), ("Nobody", "correct horse"), ("owner", "12345678")]
    {
        let reply = sign(&visitor, "sign_in", name, password).await;
        reply.is_refused(401, "wrong_credentials");
        assert_eq!(reply.header("set-cookie"), "");
    }
    let guesses = join_all((0..40).map(|_| sign(&visitor, "sign_in", "Alice", "wrong horse"))).await;
    assert!(guesses.iter().any(|reply| reply.status == 429));
}

#[tokio::test]
async fn a_bad_name_or_password_is_refused_by_field() {
    let site = TestSite::start().await;
    let visitor = site.stranger();
    sign(&visitor, "sign_up", &"名".repeat(33), "long enough").await.is_invalid("name", "32");
    sign(&visitor, "sign_up", "\u{3164}", "long enough").await.is_invalid("name", "fill");
    sign(&visitor, "sign_up", "Kim", "short").await.is_invalid("password", "8");
    assert_eq!(site.store.inventory().await.unwrap().people, 1);
}

#[tokio::test]
async fn neither_a_password_nor_a_token_is_stored() {
    let site = TestSite::start().await;
    let reply = sign(&site.stranger(), "sign_up", "Alice", "correct horse").await;
    assert!(reply.header("set-cookie").contains("HttpOnly; SameSite=Lax"));
    let keys: Vec<String> = site.redis("KEYS *").await;
    assert_eq!(keys.iter().filter(|key| key.contains(":session:")).count(), 2);
    assert!(keys.iter().all(|key| !key.contains(reply.token())));
    assert!(site.redis::<String>("HGET redboard:{site}:person:2 password").await.starts_with("$argon2id$"));
}

#[tokio::test]
async fn the_cookie_is_secure_only_behind_https() {
    let site = TestSite::start().await;
    let options = Options { public_url: Some("https://board.example".parse().unwrap()), ..Options::default() };
    let behind_proxy = site.instance(site.store.clone(), options).await.with_header("origin", "https://board.example");
    assert!(sign(&behind_proxy, "sign_up", "Ann", "long enough").await.header("set-cookie").contains("Secure"));
    assert!(!sign(&site.stranger(), "sign_up", "Bob", "long enough").await.header("set-cookie").contains("Secure"));
}

#[tokio::test]
async fn a_token_works_as_a_bearer_too() {
    let site = TestSite::start().await;
    let reply = sign(&site.stranger(), "sign_up", "Alice", "correct horse").await;
    assert_eq!(
        site.stranger().with_header("authorization", &format!("Bearer {}", reply.token())).balance().await,
        "0.00"
    );
    site.stranger()
        .with_header("authorization", "Bearer nonsense")
        .get("wallet", &[])
        .await
        .is_refused(401, "sign_in_required");
}

#[tokio::test]
async fn signing_out_ends_the_session_on_every_instance() {
    let site = TestSite::start().await;
    let alice = site.member("Alice").await;
    let [here, there] = site.origins.each_ref().map(|origin| alice.at(origin));
    assert_eq!((here.balance().await, there.balance().await), ("0.00".into(), "0.00".into()));

    assert_eq!(here.post("sign_out", &[]).await.token(), "");
    here.get("wallet", &[]).await.is_refused(401, "sign_in_required");
    eventually("the other instance forgets", async || there.get("wallet", &[]).await.status == 401).await;
}

#[tokio::test]
async fn a_write_from_another_site_is_refused() {
    let site = TestSite::start().await;
    let (article, alice) = (site.owner().publish("A").await, site.member("Alice").await);
    for (header, value) in [("origin", "https://evil.example"), ("origin", "null"), ("sec-fetch-site", "same-site")] {
        alice.with_header(header, value).vote(&article).await.is_refused(403, "cross_site");
    }
    assert_eq!(alice.with_header("origin", &alice.origin).vote(&article).await.ok()["votes"], 2);
}

#[tokio::test]
async fn a_site_for_an_event_leads_to_it_until_its_main_board_is_used() {
    let site = TestSite::without_owner().await;
    let owner = site.crowd(1).await.remove(0);
    assert_eq!(owner.open("/").await.status, 200);
    let token = site.store.offer_ownership().await.unwrap().unwrap();
    owner.post("claim_site", &[("token", token.reveal()), ("site_name", "Acme"), ("preset", "qa")]).await.ok();
    for visitor in [&owner, &site.stranger()] {
        assert_eq!(visitor.open("/").await.header("location"), "/b/2");
        assert_eq!(visitor.get("page", &[("url", "/")]).await.ok()["url"], "/b/2");
    }
    assert!(owner.open("/boards").await.text.contains("href=\"/b/main\""));
    assert_eq!(owner.open("/b/main").await.status, 200);
    owner.publish("A community after all").await;
    assert_eq!(owner.open("/").await.status, 200);
}

#[tokio::test]
async fn the_owner_link_works_once_and_its_settings_apply_to_earlier_articles() {
    let site = TestSite::without_owner().await;
    let crowd = site.crowd(6).await;
    let article = crowd[0].publish("Before there was an owner").await;
    let token = site.store.offer_ownership().await.unwrap().unwrap();
    let claim = [("token", token.reveal()), ("site_name", "Our club"), ("votes_per_day", "20")];
    assert!(crowd[0].open("/").await.text.contains("has no owner yet"));
    crowd[0].post("claim_site", &[("token", "guessed")]).await.is_refused(403, "owner_link_spent");

    let replies = join_all(crowd.iter().map(|person| person.post("claim_site", &claim))).await;
    assert_eq!(accepted(&replies), 1);
    let owner = &crowd[replies.iter().position(|reply| reply.status == 200).unwrap()];
    assert_eq!(owner.get("books", &[]).await.ok()["issued"], "10000.00");
    assert_eq!(owner.balance().await, "10000.00");
    let home = owner.open("/").await.text;
    assert!(home.contains("<title>Our club</title>") && !home.contains("has no owner yet"));
    assert!(site.store.offer_ownership().await.unwrap().is_none());

    site.sweep().await;
    let article = owner.article(&article).await;
    assert_eq!(article["score"], article["posted_at"].as_i64().unwrap() + 4320);
    site.assert_books_balance().await;
}

#[tokio::test]
async fn no_account_or_nickname_can_pass_for_another_or_for_a_placeholder() {
    let party = crate::support::Party::of("qa", &[]).await;
    let stranger = party.stranger();
    let sign_up = async |name| stranger.post("sign_up", &[("name", name), ("password", "correct horse")]).await;
    let bill = stranger.sign_up("bill").await;
    for name in ["Igor", "Ian", "Lan"] {
        sign_up(name).await.ok();
    }
    for name in ["bill", "Igor", "Ian", "Lan"] {
        party.nickname(name).await;
    }
    for name in ["BiII", "lgor", "[deleted]", "［Deleted］", "Anonymous"] {
        sign_up(name).await.is_refused(409, "name_taken");
        stranger.post("join", &[("nickname", name)]).await.is_refused(409, "name_taken");
    }
    bill.post("delete_account", &[("password", "correct horse")]).await.ok();
    sign_up("BiII").await.ok();
}
