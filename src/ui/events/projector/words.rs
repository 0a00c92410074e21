//! The scenes that are mostly words: joining, a slide, an act, questions, and the end.

use leptos::prelude::*;

use super::length_of;
use crate::{
    domain::{
        accounts::Person,
        events::screen::{Screen, Standing},
        markdown,
    },
    pages::address::{picture_of, picture_of_step},
    ui::{articles::author_of, context::use_ui, erase::Erase},
};

pub(super) fn arrivals(screen: &Screen) -> AnyView {
    let t = use_ui().t;
    let guest =
        |Person { id, name, .. }: &Person| view! { <li id=format!("guest-{id}")><bdi>{name.clone()}</bdi></li> };
    view! {
        <div class="welcome">
            <h2>{t.welcome()}</h2>
            <p hidden=screen.joined == 0><b class="figure">{screen.joined}</b> " " {t.have_joined_so_far()}</p>
            <p class="note" hidden=screen.joined != 0>{t.be_the_first()}</p>
            <ul class="arrivals">{screen.trimmings.arrivals.iter().map(guest).collect::<Vec<_>>()}</ul>
        </div>
    }
    .erased()
}

/// A picture beside a heading, with a line above it and some text below.
fn feature(picture: Option<String>, above: Option<String>, title: &str, below: impl IntoView + 'static) -> AnyView {
    view! {
        <div class="feature">
            {picture.map(|picture| view! { <img src=picture alt="" /> })}
            <div>
                {above.map(|words| view! { <p class="kicker">{words}</p> })}
                <h2 data-length=length_of(title)>{title.to_owned()}</h2>
                {below}
            </div>
        </div>
    }
    .erased()
}

fn text(words: Option<String>) -> impl IntoView {
    words.map(|words| {
        let length = length_of(&words);
        view! { <p class="text" data-length=length>{words}</p> }
    })
}

pub(super) fn slide(screen: &Screen) -> AnyView {
    let slide = screen.step.clone().unwrap_or_default();
    let html = screen.slide_html.clone().unwrap_or_default();
    let prose = view! { <div class="prose text" data-length=length_of(&html) inner_html=html.clone()></div> };
    feature(picture_of_step(&slide, &screen.board.slug), None, &slide.title, prose)
}

pub(super) fn act(screen: &Screen) -> AnyView {
    let t = use_ui().t;
    let act = screen.spotlight.clone().unwrap_or_default();
    let above = screen.trimmings.act_number.map(|number| t.on_stage_of(number, screen.trimmings.total));
    let below = view! { <p class="by">{act.byline.clone()}</p> {text(act.content.as_deref().map(markdown::summary))} };
    feature(picture_of(&act, &screen.board.slug), above, &act.title, below)
}

pub(super) fn spotlight(screen: &Screen) -> AnyView {
    let t = use_ui().t;
    let question = screen.spotlight.clone().unwrap_or_default();
    let below = view! { {text(question.content.clone())} <p class="by">{author_of(&question, t).to_owned()}</p> };
    feature(None, Some(t.being_answered().into()), &question.title, below)
}

pub(super) fn questions(screen: &Screen) -> AnyView {
    let t = use_ui().t;
    if screen.standings.is_empty() {
        return view! { <div class="centred"><h2>{t.any_questions()}</h2><p class="note">{t.ask_from_your_phone()}</p></div> }.erased();
    }
    let card = |Standing { article, votes, .. }: &Standing| {
        view! {
            <li class="row" id=format!("question-{}", article.id)>
                <div>
                    <p class="title" data-length=length_of(&article.title)>{article.title.clone()}</p>
                    <small><bdi>{author_of(article, t).to_owned()}</bdi></small>
                </div>
                {votes.map(|votes| view! { <b class="count">{votes}</b> })}
            </li>
        }
    };
    let more = screen.trimmings.total.saturating_sub(screen.standings.len() as u32);
    view! {
        <ol class="questions">{screen.standings.iter().map(card).collect::<Vec<_>>()}</ol>
        {(more > 0).then(|| view! { <p class="remainder">{t.and_so_many_more(more)}</p> })}
    }
    .erased()
}

pub(super) fn thanks(screen: &Screen) -> AnyView {
    let t = use_ui().t;
    let guests = (screen.joined > 1).then(|| view! { <p class="note">{t.to_all_of_you(screen.joined)}</p> });
    view! { <div class="centred"><h2 class="grand">{t.thank_you()}</h2>{guests}</div> }.erased()
}
