//! When to ask each board what is due, so that idle boards cost next to nothing.
//!
//! Work arises only from a change, or at a time that the board has named. The instance that made a change has used the
//! board, and so asks at once. The others ask now and then, in case that instance has died.

use std::{
    collections::{HashMap, HashSet},
    ops::Range,
    time::{Duration, Instant},
};

use crate::{
    domain::ids::BoardId,
    store::{Due, Inventory},
};

/// After its last use. It outlasts a stream's heartbeat, so a board that is watched is always busy.
const BUSY_FOR: Duration = Duration::from_secs(30);
/// Drawn at random, so that idle boards do not all come up at once.
const IDLE_PAUSE: Range<Duration> = Duration::from_secs(45)..Duration::from_secs(90);

#[derive(Default)]
pub(super) struct Rota {
    /// Of the inventory that the boards are from.
    pub edition: String,
    boards: HashMap<BoardId, Turn>,
}

struct Turn {
    slug: String,
    due_at: Instant,
    busy_until: Instant,
}

impl Rota {
    pub fn follow(&mut self, inventory: &Inventory, now: Instant) {
        if inventory.edition == self.edition {
            return;
        }
        self.edition.clone_from(&inventory.edition);
        let mut before = std::mem::take(&mut self.boards);
        for (slug, board) in &inventory.boards {
            let first_turn = || Turn { slug: slug.clone(), due_at: now, busy_until: now };
            self.boards.insert(*board, before.remove(board).unwrap_or_else(first_turn));
        }
    }

    pub fn has(&self, board: BoardId) -> bool {
        self.boards.contains_key(&board)
    }

    /// Those to ask now, with their slugs. Each stays due until it has answered.
    pub fn due(&mut self, used: &HashSet<BoardId>, now: Instant) -> Vec<(BoardId, String)> {
        let mut due = Vec::new();
        for (board, turn) in &mut self.boards {
            if used.contains(board) {
                turn.busy_until = now + BUSY_FOR;
            }
            if turn.due_at <= now || now < turn.busy_until {
                due.push((*board, turn.slug.clone()));
            }
        }
        due
    }

    pub fn note_answer(&mut self, board: BoardId, due: &Due, now: Instant) {
        let has_work = !due.chores.is_empty() || !due.appointments.is_empty();
        let quiet = if has_work { Duration::ZERO } else { due.quiet_ms.map_or(Duration::MAX, Duration::from_millis) };
        if let Some(turn) = self.boards.get_mut(&board) {
            turn.due_at = now + quiet.min(rand::random_range(IDLE_PAUSE));
        }
    }

    pub fn busy(&self, now: Instant) -> Vec<BoardId> {
        self.boards.iter().filter(|(_, turn)| now < turn.busy_until).map(|(board, _)| *board).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_board_is_asked_when_it_is_used_or_has_named_a_time_and_otherwise_seldom() {
        let start = Instant::now();
        let after = |seconds| start + Duration::from_secs(seconds);
        let boards = [1, 2, 3].map(|id| (id.to_string(), BoardId(id))).into();
        let (edition, planned, being_deleted) = ("3".into(), vec![], vec![]);
        let mut rota = Rota::default();
        rota.follow(&Inventory { people: 0, edition, boards, planned, being_deleted, is_for_events: None }, start);
        let asked = |rota: &mut Rota, used: &[u32], seconds| {
            let due = rota.due(&used.iter().copied().map(BoardId).collect(), after(seconds));
            let mut ids: Vec<_> = due.into_iter().map(|(board, _)| board.0).collect();
            ids.sort_unstable();
            ids
        };
        assert_eq!(asked(&mut rota, &[], 0), [1, 2, 3]);
        for (board, quiet_ms) in [(1, None), (2, Some(40_000)), (3, None)] {
            rota.note_answer(BoardId(board), &Due { chores: vec![], appointments: vec![], quiet_ms, texts: 0 }, start);
        }
        assert_eq!(asked(&mut rota, &[1], 1), [1]);
        assert_eq!(asked(&mut rota, &[], 30), [1]);
        assert_eq!(asked(&mut rota, &[], 39), [0; 0]);
        assert_eq!(asked(&mut rota, &[], 40), [2]);
        assert_eq!(asked(&mut rota, &[], 90), [1, 2, 3]);
    }
}
