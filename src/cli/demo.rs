//! `redboard simulate --serve`: a throw-away site on which a made-up crowd keeps playing.

use std::time::Duration;

use anyhow::Result;
use rand::{RngExt, rngs::StdRng, seq::IndexedRandom};

use super::{
    crowd::{Crowd, sample_draft, together},
    serve, simulate,
    storage::with_throwaway_store,
};
use crate::{
    domain::{
        amount::Points,
        articles::ranking::Ranking,
        boards::settings::{DEFAULT_VOTES_PER_DAY, DEFAULT_VOTING_DAYS},
        ids::{ArticleId, PersonId},
        packets::{Delay, Lifetime, Pot, ShareCount, draw::Seed},
    },
    services::{self, Site},
    store::{self, Attempt, Ballot, BallotAct, Draft, Opening, Terms},
};

const BEAT: Duration = Duration::from_millis(400);
const BEATS_BETWEEN_ARTICLES: u64 = 40;
const BEATS_BETWEEN_PACKETS: u64 = 75;
/// Slow enough that a visitor has time to sign up and get a share.
const BEATS_BETWEEN_GRABS: u64 = 12;
const WELCOME_GIFT: Points = Points::whole(500);
const LAST_MINUTES: u32 = 120;
const GREETINGS: [&str; 4] = ["恭喜发财，大吉大利", "Thanks for the votes!", "Friday treat", "新年快乐"];

struct Play {
    crowd: Crowd,
    random: StdRng,
    published: u32,
    /// The two articles that show the end of an article's life. The crowd leaves them alone.
    exhibits: Vec<ArticleId>,
}

pub(super) async fn run(options: &simulate::Options, random: StdRng) -> Result<()> {
    let (listener, site_options) = options.address.bind()?;
    with_throwaway_store(async |store| {
        let site = Site::start(store.clone(), services::Options { demo: true, ..site_options });
        let crowd = Crowd::gather(store, options.users).await?;
        let mut play = Play { crowd, random, published: 0, exhibits: Vec::new() };
        play.set_the_stage(options).await?;
        println!("This is a demo. Everything on it is thrown away when it stops.");
        tokio::select! {
            result = serve::until_stopped(site, listener) => result,
            () = play.for_ever() => Ok(()),
        }
    })
    .await
}

impl Play {
    async fn set_the_stage(&mut self, options: &simulate::Options) -> store::Result<()> {
        let Crowd { store, board, .. } = &self.crowd;
        store.set_welcome_gift(*board, self.crowd.owner().id, WELCOME_GIFT).await?;
        for (title, age) in [
            ("This one is over a week old, so its voting has closed", (DEFAULT_VOTING_DAYS.get() + 1) * 86_400),
            (
                "This one is about to leave the front page: vote to keep it up",
                86_400 / DEFAULT_VOTES_PER_DAY.get() - LAST_MINUTES,
            ),
        ] {
            let draft = Draft::new(title.parse().expect("a made-up title is valid"), None, None).aged(age);
            self.exhibits.push(store.publish(*board, self.crowd.owner().id, &draft, None).await?);
        }
        let mut ids = Vec::new();
        for _ in 0..options.articles {
            let age = self.random.random_range(0..3 * 3600);
            ids.push(self.publish(age).await?);
        }
        let ballots: Vec<Ballot> = (0..options.votes).filter_map(|_| self.ballot(&ids)).collect();
        together(ballots.chunks(500).map(|batch| self.crowd.store.vote(self.crowd.board, batch))).await.map(drop)
    }

    async fn for_ever(&mut self) {
        for beat in 0..=u64::MAX {
            // A step that fails is logged by the store, and the play goes on.
            let _ = self.play(beat).await;
            tokio::time::sleep(BEAT).await;
        }
    }

    async fn play(&mut self, beat: u64) -> store::Result<()> {
        if beat.is_multiple_of(BEATS_BETWEEN_PACKETS) {
            self.send_packet().await?;
        }
        if (beat + 1).is_multiple_of(BEATS_BETWEEN_GRABS) {
            self.grab().await?;
        }
        if (beat + 1).is_multiple_of(BEATS_BETWEEN_ARTICLES) {
            self.publish(0).await?;
        }
        let newest = self.crowd.store.articles(self.crowd.board, None, Ranking::New, None).await?.articles;
        let ids: Vec<_> = newest.iter().map(|article| article.id).filter(|id| !self.exhibits.contains(id)).collect();
        let ballot = self.ballot(&ids);
        self.crowd.store.vote(self.crowd.board, ballot.as_slice()).await.map(drop)
    }

    fn someone(&mut self) -> PersonId {
        self.crowd.people[self.random.random_range(..self.crowd.people.len())].id
    }

    fn ballot(&mut self, articles: &[ArticleId]) -> Option<Ballot> {
        Some(Ballot { person: self.someone(), article: *articles.choose(&mut self.random)?, act: BallotAct::Cast })
    }

    async fn publish(&mut self, age: u32) -> store::Result<ArticleId> {
        self.published += 1;
        let author = self.someone();
        self.crowd.store.publish(self.crowd.board, author, &sample_draft(self.published).aged(age), None).await
    }

    async fn send_packet(&mut self) -> store::Result<()> {
        let total = Points(888 * self.random.random_range(1..=10));
        let pot = Pot::lucky(total, ShareCount::of(8)).expect("the total is enough for the shares");
        let greeting = GREETINGS.choose(&mut self.random).and_then(|greeting| greeting.parse().ok());
        let rain = self.random.random_ratio(1, 5);
        let opening = rain.then_some(Opening::After(Delay::of(15)));
        let terms = Terms { greeting, rain, opening, lifetime: Lifetime::of(300), ..pot.into() };
        let sender = self.someone();
        let seed = Seed(self.random.random());
        let Crowd { store, board, .. } = &self.crowd;
        store.issue(*board, self.crowd.owner().id, Some(sender), total, None).await?;
        store.send_packet(*board, sender, &terms, seed, None).await.map(drop)
    }

    async fn grab(&mut self) -> store::Result<()> {
        let open = self.crowd.store.open_packets(self.crowd.board, &[None]).await?.remove(0);
        let attempts: Vec<_> = open
            .packets
            .iter()
            .map(|packet| Attempt { person: self.someone(), packet: packet.id, passphrase: None })
            .collect();
        self.crowd.store.grab(self.crowd.board, &attempts).await.map(drop)
    }
}
