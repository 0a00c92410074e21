//! Writing, voting on and reading comments.

use serde::Deserialize;

use super::{
    Result, Store,
    engine::{
        connection::Done,
        input::input,
        readers::{Readers, Readership, copies, signed_in},
        requests::Request,
        script::{essential, reading, writing},
    },
};
use crate::domain::{
    articles::ranking::{Cursor, PAGE_SIZE},
    commands::Precautions,
    comments::{Comment, CommentTally, CommentText, Comments, DEPTH_ON_A_PAGE, ON_A_PAGE, Parent},
    ids::{BoardId, CommentId, PersonId},
    text::RequestId,
};

/// See `lua/lib/shared_comments.lua`.
#[derive(Deserialize)]
struct Shared {
    readership: Readership,
    comments: Vec<Comment>,
    next: Option<String>,
    own: Vec<Own>,
}

#[derive(Deserialize)]
struct Own {
    voted: Vec<CommentId>,
    hidden: Vec<Comment>,
}

impl Shared {
    fn for_each(self, readers: Readers) -> Vec<Result<Comments>> {
        let shared = Comments { comments: self.comments, next: self.next }.rendered();
        let copies = copies(readers, &shared, |page, viewer| {
            let own = &self.own[viewer];
            for comment in &mut page.comments {
                if let Some(in_full) = own.hidden.iter().find(|hidden| hidden.id == comment.id) {
                    *comment = in_full.clone().rendered();
                }
                comment.voted = own.voted.contains(&comment.id);
            }
        });
        self.readership.hand_out(readers, copies)
    }
}

impl Store {
    pub async fn post_comment(
        &self,
        board: BoardId,
        author: PersonId,
        Parent { article, comment: parent }: Parent,
        content: &CommentText,
        request: Option<&RequestId>,
    ) -> Result<CommentId> {
        let request = Request::new(request, ("post_comment", article, parent, content));
        let mentioned = self.mentioned(board, Some(content)).await?;
        let comment = input! { author, request, article, parent, content, mentioned };
        self.call_once(writing!("comments/post.lua"), board, comment).await
    }

    /// `None` erases it.
    pub async fn edit_comment(
        &self,
        board: BoardId,
        person: PersonId,
        comment: CommentId,
        content: Option<&CommentText>,
        Precautions { request, seen }: Precautions,
    ) -> Result<()> {
        let script = if content.is_some() { writing!("comments/edit.lua") } else { essential!("comments/edit.lua") };
        let request = Request::new(request.as_ref(), ("edit_comment", comment, content));
        let mentioned = self.mentioned(board, content.map(|text| &**text)).await?;
        let change = input! { person, comment, content, mentioned, request, seen };
        self.call_once::<Done>(script, board, change).await.map(drop)
    }

    pub async fn vote_on_comment(
        &self,
        board: BoardId,
        person: PersonId,
        comment: CommentId,
        withdraw: bool,
    ) -> Result<CommentTally> {
        self.call_once(writing!("comments/vote.lua"), board, input! { person, comment, withdraw }).await
    }

    pub async fn comment(&self, board: BoardId, readers: Readers<'_>, id: CommentId) -> Result<Vec<Result<Comment>>> {
        let read = input! { id, viewers: signed_in(readers) };
        let shared: Shared = self.call(reading!("comments/read.lua"), board, read).await?;
        Ok(shared.for_each(readers).into_iter().map(|own| Ok(own?.comments.remove(0))).collect())
    }

    pub async fn thread(
        &self,
        board: BoardId,
        readers: Readers<'_>,
        Parent { article, comment: parent }: Parent,
        after: Option<Cursor>,
    ) -> Result<Vec<Result<Comments>>> {
        let viewers = signed_in(readers);
        let page = input! { article, parent, after, viewers, count: ON_A_PAGE, depth: DEPTH_ON_A_PAGE };
        Ok(self.call::<Shared>(reading!("comments/thread.lua"), board, page).await?.for_each(readers))
    }

    pub async fn comments_by(
        &self,
        board: BoardId,
        viewer: Option<PersonId>,
        person: PersonId,
        after: Option<CommentId>,
    ) -> Result<Comments> {
        self.call(reading!("comments/by.lua"), board, input! { person, viewer, after, count: PAGE_SIZE }).await
    }
}
