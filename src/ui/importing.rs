//! Uploading a table, and its preview.

use leptos::prelude::*;

use crate::{
    api::{
        events::{roster::ImportRoster, uploads::PASTED},
        fields::Declared,
    },
    domain::{
        ids::StepId,
        table::{Remark, Row, SheetUse},
    },
    formats::tables::{Encoding, Reading, Separator, Table},
    i18n::Language,
    pages::{
        address::{Place, of_round},
        importing::{Importing, Preview, fields_of, of_upload},
    },
    ui::{
        context::use_ui,
        erase::{Children, Erase},
        forms::{Choice, FileInput, Form, Hidden, TextArea},
    },
};

const TABLES: &str = ".xlsx,.xls,.ods,.csv,.tsv,.txt";
/// A cell of the preview shows this many characters.
const LONGEST_CELL: usize = 40;

pub fn upload_address(kind: &str, step: Option<StepId>) -> String {
    of_round(&format!("/upload?board={}&kind={kind}", use_ui().page().board.slug), step)
}

#[component]
pub fn Upload(kind: &'static str, heading: &'static str, hint: &'static str, step: Option<StepId>) -> impl IntoView {
    let t = use_ui().t;
    view! {
        <section class="card">
            <h2>{heading}</h2>
            <p class="hint">{hint}</p>
            <Form name="upload" action=upload_address(kind, step) has_file=true submit=t.preview()>
                <FileInput label=t.file() accept=TABLES hint=t.file_hint() />
                <TextArea field=PASTED label=t.or_paste() hint=t.paste_hint() rows=4 />
            </Form>
        </section>
    }
    .erased()
}

/// How an import went, if one has just been made.
pub fn outcome<Choice>(importing: &Importing<Choice>) -> AnyView {
    let Importing::Done { added, known } = *importing else { return ().erased() };
    view! { <p class="card imported" role="status">{use_ui().t.imported(added, known)}</p> }.erased()
}

/// What will be imported and what will not. `children` are the fields of the form that takes it in, back at `place`.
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
    let Preview { upload, reading, table, count, left_out, remarked, summary, refusal, trouble, is_again, .. } =
        preview;
    let named = [("upload", Some(upload.clone())), ("step", step.map(|step| step.to_string()))];
    let named: Vec<_> = named.into_iter().filter_map(|(name, value)| Some((name, value?))).collect();
    let sheets = sheets(&table.grid.sheets, |sheets| {
        of_upload(&of_round(&ui.href(place), step), &upload, &Reading { sheets: Some(sheets), ..reading.clone() })
    });
    // What has been shown here is no longer in doubt.
    let as_shown = fields_of(&Reading { encoding: table.encoding, ..reading.clone() });
    let chosen_sheets = fields_of(&Reading { sheets: reading.sheets.clone(), ..Reading::default() });
    let kept = hidden_fields([named.clone(), chosen_sheets].concat());
    let corrections = corrections(&table, &reading, ui.href(place), kept, refusal.map(|refusal| refusal.message));
    let (out, kept): (Vec<_>, Vec<_>) = table.grid.remarks.into_iter().partition(|remark| remark.cause.leaves_out());
    let lead = match trouble {
        Some(trouble) => view! { <p class="error" role="alert">{trouble.message}</p> }.erased(),
        None => view! { <p class="lead">{t.rows_to_import(count as u64)}</p> }.erased(),
    };
    view! {
        <section class="card upload-preview">
            <h2>{t.preview()}</h2>
            {is_again.then(|| view! { <p class="error" role="alert">{t.not_yet_imported()}</p> })}
            {lead}
            {first_rows(table.grid.headings, table.grid.rows)}
            {sheets}
            {remarks(t.rows_left_out(left_out as u64), out, left_out)}
            {remarks(t.rows_to_look_at(remarked as u64), kept, remarked)}
            {corrections}
            <Form name="import" action submit=t.take_it_in() then=of_round(&ui.href(place), step)>
                {hidden_fields([named, as_shown].concat())}
                <Hidden field=ImportRoster::PREVIEWED value=summary />
                {children.view()}
            </Form>
        </section>
    }
    .erased()
}

fn hidden_fields(fields: Vec<(&'static str, String)>) -> AnyView {
    fields
        .into_iter()
        .map(|(name, value)| view! { <input type="hidden" name=name value=value /> })
        .collect_view()
        .erased()
}

fn first_rows(headings: Vec<String>, rows: Vec<Row>) -> AnyView {
    let cell = |text: String| {
        let dots = text.chars().nth(LONGEST_CELL).map_or("", |_| "…");
        view! { <td>{text.chars().take(LONGEST_CELL).chain(dots.chars()).collect::<String>()}</td> }
    };
    let row = |row: Row| view! { <tr><th scope="row">{row.name.line}</th>{row.cells.into_iter().map(cell).collect_view()}</tr> };
    view! {
        <div class="table" tabindex="0" role="group" aria-label=use_ui().t.preview()>
            <table>
                <thead><tr><td></td>{headings.into_iter().map(|heading| view! { <th scope="col">{heading}</th> }).collect_view()}</tr></thead>
                <tbody>{rows.into_iter().map(row).collect_view()}</tbody>
            </table>
        </div>
    }
    .erased()
}

/// `address` gives the preview of those that it is given.
fn sheets(all: &[SheetUse], address: impl Fn(Vec<usize>) -> String) -> AnyView {
    let t = use_ui().t;
    let item = |(place, sheet): (usize, &SheetUse)| {
        let toggled: Vec<usize> = (0..all.len()).filter(|other| all[*other].is_read != (*other == place)).collect();
        let (state, change) = match sheet {
            SheetUse { is_hidden: true, .. } => (t.sheet_is_hidden().into(), None),
            SheetUse { is_read: true, rows, .. } => (t.sheet_is_read(*rows as u64), Some(t.leave_it_out())),
            SheetUse { rows, .. } => (t.sheet_is_left_out(*rows as u64), Some(t.read_it_too())),
        };
        let link = change.filter(|_| !toggled.is_empty()).map(|label| view! { <a href=address(toggled)>{label}</a> });
        view! { <li><b>{sheet.name.clone()}</b> " " <span>{state}</span> " " {link}</li> }
    };
    (all.len() > 1).then(|| view! { <h3>{t.sheets()}</h3><ul class="remarks">{all.iter().enumerate().map(item).collect_view()}</ul> }).erased()
}

/// `listed` are the first of `count`.
fn remarks(heading: String, listed: Vec<Remark>, count: usize) -> AnyView {
    let t = use_ui().t;
    let more = (count > listed.len()).then(|| view! { <li>{t.and_more_rows((count - listed.len()) as u64)}</li> });
    let item = |Remark { row, text, cause }| view! { <li><b>{row.worded(t)}</b> " " <q>{text}</q> " " <span>{cause.worded(t)}</span></li> };
    (count > 0).then(|| view! { <h3>{heading}</h3><ul class="remarks" tabindex="0">{listed.into_iter().map(item).collect_view()}{more}</ul> }).erased()
}

fn separator_label(separator: Separator, t: Language) -> &'static str {
    match separator {
        Separator::Comma => t.commas(),
        Separator::Bar => t.bars(),
        Separator::Semicolon => t.semicolons(),
        Separator::Tab => t.tabs(),
        Separator::ChineseComma => t.chinese_commas(),
        Separator::Space => t.spaces(),
        Separator::None => t.no_separator(),
    }
}

/// A guess is sent as nothing, so that it is made again when another choice has changed.
fn guessed_choice(
    field: Declared,
    label: &'static str,
    options: Vec<(String, &'static str)>,
    used: String,
    is_a_guess: bool,
) -> AnyView {
    let option = |(value, label): (String, &'static str)| {
        let is_used = value == used;
        view! { <option value=if is_used && is_a_guess { String::new() } else { value } selected=is_used>{label}</option> }
    };
    view! {
        <div class="field">
            <label for=field.name>{label}</label>
            <select id=field.name name=field.name>{options.into_iter().map(option).collect_view()}</select>
        </div>
    }
    .erased()
}

/// The guesses that can be wrong. They are folded away unless one is in doubt.
fn corrections(table: &Table, reading: &Reading, page: String, kept: AnyView, refusal: Option<String>) -> AnyView {
    let t = use_ui().t;
    let encoding = table.encoding.map(|used| {
        let usual = Encoding::usual();
        let all = usual.into_iter().chain(Some(used).filter(|used| !usual.contains(used)));
        let options = all.map(|encoding| (encoding.name().into(), encoding.name())).collect();
        guessed_choice(ImportRoster::ENCODING, t.encoding(), options, used.name().into(), false)
    });
    let separator = table.separator.map(|used| {
        let options = Separator::ALL.map(|separator| (separator.to_string(), separator_label(separator, t))).into();
        guessed_choice(ImportRoster::SEPARATOR, t.separator(), options, used.to_string(), reading.separator.is_none())
    });
    let line = table.grid.heading_line.unwrap_or_default().to_string();
    let is_open = table.is_encoding_in_doubt
        || refusal.is_some()
        || Reading { sheets: None, ..reading.clone() } != Reading::default();
    view! {
        {table.is_encoding_in_doubt.then(|| view! { <p class="error" role="alert">{t.check_the_encoding()}</p> })}
        <details id="corrections" open=is_open>
            <summary>{t.how_it_is_read()}</summary>
            <form class="form" action=page>
                {kept}
                {encoding}
                {separator}
                <div class="field" hidden=table.grid.heading_line == Some(0)>
                    <label for="heading-line">{t.heading_line_or_none()}</label>
                    <input id="heading-line" name=ImportRoster::HEADING_LINE.name inputmode="numeric" placeholder=line value=reading.heading_line data-first-focus=refusal.is_some() />
                </div>
                {refusal.clone().map(|message| view! { <p class="error" role="alert">{message}</p> })}
                <button class="button">{t.read_again()}</button>
            </form>
        </details>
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
