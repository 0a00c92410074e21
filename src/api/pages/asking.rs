//! What the reading of a page has to go by.

use crate::{
    api::{
        access::Visit,
        caller::Caller,
        fields::{Field, InQuery},
    },
    domain::{boards::Slug, problem::Problem},
    pages::{RefusedForm, address::Route},
};

/// Why a page is being read.
#[derive(PartialEq)]
pub enum Occasion {
    Visit,
    /// It is open already, so no view is counted and nothing is marked as read.
    Refresh,
    /// The same, because its form was sent without JavaScript and refused.
    Refused(RefusedForm),
}

pub struct Address {
    pub route: Option<Route>,
    query: String,
}

impl Address {
    pub(super) fn parse(url: &str) -> Self {
        let (path, query) = url.split_once('?').unwrap_or((url, ""));
        Self { route: Route::parse(path), query: query.into() }
    }

    /// A field of its query, which is empty if it is not there.
    pub fn text(&self, name: &'static str) -> String {
        Field::<String>::in_query(&self.query, name).text().into()
    }
}

/// Somebody is asking for a page of a board that they may see.
pub struct OnBoard<'a> {
    pub caller: &'a Caller,
    pub visit: &'a Visit,
    pub address: &'a Address,
    pub occasion: &'a Occasion,
}

impl OnBoard<'_> {
    /// The board, as an argument for a server function.
    pub fn board(&self) -> Field<Slug> {
        Field::from_text(self.visit.board.slug.clone())
    }

    /// A field of the address's query, as the same.
    pub fn field<T>(&self, name: &'static str) -> Field<T> {
        Field::in_query(&self.address.query, name)
    }

    /// All of a form's fields, as the same.
    pub fn form<Form: InQuery>(&self) -> Form {
        Form::in_query(&self.address.query)
    }

    /// What the board says about itself, in HTML.
    pub async fn about(&self) -> Result<Option<String>, Problem> {
        self.visit.handle.about(&self.caller.site.store, &self.visit.board).await
    }

    /// For a page that is only a form. It stays on show for someone whose session ended while they were typing.
    pub fn require_a_writer(&self) -> Result<(), Problem> {
        if !matches!(self.occasion, Occasion::Refused(_)) {
            self.visit.signed_in()?;
        }
        Ok(())
    }
}
