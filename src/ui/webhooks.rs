//! The owner's page of webhooks.

use leptos::{prelude::*, server_fn::ServerFn};

use crate::{
    api::webhooks::{AddWebhook, RemoveWebhook, TestWebhook},
    domain::{
        time::TimeOfDay,
        webhooks::{Delivery, Format, Outcome, Topic, Topics, Webhook, WebhookState},
    },
    i18n::Language,
    ui::{
        context::use_ui,
        erase::Erase,
        forms::{Action, Choice, Form, Guarded, Input, TickBox},
        layout::{Card, HostHeading, ago},
    },
};

/// The rest are in the API.
const DELIVERIES_SHOWN: usize = 5;

#[component]
pub fn WebhooksPage(all: Vec<WebhookState>) -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    let formats = Format::ALL.map(|format| (format.as_str().into(), format_label(format, t).into())).into();
    let zone = t.in_time_zone(&ui.page().board.settings.time_zone);
    view! {
        <HostHeading heading=t.webhooks() />
        {all.into_iter().map(one).collect_view()}
        <Card heading=t.add_a_webhook() hint=t.webhooks_hint()>
            <Form name="add" action=AddWebhook::PATH submit=t.add_it() done=t.webhook_added()>
                <Choice field=AddWebhook::FORMAT label=t.send_to() options=formats value=Format::Slack.as_str() />
                <Input field=AddWebhook::URL label=t.webhook_address() placeholder="https://" />
                <div class="if-signed">
                    <Input field=AddWebhook::SIGNING_SECRET label=t.signing_secret() hint=t.signing_secret_hint() />
                </div>
                <TickBox field=AddWebhook::ARTICLES label=t.new_articles() hint=t.new_articles_hint() ticked=true />
                <TickBox field=AddWebhook::TOP label=t.top_of_the_day() hint=t.top_of_the_day_hint() />
                <div class="if-daily">
                    <Input field=AddWebhook::DAILY_AT label=t.time_of_day() value=TimeOfDay::default().to_string() hint=zone />
                </div>
                <TickBox field=AddWebhook::PACKETS label=t.red_packets() hint=t.packets_topic_hint() />
                <TickBox field=AddWebhook::REPORTS label=t.reports() hint=t.reports_topic_hint() />
            </Form>
        </Card>
    }
}

fn format_label(format: Format, t: Language) -> &'static str {
    match format {
        Format::Slack => "Slack",
        Format::Feishu => t.feishu(),
        Format::WeCom => t.wecom(),
        Format::DingTalk => t.dingtalk(),
        Format::Json => t.signed_json(),
    }
}

fn topic_label(topic: Topic, t: Language) -> &'static str {
    match topic {
        Topic::Articles => t.new_articles(),
        Topic::Top => t.top_of_the_day(),
        Topic::Packets => t.red_packets(),
        Topic::Reports => t.reports(),
        Topic::Test => t.a_test(),
    }
}

/// The rest of an address is its password.
fn shortened(url: &str) -> String {
    let host = url.split('/').nth(2).unwrap_or_default();
    format!("{host}/…{}", &url[url.floor_char_boundary(url.len().saturating_sub(4))..])
}

fn one(WebhookState { id, webhook, waiting, dropped, deliveries }: WebhookState) -> AnyView {
    let t = use_ui().t;
    let Webhook { url, format, secret, topics: Topics { articles, top, packets, reports }, daily_at, .. } = webhook;
    let wanted = [articles, top, packets, reports].into_iter().zip(Topic::ALL).filter(|(is_wanted, _)| *is_wanted);
    let label = |topic| {
        format!("{}{}", topic_label(topic, t), if topic == Topic::Top { format!(" {daily_at}") } else { String::new() })
    };
    let wanted = wanted.map(|(_, topic)| label(topic)).collect::<Vec<_>>().join(" · ");
    let secret = secret.filter(|_| format == Format::Json).map(|secret| {
        view! { <details><summary>{t.signing_secret()}</summary><p class="secret"><code tabindex="0">{secret}</code></p></details> }
    });
    view! {
        <section id=format!("webhook-{id}") class="card">
            <h2>{format_label(format, t)} " " <small>{shortened(&url)}</small></h2>
            <p class="hint">{wanted}</p>
            <p hidden=waiting == 0>{t.messages_wait(waiting.into())}</p>
            <p class="error" hidden=dropped == 0>{t.messages_dropped(dropped)}</p>
            <Form name=format!("test-{id}") action=TestWebhook::PATH class="actions small">
                <Action field=TestWebhook::ID value=id.to_string() label=t.send_a_test() />
            </Form>
            <ul class="statement" aria-live="polite">{deliveries.into_iter().take(DELIVERIES_SHOWN).map(delivery_line).collect_view()}</ul>
            <div class="extras">
                {secret}
                <Guarded label=t.remove()>
                    <Form name=format!("remove-{id}") action=RemoveWebhook::PATH done=t.done() class="actions small">
                        <Action field=RemoveWebhook::ID value=id.to_string() label=t.remove_for_good() />
                    </Form>
                </Guarded>
            </div>
        </section>
    }
    .erased()
}

fn delivery_line(Delivery { topic, outcome, detail, at, .. }: Delivery) -> impl IntoView {
    let t = use_ui().t;
    let (words, class) = match outcome {
        Outcome::Delivered => (t.delivered(), "fair"),
        Outcome::Failed if topic == Topic::Test => (t.not_delivered(), "amiss"),
        Outcome::Failed => (t.will_be_tried_again(), "amiss"),
        Outcome::Refused => (t.refused_by_receiver(), "amiss"),
        Outcome::Skipped => (t.nothing_to_send(), "hint"),
    };
    let facts = [ago(at), detail].into_iter().filter(|fact| !fact.is_empty()).collect::<Vec<_>>().join(" · ");
    view! { <li><span class="who">{topic_label(topic, t)}<small>{facts}</small></span><span class=class>{words}</span></li> }
}
