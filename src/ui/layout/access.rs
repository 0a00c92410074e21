//! When the viewer's access to the board ends, finds out why, says so, and offers the way back in.

use leptos::prelude::*;

use crate::{
    domain::{
        boards::{Role, settings::Joining},
        problem::Code,
    },
    pages::{
        Page, View,
        address::{Route, with_query},
    },
    ui::{
        browser::fetch,
        context::{Ui, on},
        erase::Erase,
    },
};

#[derive(Clone, Copy, PartialEq)]
enum Ending {
    Banned,
    /// The host has cleared the rehearsal, and its guests with it.
    Cleared,
    /// Deleted, private, or with a new code: a stranger cannot tell which.
    OutOfReach,
    SignedOut,
    /// The same, for a guest.
    Released,
}

#[derive(Clone, Copy)]
pub struct Access {
    ui: Ui,
    /// With whether the board can no longer even be read.
    ending: RwSignal<Option<(Ending, bool)>>,
}

impl Access {
    pub fn follow(ui: Ui) -> Self {
        let access = Self { ui, ending: RwSignal::new(None) };
        // The page at which people join says how anybody stands, and with the code does so on a private board too.
        let find_out = ui.rereading(
            move || {
                let page = ui.page();
                async move { fetch::page(&page.invitation, true).await }
            },
            move |reply| {
                if let Ok(joining) = reply {
                    access.conclude(&joining);
                }
            },
        );
        on(ui.tab.live.doubt, Box::new(find_out));
        on(ui.tab.live.assurance, Box::new(move || access.ending.set(None)));
        Effect::new(move |was_member: Option<bool>| {
            let role = ui.state.read().role;
            if was_member == Some(true) && role == Role::Stranger {
                find_out();
            }
            role.is_member()
        });
        access
    }

    fn conclude(self, now: &Page) {
        let page = self.ui.page();
        let is_on_a_board = matches!(page.route(), Some(Route::Board(..)));
        let ending = ending(&page, now);
        let is_shut_out = ending
            .is_some_and(|ending| matches!(ending, Ending::Cleared | Ending::OutOfReach) || !now.board.is_visible());
        if is_shut_out {
            self.ui.tab.live.wait_outside();
        }
        let is_another =
            now.board.now_ms > 0 && (now.board.id > page.board.id || now.on_the_board != page.on_the_board);
        match ending {
            Some(ending) if is_on_a_board => self.ending.set(Some((ending, is_shut_out))),
            None if is_another && is_on_a_board => self.ui.tab.navigator.show_anew(),
            _ => {}
        }
    }

    pub fn is_shut_out(self) -> bool {
        self.ending.get().is_some_and(|(_, is_shut_out)| is_shut_out)
    }

    /// Stands in for the page.
    pub fn explanation(self) -> AnyView {
        let explanation = move |(ending, _)| {
            let (words, href, label) = self.wording(ending);
            view! { <section class="empty shut-out" role="alert"><h1>{words}</h1><a class="button primary" href=href>{label}</a></section> }
        };
        (move || self.ending.get().filter(|_| self.is_shut_out()).map(explanation)).erased()
    }

    /// For a board that can still be read.
    pub fn banner(self) -> AnyView {
        let ending = move || match self.ending.get() {
            Some((ending, is_shut_out)) => (!is_shut_out).then_some(ending),
            None => self.ui.is(|board| board.role == Role::Banned).then_some(Ending::Banned),
        };
        let banner = move |ending| {
            let (words, href, label) = self.wording(ending);
            view! { <aside class="ended" aria-label=words><p role="status">{words} " " <a href=href>{label}</a></p></aside> }
        };
        (move || ending().map(banner)).erased()
    }

    /// What happened, and the address and label of the way on.
    fn wording(self, ending: Ending) -> (&'static str, String, &'static str) {
        let t = self.ui.t;
        let page = self.ui.page();
        let join = with_query(&page.invitation, &[("next", Some(&page.url))]);
        let elsewhere = Route::Directory.to_string();
        match ending {
            Ending::Banned => (t.you_are_banned(), elsewhere, t.all_boards()),
            Ending::OutOfReach => (t.board_is_out_of_reach(), elsewhere, t.all_boards()),
            Ending::Cleared => (t.rehearsal_was_cleared(), page.invitation.clone(), t.join_again()),
            Ending::Released if page.board.settings.joining == Joining::Roster => {
                (t.row_was_released(), join, t.join_again())
            }
            Ending::Released => (t.you_were_signed_out(), join, t.join_again()),
            Ending::SignedOut => (t.you_were_signed_out(), Route::SignIn.returning_to(&page.url), t.sign_in()),
        }
    }
}

/// What has happened to the viewer of `page`, going by the page at which people join `now`.
fn ending(page: &Page, now: &Page) -> Option<Ending> {
    if let View::Problem(refusal) = &now.view {
        return (refusal.code == Code::NotFound).then_some(Ending::OutOfReach);
    }
    let has_lost_membership = page.board.role.is_member() && !now.board.role.is_member();
    let has_lost_session = page.on_the_board.is_some() && now.on_the_board.is_none();
    if now.board.id > page.board.id {
        has_lost_membership.then_some(Ending::Cleared)
    } else if now.board.role == Role::Banned {
        (!now.board.is_visible()).then_some(Ending::Banned)
    } else if page.is_guest && (has_lost_membership || has_lost_session) {
        Some(Ending::Released)
    } else {
        has_lost_session.then_some(Ending::SignedOut)
    }
}
