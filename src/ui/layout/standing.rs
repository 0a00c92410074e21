//! Keeps `Ui::state` as the board is: its settings, its stage, its rains, and how the viewer stands on it.

use leptos::prelude::*;

use crate::{
    api::boards::read_board,
    domain::{
        boards::Board,
        live::{Frame, Personal},
    },
    ui::{browser::live::News, context::Ui},
};

pub fn keep_standing(ui: Ui) {
    Effect::new(move || {
        let page = ui.page();
        // A page may stand in for a board that is not there, or invite to one that its viewer cannot see yet.
        let can_watch = page.board.now_ms > 0 && page.board.may_be_watched();
        ui.tab.live.watch(can_watch.then_some(&page.board), page.on_the_board);
    });
    let read_again = ui.rereading(
        move || read_board(ui.board()),
        move |reply| {
            if let Ok(fresh) = reply {
                ui.state.update(|board| take_in_board(board, fresh));
            }
        },
    );
    ui.follow(move |news| match news {
        News::Frame(frame) if is_news(&ui.state.read_untracked(), frame) => {
            ui.state.update(|board| take_in_frame(board, frame));
        }
        News::Frame(_) => {}
        News::Personal(personal, _) => ui.state.update(|board| take_in_personal(board, personal)),
        News::Gap => read_again(),
    });
}

/// Packets change at every grab, and all that shows the board must not be run again for each.
fn is_news(board: &Board, frame: &Frame) -> bool {
    frame.stage.is_some() || frame.packets.iter().any(|packet| packet.rain || !board.has_packets)
}

fn take_in_frame(board: &mut Board, frame: &Frame) {
    board.has_packets |= !frame.packets.is_empty();
    board.has_prizes |= frame.prize_drawn;
    if let (Some(stage), Some(settings), Some(steps)) = (&frame.stage, &frame.settings, &frame.steps)
        && frame.revision >= board.revision
    {
        board.revision = frame.revision;
        board.stage = stage.clone();
        board.settings = settings.clone();
        board.steps = steps.clone();
    }
    for fresh in frame.packets.iter().filter(|packet| packet.rain) {
        board.rains.retain(|known| known.id != fresh.id);
        board.rains.extend((!fresh.has_ended()).then(|| fresh.clone()));
    }
}

fn take_in_personal(board: &mut Board, personal: &Personal) {
    if personal.as_of >= board.as_of {
        board.as_of = personal.as_of;
        board.role = personal.role;
        board.balance = personal.balance;
        board.rounds = personal.rounds.clone();
        board.pending = personal.pending;
        board.unread = personal.unread;
        board.waiting = personal.waiting;
    }
}

/// Frames and personal events may have overtaken the read.
fn take_in_board(board: &mut Board, mut fresh: Board) {
    if fresh.id != board.id {
        return;
    }
    fresh.rains.extend(board.rains.iter().filter(|rain| rain.as_of > fresh.as_of).cloned());
    if fresh.revision >= board.revision && fresh.as_of >= board.as_of {
        *board = fresh;
    } else if fresh.revision >= board.revision {
        let Board { revision, stage, settings, steps, rains, .. } = fresh;
        *board = Board { revision, stage, settings, steps, rains, ..board.clone() };
    } else {
        board.rains = fresh.rains;
    }
}
