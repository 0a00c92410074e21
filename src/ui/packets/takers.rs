//! A packet's list of takers, which grows live. Who may see amounts differs between viewers, so a
//! frame only says that the packet has changed, and each viewer reads the list for themselves.

use leptos::prelude::*;

use super::envelope::LivePacket;
use crate::{
    api::{fields::Field, packets::read_packet},
    domain::packets::{Grab, Packet},
    pages::address::Place,
    ui::{
        browser::{dom, live::News},
        context::{Ui, use_ui},
        erase::Erase,
    },
};

#[derive(Clone, Copy)]
pub struct Takers {
    ui: Ui,
    packet: StoredValue<LivePacket>,
    grabs: RwSignal<Vec<Grab>>,
    luckiest: RwSignal<Option<Grab>>,
    /// The position before the first that this page lists.
    start: u32,
    /// The position after which the last page of the list was read.
    last_page: StoredValue<u32>,
    next: RwSignal<Option<String>>,
    /// Of the last read. Replies can overtake each other.
    as_of: StoredValue<u64>,
}

impl Takers {
    pub fn follow(ui: Ui, mut packet: Packet) -> Self {
        let start = packet.grabs.first().map_or(0, |first| first.position - 1);
        let takers = Self {
            ui,
            grabs: RwSignal::new(std::mem::take(&mut packet.grabs)),
            luckiest: RwSignal::new(packet.luckiest.take()),
            start,
            last_page: StoredValue::new(start),
            as_of: StoredValue::new(packet.as_of),
            next: RwSignal::new(packet.next.take()),
            packet: StoredValue::new(LivePacket::new(packet)),
        };
        ui.follow(move |news| match news {
            News::Frame(frame) => frame.packets.iter().for_each(|fresh| takers.packet().refresh(fresh)),
            News::Personal(..) => {}
            News::Gap => takers.read(takers.last_page.get_value()),
        });
        takers.packet().expect_share(ui);
        takers.read_on_change();
        takers
    }

    pub fn packet(self) -> LivePacket {
        self.packet.get_value()
    }

    /// Once a page is full the list stops growing by itself, so a crowd on a large packet costs nothing.
    fn read_on_change(self) {
        let sight = Memo::new(move |_| self.packet().0.with(|it| (it.has_ended(), it.mine.is_some())));
        Effect::watch(move || sight.get(), move |_, _, _| self.read_from_start(), false);
        let taken = Memo::new(move |_| self.packet().0.with(|it| it.taken));
        let grow = move |_: &u32, _: Option<&u32>, _| {
            if self.next.with_untracked(Option::is_none) {
                self.read(self.last_page.get_value());
            }
        };
        Effect::watch(move || taken.get(), grow, false);
    }

    /// The viewer may now see more than they did: the amounts, or who is luckiest.
    fn read_from_start(self) {
        self.read(self.start);
    }

    /// Reads the pages from position `after` up to the last one that is shown.
    fn read(self, after: u32) {
        let id = self.packet().0.with_untracked(|it| it.id);
        self.ui.read(
            read_packet(self.ui.board(), Field::of(id), Field::from_text(after.to_string()), Field::default()),
            move |reply| {
                let Ok(fresh) = reply else { return };
                let was_overtaken = fresh.as_of < self.as_of.get_value();
                self.as_of.set_value(fresh.as_of);
                if was_overtaken {
                    return self.read(after);
                }
                self.packet().refresh(&fresh);
                self.luckiest.set(fresh.luckiest);
                let first = (after - self.start) as usize;
                let end = after + fresh.grabs.len() as u32;
                self.grabs.update(|grabs| {
                    let replaced = first.min(grabs.len())..(first + fresh.grabs.len()).min(grabs.len());
                    grabs.splice(replaced, fresh.grabs);
                });
                if after < self.last_page.get_value() && end > after {
                    self.read(end)
                } else {
                    self.next.set(fresh.next)
                }
            },
        );
    }

    fn read_more(self) {
        if let Some(after) = self.next.get_untracked().and_then(|next| next.parse().ok()) {
            self.last_page.set_value(after);
            // The keyboard goes on from here, and not from the button, which will be below the new rows.
            dom::by_id(&format!("taker-{after}")).inspect(dom::focus);
            self.read(after);
        }
    }
}

#[component]
pub fn TakerList(takers: Takers) -> impl IntoView {
    let ui = use_ui();
    let page = ui.href(Place::Packet(takers.packet().0.with_untracked(|it| it.id)));
    let is_waiting = takers.packet().reader(|it| it.taken == 0 && !it.has_ended());
    let luckiest = move |grab: Grab| {
        let query = takers.packet().0.with_untracked(|it| format!("?total={}&shares={}", it.total, it.shares));
        let next_one = (Some(grab.person) == ui.viewer && ui.may_give()).then(
            || view! { <a class="button primary" href=ui.href(Place::Send) + &query>{ui.t.send_the_next_one()}</a> },
        );
        view! {
            <div class="luckiest-taker festive">
                <p>{ui.t.luckiest_is(&grab.name, &grab.amount.unwrap_or_default().grouped())}</p>
                {next_one}
            </div>
        }
    };
    let in_place = move |click: leptos::ev::MouseEvent| {
        click.prevent_default();
        takers.read_more();
    };
    view! {
        {move || takers.luckiest.get().map(luckiest)}
        {move || is_waiting().then(|| view! { <p class="nobody">{ui.t.nobody_yet()}</p> })}
        <ol class="takers" aria-label=ui.t.takers()>
            <For each=move || takers.grabs.get() key=|grab| (grab.position, grab.amount.is_some(), grab.luckiest) let:grab>
                <Taker grab />
            </For>
        </ol>
        <a
            class="button more"
            rel="next"
            href=move || takers.next.get().map(|next| format!("{page}?after={next}"))
            hidden=move || takers.next.with(Option::is_none)
            on:click=in_place
        >
            {ui.t.more()}
        </a>
    }
    .erased()
}

#[component]
fn Taker(grab: Grab) -> impl IntoView {
    let ui = use_ui();
    view! {
        <li id=format!("taker-{}", grab.position) tabindex="-1" class:you=Some(grab.person) == ui.viewer>
            <span class="position">{grab.position}</span>
            <span class="who">
                <bdi>{grab.name}</bdi>
                <small>{move || ui.t.ago(ui.now() - grab.at)}</small>
            </span>
            {grab.luckiest.then(|| view! { <span class="luckiest">{ui.t.luckiest()}</span> })}
            {grab.amount.map(|amount| view! { <span class="points">{amount.grouped()}</span> })}
        </li>
    }
}
