//! Sending, grabbing and closing red packets.

pub mod reading;
mod recurring;

use serde::Serialize;

use super::{
    Result, Store,
    engine::{
        connection::Item,
        input::input,
        requests::Request,
        script::{essential, reading, writing},
    },
};
use crate::domain::{
    amount::Points,
    ids::{ArticleId, BoardId, PacketId, PersonId},
    packets::{
        DEFAULT_LIFETIME, Delay, Lifetime, Passphrase, Pot, Share, Split,
        draw::{self, Seed},
    },
    problem::Code,
    text::{Greeting, RequestId},
};

/// What a sender chooses.
#[derive(Clone, Serialize)]
pub struct Terms {
    pub pot: Pot,
    /// Its number of shares is that of the members, which may have grown by the time that a request is repeated.
    #[serde(skip)]
    pub is_for_everyone: bool,
    pub greeting: Option<Greeting>,
    pub lifetime: Lifetime,
    pub admission: Admission,
    pub members_only: bool,
    /// `None` is at once.
    pub opening: Option<Opening>,
    pub rain: bool,
    pub article: Option<ArticleId>,
}

#[derive(Clone, Serialize)]
#[serde(tag = "audience", rename_all = "snake_case")]
pub enum Admission {
    Anyone,
    Named { people: Vec<PersonId> },
    Passphrase { passphrase: Passphrase },
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Opening {
    At(i64),
    After(Delay),
}

impl From<Pot> for Terms {
    fn from(pot: Pot) -> Self {
        Self {
            pot,
            is_for_everyone: false,
            greeting: None,
            lifetime: DEFAULT_LIFETIME,
            admission: Admission::Anyone,
            members_only: false,
            opening: None,
            rain: false,
            article: None,
        }
    }
}

/// One person's try at one packet.
#[derive(Clone)]
pub struct Attempt {
    pub person: PersonId,
    pub packet: PacketId,
    pub passphrase: Option<Passphrase>,
}

/// A packet as `lua/lib/packet_writes.lua` takes it. `signature` is a name to show in place of the sender's.
pub(super) fn split(sender: PersonId, terms: &Terms, seed: Seed, signature: Option<String>) -> impl Serialize + use<> {
    let total = terms.pot.total();
    let count = terms.pot.count();
    let is_lucky = terms.pot.split() == Split::Lucky;
    let shares = if is_lucky {
        draw::lucky_shares(seed, total, count)
    } else {
        vec![Points(total.0 / u64::from(count)); count as usize]
    };
    let draw = is_lucky.then(|| {
        let commitment = draw::commitment(seed, total, count);
        input! { seed: seed.to_string(), commitment, luckiest: draw::luckiest(&shares) }
    });
    input! { sender, terms: terms.clone(), is_for_everyone: terms.is_for_everyone, signature, shares, draw }
}

impl Store {
    pub async fn send_packet(
        &self,
        board: BoardId,
        sender: PersonId,
        terms: &Terms,
        seed: Seed,
        request: Option<&RequestId>,
    ) -> Result<PacketId> {
        let asked_for = if terms.is_for_everyone { terms.pot.for_one() } else { terms.pot };
        let request = Request::new(request, ("send_packet", Terms { pot: asked_for, ..terms.clone() }));
        let packet = split(sender, terms, seed, None);
        self.call_once(writing!("packets/send.lua"), board, input! { request, packet }).await
    }

    /// Serves the attempts in order, in one step, and gives the result of each.
    pub async fn grab(&self, board: BoardId, attempts: &[Attempt]) -> Result<Vec<Result<Share>>> {
        let mut turns: Vec<usize> = (0..attempts.len()).collect();
        turns.sort_by_key(|turn| attempts[*turn].packet);
        let queues = turns.chunk_by(|one, next| attempts[*one].packet == attempts[*next].packet).map(|queue| {
            let queue = || queue.iter().map(|turn| &attempts[*turn]);
            input! {
                packet: queue().next().map(|first| first.packet),
                people: queue().map(|attempt| attempt.person).collect::<Vec<_>>(),
                passphrases: queue().map(|attempt| &attempt.passphrase).collect::<Vec<_>>(),
            }
        });
        let outcomes: Vec<Vec<Item<i64>>> =
            self.call_once(writing!("packets/grab.lua"), board, queues.collect::<Vec<_>>()).await?;

        let mut shares = vec![Err(Code::Unavailable.into()); attempts.len()];
        for (turn, outcome) in turns.into_iter().zip(outcomes.into_iter().flatten()) {
            shares[turn] =
                outcome.into_result().map(|amount| Share { amount: Points(amount.unsigned_abs()), repeat: amount < 0 });
        }
        Ok(shares)
    }

    /// As their senders wrote them, or empty.
    pub async fn greetings(&self, board: BoardId, packets: &[PacketId]) -> Result<Vec<String>> {
        self.call(reading!("packets/greetings.lua"), board, packets).await
    }

    /// Gives what went back to the sender.
    pub async fn close_packet(&self, board: BoardId, person: PersonId, packet: PacketId) -> Result<Points> {
        self.call(essential!("packets/close.lua"), board, input! { person, packet }).await
    }
}
