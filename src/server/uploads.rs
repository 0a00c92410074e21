//! `POST /upload`: a roster, entries, articles or a picture, as a multipart form. `/upload/pictures` takes many.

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
        articles::importing::owning_a_community,
        attachments::{about_to_attach, upload_attachment},
        boards::look::upload_emblem,
        caller::Caller,
        events::uploads::{FILE, File, PASTED, upload_picture, upload_pictures, upload_step_picture},
        fields::Field,
        tables::upload_table,
    },
    domain::{
        boards::look::Emblem,
        choices::choices,
        events::{entries, roster},
        fault::Fault,
        ids::StepId,
        problem::{Code, Problem},
    },
    formats::{archive, tables::Purpose},
    pages::address::{Place, of_round},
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
        Articles = "articles",
        Picture = "picture",
        Pictures = "pictures",
        Logo = "logo",
        Backdrop = "backdrop",
        Attachment = "attachment",
    }
}

/// The query names the `board` and the `kind`, so that a body is read only from somebody who may send it.
pub(super) async fn upload(State(app): State<Arc<App>>, request: Request) -> Response {
    let (head, body) = request.into_parts();
    let caller = identify(&app.site, &head);
    let mut typed = String::new();
    let reply = caller.scope(take_in(&caller, Request::from_parts(head.clone(), body), &mut typed)).await;
    answer(&caller, head, typed.as_bytes(), reply).await
}

async fn take_in(caller: &Caller, request: Request, typed: &mut String) -> Reply<Bytes> {
    let kind = query_field::<Kind>(request.uri(), "kind");
    let article = query_field(request.uri(), "article");
    let step = query_field::<Option<StepId>>(request.uri(), "step");
    let board = query_field(request.uri(), "board");
    let visit = match kind.required() {
        Ok(Kind::Attachment) => about_to_attach(caller, &board).await?,
        _ => caller.hosting(&board).await?.0,
    };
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
    let table = async |place: Place, step, purpose| {
        upload_table(&visit, &of_round(&place.on(&visit.board.slug), step), purpose, field, bytes.clone()).await
    };
    let json = match (kind.required()?, step.optional()?) {
        (Kind::Roster, _) => {
            serde_json::to_vec(&table(Place::People, None, Purpose::for_an_event(roster::EXPECTED)).await?)
        }
        (Kind::Entries, step) => {
            serde_json::to_vec(&table(Place::Entries, step, Purpose::for_an_event(entries::EXPECTED)).await?)
        }
        (Kind::Articles, _) => {
            owning_a_community(caller, &board).await?;
            serde_json::to_vec(&table(Place::Import, None, archive::PURPOSE).await?)
        }
        (Kind::Picture, Some(step)) => serde_json::to_vec(&upload_step_picture(&visit, step, bytes).await?),
        (Kind::Picture, None) => serde_json::to_vec(&upload_picture(&visit, article.required()?, bytes).await?),
        (Kind::Pictures, step) => serde_json::to_vec(&upload_pictures(&visit, step, files).await?),
        (Kind::Attachment, _) => serde_json::to_vec(&upload_attachment(&visit, bytes).await?),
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
