//! Which of a table's columns seem to do what for a roster.

use std::collections::HashMap;

use super::{Columns, Roster, columns::has_value, folded_key};
use crate::domain::{
    folding::bare,
    names::folded,
    table::{Expected, Grid, Row},
};

#[rustfmt::skip]
const NAMES: &[&str] = &[
    "全名", "fullname", "姓名", "员工姓名", "学生姓名", "真实姓名", "中文名", "中文姓名", "名字", "名称", "name", "employeename", "staffname",
    "studentname", "guestname", "attendeename", "displayname", "names",
];
/// Under one of these there may be names, or else numbers or counts.
#[rustfmt::skip]
const PEOPLE: &[&str] = &[
    "guest", "guests", "attendee", "attendees", "participant", "participants", "employee", "student", "member", "员工", "学生",
    "嘉宾", "来宾", "人员", "参会人", "参会人员", "名单", "昵称", "nickname",
];
const GIVEN_NAMES: &[&str] = &["名", "firstname", "givenname", "forename", "first"];
const FAMILY_NAMES: &[&str] = &["姓", "姓氏", "lastname", "surname", "familyname", "last"];
#[rustfmt::skip]
const KEYS: &[&str] = &[
    "工号", "员工编号", "员工号", "员工工号", "员工id", "职工号", "员编", "学号", "编号", "staffnumber", "staffno", "staffid", "employeeid",
    "employeenumber", "employeeno", "empid", "empno", "studentid", "studentnumber", "id", "uid", "userid",
    "邮箱", "电子邮箱", "电子邮件", "电邮", "信箱", "电子信箱", "email", "emailaddress",
];
#[rustfmt::skip]
const PHONES: &[&str] = &[
    "手机", "手机号", "手机号码", "移动电话", "行动电话", "手提电话", "电话", "联系电话", "联系手机", "联络电话", "电话号码", "联系方式", "phone", "phonenumber",
    "mobile", "mobilenumber", "mobilephone", "cellphone", "telephone", "tel",
    "身份证", "身份证号", "身份证号码", "身份证字号", "身分证字号",
];
#[rustfmt::skip]
const DETAILS: &[&str] = &[
    "部门", "所属部门", "所在部门", "部门名称", "团队", "班级", "单位", "公司", "department", "dept", "team", "class", "office", "company",
];
const PASSWORDS: &[&str] = &["密码", "口令", "验证码", "password", "passcode", "pin", "secret"];
/// A row's place in the table says nothing of who it is.
const NUMBERINGS: &[&str] = &["序号", "序", "项次", "no", "number", "index", "row", "sn"];
/// These may happen to be different for everybody, but change, or are nobody's to be asked for.
#[rustfmt::skip]
const NO_KEYS: &[&str] = &[
    "年龄", "性别", "工资", "薪资", "金额", "分数", "桌号", "座位", "职位", "职务", "岗位", "地址", "备注", "age", "gender", "salary", "amount",
    "score", "table", "seat", "title", "jobtitle", "role", "address", "city", "notes", "comment", "comments",
];

pub const EXPECTED: Expected = Expected {
    known: &[NAMES, KEYS, PHONES, PASSWORDS, DETAILS, PEOPLE, GIVEN_NAMES, FAMILY_NAMES],
    has_headings: true,
};

fn name_column(grid: &Grid) -> Option<usize> {
    let worded: Vec<usize> = grid.worded_columns().collect();
    let somebodys = (0..grid.headings.len()).filter(|column| bare(&grid.headings[*column]).ends_with("姓名"));
    grid.columns(NAMES).into_iter().chain(grid.columns(PEOPLE)).chain(somebodys).find(|column| worded.contains(column))
}

/// The columns of the given and the family name, if there is none for the whole.
pub(super) fn halves_of_names(grid: &Grid) -> Option<(usize, usize)> {
    let family = grid.column(FAMILY_NAMES)?;
    let is_whole = |name: usize| grid.rows.iter().all(|row| row.cell(name).contains(row.cell(family)));
    match (grid.column(NAMES), grid.column(GIVEN_NAMES)) {
        (None, Some(given)) => Some((given, family)),
        (Some(name), None) if !is_whole(name) => Some((name, family)),
        _ => None,
    }
}

/// The columns that number the rows, or say when each was filled in.
fn numberings(grid: &Grid) -> Vec<usize> {
    let is_unheaded = |column: &usize| grid.heading_line.is_none() || grid.headings[*column].chars().count() == 1;
    let counts_up = |column: &usize| (1..).zip(&grid.rows).all(|(place, row)| row.cell(*column).parse() == Ok(place));
    let is_a_time = |cell: &str| {
        let is_numeric = cell.starts_with(|first: char| first.is_ascii_digit());
        is_numeric
            && (cell.contains([':', '年'])
                || cell.matches('/').count() == 2
                || cell.split('-').map(str::len).eq([4, 2, 2]))
    };
    let is_of_times = |column: &usize| {
        let heading = bare(&grid.headings[*column]);
        ["时间", "日期", "time", "date", "来自ip"].iter().any(|end| heading.ends_with(end))
            || grid.rows.first().is_some_and(|row| is_a_time(row.cell(*column)))
    };
    let own = (0..grid.headings.len()).filter(|column| is_unheaded(column) && counts_up(column) || is_of_times(column));
    own.chain(grid.columns(NUMBERINGS)).collect()
}

/// How many rows it tells from the rest, and how many it mixes up with another that differs.
fn distinctness(grid: &Grid, column: usize, numberings: &[usize]) -> (usize, usize) {
    let differ = |one: &Row, other: &Row| {
        (0..grid.headings.len()).any(|it| !numberings.contains(&it) && one.cell(it) != other.cell(it))
    };
    let mut rows = HashMap::new();
    let mut mixed_up = 0;
    for row in grid.rows.iter().filter(|row| has_value(row.cell(column))) {
        let earlier = rows.insert(folded_key(row.cell(column)), row);
        mixed_up += usize::from(earlier.is_some_and(|earlier| differ(earlier, row)));
    }
    (rows.len(), mixed_up)
}

/// One with a known heading if it will do, and else any that is different for everybody. `taken` have other jobs.
fn key_column(grid: &Grid, name: usize, taken: &[Option<usize>], phone: Option<usize>) -> usize {
    let numberings = numberings(grid);
    let tells_apart = |column: usize, may_slip: bool| {
        let (distinct, mixed_up) = distinctness(grid, column, &numberings);
        let filled = grid.rows.iter().filter(|row| has_value(row.cell(column))).count();
        2 * filled >= grid.rows.len() && mixed_up <= if may_slip { (distinct / 10).max(1) } else { 0 }
    };
    let tells_all_apart = |column: &usize| tells_apart(*column, false);
    let tells_most_apart = |column: &usize| tells_apart(*column, true);
    let unfit = [&numberings[..], &grid.columns(NO_KEYS)].concat();
    let is_free = |column: &usize| !taken.contains(&Some(*column)) && !unfit.contains(column);
    let known = grid.columns(KEYS);
    // On a long roster, a staff number that stands twice is a slip. A family may well share an address.
    let is_a_number = |column: &usize| !grid.rows.iter().any(|row| row.cell(*column).contains('@'));
    let slipped = || known.iter().copied().filter(is_a_number).find(tells_most_apart);
    let is_long = grid.rows.len() >= 20;
    let others = (0..grid.headings.len()).filter(is_free);
    let by_cells = || [name].into_iter().chain(others).chain(phone).find(tells_all_apart);
    let by_heading = known.iter().copied().find(tells_all_apart).or_else(|| slipped().filter(|_| is_long));
    by_heading.or_else(by_cells).or_else(slipped).unwrap_or(name)
}

impl Columns {
    /// Keeps the choices of the `present` roster where the new table has the same headings.
    pub fn guess(grid: &Grid, present: &Roster) -> Self {
        let again = |column: usize| {
            let old = folded(present.headings.get(column)?);
            grid.headings.iter().position(|heading| folded(heading) == old)
        };
        let fullest = |words| {
            let filled =
                |column: usize| grid.rows.iter().filter(|row| row.cell(column).contains(char::is_alphanumeric)).count();
            let columns = grid.columns(words);
            let least_full =
                |share: usize| columns.iter().copied().find(|it| share * filled(*it) >= grid.rows.len().max(1));
            least_full(2).or(least_full(grid.rows.len()))
        };
        let old = present.columns;
        let (phone, password, detail) = (fullest(PHONES), fullest(PASSWORDS), grid.column(DETAILS));
        let taken = [phone, password, detail];
        let keys = grid.columns(KEYS);
        let unheaded_name = || grid.worded_columns().find(|it| !taken.contains(&Some(*it)) && !keys.contains(it));
        let name = again(old.name).or(name_column(grid)).or_else(unheaded_name);
        let name = name.or(keys.first().copied()).or_else(|| grid.worded_columns().next()).unwrap_or(0);
        let key = again(old.key).unwrap_or_else(|| key_column(grid, name, &taken, phone));
        let (secret, last) = if present.is_empty() || old.secret.is_some_and(|secret| again(secret).is_none()) {
            let secret = password.into_iter().chain(phone).find(|column| *column != key);
            (secret, if secret.is_some() && secret == phone { 4 } else { 0 })
        } else {
            (old.secret.and_then(again), old.last)
        };
        let detail = old.detail.and_then(again).or(detail).filter(|column| Some(*column) != secret);
        Self { name, key, secret, last, detail }
    }
}
