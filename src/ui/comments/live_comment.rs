//! A comment that follows frames, replies and fresh reads, in whatever order they arrive.

use leptos::prelude::*;

use crate::{
    api::{
        comments::{unvote_comment, vote_comment},
        fields::Field,
    },
    domain::{
        articles::ArticleStatus,
        comments::Comment,
        ids::{CommentId, PersonId},
    },
    ui::{browser::steady::keep_height, context::Ui},
};

#[derive(Clone)]
pub struct LiveComment {
    pub id: CommentId,
    pub parent: Option<CommentId>,
    /// All but its votes, so that a count never touches its text.
    pub known: ArcRwSignal<Comment>,
    tally: ArcRwSignal<Tally>,
}

#[derive(Clone, Copy)]
struct Tally {
    votes: u32,
    as_of: u64,
    voted: bool,
    /// The change that was the viewer's own last vote or withdrawal. An older read must not undo it.
    voted_as_of: u64,
    /// The count and the vote to show while the viewer's own is on its way.
    presumed: Option<(u32, bool)>,
}

impl LiveComment {
    pub fn new(comment: Comment) -> Self {
        let Comment { id, parent, votes, voted, as_of, .. } = comment;
        let tally = ArcRwSignal::new(Tally { votes, as_of, voted, voted_as_of: 0, presumed: None });
        Self { id, parent, known: ArcRwSignal::new(comment), tally }
    }

    /// A function for a view, which is run again when the comment's text or status changes.
    pub fn reader<T, Read>(&self, read: Read) -> impl Fn() -> T + Send + Sync + use<T, Read>
    where
        Read: Fn(&Comment) -> T + Send + Sync,
    {
        let known = self.known.clone();
        move || read(&known.read())
    }

    /// The same, for its count and whether the viewer has voted.
    pub fn votes(&self) -> impl Fn() -> (u32, bool) + Clone + Send + Sync + use<> {
        let tally = self.tally.clone();
        move || tally.with(|tally| tally.presumed.unwrap_or((tally.votes, tally.voted)))
    }

    pub fn count(&self, votes: u32, as_of: u64) {
        self.tally.update(|tally| {
            if as_of >= tally.as_of {
                tally.votes = votes;
                tally.as_of = as_of;
            }
        });
    }

    /// Takes in the votes of a copy that was read for this viewer.
    pub fn refresh_votes(&self, fresh: &Comment) {
        self.count(fresh.votes, fresh.as_of);
        self.tally.update(|tally| {
            if fresh.as_of >= tally.voted_as_of {
                tally.voted = fresh.voted;
            }
        });
    }

    pub fn refresh(&self, fresh: Comment) {
        if fresh.as_of >= self.known.read_untracked().as_of {
            if fresh.content_html.is_empty() {
                keep_height(&format!("said-{}", self.id));
            }
            self.known.set(fresh);
        }
    }

    pub fn remove(&self, status: ArticleStatus, as_of: u64) {
        let known = self.known.get_untracked();
        let nobody = PersonId::default();
        self.refresh(Comment {
            status,
            as_of,
            author: String::new(),
            author_id: nobody,
            content_html: String::new(),
            ..known
        });
    }

    pub fn vote_button_id(&self) -> String {
        format!("comment-vote-{}", self.id)
    }

    /// Shows the vote at once, and takes it back if the server refuses.
    pub fn toggle_vote(&self, ui: Ui) {
        let Tally { votes, voted: had_voted, presumed, .. } = self.tally.get_untracked();
        if ui.viewer.is_none() {
            return ui.vote_after_joining(&self.vote_button_id());
        } else if presumed.is_some() {
            return;
        }
        let voted = !had_voted;
        self.tally.write().presumed = Some((votes.saturating_add_signed(if voted { 1 } else { -1 }), voted));
        let board = ui.board();
        let id = Field::of(self.id);
        let write = move || {
            let (board, id) = (board.clone(), id.clone());
            async move { if voted { vote_comment(board, id).await } else { unvote_comment(board, id).await } }
        };
        let comment = self.clone();
        ui.write(write, move |reply| {
            comment.tally.write().presumed = None;
            match reply {
                Ok(counted) => {
                    comment.count(counted.votes, counted.as_of);
                    comment.tally.update(|tally| *tally = Tally { voted, voted_as_of: counted.as_of, ..*tally });
                }
                Err(refusal) if refusal.code.is_already_done() => comment.tally.write().voted = voted,
                Err(refusal) if refusal.code.is_about_joining() => ui.vote_after_joining(&comment.vote_button_id()),
                Err(refusal) => ui.explain(&refusal),
            }
        });
    }
}
