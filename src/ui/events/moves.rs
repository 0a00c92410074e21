//! The button for what comes next, on the console and behind a presenter's clicker.

use leptos::{prelude::*, server_fn::ServerFn};

use crate::{
    api::events::{
        console::GiveCue,
        drawing::{DrawPrize, RollNames},
    },
    domain::events::{Cue, moves::Move},
    i18n::Language,
    ui::{
        context::use_ui,
        erase::Erase,
        forms::{Form, Hidden, Input},
    },
};

pub fn missing_in_words(missing: u32, t: Language) -> String {
    if missing == 0 { t.no_judges_yet().into() } else { t.scores_are_missing(missing.into()) }
}

fn label_of(next: &Move, t: Language) -> String {
    match next {
        Move::Go(prepared) => t.next_is(&prepared.step.title),
        Move::Present(_, act) => t.bring_on(&act.title),
        Move::Cue(_, Cue::Open) => t.open_voting().into(),
        Move::Cue(_, Cue::Close) => t.close_voting().into(),
        Move::Cue(_, Cue::RevealNext) => t.reveal_next().into(),
        Move::Cue(..) => t.reveal_the_answers().into(),
        Move::AwaitScores(_, missing) => missing_in_words(*missing, t),
        Move::Roll(..) => t.start_the_draw().into(),
        Move::Stop(..) => t.stop().into(),
        Move::End => t.end_with_thanks().into(),
    }
}

#[component]
pub fn MoveForm(
    name: &'static str,
    next: Move,
    #[prop(optional)] label: Option<&'static str>,
    /// A draw can be of a few at a time.
    #[prop(optional)]
    asks_how_many: bool,
    /// Where to go afterwards, if not here.
    #[prop(default = None)]
    then: Option<String>,
) -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    let label = label.map_or_else(|| label_of(&next, t), String::from);
    let (action, cue, step) = match &next {
        Move::AwaitScores(..) => return view! { <p class="awaiting" role="status">{label}</p> }.erased(),
        Move::Go(prepared) => (GiveCue::PATH, Some(Cue::Go), Some(prepared.step.id)),
        Move::Present(step, _) => (GiveCue::PATH, Some(Cue::Spotlight), Some(*step)),
        Move::Cue(step, cue) => (GiveCue::PATH, Some(*cue), Some(*step)),
        Move::Roll(step, _) => (RollNames::PATH, None, Some(*step)),
        Move::Stop(step, _) => (DrawPrize::PATH, None, Some(*step)),
        Move::End => (GiveCue::PATH, Some(Cue::ShowEnd), None),
    };
    let detail = move || match next {
        Move::Present(_, act) => view! { <Hidden field=GiveCue::ARTICLE value=act.id.to_string() /> }.erased(),
        Move::Roll(_, left @ 2..) if asks_how_many => {
            view! { <Input field=RollNames::COUNT required=true label=t.how_many_now() value=left.to_string() /> }
                .erased()
        }
        Move::Stop(_, count) => view! { <Hidden field=DrawPrize::COUNT value=count.to_string() /> }.erased(),
        _ => ().erased(),
    };
    let stays = then.is_none();
    view! {
        <Form name action then=then.unwrap_or(ui.page().url.clone()) stays class="move">
            {step.map(|step| view! { <Hidden field=GiveCue::STEP value=step.to_string() /> })}
            {detail()}
            <button class="button primary" name=cue.map(|_| GiveCue::CUE.name) value=cue.map(Cue::as_str)><span>{label}</span></button>
        </Form>
    }
    .erased()
}
