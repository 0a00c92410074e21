use futures::future::join_all;
use serde_json::{Value, json};

use crate::support::{Party, TestSite, Visitor, each};

async fn found(searcher: &Visitor, query: &str) -> Vec<Value> {
    searcher.listed("search", &[("q", query)], "id").await
}

#[tokio::test]
async fn search_works_in_english_and_in_chinese_without_spaces() {
    let site = TestSite::start().await;
    for (title, content) in [
        ("Running a Café", "With **C++** and Rust."),
        ("Notes", "She runs the cafe; rust never sleeps."),
        ("年会上怎么发红包", "中国的习俗，用Redis计数。"),
        ("国家中心", "C is enough. 红色的包。"),
    ] {
        site.owner().post("publish", &[("title", title), ("content", content)]).await.ok();
    }
    for (query, ids) in [
        ("run CAFE", &[1, 2][..]),
        ("c++", &[1]),
        ("\"rust never\"", &[2]),
        ("\"never rust\"", &[]),
        ("红包", &[3]),
        ("年会红包", &[3]),
        ("中国", &[3]),
        ("国", &[4, 3]),
        ("ｒｅｄｉｓ计数", &[3]),
        ("title:( * \" OR", &[]),
        ("???", &[]),
    ] {
        assert_eq!(found(&site.stranger(), query).await, ids, "{query}");
    }
    site.stranger().get("search", &[("q", &"a".repeat(201))]).await.is_invalid("q", "200");
}

#[tokio::test]
async fn every_instance_finds_a_new_edited_or_removed_article_at_once() {
    let site = TestSite::start().await;
    let owner = site.owner();
    join_all((0..600).map(|_| owner.publish("Filler"))).await;
    let expect = async |query, count| {
        for searcher in site.on_both(owner).take(2) {
            assert_eq!(found(&searcher, query).await.len(), count, "{query}");
        }
    };
    expect("filler", 600).await;
    let id = owner.publish("Apples").await;
    expect("apple", 1).await;
    owner.post("edit_article", &[("article", &id), ("title", "Pears")]).await.ok();
    expect("apple", 0).await;
    for (status, count) in [("listed", 1), ("hidden", 0), ("listed", 1)] {
        owner.post("moderate", &[("article", &id), ("status", status)]).await.ok();
        expect("pear", count).await;
    }
    let fresh = site.instance(site.store.clone(), Default::default()).await;
    assert_eq!(found(&fresh, "pears").await, [601]);
    owner.post("delete_article", &[("article", &id)]).await.ok();
    expect("pear", 0).await;
}

#[tokio::test]
async fn search_finds_what_a_person_would_expect() {
    let site = TestSite::start().await;
    let cases: &[(&str, &[&str], &[&str])] = &[
        ("iPhone15值得买吗", &["iphone", "iphone15", "iPhone 15", "值得買"], &["iphone16", "phone"]),
        ("GPT-4 and Python 3.14", &["gpt4", "gpt-4", "3.14", "python3"], &["314", "3.15"]),
        ("C++20 modules", &["C++", "c++20", "module"], &["c#", "c"]),
        ("Hotel Wi-Fi is slow", &["wifi", "wi-fi", "Wi Fi", "WiFi slow"], &["wifi fast"]),
        ("My email in realtime", &["e-mail", "real-time"], &["mail"]),
        ("Node.js for 1,000 U.S. users", &["nodejs", "node", "node.js", "1000", "us"], &["100"]),
        ("l'été à Łódź", &["ete", "été", "l’été", "lodz"], &[]),
        ("Don’t read O'Reilly's Straße", &["dont", "don't", "oreilly", "strasse"], &[]),
        ("Kubernetes installation", &["kube", "installa", "install", "KUBERNETES"], &["ku", "netes", "\"kube\""]),
        ("国际论坛开幕", &["國際論壇", "论坛", "開幕"], &["国坛"]),
        ("臺灣的軟體與頭髮", &["台湾", "软体", "头发"], &[]),
        ("วันนี้อากาศดีมากที่กรุงเทพ", &["อากาศ", "กรุงเทพ", "วันนี้ กรุงเทพ"], &["อาหาร", "กาอา"]),
        ("新しいコンピューターとらーめん", &["こんぴゅーたー", "ｺﾝﾋﾟｭｰﾀｰ", "ラーメン"], &["こんびゅーたー"]),
        ("AI+教育与PR#123，上海，南京", &["ai", "pr", "上海，南京", "\"上海,南京\"", "南京上海"], &["海南"]),
        ("서울에서 만나요", &["서울"], &["부산"]),
    ];
    for (title, ..) in cases {
        site.owner().publish(title).await;
    }
    for (id, (title, finding, missing)) in (1..).zip(cases) {
        for query in finding.iter().chain(*missing) {
            let is_found = found(site.owner(), query).await.contains(&json!(id));
            assert_eq!(is_found, finding.contains(query), "{query} in {title}");
        }
    }
}

#[tokio::test]
async fn whole_words_come_before_the_starts_of_words() {
    let site = TestSite::start().await;
    for (title, content) in [("Notes", "A long text that has a guide to Postgres somewhere"), ("PostgreSQL guide", "")]
    {
        site.owner().post("publish", &[("title", title), ("content", content)]).await.ok();
    }
    for query in ["postgres", "postgres guide"] {
        assert_eq!(found(site.owner(), query).await, [1, 2], "{query}");
    }
}

#[tokio::test]
async fn an_article_is_found_by_its_link_however_that_is_pasted() {
    let site = TestSite::start().await;
    let long = format!("https://example.org/{}", "a/".repeat(150));
    for link in ["https://www.example.com/a?id=1", "https://example.com/a?id=12", "https://youtu.be/abc", &long] {
        site.owner().post("publish", &[("title", "T"), ("link", link)]).await.ok();
    }
    for (query, ids) in [
        ("https://www.example.com/a?id=1", &[1][..]),
        (" http://example.com/a/?utm_source=x&id=1 ", &[1]),
        ("www.example.com/a?id=12", &[2]),
        ("example.com/a", &[2, 1]),
        ("www.example.com", &[2, 1]),
        ("https://www.youtube.com/watch?v=abc&si=B", &[3]),
        (&long, &[4]),
    ] {
        assert_eq!(found(site.owner(), query).await, ids, "{query}");
    }
}

#[tokio::test]
async fn a_comment_is_found_while_it_and_its_article_can_be_read() {
    let site = TestSite::start().await;
    let (owner, ann) = (site.owner(), site.member("Ann").await);
    let article = owner.publish("Fruit").await;
    let expect = async |query, count| {
        for searcher in site.on_both(owner).take(2) {
            let reply = searcher.get("search", &[("q", query)]).await.ok();
            assert_eq!((each(&reply["articles"], "id").len(), &reply["total"]), (count, &json!(count)), "{query}");
        }
    };
    expect("apple", 0).await;
    for text in ["Green **apples** <b>", "Apple pie and red wine"] {
        ann.comment(&article, "", text).await.ok();
    }
    expect("apple", 1).await;
    let reply = ann.get("search", &[("q", "green apple")]).await.ok();
    let why = json!({ "title_html": "Fruit", "excerpt_html": "<mark>Green apples</mark> &lt;b&gt;", "comment": 1 });
    assert_eq!(reply["articles"][0]["found"], why);

    ann.post("edit_comment", &[("comment", "1"), ("content", "Pears")]).await.ok();
    expect("green", 0).await;
    for (call, thing) in [("moderate_comment", "comment"), ("moderate", "article")] {
        for (status, count) in [("hidden", 0), ("listed", 1)] {
            owner.post(call, &[(thing, "1"), ("status", status)]).await.ok();
            expect("pear", count).await;
        }
    }
    ann.post("delete_comment", &[("comment", "1")]).await.ok();
    expect("pear", 0).await;
    owner.post("delete_article", &[("article", &article)]).await.ok();
    expect("wine", 0).await;
}

#[tokio::test]
async fn a_search_says_how_many_it_found_and_sorts_by_match_time_or_votes() {
    let site = TestSite::start().await;
    let (owner, crowd) = (site.owner(), site.crowd(2).await);
    for title in ["Rare", "Rare and other words", "Rare and many more other words"] {
        owner.publish(title).await;
    }
    join_all((0..60).map(|_| owner.publish("Other"))).await;
    for (voter, article) in [(0, "2"), (1, "2"), (0, "3"), (1, "40")] {
        crowd[voter].vote(article).await.ok();
    }
    let ordered = async |query, order| owner.listed("search", &[("q", query), ("order", order)], "id").await;
    for (order, ids) in [("", [1, 2, 3]), ("time", [3, 2, 1]), ("votes", [2, 3, 1])] {
        assert_eq!(ordered("rare", order).await, ids, "{order}");
    }
    let by_votes: Vec<u32> = [2, 3, 40].into_iter().chain((4..=63).filter(|id| *id != 40)).collect();
    assert_eq!(ordered("other", "votes").await, by_votes);
    assert_eq!(owner.get("search", &[("q", "other"), ("after", "25")]).await.ok()["total"], 62);
    let page = owner.open("/b/main/search?q=other&order=time").await.text;
    assert!(page.contains("62 articles were found.") && page.contains("<mark>Other</mark>"));
    assert!(page.contains("q=other&amp;order=time&amp;after=25"));
}

#[tokio::test]
async fn a_search_by_votes_finds_the_best_wherever_in_top_they_stand() {
    let site = TestSite::start().await;
    let words = |id| ["early", "late", "late last"][usize::from(id > 150) + usize::from(id > 340)];
    let rows = (1..=480).map(|id| format!("{} {id},{}\n", words(id), if id == 400 { 9 } else { 0 }));
    site.owner().import("articles", rows.fold("title,votes\n".to_owned(), |file, row| file + &row)).await.ok();
    for (query, first) in [("early", 1), ("late", 151), ("last", 341)] {
        let found = site.owner().get("search", &[("q", query), ("order", "votes")]).await.ok();
        let best: Vec<u32> = (first > 1).then_some(400).into_iter().chain(first..).take(25).collect();
        assert_eq!(each(&found["articles"], "id"), best, "{query}");
    }
}

#[tokio::test]
async fn a_search_by_votes_sets_new_votes_beside_the_counts_that_are_final() {
    let site = TestSite::start().await;
    let (owner, crowd) = (site.owner(), site.crowd(2).await);
    owner.import("articles", "title,votes,date\nOld tea,2,2020-01-01\nMore old tea,7,2020-01-02").await.ok();
    owner.publish("New tea").await;
    let by_votes = async || owner.listed("search", &[("q", "tea"), ("order", "votes")], "id").await;
    assert_eq!(by_votes().await, [2, 1, 3]);
    for voter in &crowd {
        voter.vote("3").await.ok();
    }
    assert_eq!(by_votes().await, [2, 3, 1]);
}

#[tokio::test]
async fn the_order_of_a_search_gives_away_no_hidden_count() {
    let party = Party::of("contest", &[("joining", "nickname")]).await;
    party.host.import("entries", "Act one\nAct two\nAct three").await.ok();
    party.host.cue("open").await;
    let guest = party.nickname("Ann").await;
    guest.vote("2").await.ok();
    let by_votes = async || guest.get("search", &[("q", "act"), ("order", "votes")]).await.ok();
    assert_eq!(each(&by_votes().await["articles"], "id"), [2, 1, 3]);
    party.host.cue("hide").await;
    let reply = by_votes().await;
    assert_eq!(
        (each(&reply["articles"], "id"), &reply["order"]),
        (vec![json!(3), json!(2), json!(1)], &json!("match"))
    );
}
