//! Makes [`Refusal`] the error of every server function.

use leptos::server_fn::{
    codec::JsonEncoding,
    error::{FromServerFnError, ServerFnErrorErr},
};

use crate::domain::problem::{Code, Refusal};

impl Refusal {
    /// It stands for a reply that never came.
    pub fn is_silence(&self) -> bool {
        self.message.is_empty()
    }
}

impl FromServerFnError for Refusal {
    type Encoder = JsonEncoding;

    /// On the server, the request was not a form. In the browser, no proper reply came: the message
    /// is then left empty for the page to word.
    fn from_server_fn_error(_: ServerFnErrorErr) -> Self {
        #[cfg(feature = "ssr")]
        return crate::domain::problem::Problem::from(Code::Invalid).into();
        #[cfg(not(feature = "ssr"))]
        return Self { code: Code::Unavailable, message: String::new(), field: None, article: None };
    }
}

#[cfg(feature = "ssr")]
impl From<crate::domain::problem::Problem> for Refusal {
    fn from(problem: crate::domain::problem::Problem) -> Self {
        problem.worded(super::caller::Caller::current().language)
    }
}
