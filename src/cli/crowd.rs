//! Made-up people and articles, put in through the same store calls as real ones.

use anyhow::{Context, Result};
use futures::{StreamExt, TryStreamExt, stream};

use crate::{
    domain::{
        accounts::Person,
        boards::{MAIN, settings::Settings},
        ids::BoardId,
    },
    store::{self, Draft, Store},
};

/// Calls that are in flight together share a write to disk.
const IN_FLIGHT: usize = 256;

const SUBJECTS: [(&str, &str); 12] = [
    ("a ledger that always balances", "永远对得上的账本"),
    ("our neighbourhood repair café", "社区里的修理咖啡馆"),
    ("a keyboard built from scratch", "从零做起的键盘"),
    ("night trains across Europe", "横穿欧洲的夜行列车"),
    ("a garden on the fourteenth floor", "十四楼的阳台菜园"),
    ("the office dumpling contest", "办公室的包饺子大赛"),
    ("a weather station in a jam jar", "果酱瓶里的气象站"),
    ("maps drawn from memory", "凭记忆画出的地图"),
    ("a very small compiler", "一个很小的编译器"),
    ("the last paper timetable", "最后一本纸质时刻表"),
    ("a choir of beginners", "零基础合唱团"),
    ("tea from one hillside", "同一片山坡的茶"),
];

pub(super) struct Crowd {
    pub store: Store,
    pub board: BoardId,
    /// The first owns the site.
    pub people: Vec<Person>,
}

impl Crowd {
    /// `user1` to `userN`, on a site that has nobody yet.
    pub async fn gather(store: Store, size: u32) -> Result<Self> {
        Self::gather_named(store, size, |number| format!("user{number}")).await
    }

    /// The same, where each has the name that goes with their number.
    pub async fn gather_named(store: Store, size: u32, name_of: fn(u32) -> String) -> Result<Self> {
        let token = store.offer_ownership().await?.context("this site has an owner already")?;
        let mut crowd = Self { board: store.find_board(MAIN).await?, store, people: Vec::new() };
        let owner = crowd.add_member(&name_of(1)).await?;
        crowd.store.claim_site(token.hash(), &owner, Settings::default(), false).await?;
        let others = together((2..=size).map(async |number| crowd.add_member(&name_of(number)).await)).await?;
        crowd.people = [vec![owner], others].concat();
        Ok(crowd)
    }

    /// The account has no password, so nobody can sign in to it.
    pub async fn add_member(&self, name: &str) -> store::Result<Person> {
        let person = self.store.create_account(&name.parse().expect("a made-up name is valid"), None).await?;
        self.store.join_long_ago(self.board, &person).await?;
        Ok(person)
    }

    pub fn owner(&self) -> &Person {
        &self.people[0]
    }
}

/// Runs many calls at once, started in order, and gives their results in order.
pub(super) async fn together<T>(
    calls: impl IntoIterator<Item = impl Future<Output = store::Result<T>>>,
) -> store::Result<Vec<T>> {
    stream::iter(calls).buffered(IN_FLIGHT).try_collect().await
}

/// A title of ordinary length, one in four of them Chinese, with a link of its own.
pub(super) fn sample_draft(number: u32) -> Draft {
    let (english, chinese) = SUBJECTS[number as usize % SUBJECTS.len()];
    let title = match (number + number / 12) % 8 {
        0 => format!("What five years of {english} taught me"),
        1 => format!("Show and tell: {english}"),
        2 => format!("聊聊{chinese}"),
        3 => format!("The surprising history of {english}"),
        4 => format!("Why nobody believed in {english}"),
        5 => format!("Notes on {english}, with pictures"),
        6 => format!("{chinese}：这一年的得与失"),
        _ => format!("How we paid for {english}"),
    };
    let link = format!("https://example.{}/posts/{number}", ["com", "org", "net"][number as usize % 3]);
    let content = format!("This article is **made up**. It stands in for a real one about {english}.");
    Draft::new(title.parse().expect("a made-up title is valid"), link.parse().ok(), content.parse().ok()).aged(0)
}
