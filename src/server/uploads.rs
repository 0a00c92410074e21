//! `POST /upload`: a roster, a list of entries or a picture, as a multipart form. `/upload/pictures` takes many.

use std::sync::Arc;

use axum::{
    body::Bytes,
    extract::{FromRequest, Multipart, Request, State, multipart::MultipartError},
    http::StatusCode,
    response::Response,
};

use super::{
    App,
    calls::answer,
    identify::{identify, query_field},
    request_body::cut_off,
};
use crate::{
    api::{
        Reply,
        boards::look::upload_emblem,
        caller::Caller,
        events::uploads::{FILE, File, PASTED, upload_picture, upload_pictures, upload_step_picture, upload_table},
        fields::Field,
    },
    domain::{
        boards::look::Emblem,
        choices::choices,
        fault::Fault,
        ids::StepId,
        problem::{Code, Problem},
    },
    pages::address::Place,
};

const LARGEST_FILE: usize = 20 << 20;
/// The file, and room for the other fields.
pub(super) const LARGEST_BODY: usize = LARGEST_FILE + (1 << 20);

/// Of pictures, all together.
pub(super) const LARGEST_BATCH: usize = 100 << 20;

choices! {
    pub enum Kind {
        Roster = "roster",
        Entries = "entries",
        Picture = "picture",
        Pictures = "pictures",
        Logo = "logo",
        Backdrop = "backdrop",
    }
}

/// The query names the `board` and the `kind`, so that only a host's body is ever read.
pub(super) async fn upload(State(app): State<Arc<App>>, request: Request) -> Response {
    let (head, body) = request.into_parts();
    let caller = identify(&app.site, &head);
    let mut typed = String::new();
    let reply = caller.scope(take_in(&caller, Request::from_parts(head.clone(), body), &mut typed)).await;
    answer(&caller, head, typed.as_bytes(), reply).await
}

async fn take_in(caller: &Caller, request: Request, typed: &mut String) -> Reply<Bytes> {
    let kind = query_field(request.uri(), "kind");
    let article = query_field(request.uri(), "article");
    let step = query_field::<Option<StepId>>(request.uri(), "step");
    let (visit, _) = caller.hosting(&query_field(request.uri(), "board")).await?;
    let mut form = Multipart::from_request(request, &()).await.map_err(|_| Problem::from(Code::Invalid))?;
    let files = read_fields(&mut form, typed).await.map_err(|error| match error.status() {
        StatusCode::PAYLOAD_TOO_LARGE => Problem::from(Code::FileTooLarge),
        _ => cut_off(&error).unwrap_or(Code::Invalid.into()),
    })?;
    let pasted = Field::<String>::in_query(typed, PASTED.name);
    if files.iter().any(|file| file.bytes.len() > LARGEST_FILE) {
        return Err(Problem::from(Code::FileTooLarge).into());
    }
    let (field, bytes) = match files.last() {
        Some(file) => (FILE, file.bytes.clone()),
        None if pasted.is_given() => (PASTED.name, Bytes::from(pasted.text().to_owned())),
        None => return Err(Problem::Invalid { field: FILE, fault: Fault::Required }.into()),
    };
    let json = match (kind.required()?, step.optional()?) {
        (Kind::Roster, _) => serde_json::to_vec(&upload_table(&visit, Place::People, None, field, bytes).await?),
        (Kind::Entries, step) => serde_json::to_vec(&upload_table(&visit, Place::Entries, step, field, bytes).await?),
        (Kind::Picture, Some(step)) => serde_json::to_vec(&upload_step_picture(&visit, step, bytes).await?),
        (Kind::Picture, None) => serde_json::to_vec(&upload_picture(&visit, article.required()?, bytes).await?),
        (Kind::Pictures, step) => serde_json::to_vec(&upload_pictures(&visit, step, files).await?),
        (Kind::Logo, _) => serde_json::to_vec(&upload_emblem(&visit, Emblem::Logo, bytes).await?),
        (Kind::Backdrop, _) => serde_json::to_vec(&upload_emblem(&visit, Emblem::Backdrop, bytes).await?),
    };
    Ok(json.expect("a reply is plain data").into())
}

/// Gives the files that are not empty, and adds the other fields to `typed` as they come.
async fn read_fields(form: &mut Multipart, typed: &mut String) -> Result<Vec<File>, MultipartError> {
    let mut files = Vec::new();
    while let Some(field) = form.next_field().await? {
        match field.name().unwrap_or_default().to_owned() {
            name if name == FILE => {
                let name = field.file_name().unwrap_or_default().to_owned();
                files.push(File { name, bytes: field.bytes().await? });
            }
            name => {
                let text = field.text().await?;
                form_urlencoded::Serializer::new(&mut *typed).append_pair(&name, &text);
            }
        }
    }
    files.retain(|file| !file.bytes.is_empty());
    Ok(files)
}
