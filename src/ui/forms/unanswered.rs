//! The requests of a page's forms that have had no reply. A second press of the same button repeats the request.

use leptos::prelude::*;
use web_sys::Element;

use super::answers;
use crate::ui::{
    browser::{dom, storage},
    context::Ui,
};

/// The id of a form, its `request`, and which of its buttons was pressed.
pub type Request = [String; 3];

/// Another button of the same form is another request.
pub(super) fn name_of(button: &Element) -> String {
    dom::attribute(button, "value") + &button.text_content().unwrap_or_default()
}

/// One page's. In storage they outlive a reload, and in `Ui` they do not depend on the browser allowing storage.
pub(super) struct Unanswered {
    key: String,
    requests: StoredValue<Option<Vec<Request>>>,
}

impl Unanswered {
    pub fn on(ui: Ui) -> Self {
        Self {
            key: format!("requests {} {}", ui.viewer.unwrap_or_default(), ui.page().path()),
            requests: ui.unanswered,
        }
    }

    fn all(&self) -> Vec<Request> {
        let stored = || serde_json::from_slice(storage::get(&self.key)?.as_bytes()).ok();
        self.requests.try_get_value().flatten().or_else(stored).unwrap_or_default()
    }

    pub fn has(&self, request: &str) -> bool {
        self.all().iter().any(|[_, waiting, _]| waiting == request)
    }

    pub fn find(&self, form: &str, button: &str) -> Option<String> {
        self.all().into_iter().find(|[id, _, pressed]| id == form && pressed == button).map(|[_, request, _]| request)
    }

    pub fn set(&self, form: &str, request: Option<Request>) {
        let mut all = self.all();
        all.retain(|[id, ..]| id != form);
        all.extend(request);
        storage::set(&self.key, serde_json::to_string(&all).ok().filter(|_| !all.is_empty()).as_deref());
        self.requests.try_set_value(Some(all));
    }
}

/// Once a button has gone, as when "Close" has become "Reopen", there is nothing to try again. Should it come back,
/// to press it is to want something new, even while the old request is still being sent again.
pub(super) fn forget_outdated(ui: Ui) {
    let unanswered = Unanswered::on(ui);
    for [id, _, pressed] in unanswered.all() {
        let form = dom::by_id(&id);
        let buttons = form.iter().flat_map(|form| dom::all_in(form, "button"));
        if !buttons.map(|button| name_of(&button)).any(|name| name == pressed) {
            unanswered.set(&id, None);
            form.inspect(|form| dom::mark(form, "aria-busy", false)).inspect(answers::clear);
        }
    }
}
