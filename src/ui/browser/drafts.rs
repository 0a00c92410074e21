//! Keeps what was typed into a form while its writer looks at other pages.

use leptos::prelude::*;

pub type Typed = Vec<(String, String)>;

/// Each is known by its page's address and its form's name.
#[derive(Clone, Copy, Default)]
pub struct Drafts(StoredValue<Vec<(String, Typed)>>);

impl Drafts {
    pub fn get(self, form: &str) -> Option<Typed> {
        self.0.with_value(|drafts| drafts.iter().find(|(key, _)| key == form).map(|(_, typed)| typed.clone()))
    }

    /// `None` throws the draft away.
    pub fn set(self, form: &str, typed: Option<Typed>) {
        self.0.update_value(|drafts| {
            drafts.retain(|(key, _)| key != form);
            drafts.extend(typed.map(|typed| (form.to_owned(), typed)));
        });
    }
}
