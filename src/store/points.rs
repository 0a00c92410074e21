//! Issuing points, tips, and reading wallets.

use super::{
    Chore, Result, Store,
    engine::{
        connection::Done,
        input::input,
        requests::Request,
        script::{reading, writing},
    },
};
use crate::domain::{
    amount::Points,
    articles::ranking::PAGE_SIZE,
    ids::{ArticleId, BoardId, PersonId},
    points::{Books, EntryNumber, Wallet},
    text::RequestId,
};

impl Store {
    /// To one member, or with `None` to each. Gives how many were paid.
    pub async fn issue(
        &self,
        board: BoardId,
        owner: PersonId,
        to: Option<PersonId>,
        amount: Points,
        request: Option<&RequestId>,
    ) -> Result<u32> {
        let request = Request::new(request, ("issue", to, amount));
        let issue = input! { owner, request, to, amount, most: Points::MOST_ON_A_BOARD };
        let members = self.call_once(writing!("points/issue.lua"), board, issue).await?;
        if to.is_none() {
            self.do_chore(board, Chore::Grants).await?;
        }
        Ok(members)
    }

    /// Gives all that the article has been tipped.
    pub async fn tip(
        &self,
        board: BoardId,
        person: PersonId,
        article: ArticleId,
        amount: Points,
        request: Option<&RequestId>,
    ) -> Result<Points> {
        let request = Request::new(request, ("tip", article, amount));
        self.call_once(writing!("points/tip.lua"), board, input! { person, request, article, amount }).await
    }

    pub async fn set_welcome_gift(&self, board: BoardId, owner: PersonId, amount: Points) -> Result<()> {
        self.call_once::<Done>(writing!("points/set_welcome_gift.lua"), board, input! { owner, amount }).await.map(drop)
    }

    pub async fn wallet(&self, board: BoardId, person: PersonId, after: Option<EntryNumber>) -> Result<Wallet> {
        self.call(reading!("points/wallet.lua"), board, input! { person, after, count: PAGE_SIZE }).await
    }

    /// Each wallet's balance, and all that has left it for good.
    pub async fn balances(&self, board: BoardId, people: &[PersonId]) -> Result<Vec<(Points, Points)>> {
        let mut all = Vec::new();
        for some in people.chunks(2000) {
            all.extend(self.call::<Vec<(Points, Points)>>(reading!("points/balances.lua"), board, some).await?);
        }
        Ok(all)
    }

    pub async fn books(&self, board: BoardId, viewer: PersonId) -> Result<Books> {
        self.call(reading!("points/books.lua"), board, viewer).await
    }
}
