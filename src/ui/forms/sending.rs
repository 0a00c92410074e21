//! Sends a form without a page load, and acts on its reply.

use leptos::{prelude::*, server_fn::ServerFn, task::spawn_local};
use wasm_bindgen::JsCast;
use web_sys::{Element, FormData, HtmlFormElement, SubmitEvent, UrlSearchParams};

use super::{
    answers, drafts,
    unanswered::{self, Unanswered},
};
use crate::{
    api::{Reply, accounts::SignOut, comments::Preview},
    domain::problem::{Code, Refusal},
    pages::onwards::Onwards,
    ui::{
        browser::{dom, fetch::post_form, judged, random_id, retry::until_answered, storage, taps},
        context::Ui,
    },
};

pub(super) fn on_submit(ui: Ui, submit: &SubmitEvent) {
    let Some(form) = dom::around(submit, "form").filter(|_| !submit.default_prevented()) else { return };
    let Ok(fields) = FormData::new_with_form(form.unchecked_ref()) else { return };
    submit.prevent_default();
    if dom::attribute(&form, "method") != "post" {
        let query =
            UrlSearchParams::new_with_str_sequence_sequence(&fields).map(|query| String::from(query.to_string()));
        ui.tab.navigator.go(format!("{}?{}", dom::attribute(&form, "action"), query.unwrap_or_default()));
    } else if !form.has_attribute("aria-busy") {
        Sending::new(ui, form, submit.submitter().map(Element::from), fields).send();
    }
}

struct Sending {
    ui: Ui,
    form: Element,
    fields: FormData,
    action: String,
    /// Where its `request` id is kept until a reply has come. A preview needs none.
    unanswered: Option<Unanswered>,
    /// It was sent before, and no reply came.
    is_repeat: bool,
    draft_key: Option<String>,
}

impl Sending {
    fn new(ui: Ui, form: Element, button: Option<Element>, fields: FormData) -> Self {
        let of_button = |name| button.as_ref().and_then(|button| button.get_attribute(name));
        if let Some((name, value)) = of_button("name").zip(of_button("value")) {
            let _ = fields.set_with_str(&name, &value);
        }
        let _ = fields.set_with_str("seen", &judged::seen_by(&form));
        let action = of_button("formaction").unwrap_or_else(|| dom::attribute(&form, "action"));
        let pressed = button.as_ref().map_or_default(unanswered::name_of);
        let id = dom::attribute(&form, "id");
        let unanswered = (action != Preview::PATH).then(|| Unanswered::on(ui));
        let earlier = unanswered.as_ref().and_then(|unanswered| unanswered.find(&id, &pressed));
        let request = earlier.clone().unwrap_or_else(random_id);
        let _ = fields.set_with_str("request", &request);
        if let Some(unanswered) = &unanswered {
            unanswered.set(&id, Some([id.clone(), request, pressed]));
        }
        let draft_key = form.has_attribute("data-keeps-draft").then(|| drafts::key_of(ui, &form));
        Self { ui, form, fields, action, unanswered, is_repeat: earlier.is_some(), draft_key }
    }

    fn send(self) {
        dom::set_attribute(&self.form, "aria-busy", Some("true"));
        let buttons = dom::all_in(&self.form, "button");
        for button in &buttons {
            taps::hold(button);
        }
        let navigator = self.ui.tab.navigator;
        spawn_local(async move {
            let has_file = self.form.has_attribute("enctype");
            let reply =
                navigator.after(until_answered(|| post_form(&self.action, self.fields.clone(), has_file))).await;
            dom::mark(&self.form, "aria-busy", false);
            buttons.iter().for_each(taps::pause);
            self.finish(reply);
        });
    }

    fn field(&self, name: &str) -> Option<String> {
        self.fields.get(name).as_string()
    }

    fn finish(self, reply: Reply<Onwards>) {
        let is_unanswered = reply.as_ref().is_err_and(|refusal| refusal.code == Code::Unavailable);
        if let Some(unanswered) = self.unanswered.as_ref().filter(|_| !is_unanswered && !self.is_outdated()) {
            unanswered.set(&dom::attribute(&self.form, "id"), None);
        }
        if reply.as_ref().is_err_and(|refusal| refusal.code == Code::ChangedMeanwhile) {
            judged::set_first_read(&self.form, None);
        }
        answers::clear(&self.form);
        match reply {
            Ok(preview @ Onwards::Preview(_)) if !self.ui.is_left() => self.show(&preview),
            Ok(Onwards::Preview(_)) => {}
            Ok(onwards) => self.accept(&onwards),
            Err(refusal) => self.refuse(&refusal),
        }
    }

    fn show(&self, onwards: &Onwards) {
        answers::show_at_foot(&self.form, &answers::reply_html(self.ui, onwards));
    }

    fn accept(&self, onwards: &Onwards) {
        let ui = self.ui;
        if self.action == SignOut::PATH {
            storage::clear();
        } else if let Some(key) = &self.draft_key {
            storage::set(key, None);
        }
        let is_secret = matches!(onwards, Onwards::Secret(_));
        let done = self.field("done").filter(|_| !is_secret);
        ui.tab.notice.set(if self.is_repeat { Some(ui.t.it_counted_once().into()) } else { done });
        if ui.is_left() {
            return;
        }
        let stays = self.form.has_attribute("data-stays") && !matches!(onwards, Onwards::To(_));
        if let Some(destination) = onwards.destination(&self.field("then").unwrap_or_default()).filter(|_| !stays) {
            // The next page may be a while, and this one must not be sent again meanwhile.
            dom::set_attribute(&self.form, "aria-busy", Some("true"));
            return ui.tab.navigator.go(destination);
        }
        drafts::let_go(&self.form);
        judged::set_first_read(&self.form, None);
        self.form.unchecked_ref::<HtmlFormElement>().reset();
        dom::closest(&self.form, ".guarded").inspect(|fold| dom::mark(fold, "open", false));
        match onwards {
            Onwards::Secret(_) => self.show(onwards),
            Onwards::ThenWithId(id) => ui.made.set(Some(*id)),
            _ => {}
        }
        ui.outdated.notify();
    }

    fn is_outdated(&self) -> bool {
        let request = self.field("request").unwrap_or_default();
        self.unanswered.as_ref().is_some_and(|unanswered| !unanswered.has(&request))
    }

    fn refuse(&self, refusal: &Refusal) {
        let ui = self.ui;
        if ui.is_left() || !dom::is_laid_out(&self.form) {
            return ui.tab.notice.set(Some(ui.words_for(refusal)));
        }
        // The page has meanwhile shown how things stand.
        if refusal.is_silence() && self.is_outdated() {
            return;
        }
        answers::show_refusal(ui, &self.form, refusal);
        if matches!(refusal.code, Code::ChangedMeanwhile | Code::NotFound) {
            ui.outdated.notify();
        }
    }
}
