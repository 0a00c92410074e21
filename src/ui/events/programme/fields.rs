//! The fields of a step's form, by its kind.

use leptos::prelude::*;

use crate::{
    api::{
        events::{programme::AddStep, step_form::StepForm},
        fields::Declared,
    },
    domain::{
        boards::{stage::Phase, steps::Kind},
        events::{
            prizes::{Eligibility, Pool},
            programme::{Details, Prepared},
        },
    },
    ui::{
        boards::{approval_options, who_options},
        context::use_ui,
        erase::Erase,
        forms::{Choice, Input, TextArea, options},
    },
};

pub fn title_field(kind: Kind, value: String) -> AnyView {
    let t = use_ui().t;
    let label = match kind {
        Kind::Poll => t.poll_question(),
        Kind::Prize => t.prize(),
        Kind::Rain => t.greeting(),
        Kind::Contest | Kind::Questions | Kind::Slide => t.title(),
    };
    view! { <Input field=AddStep::TITLE label value /> }.erased()
}

/// What a new step cannot do without, and what is quickest to give at once.
pub fn first_fields(kind: Kind) -> AnyView {
    let t = use_ui().t;
    match kind {
        Kind::Contest => {
            view! { <TextArea field=AddStep::OPTIONS label=t.entries() hint=t.entries_now_or_later() rows=4 /> }
                .erased()
        }
        Kind::Poll => {
            view! { <TextArea field=AddStep::OPTIONS label=t.poll_options() hint=t.one_on_each_line() rows=4 /> }
                .erased()
        }
        Kind::Questions => ().erased(),
        Kind::Prize => count_field(1),
        Kind::Rain => rain_fields(String::new(), None, None),
        Kind::Slide => text_field(None),
    }
}

/// `columns` are those that a draw can be narrowed by, if there is a roster.
pub fn all_fields(prepared: Prepared, columns: Option<Vec<String>>) -> AnyView {
    match prepared.details {
        Details::Round => round_fields(&prepared),
        Details::Prize { count, eligibility } => (count_field(count), draw_fields(eligibility, columns)).erased(),
        Details::Rain { .. } if prepared.step.packet.is_some() => ().erased(),
        Details::Rain { total, shares, sender } => rain_fields(total.to_string(), shares, sender),
        Details::Slide { text } => text_field(text),
    }
}

/// A box that is not ticked is not sent, and so could not be told from a field that stays.
fn either(field: Declared, label: &'static str, [no, yes]: [&str; 2], is_on: bool) -> AnyView {
    view! { <Choice field label options=options([("off", no), ("on", yes)]) value=if is_on { "on" } else { "off" } /> }
        .erased()
}

fn round_fields(prepared: &Prepared) -> AnyView {
    let t = use_ui().t;
    let step = prepared.step.clone();
    let counts = [t.shown_as_they_come(), t.hidden_until_revealed()];
    let judging = || {
        view! {
            <Input field=StepForm::JUDGES_SHARE required=true label=t.judges_share() value=step.judges_share.to_string() hint=t.judges_share_hint() />
            {either(StepForm::TRIM_SCORES, t.highest_and_lowest(), [t.every_score_counts(), t.left_out_from_five()], step.trims_scores)}
        }
    };
    let posting = || {
        view! {
            <Choice field=StepForm::POSTING label=t.who_may_post() options=who_options() value=step.posting.as_str() />
            <Choice field=StepForm::APPROVAL label=t.new_posts() options=approval_options() value=step.approval.as_str() />
        }
    };
    view! {
        <Input field=StepForm::VOTES_PER_PERSON required=true label=t.votes_per_person() value=step.votes_per_person.to_string() hint=t.zero_is_no_limit() />
        {(step.voting == Phase::Waiting).then(|| either(StepForm::HIDDEN, t.counts(), counts, step.hidden))}
        {(step.kind == Kind::Contest).then(judging)}
        <Choice field=StepForm::VOTING label=t.who_may_vote() options=who_options() value=step.voters.as_str() />
        {(step.kind != Kind::Poll).then(posting)}
    }
    .erased()
}

fn count_field(count: u32) -> AnyView {
    view! { <Input field=StepForm::COUNT required=true label=use_ui().t.winner_count() value=count.to_string() /> }
        .erased()
}

fn draw_fields(chosen: Eligibility, columns: Option<Vec<String>>) -> AnyView {
    let t = use_ui().t;
    let Eligibility { pool, column, values, without, with_winners } = chosen;
    let of_the_roster = columns.map(|columns| {
        let pools = options([(Pool::Joined.as_str(), t.those_who_joined()), (Pool::Roster.as_str(), t.the_whole_roster())]);
        let has_columns = !columns.is_empty();
        let named = columns.into_iter().map(|heading| (heading.clone(), heading));
        let columns = [(String::new(), t.no_column().into())].into_iter().chain(named).collect();
        let narrowing = move || {
            view! {
                <Choice field=StepForm::COLUMN label=t.only_by_column() options=columns value=column.unwrap_or_default() />
                <TextArea field=StepForm::VALUES label=t.column_values() hint=t.column_values_hint() rows=2 value=values.join("\n") />
            }
        };
        view! { <Choice field=StepForm::POOL label=t.who_is_in_the_draw() options=pools value=pool.as_str() /> {has_columns.then(narrowing)} }
    });
    view! {
        {of_the_roster}
        <TextArea field=StepForm::WITHOUT label=t.leave_out() hint=t.leave_out_hint() rows=2 value=without.join("\n") />
        {either(StepForm::WITH_WINNERS, t.earlier_winners(), [t.without_earlier_winners(), t.with_earlier_winners()], with_winners)}
    }
    .erased()
}

fn rain_fields(total: String, shares: Option<u32>, sender: Option<String>) -> AnyView {
    let t = use_ui().t;
    view! {
        <Input field=StepForm::TOTAL required=true label=t.total() placeholder="0.00" value=total hint=t.paid_by_the_owner() />
        <Input field=StepForm::SHARES label=t.shares() placeholder=t.every_guest() value=shares.map_or_default(|it| it.to_string()) />
        <Input field=StepForm::SENDER label=t.in_the_name_of() hint=t.optional() value=sender.unwrap_or_default() />
    }
    .erased()
}

fn text_field(text: Option<String>) -> AnyView {
    let t = use_ui().t;
    view! { <TextArea field=StepForm::TEXT label=t.slide_text() hint=t.content_hint() rows=5 value=text.unwrap_or_default() /> }.erased()
}
