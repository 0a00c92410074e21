//! The plain pages, which only the server renders: see [`Office`].

mod directory_page;
mod entries_page;
mod join_page;
mod people_page;
mod plot;
mod results_page;
mod settings_page;
mod upload;

use leptos::prelude::*;

use self::{
    directory_page::DirectoryPage, entries_page::EntriesPage, join_page::JoinPage, people_page::PeoplePage,
    results_page::ResultsPage, settings_page::SettingsPage,
};
use super::context::use_ui;
use crate::{
    domain::{office::Office, route::Place},
    i18n::Language,
    ui::erase::Erase,
};

pub fn heading(office: &Office, t: Language) -> &'static str {
    match office {
        Office::Directory(_) => t.all_boards(),
        Office::Join(_) => t.join(),
        Office::Settings { .. } => t.settings(),
        Office::People(_) => t.people(),
        Office::Entries(_) => t.entries(),
        Office::Results(_) => t.results(),
    }
}

pub fn page(office: Office) -> AnyView {
    match office {
        Office::Directory(directory) => view! { <DirectoryPage directory /> }.erased(),
        Office::Join(invitation) => view! { <JoinPage invitation /> }.erased(),
        Office::Settings { link } => view! { <SettingsPage link /> }.erased(),
        Office::People(people) => view! { <PeoplePage people /> }.erased(),
        Office::Entries(entries) => view! { <EntriesPage entries /> }.erased(),
        Office::Results(results) => view! { <ResultsPage results /> }.erased(),
    }
}

/// The heading of one of the host's pages, with the way back.
#[component]
fn HostHeading(heading: &'static str) -> impl IntoView {
    let ui = use_ui();
    view! {
        <div class="toolbar narrow">
            <h1>{heading}</h1>
            <a class="button" href=ui.href(Place::Console)>{ui.t.back_to_console()}</a>
        </div>
    }
}

/// Options for a `Choice`, from pairs of a word and its label.
fn options<const COUNT: usize>(pairs: [(&str, &str); COUNT]) -> Vec<(String, String)> {
    pairs.map(|(value, label)| (value.into(), label.into())).into()
}
