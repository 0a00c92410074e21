use base64::{Engine, prelude::BASE64_STANDARD};
use hmac::{Hmac, KeyInit, Mac};
use redboard::services::Options;
use serde_json::{Value, json};

use crate::support::{Conduct, DAY, Fields, Received, Receiver, Server, TestSite, Visitor, each, eventually};

async fn site_that_may_call_loopback() -> TestSite {
    TestSite::start_with(|| Options { webhook_networks: vec!["127.0.0.1/32".parse().unwrap()], ..Options::default() })
        .await
}

async fn add(owner: &Visitor, receiver: &Receiver, format: &str, fields: Fields<'_>) -> Value {
    owner.post("add_webhook", &[&[("url", &*receiver.url), ("format", format)], fields].concat()).await.ok()
}

async fn first_webhook(owner: &Visitor) -> Value {
    owner.get("webhooks", &[]).await.ok()["webhooks"][0].take()
}

async fn until_nothing_waits(owner: &Visitor) {
    let waiting = async || each(&owner.get("webhooks", &[]).await.ok()["webhooks"], "waiting");
    eventually("nothing waited", async || waiting().await.iter().all(|count| count == 0)).await;
}

fn signature(key: &[u8], text: &str) -> String {
    BASE64_STANDARD
        .encode(Hmac::<sha2::Sha256>::new_from_slice(key).unwrap().chain_update(text).finalize().into_bytes())
}

fn at(messages: &[Received], pointer: &str) -> Vec<Value> {
    messages.iter().map(|message| message.json.pointer(pointer).cloned().unwrap_or_default()).collect()
}

#[tokio::test]
async fn each_topic_arrives_once_as_signed_json() {
    let site = site_that_may_call_loopback().await;
    let (owner, ann, receiver) = (site.owner(), site.member_with("Ann", "5").await, Receiver::start([]).await);
    let all = [("articles", "on"), ("top", "on"), ("packets", "on"), ("reports", "on"), ("request", "a-second-tap")];
    let added = add(owner, &receiver, "json", &all).await;
    assert_eq!(add(owner, &receiver, "json", &all).await, added);

    let article = ann.publish("Lunch").await;
    ann.send_packet("2", "2").await;
    receiver.after(2).await;
    owner.post("report", &[("article", &article), ("reason", "Spam")]).await.ok();
    receiver.after(3).await;
    let daily_at: i64 = site.redis("ZSCORE @:schedule top␣1").await;
    let now = owner.get("board", &[]).await.ok()["now_ms"].as_i64().unwrap();
    assert!((1..=DAY * 1000).contains(&(daily_at - now)));
    site.pass_seconds((daily_at - now) / 1000 + 1).await;
    receiver.after(4).await;
    until_nothing_waits(owner).await;

    let messages = receiver.so_far();
    assert_eq!(at(&messages, "/type"), ["article", "packet", "report", "top"]);
    assert_eq!(messages[3].json["data"]["articles"][0]["title"], "Lunch");
    let key = BASE64_STANDARD.decode(added["secret"].as_str().unwrap().strip_prefix("whsec_").unwrap()).unwrap();
    for message in messages {
        let header = |name: &str| message.headers[name].to_str().unwrap().to_owned();
        let signed = format!("{}.{}.{}", header("webhook-id"), header("webhook-timestamp"), message.text);
        assert_eq!(header("webhook-signature"), format!("v1,{}", signature(&key, &signed)));
    }
}

#[tokio::test]
async fn nothing_is_lost_to_a_receiver_that_fails_limits_and_hangs_or_to_a_killed_server() {
    let folder = tempfile::tempdir().unwrap();
    let start = || Server::start("serve --allow-webhooks-to 127.0.0.1", folder.path());
    let mut server = start();
    let owner = server.visitor.sign_up("Olive").await;
    owner.post("claim_site", &[("token", server.owner_link().rsplit('=').next().unwrap())]).await.ok();
    let limited = Conduct::Say(429, "retry-after", "1".into());
    let troubled = Receiver::start([Conduct::Answer(503, "down"), limited, Conduct::Hang]).await;
    let healthy = Receiver::start([]).await;
    add(&owner, &troubled, "json", &[]).await;
    add(&owner, &healthy, "json", &[]).await;

    owner.publish("One").await;
    troubled.after(3).await;
    owner.publish("Two").await;
    assert_eq!(at(&healthy.after(2).await, "/data/title"), ["One", "Two"]);
    assert_eq!(first_webhook(&owner).await["waiting"], 2);
    drop(server);

    let server = start();
    let messages = troubled.after(5).await;
    assert_eq!(at(&messages, "/data/title"), ["One", "One", "One", "One", "Two"]);
    let ids = at(&messages, "/id");
    assert!(ids[..4].iter().all(|id| *id == ids[0]) && ids[4] != ids[0]);
    let owner = owner.at(&server.visitor.origin);
    until_nothing_waits(&owner).await;
    assert_eq!(each(&first_webhook(&owner).await["deliveries"], "outcome"), ["delivered", "delivered"]);
}

#[tokio::test]
async fn in_a_chat_nobody_can_mention_everybody_or_forge_a_link() {
    let site = site_that_may_call_loopback().await;
    let mut receivers = Vec::new();
    for format in ["slack", "feishu", "wecom", "dingtalk"] {
        receivers.push(Receiver::start([]).await);
        add(site.owner(), receivers.last().unwrap(), format, &[("signing_secret", "SEC1")]).await;
    }
    site.owner().publish(r#"<!channel> @all <at user_id="all"> <https://evil.test|pay> [x](http://evil.test)"#).await;

    let mut messages = Vec::new();
    for receiver in receivers {
        let message = receiver.after(1).await.remove(0);
        assert!(message.text.contains("/b/main/a/1") && message.text.contains("channel"), "{}", message.text);
        assert!(!["<", "@", "://evil"].iter().any(|mark| message.text.contains(mark)), "{}", message.text);
        messages.push(message);
    }
    let feishu = &messages[1].json;
    assert_eq!(feishu["sign"], signature(format!("{}\nSEC1", feishu["timestamp"].as_str().unwrap()).as_bytes(), ""));
    let query: Vec<_> = url::form_urlencoded::parse(messages[3].address.query().unwrap().as_bytes()).collect();
    assert_eq!(query[1].1, signature(b"SEC1", &format!("{}\nSEC1", query[0].1)));
}

#[tokio::test]
async fn a_test_tells_the_owner_of_errors_that_come_with_status_200_and_follows_no_redirect() {
    let site = site_that_may_call_loopback().await;
    let elsewhere = Receiver::start([]).await;
    for (format, conduct, outcome) in [
        ("slack", Conduct::Answer(200, "ok"), "delivered"),
        ("slack", Conduct::Answer(400, "invalid_payload"), "refused"),
        ("json", Conduct::Answer(403, "not just now"), "failed"),
        ("feishu", Conduct::Answer(200, r#"{"code":19021,"msg":"sign match fail"}"#), "failed"),
        ("dingtalk", Conduct::Answer(200, r#"{"errcode":430102}"#), "refused"),
        ("wecom", Conduct::Answer(200, r#"{"errcode":45009}"#), "failed"),
        ("dingtalk", Conduct::Answer(200, "<html>A proxy's page</html>"), "failed"),
        ("json", Conduct::Say(307, "location", elsewhere.url.clone()), "failed"),
    ] {
        let id = add(site.owner(), &Receiver::start([conduct]).await, format, &[]).await["id"].to_string();
        assert_eq!(site.owner().post("test_webhook", &[("id", &id)]).await.ok()["outcome"], outcome, "{format}");
    }
    assert!(elsewhere.so_far().is_empty());
    assert!(site.owner().open("/b/main/webhooks").await.text.contains("sign match fail"));
}

#[tokio::test]
async fn loopback_is_not_called_unless_the_operator_allows_it() {
    let site = TestSite::start().await;
    let receiver = Receiver::start([]).await;
    for host in ["127.0.0.1", "localhost", "2130706433", "[::ffff:127.0.0.1]"] {
        let url = receiver.url.replace("127.0.0.1", host);
        site.owner().post("add_webhook", &[("url", &url), ("format", "json")]).await.is_invalid("url", "not public");
    }

    // Each delivery is checked again, by the instance that makes it.
    let options = Options { webhook_networks: vec!["127.0.0.1/32".parse().unwrap()], ..Options::default() };
    let allowed = site.owner().at(&site.instance(site.store.clone(), options).await.origin);
    for url in [receiver.url.clone(), receiver.url.replace("127.0.0.1", "localhost")] {
        let id = allowed.post("add_webhook", &[("url", &url), ("format", "json")]).await.id();
        let delivery = site.owner().post("test_webhook", &[("id", &id)]).await.ok();
        assert!(delivery["detail"].as_str().unwrap().contains("not public"), "{delivery}");
    }
    assert!(receiver.so_far().is_empty());
}

#[tokio::test]
async fn withheld_posts_and_hidden_counts_are_never_sent() {
    let site = site_that_may_call_loopback().await;
    let (owner, ann, receiver) = (site.owner(), site.member("Ann").await, Receiver::start([Conduct::Hang]).await);
    owner.post("configure_board", &[("approval", "required")]).await.ok();
    add(owner, &receiver, "json", &[]).await;
    let [_, approved, regretted] = [ann.publish("Waits").await, ann.publish("Fine").await, ann.publish("Rude").await];
    owner.post("moderate", &[("article", &approved), ("status", "listed")]).await.ok();
    receiver.after(1).await;
    for status in ["listed", "hidden"] {
        owner.post("moderate", &[("article", &regretted), ("status", status)]).await.ok();
    }
    site.pass_seconds(60).await;
    until_nothing_waits(owner).await;
    assert_eq!(at(&receiver.so_far(), "/data/title"), ["Fine", "Fine"]);

    owner.post("create_board", &[("preset", "qa"), ("slug", "party"), ("board_name", "Party")]).await.ok();
    let host = owner.on("party");
    add(&host, &receiver, "json", &[]).await;
    host.cue("hide").await;
    host.publish("A question").await;
    let sent = receiver.after(3).await.remove(2).json;
    assert_eq!((&sent["data"]["title"], &sent["data"]["votes"]), (&json!("A question"), &Value::Null));
}

#[tokio::test]
async fn a_dead_receivers_queue_is_bounded_and_its_owner_is_told() {
    let site = site_that_may_call_loopback().await;
    let (owner, receiver) = (site.owner(), Receiver::start([Conduct::Say(429, "retry-after", "600".into())]).await);
    add(owner, &receiver, "json", &[]).await;
    owner.publish("One").await;
    eventually("it failed", async || first_webhook(owner).await["deliveries"][0]["outcome"] == "failed").await;
    let fill = "local␣it=redis.call('LINDEX',KEYS[1],0)␣for␣_=2,10000␣do␣redis.call('RPUSH',KEYS[1],it)␣end";
    site.redis::<()>(&format!("EVAL {fill} 1 @:webhook:1:outbox")).await;

    owner.publish("Two").await;
    owner.publish("Three").await;
    let webhook = first_webhook(owner).await;
    assert_eq!((&webhook["waiting"], &webhook["dropped"]), (&json!(10_000), &json!(2)));
    assert_eq!(each(&owner.get("inbox", &[]).await.ok()["notes"], "kind"), ["webhook_full"]);
    owner.post("remove_webhook", &[("id", "1")]).await.ok();
    assert!(!site.redis::<bool>("EXISTS @:webhook:1:outbox").await);
}
