//! An article that follows frames, replies and fresh reads, in whatever order they arrive.

use leptos::prelude::*;

use crate::{
    api::{articles::list_rows, fields::Field},
    domain::{
        articles::{Article, ArticleIds, ArticleStatus, Tally},
        ids::ArticleId,
        live::{Frame, Personal},
    },
    ui::{browser::steady::keep_height, context::Ui},
};

#[derive(Clone)]
pub struct LiveArticle {
    pub id: ArticleId,
    state: ArcRwSignal<State>,
}

struct State {
    /// The freshest word from the server.
    known: Article,
    /// What to show in its place while the viewer's own vote is on its way. A frame may or may not
    /// include that vote yet, so adding one to `known` could count it twice.
    presumed: Option<Box<Article>>,
    /// The change that was the viewer's own last vote or withdrawal. An older read must not undo it.
    voted_as_of: u64,
    /// Of all but the count, which `known.as_of` dates.
    details_as_of: u64,
}

impl PartialEq for LiveArticle {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

/// It has been deleted, or removed from the viewer's sight. Its row stays, empty, to hold the others in place.
pub fn is_gone(article: &Article) -> bool {
    article.title.is_empty()
}

impl LiveArticle {
    pub fn new(known: Article) -> Self {
        let id = known.id;
        Self {
            id,
            state: ArcRwSignal::new(State { details_as_of: known.as_of, known, presumed: None, voted_as_of: 0 }),
        }
    }

    /// Reads what is shown, once.
    pub fn read<T>(&self, read: impl FnOnce(&Article) -> T) -> T {
        self.state.with_untracked(|state| read(state.shown()))
    }

    /// A function for a view, which is run again when what is shown changes.
    pub fn reader<T, Read>(&self, read: Read) -> impl Fn() -> T + Clone + Send + Sync + use<T, Read>
    where
        Read: Fn(&Article) -> T + Clone + Send + Sync,
    {
        let state = self.state.clone();
        move || read(state.read().shown())
    }

    pub fn apply(&self, frame: &Frame) {
        if let Some(&(_, status)) = frame.removed.iter().find(|(id, _)| *id == self.id) {
            self.remove(status, frame.to);
        }
        self.apply_changes(frame);
    }

    /// All but its removal.
    pub fn apply_changes(&self, frame: &Frame) {
        let id = self.id;
        if frame.hides(self.read(|it| it.step)) == Some(true) {
            self.state.update(|state| state.count(Tally { id, votes: None, score: None, as_of: frame.to }));
        }
        if let Some(settings) = &frame.settings {
            self.state.update(|state| state.known.reschedule(settings.voting_days, frame.now_ms / 1000));
        }
        if let Some(fresh) = frame.articles.iter().find(|article| article.id == id) {
            self.state.update(|state| state.take_in(fresh, false));
        }
        if let Some(&(_, votes, score)) = frame.counts.iter().find(|(counted, ..)| *counted == id) {
            self.state
                .update(|state| state.count(Tally { id, votes: Some(votes), score: Some(score), as_of: frame.to }));
        }
    }

    /// Takes in the viewer's votes, which may have been cast on another phone.
    pub fn apply_personal(&self, personal: &Personal, as_of: u64) {
        if let Some(&(_, voted)) = personal.votes.iter().rfind(|(id, _)| *id == self.id) {
            self.state.update(|state| state.note_vote(voted, as_of));
        }
    }

    /// Takes in a copy that was read for this viewer, and so knows their vote.
    pub fn refresh(&self, fresh: &Article) {
        self.state.update(|state| {
            state.note_vote(fresh.voted, fresh.as_of);
            state.take_in(fresh, false);
        });
    }

    /// The same, for a copy that has its content.
    pub fn refresh_in_full(&self, fresh: &Article) {
        self.refresh(fresh);
        self.state.update(|state| state.take_in(fresh, true));
    }

    pub fn remove(&self, status: ArticleStatus, as_of: u64) {
        if as_of < self.state.read_untracked().details_as_of {
            return;
        }
        keep_height(&format!("article-{}", self.id));
        self.state.update(|state| {
            // What it is sorted by stays.
            let Article { id, step, position, posted_at, votes, score, pinned, voted, as_of: counted, .. } =
                state.known;
            state.known = Article {
                id,
                step,
                position,
                posted_at,
                votes,
                score,
                pinned,
                voted,
                as_of: counted,
                status,
                ..Article::default()
            };
            state.presumed = None;
            state.details_as_of = as_of;
        });
    }

    /// Shows the viewer's vote as cast or withdrawn, and says which. `None` if one is already on its way.
    pub fn presume_toggled(&self) -> Option<bool> {
        let mut state = self.state.write();
        if state.presumed.is_some() {
            return None;
        }
        let mut presumed = state.known.clone();
        presumed.voted = !presumed.voted;
        presumed.votes = presumed.votes.map(|votes| votes.saturating_add_signed(if presumed.voted { 1 } else { -1 }));
        Some(state.presumed.insert(Box::new(presumed)).voted)
    }

    /// Without `voted`, the vote was refused or had no answer, and what is known stands.
    pub fn settle(&self, voted: Option<bool>, tally: Option<Tally>) {
        self.state.update(|state| {
            state.presumed = None;
            state.known.voted = voted.unwrap_or(state.known.voted);
            state.voted_as_of = tally.map_or(state.voted_as_of, |tally| tally.as_of);
            // A frame with the same number also has the votes that came later in the same batch.
            if let Some(tally) = tally.filter(|tally| tally.as_of > state.known.as_of) {
                state.count(tally);
            }
        });
    }
}

/// Reads `rows` again, and empties those that are no longer listed.
pub fn read_rows_again(ui: Ui, rows: Vec<LiveArticle>, then: impl Fn() + Clone + 'static) {
    for some in rows.chunks(ArticleIds::MOST).map(<[_]>::to_vec) {
        let asked_at: Vec<_> = some.iter().map(|row| row.state.read_untracked().details_as_of).collect();
        let then = then.clone();
        ui.read(list_rows(ui.board(), Field::of(ArticleIds(some.iter().map(|row| row.id).collect()))), move |reply| {
            let Ok(listed) = reply else { return };
            for (row, as_of) in some.iter().zip(asked_at) {
                match listed.articles.iter().find(|fresh| fresh.id == row.id) {
                    Some(fresh) => row.refresh(fresh),
                    // An author's own list has some that never were.
                    None if row.read(|it| it.status.is_public()) => row.remove(ArticleStatus::Hidden, as_of),
                    None => {}
                }
            }
            then();
        });
    }
}

impl State {
    fn shown(&self) -> &Article {
        self.presumed.as_deref().unwrap_or(&self.known)
    }

    fn note_vote(&mut self, voted: bool, as_of: u64) {
        if as_of >= self.voted_as_of {
            self.known.voted = voted;
        }
    }

    fn take_in(&mut self, fresh: &Article, has_content: bool) {
        let known = &mut self.known;
        if fresh.as_of >= self.details_as_of {
            let Article { votes, score, as_of, voted, views, saved, own, followed, edit_waits, .. } = *known;
            // A frame's row is nobody's in particular.
            let new_comments = fresh
                .new_comments
                .or(known.new_comments.map(|new| (new + fresh.comments).saturating_sub(known.comments)));
            let content_html = known.content_html.take();
            let found = known.found.take().filter(|_| fresh.revised == known.revised);
            *known = Article {
                votes,
                score,
                as_of,
                voted,
                views,
                saved,
                own,
                followed,
                edit_waits,
                new_comments,
                content_html,
                found,
                content: None,
                ..fresh.clone()
            };
            self.details_as_of = fresh.as_of;
        }
        // A row that has overtaken the read has no content, and does not say whether it is saved or followed.
        if has_content && fresh.revised >= known.revised && !is_gone(known) {
            known.content_html.clone_from(&fresh.content_html);
            known.saved = fresh.saved;
            known.followed = fresh.followed;
            known.edit_waits = fresh.edit_waits;
        } else if is_gone(known) {
            known.content_html = None;
        }
        known.views = known.views.max(fresh.views);
        self.count(Tally { id: fresh.id, votes: fresh.votes, score: fresh.score, as_of: fresh.as_of });
    }

    fn count(&mut self, Tally { votes, score, as_of, .. }: Tally) {
        if as_of >= self.known.as_of {
            self.known.votes = votes;
            self.known.score = score;
            self.known.as_of = as_of;
        }
    }
}
