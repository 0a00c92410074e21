use futures::future::join_all;
use serde_json::{Value, json};

use crate::support::{TestSite, Visitor, eventually};

#[tokio::test]
async fn what_users_write_stays_text_in_every_page() {
    let site = TestSite::start().await;
    let hostile = "</title></script><b>";
    let author = site.member_with(hostile, "5").await;
    let title = "Q&A \"x\" </title><b>";
    author.post("publish", &[("title", title), ("link", "example.com/\"><b>"), ("content", hostile)]).await.ok();
    author.post("send_packet", &[("total", "1"), ("shares", "1"), ("greeting", hostile)]).await.ok();
    author.grab("1").await.ok();

    assert_eq!(author.article("1").await["title"], title);
    let tab_title = "<title>Q&amp;A \"x\" &lt;/title&gt;&lt;b&gt; · Redboard</title>";
    assert!(author.open("/b/main/a/1").await.text.contains(tab_title));
    for path in ["/", "/b/main/a/1", "/b/main/p/1", "/b/main/packets", "/b/main/wallet"] {
        let page = author.open(path).await.text;
        assert!(!page.contains("<b>"), "{path}");
        assert_eq!((page.matches("</title>").count(), page.matches("</script>").count()), (1, 5), "{path}");
    }
}

#[tokio::test]
async fn a_shared_page_holds_nothing_of_one_visitor_and_expires() {
    let site = TestSite::start().await;
    let (alice, id) = (site.member("Alice").await, site.owner().publish("First").await);
    let stranger = site.stranger().at(&alice.origin);
    alice.vote(&id).await.ok();
    assert!(alice.open("/").await.text.contains("aria-pressed=\"true\""));
    assert_eq!(alice.open("/").await.header("cache-control"), "private, no-store");

    let shared = stranger.open("/?from=chat").await.text;
    assert!(shared.contains("First") && shared.contains("\"request\":null"));
    assert!(!shared.contains("Alice") && !shared.contains("aria-pressed=\"true\"") && !shared.contains("chat"));
    site.owner().publish("Second").await;
    eventually("the shared page is renewed", async || stranger.open("/").await.text.contains("Second")).await;
    eventually("an unchanged page is not sent again", async || {
        let etag = stranger.open("/").await.header("etag").to_owned();
        stranger.with_header("if-none-match", &etag).open("/").await.status == 304
    })
    .await;
}

#[tokio::test]
async fn the_language_is_the_browsers_until_it_is_switched() {
    let site = TestSite::start().await;
    let english = site.stranger();
    let chinese = english.with_header("accept-language", "zh-CN,zh;q=0.9");
    assert!(english.open("/").await.text.contains("<html lang=\"en\""));
    assert!(chinese.open("/").await.text.contains("<html lang=\"zh-CN\""));
    assert_eq!(chinese.vote("1").await.json["message"], "请先登录。");

    let switched = chinese.post("set_language", &[("language", "en")]).await;
    let cookie = switched.header("set-cookie").split(';').next().unwrap();
    assert!(chinese.with_header("cookie", cookie).open("/").await.text.contains("<html lang=\"en\""));
}

#[tokio::test]
async fn json_is_never_sniffed_and_goes_without_the_headers_of_a_page() {
    let site = TestSite::start().await;
    for path in ["/api/board?board=main", "/api/board?board=none"] {
        let reply = site.stranger().request(reqwest::Method::GET, path).send().await.unwrap();
        assert_eq!(reply.headers()["x-content-type-options"], "nosniff");
        assert!(!reply.headers().contains_key("content-security-policy"));
    }
}

#[tokio::test]
async fn each_page_has_its_true_status_and_a_strict_policy() {
    let site = TestSite::start().await;
    let alice = site.member("Alice").await;
    for (path, status) in [
        ("/healthz", 200),
        ("/b/main", 200),
        ("/b/main/top/", 200),
        ("/nowhere", 404),
        ("/b/nowhere", 404),
        ("/b/main/a/x", 404),
        ("/b/main/p/1", 404),
        ("/assets/nothing.js", 404),
        ("/b/main/manage", 403),
        ("/set-up?token=guessed", 403),
        ("/b/main/new?after=x", 422),
    ] {
        let page = alice.open(path).await;
        assert_eq!(page.status, status, "{path}");
        let policy = page.header("content-security-policy");
        assert!(policy.contains("script-src 'self' 'wasm-unsafe-eval';") && !policy.contains("unsafe-inline"));
    }
    site.stranger().open("/b/main/wallet").await.leads_to("/sign-in?next=%2Fb%2Fmain%2Fwallet");
}

#[tokio::test]
async fn assets_are_hashed_compressed_and_immutable() {
    let site = TestSite::start().await;
    let page = site.stranger().open("/").await.text;
    let url = page.split('"').find(|value| value.starts_with("/assets/redboard-") && value.ends_with(".css")).unwrap();
    for (accepted, encoding) in [("gzip, br", "br"), ("gzip, br;q=0", "gzip"), ("identity", "")] {
        let asset = site.stranger().with_header("accept-encoding", accepted).open(url).await;
        assert_eq!((asset.status, asset.header("content-encoding")), (200, encoding));
        assert!(asset.header("cache-control").contains("immutable"));
    }
}

#[tokio::test]
async fn readers_who_share_a_read_each_get_their_own_votes_and_shares() {
    let site = TestSite::start().await;
    let crowd = site.crowd(20).await;
    let packet = site.owner().send_packet("9000", "30").await;
    let mut expected = Vec::new();
    for (number, reader) in crowd.iter().enumerate() {
        reader.vote(&site.owner().publish("A").await).await.ok();
        let share = if number % 3 == 0 { Value::Null } else { reader.grab(&packet).await.ok()["amount"].clone() };
        expected.extend([(reader.clone(), vec![json!(number + 1)], share), (site.stranger(), vec![], Value::Null)]);
    }
    join_all(expected.iter().map(async |(reader, votes, share)| {
        let page = reader.get("page", &[("url", "/")]).await.ok();
        let list = &page["view"]["list"];
        let voted = list["rows"]["articles"].as_array().unwrap().iter().filter(|row| row["voted"] == true);
        assert_eq!(&voted.map(|row| row["id"].clone()).collect::<Vec<_>>(), votes);
        assert_eq!(&list["packets"]["packets"][0]["mine"], share);
        assert_eq!(page["board"]["balance"], share.as_str().unwrap_or("0.00"));
    }))
    .await;
}

#[tokio::test]
async fn readers_who_share_rendered_rows_each_see_their_own_and_the_latest() {
    let site = TestSite::start().await;
    let [author, voter, other, banned] = site.crowd(4).await.try_into().ok().unwrap();
    let chinese = other.with_header("accept-language", "zh-CN");
    site.owner().set_role(&banned, "banned").await.ok();
    let has = async |reader: &Visitor, marks: &[&str]| {
        let page = reader.open("/").await.text;
        let row = page.split_once("<ol class=\"rows\">").unwrap().1.split_once("</li>").unwrap().0;
        marks.iter().map(|mark| row.contains(mark)).collect::<Vec<_>>()
    };
    let id = author.publish("Title 0").await;
    voter.vote(&id).await.ok();

    // Rows are shared within a second, so most of these reads follow one that they could be mistaken for.
    for round in 1..=5 {
        let marks = ["aria-pressed=\"true\"", "unvote", " disabled", ">Vote<"];
        assert_eq!(has(&other, &marks).await, [false, false, false, true]);
        assert_eq!(has(&voter, &marks).await, [true, true, false, true]);
        assert_eq!(has(&author, &marks).await, [true, true, true, true]);
        assert_eq!(has(&banned, &marks).await, [false, false, true, true]);
        assert_eq!(has(&chinese, &marks).await, [false, false, false, false]);

        let title = format!("Title {round}");
        author.post("edit_article", &[("article", &id), ("title", &title)]).await.ok();
        assert_eq!(has(&other, &[&title]).await, [true]);
        for (who, may_not) in [("judges", true), ("members", false)] {
            site.owner().post("configure_board", &[("voting", who)]).await.ok();
            assert_eq!(has(&other, &[" disabled"]).await, [may_not]);
        }
    }
}

#[tokio::test]
async fn the_manifest_has_the_sites_name_and_icons_of_the_sizes_that_it_says() {
    let site = TestSite::start().await;
    site.owner().post("configure_board", &[("board_name", "读书会")]).await.ok();
    let manifest = site.stranger().open("/manifest.webmanifest").await.ok();
    assert_eq!(manifest["name"], "读书会");
    for (icon, size) in [(0, 192), (1, 512)] {
        let png = site.stranger().download(manifest["icons"][icon]["src"].as_str().unwrap()).await;
        assert_eq!(image::load_from_memory(&png).unwrap().width(), size);
    }
}
