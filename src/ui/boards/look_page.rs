//! A board's theme, colour, logo, backdrop and words about itself.

use leptos::{prelude::*, server_fn::ServerFn};

use crate::{
    api::boards::look::{LookForm, SetLook},
    domain::boards::look::{Emblem, Theme},
    pages::address::{Place, emblem_of},
    ui::{
        context::use_ui,
        erase::Erase,
        forms::{Action, ColourInput, FileInput, Form, PICTURES, Picker, Switch, TextArea},
        layout::{Card, HostHeading},
    },
};

/// What the colour picker starts from.
const SOME_BLUE: &str = "1d5fd1";

#[component]
pub fn LookPage(about: String) -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    let look = ui.page().board.settings.look.clone();
    let themes = vec![
        (Theme::Festive.as_str(), t.festive_theme(), t.festive_theme_hint()),
        (Theme::Sober.as_str(), t.sober_theme(), t.sober_theme_hint()),
        (Theme::Light.as_str(), t.light_theme(), t.light_theme_hint()),
    ];
    let sources = vec![("off", t.the_themes_own()), ("on", t.your_own())];
    let source = if look.accent.is_some() { "on" } else { "off" };
    let accent = format!("#{}", look.accent.as_deref().unwrap_or(SOME_BLUE));
    view! {
        <HostHeading heading=t.look() />
        <section class="card">
            <Form name="look" action=SetLook::PATH submit=t.save() done=t.saved()>
                <Picker field=LookForm::THEME label=t.theme() options=themes value=look.theme.as_str() />
                <Switch field=LookForm::OWN_ACCENT label=t.accent_colour() options=sources value=source />
                <div class="if-own-accent">
                    <ColourInput field=LookForm::ACCENT label=t.colour() value=accent hint=t.accent_hint() />
                </div>
                <TextArea field=LookForm::ABOUT label=t.about_and_rules() hint=t.about_hint() rows=6 value=about />
            </Form>
            <p><a href=ui.href(Place::Screen) target="_blank">{t.open_the_projector()}</a></p>
        </section>
        {emblem(Emblem::Logo, t.logo(), t.logo_hint())}
        {emblem(Emblem::Backdrop, t.backdrop(), t.backdrop_hint())}
    }
}

fn emblem(emblem: Emblem, heading: &'static str, hint: &'static str) -> AnyView {
    let ui = use_ui();
    let t = ui.t;
    let board = &ui.page().board;
    let kind = emblem.as_str();
    let action = format!("/upload?board={}&kind={kind}", board.slug);
    let present = emblem_of(board, emblem).map(|picture| {
        view! {
            <Form name=format!("remove-{kind}") action=SetLook::PATH done=t.removed() class="actions small emblem">
                <img src=picture alt=heading />
                <Action field=LookForm::REMOVED value=kind label=t.remove() />
            </Form>
        }
    });
    view! {
        <Card heading>
            {present}
            <Form name=kind action has_file=true submit=t.set_the_picture() done=t.saved()>
                <FileInput label=t.picture() accept=PICTURES hint />
            </Form>
        </Card>
    }
    .erased()
}
