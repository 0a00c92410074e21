//! One step's page, on which a host prepares it.

use leptos::{prelude::*, server_fn::ServerFn};

use super::{
    fields::{all_fields, title_field},
    links::{LinkField, Links},
    progress_in_words, summary,
};
use crate::{
    api::events::{
        entries::SendOn,
        judging::SetJudge,
        programme::{EditStep, RemoveStep},
    },
    domain::{
        boards::{
            Role,
            stage::Phase,
            steps::{Kind, Step},
        },
        events::{judging::Progress, programme::Programme},
    },
    pages::{
        address::{Place, of_new, of_round, picture_of_step},
        plain::{PersonalLink, Preparation},
    },
    ui::{
        context::use_ui,
        erase::Erase,
        forms::{Action, Choice, FileInput, Folded, Form, Guarded, Hidden, Input, PICTURES},
        layout::Card,
    },
};

#[component]
pub fn StepPage(preparation: Preparation) -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    let Preparation { prepared, programme, judges, links, columns, projector } = preparation;
    let step = prepared.step.clone();
    let Step { id, kind, .. } = step;
    let title = step.title.clone();
    let has_entries = matches!(kind, Kind::Contest | Kind::Poll);
    let entries = if kind == Kind::Poll { t.poll_options().into() } else { t.entry_count(prepared.entries.into()) };
    let back = ui.href(Place::Programme);
    let may_remove =
        programme.steps.len() > 1 && (step.voting == Phase::Waiting || ui.page().board.role == Role::Owner);
    view! {
        <div class="toolbar narrow"><h1>{title.clone()}</h1></div>
        <section class="card">
            <p class="hint">{summary(&prepared, t)}</p>
            <p class="actions" hidden=!kind.is_round()>
                <a class="button" href=of_round(&ui.href(Place::Entries), Some(id)) hidden=!has_entries>{entries}</a>
                <a class="button" href=of_round(&ui.href(Place::Console), Some(id))>{t.console()}</a>
            </p>
            <Form name="step" action=EditStep::PATH submit=t.save() done=t.saved()>
                <Hidden field=EditStep::STEP value=id.to_string() />
                {title_field(kind, title)}
                {all_fields(prepared, columns)}
            </Form>
        </section>
        {matches!(kind, Kind::Prize | Kind::Slide).then(|| picture(&step))}
        {(kind == Kind::Contest).then(|| view! { <Judges step=step.clone() judges links /> })}
        {has_entries.then(|| sending_on(&step, &programme))}
        <div class="card extras">
            {kind.is_round().then(|| view! { <Folded id="own-projector" label=t.its_own_projector()><LinkField link=projector hint=t.own_projector_hint() /></Folded> })}
            {may_remove.then(|| view! {
                <Guarded label=t.remove_the_step()>
                    <Form name="remove" action=RemoveStep::PATH submit=t.remove_for_good() then=back done=t.removed() class="form festive">
                        <Hidden field=RemoveStep::STEP value=id.to_string() />
                        <p class="hint">{t.remove_step_hint()}</p>
                    </Form>
                </Guarded>
            })}
        </div>
    }
}

fn picture(step: &Step) -> AnyView {
    let ui = use_ui();
    let t = ui.t;
    let slug = &ui.page().board.slug;
    let action = format!("/upload?board={slug}&kind=picture&step={}", step.id);
    let shown = picture_of_step(step, slug).map(|picture| view! { <img src=picture alt="" height="160" /> });
    view! {
        <section class="card">
            {shown}
            <Form name="picture" action has_file=true submit=t.set_the_picture() done=t.saved()>
                <FileInput label=t.picture() accept=PICTURES hint=t.picture_hint() />
            </Form>
        </section>
    }
    .erased()
}

#[component]
fn Judges(step: Step, judges: Vec<Progress>, links: Vec<PersonalLink>) -> impl IntoView {
    let t = use_ui().t;
    let id = step.id;
    let is_empty = judges.is_empty();
    let has_no_say = !step.is_judged() && !(is_empty && links.is_empty());
    let line = move |judge: Progress| {
        view! {
            <li id=format!("judge-{}", judge.id)>
                <span class="who"><bdi>{judge.name}</bdi><small>{progress_in_words(judge.scored, judge.due, t)}</small></span>
                <Guarded label=t.remove()>
                    <Form name=format!("judge-{}", judge.id) action=SetJudge::PATH done=t.done() class="actions small">
                        <Hidden field=SetJudge::STEP value=id.to_string() />
                        <Hidden field=SetJudge::REVOKE value="on" />
                        <Action field=SetJudge::PERSON value=judge.id.to_string() label=t.no_longer_a_judge() />
                    </Form>
                </Guarded>
            </li>
        }
    };
    view! {
        <Card heading=t.judges() hint=t.judges_hint()>
            <p class="error" hidden=!has_no_say>{t.scores_would_not_count()}</p>
            <ul class="statement queue" hidden=is_empty>{judges.into_iter().map(line).collect_view()}</ul>
            <Links links step=Some(id) />
            <div class="extras">
                <Folded id="naming" label=t.or_name_a_guest()>
                    <Form name="name-judge" action=SetJudge::PATH submit=t.make_a_judge() done=t.done()>
                        <Hidden field=SetJudge::STEP value=id.to_string() />
                        <Input field=SetJudge::NAME required=true label=t.guests_name() />
                    </Form>
                </Folded>
            </div>
        </Card>
    }
    .erased()
}

fn sending_on(step: &Step, programme: &Programme) -> AnyView {
    let ui = use_ui();
    let t = ui.t;
    let id = step.id;
    if step.voting != Phase::Closed || step.hidden {
        return ().erased();
    }
    let others = programme
        .rounds()
        .filter(|round| round.id != id && round.kind != Kind::Questions && round.voting != Phase::Closed);
    let mut options: Vec<_> = others.map(|round| (round.id.to_string(), round.title.clone())).collect();
    options.push((String::new(), t.a_new_round().into()));
    let likeliest = programme.rounds().find(|round| {
        round.id != id && programme.find(Some(round.id)).is_some_and(|it| it.entries == 0) && round.kind == step.kind
    });
    let likeliest = likeliest.map_or_default(|round| round.id.to_string());
    view! {
        <Card heading=t.send_the_best_on() hint=t.send_on_hint()>
            <Form name="send-on" action=SendOn::PATH submit=t.send_them_on() then=of_new(Place::Step, &ui.page().board.slug) done=t.done() class="form inline">
                <Hidden field=SendOn::STEP value=id.to_string() />
                <Input field=SendOn::BEST label=t.how_many_go_on() value="3" />
                <Choice field=SendOn::TO label=t.to_which_round() options value=likeliest />
            </Form>
        </Card>
    }
    .erased()
}
