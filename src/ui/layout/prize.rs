//! Tells a winner, for as long as the prize is theirs, and one who was absent that it has been drawn again.

use std::time::Duration;

use leptos::prelude::*;

use crate::{
    domain::events::prizes::Luck,
    pages::address::Place,
    ui::{
        browser::live::News,
        context::{Ui, use_ui},
    },
};

/// By now the projector has shown a draw's winners.
pub const AFTER_THE_HALL: Duration = Duration::from_secs(2);

/// Whether it has yet to reach the last page of them.
pub fn is_the_hall_behind(ui: Ui) -> bool {
    ui.state.read().stage.winners_shown_at.is_some_and(|at| ui.tab.clock.seconds.get() <= at)
}

#[component]
pub fn Prize() -> impl IntoView {
    let ui = use_ui();
    let luck = RwSignal::new(ui.page().luck.clone());
    ui.follow(move |news| {
        let News::Personal(personal, _) = news else { return };
        let fresh = Luck { won: personal.won.clone(), lost: personal.lost.clone() };
        let tell = move || {
            if luck.try_get_untracked().is_some_and(|known| known != fresh) {
                luck.set(fresh);
            }
        };
        set_timeout(tell, AFTER_THE_HALL);
    });
    let told = Memo::new(
        move |told: Option<&Luck>| {
            if is_the_hall_behind(ui) { told.cloned().unwrap_or_default() } else { luck.get() }
        },
    );
    let banner = move || {
        let Luck { won, lost } = told.get();
        let name = ui.page().viewer.as_ref().map(|viewer| viewer.name.clone());
        let (class, words, note) = match (won, lost) {
            (Some(prize), _) => ("won", ui.t.you_won(&prize), Some(ui.t.show_to_collect())),
            (None, lost) => ("lost", ui.t.you_were_absent(&lost?), None),
        };
        let ticket = view! {
            <aside class=class aria-label=ui.t.prizes()>
                <details open>
                    <summary>{words}</summary>
                    <p><b><bdi>{name}</bdi></b> " " {note} " " <a href=ui.href(Place::Prizes)>{ui.t.prizes()}</a></p>
                </details>
            </aside>
        };
        Some(ticket)
    };
    view! { <div aria-live="polite">{banner}</div> }
}
