use std::{fs, path::Path};

use serde_json::{Value, json};

use crate::support::{Server, each, redboard, run};

const HACKER_NEWS: &str = "id,title,url,num_points,num_comments,author,created_at
11,Pardon the cat,https://example.com/cat,2553,781,tabby,9/14/2016 8:31
12,\"Ask HN: Why, oh why?\",,3,0,gwen,8/4/2016 11:52
13,The cat again,https://example.com/cat,1,0,tabby,1/2/2016 0:05
14,,https://example.com/untitled,1,0,gwen,1/3/2016 0:05
15,From the future,,1,0,gwen,1/3/2099 0:05
16,A script,javascript:alert(1),1,0,gwen,1/3/2016 0:05
";

fn import(folder: &Path, file: &str, contents: impl AsRef<[u8]>) -> (i32, String) {
    fs::write(folder.join(file.split(' ').next().unwrap()), contents).unwrap();
    run(&mut redboard(&format!("import {file}"), folder))
}

fn exported(folder: &Path) -> Value {
    serde_json::from_slice(&redboard("export", folder).output().unwrap().stdout).unwrap()
}

#[tokio::test]
async fn an_import_keeps_times_votes_and_authors_and_adds_nothing_twice() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start("serve", folder.path());
    let (reader, earlier_gwen) = (&server.visitor, server.visitor.sign_up("gwen").await);
    let (code, printed) = import(folder.path(), "hn.csv", HACKER_NEWS);
    assert_eq!(code, 0, "{printed}");
    for line in [
        "Added 3 articles",
        "row 5: It has nothing under “title”",
        "row 6: created_at: it is in the future",
        "row 7: url:",
    ] {
        assert!(printed.contains(line), "{printed}");
    }
    assert!(import(folder.path(), "hn.csv", HACKER_NEWS).1.contains("Added 0 articles to main; 3 were there already"));

    let top = reader.get("articles", &[("sort", "top")]).await.ok()["articles"].clone();
    assert_eq!(
        json!(["title", "votes", "author", "posted_at"].map(|field| &top[0][field])),
        json!(["Pardon the cat", 2553, "tabby", 1_473_841_860])
    );
    assert_ne!(top[1]["author_id"].to_string(), earlier_gwen.id());
    assert_eq!(reader.listed("search", &[("q", "cats")], "id").await.len(), 2);
    let tabby = [("name", "Tabby"), ("password", "correct horse")];
    reader.post("sign_up", &tabby).await.is_refused(409, "name_taken");
    reader.post("sign_in", &tabby).await.is_refused(401, "wrong_credentials");
    earlier_gwen.vote("1").await.is_refused(409, "voting_closed");
    earlier_gwen.post("publish", &[("title", "Again"), ("link", "example.com/cat")]).await.ok();
}

#[tokio::test]
async fn a_recent_article_from_reddit_is_open_for_more_votes() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start("serve", folder.path());
    let ann = server.visitor.sign_up("Ann").await;
    let now = ann.get("board", &[]).await.ok()["now_ms"].as_f64().unwrap() / 1000.0;
    let post = json!({ "title": "你好 Q&amp;A", "selftext": "Hi", "url": "/r/a/1", "score": 40, "author": "u", "created_utc": now - 60.0, "link_flair_text": "Need Help" });
    let listing = json!({ "data": { "children": [{ "kind": "t3", "data": post }] } });
    assert!(import(folder.path(), "reddit.json", listing.to_string()).1.contains("Added 1"));
    assert_eq!(ann.vote("1").await.ok()["votes"], 41);
    assert_eq!(ann.listed("articles", &[("tag", "need-help")], "title").await, ["你好 Q&A"]);
    assert_eq!(run(&mut redboard("audit", folder.path())).0, 0);
}

#[test]
fn an_ambiguous_date_order_is_refused_with_the_option_to_pass() {
    let folder = tempfile::tempdir().unwrap();
    let mut workbook = rust_xlsxwriter::Workbook::new();
    workbook.add_worksheet().write_row(1, 0, ["标题", "日期"]).unwrap().write_row(2, 0, ["甲", "8/4/2016"]).unwrap();
    let file = workbook.save_to_buffer().unwrap();
    let (code, printed) = import(folder.path(), "a.xlsx", &file);
    assert!(
        code == 1 && printed.contains("row 3") && printed.contains("8/4/2016") && printed.contains("--date-order"),
        "{printed}"
    );
    import(folder.path(), "a.xlsx --date-order dmy --time-zone Asia/Shanghai", &file);
    assert_eq!(each(&exported(folder.path()), "posted_at"), ["2016-04-07T16:00:00Z"]);
}

#[tokio::test]
async fn export_writes_what_import_reads() {
    let source = tempfile::tempdir().unwrap();
    let server = Server::start("serve", source.path());
    let ann = server.visitor.sign_up("-Ann").await;
    let article =
        [("title", "=1+1, \"x\""), ("link", "example.com/a"), ("content", "One\n\n- 二"), ("tags", "中国, c#")];
    ann.post("publish", &article).await.ok();
    ann.publish("007").await;
    for file in ["out.csv", "out.json"] {
        assert_eq!(run(&mut redboard(&format!("export {file}"), source.path())).0, 0);
        let (written, copy) = (fs::read(source.path().join(file)).unwrap(), tempfile::tempdir().unwrap());
        assert!(import(copy.path(), file, &written).1.contains("Added 2"));
        assert_eq!(exported(copy.path()), exported(source.path()));
        assert!(import(source.path(), file, &written).1.contains("Added 0"));
    }
    ann.post("delete_account", &[("password", "correct horse")]).await.ok();
    assert!(run(&mut redboard("import out.json", source.path())).1.contains("Added 0"));
    assert!(fs::read_to_string(source.path().join("out.csv")).unwrap().contains("\"\t=1+1"));
}

#[test]
fn hacker_news_html_becomes_markdown_and_an_untitled_record_is_reported() {
    let folder = tempfile::tempdir().unwrap();
    let text =
        "It&#x27;s <i>here</i>:<p><a href=\"https:&#x2F;&#x2F;example.com&#x2F;a\" rel=\"nofollow\">exam...</a>.";
    let lines = format!(
        "{}\n{}",
        json!({ "by": "a", "title": "Ask", "text": text }),
        json!({ "by": "b", "text": "A comment" })
    );
    let (_, printed) = import(folder.path(), "items.json", lines);
    assert!(
        printed.contains("Skipped row 2: It has nothing under “title”") && printed.contains("dated now"),
        "{printed}"
    );
    assert_eq!(each(&exported(folder.path()), "content"), ["It's *here*:\n\n<https://example.com/a>."]);
}

#[tokio::test]
async fn comments_go_out_with_an_export_and_come_back_once() {
    let (source, copy) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let (from, to) = (Server::start("serve", source.path()), Server::start("serve", copy.path()));
    let (ann, bo) = (from.visitor.sign_up("Ann").await, from.visitor.sign_up("Bo").await);
    let article = ann.publish("Talk").await;
    for (author, parent, text) in
        [(&ann, "", "Secret"), (&bo, "1", "=1, \"二\"\n\n- x"), (&ann, "2", "Deep"), (&ann, "", "Gone")]
    {
        author.comment(&article, parent, text).await.ok();
    }
    ann.post("vote_comment", &[("comment", "2")]).await.ok();
    for comment in ["1", "4"] {
        ann.post("delete_comment", &[("comment", comment)]).await.ok();
    }
    let thread = async |server: &Server| {
        let all = server.visitor.get("comments", &[("article", "1")]).await.ok()["comments"].clone();
        ["status", "author", "content", "posted_at", "votes", "replies"].map(|field| each(&all, field))
    };
    let export = |file: &str| {
        assert_eq!(run(&mut redboard(&format!("export {file}"), source.path())).0, 0);
        fs::read_to_string(source.path().join(file)).unwrap()
    };
    let first = export("out.csv");
    assert!(!first.contains("Secret") && !first.contains("Gone"));
    assert!(import(copy.path(), "out.csv", &first).1.contains("Added 2 comments"));
    assert_eq!(thread(&to).await, thread(&from).await);
    assert_eq!(to.visitor.article("1").await["comments"], 2);

    bo.comment(&article, "3", "Later").await.ok();
    assert!(import(copy.path(), "out.json", export("out.json")).1.contains("Added 1 comments"));
    assert_eq!(thread(&to).await, thread(&from).await);
    assert_eq!(to.visitor.listed("search", &[("q", "later")], "id").await, [1]);
    let written = export("out.json");
    bo.post("delete_comment", &[("comment", "5")]).await.ok();
    for folder in [&source, &copy] {
        assert!(!import(folder.path(), "out.json", &written).1.contains("comments."));
        assert_eq!(run(&mut redboard("audit", folder.path())).0, 0);
    }
    let cut = import(tempfile::tempdir().unwrap().path(), "out.csv", first.replace("}]", "")).1;
    assert!(cut.contains("Added 1 articles") && cut.contains("A comment is left out"), "{cut}");
}

#[test]
fn other_sites_files_are_read_as_they_are_or_by_an_option() {
    let time = "2024-03-14T10:30:00Z";
    let feed =
        json!({ "title": "A feed", "items": [{ "title": "A", "author": { "name": "ada" }, "date_published": time }] });
    for (file, contents, tags) in [
        ("a.json", json!([{ "title": "A", "user": { "id": 7, "name": "ada" }, "time": time }]).to_string(), ""),
        ("a.json", json!({ "title": "A", "author": 7, "user": { "login": "ada" }, "time": time }).to_string(), ""),
        (
            "a.json",
            json!([{ "title": "A", "by": "ada", "time": time, "tags": ["big data"], "comments": 3 }]).to_string(),
            "big-data",
        ),
        ("a.json", feed.to_string(), ""),
        ("a.json", json!({ "feed": { "title": "B" }, "items": feed["items"] }).to_string(), ""),
        (
            "a.json",
            json!({ "title": "A", "author": { "name": "", "login": "ada" }, "time": time, "tags": [3] }).to_string(),
            "",
        ),
        ("a.csv", format!("title,by,time,tags\nA,ada,{time},a;b;c;d;e;f"), "a b c d e"),
        (
            "a.json",
            json!([{ "title": "A", "author": ["ada"], "time": time, "links": [{ "title": "B" }] }]).to_string(),
            "",
        ),
        ("a.csv", format!("title,by,time,link,tags\nA,ada,{time},N/A,\"['x', 'y z']\""), "x y-z"),
        (
            "a.json --column title=what --column author=who.nick --column time=",
            json!([{ "what": "A", "who": { "nick": "ada" }, "time": 1 }]).to_string(),
            "",
        ),
        ("a.csv", "標題,作者,日期,時間,標籤\nA,ada,2024/3/14,上午10:30,x y\nTotal,1200,".into(), "x-y"),
        ("a.csv", "title,by,date\nA,ada,45365.4375\nA,ada,202403141030".into(), ""),
        ("a.csv --date-order ymd", "title,by,date\nA,ada,24-03-14 10:30".into(), ""),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let (code, printed) = import(folder.path(), file, &contents);
        assert_eq!(code, 0, "{contents}: {printed}");
        let all = exported(folder.path());
        assert_eq!(["title", "author", "tags"].map(|field| each(&all, field)), [["A"], ["ada"], [tags]], "{contents}");
        assert_eq!(all[0]["posted_at"] == time, !file.ends_with("time="), "{contents}");
    }
    let folder = tempfile::tempdir().unwrap();
    for (file, contents, advice) in [
        ("a.csv", &b"what,who\nA,1"[..], "--column title=HEADING"),
        ("a.csv --column title=which", b"what,who\nA,1", "only: what, who"),
        ("a.csv", b"title,date\nA,24-01-05", "--date-order mdy, dmy or ymd"),
        ("a.csv", &encoding_rs::EUC_KR.encode("title\n김민수").0, "--encoding"),
    ] {
        let (code, printed) = import(folder.path(), file, contents);
        assert!(code == 1 && printed.contains(advice), "{printed}");
    }
}

#[tokio::test]
async fn only_the_owner_of_a_community_imports_articles_and_two_at_once_add_them_once() {
    let party = crate::support::Party::of("contest", &[]).await;
    let owner = party.site.owner().on("main");
    party.host.import("articles", HACKER_NEWS).await.is_refused(403, "forbidden");
    party.site.stranger().sign_up("Ann").await.import("articles", HACKER_NEWS).await.is_refused(403, "forbidden");
    let (one, other) = tokio::join!(owner.import("articles", HACKER_NEWS), owner.import("articles", HACKER_NEWS));
    let (one, other) = (one.ok(), other.ok());
    assert_eq!(one["added"].as_u64().unwrap() + other["added"].as_u64().unwrap(), 3);
    assert_eq!(each(&one["remarks"], "row"), [5, 6, 7]);
    owner.import("articles", "title,date\nA,8/4/2016").await.is_invalid("date_order", "row 2");
    owner.import("articles", "what\nA").await.is_invalid("title_column", "no such column");
}

#[test]
fn a_row_is_a_total_only_if_it_says_so_or_adds_up_and_a_repeat_only_if_its_text_is_too() {
    let folder = tempfile::tempdir().unwrap();
    let file =
        "title,content,votes\n面试题汇总,,30\nRunning total,,4\nQ,one,1\nQ,two,1\nQ,two,1\n总票数,,37\nAverage,,7.4";
    for added in [4, 0] {
        let (_, printed) = import(folder.path(), "a.csv", file);
        assert!(
            printed.contains(&format!("Added {added} articles")) && printed.contains("3 were skipped"),
            "{printed}"
        );
    }
    assert_eq!(each(&exported(folder.path()), "title"), ["面试题汇总", "Running total", "Q", "Q"]);
}

#[test]
fn a_file_without_any_title_is_refused_for_what_it_lacks() {
    let folder = tempfile::tempdir().unwrap();
    for (file, cause) in [
        ("id,title,votes\n", "no rows below the headings"),
        ("id,title,votes\n1,,3\n2,,5\n", "Skipped row 3"),
        ("id,name,votes\n1,A,3\n", "it has no column called title"),
    ] {
        let (status, said) = import(folder.path(), "a.csv", file);
        assert!(status == 1 && said.contains(cause), "{said}");
    }
    let (_, said) = import(folder.path(), "a.csv --heading-line 9", "title,votes\nA,3\n");
    assert!(said.contains("no rows below the headings"), "{said}");
}

#[test]
fn votes_are_read_as_spreadsheets_write_them() {
    let folder = tempfile::tempdir().unwrap();
    import(folder.path(), "a.csv", "title;votes\nA;1.200\nB;1.200E+03\nC;n/a\nD;1.5\nE;1.2k\nF;10万+");
    assert_eq!(each(&exported(folder.path()), "votes"), [1200, 1200, 1, 1200, 100_000]);
}
