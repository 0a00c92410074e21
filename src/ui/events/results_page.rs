use std::sync::Arc;

use leptos::prelude::*;

use super::plot::Plot;
use crate::{
    domain::{
        boards::stage::Phase,
        events::results::{Placing, Results},
    },
    ui::context::use_ui,
};

#[component]
pub fn ResultsPage(results: Arc<Results>) -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    let agrees = results.agrees();
    let row = |entry: &Placing| {
        let is_tied = results.entries.iter().filter(|other| other.place == entry.place).count() > 1;
        view! {
            <tr>
                <td>{format!("{}{}", if is_tied { "=" } else { "" }, entry.place)}</td>
                <th scope="row">{entry.article.title.clone()}</th>
                <td>{entry.article.votes}</td>
                <td>{entry.recount}</td>
            </tr>
        }
    };
    let titles = results.entries.iter().map(|entry| entry.article.title.clone()).collect();
    view! {
        <section class="card">
            <h1>{t.results()}</h1>
            <p class="lead" hidden=ui.page().board.stage.voting == Phase::Closed>{t.not_final()}</p>
            <p class=if agrees { "fair" } else { "error" }>{if agrees { t.recount_agrees() } else { t.recount_differs() }}</p>
            <p class="hint">{t.turnout(results.voters, results.most_by_one)}</p>
            <table class="results">
                <thead>
                    <tr>{[t.place(), t.title(), t.vote_count(), t.recount()].map(|heading| view! { <th scope="col">{heading}</th> })}</tr>
                </thead>
                <tbody>{results.entries.iter().map(row).collect_view()}</tbody>
            </table>
        </section>
        {(!results.timeline.is_empty()).then(|| view! { <Plot timeline=results.timeline.clone() titles /> })}
    }
}
