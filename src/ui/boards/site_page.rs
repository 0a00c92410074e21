//! Who may sign up to the site, and who may create boards on it.

use leptos::{prelude::*, server_fn::ServerFn};

use super::invitations::Invitations;
use crate::{
    api::{accounts::invitations::SetSignUp, boards::managing::AllowHost},
    domain::accounts::{Person, SignUpPolicy},
    pages::entering::SiteAccess,
    ui::{
        accounts::ProviderCard,
        context::use_ui,
        erase::Erase,
        forms::{Action, Choice, Form, Hidden, Input, options},
        layout::{Card, HostHeading},
    },
};

#[component]
pub fn SitePage(access: SiteAccess) -> impl IntoView {
    let t = use_ui().t;
    let SiteAccess { sign_up, invitations, boards, for_the_owner } = access;
    let is_owner = for_the_owner.is_some();
    let policy = move || {
        let options = options([
            (SignUpPolicy::Open.as_str(), t.anyone()),
            (SignUpPolicy::Invitation.as_str(), t.by_invitation()),
            (SignUpPolicy::Closed.as_str(), t.nobody()),
        ]);
        view! {
            <Form name="policy" action=SetSignUp::PATH submit=t.save() done=t.saved()>
                <Choice field=SetSignUp::POLICY label=t.who_may_sign_up() options value=sign_up.as_str() />
            </Form>
        }
    };
    view! {
        <HostHeading heading=t.who_comes_in() />
        {is_owner.then(|| view! { <Card heading=t.signing_up()>{policy()}</Card> })}
        <Invitations invitations boards is_closed=sign_up == SignUpPolicy::Closed />
        {for_the_owner.map(|it| view! { <ProviderCard provider=it.provider callback=it.callback /> <Hosts hosts=it.hosts /> })}
    }
}

#[component]
fn Hosts(hosts: Vec<Person>) -> impl IntoView {
    let t = use_ui().t;
    let line = move |host: Person| view! { <li><bdi class="who">{host.name.clone()}</bdi><Action field=AllowHost::NAME value=host.name label=t.remove() /></li> };
    view! {
        <section class="card">
            <h2>{t.who_may_create()}</h2>
            <Form name="revoke" action=AllowHost::PATH done=t.done() class="small">
                <Hidden field=AllowHost::REVOKE value="on" />
                <ul class="statement">{hosts.into_iter().map(line).collect_view()}</ul>
            </Form>
            <Form name="allow" action=AllowHost::PATH submit=t.allow() done=t.done()>
                <Input field=AllowHost::NAME label=t.name() />
            </Form>
        </section>
    }
    .erased()
}
