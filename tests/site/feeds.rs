use crate::support::TestSite;

const TITLE: &str = "Q&A \"x\" </title><b>";

/// The text of each element that has this name, from a feed that must be well-formed.
fn texts(feed: &str, name: &str) -> Vec<String> {
    let feed = roxmltree::Document::parse(feed).unwrap();
    let named = feed.descendants().filter(|node| node.has_tag_name(("http://www.w3.org/2005/Atom", name)));
    named.map(|node| node.text().unwrap_or_default().to_owned()).collect()
}

#[tokio::test]
async fn a_feed_is_newest_first_for_a_board_or_a_tag_and_stays_well_formed() {
    let site = TestSite::start().await;
    let first = [
        ("title", "A\0B\u{B}"),
        ("tags", "中国"),
        ("link", "example.com/?a=1&b=\"2\""),
        ("content", "]]> &#xFFFE; &#11; **x**"),
    ];
    site.owner().post("publish", &first).await.ok();
    site.owner().publish("Second").await;
    site.member("Ann").await.vote("1").await.ok();

    let feed = site.stranger().open("/b/main/feed.atom").await;
    assert_eq!(feed.header("content-type"), "application/atom+xml; charset=utf-8");
    assert_eq!(texts(&feed.text, "title"), ["Redboard", "Second", "AB"]);
    assert!(texts(&feed.text, "content")[1].contains("<strong>x</strong>"));
    assert_eq!(
        texts(&site.stranger().open("/b/main/feed.atom?tag=中国").await.text, "title"),
        ["Redboard: 中国", "AB"]
    );
}

#[tokio::test]
async fn a_title_edited_twice_is_escaped_once_everywhere() {
    let site = TestSite::start().await;
    let id = site.owner().publish(TITLE).await;
    for _ in 0..2 {
        let title = site.owner().article(&id).await["title"].as_str().unwrap().to_owned();
        site.owner().post("edit_article", &[("article", &id), ("title", &title), ("content", TITLE)]).await.ok();
    }
    assert_eq!(texts(&site.stranger().open("/b/main/feed.atom").await.text, "title")[1], TITLE);
    let (text, attribute) = ("Q&amp;A \"x\" &lt;/title&gt;&lt;b&gt;", "Q&amp;A &quot;x&quot; &lt;/title&gt;&lt;b&gt;");
    for (path, expected) in [
        ("a/1", format!("<title>{text} · Redboard")),
        ("a/1", format!("property=\"og:title\" content=\"{attribute}\"")),
        ("a/1/options", format!("value=\"{attribute}\"")),
        ("a/1/options", format!("{text}</textarea>")),
        ("search?q=x", format!(">{}</a>", text.replace('x', "<mark>x</mark>"))),
    ] {
        let page = site.owner().open(&format!("/b/main/{path}")).await.text;
        assert!(page.contains(&expected) && !page.contains("</title><b>"), "{path} lacks {expected}");
    }
}

#[tokio::test]
async fn a_feeds_ids_do_not_depend_on_the_address_and_are_no_other_boards() {
    let (party, _) = crate::support::Party::contest(0).await;
    let ids = async |host| texts(&party.host.with_header("host", host).open("/b/party/feed.atom").await.text, "id");
    let first = ids("a.example").await;
    assert_eq!((first.len(), &first), (6, &ids("b.example:8080").await));
    assert!(first.iter().all(|id| id.starts_with("urn:uuid:") && id.len() == 45), "{first:?}");
    party.host.post("clear_rehearsal", &[("confirmation", "party")]).await.ok();
    let all: std::collections::HashSet<_> = [first, ids("a.example").await].concat().into_iter().collect();
    assert_eq!(all.len(), 12);
}

#[tokio::test]
async fn a_feed_leaves_out_an_article_that_goes_while_it_is_read() {
    let site = TestSite::start().await;
    for title in ["Kept", "Comes and goes"] {
        site.owner().publish(title).await;
    }
    let moderate = async {
        for status in ["hidden", "listed"].repeat(100) {
            site.owner().post("moderate", &[("article", "2"), ("status", status)]).await.ok();
        }
    };
    let read = async {
        loop {
            let feed = site.stranger().open("/b/main/feed.atom").await;
            assert!(feed.status == 200 && feed.text.contains("Kept"), "{}", feed.text);
        }
    };
    tokio::select! {
        () = moderate => {}
        () = read => {}
    }
}
