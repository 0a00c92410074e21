//! Making invitations to the site, and withdrawing them.

use leptos::{prelude::*, server_fn::ServerFn};

use crate::{
    api::accounts::invitations::{Invite, WithdrawSiteInvitation},
    domain::{
        accounts::entrance::SiteInvitation,
        boards::{
            Board, MAIN,
            settings::{Joining, Visibility},
        },
    },
    ui::{
        context::use_ui,
        erase::Erase,
        forms::{Action, Choice, Form, Input},
        layout::Card,
    },
};

#[component]
pub fn Invitations(invitations: Vec<SiteInvitation>, boards: Vec<Board>, is_closed: bool) -> impl IntoView {
    let t = use_ui().t;
    let lines = invitations.into_iter().map(|invitation| line(invitation, &boards)).collect_view();
    let zone = use_ui().page().board.settings.time_zone.clone();
    let needs_one = |board: &&Board| {
        board.slug == MAIN
            || (board.settings.visibility == Visibility::Private && board.settings.joining == Joining::Account)
    };
    let options: Vec<_> =
        boards.iter().filter(needs_one).map(|it| (it.slug.clone(), it.settings.name.clone())).collect();
    let form = move || {
        view! {
            <Form name="invite" action=Invite::PATH submit=t.invite()>
                {(options.len() > 1).then(|| view! { <Choice field=Invite::TO label=t.invite_to() options value=MAIN /> })}
                <Input field=Invite::USES label=t.how_many_people() value="1" />
                <Input field=Invite::UNTIL label=t.valid_until() hint=t.valid_until_hint(&zone) />
                <Input field=Invite::NOTE label=t.invitation_note() hint=t.optional() />
            </Form>
        }
    };
    view! {
        <Card heading=t.invitations() hint=if is_closed { t.owner_has_closed_sign_up() } else { t.invite_hint() }>
            {(!is_closed).then(form)}
            <ul class="statement queue">{lines}</ul>
        </Card>
    }
    .erased()
}

fn line(invitation: SiteInvitation, boards: &[Board]) -> AnyView {
    let ui = use_ui();
    let t = ui.t;
    let SiteInvitation { id, by_name, board, uses, used, ends_at, note, .. } = invitation;
    let board =
        boards.iter().find(|known| known.slug == board).map_or(t.another_board().into(), |it| it.settings.name.clone());
    let facts = [Some(t.used_of(used, uses)), Some(t.ends_in(&t.span(ends_at - ui.tab.clock.now()))), by_name];
    let facts = note.iter().map(|_| board.clone()).chain(facts.into_iter().flatten()).collect::<Vec<_>>().join(" · ");
    let name = format!("invitation-{}", &id[..16]);
    view! {
        <li id=name.clone()>
            <span class="who"><bdi>{note.unwrap_or(board)}</bdi><small>{facts}</small></span>
            <Form name=name.clone() action=WithdrawSiteInvitation::PATH done=t.done() class="actions small">
                <Action field=WithdrawSiteInvitation::ID value=id label=t.withdraw_it() />
            </Form>
        </li>
    }
    .erased()
}
