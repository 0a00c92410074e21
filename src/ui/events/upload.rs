//! Uploading a table, and its preview.

use leptos::prelude::*;

use crate::{
    api::{
        events::{entries::ImportEntries, roster::ImportRoster, uploads::PASTED},
        fields::Declared,
    },
    domain::{ids::StepId, table::Row},
    pages::{
        address::{Place, of_round},
        plain::Preview,
    },
    ui::{
        context::use_ui,
        erase::{Children, Erase},
        forms::{Choice, FileInput, Form, Hidden, TextArea},
    },
};

#[component]
pub fn Upload(kind: &'static str, heading: &'static str, hint: &'static str, step: Option<StepId>) -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    let action = of_round(&format!("/upload?board={}&kind={kind}", ui.page().board.slug), step);
    view! {
        <section class="card">
            <h2>{heading}</h2>
            <p class="hint">{hint}</p>
            <Form name="upload" action has_file=true submit=t.preview()>
                <FileInput label=t.file() accept=".xlsx,.csv,.tsv,.txt" hint=t.file_hint() />
                <TextArea field=PASTED label=t.or_paste() hint=t.paste_hint() rows=4 />
            </Form>
        </section>
    }
    .erased()
}

/// The table's first rows. `children` are the fields of the form that takes it in, back at `place`.
#[component]
pub fn PreviewCard<Guess: 'static>(
    preview: Preview<Guess>,
    place: Place,
    step: Option<StepId>,
    action: &'static str,
    children: Children,
) -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    let Preview { upload, sheet, grid, count, changed, refusal, .. } = preview;
    let line = grid.heading_line.to_string();
    let id = upload.clone();
    let step_field = move || step.map(|step| view! { <Hidden field=ImportEntries::STEP value=step.to_string() /> });
    let row = |row: Row| view! { <tr><th scope="row">{row.line}</th>{row.cells.into_iter().map(|cell| view! { <td>{cell}</td> }).collect_view()}</tr> };
    view! {
        <section class="card">
            <h2>{t.preview()}</h2>
            <p>{t.rows_found(count as u64)} " " {sheet.map(|sheet| t.longest_sheet(&sheet))}</p>
            <p class="error" hidden=changed.is_empty()>{t.will_be_changed(changed.len(), &changed[..changed.len().min(20)].join(", "))}</p>
            <form class="form inline" action=ui.href(place)>
                <Hidden field=ImportRoster::UPLOAD value=id />
                {step_field()}
                <div class="field">
                    <label for="heading-line">{t.heading_line_or_none()}</label>
                    <input id="heading-line" name=ImportRoster::HEADING_LINE.name inputmode="numeric" value=line.clone() data-first-focus=refusal.is_some() />
                    {refusal.clone().map(|refusal| view! { <p class="error" role="alert">{refusal.message}</p> })}
                </div>
                <button class="button">{t.read_again()}</button>
            </form>
            <div class="table" tabindex="0" role="group" aria-label=t.preview()>
                <table>
                    <thead><tr><td></td>{grid.headings.into_iter().map(|heading| view! { <th scope="col">{heading}</th> }).collect_view()}</tr></thead>
                    <tbody>{grid.rows.into_iter().map(row).collect_view()}</tbody>
                </table>
            </div>
            <Form name="import" action submit=t.take_it_in() then=of_round(&ui.href(place), step) done=t.imported()>
                <Hidden field=ImportRoster::UPLOAD value=upload />
                <Hidden field=ImportRoster::HEADING_LINE value=line />
                {step_field()}
                {children.view()}
            </Form>
        </section>
    }
    .erased()
}

/// A choice among a table's columns, and with `may_be_none`, of none.
pub fn column_choice(
    field: Declared,
    label: &'static str,
    headings: &[String],
    guess: Option<usize>,
    may_be_none: bool,
) -> AnyView {
    let none = may_be_none.then(|| ("none".to_owned(), use_ui().t.no_column().to_owned()));
    let options = headings
        .iter()
        .enumerate()
        .map(|(column, heading)| (column.to_string(), heading.clone()))
        .chain(none)
        .collect();
    let value = guess.map_or("none".into(), |column| column.to_string());
    view! { <Choice field label options value /> }.erased()
}
