//! Which of a table's columns do what for a roster, and whether they can.

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};

use super::{Roster, folded_key};
use crate::domain::{
    fault::Fault,
    names::folded,
    problem::{InField, Problem},
    table::Grid,
};

const NAMES: &[&str] = &["姓名", "员工姓名", "名字", "名称", "name", "fullname", "employeename", "staffname", "guest"];
const KEYS: &[&str] = &[
    "工号",
    "员工编号",
    "员工号",
    "员工工号",
    "学号",
    "编号",
    "staffnumber",
    "staffno",
    "staffid",
    "employeeid",
    "employeenumber",
    "employeeno",
    "studentid",
    "id",
    "邮箱",
    "email",
];
const PHONES: &[&str] = &[
    "手机",
    "手机号",
    "手机号码",
    "电话",
    "联系电话",
    "电话号码",
    "phone",
    "phonenumber",
    "mobile",
    "mobilenumber",
    "mobilephone",
    "telephone",
    "tel",
    "身份证",
    "身份证号",
    "身份证号码",
];
const DETAILS: &[&str] = &["部门", "所属部门", "团队", "班级", "单位", "department", "dept", "team", "class", "office"];
const PASSWORDS: &[&str] = &["密码", "口令", "验证码", "password", "passcode", "pin", "secret"];
pub const HEADINGS: [&[&str]; 5] = [NAMES, KEYS, PHONES, PASSWORDS, DETAILS];

/// Which column is for what.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Columns {
    pub name: usize,
    pub key: usize,
    /// Without one, each row has a personal code.
    pub secret: Option<usize>,
    /// How many of the secret's last characters are asked for. 0 is all.
    pub last: usize,
    /// Shown beside the names of namesakes.
    pub detail: Option<usize>,
}

impl Columns {
    /// Keeps the choices of the `present` roster where the new table has the same headings.
    pub fn guess(grid: &Grid, present: &Roster) -> Self {
        let again = |column: usize| {
            grid.headings
                .iter()
                .position(|it| present.headings.get(column).is_some_and(|old| folded(old) == folded(it)))
        };
        let is_unique = |column: &usize| {
            let mut seen = HashSet::new();
            grid.rows.iter().all(|row| seen.insert(folded_key(row.cell(*column))))
        };
        let old = present.columns;
        let phone = grid.column(PHONES);
        let name = again(old.name).or(grid.column(NAMES)).or(grid.worded_columns().next()).unwrap_or(0);
        let key = again(old.key).or(grid.column(KEYS)).or(Some(name).filter(is_unique)).or(phone).unwrap_or(name);
        let (secret, last) = if present.is_empty() || old.secret.is_some_and(|secret| again(secret).is_none()) {
            let secret = grid.column(PASSWORDS).into_iter().chain(phone).find(|column| *column != key);
            (secret, if secret.is_some() && secret == phone { 4 } else { 0 })
        } else {
            (old.secret.and_then(again), old.last)
        };
        let detail = old.detail.and_then(again).or(grid.column(DETAILS)).filter(|column| Some(*column) != secret);
        Self { name, key, secret, last, detail }
    }

    /// With only names to go by, and codes to tell people apart, a name that is listed twice is two people.
    pub fn allows_namesakes(self) -> bool {
        self.secret.is_none() && self.key == self.name
    }

    /// Whether a value of `column` says who somebody is.
    pub fn is_personal(self, column: usize) -> bool {
        column == self.name || column == self.key || Some(column) == self.secret
    }

    pub(super) fn check(self, grid: &Grid) -> Result<(), Problem> {
        let secret = self.secret.map(|secret| ("secret_column", secret));
        let needed = || [("name_column", self.name), ("key_column", self.key)].into_iter().chain(secret);
        for (field, column) in needed().chain(self.detail.map(|detail| ("detail_column", detail))) {
            grid.headings.get(column).ok_or(Fault::Unrecognised).in_field(field)?;
        }
        if grid.heading_line == 0 && grid.headings.len() > 1 {
            return Err(Fault::NoHeadings).in_field("heading_line");
        }
        // Names are public, and a number whose last digits are asked for is meant not to be.
        if self.secret == Some(self.key) || (self.secret == Some(self.name) && self.last > 0) {
            return Err(Fault::SameColumn).in_field("secret_column");
        }
        if self.detail.is_some() && self.detail == self.secret && self.secret != Some(self.name) {
            return Err(Fault::SameColumn).in_field("detail_column");
        }
        let mut lines = HashMap::new();
        for row in &grid.rows {
            for (field, column) in needed() {
                check_cell(row.cell(column), row.line, self.last > 0 && field == "secret_column").in_field(field)?;
            }
            let earlier = lines.insert(folded_key(row.cell(self.key)), row);
            if let Some(first) = earlier.filter(|first| first.cells != row.cells && !self.allows_namesakes()) {
                return Err(Fault::RepeatedKey { first: first.line, second: row.line }).in_field("key_column");
            }
        }
        if grid.rows.is_empty() { Err(Fault::NoRows).in_field("heading_line") } else { Ok(()) }
    }
}

pub(super) fn check_cell(cell: &str, line: u32, needs_digits: bool) -> Result<(), Fault> {
    if !cell.chars().any(char::is_alphanumeric) || (needs_digits && !cell.contains(char::is_numeric)) {
        Err(Fault::BlankCell { line })
    } else if cell.to_ascii_uppercase().contains("E+") && cell.replace(',', ".").parse::<f64>().is_ok() {
        Err(Fault::DamagedNumber { line })
    } else {
        Ok(())
    }
}
