//! Pictures that a host uploads.
//!
//! A file is not a form, so `server/uploads.rs` calls these, and they are no server functions.

use bytes::Bytes;

use crate::{
    api::{
        Accepted, Reply,
        access::Visit,
        caller::Caller,
        fields::{Declared, shapes::Shape},
    },
    domain::{
        events::entries,
        fault::Fault,
        ids::{ArticleId, StepId},
        problem::{Code, InField, Problem, Refusal},
    },
    formats::picture,
};

/// The fields of an upload's form. A table can be pasted in place of a file.
pub const FILE: &str = "file";
pub const PASTED: Declared = Declared { name: "pasted", shape: Shape::Text, is_required: false };

pub struct File {
    pub name: String,
    pub bytes: Bytes,
}

pub async fn upload_picture(visit: &Visit, article: ArticleId, bytes: Bytes) -> Reply<Accepted> {
    let jpeg = resized(bytes).await?.in_field(FILE)?;
    Caller::current().site.store.set_picture(visit.board.id, visit.signed_in()?.id, article, &jpeg).await?;
    Ok(Accepted {})
}

pub async fn upload_step_picture(visit: &Visit, step: StepId, bytes: Bytes) -> Reply<Accepted> {
    let jpeg = resized(bytes).await?.in_field(FILE)?;
    Caller::current().site.store.set_step_picture(visit.board.id, visit.signed_in()?.id, step, &jpeg).await?;
    Ok(Accepted {})
}

/// None is stored unless each has an entry and can be read.
pub async fn upload_pictures(visit: &Visit, step: Option<StepId>, files: Vec<File>) -> Reply<Accepted> {
    let caller = Caller::current();
    let store = &caller.site.store;
    let t = caller.language;
    let step = step.or(visit.board.stage.round).ok_or(Problem::from(Code::NoRound))?;
    let names: Vec<&str> = files.iter().map(|file| file.name.as_str()).collect();
    let articles = entries::entries_for_pictures(&names, &store.entries(visit.board.id, step).await?).in_field(FILE)?;
    let mut jpegs = Vec::new();
    for File { name, bytes } in files {
        let unreadable = |fault: Fault| Refusal::invalid(FILE, &t.in_field(&name, &fault.worded(t)), t);
        jpegs.push(resized(bytes).await?.map_err(unreadable)?);
    }
    for (article, jpeg) in articles.into_iter().zip(jpegs) {
        store.set_picture(visit.board.id, visit.signed_in()?.id, article, &jpeg).await?;
    }
    Ok(Accepted {})
}

async fn resized(bytes: Bytes) -> Result<Result<Vec<u8>, Fault>, Problem> {
    Caller::current().site.in_the_background(move || picture::resized(&bytes)).await
}
