//! The links that invite co-hosts and judges.

use leptos::{prelude::*, server_fn::ServerFn};

use crate::{
    api::events::invitations::{InviteToEvent, WithdrawInvitation},
    domain::ids::StepId,
    pages::plain::PersonalLink,
    ui::{
        context::use_ui,
        erase::Erase,
        forms::{Action, Form, Guarded, Hidden, Input},
    },
};

/// There is no button to copy it: plain HTTP has no clipboard.
#[component]
pub fn LinkField(link: String, #[prop(optional)] hint: Option<&'static str>) -> impl IntoView {
    view! {
        <div class="field">
            <input readonly aria-label=use_ui().t.link() value=link />
            {hint.map(|hint| view! { <p class="hint">{hint}</p> })}
        </div>
    }
    .erased()
}

/// For judges of `step`, or without one for co-hosts.
#[component]
pub fn Links(links: Vec<PersonalLink>, step: Option<StepId>) -> impl IntoView {
    let t = use_ui().t;
    let is_empty = links.is_empty();
    let line = move |PersonalLink { token, name, person, link, .. }| {
        let name_of_form = format!("withdraw-{}", &token[..8]);
        let id = format!("link-{}", &token[..8]);
        view! {
            <li id=id class="excerpt">
                <p><b><bdi>{name}</bdi></b> " " <small>{if person.is_some() { t.has_joined() } else { t.not_opened_yet() }}</small></p>
                // Whoever opened it now would be taken for them.
                {person.is_none().then(|| view! { <LinkField link /> })}
                <Guarded label=t.withdraw_the_link()>
                    <Form name=name_of_form action=WithdrawInvitation::PATH done=t.done() class="actions small">
                        <Action field=WithdrawInvitation::INVITATION value=token label=t.withdraw_for_good() />
                    </Form>
                </Guarded>
            </li>
        }
    };
    view! {
        <ul hidden=is_empty>{links.into_iter().map(line).collect_view()}</ul>
        <Form name="invite" action=InviteToEvent::PATH submit=t.make_their_link() done=t.link_is_ready()>
            {step.map(|step| view! { <Hidden field=InviteToEvent::STEP value=step.to_string() /> })}
            <Input field=InviteToEvent::NAME label=if step.is_some() { t.judges_name() } else { t.cohosts_name() } />
        </Form>
    }
    .erased()
}
