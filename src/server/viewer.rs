//! One viewer's stream: the shared frames for as long as they may watch, and after each, what concerns them alone.

use std::{pin::Pin, sync::Arc, time::Instant};

use bytes::Bytes;
use futures::{Stream, StreamExt, stream};

use crate::{
    api::{access::Visit, caller::Caller},
    domain::{
        boards::{Board, Role},
        events::prizes::Luck,
        ids::{ArticleId, PersonId},
        live::{HEARTBEAT, PERSONAL_EVENT, Personal},
        problem::Code,
    },
    services::{
        BoardHandle,
        live::{Sent, event},
    },
    store::Result,
};

pub(super) struct Viewer {
    caller: Arc<Caller>,
    board: Arc<BoardHandle>,
    person: Option<PersonId>,
    frames: Pin<Box<dyn Stream<Item = Arc<Sent>> + Send>>,
    /// These two are as they were when the board was last read for this viewer.
    role: Role,
    access: u64,
    session_checked_at: Instant,
    wants_personal: bool,
    /// The change up to which they know how they stand. `None` until they have been told.
    told_up_to: Option<u64>,
    /// The frame that they have just been sent, if it may have personal news.
    to_follow_up: Option<Arc<Sent>>,
}

impl Viewer {
    pub fn events(caller: Arc<Caller>, visit: &Visit, wants_personal: bool) -> impl Stream<Item = Bytes> + use<> {
        let viewer = Self {
            caller,
            board: visit.handle.clone(),
            person: visit.viewer(),
            frames: visit.handle.live.watch().boxed(),
            role: visit.board.role,
            access: visit.board.access,
            session_checked_at: Instant::now(),
            wants_personal,
            told_up_to: None,
            to_follow_up: None,
        };
        stream::unfold(viewer, async |mut viewer| Some((viewer.next_event().await?, viewer)))
    }

    /// `None` ends the stream. What is seldom done is boxed, or each viewer would carry its memory.
    async fn next_event(&mut self) -> Option<Bytes> {
        if let Some(sent) = self.to_follow_up.take()
            && let Some(personal) = Box::pin(self.personal_news(&sent)).await.ok()?
        {
            return Some(event(Some(PERSONAL_EVENT), &personal));
        }
        let sent = self.frames.next().await?;
        if sent.outline.access > self.access {
            Box::pin(self.read_board()).await.ok()?;
        } else if self.person.is_some() && self.session_checked_at.elapsed() >= HEARTBEAT {
            Box::pin(self.check_session()).await.ok()?;
        }
        let may_have_voted = self.person.is_some() && !sent.rows_to_check.0.is_empty();
        if self.wants_personal && (may_have_voted || self.is_concerned_by(&sent)) {
            self.to_follow_up = Some(sent.clone());
        } else {
            self.told_up_to = self.told_up_to.max(Some(sent.outline.to));
        }
        Some(sent.event.clone())
    }

    /// Anything may have happened in a gap between frames.
    fn is_concerned_by(&self, sent: &Sent) -> bool {
        let Some(told_up_to) = self.told_up_to else { return true };
        self.person.is_some_and(|person| sent.outline.from > told_up_to || sent.concerns(person, self.role))
    }

    async fn personal_news(&mut self, sent: &Sent) -> Result<Option<Personal>> {
        let votes = self.votes_in(sent).await?;
        let has_news = !votes.is_empty() || self.is_concerned_by(sent);
        self.told_up_to = self.told_up_to.max(Some(sent.outline.to));
        if !has_news {
            return Ok(None);
        }
        let board = self.read_board().await?;
        let Luck { won, lost } = self.board.luck_of(self.person, &board).await?;
        let Board { role, balance, spent, rounds, pending, unread, waiting, as_of, .. } = board;
        let person = self.person;
        Ok(Some(Personal { person, role, balance, spent, rounds, pending, unread, waiting, as_of, won, lost, votes }))
    }

    async fn votes_in(&mut self, sent: &Sent) -> Result<Vec<(ArticleId, bool)>> {
        let Some(person) = self.person else { return Ok(Vec::new()) };
        let mut votes = sent.ballots_of(person).to_vec();
        if !sent.rows_to_check.0.is_empty() {
            let rows = self.board.reads.rows.read(self.person, sent.rows_to_check.clone()).await?;
            votes.extend(rows.iter().filter(|row| row.voted).map(|row| (row.id, true)));
        }
        Ok(votes)
    }

    /// Fails if they may no longer watch.
    async fn read_board(&mut self) -> Result<Board> {
        self.check_session().await?;
        let board = self.board.visit(self.person).await?;
        self.role = board.role;
        self.access = board.access;
        if board.is_visible() || self.caller.has_screen_key(&board) { Ok(board) } else { Err(Code::NotFound.into()) }
    }

    async fn check_session(&mut self) -> Result<()> {
        self.session_checked_at = Instant::now();
        let person = self.caller.person_on(&self.board).await?.map(|person| person.id);
        if person == self.person { Ok(()) } else { Err(Code::SignInRequired.into()) }
    }
}
