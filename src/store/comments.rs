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
    rendering,
};
use crate::domain::{
    articles::ranking::{Cursor, PAGE_SIZE},
    commands::Precautions,
    comments::{Comment, CommentTally, CommentText, Comments, DEPTH_ON_A_PAGE, ON_A_PAGE, Parent},
    ids::{ArticleId, BoardId, CommentId, PersonId},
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

/// A page of one person's comments.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct CommentsBy {
    pub person: PersonId,
    /// The readers are that person, who also sees what is withheld.
    pub is_own: bool,
    pub after: Option<CommentId>,
    pub is_rendered: bool,
}

#[derive(Deserialize)]
struct WithVotes {
    comments: Vec<Comment>,
    next: Option<String>,
    voted: Vec<Vec<u8>>,
}

impl Shared {
    async fn for_each(mut self, readers: Readers<'_>) -> Result<Vec<Result<Comments>>> {
        let shared = Comments { comments: self.comments, next: self.next };
        let shared = rendering(shared.has_code(), || shared.rendered()).await?;
        for own in self.own.iter_mut().filter(|own| !own.hidden.is_empty()) {
            let hidden = Comments { comments: std::mem::take(&mut own.hidden), next: None };
            own.hidden = rendering(hidden.has_code(), || hidden.rendered()).await?.comments;
        }
        let copies = copies(readers, &shared, |page, viewer| {
            let own = &self.own[viewer];
            for comment in &mut page.comments {
                if let Some(in_full) = own.hidden.iter().find(|hidden| hidden.id == comment.id) {
                    *comment = in_full.clone();
                }
                comment.voted = own.voted.contains(&comment.id);
            }
        });
        Ok(self.readership.hand_out(readers, copies))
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

    /// Those of others.
    pub async fn comment_votes_of(&self, board: BoardId, person: PersonId) -> Result<Vec<CommentId>> {
        self.scan_for(reading!("comments/voted_for.lua"), board, person).await
    }

    /// Gives how many.
    pub async fn withdraw_comment_votes_of(&self, board: BoardId, person: PersonId) -> Result<usize> {
        let mut withdrawn = 0;
        loop {
            let (count, has_more): (usize, bool) =
                self.call_once(essential!("comments/void_votes.lua"), board, person).await?;
            withdrawn += count;
            if !has_more {
                return Ok(withdrawn);
            }
        }
    }

    /// Each has been shown all of that article's comments. Losing this would only show some as new again.
    pub async fn mark_threads_read(&self, board: BoardId, marks: &[(PersonId, ArticleId)]) -> Result<()> {
        self.call_unconfirmed::<Done>(writing!("comments/mark_read.lua"), board, marks).await.map(drop)
    }

    pub async fn comment(&self, board: BoardId, readers: Readers<'_>, id: CommentId) -> Result<Vec<Result<Comment>>> {
        let read = input! { id, viewers: signed_in(readers) };
        let shared: Shared = self.call(reading!("comments/read.lua"), board, read).await?;
        Ok(shared.for_each(readers).await?.into_iter().map(|own| Ok(own?.comments.remove(0))).collect())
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
        self.call::<Shared>(reading!("comments/thread.lua"), board, page).await?.for_each(readers).await
    }

    pub async fn comments_by(&self, board: BoardId, readers: Readers<'_>, page: CommentsBy) -> Result<Vec<Comments>> {
        let CommentsBy { person, is_own, after, .. } = page;
        let read = input! { person, is_own, viewers: signed_in(readers), after, count: PAGE_SIZE };
        let WithVotes { comments, next, voted } = self.call(reading!("comments/by.lua"), board, read).await?;
        let shared = Comments { comments, next };
        let shared = if page.is_rendered { rendering(shared.has_code(), || shared.rendered()).await? } else { shared };
        Ok(copies(readers, &shared, |page, viewer| {
            page.comments.iter_mut().zip(&voted).for_each(|(comment, voted)| comment.voted = voted[viewer] == 1);
        }))
    }
}
