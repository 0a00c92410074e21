//! One row of the roster.

use leptos::{prelude::*, server_fn::ServerFn};

use crate::{
    api::events::rows::{Cells, RemoveRow, ReplaceCode, SaveRow},
    pages::{
        address::{Place, with_query},
        plain::RosterRow,
    },
    ui::{
        context::use_ui,
        erase::Erase,
        forms::{Form, Guarded, Hidden, Input},
        layout::Card,
    },
};

/// `cells` may be fewer than `headings`.
pub(super) fn cell_fields(headings: Vec<String>, cells: Vec<String>) -> AnyView {
    let field = |(column, label): (usize, String)| {
        view! { <Input field=Cells::field(column) label value=cells.get(column).cloned().unwrap_or_default() /> }
    };
    headings.into_iter().enumerate().map(field).collect_view().erased()
}

#[component]
pub fn RowPage(row: RosterRow) -> impl IntoView {
    let ui = use_ui();
    let t = ui.t;
    let RosterRow { number, name, headings, cells, code } = row;
    let row_field = move || view! { <Hidden field=SaveRow::ROW value=number.to_string() /> };
    let card = with_query(&ui.href(Place::Cards), &[("row", Some(&number.to_string()))]);
    let code = code.map(|code| {
        view! {
            <Card heading=t.personal_code()>
                <p class="actions"><code class="personal-code">{code}</code><a class="button" href=card>{t.their_card()}</a></p>
                <Guarded label=t.replace_the_code()>
                    <Form name="code" action=ReplaceCode::PATH submit=t.make_a_new_code() done=t.done()>
                        {row_field()}
                        <p class="hint">{t.replace_code_hint()}</p>
                    </Form>
                </Guarded>
            </Card>
        }
    });
    view! {
        <div class="toolbar narrow"><h1><bdi>{name}</bdi></h1></div>
        <section class="card">
            <p class="hint">{t.row_keeps_its_person()}</p>
            <Form name="row" action=SaveRow::PATH submit=t.save() done=t.saved()>{row_field()} {cell_fields(headings, cells)}</Form>
        </section>
        {code}
        <div class="card extras">
            <Guarded label=t.remove_from_the_roster()>
                <Form name="remove" action=RemoveRow::PATH submit=t.remove_for_good() then=ui.href(Place::People) done=t.removed() class="form festive">
                    {row_field()}
                    <p class="hint">{t.remove_row_hint()}</p>
                </Form>
            </Guarded>
        </div>
    }
}
