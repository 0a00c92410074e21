//! The demo's community, in which the crowd posts, reads, comments, votes and sends packets.

use std::time::Duration;

use rand::{RngExt, rngs::StdRng, seq::IndexedRandom};

use crate::{
    cli::{
        crowd::{Crowd, sample_draft, together},
        simulate,
    },
    domain::{
        amount::Points,
        articles::ranking::Ranking,
        boards::settings::{DEFAULT_VOTES_PER_DAY, DEFAULT_VOTING_DAYS},
        comments::Parent,
        ids::{ArticleId, CommentId, PersonId},
        packets::{Delay, Lifetime, Pot, ShareCount, draw::Seed},
    },
    store::{self, Attempt, Ballot, BallotAct, Draft, Opening, Restyling, Terms},
};

const BEAT: Duration = Duration::from_millis(400);
const BEATS_BETWEEN_ARTICLES: u64 = 40;
const BEATS_BETWEEN_PACKETS: u64 = 75;
/// Slow enough that a visitor has time to sign up and get a share.
const BEATS_BETWEEN_GRABS: u64 = 12;
const BEATS_BETWEEN_COMMENTS: u64 = 15;
/// Most who read do not vote.
const VIEWS_FOR_A_VOTE: u64 = 4;
const WELCOME_GIFT: Points = Points::whole(500);
const LAST_MINUTES: u32 = 120;
const GREETINGS: [&str; 4] = ["恭喜发财，大吉大利", "Thanks for the votes!", "Friday treat", "新年快乐"];
const TAGS: [&str; 6] = ["making", "travel", "food", "making, software", "history", "生活"];
const COMMENTS: [&str; 6] = [
    "I tried this last spring. The **second** week is the hard one.",
    "What did it cost in the end, counting the false starts?",
    "写得真好，尤其是最后一段。",
    "> It stands in for a real one\n\nSo do I, and I liked it.",
    "我们也做过类似的事，踩的坑几乎一样。",
    "Is there a photograph of the first attempt?",
];
const REPLIES: [&str; 3] =
    ["Agreed, and it gets easier after that.", "同问，蹲一个后续。", "Less than you would think."];
const ABOUT: &str = "A place for things that people have made.\n\n1. Say what you learned.\n2. Be kind in the comments.\n3. 中文、English 都欢迎。";

pub(super) struct Community {
    crowd: Crowd,
    random: StdRng,
    published: u32,
    /// The two articles that show the end of an article's life. The crowd leaves them alone.
    exhibits: Vec<ArticleId>,
}

impl Community {
    pub async fn found(crowd: Crowd, random: StdRng, options: &simulate::Options) -> store::Result<Self> {
        let mut community = Self { crowd, random, published: 0, exhibits: Vec::new() };
        community.set_the_stage(options).await?;
        Ok(community)
    }

    async fn set_the_stage(&mut self, options: &simulate::Options) -> store::Result<()> {
        let Crowd { store, board, .. } = &self.crowd;
        store.set_welcome_gift(*board, self.crowd.owner().id, WELCOME_GIFT).await?;
        let mut look = Restyling::default();
        look.about(Some(ABOUT));
        store.restyle(*board, self.crowd.owner().id, look).await?;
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
        together(ballots.chunks(500).map(|batch| self.read_and_vote(batch))).await?;
        for _ in 0..ids.len().min(100) * 2 {
            self.discuss(&ids).await?;
        }
        Ok(())
    }

    async fn read_and_vote(&self, ballots: &[Ballot]) -> store::Result<()> {
        let Crowd { store, board, .. } = &self.crowd;
        let views: Vec<_> = ballots.iter().map(|ballot| (ballot.article, VIEWS_FOR_A_VOTE)).collect();
        store.add_views(*board, &views, views.len() as u64).await?;
        store.vote(*board, ballots, false).await.map(drop)
    }

    /// A comment, and sometimes an answer to it.
    async fn discuss(&mut self, articles: &[ArticleId]) -> store::Result<()> {
        let Some(&article) = articles.choose(&mut self.random) else { return Ok(()) };
        let first = self.comment(Parent { article, comment: None }, &COMMENTS).await?;
        if self.random.random_ratio(1, 3) {
            self.comment(Parent { article, comment: Some(first) }, &REPLIES).await?;
        }
        Ok(())
    }

    async fn comment(&mut self, parent: Parent, texts: &[&str]) -> store::Result<CommentId> {
        let text = texts[self.random.random_range(..texts.len())].parse().expect("a made-up comment is valid");
        let author = self.someone();
        self.crowd.store.post_comment(self.crowd.board, author, parent, &text, None).await
    }

    pub async fn for_ever(&mut self) {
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
        if beat.is_multiple_of(BEATS_BETWEEN_COMMENTS) {
            self.discuss(&ids).await?;
        }
        let ballot = self.ballot(&ids);
        self.read_and_vote(ballot.as_slice()).await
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
        let tags = TAGS[self.published as usize % TAGS.len()].parse().ok();
        self.crowd
            .store
            .publish(self.crowd.board, author, &sample_draft(self.published).tagged(tags).aged(age), None)
            .await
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
        let open = self.crowd.store.open_packets(self.crowd.board, &[None], None).await?.remove(0);
        let attempts: Vec<_> = open
            .packets
            .iter()
            .map(|packet| Attempt { person: self.someone(), packet: packet.id, passphrase: None })
            .collect();
        self.crowd.store.grab(self.crowd.board, &attempts).await.map(drop)
    }
}
