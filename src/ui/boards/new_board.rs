//! What anybody who starts a board is asked.

use leptos::{prelude::*, server_fn::ServerFn};

use super::settings_page::visibility;
use crate::{
    api::{
        boards::{managing::CreateBoard, settings_form::SettingsForm},
        fields::Declared,
    },
    domain::boards::settings::{DEFAULT_VOTES_PER_DAY, Preset, Visibility},
    ui::{
        context::use_ui,
        erase::Erase,
        forms::{Choice, Form, Input, Picker, TimeZoneField},
    },
};

/// Votes a day. A new community has a small crowd, whose posts would otherwise leave the front page in minutes.
const LIKELIEST: u32 = 20;

pub fn preset_field(field: Declared) -> AnyView {
    let t = use_ui().t;
    let options = vec![
        (Preset::Community.as_str(), t.a_community(), t.community_preset()),
        (Preset::Contest.as_str(), t.a_party(), t.contest_preset()),
        (Preset::Questions.as_str(), t.a_conference(), t.questions_preset()),
    ];
    view! { <Picker field label=t.what_to_host() options value=Preset::Community.as_str() /> }.erased()
}

/// The stylesheet shows it only for a community.
pub fn crowd_field(field: Declared) -> AnyView {
    let t = use_ui().t;
    let large = DEFAULT_VOTES_PER_DAY.get();
    let crowds = [(5, t.crowd_tiny()), (LIKELIEST, t.crowd_small()), (50, t.crowd_medium()), (large, t.crowd_large())];
    let options = crowds.map(|(votes_per_day, crowd)| {
        (votes_per_day.to_string(), t.crowd_option(crowd, &t.span(10 * 86_400 / i64::from(votes_per_day))))
    });
    view! {
        <div class="if-community">
            <Choice field label=t.crowd_size() options=options.to_vec() value=LIKELIEST.to_string() hint=t.crowd_hint() />
        </div>
    }
    .erased()
}

#[component]
pub fn NewBoard() -> impl IntoView {
    let t = use_ui().t;
    view! {
        <section class="card">
            <h2>{t.new_board()}</h2>
            <Form name="create" action=CreateBoard::PATH submit=t.create_the_board()>
                {preset_field(CreateBoard::PRESET)}
                <Input field=CreateBoard::BOARD_NAME label=t.board_name() />
                {crowd_field(SettingsForm::VOTES_PER_DAY)}
                {visibility(Visibility::Public)}
                <Input field=CreateBoard::SLUG label=t.slug() hint=t.slug_hint() />
                <TimeZoneField field=SettingsForm::TIME_ZONE />
            </Form>
        </section>
    }
    .erased()
}
