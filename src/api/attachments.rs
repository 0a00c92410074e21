//! Pictures in posts and comments.

use bytes::Bytes;
use leptos::server_fn::codec::GetUrl;
use serde::Serialize;

use super::{
    Accepted, Reply,
    access::Visit,
    caller::Caller,
    events::uploads::FILE,
    fields::{Field, apply, call, shapes::After},
};
use crate::{
    domain::{
        attachments::{AttachmentId, Attachments},
        boards::Slug,
        problem::{Code, InField, Problem, Refusal},
        text::Bounded,
    },
    formats::picture,
};

#[derive(Serialize)]
pub struct Attached {
    id: AttachmentId,
    /// What shows it in a text.
    markdown: String,
}

/// For a member, before their file is read.
pub async fn about_to_attach(caller: &Caller, board: &Field<Slug>) -> Result<std::sync::Arc<Visit>, Problem> {
    let (_, person) = caller.acting_on(board).await?;
    caller.site.limits.pictures.spend(&person)?;
    let visit = caller.visiting(board).await?;
    if visit.board.settings.room_for_pictures() == 0 { Err(Code::NoRoomForPictures.into()) } else { Ok(visit) }
}

/// A file is not a form, so `server/uploads.rs` calls this.
pub async fn upload_attachment(visit: &Visit, bytes: Bytes) -> Reply<Attached> {
    let site = &Caller::current().site;
    let person = visit.signed_in()?.id;
    let (jpeg, size) = site.in_the_background(move || picture::attachment(&bytes)).await?.in_field(FILE)?;
    let id = AttachmentId::of(&visit.board.uid, person, &jpeg, size);
    site.store.attach(&visit.board, person, &id, &jpeg).await?;
    Ok(Attached { markdown: id.markdown(&visit.board.slug), id })
}

/// The pictures that the caller has uploaded for posts and comments; or for a moderator, everybody's.
#[apply(call!)]
#[server(endpoint = "attachments", input = GetUrl)]
pub async fn list_attachments(
    board: Field<Slug>,
    after: Field<After<Bounded<0, 1_000_000>>>,
) -> Result<Attachments, Refusal> {
    let caller = Caller::current();
    let visit = caller.visiting(&board).await?;
    let person = (!visit.board.role.moderates()).then_some(visit.signed_in()?.id);
    Ok(caller.site.store.attachments_of(visit.board.id, person, after.cursor()?.map(Bounded::get)).await?)
}

/// Its uploader or a moderator deletes one of those, which frees its room.
#[apply(call!)]
#[server(endpoint = "delete_attachment")]
pub async fn delete_attachment(board: Field<Slug>, id: Field<AttachmentId>) -> Result<Accepted, Refusal> {
    let caller = Caller::current();
    let visit = caller.visiting(&board).await?;
    caller.site.store.delete_attachment(visit.board.id, visit.signed_in()?.id, &id.required()?).await?;
    Ok(Accepted {})
}
