//! An event's spreadsheets.

use std::sync::Arc;

use axum::{
    extract::State,
    http::{Uri, header, request::Parts},
    response::{IntoResponse, Response},
};
use rust_xlsxwriter::XlsxError;

use super::{
    App,
    identify::{identify, query_field},
    refusals::or_refusal,
};
use crate::{
    api::caller::Caller,
    domain::{boards::stage::Status, ids::StepId, problem::Code},
    formats::spreadsheet,
    services::events::settlement::{self, Table},
    store::{Chore, Result},
};

const XLSX: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

/// `GET /download?board=…` is the workbook, and with `&table=…` one sheet of it as CSV.
pub(super) async fn download(State(app): State<Arc<App>>, head: Parts) -> Response {
    let caller = identify(&app.site, &head);
    or_refusal(&caller, sheets(&caller, &head.uri).await)
}

async fn sheets(caller: &Caller, address: &Uri) -> Result<Response> {
    let (visit, _) = caller.hosting(&query_field(address, "board")).await?;
    let table = query_field::<Option<Table>>(address, "table").optional()?;
    let step = query_field::<Option<StepId>>(address, "step").optional()?;
    let site = &caller.site;
    let board = &visit.board;
    if board.stage.status == Status::Active && table != Some(Table::Codes) {
        return Err(Code::NotSettled.into());
    }
    // In case the call that settled it was cut short.
    site.store.do_chore(board.id, Chore::Refunds).await?;
    site.store.do_chore(board.id, Chore::Grants).await?;
    let (name, content_type, bytes) = if let Some(table) = table {
        let sheet = settlement::table(&site.store, board.id, table, step, caller.language).await?;
        let csv = site.in_the_background(move || spreadsheet::csv(sheet)).await?;
        (format!("{}.csv", table.as_str()), "text/csv; charset=utf-8", csv)
    } else {
        let sheets = settlement::workbook(&site.store, board.id, caller.language).await?;
        let workbook = site.in_the_background(move || spreadsheet::xlsx(sheets)).await?;
        ("results.xlsx".into(), XLSX, workbook.map_err(unwritten)?)
    };
    let disposition = format!("attachment; filename=\"{}-{name}\"", board.slug);
    let headers = [
        (header::CONTENT_TYPE, content_type),
        (header::CONTENT_DISPOSITION, &disposition),
        (header::CACHE_CONTROL, "no-store"),
    ];
    Ok((headers, bytes).into_response())
}

fn unwritten(error: XlsxError) -> Code {
    tracing::error!(%error, folder = %std::env::temp_dir().display(), "a workbook could not be written");
    Code::Unavailable
}
