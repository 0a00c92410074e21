use leptos::{prelude::*, server_fn::ServerFn};

use crate::{
    api::packets::{
        SendPacket,
        form::{PacketForm, When},
    },
    domain::{
        amount::Points,
        articles::Article,
        boards::Role,
        packets::{Audience, DEFAULT_LIFETIME, Split},
    },
    i18n::Language,
    pages::{
        Suggestion,
        address::{Place, of_new},
    },
    ui::{
        context::use_ui,
        erase::Erase,
        forms::{Choice, Form, Hidden, Input, Switch, TextArea, TickBox, TimeZoneField},
    },
};

#[component]
pub fn SendPage(suggestion: Suggestion) -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    let page = ui.page();
    let Suggestion { total, shares, members_only, article } = suggestion;
    let is_broke = move || ui.is(|board| board.balance == Points(0) && board.role != Role::Owner);
    let pinned = move |article: Article| {
        view! { <Hidden field=PacketForm::ARTICLE value=article.id.to_string() /> <p class="lead">{t.will_be_pinned_to(&article.title)}</p> }
    };
    view! {
        <section class="card narrow festive">
            <h1>{t.send_a_packet()}</h1>
            {move || is_broke().then(|| view! { <p class="lead">{t.how_to_get_points()}</p> })}
            <Form name="send" action=SendPacket::PATH submit=t.send_packet() keeps_draft=true then=of_new(Place::Packet, &page.board.slug)>
                {article.map(pinned)}
                <SplitFields total shares />
                <Input field=PacketForm::GREETING label=t.greeting() placeholder=t.default_greeting() />
                <AudienceFields members_only />
                <TimeFields />
            </Form>
        </section>
    }
}

#[component]
fn SplitFields(total: String, shares: String) -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    let balance = move || ui.state.read().balance.grouped();
    let lucky = Signal::derive(move || t.lucky_hint(&balance()));
    let equal = Signal::derive(move || t.equal_hint(&balance()));
    view! {
        <Switch field=PacketForm::SPLIT label=t.split() options=vec![(Split::Lucky.as_str(), t.lucky()), (Split::Equal.as_str(), t.equal())] />
        <div class="if-lucky">
            <Input field=PacketForm::TOTAL label=t.total() placeholder="0.00" value=total hint=lucky />
        </div>
        <div class="if-equal">
            <Input field=PacketForm::EACH label=t.each() placeholder="0.00" hint=equal />
        </div>
        <Input field=PacketForm::SHARES label=t.shares() value=shares />
    }
    .erased()
}

#[component]
fn AudienceFields(members_only: bool) -> impl IntoView {
    let t = use_ui().t;
    let options =
        Audience::ALL.map(Audience::as_str).into_iter().zip([t.anyone(), t.named(), t.by_passphrase()]).collect();
    view! {
        <Switch field=PacketForm::AUDIENCE label=t.who_may_grab() options />
        <div class="if-named">
            <TextArea field=PacketForm::NAMES label=t.names() hint=t.names_hint() rows=3 />
        </div>
        <div class="if-passphrase">
            <Input field=PacketForm::PASSPHRASE label=t.passphrase() hint=t.passphrase_hint() />
        </div>
        <Choice
            field=PacketForm::MEMBERS_ONLY
            label=t.newcomers()
            options=vec![("on".into(), t.leave_newcomers_out().into()), ("off".into(), t.let_newcomers_in().into())]
            value=if members_only { "on" } else { "off" }
            hint=t.newcomers_hint()
        />
    }
    .erased()
}

#[component]
fn TimeFields() -> impl IntoView {
    let t = use_ui().t;
    view! {
        <Switch field=PacketForm::WHEN label=t.when() options=vec![(When::Now.as_str(), t.now()), (When::In.as_str(), t.after_a_countdown()), (When::At.as_str(), t.at_a_time())] />
        <div class="if-in">
            <Choice field=PacketForm::OPENS_IN label=t.countdown() options=spans(&[10, 30, 60, 300, 600, 1800, 3600], t) value="60" />
        </div>
        <div class="if-at">
            <Input field=PacketForm::OPENS_AT label=t.opens_at() />
            <TimeZoneField field=PacketForm::TIME_ZONE says_which=true />
        </div>
        <div class="if-timed">
            <TickBox field=PacketForm::RAIN label=t.rain() hint=t.rain_hint() />
        </div>
        <Choice
            field=PacketForm::LIFETIME
            label=t.lifetime()
            options=spans(&[10, 60, 600, 3600, 86_400, 3 * 86_400, 7 * 86_400], t)
            value=DEFAULT_LIFETIME.get().to_string()
            hint=t.lifetime_hint()
        />
    }
    .erased()
}

fn spans(seconds: &[i64], t: Language) -> Vec<(String, String)> {
    seconds.iter().map(|seconds| (seconds.to_string(), t.span(*seconds))).collect()
}
