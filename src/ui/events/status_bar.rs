use leptos::prelude::*;

use crate::{
    domain::boards::{
        Board, Role,
        stage::{Phase, Status},
    },
    i18n::Language,
    pages::address::Place,
    ui::{
        browser::dom,
        context::{Ui, use_ui},
    },
};

/// Whether voting is open, and what a timer will do next.
pub(super) fn voting_status(board: &Board, now: i64, t: Language) -> String {
    let timer = board.stage.next_timer().map(|(at, phase)| (phase, t.counting_down((at - now).max(0))));
    match (board.stage.status, timer, board.stage.voting) {
        (Status::Archived, ..) => t.board_is_archived().into(),
        (_, Some((Phase::Open, time)), _) => t.voting_opens_in(&time),
        (_, Some((Phase::Paused, time)), Phase::Open) => t.voting_pauses_in(&time),
        (_, Some((Phase::Closed, time)), Phase::Open) => t.voting_ends_in(&time),
        (.., Phase::Waiting) => t.voting_has_not_opened().into(),
        (.., Phase::Open) => t.voting_is_open().into(),
        (.., Phase::Paused) => t.voting_is_paused().into(),
        (.., Phase::Closed) => t.voting_is_closed().into(),
    }
}

/// The id of the console's heading that says so.
pub(super) const STATUS_ID: &str = "voting-status";

/// The console is a plain page, in which a countdown would otherwise stand still.
pub fn show_voting_status(ui: Ui) {
    Effect::new(move || {
        let board = ui.state.read();
        if board.stage.next_timer().is_some() {
            let status = voting_status(&board, ui.now(), ui.t);
            dom::by_id(STATUS_ID).inspect(|heading| heading.set_text_content(Some(&status)));
        }
    });
}

/// Above the list of an event, or of a board that has finished.
#[component]
pub fn StatusBar() -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    let votes_left = move || {
        let board = ui.state.read();
        let allowed = board.settings.votes_per_person;
        let has_ration =
            allowed > 0 && !matches!(board.role, Role::Owner | Role::Stranger) && board.stage.voting != Phase::Closed;
        has_ration.then(|| t.votes_left(allowed.saturating_sub(board.spent), allowed))
    };
    let is_shown = Memo::new(move |_| ui.is(|board| board.settings.is_event() || board.stage.status != Status::Active));
    let bar = move || {
        view! {
            <p class="status-bar" class:open=move || ui.is(|board| board.stage.voting == Phase::Open)>
                <b>{move || voting_status(&ui.state.read(), ui.now(), t)}</b>
                <span role="status">{votes_left}</span>
                <a href=ui.href(Place::Console) hidden=ui.page().board.role != Role::Owner>{t.console()}</a>
            </p>
        }
    };
    move || is_shown.get().then(bar)
}
