//! The state of a live thread. Nothing arrives where it would move what is being read.

use leptos::{prelude::*, task::tick};

use super::live_comment::LiveComment;
use crate::{
    api::{
        Reply,
        comments::{list_comments, mark_thread_read, read_comment},
        fields::Field,
    },
    domain::{
        articles::ArticleStatus,
        comments::{Comment, Comments},
        ids::{ArticleId, CommentId},
        live::Frame,
    },
    ui::{
        articles::LiveArticle,
        browser::{dom, live::News, taps},
        context::Ui,
        forms::drafts,
    },
};

#[derive(Clone, Copy)]
pub struct Thread {
    ui: Ui,
    article: ArticleId,
    pub live_article: StoredValue<LiveArticle>,
    /// Later comments are new to the viewer.
    pub read_up_to: Option<CommentId>,
    /// Those under which a form for a reply is open.
    pub replying: RwSignal<Vec<CommentId>>,
    /// The comment whose replies the page lists, unless it lists the article's own.
    root: Option<CommentId>,
    /// A new comment goes last, which with more pages is not on this one.
    is_last_page: bool,
    pub shown: RwSignal<Vec<LiveComment>>,
    /// What is new or edited, and waits for the reader to ask for it.
    pub held: RwSignal<Vec<Comment>>,
}

impl Thread {
    pub fn follow(
        ui: Ui,
        article: LiveArticle,
        focus: Option<Comment>,
        page: Comments,
        read_up_to: Option<CommentId>,
    ) -> Self {
        let root = focus.as_ref().map(|focus| focus.id);
        let is_last_page = page.next.is_none();
        let shown = RwSignal::new(focus.into_iter().chain(page.comments).map(LiveComment::new).collect());
        let thread = Self {
            ui,
            article: article.id,
            live_article: StoredValue::new(article),
            read_up_to,
            replying: RwSignal::default(),
            root,
            is_last_page,
            shown,
            held: RwSignal::default(),
        };
        ui.follow(move |news| match news {
            News::Frame(frame) => thread.apply(frame),
            News::Personal(..) => {}
            News::Gap => thread.read_again(),
        });
        Effect::new(move || {
            let begun = |comment: &&LiveComment| drafts::has_reply(ui, &format!("comment-{}", comment.id));
            untrack(|| {
                thread.shown.read().iter().filter(begun).for_each(|comment| thread.toggle_reply(comment.id, false))
            });
        });
        thread
    }

    /// What has been written in a form that is closed comes back with it.
    pub fn toggle_reply(self, id: CommentId, takes_focus: bool) {
        if self.close_reply(Some(id)) {
            return;
        }
        self.replying.write().push(id);
        self.ui.call(tick(), move |()| {
            drafts::restore(self.ui);
            dom::by_id(&format!("reply-{id}-content")).filter(|_| takes_focus).inspect(dom::focus);
        });
    }

    /// Says whether it was open.
    fn close_reply(self, id: Option<CommentId>) -> bool {
        let mut open = self.replying.write();
        let place = open.iter().position(|open| Some(*open) == id);
        place.map(|place| open.remove(place)).is_some()
    }

    pub fn find(self, id: Option<CommentId>) -> Option<LiveComment> {
        self.shown.read_untracked().iter().find(|it| Some(it.id) == id).cloned()
    }

    fn apply(self, frame: &Frame) {
        for &(id, votes) in &frame.comment_counts {
            self.find(Some(id)).inspect(|comment| comment.count(votes, frame.to));
        }
        let mut to_read = Vec::new();
        for &(_, id) in frame.comments.iter().filter(|(on, _)| *on == self.article) {
            match frame.removed_comments.iter().find(|(removed, _)| *removed == id) {
                Some(&(_, status)) if !self.still_sees(id, status) => {
                    self.held.write().retain(|it| it.id != id);
                    self.find(Some(id)).inspect(|comment| comment.remove(status, frame.to));
                }
                _ => to_read.push(id),
            }
        }
        self.read_each(to_read);
    }

    /// Its author and the moderators can still read one that is hidden.
    fn still_sees(self, id: CommentId, status: ArticleStatus) -> bool {
        let is_own = self.find(Some(id)).is_some_and(|it| Some(it.known.read_untracked().author_id) == self.ui.viewer);
        status == ArticleStatus::Hidden && (is_own || self.ui.is(|board| board.role.moderates()))
    }

    /// One after another, so that a reply comes after its parent.
    fn read_each(self, ids: Vec<CommentId>) {
        if ids.is_empty() {
            return;
        }
        let board = self.ui.board();
        let read = async move {
            let mut found = Vec::new();
            for id in ids {
                found.push(read_comment(board.clone(), Field::of(id)).await?);
            }
            Reply::Ok(found)
        };
        self.ui.read(read, move |reply| reply.into_iter().flatten().for_each(|comment| self.place(comment)));
    }

    pub fn read_again(self) {
        let ui = self.ui;
        let after = Field::in_query(ui.page().url.split_once('?').unwrap_or_default().1, "after");
        ui.read(list_comments(ui.board(), Field::of(self.article), Field::maybe(self.root), after), move |reply| {
            let Ok(Comments { comments, .. }) = reply else { return };
            // A deleted comment without replies is in no thread. Any other has moved to another page.
            let is_readable = |it: &&LiveComment| it.known.read_untracked().status != ArticleStatus::Deleted;
            let mut missing: Vec<_> = self.shown.read_untracked().iter().filter(is_readable).map(|it| it.id).collect();
            missing.extend(self.held.read_untracked().iter().map(|it| it.id));
            missing.retain(|id| comments.iter().all(|fresh| fresh.id != *id));
            for comment in comments {
                self.place(comment);
            }
            self.read_each(missing);
        });
    }

    fn place(self, fresh: Comment) {
        let is_out_of_the_way = match self.find(Some(fresh.id)) {
            Some(shown) => {
                shown.refresh_votes(&fresh);
                let known = shown.known.read_untracked();
                if known.status == fresh.status && known.content_html == fresh.content_html {
                    return;
                }
                // What a moderator has removed goes at once.
                known.status != fresh.status || is_out_of_sight(fresh.id)
            }
            None if fresh.content_html.is_empty() && fresh.replies == 0 => {
                return self.held.write().retain(|it| it.id != fresh.id);
            }
            None if fresh.parent == self.root && self.is_last_page => true,
            None if fresh.parent == self.root => return,
            None => match self.find(fresh.parent) {
                Some(parent) => ends_below_the_screen(parent.id),
                None if self.held.read_untracked().iter().any(|it| Some(it.id) == fresh.parent) => false,
                None => return,
            },
        };
        self.held.write().retain(|it| it.id != fresh.id);
        if is_out_of_the_way { self.show(fresh) } else { self.held.write().push(fresh) }
    }

    fn show(self, fresh: Comment) {
        match self.find(Some(fresh.id)) {
            Some(shown) => shown.refresh(fresh),
            None => {
                self.shown.write().push(LiveComment::new(fresh));
                self.mark_as_read();
            }
        }
    }

    /// Or the article's row would call new what the reader has watched arrive.
    fn mark_as_read(self) {
        if self.root.is_none() && self.read_up_to.is_some() {
            let marking = mark_thread_read(self.ui.board(), Field::of(self.article));
            self.ui.call(self.ui.tab.navigator.after(marking), drop);
        }
    }

    pub fn show_held(self) {
        let held = std::mem::take(&mut *self.held.write());
        held.into_iter().for_each(|comment| self.show(comment));
    }

    /// What the viewer has just posted is shown, whichever page of the thread it belongs on.
    pub fn show_own(self, id: CommentId) {
        self.ui.call(read_comment(self.ui.board(), Field::of(id)), move |reply| {
            let Ok(own) = reply else { return };
            self.close_reply(own.parent);
            self.held.write().retain(|it| it.id != id);
            self.show(own);
            self.ui.call(tick(), move |()| {
                if let Some(posted) = dom::by_id(&format!("comment-{id}")) {
                    dom::mark(&posted, "data-posted", true);
                    dom::bring_into_view(&posted);
                    taps::pause_what_is_under_the_finger();
                }
            });
        });
    }
}

fn is_out_of_sight(id: CommentId) -> bool {
    !dom::by_id(&format!("said-{id}")).is_some_and(|said| dom::is_on_screen(&said))
}

fn ends_below_the_screen(id: CommentId) -> bool {
    dom::by_id(&format!("comment-{id}")).is_some_and(|it| it.get_bounding_client_rect().bottom() > dom::screen_height())
}
