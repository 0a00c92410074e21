//! Files that wait for their preview.

use base64::prelude::{BASE64_STANDARD, Engine};

use super::{
    Result, Store,
    engine::{
        connection::Done,
        input::input,
        script::{reading, writing},
    },
    random_id,
};
use crate::domain::{ids::BoardId, problem::Code};

impl Store {
    /// Gives the id to read it by, for an hour.
    pub async fn keep_upload(&self, board: BoardId, file: &[u8]) -> Result<String> {
        let id = random_id();
        let upload = input! { id: &id, file: BASE64_STANDARD.encode(file) };
        let _: Done = self.call(writing!("uploads/keep.lua"), board, upload).await?;
        Ok(id)
    }

    pub async fn upload(&self, board: BoardId, id: &str) -> Result<Vec<u8>> {
        let file: String = self.call(reading!("uploads/read.lua"), board, id).await?;
        Ok(BASE64_STANDARD.decode(file).map_err(|_| Code::UploadExpired)?)
    }
}
