//! The one place for running a board, and the one for running the site: each is a row of sections above its pages.

use leptos::prelude::*;

use crate::{
    domain::boards::Role,
    pages::{
        Page,
        address::{Place, Route},
        plain::PlainView,
    },
    ui::erase::Erase,
};

/// The section that a page belongs to.
fn section_of(place: Place) -> Place {
    match place {
        Place::Step(_) | Place::Entries => Place::Programme,
        Place::Row(_) | Place::Cards => Place::People,
        Place::Import => Place::Settings,
        other => other,
    }
}

fn of_the_board(page: &Page) -> Vec<(Route, &'static str)> {
    let t = page.language;
    let role = page.board.role;
    let is_owner = role == Role::Owner;
    let is_event = page.board.settings.is_event();
    let all = [
        (role.hosts() && is_event, Place::Console, t.console()),
        (role.hosts() && is_event, Place::Programme, t.programme()),
        (is_owner && !is_event, Place::Dashboard, t.dashboard()),
        (role.moderates(), Place::People, t.people()),
        (role.moderates(), Place::Reports, t.reports()),
        (role.moderates() && !is_event, Place::Log, t.moderation_log()),
        (is_owner, Place::Manage, t.manage()),
        (is_owner && !is_event, Place::Console, t.projector()),
        (is_owner, Place::Webhooks, t.webhooks()),
        (is_owner, Place::Look, t.look()),
        (is_owner, Place::Settings, t.settings()),
    ];
    let route = |place| Route::Board(page.board.slug.clone(), place);
    all.into_iter().filter(|(applies, ..)| *applies).map(|(_, place, label)| (route(place), label)).collect()
}

/// Nothing, unless `page` is one of them.
pub fn sections(page: &Page, view: &PlainView) -> AnyView {
    let t = page.language;
    let of_the_site = vec![(Route::Directory, t.all_boards()), (Route::Site, t.who_comes_in())];
    let (here, sections) = match (page.route(), view) {
        (Some(Route::Board(slug, place)), _) => (Route::Board(slug, section_of(place)), of_the_board(page)),
        (Some(route), PlainView::Site(_)) => (route, of_the_site),
        (Some(route), PlainView::Directory(directory)) if directory.runs_the_site => (route, of_the_site),
        _ => return ().erased(),
    };
    let applies = sections.len() > 1 && sections.iter().any(|(route, _)| *route == here);
    let link = |(route, label): (Route, &'static str)| view! { <a href=route.to_string() aria-current=(route == here).then_some("page")>{label}</a> };
    applies.then(|| view! { <nav id="sections" class="sections unprinted" aria-label=t.sections()>{sections.into_iter().map(link).collect_view()}</nav> }).erased()
}
