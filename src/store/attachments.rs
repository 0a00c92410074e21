//! Pictures in posts and comments.

use base64::prelude::{BASE64_STANDARD, Engine};

use super::{
    Result, Store,
    engine::{
        connection::{Done, unavailable},
        input::input,
        readers::{Readers, Readership, signed_in},
        script::{essential, reading, writing},
    },
};
use crate::domain::{
    articles::ranking::PAGE_SIZE,
    attachments::{AttachmentId, Attachments},
    boards::Board,
    ids::{BoardId, PersonId},
};

impl Store {
    pub async fn attach(&self, board: &Board, person: PersonId, id: &AttachmentId, jpeg: &[u8]) -> Result<()> {
        let quota = u64::from(board.settings.room_for_pictures()) * 1_000_000;
        let picture = input! { person, id, jpeg: BASE64_STANDARD.encode(jpeg), bytes: jpeg.len(), quota };
        self.call_once::<Done>(writing!("attachments/add.lua"), board.id, picture).await.map(drop)
    }

    pub async fn may_see_attachment(
        &self,
        board: BoardId,
        readers: Readers<'_>,
        id: &AttachmentId,
    ) -> Result<Vec<Result<()>>> {
        let asked = input! { id, viewers: signed_in(readers) };
        let readership: Readership = self.call(reading!("attachments/readership.lua"), board, asked).await?;
        Ok(readership.hand_out(readers, vec![(); readers.len()]))
    }

    pub async fn attachment(&self, board: BoardId, id: &AttachmentId) -> Result<Vec<u8>> {
        let jpeg: String = self.call(reading!("attachments/read.lua"), board, id).await?;
        BASE64_STANDARD.decode(jpeg).map_err(unavailable)
    }

    pub async fn attachments_of(
        &self,
        board: BoardId,
        person: Option<PersonId>,
        skipped: Option<u32>,
    ) -> Result<Attachments> {
        let skipped = skipped.unwrap_or_default() as usize;
        let asked = input! { person, skipped, count: PAGE_SIZE + 1 };
        let mut page: Attachments = self.call(reading!("attachments/list.lua"), board, asked).await?;
        page.next = (page.pictures.len() > PAGE_SIZE).then(|| (skipped + PAGE_SIZE).to_string());
        page.pictures.truncate(PAGE_SIZE);
        Ok(page)
    }

    pub async fn delete_attachment(&self, board: BoardId, person: PersonId, id: &AttachmentId) -> Result<()> {
        self.call::<Done>(essential!("attachments/delete.lua"), board, input! { person, id }).await.map(drop)
    }
}
