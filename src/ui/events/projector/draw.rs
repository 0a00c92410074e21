//! A prize: by itself, with names rolling, and with its winners.

use leptos::prelude::*;

use super::length_of;
use crate::{
    domain::{
        accounts::Person,
        events::{
            prizes::{MOST_ON_A_PAGE, SECONDS_FOR_A_PAGE, winners_on_a_page},
            screen::{Rolling, Screen},
        },
    },
    pages::address::picture_of_step,
    ui::{context::use_ui, erase::Erase},
};

/// The grids of style/draw.css, by how many names each holds. With any more, they are shown in pages.
const GRIDS: [usize; 6] = [1, 2, 4, 6, 12, 24];
/// Of the names that drift behind those that roll.
const IN_THE_CROWD: usize = 160;

fn grid_for(count: usize) -> usize {
    GRIDS.into_iter().find(|room| count <= *room).unwrap_or(MOST_ON_A_PAGE)
}

pub(super) fn scene(screen: &Screen) -> AnyView {
    let t = use_ui().t;
    let name = screen.step.as_ref().map(|step| &step.title).or(screen.prize.as_ref().map(|draw| &draw.name));
    let name = name.cloned().unwrap_or_default();
    let picture = screen.step.as_ref().and_then(|step| picture_of_step(step, &screen.board.slug));
    let to_come = (screen.winners_to_come > 0).then(|| t.winners_to_come(screen.winners_to_come.into()));
    let (note, names) = match &screen.trimmings.rolling {
        Some(rolling) => (Some(t.drawing_now(rolling.count.into())), Some(reel(rolling))),
        None if screen.winners.is_empty() => (to_come, None),
        None => {
            let redraw = screen.prize.as_ref().and_then(|draw| draw.winners.first().zip(draw.replaces.as_ref()));
            let redraw = redraw.map(|(winner, absent)| t.takes_the_place(&winner.name, &absent.name));
            (redraw.or(to_come), Some(winners(screen)))
        }
    };
    let length = length_of(&name);
    let has_winners = screen.trimmings.rolling.is_none() && !screen.winners.is_empty();
    view! {
        <div class="prize">
            {picture.map(|picture| view! { <img src=picture alt="" /> })}
            <div><h2 data-length=length>{name}</h2><p class="note">{note}</p></div>
        </div>
        {has_winners.then(|| view! { <p class="cheer">{t.congratulations()}</p> })}
        {names}
    }
    .erased()
}

fn reel(Rolling { count, names }: &Rolling) -> AnyView {
    let slots = (*count as usize).min(MOST_ON_A_PAGE);
    let slot = |_| view! { <li><bdi>"…"</bdi></li> };
    let crowd = names.lines().cycle().take(IN_THE_CROWD).collect::<Vec<_>>().join("\u{3000}");
    view! {
        <ul class="names rolling" data-grid=grid_for(slots) data-names=names.clone() aria-hidden="true">{(0..slots).map(slot).collect_view()}</ul>
        <div class="crowd" data-names=crowd></div>
    }
    .erased()
}

fn is_new(winner: &Person, screen: &Screen) -> bool {
    screen.prize.as_ref().is_some_and(|draw| draw.winners.iter().any(|it| it.id == winner.id))
}

/// Those who have just been drawn come first, and a department's winners stand together.
fn in_order(screen: &Screen) -> Vec<&Person> {
    let mut all: Vec<&Person> = screen.winners.iter().collect();
    all.sort_by_cached_key(|winner| (!is_new(winner, screen), screen.trimmings.departments.get(&winner.id)));
    all
}

/// A namesake's name has it already.
fn department_of(winner: &Person, screen: &Screen) -> Option<String> {
    screen.trimmings.departments.get(&winner.id).filter(|it| !winner.name.contains(&format!("({it})"))).cloned()
}

/// Those who have just been drawn, in the order in which the hall sees them.
pub(super) fn to_read_aloud(screen: &Screen) -> Vec<String> {
    let line = |winner: &Person| match department_of(winner, screen) {
        Some(department) => format!("{} · {department}", winner.name),
        None => winner.name.clone(),
    };
    in_order(screen).into_iter().filter(|winner| is_new(winner, screen)).map(line).collect()
}

fn winners(screen: &Screen) -> AnyView {
    let t = use_ui().t;
    let trimmings = &screen.trimmings;
    let all = in_order(screen);
    let on_a_page = winners_on_a_page(all.len());
    let pages: Vec<_> = all.chunks(on_a_page).collect();
    let turn = (screen.board.now_ms / 1000 - trimmings.drawn_at).max(0) / SECONDS_FOR_A_PAGE;
    let page = turn as usize % pages.len();
    let card = |winner: &&Person| {
        view! {
            <li id=format!("winner-{}", winner.id) class:new=is_new(winner, screen)>
                <bdi data-length=length_of(&winner.name.repeat(2))>{winner.name.clone()}</bdi> " " <small>{department_of(winner, screen)}</small>
            </li>
        }
    };
    let turning = (pages.len() > 1).then(|| {
        let words = t.page_of_winners(all.len(), page + 1, pages.len());
        view! { <p class="remainder" data-until=trimmings.drawn_at + (turn + 1) * SECONDS_FOR_A_PAGE>{words}</p> }
    });
    view! { <ul class="names winners" data-grid=grid_for(on_a_page)>{pages[page].iter().map(card).collect::<Vec<_>>()}</ul> {turning} }.erased()
}
