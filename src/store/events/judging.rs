//! Judges and their scores, and the links that invite them and co-hosts.

use super::programme::Host;
use crate::{
    domain::{
        accounts::Person,
        amount::Points,
        events::judging::{Invitation, Score, Scorecard},
        ids::{ArticleId, BoardId, PersonId, StepId},
        names::Name,
    },
    store::{
        Result, Store,
        engine::{
            connection::Done,
            input::input,
            script::{essential, reading, writing},
        },
        random_id,
    },
};

impl Store {
    pub async fn set_judge(&self, host: &Host, step: Option<StepId>, person: PersonId, is_judge: bool) -> Result<()> {
        let named = input! { by: host.person, step, person, is_judge };
        self.call_once::<Done>(writing!("events/judging/set_judge.lua"), host.board, named).await.map(drop)
    }

    pub async fn score(&self, board: BoardId, person: PersonId, article: ArticleId, tenths: Score) -> Result<()> {
        let score = input! { person, article, tenths };
        self.call_once::<Done>(writing!("events/judging/score.lua"), board, score).await.map(drop)
    }

    pub async fn scorecard(&self, board: BoardId, person: PersonId, step: StepId) -> Result<Scorecard> {
        self.call(reading!("events/judging/card.lua"), board, input! { person, step }).await
    }

    /// For a judge of `step`, or without one a co-host. Gives the link's token.
    pub async fn invite_to_event(&self, host: &Host, name: &Name, step: Option<StepId>) -> Result<String> {
        let added = input! {
            person: host.person,
            request: host.request(("invite_to_event", name, step)),
            token: random_id() + &random_id(),
            invitation: input! { name, step },
        };
        self.call_once(writing!("events/invitations/add.lua"), host.board, added).await
    }

    pub async fn invitations(&self, board: BoardId) -> Result<Vec<Invitation>> {
        let mut all: Vec<Invitation> = self.call(reading!("events/invitations/list.lua"), board, ()).await?;
        all.sort_by(|one, other| (&one.name, &one.token).cmp(&(&other.name, &other.token)));
        Ok(all)
    }

    /// It becomes `person`'s, unless it is somebody's already. `is_new` says that they have been made for it.
    pub async fn accept_invitation(
        &self,
        board: BoardId,
        token: &str,
        person: &Person,
        is_new: bool,
    ) -> Result<Invitation> {
        let accepted = input! {
            token,
            person: self.joiner(person).await?,
            is_new,
            most: Points::MOST_ON_A_BOARD,
        };
        self.call_once(essential!("events/invitations/accept.lua"), board, accepted).await
    }

    pub async fn withdraw_invitation(&self, host: &Host, token: &str) -> Result<()> {
        let withdrawn = input! { person: host.person, token };
        self.call_once::<Done>(essential!("events/invitations/withdraw.lua"), host.board, withdrawn).await.map(drop)
    }
}
