//! The packets that the owner sends each day or week.

use leptos::{prelude::*, server_fn::ServerFn};

use crate::{
    api::packets::recurring::{AddRecurringPacket, StopRecurringPacket},
    domain::{
        packets::recurring::{Recurring, Scheduled},
        time::{TimeOfDay, Weekday},
    },
    i18n::Language,
    ui::{
        context::use_ui,
        erase::Erase,
        forms::{Action, Choice, Folded, Form, Input},
        layout::Card,
    },
};

fn how_often(weekday: Option<Weekday>, t: Language) -> &'static str {
    let days = [t.mondays(), t.tuesdays(), t.wednesdays(), t.thursdays(), t.fridays(), t.saturdays(), t.sundays()];
    weekday.map_or(t.each_day(), |weekday| days[weekday as usize])
}

#[component]
pub fn RecurringCard(recurring: Vec<Scheduled>) -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    let option = |day: Option<Weekday>| (day.map_or("", Weekday::as_str).into(), how_often(day, t).into());
    let options = [None].into_iter().chain(Weekday::ALL.map(Some)).map(option).collect();
    let zone = t.in_time_zone(&ui.page().board.settings.time_zone);
    view! {
        <Card heading=t.recurring_packets() hint=t.recurring_hint()>
            <ul class="statement queue" hidden=recurring.is_empty()>{recurring.iter().cloned().map(line).collect_view()}</ul>
            <div class="extras">
                <Folded id="recurring" label=t.set_one_up()>
                    <Form name="recurring" action=AddRecurringPacket::PATH submit=t.start_sending() done=t.saved()>
                        <Choice field=AddRecurringPacket::WEEKDAY label=t.how_often() options value="" />
                        <Input field=AddRecurringPacket::AT label=t.time_of_day() value=TimeOfDay::default().to_string() hint=zone />
                        <Input field=AddRecurringPacket::TOTAL label=t.total() placeholder="0.00" />
                        <Input field=AddRecurringPacket::SHARES label=t.shares() hint=t.blank_is_one_each() />
                        <Input field=AddRecurringPacket::GREETING label=t.greeting() placeholder=t.default_greeting() />
                    </Form>
                </Folded>
            </div>
        </Card>
    }
    .erased()
}

fn line(Scheduled { id, packet, next_at }: Scheduled) -> AnyView {
    let ui = use_ui();
    let t = ui.t;
    let Recurring { weekday, at, total, greeting, .. } = packet;
    let next = t.next_in(&t.span((next_at - ui.tab.clock.now()).max(0)));
    let facts = [Some(total.grouped()), greeting, Some(next)].into_iter().flatten().collect::<Vec<_>>().join(" · ");
    view! {
        <li id=format!("recurring-{id}")>
            <span class="who">{format!("{} {at}", how_often(weekday, t))}<small>{facts}</small></span>
            <Form name=format!("stop-{id}") action=StopRecurringPacket::PATH done=t.done() class="actions small">
                <Action field=StopRecurringPacket::ID value=id.to_string() label=t.stop_sending() />
            </Form>
        </li>
    }
    .erased()
}
