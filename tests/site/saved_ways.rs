//! One roster, one list of entries and one archive, saved in each of the ways that spreadsheets and people save them.

use std::{fs, process::Command};

use rust_xlsxwriter::{ExcelDateTime, Format, Workbook};
use serde_json::{Value, json};

use crate::{roster_files::Events, support::Visitor};

const ROSTER: &str = "工号,姓名,部门,手机号\nEMP0012,李明,市场部,13800001111\nEMP0013,José & Co,市场部,13800002222\n\
                      EMP0015,王芳,市场部,13800003333\nEMP0016,赵六,研发部,13800004444\n";
const ENTRIES: &str = "节目,表演者\n《茉莉花》,财务部\nRock & roll,Zoë\n";
const ARCHIVE: &str = "title,link,author,posted_at,votes\n你好,https://example.com/a?b=1&c=2,ada,2024-03-14 10:30:00,1200\n\
                       Café,,bo,2024-01-05 11:30:00,3\n";

/// As a person would keep it: under a title and two rows of headings, with formats, a merged cell and a total. Somebody
/// who has left is hidden, if `has_hidden_row`.
fn kept_roster(has_hidden_row: bool) -> Vec<u8> {
    let mut workbook = Workbook::new();
    let (plain, staff_number) = (Format::new(), Format::new().set_num_format("\"EMP\"0000"));
    let sheet = workbook.add_worksheet().merge_range(0, 0, 0, 3, "2030 年会名单", &plain).unwrap();
    sheet.merge_range(1, 0, 2, 0, "工号", &plain).unwrap().merge_range(1, 1, 1, 2, "基本信息", &plain).unwrap();
    sheet.merge_range(1, 3, 2, 3, "手机号", &plain).unwrap().write_row(2, 1, ["姓名", "部门"]).unwrap();
    sheet.merge_range(3, 2, 6, 2, "市场部", &plain).unwrap().write(7, 2, "研发部").unwrap();
    let people = [("李明", 1111), ("José & Co", 2222), ("Gone", 9999), ("王芳", 3333), ("赵六", 4444)];
    for (row, (name, phone)) in (3..).zip(people).filter(|(_, (name, _))| has_hidden_row || *name != "Gone") {
        sheet.write_with_format(row, 0, row + 9, &staff_number).unwrap().write(row, 1, name).unwrap();
        sheet.write(row, 3, 13_800_000_000.0 + f64::from(phone)).unwrap();
    }
    sheet
        .set_row_hidden(5)
        .unwrap()
        .write_row(8, 0, ["合计", "4人"])
        .unwrap()
        .set_column_range_width(0, 3, 20)
        .unwrap();
    workbook.save_to_buffer().unwrap()
}

fn workbook(text: &str) -> Vec<u8> {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet().set_column_range_width(0, 5, 30).unwrap();
    let [grouped, date] = ["#,##0", "yyyy/m/d h:mm"].map(|code| Format::new().set_num_format(code));
    for (row, line) in (0..).zip(text.lines()) {
        for (column, cell) in (0..).zip(line.split(',')) {
            match (cell.parse::<f64>(), ExcelDateTime::parse_from_str(cell).ok().filter(|_| cell.starts_with("20"))) {
                (Ok(number), _) => sheet.write_with_format(row, column, number, &grouped).unwrap(),
                (_, Some(time)) => sheet.write_with_format(row, column, &time, &date).unwrap(),
                _ => sheet.write(row, column, cell).unwrap(),
            };
        }
    }
    workbook.save_to_buffer().unwrap()
}

/// Each of `workbooks`, as LibreOffice saves it with `filter`.
fn by_libreoffice(profile: &tempfile::TempDir, workbooks: &[Vec<u8>], filter: &str) -> Vec<Vec<u8>> {
    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new("soffice");
    command.arg(format!("-env:UserInstallation=file://{}", profile.path().display()));
    command.args(["--headless", "--convert-to", filter, "--outdir", "saved"]).current_dir(&folder);
    for (number, workbook) in workbooks.iter().enumerate() {
        fs::write(folder.path().join(format!("{number}.xlsx")), workbook).unwrap();
        command.arg(format!("{number}.xlsx"));
    }
    assert!(command.output().expect("LibreOffice is installed").status.success());
    let saved = |number| folder.path().join(format!("saved/{number}.{}", filter.split(':').next().unwrap()));
    (0..workbooks.len()).map(|number| fs::read(saved(number)).unwrap()).collect()
}

/// With a few more that people make by hand.
fn as_text(text: &str) -> Vec<Vec<u8>> {
    let utf16 = |text: String| format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let each_line = |line: fn(&str) -> String| text.lines().map(line).collect::<String>();
    let (headings, rows) = text.split_once('\n').unwrap();
    vec![
        text.into(),
        format!("\u{FEFF}{}", text.replace('\n', "\r\n")).into(),
        text.trim_end().replace('\n', "\r").into(),
        encoding_rs::GB18030.encode(text).0.into(),
        utf16(text.replace(',', "\t")),
        format!("sep=;\n{}", text.replace(',', ";")).into(),
        format!("A title,,,\n,,,\n{}", text.replace('\n', "\n\n")).into(),
        text.replace("EMP0012", "=\"EMP0012\"").into(),
        format!("```csv\n{text}```\n").into(),
        format!("{text}Total,1200,\n").into(),
        each_line(|line| format!("\"{}\"\n", line.replace(',', "\",\""))).into(),
        each_line(|line| format!(",{},,\n", line.replace(',', " , "))).into(),
        format!("{headings}\n---,---\n{rows}")
            .lines()
            .map(|it| format!("| {} |\n", it.replace(',', " | ")))
            .collect::<String>()
            .into(),
    ]
}

async fn articles(host: &Visitor, fields: &[&str]) -> Value {
    let all = host.get("articles", &[("sort", "listed")]).await.ok()["articles"].clone();
    all.as_array().unwrap().iter().map(|it| fields.iter().map(|field| it[field].clone()).collect::<Value>()).collect()
}

/// Imports `file` as the first, second or third kind, and checks that it gives what the plain text says.
async fn check(events: &Events, kind: usize, file: Vec<u8>, way: &str) {
    let host = events.host_of_new(["contest", "contest", "community"][kind]).await;
    let name = ["roster", "entries", "articles"][kind];
    let is_in_gb18030 = !encoding_rs::GB18030.decode(&file).2 && str::from_utf8(&file).is_err();
    let mut reply = host.import(name, file.clone()).await;
    if is_in_gb18030 && reply.json["field"] == "encoding" {
        let upload = host.upload(&format!("kind={name}"), file).await.ok()["upload"].clone();
        reply = host
            .post(&format!("import_{name}"), &[("upload", upload.as_str().unwrap()), ("encoding", "gb18030")])
            .await;
    }
    assert_eq!(reply.status, 200, "{way}, {name}: {}", reply.text);
    match kind {
        0 => {
            let roster = events.stored().await;
            let lines = [&roster.headings].into_iter().chain(&roster.rows).map(|cells| cells.join(",") + "\n");
            // Text has no merged cells.
            assert_eq!(lines.collect::<String>().replace(",,", ",市场部,"), ROSTER, "{way}");
            assert!(way.starts_with("csv") || roster.rows.iter().all(|cells| !cells[2].is_empty()), "{way}");
        }
        1 => assert_eq!(
            articles(&host, &["title", "byline"]).await,
            json!([["《茉莉花》", "财务部"], ["Rock & roll", "Zoë"]]),
            "{way}"
        ),
        _ => assert_eq!(
            articles(&host, &["title", "link", "author", "posted_at", "votes"]).await,
            json!([
                ["Café", null, "bo", 1_704_454_200, 3],
                ["你好", "https://example.com/a?b=1&c=2", "ada", 1_710_412_200, 1200]
            ]),
            "{way}"
        ),
    }
}

#[tokio::test]
async fn a_table_is_the_same_however_it_was_typed() {
    let events = Events::new().await;
    for (kind, text) in [ROSTER, ENTRIES, ARCHIVE].into_iter().enumerate() {
        for (number, file) in as_text(text).into_iter().enumerate() {
            check(&events, kind, file, &format!("way {number}")).await;
        }
    }
}

#[tokio::test]
async fn a_table_is_the_same_however_a_spreadsheet_saved_it_or_is_refused_with_the_cause() {
    let profile = tempfile::tempdir().unwrap();
    let originals = |has_hidden_row| vec![kept_roster(has_hidden_row), workbook(ENTRIES), workbook(ARCHIVE)];
    let saved =
        |filter: &'static str| (filter, by_libreoffice(&profile, &originals(!filter.starts_with("csv")), filter));
    let csv = ["csv:Text - txt - csv (StarCalc):44,34,76", "csv:Text - txt - csv (StarCalc):9,34,65535"];
    let readable =
        [["xlsx", "xls", "ods"].map(saved).to_vec(), csv.map(saved).to_vec(), vec![("as written", originals(true))]];
    let markup = ["html", "fods"].map(saved);

    let events = Events::new().await;
    for (way, files) in readable.concat() {
        for (kind, file) in files.into_iter().enumerate() {
            check(&events, kind, file.clone(), way).await;
            if kind == 0 && !way.starts_with("csv") {
                let again = events.host_of_new("contest").await.import("roster", file.clone()).await.ok();
                assert_eq!(
                    again["remarks"][0],
                    json!({ "row": 6, "sheet": null, "left_out": true, "message": "It is hidden or filtered out." })
                );
                events
                    .host_of_new("contest")
                    .await
                    .import("roster", &file[..file.len() / 2])
                    .await
                    .is_invalid("file", "cannot be read");
            }
        }
    }
    let host = events.host_of_new("contest").await;
    for (_, files) in markup {
        host.import("roster", files[0].clone()).await.is_invalid("file", "a web page or XML");
    }
}

#[test]
fn an_xls_file_with_many_strings_is_read_and_one_that_would_swell_is_refused() {
    use redboard::{domain::events::roster, formats::tables};

    let names: Vec<String> =
        (0..3000).map(|row| format!("{}{row}", ["Guest ", "来宾"][row % 2].repeat(row % 7 + 1))).collect();
    let swelling = format!("{}\n", "长".repeat(30_000)).repeat(1500);
    let workbooks = [workbook(&names.join("\n")), workbook(&swelling)];
    let files = by_libreoffice(&tempfile::tempdir().unwrap(), &workbooks, "xls");
    let read = |file| tables::read(file, tables::Purpose::for_an_event(roster::EXPECTED), &Default::default());
    assert_eq!(read(&files[0]).unwrap().grid.rows.iter().map(|row| row.cell(0)).collect::<Vec<_>>(), names);
    assert!(files[1].len() < 1 << 20 && format!("{:?}", read(&files[1])).contains("TableTooLarge"));
}
