//! Issuing points, and reading wallets.

use super::{
    RequestId, Result, Store,
    connection::Done,
    input::input,
    requests::Request,
    script::{reading, writing},
};
use crate::domain::{
    ids::{BoardId, PersonId},
    points::Points,
    ranking::PAGE_SIZE,
    wallet::{Books, EntryNumber, Wallet},
};

impl Store {
    pub async fn issue(
        &self,
        board: BoardId,
        owner: PersonId,
        to: PersonId,
        amount: Points,
        request: Option<&RequestId>,
    ) -> Result<()> {
        let request = Request::new(request, ("issue", to, amount));
        let issue = input! { owner, request, to, amount, most: Points::MOST_ON_A_BOARD };
        self.call_once::<Done>(writing!("points/issue.lua"), board, issue).await.map(drop)
    }

    pub async fn set_welcome_gift(&self, board: BoardId, owner: PersonId, amount: Points) -> Result<()> {
        self.call_once::<Done>(writing!("points/set_welcome_gift.lua"), board, input! { owner, amount }).await.map(drop)
    }

    pub async fn wallet(&self, board: BoardId, person: PersonId, after: Option<EntryNumber>) -> Result<Wallet> {
        self.call(reading!("points/wallet.lua"), board, input! { person, after, count: PAGE_SIZE }).await
    }

    pub async fn books(&self, board: BoardId, viewer: PersonId) -> Result<Books> {
        self.call(reading!("points/books.lua"), board, viewer).await
    }
}
