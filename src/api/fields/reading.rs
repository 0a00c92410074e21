//! Turns a field's text into its value, or into a problem that names the field.

use std::str::FromStr;

use super::{Field, shapes::After};
use crate::domain::{
    commands::{AsOf, Precautions},
    fault::Fault,
    problem::Problem,
    text::{RequestId, is_blank},
};

/// A `form!` whose fields can also stand in a page's address.
pub trait InQuery {
    fn in_query(query: &str) -> Self;
    fn query(&self) -> String;
}

impl<T> Field<T> {
    pub fn is_given(&self) -> bool {
        !is_blank(self.text())
    }

    /// It may have been sent empty. Only a field of a `form!` can tell that from being left out.
    pub fn is_sent(&self) -> bool {
        self.text.is_some()
    }

    pub fn problem(&self, fault: Fault) -> Problem {
        Problem::Invalid { field: self.name, fault }
    }

    fn parse<Value: FromStr<Err = Fault>>(&self) -> Result<Value, Problem> {
        self.text().parse().map_err(|fault| self.problem(fault))
    }

    fn parse_if_given<Value: FromStr<Err = Fault>>(&self) -> Result<Option<Value>, Problem> {
        self.is_given().then(|| self.parse()).transpose()
    }
}

impl<T: FromStr<Err = Fault>> Field<T> {
    pub fn required(&self) -> Result<T, Problem> {
        self.parse()
    }
}

impl<T: FromStr<Err = Fault>> Field<Option<T>> {
    pub fn optional(&self) -> Result<Option<T>, Problem> {
        self.parse_if_given()
    }

    /// Where the rest of the request makes it required.
    pub fn needed(&self) -> Result<T, Problem> {
        self.parse()
    }
}

impl<T: FromStr<Err = Fault>> Field<After<T>> {
    pub fn cursor(&self) -> Result<Option<T>, Problem> {
        self.parse_if_given()
    }
}

impl Field<bool> {
    /// `None` if it says neither yes nor no.
    pub fn if_given(&self) -> Result<Option<bool>, Problem> {
        self.is_given().then(|| self.is_ticked()).transpose()
    }

    pub fn is_ticked(&self) -> Result<bool, Problem> {
        match self.text().trim().to_ascii_lowercase().as_str() {
            "on" | "true" | "1" | "yes" => Ok(true),
            "" | "off" | "false" | "0" | "no" => Ok(false),
            _ => Err(self.problem(Fault::Unrecognised)),
        }
    }
}

pub fn precautions(request: &Field<Option<RequestId>>, seen: &Field<Option<AsOf>>) -> Result<Precautions, Problem> {
    Ok(Precautions { request: request.optional()?, seen: seen.optional()? })
}
