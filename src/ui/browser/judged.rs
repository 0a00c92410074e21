//! A form that passes judgement on a text has that text's `revised` as `data-about`. If the text is edited while it is
//! on the page, the reader may not have noticed. So their next press says that they saw the earlier one, and is refused.

use web_sys::Element;

use super::dom;

/// On a form, what to send as `seen` in place of its own, until it has been refused for that, or accepted.
pub(super) const FIRST_READ: &str = "data-first-read";
const ABOUT: &str = "data-about";

/// One such form, just before a change.
pub(super) struct Judgement {
    form: String,
    about: String,
    first_read: Option<String>,
    choices: Vec<String>,
}

impl Judgement {
    pub fn all() -> Vec<Self> {
        dom::all("main form[data-about]").iter().map(Self::of).collect()
    }

    fn of(form: &Element) -> Self {
        Self {
            form: dom::attribute(form, "id"),
            about: dom::attribute(form, ABOUT),
            first_read: form.get_attribute(FIRST_READ),
            choices: dom::all_in(form, "button").iter().filter_map(|button| button.text_content()).collect(),
        }
    }

    /// A change of status needs no warning, since it changes the buttons.
    pub fn mark_if_edited(self) {
        let Some(form) = dom::by_id(&self.form) else { return };
        let now = Self::of(&form);
        if now.about != self.about {
            let first_read = self.first_read.unwrap_or(self.about);
            set_first_read(&form, (now.choices == self.choices).then_some(&first_read));
        }
    }
}

pub fn set_first_read(form: &Element, seen: Option<&str>) {
    dom::set_attribute(form, FIRST_READ, seen);
}

/// What any form is to send as `seen`.
pub fn seen_by(form: &Element) -> String {
    let own = || dom::first_in(form, "[name=seen]").map_or_default(|field| dom::attribute(&field, "value"));
    form.get_attribute(FIRST_READ).unwrap_or_else(own)
}
