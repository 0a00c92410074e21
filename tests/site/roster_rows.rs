use futures::future::join_all;
use serde_json::json;

use crate::support::{Party, Visitor, eventually};

/// Each row's cells, of which the last is its code.
async fn codes(host: &Visitor) -> Vec<Vec<String>> {
    let table = host.download(&format!("/download?board={}&table=codes", host.board)).await;
    let cells = |row: csv::StringRecord| row.iter().map(|cell| cell.trim().to_owned()).collect();
    csv::Reader::from_reader(&table[..]).into_records().map(|row| cells(row.unwrap())).collect()
}

#[tokio::test]
async fn a_guest_is_found_by_a_corrected_name_at_once() {
    let (party, _guests) = Party::contest(2).await;
    let found = async || party.host.get("members_named", &[("q", "Zo")]).await.ok()["members"][0]["name"].clone();
    assert!(found().await.is_null());
    party.host.post("save_row", &[("row", "0"), ("cell_1", "Zoe")]).await.ok();
    assert_eq!(found().await, "Zoe");
}

#[tokio::test]
async fn a_corrected_staff_number_is_the_same_person_with_the_same_votes() {
    let (party, guests) = Party::contest(2).await;
    Party::cast(&guests[..1], &[1, 1, 1]).await;
    party
        .host
        .post("save_row", &[("row", "0"), ("cell_0", "2")])
        .await
        .is_invalid("cell_0", "Staff number: another row");
    party.host.post("save_row", &[("row", "0"), ("cell_2", "none")]).await.is_invalid("cell_2", "Phone: please fill");
    party.host.post("save_row", &[("row", "0"), ("cell_1", " ")]).await.is_invalid("cell_1", "Name: please fill");
    let seen = party.host.get("board", &[]).await.ok()["as_of"].to_string();
    party.host.post("save_row", &[("row", "0"), ("cell_0", "777"), ("cell_1", "Ann"), ("seen", &seen)]).await.ok();
    party
        .host
        .post("save_row", &[("row", "0"), ("cell_1", "Bo"), ("seen", &seen)])
        .await
        .is_refused(409, "changed_meanwhile");
    let corrected = party.stranger().join(&[("key", "777"), ("secret", "0001")]).await;
    assert_eq!((corrected.id(), &*corrected.person().name), (guests[0].id(), "Ann"));
    corrected.vote("4").await.is_refused(409, "no_votes_left");
    party.stranger().post("join", &[("key", "00001"), ("secret", "0001")]).await.is_refused(403, "wrong_claim");

    let uploaded = party.host.import("roster", "Staff number,Name,Phone\n888,Guest 2,13800000002").await.ok();
    assert_eq!(uploaded, json!({ "added": 0, "known": 1 }));
    assert_eq!(party.stranger().join(&[("key", "888"), ("secret", "0002")]).await.id(), guests[1].id());
}

#[tokio::test]
async fn rows_are_added_and_removed_at_once_and_the_others_keep_their_numbers() {
    let (party, guests) = Party::contest(2).await;
    guests[0].vote("1").await.ok();
    party.host.post("remove_row", &[("row", "0")]).await.ok();
    assert_eq!(party.host.article("1").await["votes"], 0);
    eventually("their phone is out", async || guests[0].get("wallet", &[]).await.status == 401).await;
    party.stranger().post("join", &[("key", "1"), ("secret", "0001")]).await.is_refused(403, "wrong_claim");
    party.host.post("save_row", &[("row", "0"), ("cell_1", "Back")]).await.is_refused(404, "not_found");

    let add = async |(host, number): (Visitor, usize)| {
        let key = format!("9{}", number / 2);
        let row = [("cell_0", &*key), ("cell_1", "Late"), ("cell_2", "5555"), ("request", &key)];
        host.post("save_row", &row).await.ok()["row"].as_u64().unwrap()
    };
    let mut rows = join_all(party.site.on_both(&party.host).zip(0..8).map(add)).await;
    rows.sort_unstable();
    assert_eq!(rows, [3, 3, 4, 4, 5, 5, 6, 6]);
    assert_eq!(party.guest(2).await.id(), guests[1].id());
    party.stranger().join(&[("key", "93"), ("secret", "5555")]).await.vote("1").await.ok();
}

#[tokio::test]
async fn a_list_of_names_is_a_roster_however_it_was_typed() {
    let party = Party::of("contest", &[]).await;
    let names = ["Lee, Ann", "李明", "李明", "Bo"];
    let lists =
        [names.join("\n"), format!("姓名\r\n{}\r\n", names.join("\r\n")), format!("Name\n{}", names.join("\n\n"))];
    for list in lists {
        party.host.import("roster", list).await.ok();
        assert_eq!(codes(&party.host).await.iter().map(|row| &*row[0]).collect::<Vec<_>>(), names);
    }
    let code = &codes(&party.host).await[2][1];
    assert_eq!(party.stranger().join(&[("personal_code", code)]).await.person().name, "李明 #2");
}

#[tokio::test]
async fn personal_codes_outlive_an_upload_and_a_clear_until_they_are_replaced() {
    let party = Party::of("contest", &[]).await;
    party.host.import("roster", "Staff number,Name,Department\n1,Ann,Sales\n2,Bo,Support").await.ok();
    party.stranger().post("join", &[("key", "1"), ("secret", "Ann")]).await.is_invalid("personal_code", "fill this in");
    let first = codes(&party.host).await;
    party.host.import("roster", "Staff number,Name,Department\n3,Cy,Sales\n2,Bo Chen,Support").await.ok();
    party.host.post("clear_rehearsal", &[("confirmation", "party")]).await.ok();
    party.host.post("copy_event", &[("board_name", "Again"), ("slug", "again")]).await.ok();
    let later = codes(&party.host).await;
    assert_eq!((&later[0], &later[1][3], later.len()), (&first[0], &first[1][3], 3));
    assert_ne!(codes(&party.host.on("again")).await[0], first[0]);

    let phone = party.stranger().at(&party.host.origin);
    let typed = format!(" {} ", first[0][3].to_lowercase().replace('-', " "));
    let ann = phone.join(&[("personal_code", &typed)]).await;
    ann.open("/download?board=party&table=codes").await.is_refused(403, "forbidden");
    assert_eq!(ann.open("/b/party/cards").await.status, 403);
    party.host.post("replace_code", &[("row", "0")]).await.ok();
    phone.post("join", &[("personal_code", &typed)]).await.is_refused(403, "wrong_claim");
    assert_eq!(phone.join(&[("personal_code", &codes(&party.host).await[0][3])]).await.id(), ann.id());
}

#[tokio::test]
async fn with_personal_codes_too_a_number_that_an_upload_corrects_is_the_same_person() {
    let party = Party::of("contest", &[]).await;
    let upload = async |rows| party.host.import("roster", format!("Staff number,Name,Department\n{rows}")).await.ok();
    upload("1020,Bob,RD\n1003,Cy,RD\n1004,Di,HR").await;
    let before = codes(&party.host).await;
    assert_eq!(upload("1002,Bob,RD\n1003,Cy,RD\n1004,Di,HR").await, json!({ "added": 0, "known": 3 }));
    assert_eq!(codes(&party.host).await[0], ["1002", "Bob", "RD", &before[0][3]]);
    assert_eq!(upload("2001,Cy,RD").await, json!({ "added": 1, "known": 0 }), "a latecomer may be a namesake");
}
