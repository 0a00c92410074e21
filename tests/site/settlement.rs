use std::io::Cursor;

use calamine::{Data, Reader, Xlsx};

use crate::support::{Party, hundredths};

const ROSTER: &str = "工号,姓名,手机,身份证号\n00123,=1+1,13800001111,110101199003071234\n00124,王芳,13800002222,11010119900307123X\n00125,没来,13800003333,110101199003079999";

/// Two of three guests have voted and grabbed. Gives what the first has won.
async fn settled_party() -> (Party, u64) {
    let party = Party::of("contest", &[]).await;
    party.host.import("roster", ROSTER).await.ok();
    party.host.import("entries", "@Choir\nMagic").await.ok();
    party.host.cue("open").await;
    let join = async |key, secret| party.stranger().join(&[("key", key), ("secret", secret)]).await;
    let guests = [join("00123", "1111").await, join("00124", "2222").await];
    Party::cast(&guests, &[1, 2]).await;
    for (total, shares) in [("100", "2"), ("50", "5")] {
        let packet = party.host.send_packet(total, shares).await;
        for guest in &guests {
            guest.grab(&packet).await.ok();
        }
    }
    party.host.post("draw_prize", &[("prize", "一等奖"), ("count", "2")]).await.ok();

    party.host.open("/download?board=party").await.is_refused(409, "not_settled");
    party.host.cue("settle").await;
    guests[0].open("/download?board=party").await.is_refused(403, "forbidden");
    guests[0].vote("2").await.is_refused(409, "already_voted");
    guests[1].vote("1").await.is_refused(409, "voting_closed");
    assert_eq!(party.host.get("books", &[]).await.ok()["held"], "0.00");
    let won = hundredths(&guests[0].balance().await);
    (party, won)
}

#[tokio::test]
async fn the_workbook_keeps_text_as_text_and_reconciles_with_the_budget() {
    let (party, won) = settled_party().await;
    let bytes = party.host.with_header("accept-language", "zh").download("/download?board=party").await;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).unwrap();
    assert_eq!(workbook.sheet_names(), ["人员", "排名", "抽奖结果", "预算"]);
    assert!(workbook.worksheet_formula("人员").unwrap().is_empty());
    let mut rows = |name| workbook.worksheet_range(name).unwrap().rows().map(<[Data]>::to_vec).collect::<Vec<_>>();
    let (people, ranking, budget) = (rows("人员"), rows("排名"), rows("预算"));
    let amount = |cell: &Data| if let Data::Float(amount) = cell { (amount * 100.0).round() as u64 } else { panic!() };

    let texts = ["00123", "=1+1", "13800001111", "110101199003071234", "=1+1", "是", "一等奖"];
    assert_eq!(people[1][..7], texts.map(|text| Data::String(text.into())));
    assert_eq!([amount(&people[1][7]) + amount(&people[1][8]), amount(&people[1][9])], [won, won]);
    assert_eq!((people.len(), amount(&people[3][9])), (4, 0));
    assert_eq!(ranking[1][..2], [Data::Float(1.0), Data::String("Magic".into())]);

    let [put_in, paid, refunded] = [1, 2, 3].map(|column| amount(&budget[3][column]));
    assert_eq!((put_in, paid + refunded), (15_000, 15_000));
    assert_eq!(people[1..].iter().map(|person| amount(&person[9])).sum::<u64>(), paid);
    assert_eq!(hundredths(&party.host.balance().await), 1_000_000 - paid);
}

#[tokio::test]
async fn no_cell_of_a_csv_runs_as_a_formula_or_loses_a_digit() {
    let (party, _) = settled_party().await;
    let table =
        async |name| String::from_utf8(party.host.download(&format!("/download?board=party&table={name}")).await);
    let people = table("people").await.unwrap();
    assert!(people.starts_with("\u{FEFF}\"工号\""));
    assert!(people.contains("\r\n\"\t00123\",\"\t=1+1\",13800001111,\"\t110101199003071234\""), "{people}");
    assert!(table("ranking").await.unwrap().contains("\"\t@Choir\""));

    // What goes out can come back in.
    assert_eq!(party.host.import("roster", people).await.ok()["known"], 3);
}

#[tokio::test]
async fn with_many_packets_the_shares_are_listed_in_place_of_a_column_for_each() {
    let (party, guests) = Party::contest(2).await;
    for number in 1..=101 {
        let packet = party.host.send_packet("1", "1").await;
        if number % 10 == 1 {
            guests[number / 100].grab(&packet).await.ok();
        }
    }
    party.host.cue("settle").await;
    let mut workbook = Xlsx::new(Cursor::new(party.host.download("/download?board=party").await)).unwrap();
    let [people, budget, takers] = ["People", "Budget", "Takers"].map(|name| workbook.worksheet_range(name).unwrap());
    assert_eq!([people.get_size(), takers.get_size()], [(4, 10), (12, 4)]);
    assert_eq!([&people[(1, 6)], &people[(2, 6)], &budget[(102, 2)]], [10.0, 1.0, 11.0].map(Data::Float).each_ref());
    let shares = String::from_utf8(party.host.download("/download?board=party&table=shares").await).unwrap();
    assert!(shares.ends_with("\"\t00002\",\"Guest 2\",\"Round 101\",1.00\r\n"), "{shares}");
}

#[tokio::test]
async fn each_row_of_the_payout_ends_in_what_that_phone_shows() {
    let party = Party::of("qa", &[]).await;
    let (ann, bo) = (party.nickname("Ann").await, party.nickname("Bo").await);
    let packet =
        party.host.post("send_packet", &[("split", "equal"), ("each", "50"), ("for_everyone", "on")]).await.id();
    ann.grab(&packet).await.ok();
    bo.grab(&packet).await.ok();
    party.host.post("tip", &[("article", &ann.publish("Why?").await), ("amount", "20")]).await.ok();
    ann.grab(&bo.send_packet("50", "1").await).await.ok();
    party.host.cue("settle").await;
    assert_eq!([ann.balance().await, bo.balance().await], ["120.00", "0.00"]);
    let people = String::from_utf8(party.host.download("/download?board=party&table=people").await).unwrap();
    let rows: Vec<&str> = people.lines().collect();
    assert!(rows[0].ends_with(r#""Total won","Issued and tipped to them","Given away","Balance""#), "{people}");
    assert!(rows[1].ends_with(",100.00,20.00,0.00,120.00") && rows[2].ends_with(",50.00,0.00,50.00,0.00"), "{people}");
}

#[tokio::test]
async fn each_round_has_its_ranking_and_each_winner_their_row_of_the_roster() {
    let (party, guests) = Party::contest(1).await;
    party.host.post("edit_step", &[("step", "1"), ("title", "Acts: [all]/全部?"), ("judges_share", "50")]).await.ok();
    party.invited("Judge", "1").await.score("2", "9").await.ok();
    party.host.add_step("poll", &"'很长".repeat(30), &[("options", "Rice\nSoup"), ("go", "on")]).await;
    guests[0].vote("7").await.ok();
    let prize = party.host.add_step("prize", "Car", &[("without", "Judge")]).await;
    party.host.post("draw_prize", &[("step", &prize)]).await.ok();
    party.host.cue("settle").await;

    let mut workbook = Xlsx::new(Cursor::new(party.host.download("/download?board=party").await)).unwrap();
    let names = workbook.sheet_names();
    assert_eq!((&*names[1], names.len()), ("1. Acts all全部", 5));
    let [acts, poll, winners] = [1, 2, 3].map(|sheet| workbook.worksheet_range(&names[sheet]).unwrap());
    assert_eq!((&acts[(1, 1)], &acts[(1, 9)]), (&Data::from("Magic"), &Data::Float(45.0)));
    assert_eq!((&poll[(1, 1)], &poll[(1, 3)]), (&Data::from("Soup"), &Data::Float(1.0)));
    assert_eq!(winners[1][6..], ["00001", "Guest 1", "13800000001"].map(Data::from));
}
