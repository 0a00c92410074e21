//! Pictures, kept in the instance's memory, since a whole hall asks for the same ones.

use bytes::Bytes;
use quick_cache::{Weighter, sync::Cache};
use tokio::sync::Semaphore;

use super::BoardHandle;
use crate::{
    domain::{
        attachments::AttachmentId,
        boards::{Board, look::Emblem},
        choices::choices,
        ids::{ArticleId, BoardId, PersonId, StepId},
        problem::Code,
    },
    formats::picture,
    store::{Result, Store},
};

const MOST_BYTES: u64 = 32 << 20;
const USUAL_BYTES: u64 = 32 << 10;

/// What a picture is of.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Subject {
    Attachment(AttachmentId),
    Article(ArticleId),
    Step(StepId),
    Emblem(Emblem),
}

choices! {
    #[derive(Default)]
    pub enum Size {
        #[default]
        Full = "full",
        Thumbnail = "thumbnail",
    }
}

/// The text is the picture's version, so nothing that is kept is ever out of date.
type Key = (BoardId, Subject, String, Size);

#[derive(Clone)]
struct ByLength;

impl Weighter<Key, Bytes> for ByLength {
    fn weight(&self, _: &Key, picture: &Bytes) -> u64 {
        picture.len() as u64
    }
}

pub struct Pictures {
    store: Store,
    kept: Cache<Key, Bytes, ByLength>,
    /// One thumbnail is made at a time, which leaves a core for the votes.
    turn: Semaphore,
}

impl Pictures {
    pub(super) fn new(store: Store) -> Self {
        let kept = Cache::with_weighter((MOST_BYTES / USUAL_BYTES) as usize, MOST_BYTES, ByLength);
        Self { store, kept, turn: Semaphore::new(1) }
    }

    /// `board` is as `viewer` has just read it.
    pub async fn get(
        &self,
        handle: &BoardHandle,
        board: &Board,
        viewer: Option<PersonId>,
        subject: Subject,
        size: Size,
    ) -> Result<Bytes> {
        let version = version_for(handle, board, viewer, subject.clone()).await?.ok_or(Code::NotFound)?;
        let read = async {
            let whole = match subject.clone() {
                Subject::Attachment(id) => self.store.attachment(board.id, &id).await?,
                Subject::Article(id) => self.store.picture(board.id, viewer, id).await?,
                Subject::Step(id) => self.store.step_picture(board.id, viewer, id).await?,
                Subject::Emblem(emblem) => self.store.emblem(board.id, emblem).await?,
            };
            Ok(if size == Size::Full { whole } else { self.thumbnail(whole).await? }.into())
        };
        self.kept.get_or_insert_async(&(board.id, subject.clone(), version, size), read).await
    }

    async fn thumbnail(&self, whole: Vec<u8>) -> Result<Vec<u8>> {
        let _turn = self.turn.acquire().await;
        let made = tokio::task::spawn_blocking(move || picture::thumbnail(&whole)).await;
        Ok(made.ok().and_then(std::result::Result::ok).ok_or(Code::Unavailable)?)
    }
}

/// `None` unless there is one that `viewer` may see.
async fn version_for(
    handle: &BoardHandle,
    board: &Board,
    viewer: Option<PersonId>,
    subject: Subject,
) -> Result<Option<String>> {
    Ok(match subject {
        // It never changes.
        Subject::Attachment(id) => handle.reads.attachment.read(viewer, id).await.map(|()| Some(String::new()))?,
        Subject::Article(id) => handle.reads.article.read(viewer, id).await?.picture,
        Subject::Step(id) if board.role.hosts() => {
            handle.reads.programme.read(None, ()).await?.find(Some(id)).and_then(|it| it.step.picture.clone())
        }
        Subject::Step(id) => board.step(Some(id)).and_then(|step| step.picture.clone()),
        Subject::Emblem(emblem) => board.settings.look.version_of(emblem).map(String::from),
    })
}
