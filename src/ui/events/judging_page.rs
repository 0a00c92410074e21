//! A judge's own page.

use leptos::{prelude::*, server_fn::ServerFn};

use crate::{
    api::events::judging::GiveScore,
    domain::{
        boards::stage::Phase,
        events::judging::{Scorecard, Scored},
    },
    pages::address::{Place, thumbnail_of},
    ui::{
        context::use_ui,
        erase::Erase,
        forms::{Form, Hidden, Input},
    },
};

#[component]
pub fn JudgingPage(card: Scorecard) -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    let Scorecard { round, entries } = card;
    let is_closed = round.as_ref().is_some_and(|round| round.voting == Phase::Closed);
    let mut unscored = entries.iter().filter(|entry| entry.score.is_none() && !entry.is_own);
    let next = unscored.next().map(|entry| format!("#entry-{}", entry.article.id)).filter(|_| !is_closed);
    let status = match unscored.count() + usize::from(next.is_some()) {
        _ if entries.is_empty() => t.nothing_to_score_yet().into(),
        _ if is_closed => t.scoring_has_closed().into(),
        0 => t.all_scored().into(),
        left => t.left_to_score(left as u64),
    };
    view! {
        <div class="toolbar narrow"><h1>{t.your_scores()}</h1><a class="button" href=ui.href(Place::Home)>{t.go_to_the_board()}</a></div>
        <section class="card">
            <h2 hidden=round.is_none()>{round.as_ref().map(|round| round.title.clone())}</h2>
            <p id="left-to-score" class="status-bar" class:open=next.is_some() role="status"><a href=next.clone()>{status}</a></p>
            <p class="hint" hidden=is_closed>{t.scoring_hint()}</p>
            <ol class="statement queue scoring">{entries.into_iter().map(|entry| line(entry, is_closed)).collect_view()}</ol>
        </section>
    }
}

fn line(Scored { article, score, is_own }: Scored, is_closed: bool) -> AnyView {
    let ui = use_ui();
    let t = ui.t;
    let id = article.id;
    let given = score.map(|score| score.to_string());
    let picture = thumbnail_of(&article, &ui.page().board.slug);
    let then = format!("{}#entry-{id}", ui.page().path());
    let label = t.score_for(&article.title);
    let value = given.clone().unwrap_or_default();
    let form = move || {
        view! {
            <Form name=format!("score-{id}") action=GiveScore::PATH then stays=true done=t.saved() class="score">
                <Hidden field=GiveScore::ARTICLE value=id.to_string() />
                <Input field=GiveScore::VALUE label value placeholder="1–10" />
                <button class="button" class:primary=score.is_none()>{t.save()}</button>
            </Form>
        }
    };
    let standing =
        if is_own { t.own_entry().into() } else { given.map_or(t.not_scored().into(), |it| t.you_gave(&it)) };
    view! {
        <li id=format!("entry-{id}") class:waiting=score.is_none() && !is_own>
            {picture.map(|picture| view! { <img src=picture alt="" width="48" height="48" /> })}
            <span class="who"><a href=ui.href(Place::Article(id))>{article.title}</a><span>{article.byline}</span><small>{standing}</small></span>
            {(!is_own && !is_closed).then(form)}
        </li>
    }
    .erased()
}
