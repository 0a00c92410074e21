//! A list whose address names no round moves on with the programme, but takes nothing from under a finger.

use std::time::Duration;

use leptos::{prelude::*, task::tick};

use super::{Listing, arrange};
use crate::{
    domain::boards::stage::Phase,
    ui::browser::{dom, steady::is_at_the_top, taps},
};

/// Since the reader's last tap.
const AT_REST: Duration = Duration::from_secs(4);

impl Listing {
    /// Gives the title of the round that the list has yet to move on to, if it `follows` and there is one.
    pub fn follow_the_programme(self, follows: bool) -> Memo<Option<String>> {
        let ui = self.ui;
        let next_round = Memo::new(move |_| {
            let board = ui.state.read();
            let round = board.step(board.stage.round).filter(|round| follows && Some(round.id) != self.step.get())?;
            Some(round.title.clone())
        });
        // A round that only hosts could see has no rows here yet.
        let is_public = Memo::new(move |_| ui.state.read().step(self.step.get()).is_some());
        Effect::new(move |was_public: Option<bool>| {
            if is_public.get() && was_public == Some(false) {
                untrack(|| self.read_again());
            }
            is_public.get()
        });
        Effect::new(move || {
            if next_round.read().is_some() && ui.now() > 0 && untrack(|| self.may_move_on()) {
                untrack(|| self.move_on_if(Self::may_move_on));
            }
        });
        next_round
    }

    /// Somebody who is far down a round that is still open may be looking for what to vote for.
    fn may_move_on(self) -> bool {
        let is_over = self.ui.state.read_untracked().round(self.step.get_untracked()).voting == Phase::Closed;
        let is_in_use = dom::first(".offering :focus-visible, .offering :active").is_some();
        taps::since_the_last() > AT_REST && !is_in_use && (is_over || is_at_the_top())
    }

    pub fn move_on(self) {
        self.move_on_if(|_| true);
    }

    fn move_on_if(self, still_may: fn(Self) -> bool) {
        let wanted = move || self.ui.state.read_untracked().stage.round;
        let step = wanted();
        if self.missed.with_value(Option::is_some) {
            return;
        }
        self.missed.set_value(Some(Vec::new()));
        self.ui.call(self.read(step, None, 1), move |reply| {
            let missed = self.missed.write_value().take().unwrap_or_default();
            let is_wanted = step == wanted() && step != self.step.get_untracked() && still_may(self);
            let Some(fresh) = reply.ok().filter(|_| is_wanted) else { return };
            self.known.set_value(Vec::new());
            let rows = fresh.articles.iter().map(|article| self.take_in(article)).collect();
            self.filter.set_value(fresh.filter);
            self.step.set(step);
            self.ranking.set(fresh.sort);
            self.start.set_value(None);
            self.pages.set_value(1);
            self.next.set(fresh.next);
            self.is_held.set(false);
            self.shown.set(arrange(fresh.sort, rows, self.ui.tab.clock.now()));
            window().scroll_to_with_x_and_y(0.0, 0.0);
            self.ui.call(tick(), |()| dom::all(".offering .vote").iter().for_each(taps::pause));
            missed.iter().for_each(|frame| self.apply(frame));
        });
    }
}
