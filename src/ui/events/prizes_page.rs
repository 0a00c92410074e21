use leptos::prelude::*;

use crate::{
    api::{
        events::prizes::{list_candidates, list_prizes},
        fields::Field,
    },
    domain::{
        accounts::Person,
        events::prizes::{DrawNumber, Pool, Prize, Prizes, Rule},
        live::Frame,
    },
    i18n::Language,
    ui::{
        browser::live::News,
        context::use_ui,
        erase::Erase,
        forms::Folded,
        layout::{AFTER_THE_HALL, is_the_hall_behind},
    },
};

#[component]
pub fn PrizesPage(prizes: Prizes) -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    let prizes = RwSignal::new(prizes);
    let read_again = ui.rereading(
        move || list_prizes(ui.board()),
        move |reply| {
            if let Ok(fresh) = reply {
                prizes.set(fresh);
            }
        },
    );
    ui.follow(move |news| {
        if matches!(news, News::Gap | News::Frame(Frame { prize_drawn: true, .. })) {
            set_timeout(read_again, AFTER_THE_HALL);
        }
    });
    let is_early = Memo::new(move |_| is_the_hall_behind(ui));
    let draws = move || prizes.get().draws.into_iter().rev().skip(is_early.get().into());
    view! {
        <div class="toolbar narrow"><h1>{t.prizes()}</h1></div>
        <div class="empty" hidden=move || !prizes.read().draws.is_empty()><p>{t.no_prizes()}</p></div>
        <For each=draws key=|prize| prize.number let:prize>
            <PrizeCard prize prizes />
        </For>
        <div class="card extras draw">
            <Folded id="fairness" label=t.why_it_is_fair()>
                <p class="hint">{t.prizes_explained()}</p>
                <dl><dt>{t.next_commitment()}</dt><dd><code>{move || prizes.read().commitment.clone()}</code></dd></dl>
            </Folded>
        </div>
    }
}

#[component]
fn PrizeCard(prize: Prize, prizes: RwSignal<Prizes>) -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    let verdict = RwSignal::new(None::<Result<String, &str>>);
    let shown = prize.clone();
    let number = prize.number;
    let check = move |_| {
        let prize = prize.clone();
        ui.call(list_candidates(ui.board(), Field::of(DrawNumber::of(prize.number))), move |reply| match reply {
            Ok(drawn) if prize.is_fair(&drawn.candidates) => {
                let was_in = ui.viewer.is_some_and(|viewer| drawn.candidates.contains(&viewer));
                verdict.set(Some(Ok(
                    t.prize_is_fair(drawn.candidates.len(), if was_in { t.you_were_in_it() } else { "" })
                )));
            }
            Ok(_) => verdict.set(Some(Err(t.prize_differs()))),
            Err(refusal) => ui.explain(&refusal),
        });
    };
    let said = |verdict: Result<String, &str>| {
        let class = if verdict.is_ok() { "fair" } else { "error" };
        view! { <p class=class>{verdict.unwrap_or_else(Into::into)}</p> }
    };
    let winner = move |Person { id, name, .. }| view! { <li class:you=Some(id) == ui.viewer><bdi class="who">{name}</bdi><small>{move || prizes.with(|all| all.was_absent(&all.draws[number as usize - 1], id)).then(|| t.absent())}</small></li> };
    view! {
        <section id=format!("draw-{}", shown.number) class="card draw">
            <h2>{shown.name} " " <small>{shown.replaces.map(|absent| t.in_place_of(&absent.name))}</small></h2>
            <ul class="prize-winners">{shown.winners.into_iter().map(winner).collect_view()}</ul>
            <details>
            <summary>{t.how_it_was_drawn()}</summary>
            <dl>
                <dt>{t.who_is_in_the_draw()}</dt><dd>{rule_in_words(&shown.rule, t)}</dd>
                <dt>{t.commitment()}</dt><dd><code>{shown.commitment}</code></dd>
                <dt>{t.seed()}</dt><dd><code>{shown.seed}</code></dd>
            </dl>
            <button class="button needs-script" on:click=check>{t.check_this_prize()}</button>
            <div role="status">{move || verdict.get().map(said)}</div>
            </details>
        </section>
    }
    .erased()
}

pub fn rule_in_words(rule: &Rule, t: Language) -> String {
    let parts = [
        Some(if rule.pool == Pool::Roster { t.the_whole_roster() } else { t.those_who_joined() }.to_owned()),
        rule.column.as_ref().map(|column| format!("{column}: {}", rule.values.join(", "))),
        (rule.left_out > 0).then(|| t.less_by_name(rule.left_out)),
        Some(if rule.with_winners { t.with_earlier_winners() } else { t.without_earlier_winners() }.to_owned()),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}
