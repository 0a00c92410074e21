//! What a member follows, here and in a feed reader.

use std::cmp::Reverse;

use crate::{
    domain::{
        ids::{BoardId, PersonId},
        members::{Following, Interest},
    },
    store::{
        Result, Store, Token,
        engine::{
            connection::Done,
            input::input,
            readers::{Readers, copies, signed_in},
            script::{essential, reading, writing},
        },
    },
};

impl Store {
    pub async fn set_following(
        &self,
        board: BoardId,
        person: PersonId,
        subject: &Interest,
        is_following: bool,
    ) -> Result<()> {
        let change = input! { person, subject, is_following };
        self.call_once::<Done>(writing!("members/follow.lua"), board, change).await.map(drop)
    }

    pub async fn following(&self, board: BoardId, person: PersonId) -> Result<Following> {
        let mut following: Following = self.call(reading!("members/following.lua"), board, person).await?;
        following.tags.sort();
        following.articles.sort_by_key(|article| Reverse(article.id));
        Ok(following)
    }

    pub async fn are_following(&self, board: BoardId, readers: Readers<'_>, subject: &Interest) -> Result<Vec<bool>> {
        let asked = input! { subject, viewers: signed_in(readers) };
        let column: Vec<bool> = self.call(reading!("members/is_following.lua"), board, asked).await?;
        Ok(copies(readers, &false, |follows, viewer| *follows = column[viewer]))
    }

    /// It opens only what is stored beside it, so it is kept as it is, and can be shown again.
    pub async fn feed_secret(&self, board: BoardId, person: PersonId) -> Result<Option<String>> {
        let secret: String = self.call(reading!("members/feed_key.lua"), board, person).await?;
        Ok(Some(secret).filter(|secret| !secret.is_empty()))
    }

    /// Gives the one that they have, if they have one.
    pub async fn make_feed_secret(&self, board: BoardId, person: PersonId) -> Result<String> {
        let secret = Token::random().reveal()[..32].to_owned();
        self.call_once(writing!("members/set_feed_key.lua"), board, input! { person, secret }).await
    }

    pub async fn revoke_feed_secret(&self, board: BoardId, person: PersonId) -> Result<()> {
        self.call_once::<String>(essential!("members/set_feed_key.lua"), board, input! { person }).await.map(drop)
    }
}
