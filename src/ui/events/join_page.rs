use leptos::{prelude::*, server_fn::ServerFn};

use crate::{
    api::events::{invitations::AcceptInvitation, joining::Join},
    domain::{
        boards::{Role, settings::Joining},
        events::roster::Labels,
    },
    pages::{
        address::{Place, Route},
        entering::Purpose,
        plain::{Invitation, PersonalLink},
    },
    ui::{
        accounts::provider_button,
        context::use_ui,
        erase::Erase,
        forms::{Folded, Form, Hidden, Input},
    },
};

#[component]
pub fn JoinPage(invitation: Invitation) -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    let page = ui.page();
    let Invitation { code, next, labels, provider, about, personal_code, personal } = invitation;
    let onwards = |words: &'static str, href: String, label: &'static str| {
        view! { <p class="lead">{words}</p> <a class="button primary" href=href>{label}</a> }.erased()
    };
    let form = |fields| join_form("join", code.clone(), next.clone(), fields);
    let has_account = ui.viewer.is_some();
    let body = match (page.board.role, page.board.settings.joining, labels) {
        _ if let Some(link) = personal => view! { <Acceptance link code=code.clone() /> }.erased(),
        (Role::Owner | Role::CoHost, ..) => onwards(t.host_cannot_join(), next.clone(), t.go_to_the_board()),
        (Role::Banned, ..) => onwards(t.you_are_banned(), next.clone(), t.go_to_the_board()),
        (Role::Member | Role::Panelist | Role::Judge | Role::Moderator, ..) => {
            onwards(t.already_joined(), next.clone(), t.go_to_the_board())
        }
        (_, Joining::Nickname | Joining::Account, _) if page.board.settings.is_closed => {
            view! { <p class="lead">{t.joining_closed()}</p> }.erased()
        }
        (_, Joining::Roster, Some(labels)) if let Some(provider) = provider.filter(|_| personal_code.is_empty()) => {
            let button = provider_button(Purpose::Join, t.join_with(&provider.label), &next);
            (button, other_ways(labels, !provider.is_only_way, code.clone(), next.clone())).erased()
        }
        (_, Joining::Roster, None) => onwards(t.no_roster(), page.url.clone(), t.try_again()),
        (_, Joining::Roster, Some(Labels { key, secret: Some(secret), last, has_codes }))
            if personal_code.is_empty() =>
        {
            let by_details = form(Box::new(move || view! { <RowFields key secret last /> }.erased()));
            let (code, next) = (code.clone(), next.clone());
            let by_code = move || join_form("join-by-code", code, next, code_field(personal_code));
            (by_details, has_codes.then(|| view! { <Folded id="by-code" label=t.i_have_a_code()>{by_code()}</Folded> }))
                .erased()
        }
        (_, Joining::Roster, Some(_)) => form(code_field(personal_code)),
        (_, Joining::Nickname, _) => form(Box::new(move || view! { <NicknameField has_account /> }.erased())),
        (_, Joining::Account, _) if has_account => form(Box::new(|| ().erased())),
        (_, Joining::Account, _) => {
            onwards(t.joining_takes_an_account(), Route::SignUp.returning_to(&page.url), t.create_an_account())
        }
    };
    view! {
        <section class="card narrow">
            <h1 class="now">{page.board.settings.name.clone()}</h1>
            {body}
        </section>
        {about.map(|html| view! { <section class="card narrow"><h2>{t.about_and_rules()}</h2><div class="prose" inner_html=html></div></section> })}
    }
}

/// For a guest whom the provider does not know.
fn other_ways(labels: Labels, takes_details: bool, code: String, next: String) -> AnyView {
    let t = use_ui().t;
    let Labels { key, secret, last, has_codes } = labels;
    let by_code = (has_codes || secret.is_none()).then(|| {
        let (code, next) = (code.clone(), next.clone());
        view! { <Folded id="by-code" label=t.i_have_a_code()>{join_form("join-by-code", code, next, code_field(String::new()))}</Folded> }
    });
    let by_details = secret.filter(|_| takes_details).map(|secret| {
        let fields: Fields = Box::new(move || view! { <RowFields key secret last /> }.erased());
        view! { <Folded id="by-details" label=t.type_my_details()>{join_form("join", code, next, fields)}</Folded> }
    });
    view! { <div class="extras">{by_details} {by_code}</div> }.erased()
}

#[component]
fn Acceptance(link: PersonalLink, code: String) -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    let (words, place) = match link.step {
        Some(step) => (t.invited_to_judge(&link.name), Place::Judging(step)),
        None => (t.invited_to_cohost(&link.name), Place::Console),
    };
    view! {
        <p class="lead">{words}</p>
        <Form name="accept" action=AcceptInvitation::PATH submit=t.accept_the_invitation() then=ui.href(place)>
            <Hidden field=AcceptInvitation::CODE value=code />
            <Hidden field=AcceptInvitation::INVITATION value=link.token />
        </Form>
        <p class="hint">{t.keep_this_link()}</p>
    }
}

type Fields = Box<dyn FnOnce() -> AnyView + Send>;

fn join_form(name: &'static str, code: String, next: String, fields: Fields) -> AnyView {
    view! {
        <Form name action=Join::PATH submit=use_ui().t.join() then=next>
            <Hidden field=Join::CODE value=code />
            {fields()}
        </Form>
    }
    .erased()
}

fn code_field(value: String) -> Fields {
    let t = use_ui().t;
    Box::new(move || {
        view! { <Input field=Join::PERSONAL_CODE required=true label=t.personal_code() value hint=t.personal_code_hint() /> }.erased()
    })
}

#[component]
fn RowFields(key: String, secret: String, last: usize) -> impl IntoView {
    let t = use_ui().t;
    let secret = if last == 0 { secret } else { t.last_characters_of(&secret, last) };
    view! {
        <p class="lead">{t.find_your_row()}</p>
        <Input field=Join::KEY required=true label=key />
        <Input field=Join::SECRET required=true label=secret />
    }
}

#[component]
fn NicknameField(has_account: bool) -> impl IntoView {
    let t = use_ui().t;
    let hint = if has_account { t.nickname_or_account() } else { t.nickname_hint() };
    view! { <Input field=Join::NICKNAME label=t.nickname() hint /> }
}
