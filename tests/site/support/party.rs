use futures::future::join_all;

use super::{Fields, TestSite, Visitor};

/// A second board, `party`, which the site's helpers then work on.
pub struct Party {
    pub site: TestSite,
    pub host: Visitor,
}

impl Party {
    pub async fn of(preset: &str, settings: Fields<'_>) -> Self {
        let mut site = TestSite::start().await;
        let board = [&[("preset", preset), ("slug", "party"), ("board_name", "Party")], settings].concat();
        site.owner().post("create_board", &board).await.ok();
        site.board = site.store.find_board("party").await.unwrap();
        Self { host: site.owner().on("party"), site }
    }

    /// Voting is open on five acts, and guests 1 to `size` of a roster that has one more have joined.
    pub async fn contest(size: usize) -> (Self, Vec<Visitor>) {
        let party = Self::of("contest", &[]).await;
        let rows: String = (1..=size + 1).map(|row| format!("{row:05},Guest {row},1380000{row:04}\n")).collect();
        party.host.import("roster", format!("Staff number,Name,Phone\n{rows}")).await.ok();
        party.host.import("entries", "Choir\nMagic\nDance\nSketch\nBand").await.ok();
        party.host.cue("open").await;
        let guests = join_all((1..=size).map(|row| party.guest(row))).await;
        (party, guests)
    }

    pub fn stranger(&self) -> Visitor {
        self.site.stranger().on("party")
    }

    pub async fn guest(&self, row: usize) -> Visitor {
        self.stranger().join(&[("key", &format!("{row:05}")), ("secret", &format!("{row:04}"))]).await
    }

    pub async fn nickname(&self, nickname: &str) -> Visitor {
        self.stranger().join(&[("nickname", nickname)]).await
    }

    /// The token of a link for a judge of `step`, or with an empty one for a co-host.
    pub async fn invite(&self, name: &str, step: &str) -> String {
        let invited = self.host.post("invite_to_event", &[("name", name), ("step", step)]).await.ok();
        invited["invitation"].as_str().unwrap().into()
    }

    pub async fn invited(&self, name: &str, step: &str) -> Visitor {
        self.stranger().accept(&self.invite(name, step).await).await
    }

    /// Gives each act, from the first, that many of the guests' votes.
    pub async fn cast(guests: &[Visitor], counts: &[usize]) {
        let mut voters = guests.iter().cycle();
        for (act, count) in (1..).zip(counts) {
            for guest in voters.by_ref().take(*count) {
                guest.vote(&format!("{act}")).await.ok();
            }
        }
    }
}
