use serde_json::Value;

use crate::support::{Server, TestSite, each, eventually, redboard, run};

#[test]
fn simulate_plays_a_crowd_and_the_same_seed_plays_it_again() {
    let folder = tempfile::tempdir().unwrap();
    let simulate = |options: &str| run(&mut redboard(&format!("simulate {options}"), folder.path()));
    let (code, output) = simulate("--seed 7");
    assert_eq!(code, 0, "{output}");
    for line in [
        "100 users cast 500 votes",
        "refused as repeats",
        "   10 ",
        "luckiest",
        "5 got 100.00 in all, and 5 found it empty",
    ] {
        assert!(output.contains(line), "{line}\n{output}");
    }
    let packet = |output: &str| output.split_once("Red packet").unwrap().1.to_owned();
    assert_eq!(packet(&output), packet(&simulate("--seed 7").1));
    assert_ne!(packet(&output), packet(&simulate("--seed 8").1));

    let (_, larger) = simulate("--articles 30 --users 70 --votes 90 --total 6 --shares 60 --grabbers 70");
    assert!(larger.contains("   30 ") && larger.contains("60 got 6.00 in all, and 10 found it empty"), "{larger}");
    assert_eq!(simulate("--total 0.01").0, 1);
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[tokio::test]
async fn the_demo_is_labelled_and_shows_each_stage_of_an_article() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start("simulate --serve", folder.path());
    assert!(server.visitor.open("/").await.text.contains("Demo:"));
    let alice = server.visitor.sign_up("Alice").await;
    assert_eq!(alice.balance().await, "500.00");
    alice.vote("1").await.is_refused(409, "voting_closed");
    let leaving = alice.article("2").await;
    let now = alice.get("page", &[("url", "/")]).await.ok()["board"]["now_ms"].as_i64().unwrap() / 1000;
    assert!((0..=120).contains(&(leaving["score"].as_i64().unwrap() - now)));

    let votes = async || each(&alice.get("articles", &[("sort", "new")]).await.ok()["articles"], "votes");
    let before = votes().await;
    eventually("the crowd votes", async || votes().await != before).await;
    eventually("the crowd sends a packet", async || alice.grab("1").await.status == 200).await;
    let article = alice.article("3").await;
    assert!(article["views"].as_u64() > article["votes"].as_u64() && article["tags"][0].is_string());

    let guest = server.visitor.on("party").join(&[("nickname", "Alice")]).await;
    eventually("the party begins by itself", async || guest.get("screen", &[]).await.ok()["spotlight"].is_object())
        .await;
    let invitation = async || guest.open("/demo/host").await.header("location").split_once('=').unwrap().1.to_owned();
    guest.post("accept_invitation", &[("invitation", &invitation().await)]).await.ok();
    server.visitor.on("party").accept(&invitation().await).await.cue("open").await;
    guest.vote("1").await.ok();
    assert_eq!(server.stop(), 0);
}

#[tokio::test]
async fn seed_fills_an_empty_site_once() {
    let folder = tempfile::tempdir().unwrap();
    let seed = "seed --users 3 --articles 30 --points 12.5 --sessions tokens.txt";
    assert_eq!(run(&mut redboard(seed, folder.path())).0, 0);
    let tokens = std::fs::read_to_string(folder.path().join("tokens.txt")).unwrap();

    let server = Server::start("serve", folder.path());
    let mut balances: Vec<Value> = Vec::new();
    for token in tokens.lines() {
        let user = server.visitor.with_header("authorization", &format!("Bearer {token}"));
        user.vote("1").await.ok();
        user.vote("30").await.ok();
        balances.push(user.balance().await);
    }
    assert_eq!(balances, ["10012.50", "12.50", "12.50"]);

    let (code, output) = run(&mut redboard(seed, folder.path()));
    assert!(code == 1 && output.contains("in use"), "{output}");
    assert_eq!(std::fs::read_to_string(folder.path().join("tokens.txt")).unwrap(), tokens);
    assert_eq!(run(&mut redboard("audit", folder.path())).0, 0);
}

#[tokio::test]
async fn audit_exits_1_on_a_difference_in_a_redis_given_by_url() {
    let site = TestSite::start().await;
    let folder = tempfile::tempdir().unwrap();
    let url = format!("redis+unix://{}", site.redis_address());
    let audit = || run(redboard("audit", folder.path()).env("REDBOARD_REDIS_URL", &url));
    assert_eq!(audit().0, 0);
    site.redis::<i64>("HSET @:wallets 1 5␣0␣1").await;
    let (code, output) = audit();
    assert!(code == 1 && output.contains("wallet of person 1"), "{output}");
}

#[test]
fn audit_refuses_a_folder_without_data() {
    let folder = tempfile::tempdir().unwrap();
    let (code, output) = run(&mut redboard("audit --data-dir mistyped", folder.path()));
    assert!(code == 1 && output.contains("no Redboard data in mistyped"), "{output}");
}

#[test]
fn an_empty_variable_is_not_set() {
    let folder = tempfile::tempdir().unwrap();
    let mut serve = redboard("serve --listen 127.0.0.1:0", folder.path());
    let server = Server::spawn(serve.env("REDBOARD_MAX_MEMORY", "").env("REDBOARD_REDIS_URL", ""));
    assert!(folder.path().join("data").is_dir());
    assert_eq!(server.stop(), 0);
}
