//! Rosters and entries as people really keep them.

use rust_xlsxwriter::{Format, Workbook, Worksheet};
use serde_json::{Value, json};

use crate::support::{Party, Visitor, each};

/// A site on which each file goes into an event of its own.
pub struct Events {
    party: Party,
    made: std::cell::Cell<usize>,
}

impl Events {
    pub async fn new() -> Self {
        Self { party: Party::of("contest", &[]).await, made: 0.into() }
    }

    pub async fn host_of_new(&self, preset: &str) -> Visitor {
        let slug = format!("copy-{}", self.made.replace(self.made.get() + 1));
        self.party.host.post("create_board", &[("preset", preset), ("board_name", "B"), ("slug", &slug)]).await.ok();
        self.party.host.on(&slug)
    }

    fn stranger(&self) -> Visitor {
        self.party.stranger().on(&format!("copy-{}", self.made.get() - 1))
    }

    /// Of the latest event, as `key / secret: name, name (code)`.
    async fn roster(&self) -> String {
        let roster = self.stored().await;
        let labels = roster.labels();
        let mark = |row| if roster.code_of(row).is_some() && labels.secret.is_some() { " (code)" } else { "" };
        let names: Vec<_> = roster.claimable_rows().iter().map(|it| format!("{}{}", it.name, mark(it.row))).collect();
        format!("{} / {}: {}", labels.key, labels.secret.as_deref().unwrap_or("codes"), names.join(", "))
    }

    pub async fn stored(&self) -> redboard::domain::events::roster::Roster {
        let store = &self.party.site.store;
        store.roster(store.find_board(&format!("copy-{}", self.made.get() - 1)).await.unwrap()).await.unwrap().roster
    }
}

/// Each as its row and its message.
fn remarks(reply: &Value) -> Vec<String> {
    let all = reply["remarks"].as_array().into_iter().flatten();
    all.map(|remark| format!("{} {}", remark["row"], remark["message"].as_str().unwrap())).collect()
}

/// Gives the upload's id, and its preview.
async fn preview(host: &Visitor, file: impl Into<Vec<u8>>, choices: &str) -> (String, String) {
    let uploaded = host.upload("kind=roster", file).await.ok();
    let page = host.open(&format!("{}{choices}", uploaded["url"].as_str().unwrap())).await.text;
    (uploaded["upload"].as_str().unwrap().into(), page)
}

#[tokio::test]
async fn a_roster_imports_with_the_defaults_and_says_what_it_left_out() {
    let events = Events::new().await;
    let cases: &[(&str, &str, &[&str])] = &[
        ("uid,name,department\n1,Ann,Sales\n2,Ann,IT\n3,Bo,IT", "uid / codes: Ann (Sales), Ann (IT), Bo", &[]),
        ("序号,姓名,胸牌,手机\n1,李明,A7,1111\n2,李明,B9,2222", "胸牌 / 手机: 李明, 李明 #2", &[]),
        ("工號,姓名,部門,行動電話\n1,陳大文,業務,0912001111", "工號 / 行動電話: 陳大文", &[]),
        ("1.您的姓名,*手机号（必填）,工号 Staff ID\n李明,1111,7", "工号 Staff ID / *手机号（必填）: 李明", &[]),
        ("First name,Last name,Email\nAnn,Lee,a@example.com\n明,李,m@example.com", "Email / codes: Ann Lee, 李明", &[]),
        ("Ann\nBo\nTotal Cy", "Name / codes: Ann, Bo, Total Cy", &[]),
        ("姓名\n张三\n李四", "姓名 / codes: 张三, 李四", &[]),
        ("年会名单\n参会人员\n1. 张三\n2、李四", "参会人员 / codes: 张三, 李四", &[]),
        ("Lee, Ann\nSmith, Bo\nCher", "Name / codes: Lee, Ann, Smith, Bo, Cher", &[]),
        ("Ann,Sales\nBo,Sales", "A / codes: Ann, Bo", &[]),
        ("姓名 手机\n张三  1111", "姓名 / 手机: 张三", &[]),
        ("姓名，手机\n张三，1111", "姓名 / 手机: 张三", &[]),
        ("Nom,Service\nAnn,Ventes", "Nom / codes: Ann", &["1 It is taken for the headings"]),
        (
            "Name,Phone\nAnn,1111\nBo,\nCy,#N/A",
            "Name / Phone: Ann, Bo (code), Cy (code)",
            &["3 It has no “Phone”", "4 It has no"],
        ),
        (
            "ID,Name,Phone\n1,Ann,1111\n,Bo,2222\n3,Cy,1.38E+10",
            "ID / Phone: Ann, Bo (code), Cy (code)",
            &["3 It has no “ID”", "4 The spreadsheet has cut"],
        ),
        (
            "ID,Name\n1,Ann\n2,\n1,Bo\n3,Cy\n4,Cy",
            "ID / codes: Ann, Cy, Cy #2",
            &["3 It has nothing under “Name”", "4 It has the same “ID” as row 2"],
        ),
        ("ID,Name\n1,Ann\n2,Bo\n1,Ann", "ID / codes: Ann, Bo", &["4 It repeats row 2"]),
        ("Ann\nBo\nAnn", "Name / codes: Ann, Bo, Ann #2", &["3 It has the same name as row 1"]),
        ("Name,Phone\nLee, Ann,1111\nBo,2222\nCy,3333", "Name / Phone: Bo, Cy", &["2 It has more cells"]),
        (
            "姓名,部门\n张三,市场\n小计：1人,\n李四,研发\n合 计,2人\n制表：王五,",
            "姓名 / codes: 张三, 李四",
            &["3 It is a total", "5 It is a total", "6 It is a note"],
        ),
        ("Name,Phone\nSum,13800001111\nTotal,1200,", "Name / Phone: Sum", &["3 It is a total"]),
        ("Ann\nBo\n共2人", "Name / codes: Ann, Bo", &["3 It is a total"]),
        (
            "Here it is:\n```csv\nName,Phone\nAnn,1111\n```\nAnything else?",
            "Name / Phone: Ann",
            &["1 It is a note", "2 It is a ruled", "5 It is a ruled", "6 It is a note"],
        ),
        ("| Name | Phone |\n|---|:-:|\n| Ann | 1111 |", "Name / Phone: Ann", &["2 It is a ruled line"]),
        ("工号,姓名,联系方式,\n,,手机,地址\n1,张三,1111,北京", "工号 / 手机: 张三", &[]),
        ("工号,基本信息,,联系方式\n,姓名,部门,手机\n1,张三,市场,1111", "工号 / 手机: 张三", &[]),
        ("Name,Phone,\nAnn,,VIP\nBo,2222,", "Name / Phone: Ann (code), Bo", &["2 It has no “Phone”"]),
        (
            "姓名,手机\nName,Phone\n张三,1111\n姓名,手机\n李四,2222",
            "姓名 / 手机: 张三, 李四",
            &["2 It is the headings again", "4 It is the headings again"],
        ),
        (
            "序号,姓名,部门,序号,姓名,部门\n1,张三,销售,3,赵六,技术\n2,李四,销售,,,",
            "姓名 / codes: 张三, 李四, 赵六",
            &[],
        ),
        (
            "提交时间,姓名,年龄,手机号\n2024/1/5 9:00,张伟,30,1111\n2024/1/5 9:01,张伟,31,2222\n2024/1/5 9:02,张伟,31,2222",
            "手机号 / codes: 张伟, 张伟 #2",
            &["4 It repeats row 3"],
        ),
        (
            "张三 13800001111\n李四，138 0000 2222\nAnn Lee",
            "Name / Phone: 张三, 李四, Ann Lee (code)",
            &["3 It has no “Phone”"],
        ),
        ("姓名 手机号 备注\n张三 1111 素食", "姓名 / 手机号: 张三", &[]),
        ("Ann\nBo\nCy 13800001111", "Name / codes: Ann, Bo, Cy 13800001111", &["3 Its name has a long number"]),
        (
            "2027年会参会名单\n张三、李四，王五\n例：赵六",
            "Name / codes: 张三, 李四, 王五",
            &["1 It is a note", "3 It is a note"],
        ),
        ("#接龙\n周五聚餐\n1. 张三\n2. 李四", "Name / codes: 张三, 李四", &["1 It is a note", "2 It is a note"]),
        ("Ann Lee\nBo Li\nGuest\nCy Wu", "Name / codes: Ann Lee, Bo Li, Guest, Cy Wu", &[]),
        ("张三,主管\n李四,主管\n王五,员工\n赵六,员工", "A / codes: 张三, 李四, 王五, 赵六", &[]),
        ("单位：,某公司,联系电话：,010\n序号,姓名,性别,备注\n1,张三,男,", "姓名 / codes: 张三", &["1 It is above"]),
        (
            "姓名,部门,桌\n销售部,,\n张三,销售部,1\n销售部小计,,\n以上共1人,,\n制表人：赵,审核人：钱,\n负责人签字,,",
            "姓名 / codes: 张三",
            &["2 It is a note", "4 It is a total", "5 It is a total", "6 It is a note", "7 It is a note"],
        ),
        ("Name,Team,N\nAnn,A,\nBo,B,\nTotal employees,,2", "Name / codes: Ann, Bo", &["4 It is a total"]),
        (
            "Employee #,First Name,Last Name,Nickname\n1001,Ann,Lee,\n1002,Bo,Wu,Bobo",
            "Full name / codes: Ann Lee, Bo Wu",
            &[],
        ),
        ("Name,Surname,Guests\nAnn,Lee,2", "Full name / codes: Ann Lee", &[]),
        ("Name,Email\nAnn,a@example.com\nBo,a@example.com\nCy,c@example.com", "Name / codes: Ann, Bo, Cy", &[]),
        (
            "所用时间,1、姓名,2、部门\n35秒,张伟,销售\n36秒,张伟,技术",
            "1、姓名 / codes: 张伟 (销售), 张伟 (技术)",
            &["3 It has the same name"],
        ),
        ("销售部：张三、李四（领队、司机）\n王五，技术部", "Name / codes: 张三, 李四（领队、司机）, 王五，技术部", &[]),
        ("Ann\nBo\n- Cy", "Name / codes: Ann, Bo, - Cy", &[]),
        ("Lee, Ann <ann@example.com>; Wu, Bo <bo@example.com>", "Name / codes: Lee, Ann, Wu, Bo", &[]),
        ("序号,姓名,序号,姓名,备注\n1,张三,2,王五,", "姓名 / codes: 张三, 王五", &[]),
        ("姓名,桌号\n张三,1\n李四,1\n王共和,1", "姓名 / codes: 张三, 李四, 王共和", &[]),
        (
            "Name,N\nA,1\nB,2\nIT Total,3\nC,4\nD,5\nHR Total,9",
            "Name / codes: A, B, C, D",
            &["4 It is a total", "7 It is a total"],
        ),
        ("Name,Phone\n(text),(digits)\nAnn,1111", "Name / Phone: Ann", &["2 It is a note"]),
    ];
    for (file, roster, expected) in cases {
        let host = events.host_of_new("contest").await;
        let (upload, page) = preview(&host, *file, "").await;
        let reply = host.post("import_roster", &[("upload", &upload)]).await;
        assert_eq!(reply.status, 200, "{file}: {}", reply.text);
        assert_eq!(events.roster().await, *roster);
        let said = remarks(&reply.json);
        let is_as_expected = said.iter().zip(*expected).all(|(said, start)| said.starts_with(start));
        assert!(said.len() == expected.len() && is_as_expected, "{file}: {said:?}");
        assert!(page.contains(&format!(">{} row", reply.json["added"])), "{file}");
        assert!(said.iter().all(|remark| page.contains(remark.split_once(' ').unwrap().1)), "{file}");
        assert_eq!(host.import("roster", *file).await.ok()["added"], 0, "{file}");
    }
}

#[tokio::test]
async fn one_blank_phone_among_400_gets_a_code_until_it_is_filled_in() {
    let events = Events::new().await;
    let host = events.host_of_new("contest").await;
    let row =
        |row: u32| format!("{row},Guest {row},{}\n", if row == 7 { String::new() } else { format!("138{row:08}") });
    let file = format!("ID,Name,Phone\n{}", (1..=400).map(row).collect::<String>());
    assert_eq!(host.import("roster", file).await.ok()["added"], 400);
    let code = events.stored().await.code_of(6).unwrap().to_owned();
    assert_eq!(host.open("/b/copy-0/cards").await.text.matches("class=\"personal-code\"").count(), 1);
    assert!(events.stranger().open("/b/copy-0/join").await.text.contains("I have a personal code"));

    events.stranger().join(&[("key", "8"), ("secret", "0008")]).await;
    events.stranger().post("join", &[("key", "7"), ("secret", "-")]).await.is_refused(403, "wrong_claim");
    events.stranger().post("join", &[("personal_code", "8")]).await.is_refused(403, "wrong_claim");
    let guest = events.stranger().join(&[("personal_code", &code.to_lowercase())]).await;
    assert_eq!(host.import("roster", "ID,Phone\n7,13900007777\n8,").await.ok(), json!({ "added": 0, "known": 2 }));
    assert_eq!(events.stranger().join(&[("key", "7"), ("secret", "7777")]).await.person(), guest.person());
    assert!(!events.stored().await.has_codes());
}

#[tokio::test]
async fn a_key_may_be_typed_without_its_marks_unless_that_makes_two_rows_alike() {
    let events = Events::new().await;
    let file = "Name,Phone\n买买提·艾力,1111\nO'Neil,1111\nJosé,1111\nZoe,1111\n陳大文,1111\nRené,1111\nRenè,1111\n\"1,001\",1111";
    events.host_of_new("contest").await.import("roster", file).await.ok();
    let join =
        async |key: &str, secret: &str| events.stranger().post("join", &[("key", key), ("secret", secret)]).await;
    for (typed, name) in [
        ("买买提•艾力", "买买提·艾力"),
        ("买买提.艾力", "买买提·艾力"),
        ("买买提 艾力", "买买提·艾力"),
        ("O’Neil", "O'Neil"),
        ("oneil", "O'Neil"),
        ("Jose", "José"),
        ("Zoë", "Zoe"),
        ("陈大文", "陳大文"),
        ("rene\u{301}", "René"),
        ("Renè", "Renè"),
        ("1001", "1,001"),
    ] {
        assert_eq!(join(typed, "1111").await.ok()["name"], name, "{typed}");
    }
    join("Rene", "1111").await.is_refused(403, "wrong_claim");
    // Another spelling buys no more guesses.
    for typed in ["Jose", "José", "Jo-se", "Jos.e", "Jösé"] {
        join(typed, "9999").await.is_refused(403, "wrong_claim");
    }
    join("J'ose", "1111").await.is_refused(429, "claim_locked");
}

fn fill<'a>(sheet: &'a mut Worksheet, name: &str, text: &str) -> &'a mut Worksheet {
    sheet.set_name(name).unwrap().write_row_matrix(0, 0, text.lines().map(|line| line.split(','))).unwrap()
}

#[tokio::test]
async fn all_sheets_with_the_same_headings_are_read_unless_the_preview_leaves_some_out() {
    let mut workbook = Workbook::new();
    fill(workbook.add_worksheet(), "Sales", "Name,Phone\nAnn,1111");
    fill(workbook.add_worksheet(), "Notes", "Read\nthis\nbefore\nyou\nbegin");
    fill(workbook.add_worksheet(), "IT", "IT's list\nMobile,Name,Team\n2222,Bo\n3333,Cy\n4444,");
    fill(workbook.add_worksheet(), "Left", "Name,Phone\nDi,5555").set_hidden(true);
    let file = workbook.save_to_buffer().unwrap();
    let events = Events::new().await;
    for (sheets, names) in [("", "Ann, Bo, Cy"), ("2", "Bo, Cy"), ("0,3", "Ann")] {
        let host = events.host_of_new("contest").await;
        let (upload, page) = preview(&host, file.clone(), &format!("&sheets={sheets}")).await;
        let reply = host.post("import_roster", &[("upload", &upload), ("sheets", sheets)]).await.ok();
        assert_eq!(
            events.roster().await,
            format!("Name / {}: {names}", if sheets == "0,3" { "Phone" } else { "Mobile" })
        );
        if sheets.is_empty() {
            assert!(page.contains("&amp;sheets=2\">Leave it out") && page.contains("hidden, so left out"), "{page}");
            assert_eq!(reply["sheets_left_out"], json!(["Notes", "Left"]));
            assert_eq!((&reply["remarks"][0]["sheet"], &reply["remarks"][0]["row"]), (&json!("IT"), &json!(5)));
            host.post("import_roster", &[("upload", &upload), ("sheets", "9")])
                .await
                .is_invalid("sheets", "not one of");
        }
    }
}

#[tokio::test]
async fn a_few_chinese_names_are_read_as_chinese_or_asked_about() {
    let events = Events::new().await;
    let mut asked = 0;
    for names in
        ["张三 李四 王五", "林芳 马明 高军", "韩敏 白静", "朱红", "曹军", "陈静", "何芳", "郭敏", "黄丽", "金明"]
    {
        let host = events.host_of_new("contest").await;
        let text = format!("Name\n{}", names.replace(' ', "\n"));
        let (upload, page) = preview(&host, encoding_rs::GBK.encode(&text).0, "").await;
        assert!(names.split(' ').all(|name| page.contains(name)), "{names}");
        let reply = host.post("import_roster", &[("upload", &upload)]).await;
        if page.contains("too short to tell its encoding") {
            asked += 1;
            reply.is_invalid("encoding", "such as GBK");
            host.post("import_roster", &[("upload", &upload), ("encoding", "gbk")]).await.ok();
        }
        assert_eq!(events.roster().await, format!("Name / codes: {}", names.replace(' ', ", ")));
    }
    assert!(asked > 0);
    let host = events.host_of_new("contest").await;
    let (upload, page) = preview(&host, encoding_rs::EUC_KR.encode("Name\n김민수").0, "&encoding=EUC-KR").await;
    assert!(page.contains("김민수"));
    host.post("import_roster", &[("upload", &upload), ("encoding", "UTF-8")])
        .await
        .is_invalid("encoding", "another encoding");
    host.import("roster", encoding_rs::WINDOWS_1252.encode("Name\nMüller").0).await.ok();
    assert_eq!(events.roster().await, "Name / codes: Müller");
}

#[tokio::test]
async fn a_page_whose_choices_change_what_is_left_out_is_previewed_again() {
    let events = Events::new().await;
    let host = events.host_of_new("contest").await;
    let (upload, page) = preview(&host, "ID,Name,Desk\n1,Ann,A\n2,Bo,B\n3,Cy,B", "").await;
    assert!(page.contains("name=\"previewed\" value=\"3-0\""));
    let import = async |previewed| {
        host.submit("import_roster", &[("upload", &upload), ("key_column", "2"), ("previewed", previewed)]).await
    };
    let again = host.open(import("3-0").await.header("location")).await.text;
    assert!(again.contains("Nothing has been imported yet") && again.contains("It has the same “Desk” as row 3"));
    assert!(again.contains("value=\"2-1\"") && events.stored().await.is_empty());
    assert!(host.open(import("2-1").await.header("location")).await.text.contains("Imported. New: 2."));
}

#[tokio::test]
async fn one_bad_entry_does_not_refuse_the_others() {
    let events = Events::new().await;
    let host = events.host_of_new("contest").await;
    let mut workbook = Workbook::new();
    let text =
        format!("序号,节目,部门\n1,Total,A\n2,,B\n3,{},C\n4,Dance,D\n5,Song,\n6,Dance,\n合计,6个,", "长".repeat(201));
    fill(workbook.add_worksheet(), "Acts", &text).merge_range(4, 2, 6, 2, "研发", &Format::new()).unwrap();
    let reply = host.import("entries", workbook.save_to_buffer().unwrap()).await.ok();
    assert_eq!(
        remarks(&reply),
        [
            "3 It has nothing under “节目”.",
            "4 节目: use at most 200 characters.",
            "7 It repeats row 5.",
            "8 It is a total."
        ]
    );
    let acts = events.stranger().get("articles", &[]).await.ok()["articles"].clone();
    assert_eq!([each(&acts, "title"), each(&acts, "byline")], [["Total", "Dance", "Song"], ["A", "研发", "研发"]]);
    assert_eq!(host.import("entries", "序号,节目\n1,开场舞\n2,合唱\n3,总经理致辞").await.ok()["added"], 3);
    assert_eq!(host.import("entries", "```\nSum 41\n共3天\nNote: a musical\nTotal 90\n```").await.ok()["added"], 4);
}

#[tokio::test]
async fn a_later_list_makes_no_guest_somebody_else() {
    let events = Events::new().await;
    let host = events.host_of_new("contest").await;
    host.import("roster", "编号,姓名\n1,张三\n2,Li Sii").await.ok();
    let reply = host.import("roster", "编号,姓名\n1,张敏\n2,Li Si\n3,孙七").await.ok();
    assert!(remarks(&reply)[0].starts_with("2 Its “编号” is that of 张三"), "{reply}");
    assert_eq!(events.roster().await, "编号 / codes: 张三, Li Si, 孙七");

    let host = events.host_of_new("contest").await;
    host.import("roster", "姓名,部门\n张伟,销售\n李四,销售\n王五,销售").await.ok();
    for added in [1, 0] {
        assert_eq!(host.import("roster", "姓名,部门\n张伟,技术").await.ok()["added"], added);
    }
    assert_eq!(events.roster().await, "姓名 / codes: 张伟 (销售), 李四, 王五, 张伟 (技术)");

    let host = events.host_of_new("contest").await;
    host.import("roster", "姓名,手机\n张伟,1111").await.ok();
    let both = host.import("roster", "姓名,手机\n张伟,9999\n张伟,1111").await.ok();
    assert!(remarks(&both)[0].starts_with("2 Its “姓名” is that of 张伟"), "{both}");
    assert_eq!(events.stored().await.rows, [["张伟", "1111"]]);
    assert!(
        remarks(&host.import("roster", "姓名,手机\n张伟,9999").await.ok())[0].starts_with("2 It replaces the “手机”")
    );
}

#[tokio::test]
async fn sheets_that_are_too_wide_together_are_refused() {
    let mut workbook = Workbook::new();
    for sheet in 0..3 {
        let own: String = (0..60).map(|column| format!(",Own {sheet} {column}")).collect();
        fill(workbook.add_worksheet(), &format!("S{sheet}"), &format!("Name,Phone{own}\nAnn,1111"));
    }
    let events = Events::new().await;
    events
        .host_of_new("contest")
        .await
        .import("roster", workbook.save_to_buffer().unwrap())
        .await
        .is_invalid("file", "100 columns");
}
