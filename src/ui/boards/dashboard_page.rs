use leptos::prelude::*;

use crate::{
    domain::{amount::Points, boards::activity::Day},
    ui::{context::use_ui, erase::Erase},
};

const BAR: usize = 12;
const HEIGHT: u64 = 90;

#[component]
pub fn DashboardPage(days: Vec<Day>) -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    let count = |count: u64| count.to_string();
    view! {
        <div class="toolbar"><h1>{t.dashboard()}</h1><small>{t.in_time_zone(&ui.page().board.settings.time_zone)}</small></div>
        <div class="plots">
            {bars(t.visits(), &days, |day| day.visits, count)}
            {bars(t.articles(), &days, |day| day.posts, count)}
            {bars(t.discussion(), &days, |day| day.comments, count)}
            {bars(t.vote_count(), &days, |day| day.votes, count)}
            {bars(t.points_given(), &days, |day| day.points.0, |hundredths| Points(hundredths).grouped())}
        </div>
    }
}

fn bars(heading: &'static str, days: &[Day], figure: fn(&Day) -> u64, words: fn(u64) -> String) -> AnyView {
    let t = use_ui().t;
    let most = days.iter().map(figure).max().unwrap_or(0);
    let width = days.len() * BAR;
    let summary = t.over_days(&words(days.iter().map(figure).sum()), days.len(), &words(most));
    let bar = |(index, day): (usize, &Day)| {
        let height = (figure(day) * HEIGHT).div_ceil(most.max(1));
        let label = format!("<title>{}: {}</title>", day.date, words(figure(day)));
        view! { <rect x={index * BAR + 1} y={HEIGHT - height} width={BAR - 2} height=height inner_html=label></rect> }
    };
    let [first, last] = [days.first(), days.last()].map(|day| day.map(|day| day.date.clone()));
    view! {
        <section class="card plot">
            <h2>{heading}</h2>
            <p class="hint">{summary.clone()}</p>
            <svg viewBox=format!("0 0 {width} {}", HEIGHT + 20) role="img" aria-label=summary>
                {days.iter().enumerate().map(bar).collect_view()}
                <path d=format!("M0 {HEIGHT}h{width}") />
                <text x="0" y={HEIGHT + 16}>{first}</text>
                <text x=width y={HEIGHT + 16} text-anchor="end">{last}</text>
            </svg>
        </section>
    }
    .erased()
}
