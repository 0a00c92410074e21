use leptos::{prelude::*, server_fn::ServerFn};

use super::row_page::cell_fields;
use crate::{
    api::{
        events::{
            roster::{ClearRoster, ImportRoster, RosterForm},
            rows::{Release, SaveRow, UnlockRow},
        },
        members::profiles::SetRole,
    },
    domain::boards::{
        Role,
        settings::{Joining, Who},
    },
    pages::{
        address::Place,
        importing::{Importing, Preview, RosterChoice},
        plain::{Listing, People},
    },
    ui::{
        context::use_ui,
        erase::Erase,
        forms::{Action, Choice, Folded, Form, Guarded, Hidden, options},
        importing::{PreviewCard, Upload, column_choice, outcome},
        layout::{Card, HostHeading},
        members::{Admitting, role_label},
    },
};

#[component]
pub fn PeoplePage(people: People) -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    let has_roster = ui.page().board.settings.joining == Joining::Roster && ui.page().board.role.hosts();
    let People { importing, query, on_roster, headings, has_codes, found, link, may_invite } = people;
    let is_previewing = matches!(importing, Importing::Previewing(_));
    let outcome = outcome(&importing);
    let is_uploaded = !headings.is_empty();
    let upload = move || {
        has_roster.then(|| view! { <Upload kind="roster" heading=t.add_the_roster() hint=t.roster_hint() step=None /> })
    };
    let body = match importing {
        Importing::Previewing(preview) => view! { <RosterPreview preview=*preview /> }.erased(),
        _ if has_roster && !is_uploaded => upload().erased(),
        _ => view! { {has_codes.then(codes)} <Search query on_roster found /> {is_uploaded.then(|| adding(headings))} {upload()} {is_uploaded.then(clearing)} }.erased(),
    };
    view! { <HostHeading heading=t.people() /> {outcome} {body} {(!is_previewing).then(|| view! { <Admitting link may_invite /> })} }
}

fn codes() -> AnyView {
    let ui = use_ui();
    let t = ui.t;
    let download = format!("/download?board={}&table=codes", ui.page().board.slug);
    view! {
        <Card heading=t.personal_codes() hint=t.personal_codes_hint()>
            <p class="actions">
                <a class="button primary" href=ui.href(Place::Cards)>{t.cards_to_print()}</a>
                <a class="button" href=download download>{t.download_the_codes()}</a>
            </p>
        </Card>
    }
    .erased()
}

fn adding(headings: Vec<String>) -> AnyView {
    let t = use_ui().t;
    view! {
        <div class="card extras">
            <Folded id="adding" label=t.add_one_guest()>
                <Form name="add" action=SaveRow::PATH submit=t.add_it() done=t.guest_added()>{cell_fields(headings, Vec::new())}</Form>
            </Folded>
        </div>
    }
    .erased()
}

fn clearing() -> impl IntoView {
    let t = use_ui().t;
    view! { <div class="card extras"><Guarded label=t.start_again()><Form name="clear" action=ClearRoster::PATH submit=t.remove_the_roster() done=t.done() /></Guarded></div> }
}

#[component]
fn RosterPreview(preview: Preview<RosterChoice>) -> impl IntoView {
    let t = use_ui().t;
    let headings = preview.table.grid.headings.clone();
    let RosterChoice { columns: guess, changed } = preview.choice.clone();
    let parts = options([("0", t.all_of_it()), ("4", t.last_four()), ("6", t.last_six())]);
    view! {
        <PreviewCard preview place=Place::People step=None action=ImportRoster::PATH>
            <p class="error" hidden=changed.is_empty()>{t.will_be_changed(changed.len(), &changed[..changed.len().min(20)].join(", "))}</p>
            <p class="lead" hidden=guess.secret.is_some()>{t.each_gets_a_code()}</p>
            {column_choice(RosterForm::NAME_COLUMN, t.name_column(), &headings, Some(guess.name), false)}
            {column_choice(RosterForm::DETAIL_COLUMN, t.detail_column(), &headings, guess.detail, true)}
            {column_choice(RosterForm::KEY_COLUMN, t.key_column(), &headings, Some(guess.key), false)}
            {column_choice(RosterForm::SECRET_COLUMN, t.secret_column(), &headings, guess.secret, true)}
            <Choice field=RosterForm::LAST label=t.how_much_of_it() options=parts value=guess.last.to_string() hint=t.secret_hint() />
        </PreviewCard>
    }
}

#[component]
fn Search(query: String, on_roster: usize, found: Vec<Listing>) -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    view! {
        <section class="card">
            <h2>{if on_roster > 0 { t.on_the_roster(on_roster as u64) } else if query.is_empty() { t.latest_to_join().into() } else { t.people().into() }}</h2>
            <form class="form inline" role="search" action=ui.href(Place::People)>
                <div class="field"><label for="query">{t.find_someone()}</label><input id="query" name="q" value=query /></div>
                <button class="button">{t.find()}</button>
            </form>
            <p class="nobody" hidden=!found.is_empty()>{t.nobody_found()}</p>
            <ul class="statement queue">{found.into_iter().map(|listing| view! { <Line listing /> }).collect_view()}</ul>
            <p class="hint" hidden=on_roster == 0>{t.unlock_hint()}</p>
        </section>
    }
    .erased()
}

#[component]
fn Line(listing: Listing) -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    let settings = ui.page().board.settings.clone();
    let role = listing.member.as_ref().map_or(Role::Stranger, |member| member.role);
    let standing = role_label(role, t);
    let profile = listing.member.as_ref().map(|member| ui.href(Place::Profile(member.id)));
    let release = listing.row.map(|row| view! { <RowActions row is_claimed=role != Role::Stranger /> });
    let has_judges = [settings.posting, settings.voting, settings.giving].contains(&Who::Judges);
    let appoint = listing
        .member
        .filter(|_| has_judges && ui.page().board.role.hosts() && matches!(role, Role::Member | Role::Judge))
        .map(|member| {
            let (other, label) = if role == Role::Judge {
                (Role::Member, t.no_longer_a_judge())
            } else {
                (Role::Judge, t.make_a_judge())
            };
            view! {
                <Form name=format!("role-{}", member.id) action=SetRole::PATH done=t.done() class="actions small">
                    <Hidden field=SetRole::PERSON value=member.id.to_string() />
                    <Action field=SetRole::ROLE value=other.as_str() label />
                </Form>
            }
        });
    let details = listing
        .cells
        .iter()
        .chain(&listing.code)
        .map(String::as_str)
        .filter(|cell| !cell.is_empty())
        .chain([standing])
        .collect::<Vec<_>>()
        .join(" · ");
    view! { <li id=listing.row.map(|row| format!("row-{row}"))><span class="who"><a href=profile><bdi>{listing.name}</bdi></a><small>{details}</small></span>{appoint}{release}</li> }
}

#[component]
fn RowActions(row: u32, is_claimed: bool) -> impl IntoView {
    let ui = use_ui();
    let button = move |name: &'static str, action: &'static str, label: &'static str, done: &'static str| {
        view! { <Form name=format!("{name}-{row}") action done class="actions small"><Action field=Release::ROW value=row.to_string() label /></Form> }
    };
    let release = move || {
        view! {
            <Guarded label=ui.t.wrong_guest()>
                <p class="hint">{ui.t.release_hint()}</p>
                {button("release", Release::PATH, ui.t.release(), ui.t.row_released())}
            </Guarded>
        }
    };
    let edit = view! { <span class="small"><a class="button" href=ui.href(Place::Row(row))>{ui.t.edit()}</a></span> };
    (edit, button("unlock", UnlockRow::PATH, ui.t.unlock(), ui.t.row_unlocked()), is_claimed.then(release))
}
