use std::sync::Arc;

use leptos::prelude::*;

use super::plot::Plot;
use crate::{
    domain::{
        boards::{stage::Phase, steps::Step},
        events::results::{Recounted, Results},
    },
    i18n::Language,
    pages::address::{Place, of_round},
    ui::context::use_ui,
};

#[component]
pub fn ResultsPage(results: Arc<Results>) -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    let round = &results.round;
    let agrees = results.agrees();
    let row = |entry: &Recounted| {
        let place = entry.placing.place;
        let is_tied = results.entries.iter().filter(|other| other.placing.place == place).count() > 1;
        view! {
            <tr>
                <td>{t.place_in_words(place, is_tied)}</td>
                <th scope="row">{entry.placing.entry.article.title.clone()}</th>
                {figures(entry, round, t).into_iter().map(|(_, figure)| view! { <td>{figure}</td> }).collect_view()}
            </tr>
        }
    };
    let columns = results.entries.first().map_or_default(|entry| figures(entry, round, t));
    let headings = [t.place(), t.title()].into_iter().chain(columns.into_iter().map(|(heading, _)| heading));
    let titles = results.entries.iter().map(|entry| entry.placing.entry.article.title.clone()).collect();
    let page = ui.page();
    let others: Vec<&Step> = page.board.steps.iter().filter(|step| step.kind.is_round() && !step.hidden).collect();
    let tab = |step: &&Step| {
        let href = of_round(&ui.href(Place::Results), Some(step.id));
        view! { <a href=href aria-current=(step.id == round.id).then_some("page")>{step.title.clone()}</a> }
    };
    view! {
        <section class="card">
            <h1>{t.results()}</h1>
            <nav class="rounds" aria-label=t.programme() hidden=page.board.steps.len() <= 1>{others.iter().map(tab).collect_view()}</nav>
            <p class="lead" hidden=round.voting == Phase::Closed>{t.not_final()}</p>
            <p class=if agrees { "fair" } else { "error" }>{verdict(agrees, round, t)}</p>
            <p class="hint" hidden=!round.has_an_audience()>{t.turnout(results.voters, results.most_by_one)}</p>
            {round.is_judged().then(|| view! { <p class="formula">{formula(round, t)}</p> <p class="hint">{t.judged_by(results.judges as u64)} " " {round.trims_scores.then(|| t.extremes_are_left_out())}</p> })}
            <div class="table" tabindex="0" role="group" aria-label=t.results()>
                <table class="results">
                    <thead><tr>{headings.map(|heading| view! { <th scope="col">{heading}</th> }).collect_view()}</tr></thead>
                    <tbody>{results.entries.iter().map(row).collect_view()}</tbody>
                </table>
            </div>
        </section>
        {(!results.timeline.is_empty()).then(|| view! { <Plot timeline=results.timeline.clone() titles /> })}
    }
}

fn verdict(agrees: bool, round: &Step, t: Language) -> &'static str {
    match (agrees, round.is_judged()) {
        (true, false) => t.recount_agrees(),
        (true, true) => t.recount_and_scores_agree(),
        (false, _) => t.recount_differs(),
    }
}

fn formula(round: &Step, t: Language) -> String {
    let judges = t.judges_term(round.judges_share);
    let audience = round.has_an_audience().then(|| t.audience_term(100 - round.judges_share));
    format!("{} = {}", t.result(), [Some(judges), audience].into_iter().flatten().collect::<Vec<_>>().join(" + "))
}

/// Each with its column's heading.
fn figures(Recounted { placing, recount, .. }: &Recounted, round: &Step, t: Language) -> Vec<(&'static str, String)> {
    let is_judged = round.is_judged();
    let has_audience = round.has_an_audience();
    let all = [
        (is_judged, t.result(), placing.result.to_string()),
        (is_judged && has_audience, t.judges_part(), placing.judges_part.to_string()),
        (is_judged && has_audience, t.audience_part(), placing.audience_part.to_string()),
        (is_judged, t.mean_score(), placing.mean.to_string()),
        (is_judged, t.scores_given(), placing.entry.scores.len().to_string()),
        (has_audience, t.vote_count(), placing.entry.votes.to_string()),
        (has_audience, t.recount(), recount.to_string()),
    ];
    all.into_iter().filter_map(|(applies, heading, figure)| applies.then_some((heading, figure))).collect()
}
