//! Preparing an event's programme: the list of its steps, each step's own page, and who helps to run it.

mod fields;
mod links;
mod page;
mod step_page;

use leptos::prelude::*;

pub use self::{links::LinkField, page::ProgrammePage, step_page::StepPage};
use crate::{
    api::fields::Declared,
    domain::{
        boards::{stage::Phase, steps::Kind},
        events::programme::{Details, Prepared},
    },
    i18n::Language,
    ui::{context::use_ui, erase::Erase},
};

fn kind_label(kind: Kind, t: Language) -> &'static str {
    match kind {
        Kind::Contest => t.a_contest(),
        Kind::Poll => t.a_poll(),
        Kind::Questions => t.a_qa(),
        Kind::Prize => t.prize_draw(),
        Kind::Rain => t.rain(),
        Kind::Slide => t.a_slide(),
    }
}

/// What kind of step it is, and how it stands.
pub fn summary(prepared: &Prepared, t: Language) -> String {
    let step = &prepared.step;
    let facts = match &prepared.details {
        Details::Prize { count, .. } => vec![t.so_many_winners((*count).into())],
        Details::Rain { total, .. } if step.packet.is_some() => vec![total.grouped(), t.has_fallen().into()],
        Details::Rain { total, .. } => vec![total.grouped()],
        _ if !step.kind.is_round() => Vec::new(),
        _ => {
            let phase = match step.voting {
                Phase::Waiting => None,
                Phase::Open => Some(t.voting_is_open()),
                Phase::Paused => Some(t.voting_is_paused()),
                Phase::Closed => Some(t.voting_is_closed()),
            };
            let entries = (step.kind == Kind::Contest).then(|| t.entry_count(prepared.entries.into()));
            entries.into_iter().chain(phase.map(String::from)).collect()
        }
    };
    [vec![kind_label(step.kind, t).into()], facts].concat().join(" · ")
}

pub fn progress_in_words(scored: u32, due: u32, t: Language) -> String {
    if scored == due && due > 0 { t.has_finished().into() } else { t.scored_of(scored, due) }
}

/// Buttons that send `field` as the position above or below `place`, of `count`.
pub fn up_and_down(field: Declared, title: &str, place: usize, count: usize) -> AnyView {
    let t = use_ui().t;
    let button = |arrow: &'static str, label: String, to: usize| {
        view! { <button class="button" name=field.name value=to aria-label=label disabled=!(1..=count).contains(&to)>{arrow}</button> }
    };
    (button("↑", t.move_up(title), place - 1), button("↓", t.move_down(title), place + 1)).erased()
}
