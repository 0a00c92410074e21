//! The demo's party plays through its programme by itself, again and again, until a visitor takes the console.

use std::time::{Duration, Instant};

use rand::{RngExt, seq::IndexedRandom};

use super::party_plan::{made_up, name_of};
use crate::{
    domain::{
        accounts::Person,
        boards::{
            Board,
            stage::{Phase, Scene},
            steps::{Kind, Step},
        },
        commands::Precautions,
        events::{
            Cue,
            moves::Move,
            prizes::{Drawing, LeftOut, Rule, Terms},
        },
        ids::{ArticleId, BoardId, PersonId, StepId},
        problem::{Code, unless},
    },
    pages::address::DEMO_PARTY,
    store::{Attempt, Ballot, BallotAct, Draft, Host, Press, Result, Store},
};

const BEAT: Duration = Duration::from_millis(300);
const GUESTS: usize = 60;
const FOR_ARRIVING: Duration = Duration::from_secs(15);
/// After a visitor's last cue.
const LEFT_TO_A_VISITOR: Duration = Duration::from_secs(180);
const QUESTIONS: [&str; 5] = [
    "Will the dumpling contest be back next year?",
    "食堂什么时候能有小面？",
    "Can we have a quiet room on the third floor?",
    "What was the best mistake that we made this year?",
    "明年的年会还在这里办吗？",
];

pub(super) struct Party {
    store: Store,
    owner: Person,
    /// Each evening has a board of its own.
    board: BoardId,
    guests: Vec<PersonId>,
    asked: usize,
    next_move_at: Instant,
    /// The board's, after this host's last move. Any other is a visitor's doing.
    revision: u64,
}

/// How long the hall is given to take in what a move shows.
fn time_after(made: &Move) -> Duration {
    Duration::from_secs(match made {
        Move::Go(prepared) if prepared.step.kind == Kind::Rain => 30,
        Move::Go(prepared) if prepared.step.kind == Kind::Prize => 5,
        Move::Go(_) | Move::Cue(_, Cue::Open) | Move::End => 22,
        Move::Stop(..) => 10,
        _ => 5,
    })
}

impl Party {
    pub fn new(store: Store, owner: Person) -> Self {
        Self {
            store,
            owner,
            board: BoardId::default(),
            guests: Vec::new(),
            asked: 0,
            next_move_at: Instant::now(),
            revision: 0,
        }
    }

    pub async fn for_ever(&mut self) {
        loop {
            // A step that fails is logged by the store, and the party goes on.
            let _ = self.play().await;
            tokio::time::sleep(BEAT).await;
        }
    }

    async fn visit(&self) -> Result<Board> {
        Ok(self.store.visit(self.store.find_board(DEMO_PARTY).await?, &[None]).await?.remove(0))
    }

    async fn play(&mut self) -> Result<()> {
        let board = self.visit().await?;
        if board.id != self.board {
            let next_move_at = Instant::now() + FOR_ARRIVING;
            *self = Self { board: board.id, next_move_at, ..Self::new(self.store.clone(), self.owner.clone()) };
        } else if board.revision != self.revision {
            self.next_move_at = Instant::now() + LEFT_TO_A_VISITOR;
        }
        self.revision = board.revision;
        if Instant::now() >= self.next_move_at {
            self.host(&board).await?;
            self.revision = self.visit().await?.revision;
        }
        self.be_a_guest(&board).await
    }

    async fn host(&mut self, board: &Board) -> Result<()> {
        let programme = self.store.programme(self.board).await?;
        let Some(next) = programme.next_move(&self.store.prizes(self.board).await?, &[]) else {
            return self.store.clear_rehearsal(board, &self.owner, None).await;
        };
        self.next_move_at = Instant::now() + time_after(&next);
        let made = match next {
            Move::Go(prepared) => self.cue(Cue::Go, Some(prepared.step.id), None).await,
            Move::Present(step, act) => self.cue(Cue::Spotlight, Some(step), Some(act.id)).await,
            // The race has been run in the open, so that there is something to see, and the reveal is still to come.
            Move::Cue(step, Cue::Close)
                if board.round(Some(step)).kind == Kind::Contest && !board.round(Some(step)).hidden =>
            {
                self.cue(Cue::Hide, Some(step), None).await
            }
            Move::Cue(step, cue) => self.cue(cue, Some(step), None).await,
            Move::AwaitScores(step, _) => self.cue(Cue::Close, Some(step), None).await,
            Move::Roll(step, count) => self.draw(&board.round(Some(step)), count, true).await,
            Move::Stop(step, count) => self.draw(&board.round(Some(step)), count, false).await,
            Move::End => self.cue(Cue::ShowEnd, None, None).await,
        };
        // A visitor has left it where it cannot go on.
        if made.is_err() { self.store.clear_rehearsal(board, &self.owner, None).await } else { Ok(()) }
    }

    fn as_host(&self) -> Host {
        Host { board: self.board, person: self.owner.id, precautions: Precautions::default() }
    }

    async fn cue(&self, cue: Cue, step: Option<StepId>, article: Option<ArticleId>) -> Result<()> {
        self.store.cue(&self.as_host(), Press { cue, step, after: None, article }, false).await
    }

    async fn draw(&self, prize: &Step, count: u32, only_rolls: bool) -> Result<()> {
        let step = Some(prize.id);
        let terms = Terms {
            name: prize.title.clone(),
            count: count as usize,
            step,
            rule: Rule::default(),
            left_out: LeftOut::default(),
            replaces: None,
        };
        let drawing = Drawing::Prepared(prize.id, None);
        let earlier = self.store.draw_record(self.board).await?;
        if only_rolls {
            return self.store.roll_names(&self.as_host(), &drawing, &earlier.prizes, terms).await;
        }
        self.store.draw_prize(&self.as_host(), &drawing, &earlier, terms).await.map(drop)
    }

    /// One of them does what there is to do.
    async fn be_a_guest(&mut self, board: &Board) -> Result<()> {
        if self.guests.len() < GUESTS {
            let guest = self.store.create_guest(self.board, &name_of(self.guests.len() as u32 + 2)).await?;
            // A visitor may have taken the name.
            let joined = unless(Code::NameTaken, self.store.join(self.board, &guest, None).await)?;
            self.guests.push(joined.unwrap_or(self.owner.id));
        }
        let person = self.guests[rand::rng().random_range(..self.guests.len())];
        if let Some(rain) = board.rains.first().filter(|_| board.stage.scene == Scene::Rain) {
            return self
                .store
                .grab(self.board, &[Attempt { person, packet: rain.id, passphrase: None }])
                .await
                .map(drop);
        }
        let Some(round) = board.step(board.stage.round).filter(|round| round.voting == Phase::Open) else {
            return Ok(());
        };
        if let Some(question) =
            QUESTIONS.get(self.asked).filter(|_| round.kind == Kind::Questions && rand::random_ratio(1, 5))
        {
            self.asked += 1;
            let draft = Draft::new(made_up(question), None, None).anonymous(self.asked % 3 == 1);
            return self.store.publish(self.board, person, &draft, None).await.map(drop);
        }
        let entries = self.store.entries(self.board, round.id).await?;
        let ballot = entries.choose(&mut rand::rng()).map(|it| Ballot { person, article: it.id, act: BallotAct::Cast });
        self.store.vote(self.board, ballot.as_slice(), false).await.map(drop)
    }
}
