use futures::future::join_all;
use serde_json::json;

use crate::support::{Party, each, eventually, picture};

const ROSTER: &str = "工号,姓名,部门,手机号\n00123,李明,市场部,13800001111\n00124,李明,研发部,13800002222\n00125,王芳,财务部,13800003333\n";

#[tokio::test]
async fn an_ambiguous_roster_is_refused_with_its_cause() {
    let party = Party::of("contest", &[]).await;
    for (file, field, cause) in [
        ("Name,Phone\nAnn,1.38E+10\nBo,1.39E+10".into(), "secret_column", "in row 2 the spreadsheet has cut"),
        (ROSTER.replace(",李明,研", ",\"李明,研"), "file", "a quotation mark in row 3 is never closed"),
        ("<table><tr><td>Ann</td></tr></table>".into(), "file", "a web page"),
        ("PK\u{3}\u{4}broken".into(), "file", "cannot be read as a table"),
        (" \n\n".into(), "file", "no rows"),
        ("a,b\n".repeat(30_000), "file", "at most 20000 rows"),
    ] {
        party.host.import("roster", file).await.is_invalid(field, cause);
    }
    let upload = party.host.upload("kind=roster", "Name,Team\nAnn,A\nBo,A\nCy,A").await.ok()["upload"].clone();
    let by_team = [("upload", upload.as_str().unwrap()), ("key_column", "1")];
    party.host.post("import_roster", &by_team).await.is_invalid("key_column", "rows 2 and 3 have the same value");
    party.host.import("roster", vec![b'a'; (20 << 20) + 1]).await.is_refused(413, "file_too_large");
    party.stranger().post("join", &[("key", "00123"), ("secret", "1111")]).await.is_refused(409, "no_roster");
}

#[tokio::test]
async fn a_roster_uploaded_again_is_merged_and_namesakes_are_told_apart() {
    let party = Party::of("contest", &[]).await;
    party.host.import("roster", ROSTER).await.ok();
    let join = async |key, secret| party.stranger().join(&[("key", key), ("secret", secret)]).await.person().clone();
    let (first, second) = (join("00123", "1111").await, join(" １２４ ", "138 0000 2222").await);
    assert_eq!([&*first.name, &second.name], ["李明 (市场部)", "李明 (研发部)"]);

    let later = "姓名\t手机号\t工号\n李明\t13900009999\t123\n赵六\t13900006666\t00126";
    assert_eq!(party.host.import("roster", later).await.ok(), json!({ "added": 1, "known": 1 }));
    assert_eq!(join("00123", "9999").await, first);
    assert_eq!([join("00125", "3333").await.name, join("00126", "6666").await.name], ["王芳", "赵六"]);
}

#[tokio::test]
async fn a_row_is_one_identity_on_however_many_phones() {
    let (party, _) = Party::contest(0).await;
    let phones = join_all((0..10).map(|_| party.guest(1))).await;
    assert!(phones.iter().all(|phone| phone.person() == phones[0].person()));
    phones[0].vote("1").await.ok();
    phones[1].vote("1").await.is_refused(409, "already_voted");
    assert_eq!(party.host.get("console", &[]).await.ok()["joined"], 1);

    let account = party.site.stranger().sign_up("Outsider").await.on("party");
    account.vote("1").await.is_refused(403, "not_member");
}

#[tokio::test]
async fn guesses_are_limited_for_each_row_and_the_host_can_unlock_it() {
    for unlocking in ["unlock_row", "release"] {
        let (party, _) = Party::contest(1).await;
        let guess = async |secret| party.stranger().post("join", &[("key", "00002"), ("secret", secret)]).await;
        let guesses = join_all((0..20).map(|_| guess("9999"))).await;
        assert_eq!(guesses.iter().filter(|reply| reply.json["code"] == "wrong_claim").count(), 5);
        guess("0002").await.is_refused(429, "claim_locked");
        party.guest(1).await;
        party.host.post(unlocking, &[("row", "1")]).await.ok();
        guess("0002").await.ok();
    }
}

#[tokio::test]
async fn releasing_a_claim_signs_its_phones_out_and_withdraws_its_votes() {
    let (party, guests) = Party::contest(2).await;
    Party::cast(&guests[..1], &[1, 1, 1]).await;
    let packet = party.host.send_packet("10", "5").await;
    guests[0].grab(&packet).await.ok();
    let found = party.host.open("/b/party/people?q=00001").await.text;
    assert!(found.contains("Guest 1") && !found.contains("Guest 2"));

    guests[1].post("release", &[("row", "0")]).await.is_refused(403, "forbidden");
    party.host.post("unlock_row", &[("row", "0")]).await.ok();
    assert_eq!(guests[0].article("1").await["voted"], true);
    party.host.post("release", &[("row", "0")]).await.ok();
    assert_eq!(party.host.article("1").await["votes"], 0);
    let rightful = party.guest(1).await;
    for impostor in party.site.on_both(&guests[0]).take(2) {
        eventually("the impostor is out", async || impostor.get("wallet", &[]).await.status == 401).await;
    }
    Party::cast(std::slice::from_ref(&rightful), &[0, 0, 1, 1, 1]).await;
    assert_eq!(rightful.grab(&packet).await.ok()["repeat"], true);
    party.site.assert_books_balance().await;
}

#[tokio::test]
async fn entries_come_from_a_list_or_a_table_and_are_not_added_twice() {
    let party = Party::of("contest", &[]).await;
    party.host.import("entries", "Hello, Dolly\nMagic\n\nDance\n").await.ok();
    let table = "2030 节目单\n序号;节目名称;表演部门\n1;Magic;\n2;《茉莉花》;财务部";
    assert_eq!(party.host.import("entries", table).await.ok(), json!({ "added": 1, "known": 1 }));
    let acts = party.host.get("articles", &[]).await.ok()["articles"].clone();
    assert_eq!(each(&acts, "title"), ["Hello, Dolly", "Magic", "Dance", "《茉莉花》"]);
    assert_eq!((&acts[3]["byline"], &acts[3]["votes"]), (&json!("财务部"), &json!(0)));
}

#[tokio::test]
async fn a_picture_is_resized_on_upload() {
    let (party, guests) = Party::contest(1).await;
    guests[0].upload("kind=picture&article=1", picture(10, 10)).await.is_refused(403, "forbidden");
    party.host.upload("kind=picture&article=1", "<svg/>").await.is_invalid("file", "JPEG");
    party.host.upload("kind=picture&article=1", picture(1000, 500)).await.ok();
    let stored = image::load_from_memory(&guests[0].download("/picture?board=party&article=1").await).unwrap();
    assert_eq!((stored.width(), stored.height()), (800, 400));
}

#[tokio::test]
async fn a_correction_needs_only_the_key_and_what_it_corrects() {
    let party = Party::of("contest", &[]).await;
    let headless = party.host.upload("kind=roster", "001,张三,13800001111\n002,李四,13800002222").await.ok();
    let with_secret = [("upload", headless["upload"].as_str().unwrap()), ("secret_column", "2")];
    party.host.post("import_roster", &with_secret).await.is_invalid("heading_line", "headings");
    party.host.import("roster", "Name,Phone\nWrong,1234").await.ok();
    party.host.post("clear_roster", &[]).await.ok();
    party.host.import("roster", ROSTER).await.ok();

    let correction = party.host.upload("kind=roster", "手机,工号\n13900009999.0,125.0").await.ok();
    assert!(party.host.open(correction["url"].as_str().unwrap()).await.text.contains("1 already on the roster: 王芳"));
    party.host.post("import_roster", &[("upload", correction["upload"].as_str().unwrap())]).await.ok();
    for (key, secret, name) in [("125", "9999", "王芳"), ("123", "1111", "李明 (市场部)")] {
        assert_eq!(party.stranger().join(&[("key", key), ("secret", secret)]).await.person().name, name);
    }
    party.host.post("clear_roster", &[]).await.is_refused(409, "roster_in_use");
}

#[tokio::test]
async fn each_line_of_a_plain_list_is_one_whole_entry() {
    let party = Party::of("contest", &[]).await;
    let lists =
        [&["Opening", "Project", "\"Hello by Ann", "\"Bye\" by Bo"][..], &["Song, dance", "Romeo, Juliet", "Choir"]];
    for list in lists {
        party.host.import("entries", list.join("\n")).await.ok();
    }
    assert_eq!(party.host.listed("articles", &[], "title").await, lists.concat());
}
