use leptos::{prelude::*, server_fn::ServerFn};

use super::{Figure, recurring::RecurringCard};
use crate::{
    api::points::{IssuePoints, SetWelcomeGift},
    domain::{amount::Points, packets::recurring::Scheduled, points::Books},
    ui::{
        context::use_ui,
        forms::{Form, Input, Switch},
    },
};

#[component]
pub fn ManagePage(books: Books, recurring: Vec<Scheduled>) -> impl IntoView {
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
        {(!use_ui().page().board.settings.is_event() || !recurring.is_empty()).then(|| view! { <RecurringCard recurring /> })}
    }
}

#[component]
fn IssueCard() -> impl IntoView {
    let t = use_ui().t;
    view! {
        <section class="card">
            <h2>{t.issue_points()}</h2>
            <Form name="issue" action=IssuePoints::PATH submit=t.issue() done=t.points_issued()>
                <Switch field=IssuePoints::EVERYONE label=t.to_whom() options=vec![("no", t.one_member()), ("yes", t.every_member())] />
                <div class="if-one">
                    <Input field=IssuePoints::NAME label=t.name() />
                </div>
                <Input field=IssuePoints::AMOUNT label=t.amount() placeholder="0.00" />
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
                <Input field=SetWelcomeGift::WELCOME_GIFT label=t.welcome_gift() value=gift.to_string() hint=t.welcome_gift_hint() />
            </Form>
        </section>
    }
}
