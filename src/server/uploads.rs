//! `POST /upload`: a roster, a list of entries or a picture, as a multipart form.

use std::sync::Arc;

use axum::{
    body::Bytes,
    extract::{FromRequest, Multipart, Request, State, multipart::MultipartError},
    http::StatusCode,
    response::Response,
};

use super::{App, calls::answer, identify::identify, intake::cut_off};
use crate::{
    api::{Field, Reply, caller::Caller, imports},
    domain::{
        problem::{Code, Fault, InField, Problem},
        route::Place,
    },
};

const LARGEST_FILE: usize = 20 << 20;
/// The file, and room for the other fields.
pub(super) const LARGEST_BODY: usize = LARGEST_FILE + (1 << 20);

/// The query names the `board` and the `kind`, so that only a host's body is ever read.
pub(super) async fn upload(State(app): State<Arc<App>>, request: Request) -> Response {
    let (head, body) = request.into_parts();
    let caller = identify(&app.site, &head);
    let mut typed = String::new();
    let reply = caller.scope(take_in(&caller, Request::from_parts(head.clone(), body), &mut typed)).await;
    answer(&caller, head, typed.as_bytes(), reply).await
}

async fn take_in(caller: &Caller, request: Request, typed: &mut String) -> Reply<Bytes> {
    let [board, kind, article] =
        ["board", "kind", "article"].map(|name| Field::in_query(request.uri().query().unwrap_or_default(), name));
    let (visit, _) = caller.hosting(&board).await?;
    let mut form = Multipart::from_request(request, &()).await.map_err(|_| Problem::from(Code::Invalid))?;
    let file = read_fields(&mut form, typed).await.map_err(|error| match error.status() {
        StatusCode::PAYLOAD_TOO_LARGE => Problem::from(Code::FileTooLarge),
        _ => cut_off(&error).unwrap_or(Code::Invalid.into()),
    })?;
    let (field, bytes) = match (file.len(), Field::in_query(typed, "pasted")) {
        (0, pasted) if pasted.is_given() => ("pasted", Bytes::from(pasted.text().to_owned())),
        (0, _) => Err(Fault::Required).in_field("file")?,
        (1..=LARGEST_FILE, _) => ("file", file),
        _ => Err(Problem::from(Code::FileTooLarge))?,
    };
    let json = match kind.text() {
        "roster" => serde_json::to_vec(&imports::upload_table(&visit, Place::People, field, bytes).await?),
        "entries" => serde_json::to_vec(&imports::upload_table(&visit, Place::Entries, field, bytes).await?),
        "picture" => serde_json::to_vec(&imports::upload_picture(&visit, &article, bytes).await?),
        _ => Err(Fault::Unrecognised).in_field("kind")?,
    };
    Ok(json.expect("a reply is plain data").into())
}

/// Gives the file, and adds the other fields to `typed` as they come.
async fn read_fields(form: &mut Multipart, typed: &mut String) -> Result<Bytes, MultipartError> {
    let mut file = Bytes::new();
    while let Some(field) = form.next_field().await? {
        match field.name().unwrap_or_default().to_owned() {
            name if name == "file" => file = field.bytes().await?,
            name => {
                let text = field.text().await?;
                form_urlencoded::Serializer::new(&mut *typed).append_pair(&name, &text);
            }
        }
    }
    Ok(file)
}
