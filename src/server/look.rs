//! Pictures, and the stylesheet of an accent colour.

use std::sync::Arc;

use axum::{
    extract::State,
    http::{Uri, header, request::Parts},
    response::{IntoResponse, Response},
};

use super::{
    App,
    identify::{identify, query_field},
    refusals::or_refusal,
};
use crate::{
    domain::{
        attachments::AttachmentId,
        boards::{
            look::Emblem,
            palette::{Colour, Palette},
        },
        ids::StepId,
    },
    services::pictures::{Size, Subject},
    store::Result,
};

fn subject_of(address: &Uri) -> Result<Subject> {
    let emblem = query_field::<Option<Emblem>>(address, "of").optional()?.map(Subject::Emblem);
    let step = query_field::<Option<StepId>>(address, "step").optional()?.map(Subject::Step);
    let attachment = query_field::<Option<AttachmentId>>(address, "attachment").optional()?.map(Subject::Attachment);
    emblem.or(step).or(attachment).map_or_else(|| query_field(address, "article").required().map(Subject::Article), Ok)
}

/// `GET /picture?board=…&article=…`, `&step=…`, `&attachment=…` or `&of=…`. Pages add its version, so that a new one has a new address.
pub(super) async fn picture(State(app): State<Arc<App>>, head: Parts) -> Response {
    let caller = identify(&app.site, &head);
    let found = async {
        let subject = subject_of(&head.uri)?;
        let size = query_field::<Option<Size>>(&head.uri, "size").optional()?.unwrap_or_default();
        let board = query_field(&head.uri, "board");
        let code = query_field::<String>(&head.uri, "code");
        let key = query_field::<String>(&head.uri, "key");
        let is_logo = subject == Subject::Emblem(Emblem::Logo);
        // The page at which people join a private board has its logo.
        let visit = if is_logo && code.is_given() {
            caller.invited(&board, code.text()).await?
        } else if key.is_given() {
            caller.visiting_by_key(&board, &key).await?
        } else {
            caller.watching(&board).await?
        };
        let picture = app.site.pictures.get(&visit.handle, &visit.board, visit.viewer(), subject, size).await?;
        let content_type = if is_logo && size == Size::Full { "image/png" } else { "image/jpeg" };
        Ok(([(header::CONTENT_TYPE, content_type), (header::CACHE_CONTROL, "private, max-age=86400")], picture)
            .into_response())
    };
    or_refusal(&caller, found.await)
}

/// `GET /accent.css?colour=…`. The pages' policy allows no style of their own.
pub(super) async fn accent(State(app): State<Arc<App>>, head: Parts) -> Response {
    let stylesheet = query_field::<Colour>(&head.uri, "colour").required().map(|accent| {
        let Palette { deep, bright, wash, dark_wash, fill, on_fill } = Palette::of(accent);
        let css = format!(
            ":root[data-theme]{{--brand-deep:#{deep};--brand-bright:#{bright};--brand-wash:#{wash};--brand-dark-wash:#{dark_wash};\
             --brand-fill:#{fill};--on-brand-fill:#{on_fill}}}"
        );
        ([(header::CONTENT_TYPE, "text/css"), (header::CACHE_CONTROL, "public, max-age=86400")], css).into_response()
    });
    or_refusal(&identify(&app.site, &head), stylesheet)
}
