//! Who may sign up to the site, and who may create boards on it.

use leptos::{prelude::*, server_fn::ServerFn};

use crate::{
    api::{
        accounts::invitations::{Invite, SetSignUp},
        boards::managing::AllowHost,
    },
    domain::accounts::{Person, SignUpPolicy},
    pages::plain::SiteAccess,
    ui::{
        context::use_ui,
        erase::Erase,
        forms::{Action, Choice, Form, Hidden, Input, options},
        layout::{Card, HostHeading},
    },
};

#[component]
pub fn SitePage(access: SiteAccess) -> impl IntoView {
    let t = use_ui().t;
    let SiteAccess { sign_up, hosts } = access;
    let is_owner = hosts.is_some();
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
    let invite = move || view! { <p class="hint">{t.invite_hint()}</p> <Form name="invite" action=Invite::PATH submit=t.invite() /> };
    view! {
        <HostHeading heading=t.who_comes_in() />
        <Card heading=t.signing_up()>
            {is_owner.then(policy)}
            {(sign_up == SignUpPolicy::Invitation).then(invite)}
            <p class="hint" hidden=is_owner || sign_up == SignUpPolicy::Invitation>{t.owner_sets_sign_up()}</p>
        </Card>
        {hosts.map(|hosts| view! { <Hosts hosts /> })}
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
