use leptos::{prelude::*, server_fn::ServerFn};

use super::Figure;
use crate::{
    api::{
        boards::ConfigureBoard,
        points::{IssuePoints, SetWelcomeGift},
    },
    domain::{points::Points, wallet::Books},
    ui::{
        context::use_ui,
        forms::{Form, Input, Kind, Switch},
    },
};

#[component]
pub fn ManagePage(books: Books) -> impl IntoView {
    let t = use_ui().t;
    view! {
        <section class="card">
            <h1>{t.manage()}</h1>
            <dl class="figures">
                <Figure label=t.issued() amount=books.issued />
                <Figure label=t.in_balances() amount=books.balances />
                <Figure label=t.held_in_packets() amount=books.held />
            </dl>
            <p class="hint">{t.books_explained()} " " {t.members(books.members.into())}</p>
        </section>
        <IssueCard />
        <WelcomeCard gift=books.welcome_gift />
        <SettingsCard />
    }
}

#[component]
fn IssueCard() -> impl IntoView {
    let t = use_ui().t;
    view! {
        <section class="card">
            <h2>{t.issue_points()}</h2>
            <Form name="issue" action=IssuePoints::PATH submit=t.issue() done=t.points_issued()>
                <Switch name="everyone" label=t.to_whom() options=vec![("no", t.one_member()), ("yes", t.every_member())] />
                <div class="if-one">
                    <Input name="name" label=t.name() optional=true />
                </div>
                <Input name="amount" label=t.amount() kind=Kind::Amount placeholder="0.00" />
            </Form>
        </section>
    }
}

#[component]
fn WelcomeCard(gift: Points) -> impl IntoView {
    let t = use_ui().t;
    view! {
        <section class="card">
            <h2>{t.new_members()}</h2>
            <Form name="welcome" action=SetWelcomeGift::PATH submit=t.set_the_gift() done=t.saved()>
                <Input name="welcome_gift" label=t.welcome_gift() kind=Kind::Amount value=gift.to_string() hint=t.welcome_gift_hint() />
            </Form>
        </section>
    }
}

#[component]
fn SettingsCard() -> impl IntoView {
    let ui = use_ui();
    let (t, board) = (ui.t, ui.page().board.clone());
    let worth = t.votes_per_day_hint(&t.span(86_400 / i64::from(board.votes_per_day.max(1))));
    view! {
        <section class="card">
            <h2>{t.settings()}</h2>
            <Form name="settings" action=ConfigureBoard::PATH submit=t.save() done=t.saved()>
                <Input name="site_name" label=t.site_name() value=board.name />
                <Input name="votes_per_day" label=t.votes_per_day() kind=Kind::Count value=board.votes_per_day.to_string() hint=worth />
                <Input name="voting_days" label=t.voting_days() kind=Kind::Count value=board.voting_days.to_string() />
                <Input name="time_zone" label=t.time_zone() value=board.time_zone />
            </Form>
        </section>
    }
}
