//! The ids that make a form safe to send twice: see `lua/lib/requests.lua`.

use serde::{Serialize, de::DeserializeOwned};
use sha2::{Digest, Sha256};

use super::{input::input, script::reading};
use crate::{
    domain::{
        ids::{BoardId, PersonId},
        text::RequestId,
    },
    store::{Result, Store},
};

#[derive(Serialize)]
pub(in crate::store) struct Request {
    id: String,
    fingerprint: String,
}

impl Request {
    /// `contents` is what a repeat must match. It starts with the name of the form.
    pub(in crate::store) fn new(id: Option<&RequestId>, contents: impl Serialize) -> Option<Self> {
        let short_hash = |bytes: &[u8]| hex::encode(&Sha256::digest(bytes)[..16]);
        id.map(|id| Self {
            id: short_hash(id.as_bytes()),
            fingerprint: short_hash(&rmp_serde::to_vec(&contents).expect("a form is plain data")),
        })
    }
}

impl Store {
    /// The first result of a request. For a change that is checked before its script runs, where a repeat would fail.
    pub(in crate::store) async fn recall<T: DeserializeOwned>(
        &self,
        board: BoardId,
        person: PersonId,
        request: Option<&Request>,
    ) -> Result<Option<T>> {
        let Some(request) = request else { return Ok(None) };
        Ok(self.call::<Vec<T>>(reading!("requests/recall.lua"), board, input! { person, request }).await?.pop())
    }
}
